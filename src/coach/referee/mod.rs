//! Taking any agent through one game. Whoever calls it does the talking, so it has no I/O.

mod agent_action;

pub(crate) use agent_action::AgentAction;

use crate::coach::agents::Agent;
use crate::world::{Action, Game, Layout, Refusal, Rules, View};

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
    let mut referee = Referee::new(layout, Limits::for_library(layout.rules()));
    agent.begin();
    referee.run(|view| agent.act(view))?;
    Ok(referee.into_game())
}

/// What an agent may get away with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Turns in a row without a new room that count as going in circles.
    pub idle_turns: usize,
    /// Whether an action that the rules refuse loses the game. If not, the agent is told why.
    pub refusal_forfeits: bool,
}

impl Limits {
    /// Generous, since a random walk can take long to find the last room of a large cave.
    pub fn for_library(rules: Rules) -> Self {
        Self { idle_turns: 1000 * rules.map().rooms().len(), refusal_forfeits: true }
    }

    /// Tighter, since each of a program's turns takes far longer.
    pub fn for_programs(rules: Rules) -> Self {
        Self { idle_turns: 20 * rules.map().rooms().len().max(10), refusal_forfeits: false }
    }
}

/// What an agent is shown when it is asked to act.
pub(crate) struct Turn<'a> {
    pub view: &'a View,
    /// How many of the view's events it had seen by its last turn.
    pub events_seen: usize,
    /// Why its last action did nothing.
    pub refused: Option<Refusal>,
}

/// One game, and the limits that its agent is held to.
pub(crate) struct Referee {
    game: Game,
    limits: Limits,
    events_seen: usize,
    refused: Option<Refusal>,
    idle_turns: usize,
}

impl Referee {
    pub fn new(layout: Layout, limits: Limits) -> Self {
        Self { game: Game::new(layout), limits, events_seen: 0, refused: None, idle_turns: 0 }
    }

    /// The game as it stands, also once it has ended.
    pub fn turn(&self) -> Turn<'_> {
        Turn { view: self.game.view(), events_seen: self.events_seen, refused: self.refused }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// Asks `decide` for each turn's action until the game ends or is forfeited.
    pub fn run(&mut self, mut decide: impl FnMut(&View) -> Action) -> Result<(), Forfeit> {
        while !self.game.view().is_over() {
            self.take([decide(self.turn().view)])?;
        }
        Ok(())
    }

    /// Takes one turn's actions.
    pub fn take(&mut self, actions: impl IntoIterator<Item = Action>) -> Result<(), Forfeit> {
        let visited = self.game.view().visited();
        self.events_seen = self.game.view().events().len();
        self.refused = None;
        for action in actions {
            if let Err(refusal) = self.game.act(action) {
                if self.limits.refusal_forfeits {
                    return Err(Forfeit::Refused(action, refusal));
                }
                self.refused = Some(refusal);
                break;
            }
        }
        let view = self.game.view();
        self.idle_turns = if view.visited() == visited { self.idle_turns + 1 } else { 0 };
        if self.idle_turns_left() == 0 && !view.is_over() {
            return Err(Forfeit::Circling(self.limits.idle_turns));
        }
        Ok(())
    }

    pub fn idle_turns_left(&self) -> usize {
        self.limits.idle_turns - self.idle_turns
    }

    /// Takes back every move.
    pub fn rewind(&mut self) {
        *self = Self {
            game: self.game.rewound(0),
            events_seen: 0,
            refused: None,
            idle_turns: 0,
            ..*self
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The forfeit of an agent that only ever grabs at nothing, and how often it was asked.
    fn grab_for_ever(limits: Limits) -> (Forfeit, usize) {
        let mut turns = 0;
        let forfeit = Referee::new(Layout::deal(Rules::CLASSIC, 1), limits).run(|_| {
            turns += 1;
            Action::Take
        });
        (forfeit.unwrap_err(), turns)
    }

    #[test]
    fn the_limits_decide_what_stops_an_agent() {
        let lenient = Limits { idle_turns: 7, refusal_forfeits: false };
        assert_eq!(grab_for_ever(lenient), (Forfeit::Circling(7), 7));
        assert_eq!(
            grab_for_ever(Limits { refusal_forfeits: true, ..lenient }),
            (Forfeit::Refused(Action::Take, Refusal::NoGoldHere), 1)
        );
    }
}
