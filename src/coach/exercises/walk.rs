//! The boards that questions are set on.

use super::judgement::blank_board;
use crate::reason::logic::{Board, Clue, Literal, Symbol};
use crate::world::{Dice, Room, RoomSet};

/// More than the book's, so that a short walk meets something.
const PIT_CHANCE: f64 = 0.25;

/// The notebook of someone who was lucky enough to visit so many rooms.
pub struct Walk {
    pub board: Board,
    pub pits: RoomSet,
}

impl Walk {
    /// `None` if the cave walls them in.
    pub fn deal(dice: &mut Dice, rooms: usize, has_wumpus: bool) -> Option<Self> {
        let mut board = Board { has_wumpus, ..blank_board() };
        let (grid, start) = (board.grid(), RoomSet::of(board.survey.rules.usual_start()));
        let pits = (grid.rooms() - start).filter(|_| dice.happens(PIT_CHANCE));
        let lair: RoomSet =
            has_wumpus.then(|| dice.pick(grid.rooms() - start)).into_iter().collect();
        let mut open = start;
        for _ in 0..rooms {
            open.first()?;
            let room = dice.pick(open);
            let around = grid.neighbours(room);
            board.set(room, Some(Clue { breeze: around.meets(pits), stench: around.meets(lair) }));
            open = board.survey.frontier() - pits - lair;
        }
        Some(Self { board, pits })
    }
}

/// The rooms next to a visited one that may have a pit.
pub fn doubtful(board: &Board) -> RoomSet {
    board.survey.frontier() & board.survey.pit_suspects()
}

/// A visited room whose breeze, or lack of one, the pits of `model` get wrong.
pub fn broken_clue(board: &Board, model: &[Literal]) -> Option<Room> {
    let pits = pits_of(board, model);
    let is_broken = |&room: &Room| {
        board.grid().neighbours(room).meets(pits) != board.survey.breezy.contains(room)
    };
    board.survey.visited.iter().find(is_broken)
}

pub fn pits_of(board: &Board, model: &[Literal]) -> RoomSet {
    Symbol::rooms(board.grid(), model.iter().filter(|one| one.positive).map(|one| one.symbol))
}

/// Deals until one is worth asking.
pub fn first_worthy<T>(mut deal: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(worthy) = deal() {
            return worthy;
        }
    }
}

pub fn one_of<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len())].clone()
}
