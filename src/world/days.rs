//! Days are the player's calendar dates, counted from 1 January 1970. Each day's cave has a number.

/// 31 December 2025, so that the first cave of 2026 is number 1.
const DAY_ZERO: i32 = 20_453;

pub fn number(day: i32) -> i32 {
    day - DAY_ZERO
}

/// The day of the cave with this number.
pub fn numbered(number: i32) -> i32 {
    number.saturating_add(DAY_ZERO)
}

/// From 0 for Monday. Day 0 was a Thursday.
pub fn weekday(day: i32) -> u8 {
    (day + 3).rem_euclid(7) as u8
}
