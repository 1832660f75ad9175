//! Formulas as people type them, links, and DIMACS.

use batsat::{BasicSolver, SolverInterface, lbool};
use proptest::prelude::*;

use super::enumeration::{some_board, some_formula};
use super::export::Format;
use super::*;
use crate::world::Dice;

fn blank() -> Board {
    board("???? ???? ???? ????")
}

#[test]
fn every_spelling_reads_alike() {
    for (book, spellings) in [
        (
            "P1,2",
            "P12; p1,2; P[1,2]; P(1, 2); P_{1,2}; P1_2; P₁,₂; Pit(1,2); PIT[1, 2]; ((P1,2)); [P1, 2]",
        ),
        ("¬P1,2", "~P12; !P12; -P12; not P12; NOT(P12); ¬ P1,2"),
        ("P1,2 ∧ W2,2", "P12&W22; P12 && W22; P12 ^ W22; P12 /\\ W22; P12 and W22"),
        (
            "P1,2 ∨ W2,2",
            "P12|W22; P12 || W22; P12 v W22; P12 \\/ W22; P12 OR W22; P12vW22; P12orWumpus(2,2); P_{1,2} \\lor W_{2,2}",
        ),
        ("B1,1 ⇒ S1,1", "B11=>S11; B11 -> S11; B11 ==> S11; B11 → S11; B11 implies S11"),
        (
            "B1,1 ⇔ S1,1",
            "B11<=>S11; B11 <-> S11; B11 ↔ S11; B11 ≡ S11; B11 iff S11; B11 '<=>' S11; B11 |'<=>'| S11; Breeze(1,1) | “<=>” | Stench(1,1); B11\\Leftrightarrow S11",
        ),
        ("OK2,2 ⇒ ¬false", "ok22 => ~FALSE; Safe(2,2) -> ¬⊥"),
        (
            "Order ∧ V1,1 ∧ G1,2 ∧ Nothing ∧ x_1 ∧ P ∧ Größe",
            "Order & V1,1 & G[1, 2] and Nothing & x_1 & P & Größe",
        ),
        (
            "((¬P1,1 ∧ P1,2) ∨ P1,3) ⇔ (P1,4 ⇒ (P2,1 ⇒ P2,2))",
            "~P11 & P12 | P13 <=> P14 => P21 => P22",
        ),
    ] {
        for typed in spellings.split("; ") {
            assert_eq!(formula(&blank(), typed).to_string(), book, "{typed}");
        }
    }
    assert_eq!(parse::symbols("P12, P2,2;W[1,3] P12", &blank()).unwrap().len(), 3);
}

#[test]
fn a_wrong_formula_is_pointed_at() {
    for (typed, pointed, cause) in [
        ("P1,2 & & P2,2", "P1,2 & «&» P2,2", "a symbol belongs here"),
        ("P1,2 | ", "P1,2 |« » ", "a symbol belongs here"),
        ("", "« »", "a symbol belongs here"),
        ("¬P1,2 P2,2", "¬P1,2 «P2,2»", "a connective belongs here"),
        ("P1,2, P2,2", "P1,2«,» P2,2", "a connective belongs here"),
        ("P11 & (P12 | P13", "P11 & «(»P12 | P13", "never closed"),
        ("P12)", "P12«)»", "closes nothing"),
        ("¬P5,1", "¬«P5,1»", "not on this 4×4 board"),
        ("P0,1", "«P0,1»", "not on this 4×4 board"),
        ("P112", "«P112»", "needs a room"),
        ("P11 | Pit1", "P11 | «Pit1»", "needs a room"),
        ("ItHasBeenRainingForFortyDaysAndNights", "«ItHasBeenRainingForFortyDaysAn»", "too long"),
        ("P11 + P12", "P11 «+» P12", "not a symbol or a connective"),
    ] {
        let error = parse::formula(typed, &blank()).unwrap_err();
        let [before, fault, after] = error.excerpt(typed);
        assert_eq!(format!("{before}«{fault}»{after}"), pointed);
        assert!(error.message.contains(cause), "{typed}: {error}");
    }
    assert!(
        parse::formula("W1,3", &pits_only("?? ?? ??")).unwrap_err().message.contains("left out")
    );
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let link = "board=1&rows=UUUU-SUUU-XUUU-EBUU&hit=1.4-1.3&body=1.3&chance=0.125&ask=%C2%ACP2%2C2+%26+W13&models=P22";
    let problem =
        Problem::from_link(&format!("https://example.org/wumpus/#{link}&tab=proof")).unwrap();
    assert_eq!(
        (problem.question.as_str(), problem.board.prior),
        ("¬P2,2 & W13", Prior::Chance(0.125))
    );
    assert_eq!(ask(&problem.board, "W1,3 & S1,2 & B1,2").entailment, Entailment::Entailed);
    assert_eq!(problem.to_link(), link);
}

#[test]
fn a_damaged_link_names_its_fault() {
    for (link, fault) in [
        ("board=2&rows=UU", "later release"),
        ("board=1&rows=UU-U", "rows"),
        ("board=1&rows=UQ", "rows"),
        ("board=1&rows=UU&chance=7", "chance"),
        ("board=1&rows=UU&pits=-1", "pits"),
        ("board=1&rows=UU&miss=3.1", "miss"),
        ("board=1&rows=UU&body=1.1", "body"),
        ("cave=w1", "not a link to the board"),
    ] {
        assert!(Problem::from_link(link).unwrap_err().to_string().contains(fault), "{link}");
    }
}

fn is_satisfiable(dimacs: &str) -> bool {
    let mut solver = BasicSolver::default();
    batsat::dimacs::parse(&mut dimacs.as_bytes(), &mut solver, true, false).unwrap();
    solver.solve_limited(&[]) == lbool::TRUE
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn a_sat_solver_gets_the_same_answers_from_the_dimacs(seed: u64) {
        let dice = &mut Dice::new(seed);
        let board = some_board(dice);
        let has_model = |asked| is_satisfiable(&export::write(Format::Dimacs, &board, asked).unwrap());
        let question = some_formula(dice, &board, 2);
        let opposite = question.opposite();
        if board.odds().is_ok() {
            let entailment = Finding::of(&board, &question).unwrap().entailment;
            assert_eq!(has_model(Some(&question)), entailment != Entailment::Entailed);
            assert_eq!(has_model(Some(&opposite)), entailment != Entailment::Refuted);
        } else if !matches!(board.odds(), Err(Conflict::Prior(_))) {
            assert!(!has_model(None));
        }
    }

    #[test]
    fn any_problem_survives_its_link(seed: u64, question in "\\PC{0,12}", symbols in "[P1,2 &#/%+]{0,9}") {
        let problem = Problem { board: some_board(&mut Dice::new(seed)), question, symbols, one_wumpus: seed % 2 == 0 };
        assert!(!problem.to_link().contains(['/', '#']));
        assert_eq!(Problem::from_link(&problem.to_link()), Ok(problem));
    }

    #[test]
    fn any_text_is_a_formula_or_has_a_fault_within_it(text in "([PWbs][0-9]{0,3},?[0-9]?|[~&|()\\[\\] ¬₂é_{<=>-]|not|=>|v|Rain|true|OK|'){0,12}") {
        match parse::formula(&text, &blank()) {
            Ok(read) => assert_eq!(formula(&blank(), &read.to_string()), read),
            Err(error) => assert!(error.at.end <= text.chars().count() && !error.excerpt(&text)[1].is_empty()),
        }
    }
}
