//! Keeps a screen's work in its address, so that a reload or a copied link shows the same.

use yew::prelude::*;

use crate::ui::extras::ScreenRequest;
use crate::ui::route::Page;
use crate::web::browser::storage;

/// `given` is the page's address while the screen is shown, and `own` is what the screen holds.
/// An address that comes from outside goes to `on_visit`; otherwise the page follows the screen.
#[hook]
pub fn use_address(
    given: Option<Page>,
    own: Page,
    on_visit: Callback<()>,
    on_request: &Callback<ScreenRequest>,
) {
    let last_given = use_mut_ref(|| None);
    // What the screen has asked for comes back as `given`, perhaps after it has changed again.
    let unechoed = use_mut_ref(Vec::new);
    let on_request = on_request.clone();
    use_effect(move || {
        let has_changed = last_given.replace(given.clone()) != given;
        let Some(given) = given.filter(|given| *given != own) else {
            return unechoed.borrow_mut().clear();
        };
        if has_changed && !unechoed.borrow().contains(&given) {
            on_visit.emit(());
        } else {
            unechoed.borrow_mut().push(own.clone());
            on_request.emit(ScreenRequest::Readdress(own));
        }
    });
}

/// Has the tab keep `address`, for a reload while another screen is shown.
#[hook]
pub fn use_keeping(screen: &'static str, address: String) {
    use_effect_with(address, move |address| storage::keep_in_tab(screen, address));
}
