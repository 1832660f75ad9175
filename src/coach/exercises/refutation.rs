//! Build a resolution refutation, a step at a time.

use itertools::Itertools;

use super::judgement::{self, Checked, Judgement, Lack, WrongAnswer};
use super::walk::{Walk, first_worthy};
use super::{Difficulty, Response};
use crate::reason::logic::{
    Basis, Board, Clause, Formula, Kind, KnowledgeBase, Origin, Proof, Symbol,
};
use crate::world::Dice;

/// Clauses that the proof does not need, so that choosing is part of the work.
const SPARE_CLAUSES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub board: Board,
    pub theorem: Formula,
    pub premises: Vec<Premise>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Premise {
    pub clause: Clause,
    /// It has none if it denies the theorem.
    pub basis: Option<Basis>,
}

impl Refutation {
    pub fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self {
        let length = difficulty.of([3, 5, 7]);
        first_worthy(|| {
            let visited = difficulty.of([2, 3, 4]) + dice.roll(3);
            let board = Walk::deal(dice, visited, true)?.board;
            let (grid, odds) = (board.grid(), board.odds().ok()??);
            let mut facts = Vec::new();
            for room in board.survey.frontier().iter() {
                for (hazard, chance) in
                    [(Kind::Pit, odds.pit(room)), (Kind::Wumpus, odds.wumpus(room))]
                {
                    let sensed =
                        if hazard == Kind::Pit { board.survey.breezy } else { board.survey.smelly };
                    // Next to a room with no warning, two steps prove it.
                    let is_plain = grid.neighbours(room).meets(board.survey.visited - sensed);
                    if !is_plain && (chance == 0.0 || chance == 1.0) {
                        facts.push(hazard.at(grid, room).being(chance == 1.0));
                    }
                }
            }
            dice.shuffled(facts)
                .into_iter()
                .find_map(|fact| Self::of(dice, &board, fact.into(), length))
        })
    }

    /// `None` unless it takes so many steps.
    fn of(dice: &mut Dice, board: &Board, theorem: Formula, length: usize) -> Option<Self> {
        let proof = Proof::of(board, &theorem).ok()?;
        if proof.steps.len() - proof.premise_count() != length {
            return None;
        }
        let dealt =
            Self { premises: premises(dice, board, &proof)?, board: board.clone(), theorem };
        (dealt.solution().resolved.len() == length).then_some(dealt)
    }

    /// The premises, and then each resolvent so far.
    pub fn clauses(&self, response: &Response) -> Vec<Clause> {
        let mut clauses = self.premises.iter().map(|premise| premise.clause.clone()).collect_vec();
        for &[one, other] in &response.resolved {
            let Some((one, other)) = clauses.get(one).zip(clauses.get(other)) else { break };
            let Some(&on) = one.clashes(other).first() else { break };
            clauses.push(one.resolved(other, on));
        }
        clauses
    }

    /// Two clauses whose resolvent is new, and leads on to the empty clause.
    pub fn nudge(&self, response: &Response) -> Option<[usize; 2]> {
        let proof = Proof::from_clauses(&self.clauses(response))?;
        let parents = proof.steps.iter().find_map(|step| step.parents())?;
        Some(parents.map(|parent| match proof.steps[parent].origin {
            Origin::Sentence(place) => place,
            _ => unreachable!("the first resolution is of two premises"),
        }))
    }

    /// Checks the step that is being written.
    pub fn check(&self, response: &Response) -> Checked {
        let clauses = self.clauses(response);
        if clauses.iter().any(Clause::is_empty) {
            return Ok(());
        }
        let picks = response.picks.iter().copied().filter(|&place| place < clauses.len());
        let parents: [usize; 2] = picks.collect_array().ok_or(Lack::TwoClauses)?;
        let [one, other] = parents.map(|place| &clauses[place]);
        let clashes = one.clashes(other);
        let &on = clashes.first().ok_or(WrongAnswer::NothingToResolve(parents))?;
        let (theirs, resolvent) = (read_clause(&response.text)?, one.resolved(other, on));
        if theirs.difference(&Formula::from(&resolvent))?.is_some() {
            let is_known =
                |symbol: &Symbol| clauses.iter().flat_map(Clause::symbols).contains(symbol);
            if let Some(stranger) = theirs.symbols().into_iter().find(|symbol| !is_known(symbol)) {
                return Err(Lack::Stranger(stranger).into());
            }
            return Err(fault(&theirs, [one, other], &resolvent, clashes)?.into());
        }
        Err(match clauses.iter().position(|known| *known == resolvent) {
            _ if resolvent.is_tautology() => Lack::Tautology.into(),
            Some(place) => Lack::Repeat(place).into(),
            None => Judgement::Resolved(parents),
        })
    }

