//! The quiz's boards and questions, with their true answers.

use anyhow::{Result, anyhow};
use itertools::Itertools;

use crate::reason::infer::Prior;
use crate::reason::logic::{Board, Clue, Finding, Formula, Kind, parse};
use crate::world::{Dice, Room, RoomSet, Rules, Survey};

const QUESTIONS: usize = 6;

pub struct Paper {
    pub board: Board,
    pub pit_chance: f64,
    pub questions: Vec<QuizQuestion>,
}

pub struct QuizQuestion {
    /// In ASCII, as it could be typed in the logic lab.
    pub text: String,
    pub formula: Formula,
    pub truth: Finding,
}

impl Paper {
    pub fn deal(rules: Rules, pit_chance: f64, dice: &mut Dice) -> Result<Self> {
        let board = explored(rules, pit_chance, dice);
        let mut texts = candidates(&board);
        let mut questions = Vec::new();
        while questions.len() < QUESTIONS {
            let text = texts.swap_remove(dice.roll(texts.len()));
            let formula = parse::formula(&text, &board).map_err(|fault| anyhow!("{fault}"))?;
            questions.push(QuizQuestion { text, truth: Finding::of(&board, &formula)?, formula });
        }
        Ok(Self { board, pit_chance, questions })
    }
}

/// The notebook of someone who walked some way into a cave at random, and was lucky.
fn explored(rules: Rules, pit_chance: f64, dice: &mut Dice) -> Board {
    let mut board = Board::of(Survey::blank(rules));
    board.prior = Prior::Chance(pit_chance);
    let (grid, start) = (board.grid(), RoomSet::of(rules.usual_start()));
    let wumpus = dice.pick(grid.rooms() - start);
    let pits = (grid.rooms() - start).filter(|_| dice.happens(pit_chance));
    let mut open = start;
    for _ in 0..2 + dice.roll(grid.rooms().len() / 2) {
        let room = dice.pick(open);
        let around = grid.neighbours(room);
        board.set(room, Some(Clue { breeze: around.meets(pits), stench: around.contains(wumpus) }));
        open = board.survey.frontier() - pits - RoomSet::of(wumpus);
        if open.is_empty() {
            break;
        }
    }
    board
}

/// What an explorer would want to know of the rooms next to those visited. There are at least six.
fn candidates(board: &Board) -> Vec<String> {
    let symbol = |kind: Kind, room: Room| kind.at(board.grid(), room);
    let frontier = board.survey.frontier();
    let mut texts = Vec::new();
    for room in frontier.iter() {
        let (pit, wumpus) = (symbol(Kind::Pit, room), symbol(Kind::Wumpus, room));
        texts.extend([
            format!("{pit}"),
            format!("~{pit}"),
            format!("{wumpus}"),
            format!("~{wumpus}"),
            format!("~{pit} & ~{wumpus}"),
            format!("{pit} | {wumpus}"),
        ]);
    }
    let are_close =
        |one: Room, other: Room| board.grid().neighbours(one).meets(board.grid().neighbours(other));
    for [one, other] in
        frontier.iter().array_combinations().filter(|&[one, other]| are_close(one, other))
    {
        for kind in [Kind::Pit, Kind::Wumpus] {
            let (one, other) = (symbol(kind, one), symbol(kind, other));
            texts.extend([
                format!("{one} | {other}"),
                format!("~{other} => {one}"),
                format!("{one} <=> ~{other}"),
            ]);
        }
    }
    texts
}
