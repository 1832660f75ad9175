//! One chalk cave, its marks and its clock, and the commands that concern nothing else.

use super::{ChalkBeat, ChalkRefusal, Run};
use crate::cave::{Pose, Room, Way};
use crate::chalk::{ChalkGame, Move, Pace, Played};
use crate::coach::hint::HintStep;
use crate::deal::daily;
use crate::play::store::SavedChalk;
use crate::play::{Beat, Chalk, Notes, Refused};
use crate::rules::{Action, Refusal};
use crate::text::{Command, GameCommand, Mark, Observation, Thing};
use crate::view::View;

/// What a cave is being played for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Venture {
    /// By its day, counted from 1970.
    Puzzle(i32),
    /// From 1.
    Lesson(usize),
    /// A friend's run could be known in advance, and so sets no record.
    Floor { run: Run, is_own: bool },
    /// With its level, unless it came by a code.
    Practice(Option<u8>),
}

impl Venture {
    pub const OWN_RUN: &str = "run";
    pub const FRIENDS_RUN: &str = "friend";

    /// The name that it is saved under.
    pub fn slot(self) -> String {
        match self {
            Self::Puzzle(day) => format!("puzzle-{}", daily::number(day)),
            Self::Lesson(_) => "lesson".into(),
            Self::Floor { is_own: true, .. } => Self::OWN_RUN.into(),
            Self::Floor { is_own: false, .. } => Self::FRIENDS_RUN.into(),
            Self::Practice(Some(level)) => format!("level-{level}"),
            Self::Practice(None) => "link".into(),
        }
    }

