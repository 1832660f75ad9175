//! A board as a self-contained SVG in the book's style: for slides, and small for each model.
//!
//! Its colours are attributes, so that it prints as it is and the page's styles can override them.

use itertools::Itertools;

use crate::reason::infer::Odds;
use crate::reason::logic::{Board, Cave, Formula, Kind, Literal, Symbol};
use crate::words::prose::percent;
use crate::world::{Room, RoomSet};

const SIDE: usize = 100;
const MARGIN: usize = 2;

pub struct Drawing<'a> {
    board: &'a Board,
    /// The smallest rectangle that holds these is drawn.
    window: RoomSet,
    /// The rooms that it makes a claim about, and what it puts in them.
    decided: RoomSet,
    present: Vec<Symbol>,
    /// Only a slide has room for names and odds.
    is_slide: bool,
    odds: Option<&'a Odds>,
}

impl<'a> Drawing<'a> {
    pub fn slide(board: &'a Board, odds: Option<&'a Odds>) -> Self {
        let (window, decided) = (board.grid().rooms(), RoomSet::EMPTY);
        let marks = board.told.iter().filter_map(|told| match told.formula {
            Formula::Symbol(symbol) => Some(symbol),
            _ => None,
        });
        Self { board, window, decided, present: marks.collect(), is_slide: true, odds }
    }

    /// The rooms that are `decided`, and the clues beside them.
    pub fn model(board: &'a Board, decided: RoomSet, present: Vec<Symbol>) -> Self {
        let window = decided | (board.grid().around(decided) & board.survey.visited);
        Self { board, window, decided, present, is_slide: false, odds: None }
    }

    pub fn of_literals(board: &'a Board, literals: &[Literal]) -> Self {
        let decided = Symbol::rooms(board.grid(), literals.iter().map(|literal| literal.symbol));
        let present = literals.iter().filter(|literal| literal.positive);
        Self::model(board, decided, present.map(|literal| literal.symbol).collect())
    }

    /// All of a board that nobody has visited, with what `literals` put in it.
    pub fn world(board: &'a Board, literals: &[Literal]) -> Self {
        Self { window: board.grid().rooms(), ..Self::of_literals(board, literals) }.named()
    }

    /// With the name of each room.
    pub fn named(self) -> Self {
        Self { is_slide: true, ..self }
    }

    /// As that of a model is whose symbols are about no room.
    pub fn is_empty(&self) -> bool {
        self.window.is_empty()
    }

    pub fn cave(board: &'a Board, cave: &Cave) -> Self {
        let grid = board.grid();
        let mut present = Kind::Pit.in_each(grid, cave.pits);
        present.extend(cave.wumpus.map(|lair| Kind::Wumpus.at(grid, lair)));
        Self::model(board, grid.rooms(), present)
    }

    pub fn svg(&self) -> String {
        let span = |along: fn(Room) -> u8| {
            let (first, last) =
                self.window.iter().map(along).minmax().into_option().unwrap_or_default();
            first..=last
        };
        let (rows, columns) = (span(Room::row), span(Room::column));
        let [width, height] = [columns.len(), rows.len()].map(|rooms| rooms * SIDE + 2 * MARGIN);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
        );
        for ((down, row), (across, column)) in
            rows.enumerate().cartesian_product(columns.enumerate())
        {
            let [x, y] = [across, down].map(|rooms| rooms * SIDE + MARGIN);
            let room = self.room(Room::at(row, column));
            svg += &format!("\n<g transform=\"translate({x} {y})\">{room}</g>");
        }
        svg + "\n</svg>\n"
    }

    fn room(&self, room: Room) -> String {
        let clues = self.board.clues();
        let (class, fill) = if clues.visited.contains(room) {
            ("visited", "#f3e3bf")
        } else if self.decided.contains(room) || self.is_slide {
            ("decided", "#fff")
        } else {
            ("undecided", "#ddd")
        };
        let mut svg = format!(
            r##"<rect class="{class}" width="{SIDE}" height="{SIDE}" fill="{fill}" stroke="#333" stroke-width="2"/>"##
        );
        let has = |kind: Kind| self.present.contains(&kind.at(clues.grid(), room));
        if has(Kind::Pit) {
            svg += r##"<circle class="hole" cx="50" cy="50" r="33" fill="#111"/>"##;
        }
        let letters = [
            (has(Kind::Wumpus) || clues.body == Some(room), "W", "beast", "#d5321c"),
            (has(Kind::Breeze) || clues.breezy.contains(room), "B", "breeze", "#0d5f88"),
            (has(Kind::Stench) || clues.smelly.contains(room), "S", "stench", "#4a6100"),
        ];
        let shown = letters.iter().filter(|letter| letter.0);
        let letters = shown
            .map(|(_, letter, class, fill)| {
                format!(r#"<tspan class="{class}" fill="{fill}">{letter}</tspan>"#)
            })
            .join("");
        if !letters.is_empty() {
            let size = if self.is_slide { 36 } else { 52 };
            svg += &format!(
                r#"<text x="50" y="68" font-size="{size}" font-weight="bold">{letters}</text>"#
            );
        }
        if self.is_slide { svg + &self.captions(room) } else { svg }
    }

    fn captions(&self, room: Room) -> String {
        let name = self.board.survey.rules.room_name(room);
        let mut svg = format!(
            r##"<text class="room-name" x="7" y="24" font-size="21" text-anchor="start" fill="#555">{name}</text>"##
        );
        let is_open = self.board.survey.frontier().contains(room) && self.board.letter(room) == '?';
        let Some(odds) = self.odds.filter(|_| is_open) else {
            return svg;
        };
        let claim = |(letter, chance): (&str, f64)| match chance {
            0.0 => None,
            1.0 => Some(format!("{letter}!")),
            _ => Some(format!("{letter}? {}", percent(chance).replace('<', "&lt;"))),
        };
        let chances = [("P", odds.pit(room)), ("W", odds.wumpus(room))];
        let mut claims: Vec<String> = chances.into_iter().filter_map(claim).collect();
        if claims.is_empty() {
            claims.push("OK".into());
        }
        let top = 74 - 12 * claims.len();
        for (claim, y) in claims.iter().zip((top..).step_by(24)) {
            svg += &format!(r#"<text x="50" y="{y}" font-size="20">{claim}</text>"#);
        }
        svg
    }
}
