//! The named ideas. Which cave a seed deals depends on every figure here.

use crate::chalk::Law;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// The map shows it.
    Plain,
    /// A breeze has one room left to come from.
    LastRoom,
    /// A clue has all its pits.
    UsedUp,
    /// A clue needs every room that it has left.
    OnlyWay,
    /// The pits that breezes need are all that a clue allows.
    SpokenFor,
    /// One plain thought makes way for another.
    Relay,
    /// Two clues share some rooms.
    Crossing,
    OddOrEven,
    Weighing,
    /// The cave's number of pits.
    Census,

    Berth,
    /// Whatever touches every room that a pit may be in is clear.
    Shadow,
    Twin,
    /// What is asked of some rooms is asked of their twins.
    Reflection,
    WindStrength,
    SharedPit,
    FullLine,
    /// A line's pits are confined to a few of its rooms.
    Pinned,
    /// Two lines' pits use up two lines that cross them.
    Wing,
    Couple,
    NoPartner,
    /// A pit would bring its partner along, and there is no room for both.
    PlusOne,
    /// A lone pit's partner is also what a breeze or a clue is about.
    Matchmaking,
    WayOut,
    CutOff,
    Bridge,
    TooFar,

    /// A clue is seen to be true, or false.
    Checked,
    Quarrel,
    /// One explorer's clue bears out another's.
    Seconded,
    /// Two explorers agree, and one at least is honest.
    BothSay,
    /// The liar's clue is read the other way.
    Reversal,

    /// A clue says where the wumpus is.
    Whereabouts,
    /// The pits around a room do not suit the wumpus.
    Habitat,
    /// The wumpus's room has no pit.
    Bed,

    // The dealer uses neither of these.
    Supposing,
    /// Nothing shows it but trying every case.
    Exhaustion,
}

impl Idea {
    /// How much thought it takes.
    pub fn effort(self) -> u32 {
        use Idea::*;
        match self {
            Plain | Whereabouts => 0,
            LastRoom => 1,
            UsedUp | OnlyWay | Berth | Twin | WindStrength | FullLine | Couple | Bed => 2,
            OddOrEven | Reversal | WayOut | Checked => 3,
            SpokenFor | Relay | Weighing | NoPartner | CutOff | Habitat => 4,
            Census | Shadow | SharedPit | Pinned | Bridge | BothSay => 5,
            Crossing | Reflection | PlusOne | Matchmaking | TooFar | Quarrel | Seconded => 6,
            Wing => 8,
            Supposing => 12,
            Exhaustion => 99,
        }
    }

    /// Whether it is seen at a glance by someone who knows it.
    pub fn is_glance(self) -> bool {
        self.effort() < Self::Relay.effort()
    }

    /// The law that brings it.
    pub fn law(self) -> Option<Law> {
        use Idea::*;
        Some(match self {
            Berth | Shadow => Law::Apart,
            Twin | Reflection => Law::Mirror,
            WindStrength | SharedPit => Law::Gale,
            FullLine | Pinned | Wing => Law::Lines,
            Couple | NoPartner | PlusOne | Matchmaking => Law::Pairs,
            WayOut | CutOff | Bridge | TooFar => Law::Chasm,
            Checked | Quarrel | Seconded | BothSay | Reversal => Law::Liar,
            _ => return None,
        })
    }
}
