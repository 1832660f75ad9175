//! Keeps the browser's history in step with the shell's trail, so that Back returns along it.
//!
//! Each entry's state is the addresses of the entries under it, which so outlast a reload.

use js_sys::Date;

use super::window::{site, window};

/// A browser that is asked to go back too often ignores it, and says nothing.
const TRAVEL_MILLIS: f64 = 1000.0;

#[derive(Default)]
pub struct History {
    shown: Vec<String>,
    /// When it asked the browser to go back, which happens later.
    went_back_at: Option<f64>,
}

/// What follows the `#` of this entry, after those of the entries under it.
pub fn addresses() -> Vec<String> {
    let mut addresses = under().unwrap_or_default();
    addresses.push(window().location().hash().unwrap_or_default().trim_start_matches('#').into());
    addresses
}

/// `None` for an entry that the player made, by following a link.
fn under() -> Option<Vec<String>> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

impl History {
    pub fn show(&mut self, trail: Vec<String>) {
        if self.shown == trail || self.is_going_back() {
            return;
        }
        let Ok(history) = window().history() else { return };
        let under = under().unwrap_or_default();
        let (depth, last) = (under.len(), trail.len() - 1);
        let state = |under: &[String]| serde_json::json!(under).to_string().into();
        let url = |at: usize| match trail[at].as_str() {
            "" => site(),
            address => format!("#{address}"),
        };
        // The address is right at once, also while going back is still to come.
        history.replace_state_with_url(&state(&under), "", Some(&url(depth.min(last)))).ok();
        for deeper in depth + 1..=last {
            history.push_state_with_url(&state(&trail[..deeper]), "", Some(&url(deeper))).ok();
        }
        if depth > last && history.go_with_delta(last as i32 - depth as i32).is_ok() {
            self.went_back_at = Some(Date::now());
        }
        self.shown = trail;
    }

    /// To be called on `popstate`. Returns the addresses, if it was the player who went there.
    pub fn arrive(&mut self) -> Option<Vec<String>> {
        let was_ours = self.is_going_back() && under().is_some();
        *self = Self::default();
        (!was_ours).then(addresses)
    }

    fn is_going_back(&self) -> bool {
        self.went_back_at.is_some_and(|then| Date::now() - then < TRAVEL_MILLIS)
    }
}
