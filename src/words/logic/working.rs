//! The lines of a worked probability.

use itertools::Itertools;

use super::{conjunction, decimal, number};
use crate::reason::infer::Prior;
use crate::reason::logic::{Board, Case, Fraction, FrontierModel, Kind, Symbol, Working};
use crate::words::prose;
use crate::world::RoomSet;

/// More rooms or terms than this are counted instead of listed.
const MOST_LISTED: usize = 8;

/// One of the parts into which the rooms are divided.
pub struct Part {
    pub name: &'static str,
    pub rooms: RoomSet,
    pub text: String,
}

pub fn parts(board: &Board, working: &Working) -> Vec<Part> {
    let rooms = working.rooms;
    let is_counted = board.prior.pit_count().is_some() && !rooms.summed().is_empty();
    let part = |(name, rooms, remark): (&'static str, RoomSet, &str)| {
        let text = format!("{}{remark}", listed(board, rooms, "and"));
        (!rooms.is_empty()).then_some(Part { name, rooms, text })
    };
    let parts = [
        ("Known", rooms.known, ": no pit"),
        ("Query", rooms.asked, ""),
        ("Frontier", rooms.frontier, ""),
        ("Other", rooms.other, if is_counted { ": any pits left over" } else { ": they cancel" }),
    ];
    parts.into_iter().filter_map(part).collect()
}

fn listed(board: &Board, rooms: RoomSet, conjunction: &str) -> String {
    if rooms.len() > MOST_LISTED {
        return prose::count(rooms.len(), "room");
    }
    let names = Kind::Pit.in_each(board.grid(), rooms).into_iter();
    let names: Vec<String> =
        names.filter_map(Symbol::xy).map(|(x, y)| format!("{x},{y}")).collect();
    prose::list(&names, conjunction)
}

/// What the weights mean.
pub fn method(board: &Board, working: &Working) -> String {
    if working.rooms.summed().is_empty() {
        return match working.cases[..] {
            [Case { lairs: None, .. }] => "The clues settle every symbol, so there is one case.",
            _ => "Each room that the clues allow is as likely to hold the wumpus.",
        }
        .into();
    }
    match board.prior {
        Prior::Chance(chance) => {
            let [pit, clear] = [chance, 1.0 - chance].map(decimal);
            format!(
                "A model weighs {pit} for each pit on the frontier and {clear} for each clear room."
            )
        }
        Prior::Exactly(pits) => {
            let pits = prose::count(pits, "pit");
            format!(
                "A model weighs the number of ways to place the rest of the {pits} in the other rooms."
            )
        }
    }
}

fn pits_among(board: &Board, pits: RoomSet, rooms: RoomSet) -> String {
    let symbols = Kind::Pit.in_each(board.grid(), rooms).into_iter();
    let present = Kind::Pit.in_each(board.grid(), pits);
    conjunction(symbols.map(|symbol| symbol.being(present.contains(&symbol))))
}

pub fn case(board: &Board, working: &Working, case: &Case) -> String {
    let pits =
        Some(pits_among(board, case.pits, working.rooms.asked)).filter(|pits| !pits.is_empty());
    let lairs = case.lairs.map(|lairs| match lairs.len() {
        ..=MOST_LISTED => format!("the wumpus is in {}", listed(board, lairs, "or")),
        others => format!("the wumpus is in one of {others} other rooms"),
    });
    match pits.into_iter().chain(lairs).join(" and ").as_str() {
        "" => format!("The question is {}.", case.holds),
        given => format!("If {given}, the question is {}.", case.holds),
    }
}

pub fn model(board: &Board, working: &Working, model: &FrontierModel) -> String {
    pits_among(board, model.pits, working.rooms.frontier)
}

/// “0.2 × (0.04 + 0.16) = 1/25 = 0.04”.
pub fn sum(working: &Working, case: &Case) -> String {
    let weight = number(&case.weight);
    let terms = match case.models.len() {
        ..=MOST_LISTED => case.models.iter().map(|model| decimal(model.weight.value)).join(" + "),
        count => format!("the sum of {count} models"),
    };
    match (case.prior.text.as_str(), case.models.len()) {
        ("1", 1) => format!("Weight: {weight}"),
        (_, 1) if working.rooms.frontier.is_empty() && terms == "1" => format!("Weight: {weight}"),
        ("1", _) => format!("Weight: {terms} = {weight}"),
        _ => format!("Weight: {} × ({terms}) = {weight}", decimal(case.prior.value)),
    }
}

pub fn normalisation(working: &Working) -> String {
    let [holds, fails] =
        [&working.when_true, &working.when_false].map(|weight: &Fraction| decimal(weight.value));
    format!("Normalised: {holds} ÷ ({holds} + {fails}) = {}", number(&working.chance))
}
