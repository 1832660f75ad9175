//! Every recorded spelling of an agent's action still causes the same moves.
//!
//! The first three columns of `spellings.tsv` are the moves in three situations: none if the rules
//! refuse the action, and `-` if it was not read as one, which later versions are free to change.
//! The last is the spelling, as JSON.

use crate::{columns, run};

/// A 6×6 classic cave with the gold east of the exit, and no danger near.
const GRID: &str = "w1583ebc49b169ee245c5120d50af4";
/// The start is room 17, whose tunnels lead to 7, 16 and 18.
const YOB: &str = "w1d80d7c9161a0ec034dbc4fe97957c49cadeb9e";

/// A shell command that answers with each of these JSON strings in turn.
fn agent(actions: &[&str]) -> String {
    let quoted = |action: &&str| format!(" '{}'", action.replace('\'', r"'\''"));
    let actions: String = actions.iter().map(quoted).collect();
    format!(
        r#"read _; for a in{actions}; do read _; printf '{{"action":%s}}\n' "$a"; done; read _"#
    )
}

/// Plays each spelling in a game of its own, after the actions `before`, whose moves are `opening`.
fn check(column: usize, cave: &str, before: &[&str], opening: &str) {
    let rows = include_str!("../data/342666f/spellings.tsv").lines().skip(1);
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    let cases: Vec<_> =
        rows.map(|row| (row[3], row[column])).filter(|case| case.1 != "-").collect();
    // In batches, to stay within the system's limit on arguments.
    for batch in cases.chunks(400) {
        let script = |case: &(&str, _)| agent(&[before, &[case.0, r#""quit""#]].concat());
        let agents: Vec<_> = batch.iter().map(script).collect();
        let mut arguments = vec!["arena", "--csv", "--games=1", "--timeout=60", "--cave", cave];
        arguments.extend(agents.iter().flat_map(|agent| ["--agent-cmd", agent]));
        let games = columns(&run(&arguments, ""), &["moves", "outcome", "forfeit"]);
        assert_eq!(games.len(), batch.len());
        for (game, (spelling, moves)) in games.iter().zip(batch) {
            assert_eq!(game[2], "", "{spelling}");
            let ending = if game[1] == "quit" && *moves != "q" { "q" } else { "" };
            assert_eq!(game[0], format!("{opening}{moves}{ending}"), "{spelling}");
        }
    }
}

#[test]
fn at_the_exit_on_the_gold_facing_west() {
    check(0, GRID, &[r#""go east""#, r#""take""#, r#""go west""#, r#""drop""#], "etwd");
}

#[test]
fn at_the_exit_with_the_gold_facing_north() {
    check(1, GRID, &[r#""go east""#, r#""take""#, r#""go west""#, r#""face north""#], "etwN");
}

#[test]
fn in_yobs_cave() {
    check(2, YOB, &[], "");
}
