//! Each stated limit is met with a refusal that names it.

use itertools::Itertools;

use super::export::Format;
use super::*;

fn blank(side: usize) -> Board {
    pits_only(&vec!["?".repeat(side); side].join(" "))
}

fn pits(board: &Board) -> Vec<Symbol> {
    Kind::Pit.in_each(board.grid(), board.grid().rooms())
}

#[test]
fn a_formula_has_a_length_and_a_depth() {
    let fault =
        |text: String| parse::formula(&text, &blank(4)).map(drop).map_err(|error| error.message);
    assert_eq!(fault(format!("{}P1,1", "P11|".repeat(249))), Ok(()));
    assert!(fault(format!("{}P1,1 ", "P11|".repeat(249))).unwrap_err().contains("1000 characters"));
    assert_eq!(fault("~".repeat(64) + "P11"), Ok(()));
    for opening in ["~", "(", "P11=>", "P11<=>"] {
        assert!(fault(opening.repeat(65) + "P11").unwrap_err().contains("64 deep"));
    }
}

#[test]
fn a_table_has_at_most_twelve_symbols() {
    let board = blank(4);
    assert_eq!(Models::of(&board, &pits(&board)[..12], false).unwrap().agreeing(), 4096);
    assert_eq!(Models::of(&board, &pits(&board)[..13], false), Err(Limit::ModelSymbols(13)));
}

#[test]
fn a_question_too_large_for_cnf_or_the_working_still_has_an_answer() {
    let board = blank(4);
    let parity = pits(&board).iter().join(" <=> ");
    let question = formula(&board, &format!("({parity}) | ~({parity})"));
    assert_eq!(Finding::of(&board, &question).unwrap().entailment, Entailment::Entailed);
    assert_eq!(Proof::of(&board, &question), Err(Limit::QuestionClauses));
    assert_eq!(Working::of(&board, &question), Err(Limit::Working));
}

#[test]
fn a_question_that_ties_far_rooms_together_is_refused() {
    let board = blank(16);
    let pairs = (1..=16).cartesian_product(1..=2).map(|(x, y)| format!("P{x},{y}&P{x},{}", y + 14));
    assert_eq!(
        Finding::of(&board, &formula(&board, &pairs.format("|").to_string())),
        Err(Limit::Counting)
    );
}

#[test]
fn a_pigeonhole_proof_is_given_up() {
    let board = with_pits(
        8,
        pits_only(
            "????????? ?B??B??B? ????????? ????????? ?B??B??B? ????????? ????????? ?B??B???? ?????????",
        ),
    );
    assert_eq!(ask(&board, "~P9,1").entailment, Entailment::Entailed);
    assert_eq!(Proof::of(&board, &formula(&board, "~P9,1")), Err(Limit::ProofSteps));
}

#[test]
fn a_count_of_pits_that_is_too_large_for_clauses_is_left_to_prolog() {
    let board = with_pits(20, blank(10));
    assert_eq!(export::write(Format::Dimacs, &board, None), Err(Limit::ExportClauses));
    assert!(export::write(Format::Prolog, &board, None).unwrap().contains("card([0-20]"));
}

#[test]
fn a_long_frontier_is_worked_over_the_part_that_matters() {
    let board = pits_only("???????????????? B??B??B??B??B??B");
    let working = Working::of(&board, &formula(&board, "P1,2")).unwrap();
    assert_eq!((working.rooms.frontier.len(), working.chance.text.as_str()), (1, "5/9"));
}
