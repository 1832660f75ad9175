//! Work out the probability of a pit from the models of the frontier.

use super::arithmetic::{Agreement, Number};
use super::judgement::{Checked, Lack, WrongAnswer};
use super::walk::{Walk, doubtful, first_worthy, one_of};
use super::{Difficulty, Response};
use crate::reason::infer::Prior;
use crate::reason::logic::{Board, Finding, Fraction, Kind, Literal, Models, Symbol};
use crate::world::Dice;

/// How far the answer is from the prior, and from what counting the models without weights gives.
const MARGIN: f64 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub struct Weighing {
    pub board: Board,
    pub pit_chance: f64,
    pub query: Symbol,
    /// Of every doubtful room on the frontier.
    pub models: Models,
    pub answer: Fraction,
}

impl Weighing {
    pub fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self {
        let (rooms, fitting) = difficulty.of([(2, 3), (3, 5), (4, 8)]);
        first_worthy(|| {
            // Drawn for each try, since some chances give no worthy question of some sizes.
            let pit_chance = one_of(dice, &[0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45]);
            let visited = difficulty.of([2, 3, 4]) + dice.roll(4);
            let walked = Walk::deal(dice, visited, false)?.board;
            let board = Board { prior: Prior::Chance(pit_chance), ..walked };
            let frontier = Some(doubtful(&board)).filter(|frontier| frontier.len() == rooms)?;
            let models =
                Models::of(&board, &Kind::Pit.in_each(board.grid(), frontier), false).ok()?;
            let query = one_of(dice, &models.symbols);
            let answer = Finding::of(&board, &query.into()).ok()?.chance?;
            let with_pit = models
                .rows
                .iter()
                .filter(|row| row.agrees && models.literals(row).contains(&query.being(true)));
            let unweighted = with_pit.count() as f64 / fitting as f64;
            let takes_work = [pit_chance, unweighted, 1.0]
                .iter()
                .all(|guess| (answer.value - guess).abs() > MARGIN);
            (takes_work && models.agreeing() == fitting).then_some(Self {
                board,
                pit_chance,
                query,
                models,
                answer,
            })
        })
    }

    pub fn prior(&self, literal: Literal) -> f64 {
        if literal.positive { self.pit_chance } else { 1.0 - self.pit_chance }
    }

    /// The book leaves out the room that is asked about, and multiplies by its prior afterwards.
    pub fn weight(&self, model: &[Literal], lacks_prior: bool) -> f64 {
        let counted = model.iter().filter(|one| !lacks_prior || one.symbol != self.query);
        counted.map(|&one| self.prior(one)).product()
    }

    /// A right answer is right however it was found. The weights show where a wrong one went wrong.
    pub fn check(&self, response: &Response) -> Checked {
        let weights = self.weights(response);
        let given = read(&response.text)?;
        let agreement = given.map(|given| given.agreement(self.answer.value));
        match agreement {
            Some(Agreement::Right) => return Ok(()),
            Some(Agreement::Rough) => return Err(Lack::Precision.into()),
            _ => {}
        }
        let weights = weights?;
        if weights.iter().all(Option::is_none) {
            return Err(agreement.map_or(Lack::Blank.into(), |_| WrongAnswer::BareChance.into()));
        }
        let [whole, partial] = [false, true].map(|lacks_prior| self.faults(&weights, lacks_prior));
        let lacks_prior = partial.len() < whole.len();
        if let Some(fault) = if lacks_prior { partial } else { whole }.into_iter().next() {
            return Err(fault.into());
        }
        // Weights that were rightly rounded lead to an answer that is a little off.
        match given.ok_or(Lack::Blank)?.agreement(self.quotient(&weights, lacks_prior)) {
            Agreement::Right => Ok(()),
            _ => Err(WrongAnswer::Normalisation { lacks_prior }.into()),
        }
    }

    /// The answer that follows from the student's own weights.
    fn quotient(&self, weights: &[Option<Number>], lacks_prior: bool) -> f64 {
        let (mut with_pit, mut all) = (0.0, 0.0);
        for (row, given) in self.models.rows.iter().zip(weights) {
            let has_pit = self.models.literals(row).contains(&self.query.being(true));
            let prior = if lacks_prior { self.prior(self.query.being(has_pit)) } else { 1.0 };
            let weight = given.map_or(0.0, |given| given.value) * prior;
            all += weight;
            if has_pit {
                with_pit += weight;
            }
        }
        with_pit / all
    }

    /// A model that is given 0 is left out.
    fn weights(&self, response: &Response) -> Checked<Vec<Option<Number>>> {
        let weight = |place: usize| {
            let given = read(response.weights.get(&place).map_or("", String::as_str))?;
            Ok(given.filter(|given| given.value != 0.0))
        };
        (0..self.models.rows.len()).map(weight).collect()
    }

    fn faults(&self, weights: &[Option<Number>], lacks_prior: bool) -> Vec<WrongAnswer> {
        let mut faults = Vec::new();
        for (row, given) in self.models.rows.iter().zip(weights) {
            let model = self.models.literals(row);
            let exact = self.weight(&model, lacks_prior);
            match (row.agrees, given) {
                (false, Some(_)) => faults.push(WrongAnswer::ModelDoesNotFit(model)),
                (true, None) => faults.push(WrongAnswer::ModelLeftOut(model)),
                (true, Some(given)) if given.agreement(exact) != Agreement::Right => {
                    faults.push(WrongAnswer::Weight(model))
                }
                _ => {}
            }
        }
        faults
    }
}

fn read(text: &str) -> Checked<Option<Number>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    Number::read(text).map(Some).ok_or_else(|| Lack::NoNumber(text.into()).into())
}
