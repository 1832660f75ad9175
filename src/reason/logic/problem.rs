//! A board with a question: the book's own, and any other as a link.

use itertools::Itertools;

use super::{Board, Clue};
use crate::reason::infer::Prior;
use crate::world::formats::fields::{self, FieldError, Fields};
use crate::world::{PIT_CHANCE, Rules, Survey};

const LINK_VERSION: &str = "1";
const ONE_WUMPUS: &str = "one-wumpus";

/// How a link spells each room.
const LETTERS: [(char, Option<Clue>); 5] = [
    ('U', None),
    ('E', Some(Clue { breeze: false, stench: false })),
    ('B', Some(Clue { breeze: true, stench: false })),
    ('S', Some(Clue { breeze: false, stench: true })),
    ('X', Some(Clue { breeze: true, stench: true })),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub board: Board,
    /// As it was typed. It may be empty, or wrong.
    pub question: String,
    /// The same for the symbols whose models are wanted.
    pub symbols: String,
    /// Whether the models with two wumpuses are left out.
    pub one_wumpus: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    link: &'static str,
}

/// The figures are numbered as in the fourth edition.
pub const PRESETS: [Preset; 7] = [
    Preset {
        name: "figure-7.3",
        title: "Figure 7.3: the first step",
        link: "board=1&rows=UUUU-UUUU-UUUU-EBUU&ask=P2,2 | P3,1",
    },
    Preset {
        name: "figure-7.4a",
        title: "Figure 7.4a: a stench in 1,2",
        link: "board=1&rows=UUUU-UUUU-SUUU-EBUU&ask=W1,3",
    },
    Preset {
        name: "figure-7.4b",
        title: "Figure 7.4b: at the gold",
        link: "board=1&rows=UUUU-UXUU-SEUU-EBUU&ask=P2,4 | P3,3",
    },
    Preset {
        name: "figure-7.5",
        title: "Figure 7.5: pits only",
        link: "board=1&rows=UUUU-UUUU-UUUU-EBUU&wumpus=no&ask=~P1,2",
    },
    Preset {
        name: "32-worlds",
        title: "The exercise with 32 worlds",
        link: "board=1&rows=UUUU-UUUU-SUUU-EBUU&ask=~P2,2 %26 W1,3\
               &models=P1,3 P2,2 P3,1 W1,3 W2,2 W3,1&worlds=one-wumpus",
    },
    Preset {
        name: "figure-12.5",
        title: "Figure 12.5: two breezes",
        link: "board=1&rows=UUUU-UUUU-BUUU-EBUU&wumpus=no&ask=P1,3",
    },
    Preset {
        name: "three-pits",
        title: "Two breezes, three pits",
        link: "board=1&rows=UUUU-UUUU-BUUU-EBUU&wumpus=no&pits=3&ask=P1,3",
    },
];

impl Preset {
    pub fn problem(self) -> Problem {
        Problem::from_link(self.link).expect("the presets are sound links")
    }
}

impl Problem {
    pub fn on(board: Board) -> Self {
        Self { board, question: String::new(), symbols: String::new(), one_wumpus: false }
    }

    /// What follows the `#`.
    pub fn to_link(&self) -> String {
        let Board { survey, prior, has_wumpus, ref told } = self.board;
        let letter = |room| LETTERS.iter().find(|known| known.1 == self.board.clue(room));
        let rows = survey.grid().table(|room| letter(room).expect("every clue has a letter").0);
        let prior = match prior {
            Prior::Chance(PIT_CHANCE) => ("chance", String::new()),
            Prior::Chance(chance) => ("chance", chance.to_string()),
            Prior::Exactly(pits) => ("pits", pits.to_string()),
        };
        fields::write(&[
            ("board", LINK_VERSION.into()),
            ("rows", rows.iter().map(String::from_iter).join("-")),
            (
                if survey.screamed { "hit" } else { "miss" },
                fields::rooms(survey.rules, survey.shot.iter()),
            ),
            ("body", fields::rooms(survey.rules, survey.body)),
            ("wumpus", if has_wumpus { String::new() } else { "no".into() }),
            prior,
            ("tell", told.iter().map(|told| &told.text).join(";")),
            ("ask", self.question.clone()),
            ("models", self.symbols.clone()),
            ("worlds", if self.one_wumpus { ONE_WUMPUS.into() } else { String::new() }),
        ])
    }

    pub fn fields_of(link: &str) -> Result<Fields<'_>, FieldError> {
        Fields::read(link, "board", LINK_VERSION)
    }

    pub fn from_link(link: &str) -> Result<Self, FieldError> {
        let fields = Self::fields_of(link)?;
        let mut board = fields.parsed("rows", read_rows)?.ok_or(FieldError::Damaged("rows"))?;
        board.has_wumpus = fields.get("wumpus").is_none_or(|wumpus| wumpus != "no");
        let pits =
            fields.parsed("pits", |pits| Some(Prior::Exactly(pits.parse::<u8>().ok()?.into())))?;
        let chance = fields.parsed("chance", |chance| {
            chance.parse().ok().filter(|chance| (0.0..=1.0).contains(chance)).map(Prior::Chance)
        })?;
        board.prior = pits.or(chance).unwrap_or(board.prior);

        let grid = board.grid();
        let (hit, miss) = (fields.rooms("hit", grid)?, fields.rooms("miss", grid)?);
        let survey = &mut board.survey;
        survey.screamed = !hit.is_empty();
        survey.shot = if survey.screamed { hit } else { miss };
        survey.body = fields.rooms("body", grid)?.first();
        if survey.body.is_some_and(|body| !survey.smelly.contains(body)) {
            return Err(FieldError::Damaged("body"));
        }
        for sentence in fields.get("tell").iter().flat_map(|told| told.split(';')) {
            board.tell(sentence).map_err(|_| FieldError::Damaged("tell"))?;
        }
        let one_wumpus = fields.get("worlds").is_some_and(|worlds| worlds == ONE_WUMPUS);
        let [question, symbols] =
            ["ask", "models"].map(|name| fields.get(name).unwrap_or_default());
        Ok(Self { board, question, symbols, one_wumpus })
    }
}

fn read_rows(rows: &str) -> Option<Board> {
    let rows: Vec<&str> = rows.split('-').collect();
    let width = rows.iter().map(|row| row.chars().count()).all_equal_value().ok()?;
    let mut board = Board::of(Survey::blank(Rules::textbook(width, rows.len()).ok()?));
    for (room, letter) in board.grid().rooms().iter().zip(rows.concat().chars()) {
        board.set(room, LETTERS.iter().find(|known| known.0 == letter)?.1);
    }
    Some(board)
}
