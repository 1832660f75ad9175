//! The logic lab's state: the board, the question, and what is being looked at.

mod reading;
mod scene;

pub use reading::ProofReading;

use super::editor::broken_link;
use super::undo::Undo;
use crate::cave::{Room, RoomSet};
use crate::coach::lab::{Inquiry, Wanted};
use crate::formats::{World, fields, samples};
use crate::infer::Prior;
use crate::logic::parse::{self, SyntaxError};
use crate::logic::{Board, Clue, Exercise, Formula, Kind, Models, Preset, Symbol};
use crate::rules::{PIT_CHANCE, Rules};
use crate::view::Survey;

/// The lab as it first opens.
pub const PLAIN_ADDRESS: &str = "board";
/// The book's number, which is offered when pits are first counted.
const USUAL_PITS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub exercise: Exercise,
    pub selected: Room,
    pub tab: Tab,
    /// The rooms of what the pointer or the focus is on.
    pub pointed: RoomSet,
    /// The place of the sentence whose CNF is shown.
    pub opened: Option<usize>,
    /// While the proof is stepped through, how many resolutions have been made.
    pub resolutions: Option<usize>,
    /// Why the last change was refused.
    pub error: Option<String>,
    /// A notebook that could not be read, kept in its box to be mended.
    rejected: Option<String>,
    pub undo: Undo<Exercise>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Board,
    Sentences,
    Models,
    Proof,
    Working,
    Export,
}

#[derive(Clone, Debug)]
pub enum LabInput {
    Select(Room),
    /// `None` makes the selected room unvisited.
    Set(Option<Clue>),
    Width(usize),
    Height(usize),
    /// As it was typed.
    PitChance(String),
    PitCount(usize),
    CountPits(bool),
    ToggleWumpus,
    Clear,
    Preset(Preset),
    /// A notebook or a link, or why a file could not be had.
    Open(Result<String, String>),
    /// The page's address. The plain one leaves the board as it is.
    Visit(String),
    Undo,
    Ask(String),
    Symbols(String),
    Show(Tab),
    Point(RoomSet),
    OpenSentence(usize),
    Resolutions(Option<usize>),
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Board, Self::Sentences, Self::Models, Self::Proof, Self::Working, Self::Export];

    pub fn name(self) -> &'static str {
        ["Board", "Sentences", "Models", "Proof", "Working", "Export"][self as usize]
    }

    fn first_for(exercise: &Exercise) -> Self {
        if exercise.question.is_empty() { Self::Board } else { Self::Proof }
    }
}

impl Default for Lab {
    /// The book's worked example, at its likeliest pit.
    fn default() -> Self {
        let board = Board::read(samples::WORKED_EXAMPLE).expect("the example is a board");
        Self {
            exercise: Exercise::on(board),
            selected: Room::at(2, 1),
            tab: Tab::Board,
            pointed: RoomSet::EMPTY,
            opened: None,
            resolutions: None,
            error: None,
            rejected: None,
            undo: Undo::default(),
        }
    }
}

/// “12.5”, “12,5 %”, “0.125” and “1/8” are all one eighth: a bare number from 1 up is a percentage.
fn read_chance(text: &str) -> Option<f64> {
    let text = text.replace(',', ".").replace(char::is_whitespace, "");
    let chance = match (text.split_once('/'), text.parse::<f64>()) {
        (Some((part, whole)), _) => part.parse::<f64>().ok()? / whole.parse::<f64>().ok()?,
        (None, Ok(chance @ ..1.0)) => chance,
        // Dividing by 100 would turn 33.3 into 0.33299999999999996.
        (None, _) => format!("{}e-2", text.trim_end_matches('%')).parse().ok()?,
    };
    (0.0..=1.0).contains(&chance).then_some(chance)
}

/// The board, if `text` can only be a notebook. Without a `?`, its lines might be commands.
pub fn plain_notebook(text: &str) -> Option<Board> {
    Board::read(text).ok().filter(|board| board.grid().height() > 1 && text.contains('?'))
}

