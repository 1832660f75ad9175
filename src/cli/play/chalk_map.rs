//! The map in letters, for a terminal.

use crate::chalk::Hazards;
use crate::play::ChalkSession;
use crate::words::chalk::law;
use crate::words::prose;
use crate::world::{Mark, Room, RoomSet, Rules};

pub const LEGEND: &str =
    "On the map, ( ) is you, # a plank, G a gale, ? within reach and . out of reach.";

/// With `imagined`, that cave's hazards are drawn in place of the player's marks.
pub fn drawn(session: &ChalkSession, imagined: Option<Hazards>) -> String {
    let (view, rules) = (session.view(), session.view().rules());
    let (survey, grid) = (view.survey(), view.survey().grid());
    let truth = session.game.truth().filter(|_| session.game.is_hunt());
    let imagined = imagined.or(truth.map(|truth| Hazards {
        pits: truth.layout.pits(),
        wumpus: truth.wumpus,
        liar: None,
    }));
    let letters = |room: Room| {
        if !survey.visited.contains(room) {
            let marks = session.notes.on(room);
            return match imagined {
                Some(cave) if cave.pits.contains(room) => "P",
                Some(cave) if cave.wumpus == room => "W",
                None if marks.contains(&Mark::Pit) => "p",
                None if marks.contains(&Mark::Wumpus) => "w",
                None if marks.contains(&Mark::Safe) => "k",
                None if survey.frontier().contains(room) => "?",
                _ => ".",
            };
        }
        match (survey.breezy.contains(room), survey.smelly.contains(room)) {
            _ if survey.planks.contains(room) => "#",
            _ if truth.is_some_and(|truth| truth.wumpus == room) => "W",
            (true, true) if survey.gales.contains(room) => "GS",
            (true, false) if survey.gales.contains(room) => "G",
            (true, true) => "BS",
            (true, false) => "B",
            (false, true) => "S",
            (false, false) => "E",
        }
    };
    let knowledge = session.game.knowledge();
    let is_hunting = session.game.is_hunt() && !survey.screamed && imagined.is_none();
    let lairs = if is_hunting { knowledge.lairs(session.trusted()) } else { RoomSet::EMPTY };
    let cell = |room: Room| {
        let text = if room == view.at() {
            format!("({})", letters(room))
        } else if lairs.contains(room) {
            format!("{}*", letters(room))
        } else {
            letters(room).into()
        };
        format!("{text:^4}")
    };
    let column = |column: u8| format!("{:^4}", rules.axis_names(Room::at(0, column))[0]);
    let mut lines = vec![format!("  {}", (0..grid.width()).map(column).collect::<String>())];
    for (number, cells) in (1..).zip(grid.table(cell)) {
        lines.push(format!("{number} {}", cells.concat()));
    }
    if is_hunting {
        lines.push(format!(
            "* The senses, and the clues that place it, leave the wumpus {}.",
            prose::count(lairs.len(), "room")
        ));
    }
    if !session.is_over() {
        lines.extend(law::all(&knowledge));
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
