//! Caves, their rules, what a player has perceived, the game that hides the rest, and their formats.

mod cave;
pub(crate) mod days;
pub(crate) mod formats;
mod game;
mod rules;
mod view;

pub use cave::{Direction, Grid, Map, Room, RoomSet};
pub(crate) use cave::{Pose, Routes, Way};
pub use game::Game;
pub(crate) use game::{Replay, Truth, link};
pub(crate) use rules::{ARROW_COST, DEATH_COST, Dice, GOLD_PRIZE, LayoutError, PIT_CHANCE, Setup};
pub use rules::{
    Action, ArrowPath, Event, Family, Layout, Outcome, Refusal, Rules, RulesError, Senses,
};
pub use view::View;
pub(crate) use view::{Mark, MarkChange, MarkEvent, Notes, PathFault, Survey};
