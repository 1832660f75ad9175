//! What every choice of a clue has in common: which are fit to be chalked, and who signs them.

use super::Recipe;
use super::expedition::Expedition;
use crate::chalk::position::{Position, Says, Statement};
use crate::chalk::{Amount, Cast, Cells, Explorer};
use crate::world::Dice;

/// A count over more unknown rooms than this is a chore.
const WIDEST: i32 = 7;

pub struct Scribe<'a> {
    pub recipe: Recipe,
    pub explorers: &'a [Explorer],
    /// True, and unsigned.
    pub candidates: Vec<Statement>,
    pub dice: &'a mut Dice,
}

impl Scribe<'_> {
    /// The candidates that are `wanted`, are not a chore to count, and name no region a second time.
    pub fn apt(&self, position: &Position, wanted: impl Fn(Says) -> bool) -> Vec<Statement> {
        let is_gift = |statement: &Statement| statement.clue.amount() == Some(Amount::Exactly(0));
        // “No pits” is a gift. There is one at most, and no cave opens with it.
        let may_give = position.statements.len() > 2 && !position.statements.iter().any(is_gift);
        let rooms = |says: Says| match says {
            Says::Pits(count) => count.scope(),
            Says::WumpusIn(rooms) => rooms,
            Says::PitsByWumpus(..) => position.all,
        };
        let named: Vec<Cells> = position.statements.iter().map(|other| rooms(other.says)).collect();
        let mut apt = Vec::new();
        for candidate in &self.candidates {
            if let Says::Pits(count) = candidate.says {
                let open = (count.scope() & position.map.open).count();
                if !(2..=WIDEST).contains(&open) || is_gift(candidate) && !may_give {
                    continue;
                }
            }
            if wanted(candidate.says)
                && !named.iter().any(|&other| is_repeat(rooms(candidate.says), other))
            {
                apt.push(*candidate);
            }
        }
        apt
    }

    /// Whoever has written least, of those whose word can be taken if there are any.
    pub fn author(&mut self, expedition: &Expedition) -> Cast {
        let position = expedition.position();
        let is_in_doubt = |by: Cast| by.meets(position.suspects) && position.suspects.len() > 1;
        let written = |by: Cast| position.statements.iter().filter(|one| one.by == by).count();
        let authors = self.explorers.iter().copied().map(Cast::of);
        authors
            .min_by_key(|&by| (is_in_doubt(by), 2 * written(by) + self.dice.roll(3)))
            .unwrap_or_default()
    }
}

/// Two clues on one line only ask for a subtraction.
fn is_repeat(rooms: Cells, other: Cells) -> bool {
    let both = rooms | other;
    rooms == other || both.within(both.row()) || both.within(both.column())
}

/// The liar writes the opposite.
pub fn signed(truth: Statement, by: Cast, expedition: &Expedition) -> Statement {
    if by == expedition.progress.truth.liar {
        Statement {
            clue: truth.clue.opposite(),
            by,
            says: truth.says.opposite(expedition.position().all),
        }
    } else {
        Statement { by, ..truth }
    }
}
