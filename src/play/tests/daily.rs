//! The daily caves that an earlier release left unfinished.

use super::*;
use crate::store::{SavedGame, UnfinishedDailies};

/// That of 25 December 2026, whose gold lies east, north and north.
const CAVE: &str = "w1ea934e8a742b49422e5e996eecf295b7";

fn daily(day: i32, moves: &str) -> SavedGame {
    let game = serde_json::json!({ "id": format!("daily-{day}"), "replay": { "cave": CAVE, "moves": moves } });
    serde_json::from_value(game).unwrap()
}

#[test]
fn each_goes_on_as_a_no_guess_cave_and_still_counts() {
    let browser = Browser::default();
    let (earlier, later) = (daily(CHRISTMAS - 1, "e"), daily(CHRISTMAS, "en"));
    browser.store().save("daily", &later);
    browser.store().save("", &UnfinishedDailies { games: vec![earlier.clone()] });
    let mut tab = browser.tab();
    assert_eq!(tab.unfinished_dailies(), [later.clone(), earlier.clone()]);
    assert!(
        words::tell(&tab.resume_daily(&earlier))
            .to_string()
            .starts_with("This cave can be won without a guess.")
    );
    for line in ["north", "north", "take gold", "go home", "climb"] {
        say(&mut tab, line);
    }
    assert_eq!((tab.tally().points, tab.unfinished_dailies()), (1000, vec![later]));
    say(&mut tab, "new");
    assert_eq!(tab.chance().mode, Mode::CLASSIC);
}

#[test]
fn dates_are_those_of_the_calendar() {
    for day in (0..60_000).step_by(7).chain(CHRISTMAS..CHRISTMAS + 800) {
        let date = jiff::civil::date(1970, 1, 1) + jiff::Span::new().days(day);
        assert_eq!(crate::words::prose::date(day), date.strftime("%-d %B").to_string());
        assert_eq!(crate::words::prose::year(day), i32::from(date.year()));
    }
}
