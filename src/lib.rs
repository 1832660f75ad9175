//! Hunt the Wumpus, solved: the rules of three games, exact odds, perfect play, and agents.
//!
//! A [`Layout`] is a cave. A [`Game`] hides one, takes [`Action`]s, and shows what the player has
//! perceived as a [`View`]. An [`Agent`] turns views into actions, perhaps with the help of [`Odds`].
//!
//! ```
//! use wumpus::{Game, Layout, Odds, Rules};
//!
//! let mut game = Game::new(Layout::deal(Rules::CLASSIC, 7));
//! // Walk into safe rooms until the gold glitters or none is left.
//! while !game.view().senses().glitter {
//!     let safe = Odds::of(game.view()).safe_among(game.view().frontier());
//!     let Some(steps) = game.view().walk_to(safe) else { break };
//!     for step in steps {
//!         game.act(step)?;
//!     }
//! }
//! assert_eq!(game.view().outcome(), None);
//! # Ok::<(), wumpus::Refusal>(())
//! ```
//!
//! What is documented here is promised to later releases. Serialisation traits, the `web` feature
//! and the wording of messages are not.
#![warn(missing_docs)]
// Each program uses only part of the crate, so unused code is judged in the one build that has both.
#![cfg_attr(any(target_arch = "wasm32", not(feature = "web")), allow(dead_code, unused_imports))]

mod chalk;
mod classroom;
mod coach;
mod parse;
mod play;
mod reason;
mod store;
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "web"))]
mod ui;
mod words;
mod world;

// The programs' entry points, which are no part of the library's promise.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use coach::agents::{Agent, AgentName};
pub use coach::deal::{Grade, NoSuchCave};
pub use coach::referee::{Forfeit, play};
pub use reason::infer::Odds;
pub use reason::solve::best_score;
pub use world::formats::{CodeError, World, WorldError};
pub use world::{
    Action, ArrowPath, Direction, Event, Family, Game, Grid, Layout, Map, Outcome, Refusal, Room,
    RoomSet, Rules, RulesError, Senses, View,
};

/// Property tests run the same cases every time.
#[cfg(all(test, not(target_arch = "wasm32")))]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1973);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
