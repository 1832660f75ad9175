//! Which days' puzzles have been solved, and the streak.

use std::collections::BTreeMap;

use super::{Playthrough, SavedChalk, SolvedPuzzle, Stake, Store};
use crate::chalk::Law;
use crate::world::days;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayStatus {
    /// Before the first puzzle, or after today's.
    Closed,
    Untried,
    Unfinished,
    Solved(SolvedPuzzle),
}

/// What all the solved puzzles come to.
#[derive(Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    pub solved: usize,
    pub streak: usize,
    pub clean: usize,
    pub hunted: usize,
    /// In milliseconds, for each law that has had a solve without a hint. `None` stands for no law.
    pub best_times: BTreeMap<Option<Law>, i64>,
}

pub struct Calendar<'a> {
    pub store: &'a mut Store,
    pub today: i32,
}

impl Calendar<'_> {
    pub fn solved(&mut self, day: i32) -> Option<SolvedPuzzle> {
        let name = days::number(day).to_string();
        let mut solved: SolvedPuzzle = self.store.load(&name)?;
        // It cannot be late while its day lasts, so the clock was wrong when it was solved.
        if !solved.on_time && self.today.abs_diff(day) <= 1 {
            solved.on_time = true;
            self.store.save(&name, &solved);
        }
        Some(solved)
    }

    pub fn has_any_solved(&mut self) -> bool {
        (days::numbered(1)..=self.today + 1).rev().any(|day| self.solved(day).is_some())
    }

    pub fn record(&mut self) -> PuzzleRecord {
        let mut record = PuzzleRecord { streak: self.streak(), ..PuzzleRecord::default() };
        for solved in (days::numbered(1)..=self.today + 1).filter_map(|day| self.solved(day)) {
            record.solved += 1;
            record.clean += usize::from(solved.slips + solved.hints == 0);
            record.hunted += usize::from(solved.hunt.is_some());
            let Some(laws) = solved.hunt.filter(|_| solved.hints == 0) else { continue };
            let mut kinds: Vec<Option<Law>> = laws.iter().map(Some).collect();
            if kinds.is_empty() {
                kinds.push(None);
            }
            for kind in kinds {
                let best = record.best_times.entry(kind).or_insert(solved.millis);
                *best = solved.millis.min(*best);
            }
        }
        record
    }

    pub fn status(&mut self, day: i32) -> DayStatus {
        if let Some(solved) = self.solved(day) {
            return DayStatus::Solved(solved);
        }
        if day > self.today || days::number(day) < 1 {
            return DayStatus::Closed;
        }
        match self.store.load::<SavedChalk>(&SavedChalk::puzzle_slot(day)) {
            Some(saved) if saved.stake() != Stake::Untouched => DayStatus::Unfinished,
            _ => DayStatus::Untried,
        }
    }

    /// Monday to Sunday of the week that `day` is in.
    pub fn week(&mut self, day: i32) -> Vec<(i32, DayStatus)> {
        let monday = day - i32::from(days::weekday(day));
        (monday..monday + 7).map(|day| (day, self.status(day))).collect()
    }

    /// The days in a row, up to today or yesterday, whose puzzles were solved on time.
    pub fn streak(&mut self) -> usize {
        let last = if self.solved(self.today).is_some() { self.today } else { self.today - 1 };
        (0..).take_while(|back| self.solved(last - back).is_some_and(|day| day.on_time)).count()
    }
}
