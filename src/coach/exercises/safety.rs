//! Which rooms are provably safe?

use super::judgement::{Checked, Lack, WrongAnswer};
use super::walk::{Walk, first_worthy};
use super::{Difficulty, Response};
use crate::coach::why::Explanation;
use crate::reason::infer::{Odds, Prior};
use crate::reason::logic::{Board, Cave, Kind, Told};
use crate::world::{Dice, Room, RoomSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Safety {
    pub board: Board,
    pub safe: RoomSet,
    odds: Odds,
}

impl Safety {
    pub fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self {
        first_worthy(|| {
            let rooms = difficulty.of([3, 5, 5]) + dice.roll(2);
            let Walk { mut board, pits } = Walk::deal(dice, rooms, true)?;
            if difficulty == Difficulty::Hard {
                board.prior =
                    Prior::Exactly(Some(pits.len()).filter(|count| (2..=3).contains(count))?);
            }
            let odds = board.odds().ok()??;
            let safe = odds.safe_among(board.survey.unvisited());
            Some(Self { board, safe, odds }).filter(|dealt| dealt.is_worth_asking(difficulty))
        })
    }

    fn is_worth_asking(&self, difficulty: Difficulty) -> bool {
        let (survey, grid) = (&self.board.survey, self.board.grid());
        let takes_two_clues = self.safe - grid.around(survey.calm());
        let takes_the_lair = takes_two_clues - grid.around(survey.visited - survey.smelly);
        let takes_the_count = self.safe & survey.pit_suspects() & survey.frontier();
        let crux = difficulty.of([takes_two_clues, takes_the_lair, takes_the_count]);
        let most_safe = difficulty.of([3, 3, 8]);
        !crux.is_empty()
            && self.safe.len() <= most_safe
            && (survey.frontier() - self.safe).len() >= 2
    }

    /// Rooms are counted along the rows, from the top left.
    pub fn place_of(&self, room: Room) -> usize {
        self.board.grid().rooms().iter().take_while(|&other| other != room).count()
    }

    pub fn picked(&self, response: &Response) -> RoomSet {
        self.board.survey.unvisited().filter(|&room| response.picks.contains(&self.place_of(room)))
    }

    pub fn check(&self, response: &Response) -> Checked {
        let picked = self.picked(response);
        if picked.is_empty() {
            return Err(Lack::Blank.into());
        } else if let Some(room) = (picked - self.safe).first() {
            return Err(WrongAnswer::Unsafe(room, self.cave_that_kills(room)).into());
        }
        match (self.safe - picked).first() {
            Some(room) => Err(WrongAnswer::MissedSafe(self.explanation(room)).into()),
            None => Ok(()),
        }
    }

    pub fn explanation(&self, room: Room) -> Explanation {
        Explanation::on_board(&self.board, &self.odds, room)
    }

    /// `room` is not provably safe.
    pub fn cave_that_kills(&self, room: Room) -> Cave {
        let is_deadly = Kind::Ok.at(self.board.grid(), room).being(false);
        let told = vec![Told { text: is_deadly.to_string(), formula: is_deadly.into() }];
        let cave = Cave::fitting(&Board { told, ..self.board.clone() });
        cave.ok().flatten().expect("what is not proved fails in some cave")
    }

    #[cfg(test)]
    pub fn solution(&self) -> Response {
        let picks = self.safe.iter().map(|room| self.place_of(room)).collect();
        Response { picks, ..Response::default() }
    }
}
