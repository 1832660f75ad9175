//! Keeps the browser's history in step with the route, so that Back closes what is open.
//!
//! Each entry's state is its place in the route's trail. The game's is 0, so Back from there leaves.

use js_sys::Date;

use super::window::{site, window};
use crate::ui::route::Route;

/// A browser that is asked to go back too often ignores it, and says nothing.
const TRAVEL_MILLIS: f64 = 1000.0;

#[derive(Default)]
pub struct History {
    shown: Option<Route>,
    /// When it asked the browser to go back, which happens later.
    went_back_at: Option<f64>,
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// `None` for an entry that the player made, by following a link.
fn depth() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

impl History {
    pub fn show(&mut self, route: &Route) {
        if self.shown.as_ref() == Some(route) || self.is_going_back() {
            return;
        }
        let Ok(history) = window().history() else { return };
        let (trail, depth) = (route.trail(), depth().unwrap_or(0));
        let last = trail.len() - 1;
        let url = |at: usize| match trail[at].as_str() {
            "" => site(),
            fragment => format!("#{fragment}"),
        };
        // The address is right at once, also while going back is still to come.
        history.replace_state_with_url(&depth.into(), "", Some(&url(depth.min(last)))).ok();
        for deeper in depth + 1..=last {
            history.push_state_with_url(&deeper.into(), "", Some(&url(deeper))).ok();
        }
        if depth > last && history.go_with_delta(last as i32 - depth as i32).is_ok() {
            self.went_back_at = Some(Date::now());
        }
        self.shown = Some(route.clone());
    }

    /// To be called on `popstate`. Returns the fragment, if it was the player who went there.
    pub fn arrive(&mut self) -> Option<String> {
        let was_ours = self.is_going_back() && depth().is_some();
        *self = Self::default();
        (!was_ours).then(fragment)
    }

    fn is_going_back(&self) -> bool {
        self.went_back_at.is_some_and(|then| Date::now() - then < TRAVEL_MILLIS)
    }
}
