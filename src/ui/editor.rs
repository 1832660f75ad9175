//! The world editor's state.

use crate::cave::Room;
use crate::formats::{Draft, Piece, World, WorldError, samples};
use crate::game::link;
use crate::rules::{Family, Layout};

#[derive(Clone)]
pub struct Editor {
    pub draft: Draft,
    /// What a tap on a room places.
    pub piece: Piece,
    pub family: Family,
    /// How the last thing done went.
    pub feedback: String,
    /// The link that was last shared, until the world changes.
    pub link: Option<String>,
    /// Text that could not be read, kept in its box to be mended.
    rejected: Option<String>,
}

#[derive(Clone)]
pub enum EditorInput {
    Pick(Piece),
    Toggle(Room),
    Width(usize),
    Height(usize),
    Family(Family),
    /// A world file's text, or why it could not be had.
    Open(Result<String, String>),
    Use(Purpose),
}

/// What a finished world is wanted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Play,
    Watch,
    Download,
    Share,
}

pub fn refusal(error: WorldError) -> String {
    format!("That world cannot be used: {error}.")
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Draft::of(&samples::BOOK_FIGURE.layout()).expect("built-in worlds are grids"),
            piece: Piece::Pit,
            family: Family::Textbook,
            feedback: String::new(),
            link: None,
            rejected: None,
        }
    }
}

impl Editor {
    /// What its text box holds.
    pub fn text(&self) -> String {
        self.rejected.clone().unwrap_or_else(|| self.draft.to_file())
    }

    /// Returns the world if it is wanted for something, and is a sound cave.
    pub fn update(&mut self, input: EditorInput) -> Option<(Purpose, Layout)> {
        let grid = self.draft.grid;
        match input {
            EditorInput::Pick(piece) => self.piece = piece,
            EditorInput::Toggle(room) => {
                self.forget_feedback();
                self.draft.toggle(self.piece, room);
            }
            EditorInput::Width(width) => self.resize(width, grid.height().into()),
            EditorInput::Height(height) => self.resize(grid.width().into(), height),
            EditorInput::Family(family) => {
                self.forget_feedback();
                self.family = family;
            }
            EditorInput::Open(Ok(text)) => self.open(text),
            EditorInput::Open(Err(why)) => self.feedback = why,
            EditorInput::Use(purpose) => match self.draft.layout(self.family) {
                Ok(layout) => return Some((purpose, layout)),
                Err(error) => self.feedback = refusal(error),
            },
        }
        None
    }

    /// Shows the link to `layout`, and returns it.
    pub fn share(&mut self, site: &str, layout: Layout) -> String {
        let link = link::to_cave(site, &layout.code());
        self.feedback = format!("{}\n{link}", link::INVITATION);
        self.link.insert(link).clone()
    }

    fn forget_feedback(&mut self) {
        self.feedback.clear();
        self.link = None;
        self.rejected = None;
    }

    fn resize(&mut self, width: usize, height: usize) {
        self.forget_feedback();
        match self.draft.resized(width, height) {
            Ok(draft) => self.draft = draft,
            Err(error) => self.feedback = refusal(error),
        }
    }

    fn open(&mut self, text: String) {
        self.forget_feedback();
        match World::read(&text) {
            Ok(world) => {
                self.draft = world.draft;
                self.feedback = format!("Opened. {}", world.note().unwrap_or_default());
            }
            Err(error) => {
                self.feedback = refusal(error);
                self.rejected = Some(text);
            }
        }
    }
}
