//! What can be done in the lab.

use super::{Lab, PLAIN_ADDRESS, Tab};
use crate::reason::infer::Prior;
use crate::reason::logic::{Board, Clue, Formula, Kind, Preset, Problem, Symbol, Told};
use crate::ui::editor::broken_link;
use crate::world::formats::chance;
use crate::world::{PIT_CHANCE, Room, RoomSet, Rules, Survey};

/// The book's number, which is offered when pits are first counted.
const USUAL_PITS: usize = 3;

#[derive(Clone, Debug)]
pub enum LabInput {
    Select(Room),
    /// `None` makes the selected room unvisited.
    Set(Option<Clue>),
    /// Marks the selected room as known to hold this hazard, or takes that back.
    Mark(Kind),
    Tell(String),
    /// By its place among the told sentences.
    TakeBack(usize),
    ToggleOneWumpus,
    Width(usize),
    Height(usize),
    /// As it was typed.
    PitChance(String),
    PitCount(usize),
    CountPits(bool),
    ToggleWumpus,
    Clear,
    Preset(Preset),
    /// A position from a game.
    Load(Box<Board>),
    /// A notebook or a link, or why a file could not be had.
    Open(Result<String, String>),
    /// The notebook in its box, which leaves the arrow as it is.
    Edit(String),
    /// The page's address. The plain one leaves the board as it is.
    Visit(String),
    Undo,
    /// The formula as its field was left, which unlike `Ask` stays on this tab.
    Write(String),
    Ask(String),
    Symbols(String),
    Show(Tab),
    Point(RoomSet),
    OpenSentence(usize),
    Resolutions(Option<usize>),
}

/// The field shows a percentage, so a bare number from 1 up is one too.
fn read_chance(text: &str) -> Option<f64> {
    let below_one = chance::read(text).filter(|&chance| chance < 1.0 || text.contains(['%', '/']));
    below_one.or_else(|| chance::read(&format!("{text}%")))
}

/// Makes a room's clue and its marks just these.
fn write(board: &mut Board, room: Room, clue: Option<Clue>, marks: &[Kind]) {
    board.set(room, clue);
    for hazard in [Kind::Pit, Kind::Wumpus] {
        board.mark(hazard, room, marks.contains(&hazard));
    }
}

impl Lab {
    pub fn update(&mut self, input: LabInput) {
        match input {
            LabInput::Point(rooms) => self.pointed = rooms,
            LabInput::Resolutions(made) => self.resolutions = made,
            LabInput::OpenSentence(place) => {
                self.opened = (self.opened != Some(place)).then_some(place)
            }
            LabInput::Undo => {
                self.start_afresh();
                if self.rejected.take().is_none()
                    && let Some(earlier) = self.undo.take()
                {
                    self.take_up(earlier);
                }
            }
            change => {
                let (before, selected) = (self.problem.clone(), self.selected);
                self.start_afresh();
                self.error = self.change(change).err();
                if let Err(fault) = self.board().check_told() {
                    (self.problem, self.selected) = (before.clone(), selected);
                    self.error =
                        Some(format!("That cannot be done, because {fault}. Take it back first."));
                }
                if before.board != self.problem.board {
                    self.rejected = None;
                }
                self.undo.note(before, &self.problem);
            }
        }
    }

    fn start_afresh(&mut self) {
        (self.pointed, self.opened, self.resolutions) = (RoomSet::EMPTY, None, None);
        (self.error, self.untold) = (None, None);
    }

