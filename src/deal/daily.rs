//! The daily cave. Days are the player's calendar dates, counted from 1 January 1970.

use super::Grade;
use crate::rules::{Layout, Rules};

/// 31 December 2025, so that the first cave of 2026 is number 1.
const DAY_ZERO: i32 = 20_453;

pub fn number(day: i32) -> i32 {
    day - DAY_ZERO
}

/// The day of the cave with this number.
pub fn day(number: i32) -> i32 {
    number.saturating_add(DAY_ZERO)
}

/// From 0 for Monday. Day 0 was a Thursday.
pub fn weekday(day: i32) -> u8 {
    (day + 3).rem_euclid(7) as u8
}

/// The week gets harder as it goes.
pub fn grade(day: i32) -> Grade {
    match weekday(day) {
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
