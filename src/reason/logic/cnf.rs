//! Conjunctive normal form: a formula's clauses, and the book's four steps towards them.

use itertools::Itertools;

use super::limits::{QUESTION_CLAUSES, REWRITTEN_SYMBOLS};
use super::{Clause, Formula, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rewrite {
    EliminateIff,
    EliminateImplies,
    MoveNotInwards,
    Distribute,
}

/// Those of the four steps that change `formula`, each with what it leaves.
pub fn steps(formula: &Formula) -> Result<Vec<(Rewrite, Formula)>, Limit> {
    if length_without_iff(formula) > REWRITTEN_SYMBOLS {
        return Err(Limit::Rewriting);
    }
    let distributed = Formula::all(clauses(formula)?.iter().map(Formula::from));
    let without_iff = rewritten(formula, Rewrite::EliminateIff);
    let without_implies = rewritten(&without_iff, Rewrite::EliminateImplies);
    let inwards = rewritten(&without_implies, Rewrite::MoveNotInwards);
    let mut steps: Vec<(Rewrite, Formula)> = Vec::new();
    for (rewrite, after) in [
        (Rewrite::EliminateIff, without_iff),
        (Rewrite::EliminateImplies, without_implies),
        (Rewrite::MoveNotInwards, inwards),
        (Rewrite::Distribute, distributed),
    ] {
        let before = steps.last().map_or(formula, |(_, result)| result);
        if after != *before {
            steps.push((rewrite, after));
        }
    }
    Ok(steps)
}

/// The first of the four steps that is still needed. A formula in CNF has none.
pub fn next_step(formula: &Formula) -> Option<Rewrite> {
    let is_conjunction = |part: &Formula| matches!(part, Formula::And(inner) if !inner.is_empty());
    let own = match formula {
        Formula::Iff(_) => Some(Rewrite::EliminateIff),
        Formula::Implies(_) => Some(Rewrite::EliminateImplies),
        Formula::Not(_) if formula.literal().is_none() => Some(Rewrite::MoveNotInwards),
        Formula::Or(parts) if parts.iter().any(is_conjunction) => Some(Rewrite::Distribute),
        _ => None,
    };
    formula.parts().iter().filter_map(next_step).chain(own).min()
}

fn length_without_iff(formula: &Formula) -> usize {
    let parts = formula.parts().iter().map(length_without_iff).fold(0, usize::saturating_add);
    if let Formula::Iff(_) = formula { parts.saturating_mul(2) } else { parts.max(1) }
}

fn rewritten(formula: &Formula, rule: Rewrite) -> Formula {
    let within = |part: &Formula| rewritten(part, rule);
    let negated = |part: &Formula| within(&!part.clone());
    match formula {
        Formula::Symbol(_) => formula.clone(),
        Formula::And(parts) => Formula::all(parts.iter().map(within)),
        Formula::Or(parts) => Formula::any(parts.iter().map(within)),
        Formula::Iff(sides) => {
            let [one, other] = sides.each_ref().map(within);
            Formula::all([one.clone().implies(other.clone()), other.implies(one)])
        }
        Formula::Implies(sides) => match sides.each_ref().map(within) {
            [given, then] if rule == Rewrite::EliminateImplies => Formula::any([!given, then]),
            [given, then] => given.implies(then),
        },
        Formula::Not(inner) => match (rule, &**inner) {
            (Rewrite::MoveNotInwards, Formula::Not(twice)) => within(twice),
            (Rewrite::MoveNotInwards, Formula::And(parts)) => {
                Formula::any(parts.iter().map(negated))
            }
            (Rewrite::MoveNotInwards, Formula::Or(parts)) => {
                Formula::all(parts.iter().map(negated))
            }
            _ => !within(inner),
        },
    }
}

/// Clauses that together mean the same as `formula`, with no tautology among them.
pub fn clauses(formula: &Formula) -> Result<Vec<Clause>, Limit> {
    Forms::of(formula).when_true.ok_or(Limit::QuestionClauses)
}

/// A conjunction of clauses, or `None` if they are too many.
type Cnf = Option<Vec<Clause>>;

/// Both are worked out at once, or nested `⇔` would double the work at each level.
struct Forms {
    when_true: Cnf,
    when_false: Cnf,
}

impl Forms {
    fn of(formula: &Formula) -> Self {
        let joined = |parts: &[Formula], join: fn(Self, Self) -> Self| {
            parts.iter().map(Self::of).reduce(join).expect("a connective has parts")
        };
        match formula {
            Formula::Symbol(symbol) => {
                let unit = |sign| Some(vec![Clause::from_iter([symbol.being(sign)])]);
                Self { when_true: unit(true), when_false: unit(false) }
            }
            Formula::Not(inner) => Self::of(inner).negated(),
            _ if *formula == Formula::TRUE => Self::always(),
            _ if *formula == Formula::FALSE => Self::always().negated(),
            Formula::And(parts) => joined(parts, Self::and),
            Formula::Or(parts) => joined(parts, Self::or),
            Formula::Implies(sides) => joined(&sides[..], |given, then| given.negated().or(then)),
            Formula::Iff(sides) => joined(&sides[..], Self::iff),
        }
    }

    fn always() -> Self {
        Self { when_true: Some(Vec::new()), when_false: Some(vec![Clause::from_iter([])]) }
    }

    fn negated(self) -> Self {
        Self { when_true: self.when_false, when_false: self.when_true }
    }

    fn and(self, other: Self) -> Self {
        Self {
            when_true: both(self.when_true, other.when_true),
            when_false: either(&self.when_false, &other.when_false),
        }
    }

    fn or(self, other: Self) -> Self {
        self.negated().and(other.negated()).negated()
    }

    fn iff(self, other: Self) -> Self {
        Self {
            when_true: both(
                either(&self.when_false, &other.when_true),
                either(&self.when_true, &other.when_false),
            ),
            when_false: both(
                either(&self.when_true, &other.when_true),
                either(&self.when_false, &other.when_false),
            ),
        }
    }
}

fn both(one: Cnf, other: Cnf) -> Cnf {
    let clauses: Vec<Clause> = one?.into_iter().chain(other?).unique().collect();
    (clauses.len() <= QUESTION_CLAUSES).then_some(clauses)
}

fn either(one: &Cnf, other: &Cnf) -> Cnf {
    let (one, other) = (one.as_ref()?, other.as_ref()?);
    if one.len() * other.len() > QUESTION_CLAUSES {
        return None;
    }
    let pairs = one.iter().cartesian_product(other).map(|(one, other)| one.or(other));
    Some(pairs.filter(|clause| !clause.is_tautology()).unique().collect())
}
