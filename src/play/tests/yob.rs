//! Yob's original. A cave's code fixes its chances too, so each of these always ends the same way.

use super::*;
use crate::world::Outcome;

const QUIET_START: &str = "w1d80d7c9161a0ec034dbc4fe97957c49cadeb9e";

#[test]
fn every_loss_is_told_and_recorded_and_no_reload_rolls_again() {
    for (cave, lines, words, outcome) in [
        ("w1ad42de23bc30af0e2f731d2a326e1722bd9883", &["go to 10"][..], "no floor", Outcome::Pit),
        ("w10430d36fc4179f9ba258b6fe8d7f103dd3b00c", &["m 6"], "eaten", Outcome::Eaten),
        ("w164d02aae2380c5b882de0c9d2a41d9bd39832f", &["shoot 9"; 4], "eaten", Outcome::Eaten),
        (QUIET_START, &["fire through 7, 8, 9, 18 and 17"], "own arrow", Outcome::Shot),
        (QUIET_START, &["shoot 7"; 5], "last arrow", Outcome::Unarmed),
    ] {
        let browser = Browser::default();
        browser.put("wumpus:settings", r#"{"v":1,"mode":"yob"}"#);
        let saved = format!(r#"{{"v":1,"id":"1","replay":{{"cave":"{cave}","moves":""}}}}"#);
        browser.put("wumpus:play:yob", &saved);
        let told: Vec<String> = lines.iter().map(|line| say(&mut browser.tab(), line)).collect();
        assert!(told[lines.len() - 1].contains(words), "{told:?}");
        let [game] = &browser.tab().finished_games()[..] else { panic!("{told:?}") };
        assert_eq!((game.record.as_str(), game.outcome, game.won), ("yob", outcome, false));
    }
}
