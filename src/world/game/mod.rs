//! A game in play: the only owner of the true layout.

mod grid_step;
pub(crate) mod link;
mod replay;
mod yob_step;

pub(crate) use replay::Replay;

use crate::world::{Action, Dice, Event, Layout, Map, Refusal, Room, View};

/// A hidden cave and what the player has learned of it.
///
/// ```
/// use wumpus::{Action, Game, Layout, Rules};
/// let mut game = Game::new(Layout::deal(Rules::CLASSIC, 1));
/// assert!(game.reveal().is_none());
/// game.act(Action::Climb).unwrap();
/// assert!(game.reveal().is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    layout: Layout,
    view: View,
    actions: Vec<Action>,
    wumpus: Room,
    wumpus_alive: bool,
    gold: Option<Room>,
    dice: Dice,
}

impl Game {
    /// Starts a game in this cave.
    pub fn new(layout: Layout) -> Self {
        let mut game = Self {
            layout,
            view: View::new(layout.rules(), layout.start()),
            actions: Vec::with_capacity(32),
            wumpus: layout.wumpus(),
            wumpus_alive: true,
            gold: layout.gold(),
            dice: Dice::new(layout.setup().luck),
        };
        match layout.rules().map() {
            Map::Grid(grid) => game.sense_grid(grid),
            Map::Dodecahedron => game.sense_yob(),
        }
        game
    }

    /// Plays `actions` in a new game.
    pub fn replay(layout: Layout, actions: &[Action]) -> Result<Self, Refusal> {
        let mut game = Self::new(layout);
        actions.iter().try_for_each(|&action| game.act(action).map(drop))?;
        Ok(game)
    }

    /// Takes an action and returns what the player perceives. A refused action changes nothing.
    pub fn act(&mut self, action: Action) -> Result<&[Event], Refusal> {
        let futile = match self.view.check(action) {
            Ok(()) => None,
            Err(refusal) if self.charges_for(refusal) => Some(refusal),
            Err(refusal) => return Err(refusal),
        };
        self.actions.push(action);
        self.view.begin_action();
        match (futile, self.layout.rules().map()) {
            (Some(refusal), _) => {
                self.pay_for(1);
                self.view.observe(Event::Futile(refusal));
            }
            (None, Map::Grid(grid)) => self.step_grid(grid, action),
            (None, Map::Dodecahedron) => self.step_yob(action),
        }
        Ok(self.view.latest_events())
    }

    /// What the player knows.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The actions taken so far.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The cave as it was dealt, once the game has ended.
    pub fn reveal(&self) -> Option<&Layout> {
        self.view.outcome().map(|_| &self.layout)
    }

    /// The cave's code, for saving and sharing.
    pub(crate) fn code(&self) -> String {
        self.layout.code()
    }

    /// This game as it stood after its first `actions` actions.
    pub(crate) fn rewound(&self, actions: usize) -> Self {
        Self::replay(self.layout, &self.actions[..actions])
            .expect("these actions were taken before")
    }

    /// The cave as it is now, for a spectator.
    pub(crate) fn truth(&self) -> Truth {
        let Self { layout, wumpus, wumpus_alive, gold, .. } = *self;
        Truth { layout, wumpus, wumpus_alive, gold }
    }
}

/// Where everything really is at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Truth {
    pub layout: Layout,
    pub wumpus: Room,
    pub wumpus_alive: bool,
    pub gold: Option<Room>,
}
