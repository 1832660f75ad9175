//! What the map's marks mean. Each is said once in a browser, when the player first meets it.

use super::scene::drawn_at;
use crate::store::{Settings, Store};
use crate::world::{Family, Rules, View};

/// Any more wait for the next move.
const AT_ONCE: usize = 2;

struct Tip {
    /// Its name in storage.
    key: &'static str,
    is_met: bool,
    words: &'static str,
}

/// The tips that are due, which will not be given again.
pub fn take_due(view: &View, settings: &Settings, store: &mut Store) -> String {
    if view.is_over() {
        return String::new();
    }
    let mut due = Vec::new();
    for tip in tips(view, settings) {
        if tip.is_met && due.len() < AT_ONCE && store.is_first_telling(tip.key) {
            due.push(tip.words);
        }
    }
    if due.is_empty()
        && view.rules() == Rules::CLASSIC
        && view.came_from().is_none()
        && store.has_games()
        && store.is_first_telling("descent")
    {
        due.push("Want a cave with no luck in it? The Descent opens with five tiny ones.");
    }
    due.join(" ")
}

/// For a reply that rings clues on the map.
pub fn take_on_rings(store: &mut Store) -> String {
    let words = "Orange rings mark clues. White corners will frame the answer.";
    if store.is_first_telling("rings") { words.into() } else { String::new() }
}

fn tips(view: &View, settings: &Settings) -> [Tip; 8] {
    let (survey, family, writes) = (view.survey(), view.rules().family(), !settings.by_hand);
    let has_quarry = view.senses().stench && view.arrows() > 0;
    let tip = |key, is_met, words| Tip { key, is_met, words };
    [
        tip("exit", view.rules().has_gold(), "X is the ladder. Tap any dashed room."),
        tip(
            "breeze",
            writes && !survey.breezy.is_empty(),
            "B marks a breeze: a pit is in a room beside it.",
        ),
        tip(
            "stench",
            writes && !survey.smelly.is_empty(),
            "S marks a stench: the wumpus is in a room beside it.",
        ),
        tip(
            "rustling",
            writes && !survey.rustling.is_empty(),
            "R marks rustling: bats are in a room beside it.",
        ),
        tip(
            "calm",
            writes && survey.calm().iter().any(|room| room != view.at() && room != view.start()),
            "E marks a room with no warning: every room beside it is safe.",
        ),
        tip(
            "reach",
            has_quarry && family == Family::Classic,
            "Your arrow flies two rooms in a straight line.",
        ),
        tip(
            "long reach",
            has_quarry && family == Family::Textbook,
            "Your arrow flies straight on to the wall.",
        ),
        tip(
            "wrap",
            view.came_from().is_some() && is_at_wrapping_edge(view, settings.centred),
            "The cave wraps: step off this edge and you come in at the opposite one.",
        ),
    ]
}

fn is_at_wrapping_edge(view: &View, centred: bool) -> bool {
    let Some(grid) = view.rules().grid().filter(|grid| grid.wraps()) else { return false };
    let place = drawn_at(grid, centred.then_some(view.start()), view.at());
    [0, grid.height() - 1].contains(&place.row()) || [0, grid.width() - 1].contains(&place.column())
}
