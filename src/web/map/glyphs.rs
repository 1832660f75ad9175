//! The small drawings, each about 40 units across and centred on the origin.

use yew::prelude::*;

use crate::web::widgets::svg;
use crate::world::Mark;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Lantern,
    Bones,
    Ladder,
    Arrow,
    Wind,
    Gale,
    Fumes,
    Pit,
    Plank,
    /// Where the wumpus could be.
    Eyes,
    Wumpus,
    DeadWumpus,
    Bats,
    Gold,
    Safe,
    Letter(&'static str),
}

/// Where a glyph is drawn in its room, and at what share of its size.
#[derive(Clone, Copy)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    pub percent: i32,
}

const BEAST: &str =
    "M-20 17q-4-16 3-24l-3-13 11 7q9-4 18 0l11-7-3 13q7 8 3 24l-7-3-6 5-7-4-7 4-6-5z";

impl Glyph {
    pub fn of(mark: Mark) -> Self {
        match mark {
            Mark::Breeze => Self::Letter("B"),
            Mark::Stench => Self::Letter("S"),
            Mark::Empty => Self::Letter("E"),
            Mark::Safe => Self::Safe,
            Mark::Pit => Self::Pit,
            Mark::Wumpus => Self::Wumpus,
            Mark::Bats => Self::Bats,
        }
    }

    pub fn is_picture(self) -> bool {
        !matches!(self, Self::Letter(_))
    }

    /// Its class, then the paths of its body, its lines and its details.
    fn parts(self) -> (&'static str, [&'static str; 3]) {
        match self {
            Self::Lantern => (
                "lantern",
                [
                    "M-7-9h14q7 11 1 22h-16q-6-11 1-22z",
                    "M-10 17h20M-8 13h16M-8-9h16l-4-5h-8zM-6-15q0-8 6-8t6 8",
                    "M1-6q-1 4 2 7t-3 9q-6-2-4-8l2 2q-1-6 3-10z",
                ],
            ),
            Self::Bones => (
                "bones",
                [
                    "M-8 16v-7q-7-3-7-12 1-14 15-14t15 14q0 9-7 12v7z",
                    "",
                    "M-10-2a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2-2a4 4 0 1 0 8 0 4 4 0 1 0-8 0M0 3l3 6h-6zM-4 12h2v4h-2zM2 12h2v4H2z",
                ],
            ),
            Self::Ladder => ("exit", ["", "M-9-22v40M9-22v40M-9-14H9M-9-5H9M-9 4H9M-9 13H9", ""]),
            Self::Arrow => {
                ("arrow", ["M22 0 9-7v14z", "M-16 0h28M-22-6l6 6-6 6M-15-6l6 6-6 6", ""])
            }
            Self::Wind => (
                "breeze",
                ["", "M-17-7H3a6 6 0 1 0-6-7M-20 1h32a6 6 0 1 0-5-9M-14 9H4a5 5 0 1 1-5 6", ""],
            ),
            Self::Gale => (
                "breeze gale",
                [
                    "",
                    "M-20-16q20 6 40-2M-17-7q17 6 33-1M-11 2q13 5 24-1M-6 10q8 4 14-1M-3 18l6-1",
                    "",
                ],
            ),
            Self::Plank => {
                ("plank", ["M-25-3l49-9 2 12-49 9z", "M-19 1l12-2M2-1l14-3M-4-4l9-2", ""])
            }
            Self::Eyes => {
                ("eyes", ["M-19-7q12 1 16 11-15 3-16-11M19-7q-12 1-16 11 15 3 16-11", "", ""])
            }
            Self::Fumes => {
                ("stench", ["", "M-11 16q7-8 0-15t0-15M0 18q7-9 0-18t0-18M11 16q7-8 0-15t0-15", ""])
            }
            Self::Pit => (
                "pit",
                [
                    "M-22-1l5-10 12-5 13 1 11 6 3 10-5 10-13 5-14-2-9-6z",
                    "M-17-11l4 7M-5-16l1 8M8-15l-2 8M19-9l-6 6",
                    "",
                ],
            ),
            Self::Wumpus => (
                "wumpus",
                [
                    BEAST,
                    "M-9 8l3 4 3-4 3 4 3-4 3 4 3-4",
                    "M-14-6q8 1 11 7-10 2-11-7M14-6q-8 1-11 7 10 2 11-7",
                ],
            ),
            Self::DeadWumpus => {
                ("wumpus dead", [BEAST, "M-12-6l7 7m0-7-7 7M5-6l7 7m0-7-7 7M-6 9h12", ""])
            }
            Self::Bats => (
                "bats",
                [
                    "M0-4l4-6 1 7q8-9 18-5-6 4-5 12-6-4-9 3-5-2-9 6-4-8-9-6-3-7-9-3 1-8-5-12 10-4 18 5l1-7z",
                    "",
                    "",
                ],
            ),
            Self::Gold => (
                "gold",
                [
                    "M-17 14V-3q0-10 10-10H7q10 0 10 10v17z",
                    "M-17-1h34M-10-12v26M10-12v26",
                    "M-3-4h6v9h-6z",
                ],
            ),
            Self::Safe => ("safe", ["", "M-12 1l8 9 17-20", ""]),
            Self::Letter("B" | "G") => ("breeze", ["", "", ""]),
            Self::Letter("S") => ("stench", ["", "", ""]),
            Self::Letter("X") => ("exit", ["", "", ""]),
            Self::Letter("R") => ("bats", ["", "", ""]),
            Self::Letter(_) => ("plain", ["", "", ""]),
        }
    }

    /// In `chalk` it is the player's own mark.
    pub fn draw(self, place: Place, chalk: bool) -> Html {
        if self == Self::Plank {
            return Html::from_iter([
                Self::Pit.draw_alone(place, chalk),
                self.draw_alone(place, chalk),
            ]);
        }
        self.draw_alone(place, chalk)
    }

    fn draw_alone(self, Place { x, y, percent }: Place, chalk: bool) -> Html {
        let (class, paths) = self.parts();
        let inside = match self {
            Self::Letter(letter) => svg::text("letter", 0, 0, letter),
            _ => ["body", "lines", "details"]
                .into_iter()
                .zip(paths)
                .filter(|part| !part.1.is_empty())
                .map(|(class, d)| svg::path(class, d.into()))
                .collect(),
        };
        let transform = format!("translate({x} {y})scale({percent}e-2)");
        svg::placed(
            format!("glyph {class}{}", if chalk { " chalk" } else { "" }),
            transform,
            inside,
        )
    }
}

/// A glyph by itself, to stand beside words.
pub fn icon(glyph: Glyph) -> Html {
    html! {
        <svg class="icon" viewBox="-25 -25 50 50" aria-hidden="true">
            { glyph.draw(Place { x: 0, y: 0, percent: 100 }, false) }
        </svg>
    }
}
