//! Players that are programs. Each sees the `View` and nothing else.

mod blindfold;
mod bot;
mod cautious;
pub(crate) mod classroom;
pub(crate) mod expert;
mod name;
mod random;

pub(crate) use bot::{Bot, Rationale};
pub use name::AgentName;

use crate::reason::solve::Exact;
use crate::world::{Action, View};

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

impl AgentName {
    /// The agent itself, with a seed for its chances. It quits a game that is over, or that it cannot play.
    pub fn agent(self, seed: u64) -> impl Agent + Send {
        Builtin { bot: Bot::new(self, seed), solver: Exact::default(), seed }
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
