//! The ways in which an agent loses points, and what a student is told to do about each.

use crate::coach::{Forgone, Mistake};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Failing {
    Mistake(Mistake),
    Stopped,
    NoAction,
    Forfeit,
}

impl Failing {
    pub fn advice(self) -> &'static str {
        match self {
            Self::Mistake(mistake) => against(mistake),
            Self::Stopped => {
                "It never climbed out. Look for a loop, and go home once nothing new can be reached."
            }
            Self::NoAction => {
                "What it returned was none of the course’s six actions, so each turn was spent on nothing."
            }
            Self::Forfeit => "A forfeit is scored as a death. A review shows it as “quit”.",
        }
    }

    pub fn cause(self) -> Option<&'static str> {
        let Self::Mistake(Mistake::LeftEarly(forgone)) = self else { return None };
        Some(match forgone {
            Forgone::Gold => "without the gold that it had found",
            Forgone::SafeRoom => "with a safe room unexplored",
            Forgone::Shot => "where a shot was better",
            Forgone::Gamble => "where a gamble was better",
        })
    }
}

fn against(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::NeedlessGamble => {
            "It entered a room that could kill while a safe way on was known. Use every percept so far, not only the last."
        }
        Mistake::WorseGamble => "A risk had to be taken, but another room was less dangerous.",
        Mistake::GambledForShot => "It took a risk that the arrow could have removed.",
        Mistake::GambledForExit => "The risk was worth less than going home.",
        Mistake::PoorShot => "The arrow cost more than it could gain.",
        Mistake::LeftEarly(Forgone::Gold) => {
            "It had seen the glitter, and came out empty-handed. Grab the gold, and climb out with it."
        }
        Mistake::LeftEarly(Forgone::SafeRoom) => {
            "Its percepts proved a room safe, and it never looked there. Keep a list of such rooms, and go back for each before leaving."
        }
        Mistake::LeftEarly(Forgone::Shot) => {
            "It still had its arrow, and a shot was likely to open more of the cave. Even a miss clears the rooms that it flies through."
        }
        Mistake::LeftEarly(Forgone::Gamble) => {
            "No room was sure to be safe, but one was likely enough for the gold to be worth the risk. Work out the odds before leaving."
        }
        Mistake::WastedActions => "Each turn and step costs. There was a shorter way.",
    }
}
