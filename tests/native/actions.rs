//! The actions of the agent protocol, as `docs/agents.md` spells them.
#![cfg(unix)]

use crate::{answering, arena, run};

/// A 6×6 classic cave with the gold east of the exit, and no danger near.
const GRID: &str = "w1583ebc49b169ee245c5120d50af4";
/// The start is room 17, whose tunnels lead to 7, 16 and 18.
const YOB: &str = "w1d80d7c9161a0ec034dbc4fe97957c49cadeb9e";

/// An agent that answers with each of these in turn, and then quits.
fn agent(actions: &str) -> String {
    let answer = answering(r#"echo "{\"action\":\"${1:-quit}\"}"; [ $# = 0 ] || shift"#);
    format!("set -- '{}'; {answer}", actions.replace(", ", "' '"))
}

/// The manual's spellings for a game.
fn documented(game: &str) -> Vec<&'static str> {
    let mut lines = include_str!("../../docs/agents.md").lines();
    let row = lines.find(|line| line.starts_with(&format!("| {game} | `"))).unwrap();
    row.split('`').skip(1).step_by(2).collect()
}

#[test]
fn every_spelling_in_the_manual_makes_its_move() {
    let games = [
        (GRID, "go east, take, drop, grab, go west, climb", "etdtwc"),
        (GRID, "go north, go south, forward", "nssq"),
        (GRID, "face north, turn left, turn right, FACE  South, shoot, quit", "NWNSxq"),
        (GRID, "shoot north", "Nxq"),
        (YOB, "go to 16, go to 20, go to 13, go to 12", "m16m20m13m12q"),
        (YOB, "shoot 3 4 5", "f3-4-5q"),
    ];
    for spelling in [documented("Grids"), documented("Yob's")].concat() {
        assert!(
            games.iter().any(|game| game.1.split(", ").any(|one| one == spelling)),
            "{spelling}"
        );
    }
    for (cave, actions, moves) in games {
        let flags = ["arena", "--csv", "--games=1", "--timeout=60", "--cave", cave, "--agent-cmd"];
        let csv = run(&[&flags[..], &[&agent(actions)]].concat(), b"").stdout;
        let row = csv::Reader::from_reader(&csv[..]).into_records().next().unwrap().unwrap();
        assert_eq!((&row[7], &row[8]), (moves, ""), "{actions}");
    }
}

#[test]
fn other_english_forfeits_and_is_told_the_actions() {
    for (cave, game, english) in [(GRID, "Grids", "go up"), (YOB, "Yob's", "walk to 18")] {
        let results = arena(&["--games=1", "--cave", cave, "--agent-cmd", &agent(english)]);
        let cause = results["forfeits"][0]["kind"].as_str().unwrap();
        assert!(cause.contains(&format!("\"{english}\" is not an action")), "{cause}");
        assert!(documented(game).iter().all(|spelling| cause.contains(spelling)), "{cause}");
    }
}
