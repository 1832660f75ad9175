//! The daily cave.

use super::Grade;
use crate::world::{Layout, Rules, days};

/// The week gets harder as it goes.
pub fn grade(day: i32) -> Grade {
    match days::weekday(day) {
        0 => Grade::Calm,
        1..=3 => Grade::Hunt,
        _ => Grade::Count,
    }
}

pub fn cave(day: i32) -> Layout {
    // Set apart from the small seeds that people pass to --seed.
    let seed = u64::from_be_bytes(*b"daily\0\0\0").wrapping_add_signed(day.into());
    Layout::deal_no_guess(Rules::DAILY, grade(day), seed).expect("such caves are common")
}
