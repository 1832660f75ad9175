//! An agent at play, one action at a time, with its reasons.

use super::hint::{chance_to_hit, plan_name, plan_rooms};
use super::why;
use crate::agents::classroom::{Classroom, Conclusion, Mark};
use crate::agents::{AgentName, Bot, Rationale};
use crate::cave::{Room, RoomSet};
use crate::game::Game;
use crate::infer::Odds;
use crate::solve::{Plan, Solver};
use crate::text::prose::{self, capitalised, percent};
use crate::text::{Command, narrate};
use crate::view::View;

pub struct Watch {
    bot: Bot,
    game: Game,
    /// One for each action taken so far.
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub command: String,
    pub reason: String,
    pub story: String,
    /// The rooms that its plan is about.
    pub rooms: RoomSet,
    /// What the classroom agent believed as it chose.
    pub beliefs: Option<Classroom>,
}

impl Watch {
    /// The agent takes the cave of `game` from its start.
    pub fn new(name: AgentName, game: &Game, seed: u64) -> Self {
        Self { bot: Bot::new(name, seed), game: game.rewound(0), turns: Vec::new() }
    }

    pub fn agent(&self) -> AgentName {
        self.bot.name()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes one more action, unless the game is over or the solver is working.
    pub fn advance(&mut self, solver: &mut dyn Solver) -> Option<&Turn> {
        let view = Some(self.game.view()).filter(|view| view.outcome().is_none())?;
        let (action, rationale) = self.bot.step(view, solver)?;
        let command = Command::from(action).spelled(view.rules());
        let reason = reason(view, rationale);
        let rooms = if let Rationale::Plan(plan) = rationale {
            plan_rooms(view, plan)
        } else {
            RoomSet::EMPTY
        };
        self.game.act(action).ok()?;
        let story = narrate::latest(self.game.view());
        self.turns.push(Turn {
            command,
            reason,
            story,
            rooms,
            beliefs: self.bot.classroom().cloned(),
        });
        self.turns.last()
    }
}

fn reason(view: &View, rationale: Rationale) -> String {
    let name = |room: Room| view.rules().room_name(room);
    let plan = match rationale {
        Rationale::Plan(plan) => plan,
        Rationale::Whim if view.senses().glitter => {
            return "Even it knows gold when it sees it.".into();
        }
        Rationale::Whim => return "It chose at random.".into(),
        Rationale::Classroom(Conclusion::Won) => {
            return "Glitter means that it has won, so it takes the gold home.".into();
        }
        Rationale::Classroom(Conclusion::Stuck) => {
            return "It has been in every room marked Y, so it leaves.".into();
        }
        Rationale::Classroom(Conclusion::Step(room)) => {
            return format!(
                "{} is marked Y, and it chose that at random from its valid moves.",
                name(room)
            );
        }
        Rationale::Classroom(Conclusion::Shot(room)) => {
            return format!(
                "The check of three put the wumpus in {}, which is in a straight line.",
                name(room)
            );
        }
    };
    let odds = Odds::of(view);
    let aim = capitalised(&plan_name(view, plan));
    match plan {
        Plan::Enter(pose) if odds.death(pose.room) == 0.0 => {
            why::room(view.survey(), &odds, pose.room).text
        }
        Plan::Enter(pose) => format!(
            "No room is safe, and {} is worth its {} risk.",
            name(pose.room),
            percent(odds.death(pose.room))
        ),
        Plan::Reach(room) => format!("{} is the least risky way on.", name(room)),
        Plan::Shoot(_) | Plan::Fire(_) => match chance_to_hit(view, &odds, plan) {
            1.0 => format!("{aim}: the arrow cannot miss."),
            hit => {
                format!(
                    "{aim}: that hits {} of the time, and a miss clears those rooms.",
                    percent(hit)
                )
            }
        },
        Plan::Take(_) => "The gold is what it came for.".into(),
        Plan::Leave if view.has_gold() => "It has the gold, so it heads for daylight.".into(),
        Plan::Leave => "It will risk none of the rooms that are left, so it leaves.".into(),
    }
}

/// The classroom agent's marks, held against exact inference.
pub struct Comparison {
    /// Rows of its marks and rows of exact knowledge, with `X` for the walls and flags after marks.
    pub grids: [Vec<String>; 2],
    /// Where it believes something that is false or unproved.
    pub wrong: RoomSet,
    /// Where it misses something provable.
    pub missed: RoomSet,
    pub remarks: String,
}

impl Comparison {
    pub fn of(view: &View, beliefs: &Classroom) -> Self {
        let (rules, grid, odds) = (view.rules(), view.survey().grid(), Odds::of(view));
        let alive = !view.survey().screamed;
        let exact = |room: Room| match odds.death(room) {
            0.0 => "Y",
            _ if odds.pit(room) == 1.0 => "P",
            _ if alive && odds.wumpus(room) == 1.0 => "W",
            _ if view.frontier().contains(room) => "?",
            _ => ".",
        };
        // Once it has the gold it stops marking, so only the rooms that it has not seen are judged.
        let unseen = view.survey().unvisited().filter(|_| !view.survey().gold_found);
        let wrong = unseen.filter(|&room| match beliefs.mark(room) {
            Mark::Safe => odds.death(room) > 0.0,
            _ => beliefs.found() == Some(room) && odds.wumpus(room) < 1.0,
        });
        let missed = (unseen - wrong).filter(|&room| match exact(room) {
            "Y" => beliefs.mark(room) != Mark::Safe,
            "P" => beliefs.mark(room) != Mark::MaybePit,
            "W" => beliefs.found() != Some(room),
            _ => false,
        });
        let flag = |room: Room| {
            if wrong.contains(room) {
                "!"
            } else if missed.contains(room) {
                "*"
            } else {
                " "
            }
        };
        let rows = |cell: &dyn Fn(Room) -> String| {
            let wall = (!grid.wraps()).then(|| "X ".repeat(usize::from(grid.width()) + 2));
            let side = if grid.wraps() { "" } else { "X " };
            let rows =
                grid.table(cell).into_iter().map(|row| format!("{side}{}{side}", row.concat()));
            wall.clone().into_iter().chain(rows).chain(wall).collect()
        };
        let remark = |rooms: RoomSet, what: &str| {
            rooms.first().map(|_| format!("{what} {}.", prose::rooms(rules, rooms, "and")))
        };
        let remarks = [
            remark(wrong, "! It trusts what is not proved in"),
            remark(missed, "* It misses what can be proved of"),
        ];
        Self {
            grids: [
                rows(&|room| format!("{}{}", beliefs.mark(room).letter(), flag(room))),
                rows(&|room| format!("{} ", exact(room))),
            ],
            wrong,
            missed,
            remarks: remarks.into_iter().flatten().collect::<Vec<_>>().join("\n"),
        }
    }
}
