//! Players that are programs. Each sees the `View` and nothing else.

mod bot;
mod cautious;
pub(crate) mod classroom;
pub(crate) mod expert;
mod random;

use std::fmt;

pub(crate) use bot::{Bot, Rationale};

use crate::rules::{Action, Family, Rules};
use crate::solve::{self, Exact};
use crate::view::View;

/// A player. [`play`](crate::play) takes one through a game.
///
/// ```
/// use wumpus::{Action, Agent, Layout, Rules, View};
/// struct Homebody;
/// impl Agent for Homebody {
///     fn act(&mut self, _: &View) -> Action {
///         Action::Climb
///     }
/// }
/// let game = wumpus::play(&mut Homebody, Layout::deal(Rules::TEXTBOOK, 1)).unwrap();
/// assert_eq!(game.view().score(), -1);
/// ```
pub trait Agent {
    /// Called before each game.
    fn begin(&mut self) {}

    /// The next action in a game that has not ended.
    fn act(&mut self, view: &View) -> Action;
}

/// The agents that come with the game.
///
/// ```
/// use wumpus::{AgentName, Layout, Rules};
/// let game = wumpus::play(&mut AgentName::Cautious.agent(0), Layout::deal(Rules::CLASSIC, 1));
/// assert!(game.unwrap().view().score() >= 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum AgentName {
    /// Takes any gold that it trips over, and otherwise acts by chance.
    Random,
    /// A course exercise's one-mark-a-room knowledge base, flaw included.
    Classroom,
    /// Exact inference, no risks and sure shots only.
    Cautious,
    /// The best player for any size, without the exact solver.
    Expert,
    /// Perfect play, in the classic 5×5 and textbook 4×4 caves.
    Optimal,
}

impl AgentName {
    pub(crate) const ALL: [Self; 5] =
        [Self::Random, Self::Classroom, Self::Cautious, Self::Expert, Self::Optimal];

    /// Whether it can play by these rules.
    pub fn plays(self, rules: Rules) -> bool {
        match self {
            Self::Random | Self::Expert => true,
            Self::Classroom | Self::Cautious => rules.family() != Family::Yob,
            Self::Optimal => solve::is_solved(rules),
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn best_at(rules: Rules) -> Self {
        if Self::Optimal.plays(rules) { Self::Optimal } else { Self::Expert }
    }

    /// The agent itself, with a seed for its chances. It quits a game that is over, or that it cannot play.
    pub fn agent(self, seed: u64) -> impl Agent + Send {
        Builtin { bot: Bot::new(self, seed), solver: Exact::default(), seed }
    }
}

impl fmt::Display for AgentName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["random", "classroom", "cautious", "expert", "optimal"][*self as usize])
    }
}

struct Builtin {
    bot: Bot,
    solver: Exact,
    seed: u64,
}

impl Agent for Builtin {
    fn begin(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.bot.begin(self.seed);
    }

    fn act(&mut self, view: &View) -> Action {
        self.bot.step(view, &mut self.solver).0
    }
}
