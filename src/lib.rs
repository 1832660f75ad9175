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

mod agents;
mod cave;
mod deal;
mod game;
mod infer;
mod rules;
mod solve;
mod view;

// The page uses only part of these, so it is the terminal's build that finds their dead code.
#[cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]
mod grading;
#[cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]
mod referee;

// The terminal uses only part of these, so it is the page's build that finds their dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod chalk;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod coach;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod formats;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod logic;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod play;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod story;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod text;
#[cfg(any(all(test, not(target_arch = "wasm32")), all(target_arch = "wasm32", feature = "web")))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod ui;
#[cfg(any(all(test, not(target_arch = "wasm32")), all(target_arch = "wasm32", feature = "web")))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod workshop;

// The programs' entry points, which are no part of the library's promise.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
#[doc(hidden)]
pub mod web;

pub use agents::{Agent, AgentName};
pub use cave::{Direction, Grid, Map, Room, RoomSet};
pub use deal::{Grade, NoSuchCave};
pub use formats::{CodeError, World, WorldError};
pub use game::Game;
pub use infer::Odds;
pub use referee::{Forfeit, play};
pub use rules::{
    Action, ArrowPath, Event, Family, Layout, Outcome, Refusal, Rules, RulesError, Senses,
};
pub use solve::best_score;
pub use view::View;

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
