//! Reasoning as a person does it: from a short list of named ideas, the easiest first.

mod chain;
mod counting;
mod demand;
mod explain;
mod idea;
mod inference;
mod lair;
mod look;
mod shapes;
mod suppose;
mod testimony;

pub use chain::{Chain, Limit, Thought};
pub use demand::{Clash, Demand, Reading, Source};
pub use explain::{Explainer, Explanation};
pub use idea::Idea;
pub use inference::{Breach, Inference, Reason, Settled};
