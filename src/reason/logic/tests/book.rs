//! The results that Russell and Norvig print.

use super::*;
use crate::coach::why::Explanation;

const FIRST_STEP: &str = "???? ???? ???? EB??";
const STENCH: &str = "???? ???? S??? EB??";
const TWO_BREEZES: &str = "???? ???? B??? EB??";

fn sentences(board: &Board) -> Vec<String> {
    let base = KnowledgeBase::of(board, &Default::default());
    base.sentences.iter().map(|sentence| sentence.statement.to_string()).collect()
}

#[test]
fn without_the_wumpus_the_first_step_gives_five_sentences() {
    assert_eq!(
        sentences(&pits_only(FIRST_STEP)),
        ["¬P1,1", "B1,1 ⇔ (P1,2 ∨ P2,1)", "B2,1 ⇔ (P1,1 ∨ P2,2 ∨ P3,1)", "¬B1,1", "B2,1"]
    );
}

#[test]
fn with_it_each_room_has_six_and_there_is_exactly_one() {
    let sentences = sentences(&board(STENCH));
    assert_eq!(sentences.len(), 3 * 6 + 2);
    for expected in ["¬W2,1", "S1,2 ⇔ (W1,1 ∨ W1,3 ∨ W2,2)", "S1,2", "W1,1 ∨ W1,2 ∨ … ∨ W4,4"]
    {
        assert!(sentences.contains(&expected.into()), "{expected}");
    }
}

#[test]
fn a_rule_goes_into_cnf_in_four_steps() {
    let steps = cnf::steps(&formula(&board(FIRST_STEP), "B1,1 <=> P1,2 | P2,1")).unwrap();
    assert_eq!(
        steps.iter().map(|step| step.1.to_string()).collect::<Vec<_>>(),
        [
            "(B1,1 ⇒ (P1,2 ∨ P2,1)) ∧ ((P1,2 ∨ P2,1) ⇒ B1,1)",
            "(¬B1,1 ∨ P1,2 ∨ P2,1) ∧ (¬(P1,2 ∨ P2,1) ∨ B1,1)",
            "(¬B1,1 ∨ P1,2 ∨ P2,1) ∧ ((¬P1,2 ∧ ¬P2,1) ∨ B1,1)",
            "(¬B1,1 ∨ P1,2 ∨ P2,1) ∧ (B1,1 ∨ ¬P1,2) ∧ (B1,1 ∨ ¬P2,1)",
        ]
    );
    assert_eq!(cnf::steps(&formula(&board(FIRST_STEP), "~P1,1")), Ok(Vec::new()));
}

#[test]
fn three_of_the_eight_models_of_figure_7_5_agree() {
    let board = pits_only(FIRST_STEP);
    let symbols = Models::suggested_symbols(&board, Some(&formula(&board, "~P1,2")));
    assert_eq!(symbols, parse::symbols("P1,2 P2,2 P3,1", &board).unwrap());
    let models = Models::of(&board, &symbols, false).unwrap();
    assert_eq!((models.rows.len(), models.agreeing()), (8, 3));
    assert_eq!(ask(&board, "~P1,2").entailment, Entailment::Entailed);
    assert!(matches!(ask(&board, "P2,2").entailment, Entailment::Unknown { .. }));
}

#[test]
fn the_refutation_of_a_pit_in_1_2_has_three_premises() {
    let board = pits_only(FIRST_STEP);
    let proof = Proof::of(&board, &formula(&board, "~P1,2")).unwrap();
    let clauses: Vec<String> = proof.steps.iter().map(|step| step.clause.to_string()).collect();
    assert_eq!(clauses[..3], ["B1,1 ∨ ¬P1,2", "¬B1,1", "P1,2"]);
    assert_eq!(clauses.len(), 5);
}

#[test]
fn the_stench_places_a_pit_and_the_wumpus() {
    let board = board(STENCH);
    for (text, most_steps) in [("~P2,2", 5), ("P3,1", 11), ("W1,3", 11)] {
        assert_eq!(ask(&board, text).entailment, Entailment::Entailed, "{text}");
        let theorem = formula(&board, text);
        let proof = Proof::of(&board, &theorem).unwrap();
        check_proof(&board, &theorem, &proof);
        assert!(proof.steps.len() <= most_steps, "{text}: {proof:?}");
    }
}

#[test]
fn two_breezes_are_worked_over_five_frontier_models() {
    let board = board(TWO_BREEZES);
    let working = Working::of(&board, &formula(&board, "P1,3")).unwrap();
    let weights = |case: &Case| case.models.iter().map(|model| model.weight.value).collect();
    let weights: Vec<Vec<f64>> = working.cases.iter().map(weights).collect();
    assert_eq!(weights, [vec![0.04, 0.16, 0.16], vec![0.04, 0.16]]);
    assert_eq!((working.rooms.frontier.len(), working.rooms.other.len()), (2, 10));
    assert_eq!(working.chance.text, "9/29");
    assert_eq!(ask(&board, "P1,3").chance.unwrap().text, "9/29");
    assert_eq!(ask(&board, "P1,3 & P2,2").chance.unwrap().text, "5/29");
}

#[test]
fn exactly_three_pits_change_the_odds() {
    let board = with_pits(3, board(TWO_BREEZES));
    assert_eq!(ask(&board, "P1,3").chance.unwrap().text, "21/76");
    let working = Working::of(&board, &formula(&board, "P2,2")).unwrap();
    assert_eq!((working.when_true.value, working.when_false.value), (66.0, 10.0));
    assert_eq!(ask(&board, "P2,2").chance.unwrap().value, 66.0 / 76.0);
}

#[test]
fn each_preset_asks_a_sound_question() {
    let answers = PRESETS.map(|preset| {
        let problem = preset.problem();
        ask(&problem.board, &problem.question).chance.unwrap().text
    });
    assert_eq!(answers, ["1", "1", "1", "1", "1", "9/29", "21/76"]);
}

#[test]
fn a_pit_is_never_proved_from_stenches() {
    let board = board("EBE B?B EBE");
    let middle = board.survey.unvisited().only().unwrap();
    let explanation = Explanation::on_board(&board, &board.odds().unwrap().unwrap(), middle);
    let words =
        crate::words::analysis::proof::explanation(board.survey.rules, &explanation).to_string();
    assert!(words.contains("breeze") && !words.contains("stench"), "{words}");
    assert!(matches!(ask(&board, "P2,2 & ~W2,2").entailment, Entailment::Entailed));
    assert_eq!(ask(&board, "~P2,2").entailment, Entailment::Refuted);
}
