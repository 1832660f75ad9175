//! The analyst, in a Web Worker so that the page never waits for it. `ui::queue` has the protocol.

mod client;
mod examiner;
mod message;
mod running;
mod server;

pub use client::{Asked, ask};
pub use examiner::serve as serve_examiner;
pub use running::Running;
pub use server::serve;
