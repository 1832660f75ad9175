//! Where leaving a screen leads: to the screen that opened it, or else to the game.

use yew::prelude::*;

use crate::ui::route::Page;

#[derive(Clone, Default)]
pub struct Origins {
    pub of_lab: Page,
    pub of_watch: Page,
    pub of_review: Page,
}

#[hook]
pub fn use_origins(page: Option<Page>) -> Origins {
    let origins = use_mut_ref(Origins::default);
    let mut origins = origins.borrow_mut();
    match page.unwrap_or_default() {
        Page::Board(_) => {}
        watch @ Page::Watch(..) => origins.of_lab = watch,
        review @ Page::Review(..) => (origins.of_lab, origins.of_watch) = (review, Page::Game),
        editor @ Page::Editor(_) => *origins = Origins { of_watch: editor, ..Origins::default() },
        Page::Workshop => *origins = Origins { of_review: Page::Workshop, ..Origins::default() },
        Page::Game | Page::Chalk(_) => *origins = Origins::default(),
    }
    origins.clone()
}

pub fn way_back(origin: &Page) -> &'static str {
    match origin {
        Page::Watch(..) => "Back to the agent",
        Page::Review(..) => "Back to the review",
        Page::Editor(_) => "Back to the editor",
        Page::Workshop => "Back to the workshop",
        _ => "Back to the game",
    }
}
