//! An agent's reasons, and the classroom agent's marks beside exact inference.

use super::{hint, proof};
use crate::agents::classroom::Conclusion;
use crate::cave::Room;
use crate::coach::watch::{Comparison, Knowledge, Reason};
use crate::rules::Rules;
use crate::text::Passage;
use crate::text::prose::{self, capitalised, percent};
use crate::view::View;

/// `view` is the one in which the agent chose.
pub fn reason(view: &View, reason: &Reason) -> Passage {
    let name = |room: Room| view.rules().room_name(room);
    let words = match *reason {
        Reason::SafeRoom(ref explanation) => return proof::explanation(view.rules(), explanation),
        Reason::Whim if view.senses().glitter => "Even it knows gold when it sees it.".into(),
        Reason::Whim => "It chose at random.".into(),
        Reason::Classroom(Conclusion::Won) => {
            "Glitter means that it has won, so it takes the gold home.".into()
        }
        Reason::Classroom(Conclusion::Stuck) => {
            "It has been in every room marked Y, so it leaves.".into()
        }
        Reason::Classroom(Conclusion::Step(room)) => {
            format!("{} is marked Y, and it chose that at random from its valid moves.", name(room))
        }
        Reason::Classroom(Conclusion::Shot(room)) => {
            format!(
                "The check of three put the wumpus in {}, which is in a straight line.",
                name(room)
            )
        }
        Reason::Gamble { room, risk } => {
            format!("No room is safe, and {} is worth its {} risk.", name(room), percent(risk))
        }
        Reason::LeastRisky(room) => format!("{} is the least risky way on.", name(room)),
        Reason::Shot { plan, chance } => {
            let aim = capitalised(&hint::plan_name(view, plan));
            if chance == 1.0 {
                format!("{aim}: the arrow cannot miss.")
            } else {
                let chance = percent(chance);
                format!("{aim}: that hits {chance} of the time, and a miss clears those rooms.")
            }
        }
        Reason::TakeGold => "The gold is what it came for.".into(),
        Reason::Leave if view.has_gold() => "It has the gold, so it heads for daylight.".into(),
        Reason::Leave => "It will risk none of the rooms that are left, so it leaves.".into(),
    };
    words.into()
}

/// The agent's marks as rows of letters, with a flag after each that exact inference disputes.
pub fn marks_grid(rules: Rules, comparison: &Comparison) -> Vec<String> {
    letter_grid(rules, |room| {
        let mark = comparison.marks[usize::from(room.row())][usize::from(room.column())];
        let flag = if comparison.wrong.contains(room) {
            '!'
        } else if comparison.missed.contains(room) {
            '*'
        } else {
            ' '
        };
        format!("{}{flag}", mark.letter())
    })
}

pub fn exact_grid(rules: Rules, comparison: &Comparison) -> Vec<String> {
    letter_grid(rules, |room| {
        let letter = match comparison.exact[usize::from(room.row())][usize::from(room.column())] {
            Knowledge::Safe => 'Y',
            Knowledge::Pit => 'P',
            Knowledge::Wumpus => 'W',
            Knowledge::InDoubt => '?',
            Knowledge::OutOfReach => '.',
        };
        format!("{letter} ")
    })
}

/// With an `X` for each wall.
fn letter_grid(rules: Rules, cell: impl Fn(Room) -> String) -> Vec<String> {
    let Some(grid) = rules.grid() else { return Vec::new() };
    let rows = grid.table(cell).into_iter().map(|row| row.concat());
    if grid.wraps() {
        return rows.collect();
    }
    let wall = "X ".repeat(usize::from(grid.width()) + 2);
    let walled = rows.map(|row| format!("X {row}X "));
    [wall.clone()].into_iter().chain(walled).chain([wall]).collect()
}

/// What the flags stand for.
pub fn remarks(rules: Rules, comparison: &Comparison) -> Vec<String> {
    let mut remarks = Vec::new();
    for (remark, rooms) in [
        ("! It trusts what is not proved in", comparison.wrong),
        ("* It misses what can be proved of", comparison.missed),
    ] {
        if !rooms.is_empty() {
            remarks.push(format!("{remark} {}.", prose::rooms(rules, rooms, "and")));
        }
    }
    remarks
}
