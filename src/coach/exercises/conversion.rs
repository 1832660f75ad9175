//! Convert a sentence to CNF, a line at a time.

use itertools::Itertools;

use super::judgement::{self, Checked, Lack};
use super::walk::first_worthy;
use super::{Difficulty, Response};
use crate::reason::logic::cnf::{self, Rewrite};
use crate::reason::logic::{Formula, Name, Symbol};
use crate::world::Dice;

const MOST_LINES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Conversion {
    pub sentence: Formula,
    pub steps: Vec<(Rewrite, Formula)>,
}

impl Conversion {
    pub fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self {
        let letters = &["A", "B", "C", "D"][..difficulty.of([3, 3, 4])];
        let symbols =
            letters.iter().filter_map(|letter| Name::new(letter)).map(Symbol::Own).collect_vec();
        first_worthy(|| {
            let order = dice.shuffled(symbols.clone());
            let sentence = sentence_of(dice, &order);
            let (steps, clauses) = (cnf::steps(&sentence).ok()?, cnf::clauses(&sentence).ok()?);
            let iffs = sentence.to_string().matches('⇔').count();
            let size = (iffs, steps.len(), clauses.len());
            // The steps must lead to just these clauses by hand, with no tautology to be dropped.
            let is_fair = size == difficulty.of([(0, 3, 2), (1, 4, 3), (1, 4, 4)])
                && clause_count(&steps[steps.len() - 2].1) == clauses.len();
            is_fair.then_some(Self { sentence, steps })
        })
    }

    pub fn check(&self, response: &Response) -> Checked {
        let lines = (1..).zip(response.text.lines().map(without_lead));
        let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.is_empty()).collect();
        if lines.len() > MOST_LINES {
            return Err(Lack::TooManyLines(MOST_LINES).into());
        }
        let (known, mut last) = (self.sentence.symbols(), None);
        for (number, line) in lines {
            let theirs = last.insert(judgement::read(&with_or_signs(line))?);
            judgement::compare(theirs, &self.sentence, Some(number), |symbol| {
                known.contains(&symbol)
            })?;
        }
        match cnf::next_step(&last.ok_or(Lack::Blank)?) {
            Some(rewrite) => Err(Lack::Rewrite(rewrite).into()),
            None => Ok(()),
        }
    }

    #[cfg(test)]
    pub fn solution(&self) -> Response {
        Response::written(self.steps.iter().map(|(_, result)| result).join("\n"))
    }
}

/// People number their lines, or begin each with a sign that it says the same.
fn without_lead(line: &str) -> &str {
    let line = line.trim();
    let unnumbered = line.trim_start_matches(|first: char| first.is_ascii_digit());
    let line =
        unnumbered.strip_prefix(['.', ')', ':']).filter(|_| unnumbered != line).unwrap_or(line);
    line.trim_start_matches(['=', '≡', '⇔', '<', '>', ' '])
}

/// No symbol here has a `v`, so `AvB` can only be a disjunction.
fn with_or_signs(line: &str) -> String {
    line.replace(r"\vee", "∨").replace(['v', 'V'], "∨")
}

/// How many clauses distribution makes of a sentence that has only `∧`, `∨` and literals.
fn clause_count(formula: &Formula) -> usize {
    match formula {
        Formula::And(parts) => parts.iter().map(clause_count).sum(),
        Formula::Or(parts) => parts.iter().map(clause_count).product(),
        _ => 1,
    }
}

fn sentence_of(dice: &mut Dice, symbols: &[Symbol]) -> Formula {
    let plain = if let [only] = symbols {
        Formula::from(*only)
    } else {
        let (left, right) = symbols.split_at(1 + dice.roll(symbols.len() - 1));
        let [left, right] = [left, right].map(|part| sentence_of(dice, part));
        match dice.roll(4) {
            0 => Formula::all([left, right]),
            1 => Formula::any([left, right]),
            2 => left.implies(right),
            _ => left.iff(right),
        }
    };
    if dice.roll(4) == 0 { !plain } else { plain }
}
