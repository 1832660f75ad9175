//! What the empty command line suggests.

use crate::play::Midend;
use crate::world::{Direction, View};

pub fn suggestion(midend: &Midend) -> String {
    let (view, is_chalk) = (midend.session().view(), midend.chalk().is_some());
    let words = if midend.question().is_some() {
        "yes or no"
    } else if midend.queries().iter().any(|pending| pending.is_urgent()) {
        "thinking…"
    } else if midend.session().is_over() {
        if is_chalk { "Enter to go on" } else { "Enter for a new cave" }
    } else if view.senses().glitter {
        "try “take the gold”"
    } else if view.has_gold() && view.at() == view.start() {
        "try “climb out”"
    } else if view.has_gold() {
        "try “go home”"
    } else if is_chalk {
        "a safe room, or “plank” a pit"
    } else if view.came_from().is_some() {
        "what now?"
    } else if let Some(direction) = safe_way(view) {
        return format!("try “go {direction}”");
    } else {
        "type “help” or “hint”"
    };
    words.into()
}

fn safe_way(view: &View) -> Option<Direction> {
    let grid = view.rules().grid()?;
    let is_safe = |room| view.survey().plainly_safe().contains(room);
    let ways = [Direction::East, Direction::North, Direction::South, Direction::West];
    ways.into_iter().find(|&way| grid.step(view.at(), way).is_some_and(is_safe))
}
