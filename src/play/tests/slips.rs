//! Nothing that may not have been meant changes a game or flags it.

use super::*;
use crate::parse::Preference;

fn careful_tab() -> Midend {
    Browser { played_by: Some(PlayedBy::Person), ..Browser::default() }.dealt()
}

fn actions(tab: &Midend) -> usize {
    tab.chance().game.actions().len()
}

#[test]
fn leaving_without_the_gold_asks_a_person_first() {
    for line in ["up", "go up", "leave", "climb", "east, west, climb"] {
        let mut tab = careful_tab();
        assert!(say(&mut tab, line).contains("Leave without the gold?"), "{line}");
        say(&mut tab, "no");
        assert!(!tab.chance().is_over());
        say(&mut tab, line);
        say(&mut tab, "yes");
        assert_eq!(tab.tally().games, 1, "{line}");
    }
    let mut tab = careful_tab();
    say(&mut tab, WIN);
    assert!(tab.chance().view().won(), "with the gold there is nothing to ask");
}

#[test]
fn a_question_an_aside_or_an_abbreviation_is_offered_and_yes_takes_it() {
    for (line, reading) in [
        ("can you shoot?", "shoot"),
        ("would you shoot?", "shoot"),
        ("should I go north?", "go north"),
        ("east?", "go east"),
        ("oh shoot", "shoot"),
        ("ok right", "turn right"),
        ("i.e.", "inventory, go east"),
    ] {
        let mut tab = careful_tab();
        let told = say(&mut tab, line);
        assert!(told.contains(&format!("Did you mean “{reading}”?")), "{line}: {told}");
        assert_eq!(actions(&tab), 0, "{line}");
        say(&mut tab, "yes");
        assert_eq!(actions(&tab), 1, "{line}");
    }
}

#[test]
fn only_help_that_was_asked_for_flags_the_game() {
    for line in [
        "disable odds",
        "turn the odds off",
        "hide hints",
        "no more hints",
        "there is a pit in B1",
        "hints are for cowards",
    ] {
        let mut tab = careful_tab();
        say(&mut tab, line);
        assert!(!tab.chance().aided && !tab.settings().odds, "{line}");
        assert_eq!(tab.chance().notes.is_empty(), !line.contains("B1"), "{line}");
    }
    let mut tab = careful_tab();
    for _ in 0..2 {
        say(&mut tab, "what are the odds?");
        assert!(tab.settings().odds && tab.chance().aided);
    }
}

#[test]
fn the_odds_flag_only_the_game_that_they_were_asked_for_in() {
    let browser = Browser::default();
    let (mut here, mut there) = (browser.dealt(), browser.tab());
    say(&mut there, "yob");
    there.prefer(Preference::Odds(true));
    here.sync();
    assert!(there.shows_odds() && there.chance().aided);
    assert!(!here.shows_odds() && !here.chance().aided);
    for line in ["odds", WIN, "new"] {
        say(&mut here, line);
    }
    assert!(here.finished_games()[0].aided);
    assert!(!here.shows_odds() && !here.chance().aided && !browser.tab().chance().aided);
    say(&mut here, "hint");
    assert!(!here.shows_odds());
}

#[test]
fn what_is_said_around_an_order_can_hold_it_back() {
    for line in [
        "oh shoot, where am i",
        "ok right, go north",
        "go north, that was a typo",
        "go north, it isn't safe. go east",
        "please don't, shoot north",
        "never ever, go north",
        "as long as it is safe, go north",
        "go opposite north",
        "go near B1",
        "that's B1",
        "my friend left already",
        "right, that makes sense",
        "i think it is north",
        "go east, no wait, that is B1",
    ] {
        let mut tab = Browser::default().dealt();
        say(&mut tab, line);
        assert_eq!(tab.chance().game.actions(), [], "{line}");
    }
    for (line, meant) in [
        ("shoot north, actually go south", "go south"),
        ("go north, sorry, south", "go south"),
        ("go north, it looks safe", "go north"),
        ("face north, go to A5, shoot", "face north, go to A5, shoot"),
    ] {
        let reply = Browser::default().dealt().type_line(line);
        let commands: Vec<_> =
            reply.commands.iter().map(|command| command.spelled(reply.rules)).collect();
        assert_eq!(commands.join(", "), meant);
    }
}
