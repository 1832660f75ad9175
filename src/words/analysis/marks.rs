//! The player's marks, checked.

use crate::coach::marks::{Certainty, MarkCheck};
use crate::words::Passage;
use crate::words::prose::{self, capitalised, percent};
use crate::world::Rules;

/// Which of the player's marks are wrong or unproved, and how many are right.
pub fn checked(rules: Rules, checks: &[MarkCheck]) -> Passage {
    let mut lines = Vec::new();
    for check in checks.iter().filter(|check| !check.is_proved()) {
        let finding = match check.certainty {
            Certainty::Chance(0.0) => "is wrong".into(),
            Certainty::Chance(chance) => {
                format!("is not proved: the chance is {}", percent(chance))
            }
            Certainty::Unproved => "is not proved".into(),
            Certainty::NeverSensed => "is a guess, since you have not been there".into(),
        };
        let (mark, room) = (capitalised(check.mark.name()), rules.room_name(check.room));
        lines.push(format!("“{mark}” on {room} {finding}."));
    }
    let right = checks.len() - lines.len();
    lines.push(format!("Certainly right: {right} of {}.", prose::count(checks.len(), "mark")));
    lines.join("\n").into()
}
