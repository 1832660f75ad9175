//! A course's own prices and limits for the textbook game.

use std::fmt;

use crate::coach::Stakes;
use crate::world::{ARROW_COST, DEATH_COST, GOLD_PRIZE};

#[derive(Clone, Copy, PartialEq)]
pub struct Marking {
    pub action: i32,
    /// The whole price of a shot, which is also an action.
    pub shot: i32,
    pub death: i32,
    pub gold: i32,
    pub most_actions: Option<i32>,
    pub floor: Option<i32>,
}

/// What a marking puts a price on.
pub struct Deeds {
    /// The shot is one of them.
    pub actions: i32,
    pub has_shot: bool,
    pub has_died: bool,
    pub has_won: bool,
}

impl Marking {
    pub const TEXTBOOK: Self = Self {
        action: 1,
        shot: 1 + ARROW_COST,
        death: DEATH_COST,
        gold: GOLD_PRIZE,
        most_actions: None,
        floor: None,
    };

    pub const UCI: Self = Self { floor: Some(-1000), ..Self::TEXTBOOK };
    pub const HOLDER: Self = Self { shot: 10, most_actions: Some(1000), ..Self::TEXTBOOK };
    pub const PROLOG: Self =
        Self { shot: 1, death: 10_000, most_actions: Some(64), ..Self::TEXTBOOK };

    pub fn stakes(&self) -> Stakes {
        Stakes { death: self.death, gold: self.gold }
    }

    pub fn score(&self, deeds: &Deeds) -> i32 {
        let shots = i32::from(deeds.has_shot);
        let settled = i32::from(deeds.has_won) * self.gold
            - i32::from(deeds.has_died) * self.death
            - shots * self.shot;
        settled.saturating_sub((deeds.actions - shots).saturating_mul(self.action))
    }

    /// How many more plain actions may be taken. `None` if no limit would ever stop them.
    pub fn actions_left(&self, deeds: &Deeds) -> Option<i32> {
        let by_count = self.most_actions.map(|most| most - deeds.actions);
        let by_score = match self.floor.map(|floor| self.score(deeds) - floor) {
            Some(..0) => Some(0),
            Some(margin) if self.action > 0 => Some(margin / self.action + 1),
            _ => None,
        };
        by_count.into_iter().chain(by_score).min().map(|left| left.max(0))
    }
}

impl fmt::Display for Marking {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { action, shot, death, gold, most_actions, floor } = self;
        write!(
            out,
            "the gold earns {gold}, a death costs {death}, an action {action} and a shot {shot} in all"
        )?;
        if let Some(most) = most_actions {
            write!(out, "; a game is stopped after {most} actions")?;
        }
        if let Some(floor) = floor {
            write!(out, "; a game is stopped once its score is under {floor}")?;
        }
        Ok(())
    }
}
