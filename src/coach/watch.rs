//! An agent's game, with the reason for each of its moves.

use serde::{Deserialize, Serialize};

use super::hint::{chance_to_hit, plan_rooms};
use super::why::Explanation;
use crate::coach::agents::classroom::{Belief, Classroom, Conclusion, Inference};
use crate::coach::agents::{AgentName, Bot, Rationale};
use crate::coach::referee::{Limits, Referee};
use crate::reason::infer::Odds;
use crate::reason::solve::{Exact, Plan};
use crate::world::{Action, Game, Layout, Replay, Room, RoomSet, View};

/// The page seeds its agents alike every time, so that a demo goes as it was rehearsed.
const LESSON_SEED: u64 = 0;

/// An agent, and the code of the cave that it is to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Demo {
    pub agent: AgentName,
    pub cave: String,
}

impl Demo {
    /// The cave of `game` from its start, with `expert` in place of an agent that cannot play it.
    pub fn new(agent: AgentName, game: &Game) -> Self {
        let agent = if agent.plays(game.view().rules()) { agent } else { AgentName::Expert };
        Self { agent, cave: game.code() }
    }

    pub fn start(&self) -> Replay {
        Replay { cave: self.cave.clone(), moves: String::new() }
    }

    pub fn record(&self, solver: &mut Exact) -> Option<Recording> {
        Some(Recording::of(self.agent, Layout::from_code(&self.cave).ok()?, LESSON_SEED, solver))
    }
}

/// A whole game by a built-in agent, and what it thought before each action.
pub struct Recording {
    pub game: Game,
    thoughts: Vec<Thought>,
}

struct Thought {
    rationale: Rationale,
    beliefs: Option<Classroom>,
    inferences: Vec<Inference>,
}

/// One position of a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub played: Replay,
    /// How many actions the whole game has.
    pub length: usize,
    /// `None` at the end.
    pub next: Option<Move>,
}

/// An agent's next action, explained.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub action: Action,
    pub reason: Reason,
    /// The rooms that its plan is about.
    pub rooms: RoomSet,
    /// Only the classroom agent has marks to compare.
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Whim,
    Classroom(ClassroomTurn),
    SafeRoom(Explanation),
    Gamble { room: Room, risk: f64 },
    LeastRisky(Room),
    Shot { plan: Plan, chance: f64 },
    TakeGold,
    Leave,
}

/// What the classroom agent inferred, and what it then had to choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassroomTurn {
    pub inferences: Vec<Inference>,
    pub conclusion: Conclusion,
    pub safe: RoomSet,
}

impl Recording {
    pub fn of(agent: AgentName, layout: Layout, seed: u64, solver: &mut Exact) -> Self {
        let (mut bot, mut thoughts) = (Bot::new(agent, seed), Vec::new());
        let mut referee = Referee::new(layout, Limits::for_library(layout.rules()));
        let decide = |view: &View| {
            let (action, rationale) = bot.step(view, solver);
            let inferences = bot.classroom().map(Classroom::take_inferences).unwrap_or_default();
            thoughts.push(Thought { rationale, beliefs: bot.classroom().cloned(), inferences });
            action
        };
        // An agent that is stopped for going in circles is still worth watching up to there.
        referee.run(decide).ok();
        Self { game: referee.into_game(), thoughts }
    }

    pub fn frame(&self, step: usize) -> Frame {
        let then = self.game.rewound(step.min(self.game.actions().len()));
        Frame {
            played: Replay::of(&then),
            length: self.game.actions().len(),
            next: self.next_move(&then),
        }
    }

    /// The move that was made when the game stood as `then`.
    pub fn next_move(&self, then: &Game) -> Option<Move> {
        let (step, view) = (then.actions().len(), then.view());
        let (&action, thought) = self.game.actions().get(step).zip(self.thoughts.get(step))?;
        let (reason, rooms) = match thought.rationale {
            Rationale::Whim => (Reason::Whim, RoomSet::EMPTY),
            Rationale::Classroom(conclusion) => {
                let (inferences, safe) =
                    (thought.inferences.clone(), thought.beliefs.as_ref()?.marked(Belief::Safe));
                (Reason::Classroom(ClassroomTurn { inferences, conclusion, safe }), RoomSet::EMPTY)
            }
            Rationale::Plan(plan) => (reason_for(view, plan), plan_rooms(view, plan)),
        };
        let comparison = thought
            .beliefs
            .as_ref()
            .map(|beliefs| Comparison::of(view, beliefs, &thought.inferences));
        Some(Move { action, reason, rooms, comparison })
    }
}

fn reason_for(view: &View, plan: Plan) -> Reason {
    let odds = Odds::of(view);
    match plan {
        Plan::Enter(pose) if odds.death(pose.room) == 0.0 => {
            Reason::SafeRoom(Explanation::of(view.survey(), &odds, pose.room))
        }
        Plan::Enter(pose) => Reason::Gamble { room: pose.room, risk: odds.death(pose.room) },
        Plan::Reach(room) => Reason::LeastRisky(room),
        Plan::Shoot(_) | Plan::Fire(_) => {
            Reason::Shot { plan, chance: chance_to_hit(view, &odds, plan) }
        }
        Plan::Take(_) => Reason::TakeGold,
        Plan::Leave => Reason::Leave,
    }
}

/// The classroom agent's marks, held against exact inference. Its tables are rows from the top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub marks: Vec<Vec<Belief>>,
    pub exact: Vec<Vec<Knowledge>>,
    /// Where it believes something that is false or unproved.
    pub wrong: RoomSet,
    /// Where it misses something provable.
    pub missed: RoomSet,
    /// Where a mark has just changed.
    pub changed: RoomSet,
}

/// What exact inference knows of a room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Knowledge {
    Safe,
    Pit,
    Wumpus,
    InDoubt,
    OutOfReach,
}

impl Knowledge {
    fn of(view: &View, odds: &Odds, room: Room) -> Self {
        if odds.death(room) == 0.0 {
            Self::Safe
        } else if odds.pit(room) == 1.0 {
            Self::Pit
        } else if odds.wumpus(room) == 1.0 && !view.survey().screamed {
            Self::Wumpus
        } else if view.frontier().contains(room) {
            Self::InDoubt
        } else {
            Self::OutOfReach
        }
    }
}

impl Comparison {
    fn of(view: &View, beliefs: &Classroom, inferences: &[Inference]) -> Self {
        let (survey, odds) = (view.survey(), Odds::of(view));
        // Once it has the gold it stops marking, so there is nothing more to judge.
        let judged = if survey.gold_found { RoomSet::EMPTY } else { survey.unvisited() };
        let wrong = judged.filter(|&room| match beliefs.mark(room) {
            Belief::Safe => odds.death(room) > 0.0,
            _ => beliefs.found() == Some(room) && odds.wumpus(room) < 1.0,
        });
        let missed = (judged - wrong).filter(|&room| match Knowledge::of(view, &odds, room) {
            Knowledge::Safe => beliefs.mark(room) != Belief::Safe,
            Knowledge::Pit => beliefs.mark(room) != Belief::MaybePit,
            Knowledge::Wumpus => beliefs.found() != Some(room),
            Knowledge::InDoubt | Knowledge::OutOfReach => false,
        });
        Self {
            marks: survey.grid().table(|room| beliefs.mark(room)),
            exact: survey.grid().table(|room| Knowledge::of(view, &odds, room)),
            wrong,
            missed,
            changed: inferences
                .iter()
                .flat_map(|made| &made.marked)
                .map(|&(room, _)| room)
                .collect(),
        }
    }
}
