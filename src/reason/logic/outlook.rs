//! Whether a board's clues and told sentences can all be true, and each room's odds if so.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::Zero;

use super::caves::Fitting;
use super::{Board, Cave, Conflict, Formula, Fraction, Kind, KnowledgeBase, Limit, Origin, Proof};
use crate::reason::infer::{Chances, Odds};
use crate::world::Room;

impl Board {
    /// `None` where the told sentences cannot be weighed, or are too tangled.
    pub fn odds(&self) -> Result<Option<Odds>, Conflict> {
        let of_clues = self.odds_of_clues()?;
        if self.told.is_empty() {
            return Ok(Some(of_clues));
        }
        if is_contradictory(self) {
            return Err(contradiction(self));
        }
        match weighed(self) {
            Ok(None) => Err(Conflict::Prior(self.prior)),
            Ok(odds) if self.can_be_weighed() => Ok(odds),
            _ => Ok(None),
        }
    }
}

/// False also if that is too hard to tell.
fn is_contradictory(board: &Board) -> bool {
    Cave::fitting(board) == Ok(None)
}

/// The first told sentence that cannot be true with those before it, and what it conflicts with.
fn contradiction(board: &Board) -> Conflict {
    let told_only = |count: usize| Board { told: board.told[..count].to_vec(), ..board.clone() };
    let counts: Vec<usize> = (1..board.told.len()).collect();
    let sound = counts.partition_point(|&count| !is_contradictory(&told_only(count)));
    let (short, base) = (told_only(sound + 1), KnowledgeBase::of(board, &Default::default()));
    let culprit = base.told_at(sound);
    // The rules that come after the told sentences have other places in the shorter list.
    let short_base = KnowledgeBase::of(&short, &Default::default());
    let place_in_base = |place: usize| {
        base.sentences.iter().position(|known| *known == short_base.sentences[place])
    };
    let steps = Proof::of(&short, &Formula::FALSE).map(|proof| proof.steps);
    let against = steps.ok().map(|steps| {
        let places = steps.iter().filter_map(|step| match step.origin {
            Origin::Sentence(place) if place != culprit => place_in_base(place),
            _ => None,
        });
        places.sorted().dedup().collect()
    });
    Conflict::Told { culprit, against }
}

/// `None` if the caves that fit have no weight.
fn weighed(board: &Board) -> Result<Option<Odds>, Limit> {
    let (grid, suspects) = (board.grid(), board.survey.pit_suspects());
    // Nothing tells apart the rooms that the diagrams leave out, so one of them stands for all.
    let others = Fitting::of(board, &Default::default())?.others;
    let stand_in = others.first().map(|room| Kind::Pit.at(grid, room));
    let caves = &mut Fitting::of(board, &stand_in.into_iter().collect())?;
    let mut groups = Vec::new();
    for lairs in caves.lairs.clone() {
        let layouts = caves.fitting(lairs)?;
        groups.push((lairs, layouts, caves.weight(layouts, lairs)?));
    }
    let whole: BigInt = groups.iter().map(|group| &group.2).sum();
    if whole.is_zero() {
        return Ok(None);
    }
    let share =
        |part: &BigInt| Fraction::share(&part.clone().into(), &(&whole - part).into()).value;
    let mut chances = |room: Room| {
        let like = if others.contains(room) { stand_in } else { None };
        let has_pit = Formula::from(like.unwrap_or(Kind::Pit.at(grid, room)));
        let (mut pit, mut wumpus, mut both) = (BigInt::zero(), BigInt::zero(), BigInt::zero());
        for &(lairs, layouts, ref weight) in &groups {
            let mut with_pit = BigInt::zero();
            if suspects.contains(room) {
                let layouts = caves.narrowed(layouts, &has_pit, true, lairs)?;
                with_pit = caves.weight(layouts, lairs)?;
            }
            if lairs.0.contains(room) {
                (wumpus, both) = (weight / lairs.weight(), &with_pit / lairs.weight());
            }
            pit += with_pit;
        }
        let death = if board.survey.screamed { pit.clone() } else { &pit + &wumpus - both };
        let [pit, wumpus, death] = [pit, wumpus, death].map(|weight| share(&weight));
        Ok((room, Chances { pit, wumpus, death, ..Chances::default() }))
    };
    let rooms: Result<Vec<(Room, Chances)>, Limit> =
        grid.rooms().iter().map(&mut chances).collect();
    Ok(Some(Odds::of_rooms(rooms?)))
}
