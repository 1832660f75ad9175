//! The world editor's state.

use crate::play::Undo;
use crate::words::prose;
use crate::world::formats::fields::{self, FieldError, Fields};
use crate::world::formats::{Draft, Piece, World, WorldError, samples};
use crate::world::{Family, Layout, Room, link};

/// The editor as it first opens.
pub const PLAIN_ADDRESS: &str = "editor";
const ADDRESS_VERSION: &str = "1";

pub struct Editor {
    pub draft: Draft,
    /// What a tap on a room places.
    pub piece: Piece,
    pub family: Family,
    /// How the last thing done went.
    pub feedback: String,
    /// The link that was last shared, until the world changes.
    pub link: Option<String>,
    /// The code of the last cave that was played from a file or a link.
    pub last_played: Option<String>,
    rejected: Option<Rejected>,
    undo: Undo<(Draft, Family)>,
    /// The world as it was given. Until it is changed, replacing it loses no work.
    given: Draft,
}

/// Text that could not be read, kept in its box to be mended.
#[derive(Clone)]
struct Rejected {
    text: String,
    why: String,
}

#[derive(Clone)]
pub enum EditorInput {
    Pick(Piece),
    Toggle(Room),
    Width(usize),
    Height(usize),
    Family(Family),
    /// A world file's text, a cave's code or link, or why a file could not be had.
    Open(Result<String, String>),
    /// The page's address. The plain one leaves the world as it is.
    Visit(String),
    /// The code of a cave that is being played. It never replaces a world that was drawn.
    Follow(String),
    Undo,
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

pub fn broken_link(fault: impl std::fmt::Display) -> String {
    format!("That link cannot be opened: {fault}.")
}

impl Default for Editor {
    fn default() -> Self {
        let draft = Draft::of(&samples::BOOK_FIGURE.layout()).expect("built-in worlds are grids");
        Self {
            draft,
            given: draft,
            piece: Piece::Pit,
            family: Family::Textbook,
            feedback: String::new(),
            link: None,
            last_played: None,
            rejected: None,
            undo: Undo::default(),
        }
    }
}

impl Editor {
    /// As it was when it had this address.
    pub fn at(address: Option<String>) -> Self {
        let mut editor = Self::default();
        if let Some(address) = address {
            editor.resume(&address).ok();
        }
        editor
    }

    /// What its text box holds.
    pub fn text(&self) -> String {
        self.rejected
            .as_ref()
            .map_or_else(|| self.draft.to_file(), |rejected| rejected.text.clone())
    }

    pub fn can_undo(&self) -> bool {
        self.rejected.is_some() || self.undo.is_possible()
    }

    /// Whether `code` is a cave that it could open, and does not hold already.
    pub fn could_open(&self, code: &str) -> bool {
        let draft = Layout::from_code(code).ok().and_then(|layout| Draft::of(&layout));
        draft.is_some_and(|draft| draft != self.draft)
    }

    /// What follows the `#` of an address that holds the world, finished or not.
    pub fn address(&self) -> String {
        let (usual, Draft { grid, start, wumpus, gold, pits }) = (Self::default(), self.draft);
        if (self.draft, self.family) == (usual.draft, usual.family) {
            return PLAIN_ADDRESS.into();
        }
        let rules = self.draft.rules();
        fields::write(&[
            (PLAIN_ADDRESS, ADDRESS_VERSION.into()),
            ("size", format!("{}x{}", grid.width(), grid.height())),
            ("start", fields::rooms(rules, start)),
            ("wumpus", fields::rooms(rules, wumpus)),
            ("gold", fields::rooms(rules, gold)),
            ("pits", fields::rooms(rules, pits.iter())),
            ("rules", if self.family == Family::Classic { "classic" } else { "" }.into()),
        ])
    }

