//! The form for a deeper or a no-guess cave.

use crate::coach::deal::Grade;
use crate::store::Mode;
use crate::world::{Family, Rules, RulesError};

/// What the fields hold, which need not make a cave yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CaveForm {
    pub width: f64,
    pub height: f64,
    pub pits: f64,
    pub grade: Option<Grade>,
    /// Why the last try to go down was refused.
    pub error: Option<CaveFault>,
}

#[derive(Clone, Copy, Debug)]
pub enum CaveInput {
    Width(f64),
    Height(f64),
    Pits(f64),
    Grade(Option<Grade>),
    GoDown,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CaveFault {
    #[error("the number of {0} must be a whole one, and not below zero")]
    NotWhole(&'static str),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// An empty field holds NaN.
pub fn whole_number(number: f64) -> Option<usize> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

impl CaveForm {
    /// With the settings of the cave being played, if it is a deeper one.
    pub fn like(mode: Mode) -> Self {
        match mode {
            Mode::NoGuess(rules, grade) if rules.family() == Family::Classic => {
                Self::of(rules, Some(grade))
            }
            Mode::Dealt(rules) if rules.family() == Family::Classic && mode != Mode::CLASSIC => {
                Self::of(rules, None)
            }
            _ => Self::of(Rules::GROTTO, None),
        }
    }

    fn of(rules: Rules, grade: Option<Grade>) -> Self {
        let (grid, pits) = rules.grid().zip(rules.pits()).expect("a deeper cave is a classic one");
        Self {
            width: grid.width().into(),
            height: grid.height().into(),
            pits: pits as f64,
            grade,
            error: None,
        }
    }

    pub fn rules(&self) -> Result<Rules, CaveFault> {
        let whole =
            |number: f64, name: &'static str| whole_number(number).ok_or(CaveFault::NotWhole(name));
        let (width, height) = (whole(self.width, "columns")?, whole(self.height, "rows")?);
        Ok(Rules::classic(width, height, whole(self.pits, "pits")?)?)
    }

    /// A cave of these rules, as fair as has been chosen.
    pub fn mode_of(&self, rules: Rules) -> Mode {
        self.grade.map_or(Mode::Dealt(rules), |grade| Mode::NoGuess(rules, grade))
    }

    /// Returns the mode to play, once one is chosen.
    pub fn update(&mut self, input: CaveInput) -> Option<Mode> {
        match input {
            CaveInput::Width(width) => self.width = width,
            CaveInput::Height(height) => self.height = height,
            CaveInput::Pits(pits) => self.pits = pits,
            CaveInput::Grade(grade) => self.grade = grade,
            CaveInput::GoDown => {
                self.error = self.rules().err();
                return Some(self.mode_of(self.rules().ok()?));
            }
        }
        None
    }
}
