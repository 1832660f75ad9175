//! The ids of the map's elements that motion moves, or draws into.

pub const LAMP: &str = "lamp";
pub const UNDER_LAMP: &str = "under-lamp";
pub const OVER_LAMP: &str = "over-lamp";
/// It covers the frame, however the map is panned, and is 100 units across.
pub const CURTAIN: &str = "curtain";
