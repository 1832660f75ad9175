//! Grading other people's agents, for the arena and for the workshop, and exercises on paper.

pub mod grading;
pub mod worksheet;
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "web"))]
pub mod workshop;

/// The agent that the workshop opens with.
pub const STARTER: &str = include_str!("../../workshop/starter.py");
