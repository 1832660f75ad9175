//! Clues in words. Each has one reading, whoever wrote it.

use crate::chalk::{Amount, Clue, Region, Surroundings};
use crate::words::prose::{capitalised, spelled_count};
use crate::world::{Direction, Room, Rules};

pub fn text(clue: Clue, rules: Rules) -> String {
    let (region, amount) = match clue {
        Clue::WumpusIn(region) => return format!("The wumpus sleeps {}.", place(region, rules)),
        Clue::WumpusNotIn(region) => {
            return format!("The wumpus does not sleep {}.", place(region, rules));
        }
        Clue::PitsByWumpus(part, amount) => {
            let subject = match part {
                Surroundings::Neighbours => "The wumpus sleeps next to",
                Surroundings::Row => "The wumpus’s row has",
                Surroundings::Column => "The wumpus’s column has",
            };
            return format!("{subject} {}.", quantity(amount, rules).trim_end_matches(','));
        }
        Clue::Pits(region, amount) => (region, amount),
    };
    let quantity = quantity(amount, rules);
    capitalised(&if region.is_line() {
        format!("{} has {}.", line_name(region, rules), quantity.trim_end_matches(','))
    } else {
        let is_one = matches!(amount, Amount::Exactly(1) | Amount::AtMost(1) | Amount::AtLeast(1));
        format!("{quantity} {} {}.", if is_one { "lies" } else { "lie" }, place(region, rules))
    })
}

/// “at most one pit”, “more pits than row 3”.
fn quantity(amount: Amount, rules: Rules) -> String {
    let bounded = |bound: &str, number: u8| format!("{bound}{}", pits(number.into()));
    let compared =
        |relation: &str, rival: Region| format!("{relation} {}", line_name(rival, rules));
    match amount {
        Amount::Exactly(0) | Amount::AtMost(0) => pits(0),
        Amount::Exactly(number) => bounded("exactly ", number),
        Amount::NotExactly(number) => bounded("more or fewer than ", number),
        Amount::AtMost(number) => bounded("at most ", number),
        Amount::AtLeast(number) => bounded("at least ", number),
        Amount::Odd => "an odd number of pits".into(),
        Amount::Even => "an even number of pits, or none,".into(),
        Amount::MoreThan(rival) => compared("more pits than", rival),
        Amount::NoMoreThan(rival) => compared("no more pits than", rival),
        Amount::SameAs(rival) => compared("just as many pits as", rival),
        Amount::DifferentFrom(rival) => compared("more or fewer pits than", rival),
    }
}

/// “no pits”, “one pit”, “two pits”.
pub fn pits(number: usize) -> String {
    spelled_count(number, "pit")
}

pub(super) fn line_name(line: Region, rules: Rules) -> String {
    match line {
        Region::Row(row) => format!("row {}", rules.axis_names(Room::at(row, 0))[1]),
        Region::Column(column) => format!("column {}", rules.axis_names(Room::at(0, column))[0]),
        _ => unreachable!("a cave compares only rows and columns"),
    }
}

fn place(region: Region, rules: Rules) -> String {
    let name = |room| rules.room_name(room);
    match region {
        Region::Row(_) | Region::Column(_) => format!("in {}", line_name(region, rules)),
        Region::Beside(room) => format!("next to {}", name(room)),
        Region::Diagonal(room) => format!("diagonally next to {}", name(room)),
        Region::Square(corner) => {
            let opposite = Room::at(corner.row() + 1, corner.column() + 1);
            format!("in the square from {} to {}", name(corner), name(opposite))
        }
        Region::Due(direction, room) => format!("due {direction} of {}", name(room)),
        Region::Beyond(direction @ (Direction::North | Direction::South), row) => {
            format!("{direction} of {}", line_name(Region::Row(row), rules))
        }
        Region::Beyond(direction, column) => {
            format!("{direction} of {}", line_name(Region::Column(column), rules))
        }
        Region::Corners => "in the cave’s corners".into(),
        Region::Wall => "along the outer wall".into(),
    }
}
