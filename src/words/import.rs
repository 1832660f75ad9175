//! What an import did, and what it left.

use crate::store::{Adoption, Imported, Mode};
use crate::words::prose::count;

pub fn import_report(imported: &Imported) -> String {
    let names = |modes: &[Mode]| modes.iter().map(Mode::to_string).collect::<Vec<_>>().join("; ");
    let mut lines = vec![format!("Imported {}.", count(imported.new_games, "new game"))];
    if imported.known_games > 0 {
        lines.push(format!("Already on record: {}.", count(imported.known_games, "game")));
    }
    if imported.replays_left_out {
        lines.push("There was room for their scores, but not for their replays.".into());
    }
    if !imported.taken_up.is_empty() {
        lines.push(format!("Now as far on as in the export: {}.", names(&imported.taken_up)));
    }
    if !imported.left_out.is_empty() {
        let modes = names(&imported.left_out);
        lines.push(format!("Left out, since you have another game under way here: {modes}."));
    }
    if imported.dailies_taken > 0 {
        lines.push(format!("Added: {}.", count(imported.dailies_taken, "unfinished daily cave")));
    }
    if imported.dailies_left_out > 0 {
        let caves = count(imported.dailies_left_out, "unfinished daily cave");
        lines.push(format!("Left out: {caves} that you have played differently here."));
    }
    let chalk = imported.chalk;
    if chalk.puzzles_solved > 0 {
        lines.push(format!("Added: {}.", count(chalk.puzzles_solved, "solved puzzle")));
    }
    if chalk.taken > 0 {
        lines
            .push(format!("Now as far on as in the export: {}.", count(chalk.taken, "chalk cave")));
    }
    if chalk.left_out > 0 {
        let caves = count(chalk.left_out, "chalk cave");
        lines.push(format!("Left out: {caves}, since you have played differently here."));
    }
    if chalk.descent_improved {
        lines.push("Its progress in the Descent is now yours.".into());
    }
    match imported.settings {
        Adoption::Alike => {}
        Adoption::Taken => lines.push("Its settings are now yours.".into()),
        Adoption::LeftOut => {
            lines.push("Your own settings stay; its settings were left out.".into())
        }
    }
    match imported.workshop {
        Adoption::Alike => {}
        Adoption::Taken => lines.push("Its agent is now in your workshop.".into()),
        Adoption::LeftOut => {
            lines.push("Your own agent stays in the workshop; its agent was left out.".into())
        }
    }
    if imported.unknown_kept > 0 {
        lines.push(format!("Kept for a newer version: {}.", count(imported.unknown_kept, "item")));
    }
    if imported.unknown_left_out > 0 {
        let items = count(imported.unknown_left_out, "item");
        lines.push(format!("Left out: {items} that only a newer version can read."));
    }
    if !imported.saved {
        lines.push(
            "This browser denies storage, so it all lasts only until the page closes.".into(),
        );
    }
    lines.join("\n")
}
