mod book;
mod enumeration;
mod formats;
mod limits;
mod told;

use super::*;
use crate::reason::infer::Prior;

/// Rows are parted by spaces.
fn board(rows: &str) -> Board {
    Board::read(&rows.replace(' ', "\n")).unwrap()
}

fn pits_only(rows: &str) -> Board {
    Board { has_wumpus: false, ..board(rows) }
}

fn with_pits(pits: usize, board: Board) -> Board {
    Board { prior: Prior::Exactly(pits), ..board }
}

fn formula(board: &Board, text: &str) -> Formula {
    parse::formula(text, board).unwrap()
}

fn ask(board: &Board, text: &str) -> Finding {
    Finding::of(board, &formula(board, text)).unwrap()
}

/// Each premise is a clause of what it names, each other step follows by one resolution, and
/// every step is used.
fn check_proof(board: &Board, theorem: &Formula, proof: &Proof) {
    let base = KnowledgeBase::of(board, &theorem.symbols());
    for (place, step) in proof.steps.iter().enumerate() {
        let literals = step.clause.literals();
        match step.origin {
            Origin::Denial => {
                assert!(cnf::clauses(&!theorem.clone()).unwrap().contains(&step.clause))
            }
            Origin::Sentence(number) => match &base.sentences[number].statement {
                Statement::Formula(known) => {
                    assert!(cnf::clauses(known).unwrap().contains(&step.clause))
                }
                Statement::AtMost(most, among) => {
                    assert_eq!(literals.len(), most + 1);
                    assert!(
                        literals.iter().all(|one| !one.positive && among.contains(&one.symbol))
                    );
                }
                Statement::AtLeast(least, among) => {
                    assert_eq!(literals.len(), among.len() - least + 1);
                    assert!(literals.iter().all(|one| one.positive && among.contains(&one.symbol)));
                }
            },
            Origin::Resolved { from, on } => {
                assert!(from.iter().all(|&parent| parent < place));
                let [one, other] = from.map(|parent| proof.steps[parent].clause.literals());
                let opposed: Vec<_> = one.iter().filter(|&&each| other.contains(&!each)).collect();
                assert!(matches!(opposed[..], [only] if only.symbol == on), "{proof:?}");
                let rest = one.iter().chain(other).filter(|each| each.symbol != on).copied();
                assert_eq!(step.clause, rest.collect());
            }
        }
        let is_used =
            proof.steps.iter().filter_map(ProofStep::parents).any(|from| from.contains(&place));
        assert_eq!(is_used, place + 1 < proof.steps.len());
    }
    assert!(proof.steps.last().unwrap().clause.is_empty());
}
