//! Taking an agent through one game.

use crate::agents::Agent;
use crate::game::Game;
use crate::rules::{Action, Layout, Refusal};

/// Why an agent's game was stopped.
///
/// ```
/// use wumpus::{Action, Agent, Forfeit, Layout, Refusal, Rules, View};
/// struct Grabber;
/// impl Agent for Grabber {
///     fn act(&mut self, _: &View) -> Action {
///         Action::Take
///     }
/// }
/// let stopped = wumpus::play(&mut Grabber, Layout::deal(Rules::CLASSIC, 1)).unwrap_err();
/// assert_eq!(stopped, Forfeit::Refused(Action::Take, Refusal::NoGoldHere));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Forfeit {
    #[error("its action {0:?} was refused: {1}")]
    Refused(Action, Refusal),
    #[error("it went in circles: {0} actions without finding a new room")]
    Circling(usize),
}

/// Plays `agent` in a cave to the end.
///
/// ```
/// use wumpus::{AgentName, Layout, Rules};
/// let game = wumpus::play(&mut AgentName::Optimal.agent(0), Layout::deal(Rules::CLASSIC, 1));
/// assert!(game.unwrap().view().outcome().is_some());
/// ```
pub fn play(agent: &mut (impl Agent + ?Sized), layout: Layout) -> Result<Game, Forfeit> {
    let mut game = Game::new(layout);
    // A random walk can take long to find the last room of a large cave.
    let mut patience = Patience::new(1000 * layout.rules().map().rooms().len());
    agent.begin();
    while game.view().outcome().is_none() {
        patience.spend(&game)?;
        let action = agent.act(game.view());
        game.act(action).map_err(|refusal| Forfeit::Refused(action, refusal))?;
    }
    Ok(game)
}

/// Counts the actions since the last new room.
pub(crate) struct Patience {
    limit: usize,
    idle: usize,
    rooms: usize,
}

impl Patience {
    pub fn new(limit: usize) -> Self {
        Self { limit, idle: 0, rooms: 0 }
    }

    pub fn spend(&mut self, game: &Game) -> Result<(), Forfeit> {
        let rooms = game.view().visited().len();
        self.idle =
            if std::mem::replace(&mut self.rooms, rooms) == rooms { self.idle + 1 } else { 0 };
        if self.idle < self.limit { Ok(()) } else { Err(Forfeit::Circling(self.limit)) }
    }
}
