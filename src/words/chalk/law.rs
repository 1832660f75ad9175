//! The laws in words.

use super::{cast, clue};
use crate::chalk::{Knowledge, Law, Laws};
use crate::words::prose::capitalised;

pub fn title(law: Law) -> String {
    capitalised(&law.to_string())
}

/// “Mirror and Gale”.
pub fn names(laws: Laws) -> String {
    let titles: Vec<String> = laws.iter().map(title).collect();
    if titles.is_empty() { "no law".into() } else { titles.join(" and ") }
}

pub fn text(law: Law, knowledge: &Knowledge) -> String {
    match law {
        Law::Apart => "No two pits touch, even at a corner.".into(),
        Law::Pairs => "Each pit has exactly one pit next to it.".into(),
        Law::Lines => {
            let share = knowledge.pit_count() / usize::from(knowledge.grid().width());
            format!("Every row and column has exactly {}.", clue::pits(share))
        }
        Law::Mirror => "The pits look the same with the map turned half round.".into(),
        Law::Chasm => "The pits form one group, joined by sides or corners.".into(),
        Law::Gale => "A breeze means exactly one pit next door. Two or more make a gale.".into(),
        Law::Liar => "One explorer’s clues are all false. The others’ are all true.".into(),
    }
}

/// A line for each law.
pub fn all(knowledge: &Knowledge) -> Vec<String> {
    let line = |law: Law| {
        let cast = if law == Law::Liar {
            format!(" They are {}.", cast::names(knowledge.explorers))
        } else {
            String::new()
        };
        format!("{}: {}{cast}", title(law), text(law, knowledge))
    };
    knowledge.laws.iter().map(line).collect()
}

/// The answer to “law”.
pub fn told(knowledge: &Knowledge) -> String {
    let lines = all(knowledge);
    if lines.is_empty() {
        return "This cave has no law.".into();
    }
    format!("{}\n“Learn the law” tries it out in a tiny cave.", lines.join("\n"))
}
