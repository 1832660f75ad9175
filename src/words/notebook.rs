//! The notebook, read aloud.

use crate::words::{Passage, passage, prose};
use crate::world::{Direction, Mark, Notes, RoomSet, View};

/// Kept `by_hand`, it tells only what the player wrote.
pub fn read_aloud(view: &View, notes: &Notes, by_hand: bool) -> Passage {
    let survey = view.survey();
    let mut lists: Vec<(Passage, RoomSet)> = if by_hand {
        vec![("Visited".into(), survey.visited)]
    } else {
        vec![
            ("Nothing sensed".into(), survey.calm()),
            ("Planks".into(), survey.planks),
            ("Breeze".into(), survey.breezy - survey.gales),
            ("Gale".into(), survey.gales),
            ("Stench".into(), survey.smelly),
            ("Rustling".into(), survey.rustling),
            ("Gold".into(), survey.gold.into_iter().collect()),
        ]
    };
    lists.push(("Unvisited, within reach".into(), survey.frontier()));
    lists.extend(Mark::ALL.map(|mark| (passage!["Marked ", mark], notes.rooms_marked(mark))));
    let mut lines = vec![whereabouts(view).into()];
    for (heading, rooms) in lists {
        if !rooms.is_empty() {
            lines.push(passage![heading, ": ", prose::rooms(view.rules(), rooms, "and"), "."]);
        }
    }
    Passage::join(lines, "\n")
}

fn whereabouts(view: &View) -> String {
    let rules = view.rules();
    let (at, exit) = (rules.room_name(view.at()), rules.room_name(view.start()));
    let Some(grid) = rules.grid() else {
        let tunnels = prose::rooms(rules, rules.map().neighbours(view.at()), "and");
        return format!("You are in room {at}. Next door: {tunnels}.");
    };
    let ways = Direction::ALL.map(|direction| match grid.step(view.at(), direction) {
        Some(room) => format!("{direction} {}", rules.room_name(room)),
        None => format!("{direction} a wall"),
    });
    let (facing, ways) = (view.facing(), ways.join(", "));
    format!("You are in {at}, facing {facing}. The exit is {exit}. Next door: {ways}.")
}