    pub fn run(self) -> Option<Run> {
        if let Self::Floor { run, .. } = self { Some(run) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct ChalkSession {
    pub venture: Venture,
    pub game: ChalkGame,
    pub notes: Notes,
    /// The time spent on it.
    pub millis: i64,
    /// The day of the first move.
    pub begun: Option<i32>,
    /// The last hint, and the number of deductions that had been made by then.
    pub(super) last_hint: Option<(usize, HintStep)>,
}

impl ChalkSession {
    pub fn new(venture: Venture, game: ChalkGame) -> Self {
        Self { venture, game, notes: Notes::default(), millis: 0, begun: None, last_hint: None }
    }

    /// A run is as it was saved, whichever floor `venture` names.
    pub(super) fn restore(mut venture: Venture, saved: &SavedChalk, pace: Pace) -> Option<Self> {
        if let Venture::Floor { run, .. } = &mut venture {
            *run = saved.run?;
        }
        let (game, notes) = saved.game(pace)?;
        Some(Self { notes, millis: saved.millis, begun: saved.begun, ..Self::new(venture, game) })
    }

    pub(super) fn saved(&self) -> SavedChalk {
        let rules = self.view().rules();
        SavedChalk {
            cave: self.game.code(),
            moves: Move::write_all(self.game.moves(), rules),
            notes: self.notes.by_name(rules),
            millis: self.millis,
            begun: self.begun,
            run: self.venture.run(),
        }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    /// Only in the Descent.
    pub fn flames(&self) -> Option<usize> {
        Some(self.venture.run()?.flames_after(&self.game))
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_over() && (!self.game.moves().is_empty() || !self.notes.is_empty())
    }

    pub fn is_over(&self) -> bool {
        self.view().is_over() || self.flames() == Some(0)
    }

    pub(super) fn execute(&mut self, command: GameCommand) -> Result<ChalkBeat, ChalkRefusal> {
        let (view, is_brisk) = (self.view().outline(), self.game.pace() == Pace::Brisk);
        if self.is_over() && (command.is_deed() || Command::from(command).gives_help()) {
            return Err(ChalkRefusal::Over);
        }
        // A lamp that walks by itself faces a way that the player never chose.
        let is_adrift = is_brisk && !matches!(self.game.moves().last(), Some(Move::Face(_)));
        match command {
            GameCommand::Go(Way::Back) => self.walk_to(view.came_from().ok_or(Refused::NoWayBack)?),
            GameCommand::Shoot(Way::Forward) if is_adrift => {
                let marked = self.notes.rooms_marked(Mark::Wumpus).only();
                self.execute(GameCommand::ShootAt(marked.ok_or(ChalkRefusal::WhichWay)?))
            }
            GameCommand::Go(way) | GameCommand::Shoot(way)
                if is_adrift && !matches!(way, Way::Compass(_)) =>
            {
                Err(ChalkRefusal::WhichWay)
            }
            GameCommand::Go(way) => {
                let direction = way.from(view.facing());
                view.destination(Action::Go(direction)).map_or(Ok(()), |room| self.dare(room))?;
                self.play(Move::Go(direction))
            }
            GameCommand::GoTo(room) | GameCommand::Enter(room) => self.walk_to(room),
            GameCommand::Home => self.walk_to(view.start()),
            GameCommand::Explore => self.play(Move::Explore),
            GameCommand::Face(way) => self.play(Move::Face(way.from(view.facing()))),
            GameCommand::Shoot(way) => self.play(Move::Shoot(way.from(view.facing()))),
            GameCommand::ShootAt(room) => self.shoot_from(
                self.game.aim_at(room, view.at()).ok_or(ChalkRefusal::OutOfEveryLine(room))?,
            ),
            GameCommand::Fire(_) => Err(Refusal::StraightArrows.into()),
            GameCommand::Take(Thing::Gold) => self.play(Move::Take),
            GameCommand::Take(thing) => Err(Refused::CannotTake(thing, view.into()).into()),
            GameCommand::Drop(Thing::Gold) if view.has_gold() => Err(ChalkRefusal::HoldOnToGold),
            GameCommand::Drop(thing) => Err(Refused::CannotDrop(thing, view.into()).into()),
            GameCommand::Climb => {
                if is_brisk && view.has_gold() && view.at() != view.start() {
                    self.play(Move::Walk(view.start()))?;
                }
                self.play(Move::Climb)
            }
            GameCommand::Undo => Err(ChalkRefusal::NoUndo),
            GameCommand::Observe(Observation::Help) => Ok(ChalkBeat::Helped),
            GameCommand::Observe(observation) => {
                Ok(ChalkBeat::Common(Beat::Observed(observation, view)))
            }
            GameCommand::Map => Ok(ChalkBeat::Mapped),
            GameCommand::Mark(target, mark) => {
                let room = target.room(&view)?;
                self.notes.write(room, mark);
                Ok(ChalkBeat::Common(Beat::Chalked(room, Chalk::Write(mark))))
            }
            GameCommand::Unmark(target, mark) => {
                let room = target.room(&view)?;
                if !self.notes.erase(room, mark) {
                    return Err(Refused::NoSuchMark(room).into());
                }
                Ok(ChalkBeat::Common(Beat::Chalked(room, Chalk::Erase(mark))))
            }
            GameCommand::Hint => Ok(ChalkBeat::Hinted(self.hint())),
            GameCommand::Why(target) => Ok(self.why(target.room(&view)?)),
            GameCommand::CheckNotes => self.check_notes(),
        }
    }

    pub(super) fn shoot_from(&mut self, pose: Pose) -> Result<ChalkBeat, ChalkRefusal> {
        if self.is_over() {
            return Err(ChalkRefusal::Over);
        }
        self.view().check(Action::Shoot)?;
        if pose.room != self.view().at() {
            self.play(Move::Walk(pose.room))?;
        }
        self.play(Move::Shoot(pose.facing))
    }

    fn walk_to(&mut self, room: Room) -> Result<ChalkBeat, ChalkRefusal> {
        if room == self.view().at() {
            return Ok(ChalkBeat::Common(Beat::AlreadyIn(room)));
        }
        self.dare(room)?;
        self.play(Move::Walk(room))
    }

    /// A person never means to enter a room that they have marked as deadly.
    fn dare(&self, room: Room) -> Result<(), ChalkRefusal> {
        let (marks, survey) = (self.notes.on(room), self.view().survey());
        let is_feared =
            marks.contains(&Mark::Pit) || marks.contains(&Mark::Wumpus) && !survey.screamed;
        if is_feared && survey.frontier().contains(room) && self.game.pace() == Pace::Brisk {
            return Err(ChalkRefusal::Feared(room));
        }
        Ok(())
    }

    pub(super) fn play(&mut self, played: Move) -> Result<ChalkBeat, ChalkRefusal> {
        Ok(match self.game.play(played)? {
            Played::Advanced(advance) => ChalkBeat::Advanced(advance),
            Played::Slipped(slip) => ChalkBeat::Slipped(slip),
        })
    }
}
