//! What an import did, and what it left.

use itertools::Itertools;

use crate::store::{Imported, Item};
use crate::words::prose::count;

pub fn import_report(imported: &Imported) -> String {
    let mut lines = vec![format!("Imported {}.", count(imported.new_games, "new game"))];
    if imported.known_games > 0 {
        lines.push(format!("Already on record: {}.", count(imported.known_games, "game")));
    }
    if imported.replays_left_out {
        lines.push("There was room for their scores, but not for their replays.".into());
    }
    for (fate, items) in [
        ("Taken in", &imported.taken),
        ("Left out, where it differs from yours", &imported.left_out),
        ("Yours gave way, where the export’s is further on", &imported.replaced),
    ] {
        if !items.is_empty() {
            lines.push(format!("{fate}: {}.", listed(items)));
        }
    }
    if !imported.saved {
        lines.push(
            "This browser denies storage, so it all lasts only until the page closes.".into(),
        );
    }
    lines.join("\n")
}

fn listed(items: &[Item]) -> String {
    let name = |item: &Item| {
        let many = |noun: &str| count(items.iter().filter(|&other| other == item).count(), noun);
        match item {
            Item::GameInProgress(mode) => format!("{} ({mode})", many("unfinished game")),
            Item::Result => many("result"),
            Item::ChalkCave => many("chalk cave"),
            Item::SolvedPuzzle => many("solved puzzle"),
            Item::DescentRecord => "progress in the Descent".into(),
            Item::Settings => "settings".into(),
            Item::History => "older typed lines".into(),
            Item::Workshop => "work from the workshop".into(),
            Item::Exercises => "answers to exercises".into(),
            Item::Unknown => format!("{} for a newer version", many("item")),
        }
    };
    items.iter().map(name).unique().join("; ")
}
