//! Grading other people's agents, for the arena and for the workshop.

pub mod grading;
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "web"))]
pub mod workshop;