    pub fn solution(&self) -> Response {
        let mut response = Response::default();
        while let Some(parents) = self.nudge(&response) {
            response.resolved.push(parents);
        }
        response
    }
}

/// Courses have their own names for the empty clause, and some write a clause as a set.
fn read_clause(text: &str) -> Checked<Formula> {
    const EMPTY: [&str; 9] = [
        "empty",
        "emptyclause",
        "theemptyclause",
        "nil",
        "null",
        "box",
        "contradiction",
        "f",
        "[]",
    ];
    let plain = text.to_lowercase().replace(char::is_whitespace, "");
    let members = text.trim().strip_prefix('{').and_then(|set| set.strip_suffix('}'));
    match members {
        _ if EMPTY.contains(&plain.as_str()) || plain == "{}" => Ok(Formula::FALSE),
        Some(members) => {
            // A comma before a digit is a symbol's own.
            let sign = |next: &str| {
                if next.trim().starts_with(|first: char| first.is_ascii_digit()) {
                    ","
                } else {
                    "|"
                }
            };
            let mut parts = members.split(',');
            let first = parts.next().unwrap_or_default().to_owned();
            judgement::read(&parts.fold(first, |clause, next| clause + sign(next) + next))
        }
        None => judgement::read(text),
    }
}

/// Why `theirs` is not the resolvent.
fn fault(
    theirs: &Formula,
    parents: [&Clause; 2],
    resolvent: &Clause,
    clashes: Vec<Symbol>,
) -> Checked<WrongAnswer> {
    let written = judgement::as_clause(theirs);
    let only_in = |one: &Clause, other: &Clause| {
        one.literals().iter().copied().find(|literal| !other.literals().contains(literal))
    };
    let [one, other] = parents.map(Formula::from);
    Ok(match Formula::all([one, other, !theirs.clone()]).model()? {
        Some(model) => {
            let lost = written.and_then(|written| only_in(resolvent, &written));
            WrongAnswer::DoesNotFollow { model, clashes, lost }
        }
        None => {
            let extra = written.and_then(|written| only_in(&written, resolvent));
            WrongAnswer::NotTheResolvent { on: clashes[0], extra }
        }
    })
}

/// Those of `proof`, and some others of the rules that it uses. The supposition is last.
fn premises(dice: &mut Dice, board: &Board, proof: &Proof) -> Option<Vec<Premise>> {
    let base = KnowledgeBase::of(board, &Default::default());
    let needed = &proof.steps[..proof.premise_count()];
    let mut chosen = needed.iter().map(|step| (step.origin, step.clause.clone())).collect_vec();
    let mut spare = Vec::new();
    for origin in needed.iter().map(|step| step.origin).dedup() {
        if let Origin::Sentence(place) = origin
            && base.sentences[place].basis == Basis::Rule
        {
            let clauses = base.sentences[place].statement.clauses().ok()?;
            spare.extend(clauses.into_iter().map(|clause| (origin, clause)));
        }
    }
    spare.retain(|clause| !chosen.contains(clause));
    chosen.extend(dice.shuffled(spare).into_iter().take(SPARE_CLAUSES));
    // Otherwise a neighbour's step numbers would do as an answer.
    let mut chosen = dice.shuffled(chosen);
    chosen.sort_by_key(|(origin, _)| *origin == Origin::Denial);
    let premise = |(origin, clause)| match origin {
        Origin::Sentence(place) => Premise { clause, basis: Some(base.sentences[place].basis) },
        _ => Premise { clause, basis: None },
    };
    // That the wumpus is somewhere is a clause of sixteen literals, which is too long for paper.
    let is_short = chosen.iter().all(|(_, clause)| clause.literals().len() <= 5);
    is_short.then(|| chosen.into_iter().map(premise).collect())
}
