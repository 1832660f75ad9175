//! What the laws of shape make of the pits placed so far.

use crate::chalk::count::Partial;
use crate::chalk::position::Position;
use crate::chalk::{Cells, Law, Laws};

/// Decides the rooms that `laws` plainly force. `None` if they are broken, which is always noticed
/// once no room is open. `spare` is the most pits that may yet be placed.
pub fn narrowed(
    mut partial: Partial,
    laws: Laws,
    position: &Position,
    spare: i32,
) -> Option<Partial> {
    if laws.has(Law::Chasm) {
        partial = joined(partial, spare)?;
    }
    if laws.has(Law::Mirror) {
        let turned_pits = partial.pits.turned(position.grid);
        if !turned_pits.within(partial.possible()) {
            return None;
        }
        partial =
            partial.with(turned_pits, partial.open - partial.possible().turned(position.grid));
    }
    if laws.has(Law::Apart) {
        if partial.pits.touching().meets(partial.pits) {
            return None;
        }
        partial.open -= partial.pits.touching();
    }
    if laws.has(Law::Pairs) {
        partial = paired(partial)?;
    }
    Some(partial)
}

fn paired(mut partial: Partial) -> Option<Partial> {
    for pit in partial.pits {
        let (partners, suitors) = (pit.beside() & partial.pits, pit.beside() & partial.open);
        partial = match (partners.count(), suitors.count()) {
            (1, _) => partial.with(Cells::NONE, suitors),
            (0, 1) => partial.with(suitors, Cells::NONE),
            (0, 2..) => partial,
            _ => return None,
        };
    }
    partial.open &= partial.possible().beside();
    Some(partial)
}

fn joined(mut partial: Partial, spare: i32) -> Option<Partial> {
    let mut unchecked = partial.pits;
    while !unchecked.is_empty() {
        let group = unchecked.first().group_in(partial.pits);
        let within_reach = within_steps(group, partial, spare);
        if !partial.pits.within(within_reach) {
            return None;
        }
        partial.open &= within_reach;
        unchecked -= group;
    }
    Some(partial)
}

/// The rooms that could be joined to `group` by placing no more than `spare` pits.
pub fn within_steps(mut group: Cells, partial: Partial, spare: i32) -> Cells {
    for _ in 0..spare {
        let next = (group.touching() & partial.open) - group;
        if next.is_empty() {
            break;
        }
        group = (group | next).group_in(partial.pits);
    }
    group
}
