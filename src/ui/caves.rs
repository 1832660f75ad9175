//! The form for a deeper or a no-guess cave.

use crate::coach::deal::Grade;
use crate::store::Mode;
use crate::world::{Family, Rules, RulesError};

/// What the fields hold, which need not make a cave yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CaveForm {
    pub width: usize,
    pub height: usize,
    pub pits: usize,
    pub grade: Option<Grade>,
    /// Why the last try to go down was refused.
    pub error: Option<RulesError>,
}

#[derive(Clone, Copy, Debug)]
pub enum CaveInput {
    Preset(Rules),
    Width(usize),
    Height(usize),
    Pits(usize),
    Grade(Option<Grade>),
    GoDown,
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
        Self { width: grid.width().into(), height: grid.height().into(), pits, grade, error: None }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        Rules::classic(self.width, self.height, self.pits)
    }

    /// Returns the mode to play, once one is chosen.
    pub fn update(&mut self, input: CaveInput) -> Option<Mode> {
        match input {
            CaveInput::Preset(rules) => *self = Self::of(rules, self.grade),
            CaveInput::Width(width) => self.width = width,
            CaveInput::Height(height) => self.height = height,
            CaveInput::Pits(pits) => self.pits = pits,
            CaveInput::Grade(grade) => self.grade = grade,
            CaveInput::GoDown => {
                self.error = self.rules().err();
                let rules = self.rules().ok()?;
                return Some(
                    self.grade.map_or(Mode::Dealt(rules), |grade| Mode::NoGuess(rules, grade)),
                );
            }
        }
        None
    }
}
