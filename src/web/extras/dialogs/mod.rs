//! What opens over a screen.

mod caves;
mod menu;
mod modal;
mod plot;
mod record;
mod rules;
mod settings;

pub use caves::CavesDialog;
pub use menu::MenuDialog;
pub use modal::Modal;
pub use record::RecordDialog;
pub use rules::RulesDialog;
pub use settings::SettingsDialog;
