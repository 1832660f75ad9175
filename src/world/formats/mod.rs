//! Caves and games as text. `docs/formats.md` describes each form.

pub mod chance;
mod code;
mod draft;
pub(crate) mod fields;
mod line;
mod lines;
pub(crate) mod moves;
pub(crate) mod notebook;
mod quoting;
mod rules_key;
pub(crate) mod samples;
mod sheet;
mod walls;
mod world;
mod world_error;

pub use code::CodeError;
pub(crate) use code::{CHECKSUM, HUNT_VERSION, SEARCH_VERSION, is_chalk_code, seal, unseal};
pub(crate) use draft::{Draft, Piece};
pub(crate) use lines::MAX_FILE_BYTES;
pub(crate) use quoting::clipped;
pub use world::World;
pub use world_error::WorldError;
