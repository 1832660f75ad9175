//! The classroom agent: each inference, each choice, and its marks beside exact inference.

use crate::coach::agents::classroom::{Belief, Cause, Conclusion, Inference};
use crate::coach::watch::{ClassroomTurn, Comparison, Knowledge, Reason};
use crate::words::prose;
use crate::world::{Room, RoomSet, Rules, View};

pub const LEGEND: &str = "Its marks: Y safe, M maybe the wumpus, B maybe a pit, a dot unmarked. \
    Exact inference: Y safe, P pit, W wumpus, ? in doubt.";

/// More rooms than this are counted instead of named.
const MOST_NAMED: usize = 4;

/// A line for each rule that it used before choosing. Other agents have none.
pub fn inferences(view: &View, reason: &Reason) -> Vec<String> {
    let Reason::Classroom(turn) = reason else { return Vec::new() };
    turn.inferences.iter().map(|made| inference(view, made)).collect()
}

fn inference(view: &View, Inference { cause, marked }: &Inference) -> String {
    let rules = view.rules();
    let here = rules.room_name(view.at());
    let marking = |mark: Belief| {
        let rooms: RoomSet =
            marked.iter().filter(|made| made.1 == mark).map(|made| made.0).collect();
        let named = prose::rooms(rules, rooms, "and");
        (!rooms.is_empty()).then(|| format!("{} in {named}", mark.letter()))
    };
    let marks: Vec<String> = [Belief::Safe, Belief::MaybeWumpus, Belief::MaybePit]
        .into_iter()
        .filter_map(marking)
        .collect();
    let effect = if marks.is_empty() {
        "no mark changes".into()
    } else {
        format!("it writes {}", marks.join(", and "))
    };
    let clears = marked.iter().any(|made| made.1 == Belief::Safe);
    match *cause {
        Cause::Calm => format!("Nothing is sensed in {here}: {effect}."),
        Cause::Breeze => format!("A breeze in {here}: {effect}."),
        Cause::Stench if clears => {
            format!("A stench in {here}, from the wumpus it has already found: {effect}.")
        }
        Cause::Stench => format!("A stench in {here}: {effect}."),
        Cause::Shot => format!("With the arrow shot, it takes every M for safe: {effect}."),
        Cause::CheckOfThree { smelly, lair } => {
            let [smelly, lair] = [smelly, lair].map(|room| rules.room_name(room));
            let finding =
                if marked.is_empty() { format!("the wumpus is in {lair}") } else { effect };
            format!(
                "The check of three: three sides of the stench in {smelly} are Y or wall, so {finding}."
            )
        }
    }
}

pub fn choice(view: &View, turn: &ClassroomTurn) -> String {
    let rules = view.rules();
    match turn.conclusion {
        Conclusion::Won if view.has_gold() => {
            format!(
                "It has the gold in {}, and goes home through rooms that it knows.",
                rules.room_name(view.at())
            )
        }
        Conclusion::Won => "Glitter means that it has won, so it takes the gold.".into(),
        Conclusion::Stuck => "It has been in every room marked Y, so it leaves.".into(),
        Conclusion::Shot(lair) => {
            format!(
                "The check of three put the wumpus in {}, which is in a straight line.",
                rules.room_name(lair)
            )
        }
        Conclusion::Step(room) => step(view, turn.safe, room),
    }
}

fn step(view: &View, safe: RoomSet, to: Room) -> String {
    let rules = view.rules();
    let (name, steps) = (rules.room_name(to), rules.map().neighbours(view.at()) & safe);
    let choice = match steps.len() {
        1 => format!("{name} is the only Y next door."),
        _ => format!(
            "It draws {name} at random from the Ys next door, {}.",
            prose::rooms(rules, steps, "and")
        ),
    };
    let waiting = safe - view.visited();
    let aim = match waiting.len() {
        _ if waiting.contains(to) => "That room is new.".into(),
        0 => "It is looking for a straight shot.".into(),
        1..=MOST_NAMED => format!("It has yet to try {}.", prose::rooms(rules, waiting, "and")),
        count => format!("It has yet to try {count} Ys."),
    };
    format!("{choice} {aim}")
}

/// Its mark, with a flag if exact inference disputes it.
pub fn mark(comparison: &Comparison, room: Room) -> String {
    let mark = comparison.marks[usize::from(room.row())][usize::from(room.column())];
    let flag = if comparison.wrong.contains(room) {
        "!"
    } else if comparison.missed.contains(room) {
        "*"
    } else {
        ""
    };
    format!("{}{flag}", mark.letter())
}

pub fn exact(comparison: &Comparison, room: Room) -> &'static str {
    match comparison.exact[usize::from(room.row())][usize::from(room.column())] {
        Knowledge::Safe => "Y",
        Knowledge::Pit => "P",
        Knowledge::Wumpus => "W",
        Knowledge::InDoubt => "?",
        Knowledge::OutOfReach => ".",
    }
}

/// What the flags stand for.
pub fn remarks(rules: Rules, comparison: &Comparison) -> Vec<String> {
    let mut remarks = Vec::new();
    for (remark, rooms) in [
        ("! It trusts what is false or unproved in", comparison.wrong),
        ("* It misses what can be proved of", comparison.missed),
    ] {
        if !rooms.is_empty() {
            remarks.push(format!("{remark} {}.", prose::rooms(rules, rooms, "and")));
        }
    }
    remarks
}
