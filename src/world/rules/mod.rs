//! The three rule sets, and what is said in them: layouts, actions and events.

mod action;
mod dice;
mod event;
mod layout;
mod rule_set;

pub use action::{Action, ArrowPath, Refusal};
pub(crate) use dice::Dice;
pub use event::{Event, Outcome, Senses};
pub use layout::Layout;
pub(crate) use layout::LayoutError;
pub(crate) use layout::Setup;
pub(crate) use rule_set::{ARROW_COST, DEATH_COST, GOLD_PRIZE, PIT_CHANCE};
pub use rule_set::{Family, Rules, RulesError};