    /// Returns the world if it is wanted for something, and is a sound cave.
    pub fn update(&mut self, input: EditorInput) -> Option<(Purpose, Layout)> {
        let (grid, before) = (self.draft.grid, (self.draft, self.family));
        match input {
            EditorInput::Pick(piece) => self.piece = piece,
            EditorInput::Toggle(_)
            | EditorInput::Width(_)
            | EditorInput::Height(_)
            | EditorInput::Use(_)
                if self.rejected.is_some() =>
            {
                self.ask_for_mending()
            }
            EditorInput::Toggle(room) => {
                self.forget_feedback();
                self.draft.toggle(self.piece, room);
            }
            EditorInput::Width(width) => self.resize(width, grid.height().into()),
            EditorInput::Height(height) => self.resize(grid.width().into(), height),
            EditorInput::Family(family) => {
                self.link = None;
                if self.rejected.is_none() {
                    self.feedback.clear();
                }
                self.family = family;
            }
            EditorInput::Open(Ok(text)) => self.open(text),
            EditorInput::Open(Err(why)) => self.feedback = why,
            EditorInput::Visit(address) if address == PLAIN_ADDRESS => {}
            EditorInput::Visit(address) => {
                self.forget_feedback();
                self.feedback = self.resume(&address).err().map(broken_link).unwrap_or_default();
            }
            EditorInput::Follow(code) => {
                self.last_played = Some(code.clone());
                if self.draft == self.given && self.rejected.is_none() && self.could_open(&code) {
                    self.open(code);
                    self.given = self.draft;
                }
            }
            EditorInput::Undo => {
                if self.rejected.is_none() {
                    (self.draft, self.family) = self.undo.take().unwrap_or(before);
                }
                self.forget_feedback();
                return None;
            }
            EditorInput::Use(purpose) => return Some((purpose, self.layout()?)),
        }
        self.undo.note(before, &(self.draft, self.family));
        None
    }

    /// Shows the link to `layout`, and returns it.
    pub fn share(&mut self, site: &str, layout: Layout) -> String {
        let link = link::to_cave(site, &layout.code());
        self.feedback = format!("{}\n{link}", link::INVITATION);
        self.link.insert(link).clone()
    }

    /// While the text is wrong, the map shows an earlier world, which is not the one that is meant.
    fn ask_for_mending(&mut self) {
        if let Some(Rejected { why, .. }) = &self.rejected {
            self.feedback = format!("{why} Mend the text first, or undo it.");
        }
    }

    fn layout(&mut self) -> Option<Layout> {
        self.draft.layout(self.family).map_err(|error| self.feedback = refusal(error)).ok()
    }

    fn forget_feedback(&mut self) {
        self.feedback.clear();
        self.link = None;
        self.rejected = None;
    }

    fn resize(&mut self, width: usize, height: usize) {
        self.forget_feedback();
        match self.draft.resized(width, height) {
            Ok(draft) => {
                let lost = self.draft.piece_count() - draft.piece_count();
                if lost > 0 {
                    self.feedback = format!(
                        "{} no longer fitted. Undo goes back.",
                        prose::count(lost, "piece")
                    );
                }
                self.draft = draft;
            }
            Err(error) => self.feedback = refusal(error),
        }
    }

    fn open(&mut self, text: String) {
        self.forget_feedback();
        let opened = if let Ok(layout) = Layout::from_code(text.trim()) {
            self.take_up(layout)
        } else if let Some(cave) = link::read(&text) {
            cave.map_err(broken_link).and_then(|(layout, _)| self.take_up(layout))
        } else if text.contains("editor=") {
            self.resume(&text).map_err(broken_link)
        } else {
            World::read(&text).map_err(refusal).map(|world| {
                self.draft = world.draft;
                self.feedback = format!("Opened. {}", world.note().unwrap_or_default());
                if let Err(fault) = self.draft.layout(Family::Textbook) {
                    self.feedback += &format!(" It cannot be played yet: {fault}.");
                }
            })
        };
        if let Err(why) = opened {
            self.feedback.clone_from(&why);
            self.rejected = Some(Rejected { text, why });
        }
    }

    fn take_up(&mut self, layout: Layout) -> Result<(), String> {
        self.draft =
            Draft::of(&layout).ok_or("Yob’s cave is not a grid, so it cannot be edited.")?;
        self.family = layout.rules().family();
        Ok(())
    }

    fn resume(&mut self, address: &str) -> Result<(), FieldError> {
        let fields = Fields::read(address, PLAIN_ADDRESS, ADDRESS_VERSION)?;
        let sized = |size: &str| {
            let (width, height) = size.split_once('x')?;
            Draft::empty(width.parse().ok()?, height.parse().ok()?).ok()
        };
        let grid = fields.parsed("size", sized)?.ok_or(FieldError::Damaged("size"))?.grid;
        self.draft = Draft {
            grid,
            start: fields.rooms("start", grid)?.first(),
            wumpus: fields.rooms("wumpus", grid)?.first(),
            gold: fields.rooms("gold", grid)?.first(),
            pits: fields.rooms("pits", grid)?,
        };
        let is_classic = fields.get("rules").is_some_and(|rules| rules == "classic");
        self.family = if is_classic { Family::Classic } else { Family::Textbook };
        Ok(())
    }
}
