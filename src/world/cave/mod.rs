//! Geometry: rooms, the ways between them, and walks along those ways.

mod direction;
mod grid;
mod map;
mod room;
mod room_set;
mod routes;
mod way;

pub use direction::Direction;
pub use grid::Grid;
pub use map::Map;
pub use room::Room;
pub use room_set::RoomSet;
pub(crate) use routes::{Pose, Routes};
pub(crate) use way::Way;
