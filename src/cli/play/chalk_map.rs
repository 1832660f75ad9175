//! The map in letters, for a terminal.

use crate::chalk::Hazards;
use crate::play::ChalkSession;
use crate::words::prose;
use crate::world::{Mark, Room, Rules};

/// With `imagined`, that cave's hazards are drawn in place of the player's marks.
pub fn drawn(session: &ChalkSession, imagined: Option<Hazards>) -> String {
    let (view, rules) = (session.view(), session.view().rules());
    let (survey, grid) = (view.survey(), view.survey().grid());
    let letters = |room: Room| {
        if !survey.visited.contains(room) {
            let marks = session.notes.on(room);
            return match imagined {
                Some(cave) if cave.pits.contains(room) => "P",
                Some(cave) if cave.wumpus == room => "W",
                None if marks.contains(&Mark::Pit) => "p",
                None if marks.contains(&Mark::Wumpus) => "w",
                None if marks.contains(&Mark::Safe) => "k",
                _ if survey.frontier().contains(room) => "?",
                _ => ".",
            };
        }
        match (survey.breezy.contains(room), survey.smelly.contains(room)) {
            (true, true) => "BS",
            (true, false) => "B",
            (false, true) => "S",
            (false, false) => "E",
        }
    };
    let cell = |room: Room| {
        let text =
            if room == view.at() { format!("({})", letters(room)) } else { letters(room).into() };
        format!("{text:^4}")
    };
    let column = |column: u8| format!("{:^4}", rules.axis_names(Room::at(0, column))[0]);
    let mut lines = vec![format!("  {}", (0..grid.width()).map(column).collect::<String>())];
    for (number, cells) in (1..).zip(grid.table(cell)) {
        lines.push(format!("{number} {}", cells.concat()));
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// The rest of an imagined cave, where it is not drawn.
pub fn imagined(cave: Hazards, rules: Rules) -> String {
    let pits = prose::rooms(rules, cave.pits, "and");
    format!(
        "In that cave the pits are in {pits}, and the wumpus is in {}.",
        rules.room_name(cave.wumpus)
    )
}