    fn change(&mut self, input: LabInput) -> Result<(), String> {
        let board = &mut self.problem.board;
        let grid = board.grid();
        match input {
            LabInput::Select(room) => self.selected = room,
            LabInput::Set(clue) => write(board, self.selected, clue, &[]),
            LabInput::Mark(hazard) => {
                let is_marked = board.is_marked(hazard, self.selected);
                board.set(self.selected, None);
                board.mark(hazard, self.selected, !is_marked);
            }
            LabInput::Tell(text) => {
                let before = board.told.len();
                match board.tell(&text) {
                    Ok(()) if board.told.len() == before => {
                        return Err("It has been told that already.".into());
                    }
                    Ok(()) => {}
                    Err(fault) => self.untold = Some((text, fault)),
                }
            }
            LabInput::TakeBack(place) if place < board.told.len() => drop(board.told.remove(place)),
            LabInput::TakeBack(_) => {}
            LabInput::ToggleOneWumpus => self.problem.one_wumpus ^= true,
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
            LabInput::Clear => {
                (board.survey, board.told) = (Survey::blank(board.survey.rules), Vec::new())
            }
            LabInput::Preset(preset) => {
                self.take_up(preset.problem());
                if self.problem.one_wumpus {
                    self.tab = Tab::Models;
                }
            }
            LabInput::Load(board) => {
                let board = *board;
                self.tab = Tab::Board;
                self.take_up(Problem::on(board));
            }
            LabInput::Open(text) => self.open(text?)?,
            LabInput::Edit(text) => self.edit(text)?,
            LabInput::Visit(address) if address == PLAIN_ADDRESS => {}
            LabInput::Visit(address) => self.follow(&address).map_err(broken_link)?,
            LabInput::Write(text) => self.problem.question = text,
            LabInput::Ask(text) => {
                self.problem.question = text;
                let is_sound =
                    !self.needs_mending() && matches!(self.typed_question(), Ok(Some(_)));
                if self.tab == Tab::Board && is_sound {
                    self.tab = Tab::Proof;
                }
            }
            LabInput::Symbols(text) => self.problem.symbols = text,
            LabInput::Show(tab) => self.tab = tab,
            LabInput::Point(_)
            | LabInput::Resolutions(_)
            | LabInput::OpenSentence(_)
            | LabInput::Undo => {}
        }
        Ok(())
    }

    /// Selects a room that the question is about, or else one worth asking about.
    pub(super) fn take_up(&mut self, problem: Problem) {
        self.problem = problem;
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
        let read = self.read(text)?;
        let has_wumpus = self.board().has_wumpus || read.speaks_of_wumpus();
        let mut board = Board { has_wumpus, prior: self.board().prior, ..read };
        // The marks were the old notebook's, but any other sentence is work of its own.
        let is_mark = |told: &&Told| {
            matches!(
                told.formula,
                Formula::Symbol(Symbol::At { kind: Kind::Pit | Kind::Wumpus, .. })
            )
        };
        board.told.extend(self.board().told.iter().filter(|told| !is_mark(told)).cloned());
        self.take_up(Problem { board, ..self.problem.clone() });
        Ok(())
    }

    fn edit(&mut self, text: String) -> Result<(), String> {
        let grid = self.board().grid();
        let Some(edited) = Board::read(&text).ok().filter(|edited| edited.grid() == grid) else {
            return self.open(text);
        };
        self.rejected = None;
        let board = &mut self.problem.board;
        for room in grid.rooms().iter() {
            let letter = edited.letter(room);
            if letter != board.letter(room) {
                // A stench or a wumpus that is typed is meant to count.
                board.has_wumpus |= "S*W".contains(letter);
                let mut marks = vec![Kind::Pit, Kind::Wumpus];
                marks.retain(|&hazard| edited.is_marked(hazard, room));
                write(board, room, edited.clue(room), &marks);
            }
        }
        Ok(())
    }

    fn read(&mut self, text: String) -> Result<Board, String> {
        let board =
            Board::read(&text).map_err(|fault| format!("That notebook cannot be read: {fault}."));
        self.rejected = board.is_err().then_some(text);
        board
    }

    /// Each clue keeps its `x,y`, if that still fits.
    fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        let rules =
            Rules::textbook(width, height).map_err(|fault| format!("No such board: {fault}."))?;
        let old = self.board().clone();
        let board = &mut self.problem.board;
        board.survey = Survey::blank(rules);
        let grid = board.grid();
        let kept = |room: Room| grid.same_xy(old.grid(), room);
        for room in old.survey.visited.iter() {
            if let Some(kept) = kept(room) {
                board.set(kept, old.clue(room));
            }
        }
        board.survey.body = old.survey.body.and_then(kept);
        board.survey.shot = old.survey.shot.iter().filter_map(kept).collect();
        board.survey.screamed = old.survey.screamed && !board.survey.shot.is_empty();
        self.selected = kept(self.selected).unwrap_or(rules.usual_start());
        Ok(())
    }
}
