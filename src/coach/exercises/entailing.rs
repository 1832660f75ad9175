//! In which models is the knowledge base true, and so does a sentence follow?

use itertools::Itertools;

use super::judgement::{Checked, Lack, WrongAnswer};
use super::walk::{Walk, doubtful, first_worthy, one_of};
use super::{Difficulty, Response};
use crate::reason::logic::{Board, Formula, Kind, Literal, Models, Symbol, Verdict};
use crate::world::Dice;

/// A board may have no sentence of the size wanted with the verdict wanted.
const SENTENCES_TRIED: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Entailing {
    pub board: Board,
    pub models: Models,
    pub query: Formula,
}

impl Entailing {
    pub fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self {
        // It is drawn first, so that each is as common.
        let wanted = one_of(dice, &Verdict::ALL);
        first_worthy(|| {
            let (board, models) = deal_models(dice, difficulty)?;
            let mut dealt = (0..SENTENCES_TRIED).map(|_| {
                let mut symbols = dice.shuffled(models.symbols.clone());
                symbols.truncate(difficulty.of([2, 3, 3]));
                let query = sentence_of(dice, &symbols);
                Self { board: board.clone(), models: models.clone(), query }
            });
            dealt.find(|dealt| dealt.verdict() == wanted && !dealt.is_plain())
        })
    }

    /// Whether the value of one symbol that the clues fix settles the query by itself.
    fn is_plain(&self) -> bool {
        let fitting = self.fitting();
        let mut fixed =
            fitting[0].iter().filter(|one| fitting.iter().all(|model| model.contains(one)));
        fixed.any(|one| {
            self.query.value(&|symbol| (symbol == one.symbol).then_some(one.positive)).is_some()
        })
    }

    /// The models in which the knowledge base is true.
    pub fn fitting(&self) -> Vec<Vec<Literal>> {
        let rows = self.models.rows.iter().filter(|row| row.agrees);
        rows.map(|row| self.models.literals(row)).collect()
    }

    pub fn verdict(&self) -> Verdict {
        match self.fitting().iter().map(|model| self.query.holds_in(model)).all_equal_value() {
            Ok(true) => Verdict::Entailed,
            Ok(false) => Verdict::Refuted,
            Err(_) => Verdict::Unknown,
        }
    }

    pub fn check(&self, response: &Response) -> Checked {
        if response.picks.is_empty() {
            return Err(Lack::Blank.into());
        }
        let said = response.verdict.ok_or(Lack::Verdict)?;
        for (place, row) in self.models.rows.iter().enumerate() {
            match (response.picks.contains(&place), row.agrees) {
                (true, false) => {
                    return Err(WrongAnswer::ModelDoesNotFit(self.models.literals(row)).into());
                }
                (false, true) => {
                    return Err(WrongAnswer::ModelLeftOut(self.models.literals(row)).into());
                }
                _ => {}
            }
        }
        if said == self.verdict() {
            return Ok(());
        }
        let mut witnesses = self.fitting();
        if said != Verdict::Unknown {
            witnesses.retain(|model| self.query.holds_in(model) == (said == Verdict::Refuted));
            witnesses.truncate(1);
        }
        Err(WrongAnswer::Verdict(said, witnesses).into())
    }

    pub fn solution(&self) -> Response {
        let picks = self.models.rows.iter().positions(|row| row.agrees).collect();
        Response { picks, verdict: Some(self.verdict()), ..Response::default() }
    }
}

/// The symbols take in every doubtful room of the frontier, so each model settles every breeze.
fn deal_models(dice: &mut Dice, difficulty: Difficulty) -> Option<(Board, Models)> {
    let visited = difficulty.of([2, 3, 4]) + dice.roll(3);
    let board = Walk::deal(dice, visited, false)?.board;
    let mut rooms = doubtful(&board);
    // The easiest has a room that a calm clears, as in the book's figure 7.5.
    if difficulty == Difficulty::Easy {
        (board.survey.frontier() - rooms).first()?;
        rooms.insert(dice.pick(board.survey.frontier() - rooms));
    }
    if rooms.len() != difficulty.of([3, 3, 4]) {
        return None;
    }
    let models = Models::of(&board, &Kind::Pit.in_each(board.grid(), rooms), false).ok()?;
    let (fewest, most) = difficulty.of([(3, 3), (3, 5), (5, 9)]);
    (fewest..=most).contains(&models.agreeing()).then_some((board, models))
}

/// It has each symbol once, so it is neither valid nor unsatisfiable.
fn sentence_of(dice: &mut Dice, symbols: &[Symbol]) -> Formula {
    if let [only] = symbols {
        return only.being(dice.roll(2) == 0).into();
    }
    let (left, right) = symbols.split_at(1 + dice.roll(symbols.len() - 1));
    let [left, right] = [left, right].map(|part| sentence_of(dice, part));
    match dice.roll(4) {
        0 => Formula::all([left, right]),
        1 => Formula::any([left, right]),
        2 => left.implies(right),
        _ => !Formula::all([left, right]),
    }
}
