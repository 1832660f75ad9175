//! Hunt the Wumpus, solved.
#![warn(missing_docs)]

mod agents;
mod cave;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod coach;
mod deal;
mod trial;
// Each front end uses only part of these. The page uses the most, so its build finds dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod formats;
mod game;
mod infer;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod play;
mod rules;
mod solve;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod text;
mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

pub use agents::{Agent, AgentName};
pub use cave::{Direction, Grid, Map, Room, RoomSet};
pub use deal::{Grade, NoSuchCave};
pub use formats::{CodeError, World, WorldError};
pub use game::Game;
pub use infer::Odds;
pub use rules::{
    Action, ArrowPath, Event, Family, Layout, Outcome, Refusal, Rules, RulesError, Senses,
};
pub use trial::{Forfeit, play};
pub use view::View;
