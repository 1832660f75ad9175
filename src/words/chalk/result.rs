//! How a chalk cave is going or went, for the player and for their friends.

use crate::chalk::{Effort, LESSONS, Lesson};
use crate::play::{ChalkSession, Destination, Venture};
use crate::words::prose::{capitalised, count, in_words, spelled_count};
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
    format!("{deductions} in {}. {blemishes}.", clock(session.millis))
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

/// A sentence that spoils nothing, and the address that opens the same cave or run.
pub fn shared(session: &ChalkSession) -> (String, Destination) {
    let game = &session.game;
    let square = |effort: Effort| match effort {
        Effort::Clean => '🟩',
        Effort::Helped => '🟨',
        Effort::Slipped => '🟥',
    };
    let squares: String = game.deductions().iter().map(|step| square(step.effort)).collect();
    let manner = if session.game.is_clean() {
        "a clean solve".into()
    } else {
        blemishes(game.slips(), game.hints())
    };
    let outcome = if session.view().won() {
        format!(": {manner}, in {}\n{squares}", clock(session.millis))
    } else {
        ". Can you solve it?".into()
    };
    match session.venture {
        Venture::Puzzle(day) => (
            format!("Wumpus puzzle {}, {}{outcome}", days::number(day), weekday(day)),
            Destination::Puzzle(days::number(day)),
        ),
        Venture::Floor { run, .. } => {
            let (depth, hints) = (run.depth_after(game), run.hints + game.hints());
            let boast = match (depth, hints) {
                (0, _) => "Come down with me.".into(),
                (_, 0) => format!("I cleared floor {depth} with no hints. How deep can you go?"),
                _ => format!(
                    "I cleared floor {depth} with {}. How deep can you go?",
                    count(hints, "hint")
                ),
            };
            (format!("Wumpus, the Descent. {boast}"), Destination::Run(run.seed))
        }
        Venture::Lesson(number) => {
            (format!("A Wumpus lesson{outcome}"), Destination::Lesson(number))
        }
        Venture::Primer(law) => {
            (format!("A Wumpus lesson{outcome}"), Destination::Primer(law, None))
        }
        Venture::Practice(_) => {
            (format!("A Wumpus chalk cave{outcome}"), Destination::Code(game.code()))
        }
    }
}
