//! How a chalk cave is going or went.

use super::law;
use crate::chalk::{ChalkOrder, LESSONS, Lesson};
use crate::play::{ChalkSession, Venture};
use crate::words::prose::{capitalised, in_words, spelled_count};
use crate::world::days;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

pub fn weekday(day: i32) -> &'static str {
    WEEKDAYS[usize::from(days::weekday(day))]
}

pub fn title(venture: Venture) -> String {
    match venture {
        Venture::Puzzle(day) => format!("Puzzle {}, {}", days::number(day), weekday(day)),
        Venture::Lesson(number) => {
            format!("Lesson {number} of {}: {}", LESSONS.len(), LESSONS[number - 1].title)
        }
        Venture::Primer(law) => format!("Lesson: {}", Lesson::of(law).title),
        Venture::Floor { run, is_own: true } => format!("Floor {}", run.floor),
        Venture::Floor { run, is_own: false } => format!("Shared run, floor {}", run.floor),
        Venture::Practice(Some(level)) => format!("Chalk cave, level {}", level.number),
        Venture::Practice(None) => "Chalk cave".into(),
    }
}

pub fn headline(session: &ChalkSession) -> String {
    match session.venture {
        _ if session.flames() == Some(0) => "The lamp is out".into(),
        _ if !session.view().won() => "Left unsolved".into(),
        Venture::Floor { run, .. } => format!("Floor {} cleared", run.floor),
        Venture::Lesson(_) | Venture::Primer(_) => "Lesson learned".into(),
        _ if session.game.is_clean() => "A clean solve".into(),
        _ => "Out with the gold".into(),
    }
}

/// “6:41”, or “1:02:03”.
pub fn clock(millis: i64) -> String {
    let seconds = millis / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// “one slip, no hints”.
pub fn blemishes(slips: usize, hints: usize) -> String {
    format!("{}, {}", spelled_count(slips, "slip"), spelled_count(hints, "hint"))
}

/// “Twelve deductions in 6:41. One slip, one hint.”
pub fn summary(session: &ChalkSession) -> String {
    let game = &session.game;
    let deductions = capitalised(&spelled_count(game.deductions().len(), "deduction"));
    let blemishes = capitalised(&blemishes(game.slips(), game.hints()));
    format!("{deductions}{}. {blemishes}.", in_time(session.time()))
}

/// What an ended floor did to the run.
pub fn run_report(session: &ChalkSession) -> Option<String> {
    let (run, flames) = (session.venture.run()?, session.flames()?);
    Some(if flames == 0 {
        match run.depth_after(&session.game) {
            0 => "This run cleared no floor.".into(),
            depth => format!("This run cleared floor {depth}."),
        }
    } else if flames > run.flames {
        "A clean floor: a flame comes back.".into()
    } else {
        format!("You go on with {}.", spelled_count(flames, "flame"))
    })
}

pub fn streak(days: usize) -> String {
    match days {
        0 => "Solve today’s to begin a streak.".into(),
        1 => "A streak begins.".into(),
        _ => format!("{} days running.", capitalised(&in_words(days))),
    }
}

/// “Tomorrow: Gale.”
pub fn tomorrow(day: i32) -> String {
    format!("Tomorrow: {}.", law::names(ChalkOrder::puzzle(day + 1).laws()))
}

/// “ in 6:41”, or nothing.
pub fn in_time(millis: Option<i64>) -> String {
    millis.map(|millis| format!(" in {}", clock(millis))).unwrap_or_default()
}
