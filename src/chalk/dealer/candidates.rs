//! The true clues that could be chalked in a cave.

use super::Recipe;
use super::scatter::Truth;
use crate::chalk::position::{Position, Says, Statement};
use crate::chalk::{Amount, Cast, Cells, Clue, Law, Region, Surroundings};

/// A clue on more pits than this is a chore to count.
const MOST_PITS: i32 = 4;

/// The regions of a cave, with their rooms worked out once.
pub struct Regions(Vec<(Region, Cells)>);

impl Regions {
    pub fn of(position: &Position) -> Self {
        let with_rooms = |region: Region| (region, region.rooms(position.grid).into());
        Self(Region::all(position.grid).into_iter().map(with_rooms).collect())
    }

    /// They are not signed yet.
    pub fn true_clues(&self, recipe: Recipe, position: &Position, truth: Truth) -> Vec<Statement> {
        let has_liar = recipe.laws.has(Law::Liar);
        let mut clues = Vec::new();
        let mut add = |clue: Clue, rooms: Cells, minus: Cells| {
            // A lie must look like any other clue, and be worth as much once it is found out.
            let has_good_opposite =
                !matches!(clue.amount(), Some(Amount::Exactly(1..) | Amount::SameAs(_)));
            if clue.kind() <= recipe.last_kind && (has_good_opposite || !has_liar) {
                clues.push(Statement {
                    clue,
                    by: Cast::NOBODY,
                    says: Says::new(clue, rooms, minus, position.all),
                });
            }
        };
        let pits_in = |rooms: Cells| (rooms & truth.pits).count();
        for &(region, rooms) in &self.0 {
            // The law of lines has said it already, or makes it a mere subtraction.
            let is_lawful_line = recipe.laws.has(Law::Lines)
                && (region.is_line() || matches!(region, Region::Due(..) | Region::Beyond(..)));
            for amount in amounts(pits_in(rooms), rooms.count())
                .filter(|_| !is_lawful_line && pits_in(rooms) <= MOST_PITS)
            {
                add(Clue::Pits(region, amount), rooms, Cells::NONE);
            }
            for &(rival, others) in self.0.iter().filter(|_| region.is_line() && !is_lawful_line) {
                match pits_in(rooms) - pits_in(others) {
                    _ if !rival.is_line() || others.meets(rooms) => {}
                    0 if has_liar => {
                        add(Clue::Pits(region, Amount::NoMoreThan(rival)), rooms, others)
                    }
                    0 => add(Clue::Pits(region, Amount::SameAs(rival)), rooms, others),
                    1 => add(Clue::Pits(region, Amount::MoreThan(rival)), rooms, others),
                    _ => {}
                }
            }
            match (region, rooms.meets(truth.lair)) {
                (Region::Wall | Region::Beyond(..), true) => {
                    add(Clue::WumpusIn(region), rooms, Cells::NONE)
                }
                (Region::Wall, false) => add(Clue::WumpusNotIn(region), rooms, Cells::NONE),
                (Region::Beyond(..), false) if has_liar => {
                    add(Clue::WumpusNotIn(region), rooms, Cells::NONE)
                }
                (Region::Row(_) | Region::Column(_), false) if !has_liar => {
                    add(Clue::WumpusNotIn(region), rooms, Cells::NONE)
                }
                _ => {}
            }
        }
        for part in Surroundings::ALL {
            let rooms = position.surroundings(part, truth.lair);
            let is_wanted = |amount: &Amount| match amount {
                Amount::Exactly(_) => true,
                _ => has_liar,
            };
            if part == Surroundings::Neighbours || !recipe.laws.has(Law::Lines) {
                for amount in amounts(pits_in(rooms), 4).filter(is_wanted) {
                    add(Clue::PitsByWumpus(part, amount), Cells::NONE, Cells::NONE);
                }
            }
        }
        clues
    }
}

/// What can truly be said of so many pits in so many rooms. A loose bound never decides anything.
fn amounts(pits: i32, rooms: i32) -> impl Iterator<Item = Amount> {
    let (number, parity) = (pits as u8, if pits % 2 == 1 { Amount::Odd } else { Amount::Even });
    let all = [Amount::Exactly(number), Amount::AtMost(number), Amount::AtLeast(number), parity];
    all.into_iter().take(if 0 < pits && pits < rooms { all.len() } else { 1 })
}