pub fn is_world(text: &str) -> bool {
    Board::read(text).is_err() && World::read(text).is_ok()
}

impl Lab {
    /// As it was when it had this address.
    pub fn at(address: Option<String>) -> Self {
        let mut lab = Self::default();
        if let Some(address) = address {
            lab.follow(&address).ok();
        }
        lab
    }

    pub fn board(&self) -> &Board {
        &self.exercise.board
    }

    pub fn notebook(&self) -> String {
        self.rejected.clone().unwrap_or_else(|| self.board().to_notebook())
    }

    pub fn typed_question(&self) -> Result<Option<Formula>, SyntaxError> {
        let text = Some(&self.exercise.question).filter(|text| !text.trim().is_empty());
        text.map(|text| parse::formula(text, self.board())).transpose()
    }

    /// What is asked while nothing is typed: whether the selected room has a pit.
    pub fn tapped_question(&self) -> Symbol {
        Kind::Pit.at(self.board().grid(), self.selected)
    }

    pub fn question(&self) -> Result<Formula, SyntaxError> {
        Ok(self.typed_question()?.unwrap_or(self.tapped_question().into()))
    }

    pub fn suggested_symbols(&self) -> Vec<Symbol> {
        Models::suggested_symbols(self.board(), self.question().ok().as_ref())
    }

    pub fn symbols(&self) -> Result<Vec<Symbol>, SyntaxError> {
        let typed = parse::symbols(&self.exercise.symbols, self.board())?;
        Ok(if typed.is_empty() { self.suggested_symbols() } else { typed })
    }

    pub fn inquiry(&self) -> Inquiry {
        let wanted = match self.tab {
            Tab::Board => Wanted::Explanation(self.selected),
            Tab::Models => self.symbols().map_or(Wanted::Nothing, Wanted::Models),
            Tab::Proof => Wanted::Proof,
            Tab::Working => Wanted::Working,
            Tab::Sentences | Tab::Export => Wanted::Nothing,
        };
        Inquiry { board: *self.board(), question: self.question().ok(), wanted }
    }

    /// What follows the `#` of a link to all this.
    pub fn address(&self) -> String {
        let usual = Self::default();
        if (&self.exercise, self.selected, self.tab) == (&usual.exercise, usual.selected, usual.tab)
        {
            return PLAIN_ADDRESS.into();
        }
        self.link(self.tab)
    }

    /// The same for someone else, who wants the answer and not the list of exports.
    pub fn shared_address(&self) -> String {
        self.link(Tab::first_for(&self.exercise))
    }

    fn link(&self, tab: Tab) -> String {
        let room = fields::rooms(self.board().survey.rules, [self.selected]);
        let view = fields::write(&[("room", room), ("tab", tab.name().to_lowercase())]);
        format!("{}&{view}", self.exercise.to_link())
    }

    pub fn update(&mut self, input: LabInput) {
        match input {
            LabInput::Point(rooms) => self.pointed = rooms,
            LabInput::Resolutions(made) => self.resolutions = made,
            LabInput::OpenSentence(place) => {
                self.opened = (self.opened != Some(place)).then_some(place)
            }
            change => {
                let (before, is_undoing) =
                    (self.exercise.clone(), matches!(change, LabInput::Undo));
                (self.pointed, self.opened, self.resolutions) = (RoomSet::EMPTY, None, None);
                self.rejected = None;
                self.error = self.change(change).err();
                if !is_undoing && before.board != self.exercise.board {
                    self.undo.note(before, &self.exercise);
                }
            }
        }
    }

