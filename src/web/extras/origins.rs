//! Where leaving a screen leads: to the screen that opened it, or else to the game.

use yew::prelude::*;

use crate::ui::route::Page;

#[derive(Clone, Default)]
pub struct Origins {
    pub of_lab: Page,
    pub of_watch: Page,
}

#[hook]
pub fn use_origins(page: Option<Page>) -> Origins {
    let origins = use_mut_ref(Origins::default);
    let mut origins = origins.borrow_mut();
    match page.unwrap_or_default() {
        Page::Board(_) => {}
        watch @ Page::Watch(..) => origins.of_lab = watch,
        review @ Page::Review(..) => *origins = Origins { of_lab: review, of_watch: Page::Game },
        editor @ Page::Editor(_) => *origins = Origins { of_lab: Page::Game, of_watch: editor },
        Page::Game | Page::Chalk(_) => *origins = Origins::default(),
    }
    origins.clone()
}

pub fn way_back(origin: &Page) -> &'static str {
    match origin {
        Page::Watch(..) => "Back to the agent",
        Page::Review(..) => "Back to the review",
        Page::Editor(_) => "Back to the editor",
        _ => "Back to the game",
    }
}
