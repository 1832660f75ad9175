//! The screens that Back leads through.

use crate::ui::route::{Dialog, Page};

/// It begins with the game, which lies under even a screen that a link has opened.
pub struct Trail {
    pages: Vec<Page>,
    pub dialog: Option<Dialog>,
}

impl Default for Trail {
    fn default() -> Self {
        Self { pages: vec![Page::Chance], dialog: None }
    }
}

impl Trail {
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    pub fn page(&self) -> &Page {
        self.pages.last().expect("a trail begins with the game")
    }

    pub fn page_mut(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a trail begins with the game")
    }

    /// The screen that this one was opened from.
    pub fn origin(&self) -> &Page {
        &self.pages[self.pages.len().saturating_sub(2)]
    }

    /// Another puzzle, step or board on the same screen is no new stop for Back.
    pub fn push(&mut self, page: Page) {
        // Nor is going to and fro between two screens.
        if let [.., first, second, third] = &self.pages[..]
            && first.is_like(third)
            && second.is_like(&page)
        {
            self.pages.pop();
        }
        // A lesson on the cave in hand lies over that cave.
        if self.page().is_primer() && matches!(page, Page::Chalk(_)) {
            self.pages.pop();
        }
        if self.page().is_like(&page) && !page.is_primer() {
            self.pages.pop();
        } else if let Page::Watch(_, playback) = self.page_mut() {
            playback.playing = false;
        }
        self.pages.push(page);
    }

    pub fn replace(&mut self, page: Page) {
        self.cut_to(self.pages.len() - 1);
        self.push(page);
    }

    pub fn cut_to(&mut self, length: usize) {
        self.pages.truncate(length.max(1));
    }
}
