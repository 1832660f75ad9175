//! The logic lab's findings, in words and in the book's notation.

mod drawing;
pub mod working;

pub use drawing::Drawing;
use itertools::Itertools;

use crate::reason::infer::Prior;
use crate::reason::logic::cnf::{self, Rewrite};
use crate::reason::logic::{
    Basis, Board, Cave, Conflict, Finding, Formula, Fraction, KnowledgeBase, Literal, Model,
    Models, Origin, Proof, ProofStep, Statement,
};
use crate::words::prose;

/// A fraction any longer than this tells a reader nothing.
const LONGEST_FRACTION: usize = 40;

/// To four significant figures, or to six where that is exact.
pub fn decimal(value: f64) -> String {
    let rounded = |figures: usize| format!("{value:.*e}", figures - 1).parse().unwrap_or(value);
    let shown: f64 = if rounded(6) == value { value } else { rounded(4) };
    if shown == 0.0 || (1e-6..1e12).contains(&shown) {
        shown.to_string()
    } else {
        format!("{shown:e}")
    }
}

/// As it would be typed: 0.125 is “12.5%”.
pub fn percentage(chance: f64) -> String {
    // Rounding first keeps 0.07 from becoming 7.000000000000001.
    format!("{}%", decimal((chance * 1e12).round() / 1e10))
}

/// A word that holds a symbol, in three: “(¬P1,2” gives “(¬P”, “1,2” and “”.
pub fn split_at_subscript(word: &str) -> Option<[&str; 3]> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (start, last) = (word.find(is_digit)?, word.rfind(is_digit)?);
    let is_room = word[start..=last]
        .split_once(',')
        .is_some_and(|(x, y)| (x.to_owned() + y).chars().all(is_digit));
    let is_symbol = is_room && word[..start].ends_with(char::is_alphabetic);
    is_symbol.then(|| [&word[..start], &word[start..=last], &word[last + 1..]])
}

/// “21”, “1/25 = 0.04” or “9/29 ≈ 0.3103”.
pub fn number(fraction: &Fraction) -> String {
    let decimal = decimal(fraction.value);
    if fraction.text.len() > LONGEST_FRACTION {
        format!("about {decimal}")
    } else if !fraction.text.contains('/') {
        fraction.text.clone()
    } else {
        let sign = if decimal.parse() == Ok(fraction.value) { '=' } else { '≈' };
        format!("{} {sign} {decimal}", fraction.text)
    }
}

/// What goes after “Entailed”, “Refuted” or “Unknown”.
pub fn verdict(board: &Board, question: &Formula, finding: &Finding) -> String {
    let mut verdict = match finding.theorem(question) {
        Some(theorem) => format!("KB ⊨ {theorem}."),
        None => "KB entails neither it nor its negation.".into(),
    };
    // It may be a slip of the finger.
    let told = board.told_symbols();
    if let Some(stranger) = question.symbols().difference(&told).find(|symbol| symbol.is_own()) {
        verdict += &format!(" No sentence speaks of {stranger}.");
    }
    match &finding.chance {
        Some(chance) => format!("{verdict} Its probability is {}.", number(chance)),
        None => {
            format!("{verdict} It has no probability, since symbols of your own have no prior.")
        }
    }
}

pub fn conflict(board: &Board, conflict: &Conflict) -> String {
    let known = if board.told.is_empty() { "these clues" } else { "all this" };
    match conflict {
        Conflict::Clues(rooms) => {
            let rooms = prose::rooms(board.survey.rules, *rooms, "and");
            format!("No cave fits: the clues in {rooms} conflict.")
        }
        Conflict::Prior(Prior::Chance(_)) => format!("No cave fits {known} with that pit chance."),
        Conflict::Prior(Prior::Exactly(pits)) => {
            format!("No cave fits {known} with exactly {}.", prose::count(*pits, "pit"))
        }
        Conflict::Told { culprit, against } => {
            let base = KnowledgeBase::of(board, &Default::default());
            let quoted =
                |&place: &usize| format!("{} “{}”", label(place), base.sentences[place].statement);
            let fault = match against.as_deref() {
                None => "contradicts the sentences before it".into(),
                Some([]) => "can never be true".into(),
                Some(places) => {
                    format!(
                        "contradicts {}",
                        prose::list(&places.iter().map(quoted).collect_vec(), "and")
                    )
                }
            };
            format!("{} {fault}.", quoted(culprit))
        }
    }
}

/// Whether the pits and the wumpus have any bearing on `question`.
pub fn is_about_the_cave(board: &Board, question: &Formula) -> bool {
    !board.can_be_weighed() || question.symbols().iter().any(|symbol| !symbol.is_own())
}

/// What makes `question` true or false in `found`.
pub fn example(board: &Board, question: &Formula, found: &Cave) -> String {
    let hazards = is_about_the_cave(board, question).then(|| cave(board, found));
    let own = (!found.own.is_empty()).then(|| conjunction(found.own.iter().copied()));
    hazards.into_iter().chain(own).join(", and ")
}