    fn change(&mut self, input: LabInput) -> Result<(), String> {
        let board = &mut self.exercise.board;
        let grid = board.grid();
        match input {
            LabInput::Select(room) => self.selected = room,
            LabInput::Set(clue) => board.set(self.selected, clue),
            LabInput::Width(width) => self.resize(width, grid.height().into())?,
            LabInput::Height(height) => self.resize(grid.width().into(), height)?,
            LabInput::PitChance(text) => {
                let chance = read_chance(&text)
                    .ok_or("A pit chance is from 0 to 100%: 12.5%, 0.2 or 1/8.")?;
                board.prior = Prior::Chance(chance);
            }
            LabInput::PitCount(pits) if pits < grid.rooms().len() => {
                board.prior = Prior::Exactly(pits)
            }
            LabInput::PitCount(_) => return Err("There must be fewer pits than rooms.".into()),
            LabInput::CountPits(true) => board.prior = Prior::Exactly(USUAL_PITS),
            LabInput::CountPits(false) => board.prior = Prior::Chance(PIT_CHANCE),
            LabInput::ToggleWumpus => board.has_wumpus = !board.has_wumpus,
            LabInput::Clear => board.survey = Survey::blank(board.survey.rules),
            LabInput::Preset(preset) => self.take_up(preset.exercise()),
            LabInput::Open(text) => self.open(text?)?,
            LabInput::Visit(address) if address == PLAIN_ADDRESS => {}
            LabInput::Visit(address) => self.follow(&address).map_err(broken_link)?,
            LabInput::Undo => {
                if let Some(earlier) = self.undo.take() {
                    self.take_up(earlier);
                }
            }
            LabInput::Ask(text) => {
                self.exercise.question = text;
                if self.tab == Tab::Board && matches!(self.typed_question(), Ok(Some(_))) {
                    self.tab = Tab::Proof;
                }
            }
            LabInput::Symbols(text) => self.exercise.symbols = text,
            LabInput::Show(tab) => self.tab = tab,
            LabInput::Point(_) | LabInput::Resolutions(_) | LabInput::OpenSentence(_) => {}
        }
        Ok(())
    }

    /// Selects a room that the question is about, or else one worth asking about.
    fn take_up(&mut self, exercise: Exercise) {
        self.exercise = exercise;
        let (survey, typed) = (self.board().survey, self.typed_question().ok().flatten());
        let asked = Symbol::rooms(survey.grid(), typed.iter().flat_map(Formula::symbols));
        let choices = [asked, survey.frontier() & survey.pit_suspects(), survey.frontier()];
        let first = choices.into_iter().find_map(RoomSet::first);
        self.selected = first.unwrap_or(survey.rules.usual_start());
    }

    fn open(&mut self, text: String) -> Result<(), String> {
        if text.contains("board=") {
            return self.follow(&text).map_err(broken_link);
        }
        match Board::read(&text) {
            Ok(Board { survey, .. }) => {
                let board = Board { survey, ..*self.board() };
                self.take_up(Exercise { board, ..self.exercise.clone() });
                Ok(())
            }
            Err(fault) => {
                self.rejected = Some(text);
                Err(format!("That notebook cannot be read: {fault}."))
            }
        }
    }

    fn follow(&mut self, link: &str) -> Result<(), fields::FieldError> {
        let (exercise, fields) = (Exercise::from_link(link)?, Exercise::fields_of(link)?);
        let room = fields.rooms("room", exercise.board.grid())?.first();
        let named =
            |name: String| Tab::ALL.into_iter().find(|tab| tab.name().eq_ignore_ascii_case(&name));
        self.tab = fields.get("tab").and_then(named).unwrap_or(Tab::first_for(&exercise));
        self.take_up(exercise);
        self.selected = room.unwrap_or(self.selected);
        Ok(())
    }

    /// Each clue keeps its `x,y`, if that still fits.
    fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        let rules =
            Rules::textbook(width, height).map_err(|fault| format!("No such board: {fault}."))?;
        let old = *self.board();
        let board = &mut self.exercise.board;
        board.survey = Survey::blank(rules);
        let grid = board.grid();
        let kept = |room: Room| grid.same_xy(old.grid(), room);
        for room in old.survey.visited.iter() {
            kept(room).into_iter().for_each(|kept| board.set(kept, old.clue(room)));
        }
        board.survey.body = old.survey.body.and_then(kept);
        board.survey.shot = old.survey.shot.iter().filter_map(kept).collect();
        board.survey.screamed = old.survey.screamed && !board.survey.shot.is_empty();
        self.selected = kept(self.selected).unwrap_or(rules.usual_start());
        Ok(())
    }
}
