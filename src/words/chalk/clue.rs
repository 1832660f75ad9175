//! Clues in words. Each has one reading, and any flavour is a sentence of its own.

use crate::chalk::{Amount, Clue, Inscription, Kind, Region};
use crate::words::prose::{capitalised, spelled_count};
use crate::world::{Direction, Room, Rules};

const SIGN_OFFS: [&str; 12] = [
    "The hand is shaky.",
    "The chalk has been licked.",
    "Below it, smaller: “Trust me.”",
    "Someone has added: “Checked. Twice.”",
    "The spelling is worse than this.",
    "It is signed with a muddy thumb.",
    "A second hand agrees, reluctantly.",
    "The chalk gives out just after.",
    "Beside it is a drawing of lunch.",
    "It seems to have been written while running.",
    "Underneath: “Tell my mother I was right.”",
    "It is dated last Tuesday.",
];

pub fn text(clue: Clue, rules: Rules) -> String {
    let region = clue.region();
    let place = place(region, rules);
    let amount = match clue {
        Clue::WumpusIn(_) => return format!("The wumpus sleeps {place}."),
        Clue::WumpusNotIn(_) => return format!("The wumpus does not sleep {place}."),
        Clue::Pits(_, amount) => amount,
    };
    let (bound, number) = match amount {
        Amount::Exactly(0) => ("", 0),
        Amount::Exactly(number) => ("exactly ", number),
        Amount::AtMost(number) => ("at most ", number),
        Amount::AtLeast(number) => ("at least ", number),
        Amount::Odd => return format!("An odd number of pits lie {place}."),
        Amount::Even => return format!("An even number of pits, or none, lie {place}."),
        Amount::MoreThan(rival) => return compared(region, "more pits than", rival, rules),
        Amount::SameAs(rival) => return compared(region, "just as many pits as", rival, rules),
    };
    let pits = format!("{bound}{}", pits(number.into()));
    capitalised(&if region.is_line() {
        format!("{} has {pits}.", line_name(region, rules))
    } else {
        format!("{pits} {} {place}.", if number == 1 { "lies" } else { "lie" })
    })
}

/// “no pits”, “one pit”, “two pits”.
pub fn pits(number: usize) -> String {
    spelled_count(number, "pit")
}

/// A remark on some clues. It depends only on what the player sees, so it carries no logic.
pub fn sign_off(written: Inscription, rules: Rules) -> Option<&'static str> {
    let number = usize::from(written.at.row() * 7 + written.at.column()) + 5 * rules.pits()?;
    SIGN_OFFS.get(number % (3 * SIGN_OFFS.len())).copied()
}

/// Said on the floor of the Descent where this kind first appears.
pub fn introduction(kind: Kind) -> &'static str {
    match kind {
        Kind::Line => "The chalk here counts the pits in rows and columns.",
        Kind::Neighbours => "Some clues here count the four rooms next to a room.",
        Kind::Lair => "New here: clues on where the wumpus sleeps. You will need the arrow.",
        Kind::Area => "New here: clues on squares, diagonals and stretches. Touch one to see it.",
        Kind::Bound => "New here: clues that say only “at most” or “at least”.",
        Kind::Comparison => "New here: clues that compare two rows or two columns.",
        Kind::Parity => "New here: clues that say only “odd” or “even”. None is even.",
    }
}

fn compared(region: Region, relation: &str, rival: Region, rules: Rules) -> String {
    capitalised(&format!(
        "{} has {relation} {}.",
        line_name(region, rules),
        line_name(rival, rules)
    ))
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
