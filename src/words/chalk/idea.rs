//! The ideas by name, and how a hint puts each without giving the room away.

use crate::chalk::Idea;

pub struct Described {
    pub name: &'static str,
    pub nudge: &'static str,
}

pub fn described(idea: Idea) -> Described {
    let (name, nudge) = match idea {
        Idea::Plain => ("Plain sight", "The senses settle it by themselves."),
        Idea::LastRoom => ("Last room", "A breeze has only one room left to come from."),
        Idea::UsedUp => ("Used up", "A clue has all the pits that it allows."),
        Idea::OnlyWay => ("Only way", "A clue needs a pit in every room that it has left."),
        Idea::SpokenFor => {
            ("Spoken for", "The pits that the breezes need use a clue up, wherever they lie.")
        }
        Idea::Relay => ("Relay", "One fact settles a room, and that settles another."),
        Idea::Crossing => (
            "Crossing",
            "Two clues share some rooms. Set what one needs there against what the other allows.",
        ),
        Idea::OddOrEven => ("Odd or even", "One room is left to make the number come out right."),
        Idea::Weighing => {
            ("Weighing", "Give one line all the pits that it could have, and the other as few.")
        }
        Idea::Census => ("Census", "Count how many of the cave’s pits are still to be found."),
        Idea::Berth => ("Wide berth", "Nothing that touches a pit is a pit."),
        Idea::Shadow => {
            ("Shadow", "A pit is in one of a few rooms, and some room touches them all.")
        }
        Idea::Twin => ("Twins", "What you know of a room is true of its twin across the middle."),
        Idea::Reflection => {
            ("Reflection", "Turn a breeze or a clue half round, and see what it runs into there.")
        }
        Idea::WindStrength => ("Wind strength", "A breeze has just one pit, and a gale needs two."),
        Idea::SharedPit => (
            "Shared pit",
            "Two facts are about the same few rooms, and a breeze allows only one pit.",
        ),
        Idea::FullLine => {
            ("Full line", "A row or a column has all its pits, or only just the room for them.")
        }
        Idea::Pinned => {
            ("Pinned", "A row’s or a column’s pits are confined to a few of its rooms.")
        }
        Idea::Wing => ("Wing", "Two lines have their pits in the same two lines across."),
        Idea::Couple => {
            ("Couples", "A pit needs one partner next door, and a pair wants no company.")
        }
        Idea::NoPartner => ("No partner", "In one room, a pit could not have just one partner."),
        Idea::PlusOne => {
            ("Plus one", "A pit would bring its partner along, where there is room for only one.")
        }
        Idea::Matchmaking => {
            ("Matchmaking", "A lone pit’s partner lies where a breeze or a clue has a say.")
        }
        Idea::WayOut => ("Way out", "A part of the chasm has only one way to go on."),
        Idea::CutOff => ("Cut off", "The chasm can no longer reach some rooms."),
        Idea::Bridge => ("Bridge", "The chasm has to get across, and there is a narrow place."),
        Idea::TooFar => ("Too far", "The pits that are left cannot stretch the chasm very far."),
        Idea::Checked => {
            ("Checked", "You can tell whether one clue is true, and so whether its author lies.")
        }
        Idea::Quarrel => ("Quarrel", "Two clues cannot both be true, which clears everyone else."),
        Idea::Seconded => (
            "Seconded",
            "If one clue is true then so is another, and two explorers cannot both lie.",
        ),
        Idea::BothSay => {
            ("Both say so", "Two explorers agree on a room, and they cannot both lie.")
        }
        Idea::Reversal => {
            ("Reversal", "A lie is as good as the truth, once you read it the other way.")
        }
        Idea::Whereabouts => {
            ("Whereabouts", "Only the wumpus made a room doubtful, and a clue puts it elsewhere.")
        }
        Idea::Habitat => (
            "Habitat",
            "Try the wumpus in each room that it has left, and count the pits around it.",
        ),
        Idea::Bed => ("Bed", "The wumpus never sleeps in a pit."),
        Idea::Supposing => (
            "Supposing",
            "Pretend the opposite of what you suspect, and follow it until something breaks.",
        ),
        Idea::Exhaustion => {
            ("Trial", "No one idea does it. Try each way in which these facts could be true.")
        }
    };
    Described { name, nudge }
}
