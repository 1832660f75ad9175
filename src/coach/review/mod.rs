//! Judges each decision by the expected points that it gave up, given what was known before it.

mod lapse;
mod solved;
mod unsolved;

pub use lapse::{Forgone, Lapse, Mistake, Severity};
use serde::{Deserialize, Serialize};
pub use unsolved::Stakes;

use crate::reason::solve::{Exact, is_solved};
use crate::world::Game;

/// What a finished game's decisions were worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// What perfect play expects after the first percept. Only solved games have it; without it,
    /// losses are estimates.
    pub opening: Option<f64>,
    pub result: f64,
    /// The actions that gave something up, in order.
    pub lapses: Vec<Lapse>,
}

/// Opening value − given up + luck = result, rounded so that they still add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Account {
    pub opening: f64,
    pub given_up: f64,
    pub luck: f64,
    pub result: f64,
}

impl Review {
    pub fn of(game: &Game, solver: &mut Exact) -> Self {
        if is_solved(game.view().rules()) {
            let (opening, lapses) = solved::opening_and_lapses(game, solver);
            Self { opening: Some(opening), result: game.view().score().into(), lapses }
        } else {
            Self::estimated(game, Stakes::USUAL)
        }
    }

    /// Only the plainest mistakes, even in a solved cave: for a player who was not told its size,
    /// or paid other prices.
    pub fn estimated(game: &Game, stakes: Stakes) -> Self {
        Self {
            opening: None,
            result: game.view().score().into(),
            lapses: unsolved::lapses(game, stakes),
        }
    }

    pub fn given_up(&self) -> f64 {
        self.lapses.iter().map(|lapse| lapse.loss).sum()
    }

    /// The lapses that are worth a remark.
    pub fn mistakes(&self) -> impl Iterator<Item = &Lapse> {
        self.lapses.iter().filter(|lapse| lapse.severity() != Severity::Slight)
    }

    /// The mistake that was made after so many actions, if one was.
    pub fn mistake_at(&self, step: usize) -> Option<&Lapse> {
        self.mistakes().find(|lapse| lapse.after == step)
    }

    /// Only solved games have one.
    pub fn account(&self) -> Option<Account> {
        let (opening, given_up) = (self.opening?.round(), self.given_up().round());
        let luck = self.result - opening + given_up;
        Some(Account { opening, given_up, luck, result: self.result })
    }
}
