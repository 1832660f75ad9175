//! Small pieces of English.

use crate::world::{RoomSet, Rules};

/// “a”, “a and b”, “a, b and c”.
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => {
            // The textbook's rooms have commas in their names.
            format!(
                "{} {conjunction} {last}",
                most.join(if last.contains(',') { "; " } else { ", " })
            )
        }
    }
}

pub fn rooms(rules: Rules, rooms: RoomSet, conjunction: &str) -> String {
    list(&rooms.iter().map(|room| rules.room_name(room)).collect::<Vec<_>>(), conjunction)
}

/// “1 game”, “2 games”.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// As `count`, but “two pits”, which reads better in a story.
pub fn count_in_words(number: usize, noun: &str) -> String {
    if number == 2 { format!("two {noun}s") } else { count(number, noun) }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// The cause of an error, as a sentence.
pub fn sentence(cause: impl std::fmt::Display) -> String {
    format!("{}.", capitalised(&cause.to_string()))
}

/// Whole points, with a true minus sign.
pub fn points(value: f64) -> String {
    (value.round() as i64).to_string().replace('-', "−")
}

pub fn signed(value: f64) -> String {
    format!("{}{}", if value >= 0.5 { "+" } else { "" }, points(value))
}

/// Points to one decimal place.
pub fn tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as i64;
    format!("{}{}.{}", if tenths < 0 { "−" } else { "" }, tenths.abs() / 10, tenths.abs() % 10)
}

/// A chance that reads 0% or 100% only when it is certain.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u8 {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 => ">99%".into(),
        percent => format!("{percent}%"),
    }
}

/// “25 December”, for a day counted from 1 January 1970.
pub fn date(day: i32) -> String {
    const FROM_MARCH: [&str; 12] = [
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
        "January",
        "February",
    ];
    // Years that begin in March have the leap day last, and the calendar repeats every 400 of them.
    let in_era = (day + 719_468).rem_euclid(146_097);
    let year = (in_era - in_era / 1460 + in_era / 36_524 - in_era / 146_096) / 365;
    let in_year = in_era - (365 * year + year / 4 - year / 100);
    let month = (5 * in_year + 2) / 153;
    format!("{} {}", in_year - (153 * month + 2) / 5 + 1, FROM_MARCH[month as usize])
}

pub fn year(day: i32) -> i32 {
    let leap_days_before = |year: i32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    let new_years_day =
        |year: i32| 365 * (year - 1970) + leap_days_before(year) - leap_days_before(1970);
    let latest = 1970 + day / 365;
    if new_years_day(latest) > day { latest - 1 } else { latest }
}

/// “no”, “one”, “two”, up to twenty.
pub fn in_words(number: usize) -> String {
    const WORDS: &str = "no one two three four five six seven eight nine ten eleven twelve thirteen \
                         fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    WORDS.split(' ').nth(number).map_or(number.to_string(), String::from)
}

/// “no pits”, “one pit”, “twelve pits”.
pub fn spelled_count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", in_words(number), if number == 1 { "" } else { "s" })
}
