//! A chalk cave in play. A step or a shot happens only if it is proved.

use std::ops::Range;

use super::{
    ChalkCave, Claim, Explainer, Explanation, Hazards, Inscription, Knowledge, Move, Reasoner,
};
use crate::world::{Action, Direction, Game, Pose, Refusal, Room, RoomSet, View};

#[derive(Clone, Debug)]
pub struct ChalkGame {
    cave: ChalkCave,
    game: Game,
    played_by: PlayedBy,
    read: Vec<Inscription>,
    moves: Vec<Move>,
    deductions: Vec<Deduction>,
    /// How the deduction that is being thought about has gone so far.
    effort: Effort,
    slips: usize,
    hints: usize,
    is_being_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayedBy {
    /// Plain rooms open by themselves, and whatever would lose work asks first.
    Person,
    /// Nothing moves unless it is told to, and what it is told is done.
    Script,
}

/// How a deduction came about, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Clean,
    Helped,
    Slipped,
}

/// A step that was not plain, or the shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deduction {
    pub claim: Claim,
    pub effort: Effort,
    /// How many moves came before it.
    pub after: usize,
}

/// A step or a shot that was not proved, and a cave that fits in which it goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub claim: Claim,
    pub cave: Hazards,
    /// Whether it goes wrong in every cave that fits, so that it was no guess but a mistake.
    pub is_certain: bool,
}

/// What a move brought about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advance {
    /// The view after each action that was asked for.
    pub asked: Vec<View>,
    /// The same for the walk through rooms that were plain.
    pub onward: Vec<View>,
    /// Those rooms.
    pub opened: RoomSet,
    /// The clues that were read, by their place among all that have been.
    pub read: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Played {
    Advanced(Advance),
    Slipped(Slip),
}

/// Why a move cannot even be tried. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impossible {
    ByRules(Refusal),
    OutOfReach(Room),
    NothingPlain,
}

impl From<Refusal> for Impossible {
    fn from(refusal: Refusal) -> Self {
        Self::ByRules(refusal)
    }
}

impl ChalkGame {
    pub fn new(cave: ChalkCave, played_by: PlayedBy) -> Self {
        let mut game = Self {
            game: Game::new(cave.layout()),
            cave,
            played_by,
            read: Vec::new(),
            moves: Vec::new(),
            deductions: Vec::new(),
            effort: Effort::Clean,
            slips: 0,
            hints: 0,
            is_being_helped: false,
        };
        game.read_wall();
        if played_by == PlayedBy::Person {
            game.open_plain_rooms(&mut Advance::default());
        }
        game
    }

    pub fn replay(
        cave: ChalkCave,
        played_by: PlayedBy,
        moves: &[Move],
    ) -> Result<Self, Impossible> {
        let mut game = Self::new(cave, played_by);
        moves.iter().try_for_each(|&one| game.play(one).map(drop))?;
        Ok(game)
    }

    /// This game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        Self::replay(self.cave.clone(), self.played_by, &self.moves[..moves])
            .expect("these moves were played before")
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn knowledge(&self) -> Knowledge {
        Knowledge { survey: *self.view().survey(), clues: self.read.clone() }
    }

    pub fn code(&self) -> String {
        self.cave.code()
    }

    /// The cave as it is, once the game has ended.
    pub fn truth(&self) -> Option<crate::world::Truth> {
        self.view().is_over().then(|| self.game.truth())
    }

    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn deductions(&self) -> &[Deduction] {
        &self.deductions
    }

    /// The game as it stood before one of its deductions, and the proof of that.
    pub fn proof_of(&self, deduction: usize) -> (Self, Explanation) {
        let Deduction { claim, after, .. } = self.deductions[deduction];
        let before = self.rewound(after);
        let explanation = Explainer::new(&before.knowledge(), Vec::new()).explain(claim);
        (before, explanation.expect("only what is proved happens"))
    }

    pub fn slips(&self) -> usize {
        self.slips
    }

    /// The number of deductions for which help was taken, however much.
    pub fn hints(&self) -> usize {
        self.hints
    }

    pub fn is_clean(&self) -> bool {
        self.slips == 0 && self.hints == 0
    }

