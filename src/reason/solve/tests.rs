use super::*;
use crate::world::formats::World;
use crate::world::{Family, Game, Layout};

fn opening(solver: &mut Exact, layout: Layout) -> Vec<Choice> {
    let game = Game::new(layout);
    ranked(game.view(), &solver.solve(Position::of(game.view()).unwrap())).collect()
}

fn world(text: &str, family: Family) -> Layout {
    World::read(text).unwrap().layout(family).unwrap()
}

#[test]
fn the_classic_openings_have_their_known_values() {
    let mut solver = Exact::default();
    let mut mean = 0.0;
    for (top_row, caves, best, stepping) in [
        ("Y.HW.\n..H..", 71_820.0, 1000.0, 1000.0),
        ("YH.W.\n..H..", 34_440.0, 392.92, 392.92),
        ("YWH..\n..H..", 15_960.0, 857.14, 485.71),
        ("YW..H\n..H..", 5_292.0, 407.03, -54.04),
    ] {
        let choices = opening(
            &mut solver,
            world(&format!("{top_row}\n..S..\n.....\n....."), Family::Classic),
        );
        let step = choices.iter().find(|choice| matches!(choice.plan, Plan::Enter(_))).unwrap();
        assert!((choices[0].value - best).abs() < 0.005, "{choices:?}");
        assert!((step.value - stepping).abs() < 0.005, "{choices:?}");
        assert_eq!(matches!(choices[0].plan, Plan::Shoot(_)), best > stepping);
        mean += choices[0].value * caves / 127_512.0;
    }
    assert!((mean - optimum(Rules::CLASSIC).unwrap()).abs() < 1e-9);
}

#[test]
fn the_textbook_openings_have_their_known_values() {
    let mut solver = Exact::default();
    let mut value = |rows: &str| {
        opening(&mut solver, world(&format!("...G\n....\n{rows}"), Family::Textbook))[0].value
    };
    let (quiet, smelly) = (value("..W.\nY..."), value("....\nYW.."));
    assert!((quiet - 553.56).abs() < 0.005, "{quiet} {smelly}");
    assert!((smelly - 456.94).abs() < 0.005, "{smelly}");
    assert_eq!([value("..W.\nYP.."), value("P...\nYW..")], [-1.0, -1.0]);
    let mean = 0.64 * (13.0 * quiet + 2.0 * smelly) / 15.0 - 0.36;
    assert!((mean - optimum(Rules::TEXTBOOK).unwrap()).abs() < 0.005, "{mean}");
}
