//! Where the hazards go.

use super::Recipe;
use crate::chalk::count::Partial;
use crate::chalk::position::Position;
use crate::chalk::{Cast, Cells, Reasoner, Supposition};
use crate::world::{Dice, Rules};

/// Calm rooms are a relief, but many together open the cave before there is time to think.
const MOST_ROOMS_AT_ONCE: i32 = 10;

/// The cave as it really is.
#[derive(Clone, Copy)]
pub struct Truth {
    pub start: Cells,
    pub pits: Cells,
    pub lair: Cells,
    pub liar: Cast,
}

/// What is known before setting out.
pub fn blank(recipe: Recipe, suspects: Cast) -> Position {
    let grid = Rules::walled(recipe.side, recipe.side, 0, false).grid().expect("it is a grid");
    let all = grid.rooms().into();
    Position {
        grid,
        all,
        laws: recipe.laws,
        pit_count: recipe.pits,
        stood_in: Cells::NONE,
        map: Partial { pits: Cells::NONE, open: all },
        breezy: Cells::NONE,
        gales: Cells::NONE,
        lairs: all,
        is_wumpus_dead: false,
        suspects,
        statements: Vec::new(),
    }
}

pub fn pick(rooms: Cells, dice: &mut Dice) -> Option<Cells> {
    rooms.into_iter().nth(dice.roll(rooms.count() as usize))
}

/// A calm start, and a wumpus far from it that pits and walls shield from most sides.
pub fn scatter(blank: &Position, liar: Cast, dice: &mut Dice) -> Option<Truth> {
    let start = pick(blank.all, dice)?;
    let pits = lawful_pits(blank, start | start.beside(), dice)?;
    let floor = blank.all - pits;
    let calm = floor - pits.beside();
    if calm.into_iter().any(|room| opened_with(room, calm, floor).count() > MOST_ROOMS_AT_ONCE) {
        return None;
    }
    let near_start = opened_with(start, calm, floor).touching().beside();
    let is_shielded = |room: &Cells| (room.beside() & floor).count() <= 2;
    let lair = pick((floor - calm - near_start).into_iter().filter(is_shielded).collect(), dice)?;
    Some(Truth { start, pits, lair, liar })
}

/// The rooms that are plain once this calm one is entered.
fn opened_with(mut rooms: Cells, calm: Cells, floor: Cells) -> Cells {
    loop {
        let more = rooms | ((rooms & calm).beside() & floor);
        if more == rooms {
            return rooms;
        }
        rooms = more;
    }
}

/// Each room in turn is given a pit, if the laws can still be obeyed then.
fn lawful_pits(blank: &Position, spared: Cells, dice: &mut Dice) -> Option<Cells> {
    let mut reasoner = Reasoner::at(Position { suspects: Cast::NOBODY, ..blank.clone() });
    reasoner.position.map.open -= spared;
    // The last cave found, which only saves asking again.
    let mut example = Cells::NONE;
    while reasoner.position.map.pits.count() < blank.pit_count {
        let room = pick(reasoner.position.map.open, dice)?;
        if !example.meets(room) {
            example = reasoner.pits_with(Supposition::Pit(room)).unwrap_or(example);
        }
        reasoner.position.map = reasoner.position.map.with(room & example, room);
    }
    Some(reasoner.position.map.pits)
}
