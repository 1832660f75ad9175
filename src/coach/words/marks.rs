//! The player's marks, checked.

use crate::coach::why::MarkCheck;
use crate::rules::Rules;
use crate::text::Passage;
use crate::text::prose::{self, capitalised, percent};

/// Which of the player's marks are wrong or unproved, and how many are right.
pub fn checked(rules: Rules, checks: &[MarkCheck]) -> Passage {
    let mut lines = Vec::new();
    for check in checks.iter().filter(|check| !check.is_proved()) {
        let finding = match check.chance {
            Some(0.0) => "is wrong".into(),
            Some(chance) => format!("is not proved: the chance is {}", percent(chance)),
            None => "is a guess, since you have not been there".into(),
        };
        let (mark, room) = (capitalised(check.mark.name()), rules.room_name(check.room));
        lines.push(format!("“{mark}” on {room} {finding}."));
    }
    let right = checks.len() - lines.len();
    lines.push(format!("Certainly right: {right} of {}.", prose::count(checks.len(), "mark")));
    lines.join("\n").into()
}
