//! Sentences of one's own.

use super::*;
use crate::words::logic as words;

fn told(mut board: Board, sentences: &[&str]) -> Board {
    sentences.iter().for_each(|sentence| board.tell(sentence).unwrap());
    board
}

fn two_breezes() -> Board {
    pits_only("???? ???? B??? EB??")
}

#[test]
fn symbols_of_ones_own_are_reasoned_with_and_never_weighed() {
    let board = told(two_breezes(), &["Rain => Wet"]);
    assert_eq!(ask(&board, "~wet => ~RAIN").entailment, Entailment::Entailed);
    assert_eq!(ask(&board, "G9,9 <=> g99").entailment, Entailment::Entailed);
    assert_eq!(ask(&board, "Wet").chance, None);
    assert_eq!(ask(&board, "P1,3").chance.unwrap().text, "9/29");
    let board = told(board, &["Wet => P2,2"]);
    assert_eq!((ask(&board, "P1,3").chance, board.odds()), (None, Ok(None)));
}

#[test]
fn a_known_pit_explains_the_breezes_away() {
    let marked = pits_only("???? ???? BP?? EB??");
    assert_eq!(marked, told(two_breezes(), &["P2,2"]));
    assert_eq!(marked.to_notebook(), "????\n????\nBP??\nEB??\n");
    assert_eq!(ask(&marked, "P1,3").chance.unwrap().text, "1/5");
    assert_eq!(ask(&told(two_breezes(), &["OK2,2"]), "P1,3").entailment, Entailment::Entailed);
}

#[test]
fn a_contradiction_names_what_it_conflicts_with() {
    let conflict = |sentences: &[&str]| {
        let board = told(pits_only("???? ???? ???? EB??"), sentences);
        words::conflict(&board, &board.odds().unwrap_err())
    };
    assert_eq!(
        conflict(&["Rain", "P1,2", "~Rain"]),
        "R7 “P1,2” contradicts R2 “B1,1 ⇔ (P1,2 ∨ P2,1)” and R4 “¬B1,1”."
    );
    assert_eq!(conflict(&["false"]), "R6 “false” can never be true.");
}

#[test]
fn the_books_exercise_has_32_worlds_of_which_one_fits() {
    let preset = PRESETS.iter().find(|preset| preset.name == "32-worlds").unwrap().problem();
    let symbols = parse::symbols(&preset.symbols, &preset.board).unwrap();
    let models = Models::of(&preset.board, &symbols, preset.one_wumpus).unwrap();
    assert_eq!((models.rows.len(), models.agreeing()), (32, 1));
}

#[test]
fn a_link_keeps_what_was_told() {
    let link = "board=1&rows=UU-EB&tell=Rain+%3D%3E+Wet%3BP2%2C2&models=W12+W22&worlds=one-wumpus";
    let problem = Problem::from_link(link).unwrap();
    assert_eq!(problem.board, told(board("?? EB"), &["Rain => Wet", "P2,2"]));
    assert_eq!((problem.one_wumpus, problem.to_link().as_str()), (true, link));
}

#[test]
fn steps_that_would_double_sixty_times_are_refused() {
    let chain = formula(&two_breezes(), &["A"; 60].join(" <=> "));
    assert_eq!(cnf::steps(&chain), Err(Limit::Rewriting));
}
