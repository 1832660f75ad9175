//! Hunt the Wumpus, solved.
#![warn(missing_docs)]

mod cave;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
// Each front end uses only part of these. The page uses the most, so its build finds dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod formats;
mod game;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod play;
mod rules;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod text;
mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

pub use cave::{Direction, Grid, Map, Room, RoomSet};
pub use formats::{CodeError, World, WorldError};
pub use game::Game;
pub use rules::{
    Action, ArrowPath, Event, Family, Layout, Outcome, Refusal, Rules, RulesError, Senses,
};
pub use view::View;