/// “pits in 2,2 and 3,1, and the wumpus in 1,3”.
pub fn cave(board: &Board, cave: &Cave) -> String {
    let rooms = prose::rooms(board.survey.rules, cave.pits, "and");
    let pits = match cave.pits.len() {
        0 => "no pits".into(),
        1 => format!("a pit in {rooms}"),
        _ => format!("pits in {rooms}"),
    };
    match cave.wumpus {
        Some(lair) => format!("{pits}, and the wumpus in {}", board.survey.rules.room_name(lair)),
        None => pits,
    }
}

/// What the arrow has shown, which a notebook has no letter for.
pub fn arrow(board: &Board) -> Option<String> {
    let clues = board.clues();
    let rooms = prose::rooms(clues.rules, clues.shot, "and");
    let outcome = if clues.screamed { "killed the wumpus" } else { "missed" };
    (!clues.shot.is_empty()).then(|| format!("An arrow was shot towards {rooms}, and {outcome}."))
}

/// The book's name for the sentence at this place.
pub fn label(place: usize) -> String {
    format!("R{}", place + 1)
}

pub fn basis(basis: Basis) -> &'static str {
    match basis {
        Basis::Survived => "visited",
        Basis::Rule => "rule",
        Basis::Percept => "percept",
        Basis::Miss => "the arrow missed",
        Basis::Scream => "the scream",
        Basis::Body => "its body",
        Basis::SomeWumpus => "at least one",
        Basis::OneWumpus => "at most one",
        Basis::PitCount => "the number of pits",
        Basis::Told(_) => "told",
    }
}

/// One step towards CNF.
pub struct CnfStep {
    pub name: &'static str,
    pub result: String,
}

pub fn cnf_steps(statement: &Statement) -> Vec<CnfStep> {
    let step = |(rewrite, result): (Rewrite, Formula)| CnfStep {
        name: rewrite_name(rewrite),
        result: result.to_string(),
    };
    let steps: Vec<CnfStep> = match statement {
        Statement::Formula(formula) => match cnf::steps(formula) {
            Ok(steps) => steps.into_iter().map(step).collect(),
            Err(limit) => vec![CnfStep { name: "Not shown", result: prose::sentence(limit) }],
        },
        Statement::AtLeast(least, symbols) => {
            vec![spelled_out((symbols.len() + 1).saturating_sub(*least), symbols.len(), "is true")]
        }
        Statement::AtMost(most, symbols) => vec![spelled_out(most + 1, symbols.len(), "is false")],
    };
    if steps.is_empty() {
        return vec![CnfStep { name: "Already in CNF", result: statement.to_string() }];
    }
    steps
}

/// A count's clauses, which are too many to list.
fn spelled_out(size: usize, symbols: usize, claim: &str) -> CnfStep {
    let result = if size == symbols {
        format!("One clause: one of the {symbols} symbols {claim}.")
    } else {
        format!("A clause for every {size} of the {symbols} symbols: one of them {claim}.")
    };
    CnfStep { name: "As clauses", result }
}

pub fn rewrite_name(rewrite: Rewrite) -> &'static str {
    match rewrite {
        Rewrite::EliminateIff => "Eliminate ⇔",
        Rewrite::EliminateImplies => "Eliminate ⇒",
        Rewrite::MoveNotInwards => "Move ¬ inwards",
        Rewrite::Distribute => "Distribute ∨ over ∧",
    }
}

pub fn proof_plan(theorem: &Formula) -> String {
    format!("To prove {theorem}, suppose {} and derive the empty clause.", theorem.opposite())
}

/// Steps are numbered from 1.
pub fn origin(step: &ProofStep) -> String {
    match step.origin {
        Origin::Sentence(place) => format!("from {}", label(place)),
        Origin::Denial => "supposed".into(),
        Origin::Resolved { from: [one, other], on } => {
            format!("{} and {} on {on}", one + 1, other + 1)
        }
    }
}

/// The step at this place with its parents spelled out, since they may be out of sight.
pub fn resolution(proof: &Proof, place: usize) -> String {
    let step = &proof.steps[place];
    let parents = step.parents().into_iter().flatten().map(|parent| &proof.steps[parent].clause);
    let result = if step.clause.is_empty() {
        "the empty clause: a contradiction".into()
    } else {
        step.clause.to_string()
    };
    format!("Resolving {} gives {result}.", parents.format(" with "))
}

pub fn conjunction(literals: impl IntoIterator<Item = Literal>) -> String {
    literals.into_iter().join(" ∧ ")
}

pub fn model(models: &Models, model: &Model) -> String {
    conjunction(models.literals(model))
}

pub fn models_summary(models: &Models, question: Option<&Formula>) -> String {
    let (all, agreeing) = (prose::count(models.rows.len(), "model"), models.agreeing());
    let verb = if agreeing == 1 { "agrees" } else { "agree" };
    let summary = format!("Of {all}, {agreeing} {verb} with the KB.");
    let Some(question) = question else { return summary };
    let agreeing_rows = models.rows.iter().filter(|model| model.agrees);
    let values: Option<Vec<bool>> =
        agreeing_rows.map(|model| models.value(model, question)).collect();
    let Some(values) = values else {
        return format!("{summary} These symbols do not settle {question}.");
    };
    match values.into_iter().filter(|&holds| holds).count() {
        0 => format!("{summary} {question} is true in none of those."),
        count if count == agreeing => format!("{summary} {question} is true in all of those."),
        count => format!("{summary} {question} is true in {count} of those."),
    }
}