    pub fn play(&mut self, played: Move) -> Result<Played, Impossible> {
        let (mut advance, read_before) = (Advance::default(), self.read.len());
        let (actions, claim) = self.plan(played)?;
        if let Some(slip) = claim.and_then(|claim| self.judge(claim)) {
            self.slips += 1;
            self.effort = Effort::Slipped;
            self.moves.push(played);
            return Ok(Played::Slipped(slip));
        }
        advance.asked = self.act(&actions);
        if let Some(claim) = claim {
            self.deductions.push(Deduction { claim, effort: self.effort, after: self.moves.len() });
            (self.effort, self.is_being_helped) = (Effort::Clean, false);
        }
        if played == Move::Help && !self.is_being_helped {
            self.hints += 1;
            (self.effort, self.is_being_helped) = (self.effort.max(Effort::Helped), true);
        }
        if self.played_by == PlayedBy::Person || played == Move::Explore {
            self.open_plain_rooms(&mut advance);
        }
        self.moves.push(played);
        advance.read = read_before..self.read.len();
        Ok(Played::Advanced(advance))
    }

    /// The actions that a move stands for, and what has to be proved first.
    fn plan(&self, played: Move) -> Result<(Vec<Action>, Option<Claim>), Impossible> {
        let view = self.view();
        view.check(Action::Quit)?;
        let checked = |action: Action| view.check(action).map(|()| (vec![action], None));
        Ok(match played {
            Move::Walk(room) => {
                let walk = view.walk_to(RoomSet::of(room)).ok_or(Impossible::OutOfReach(room))?;
                (walk, self.claim_on(room))
            }
            Move::Go(direction) => {
                let step = Action::Go(direction);
                (vec![step], view.destination(step).and_then(|room| self.claim_on(room)))
            }
            Move::Shoot(facing) => {
                view.check(Action::Shoot)?;
                (view.shot_towards(facing), Some(Claim::Hit(Pose { room: view.at(), facing })))
            }
            Move::Explore if self.next_plain_walk().is_none() => {
                return Err(Impossible::NothingPlain);
            }
            Move::Explore | Move::Help => (Vec::new(), None),
            Move::Face(direction) => checked(Action::Face(direction))?,
            Move::Take => checked(Action::Take)?,
            Move::Climb => checked(Action::Climb)?,
            Move::Quit => checked(Action::Quit)?,
        })
    }

    fn claim_on(&self, room: Room) -> Option<Claim> {
        let needs_no_thought = self.view().visited() | self.knowledge().plain();
        (!needs_no_thought.contains(room)).then_some(Claim::Safe(room))
    }

    fn judge(&self, claim: Claim) -> Option<Slip> {
        let knowledge = self.knowledge();
        let reasoner = Reasoner::new(&knowledge);
        let cave = reasoner.counterexample(claim)?;
        let is_certain = match claim {
            Claim::Safe(room) if room == cave.wumpus => reasoner.proves(Claim::Wumpus(room)),
            Claim::Safe(room) => reasoner.proves(Claim::Pit(room)),
            Claim::Hit(_) => reasoner.rules_out_wumpus(claim.rooms(self.cave.grid())),
            Claim::Pit(_) | Claim::Wumpus(_) => false,
        };
        Some(Slip { claim, cave, is_certain })
    }

    fn act(&mut self, actions: &[Action]) -> Vec<View> {
        let mut views = Vec::new();
        for &action in actions {
            self.game.act(action).expect("it was checked when it was planned");
            self.read_wall();
            views.push(self.view().outline());
        }
        views
    }

    fn read_wall(&mut self) {
        let here = self.cave.clues().iter().find(|written| written.at == self.view().at());
        if let Some(&written) = here.filter(|written| !self.read.contains(written)) {
            self.read.push(written);
        }
    }

    fn open_plain_rooms(&mut self, advance: &mut Advance) {
        while let Some(walk) = self.next_plain_walk() {
            advance.onward.extend(self.act(&walk));
            advance.opened.insert(self.view().at());
        }
    }

    fn next_plain_walk(&self) -> Option<Vec<Action>> {
        let view = self.view();
        if view.is_over() || view.survey().gold_found {
            return None;
        }
        view.walk_to(self.knowledge().plain())
    }

    /// Where to stand and face to shoot into `room`: in `from` if that is in line, or else close by.
    pub fn aim_at(&self, room: Room, from: Room) -> Option<Pose> {
        let mut poses = Vec::new();
        for facing in Direction::ALL {
            let archers = self.cave.grid().arrow_line(room, facing.opposite());
            poses
                .extend((archers & self.view().visited()).iter().map(|room| Pose { room, facing }));
        }
        let range = |at: Room| at.row().abs_diff(room.row()) + at.column().abs_diff(room.column());
        poses.into_iter().min_by_key(|pose| (pose.room != from, range(pose.room)))
    }
}
