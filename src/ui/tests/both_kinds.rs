//! What is the same in a cave of chance and in a chalk cave, and going from one to the other.

use super::tab::Tab;
use crate::play::Venture;
use crate::play::tests::{Browser, CAVE, CHRISTMAS, room, wait};
use crate::store::Mode;
use crate::ui::input::Input;
use crate::world::Rules;

fn one_of_each() -> [Tab; 2] {
    [&format!("cave={CAVE}"), "chalk=1"].map(|address| Tab::open(&Browser::default(), address))
}

#[test]
fn the_dialogue_goes_the_same_way() {
    for mut tab in one_of_each() {
        let before = tab.shell.midend.session().view().clone();
        for (line, answer) in [
            ("quit", "Really quit?"),
            ("go ahead", "Is that a yes or a no?"),
            ("no", "The hunt goes on"),
            ("look", ""),
            ("flurble", "I don’t know the word"),
            ("again", "There is nothing to repeat"),
            ("next", "Bring the gold out first"),
            ("mute", "The sound is off"),
            ("puzzle 9999", "no puzzle with that number"),
        ] {
            assert!(tab.say(line).contains(answer), "{line}: {}", tab.newest());
        }
        assert_eq!(tab.shell.midend.session().view(), &before);
        assert!(
            tab.say("go home, climb")
                .ends_with("Leave without the gold? That ends the game. Yes or no?")
        );
    }
}

#[test]
fn any_game_can_be_named_from_any_other() {
    for (line, address) in [
        ("puzzle 355", "puzzle=355"),
        ("play today’s puzzle", "puzzle"),
        ("the descent", "descent"),
        ("archive", "archive"),
        ("open the workshop", "workshop"),
        ("play yob", ""),
    ] {
        for mut tab in one_of_each() {
            tab.say(line);
            assert_eq!(tab.address().rsplit('/').next(), Some(address), "{line}");
            assert_eq!(
                tab.shell.midend.chance().mode == Mode::Dealt(Rules::YOB),
                line == "play yob"
            );
        }
    }
}

#[test]
fn a_clue_is_a_hint_only_where_there_is_no_chalk() {
    let [mut chance, mut chalk] = one_of_each();
    chance.say("clue");
    assert!(chance.shell.midend.chance().aided);
    for line in ["clue", "clues", "read the wall", "what does clue 1 mean", "last clue"] {
        assert!(chalk.say(line).starts_with("Clue 1, in "), "{line}");
    }
    assert!(chalk.chalk().game.is_clean());
}

#[test]
fn the_cave_of_chance_and_its_story_wait_behind_a_chalk_cave() {
    let browser = Browser::default();
    let mut tab = Tab::of(browser.dealt());
    let told = tab.say("east");
    assert!(tab.say("puzzle").starts_with("Puzzle 359"));
    wait(0, 7000);
    tab.send(Input::Leave);
    assert_eq!((tab.newest(), room(&tab.shell.midend).as_str()), (told, "B1"));

    wait(0, 60_000);
    tab.say("puzzle");
    assert_eq!((tab.chalk().venture, tab.chalk().millis / 1000), (Venture::Puzzle(CHRISTMAS), 7));
    browser.tab().type_line("east");
    tab.send(Input::StorageChanged);
    assert!(tab.newest().starts_with("Puzzle 359"));
    tab.send(Input::Leave);
    assert!(
        tab.newest().starts_with("Meanwhile, in another tab") && room(&tab.shell.midend) == "C1"
    );
}

#[test]
fn erasing_or_importing_under_a_chalk_cave_opens_it_as_storage_then_has_it() {
    let mut tab = Tab::open(&Browser::default(), "puzzle");
    tab.step();
    let (played, export) = (tab.chalk().view().clone(), tab.shell.midend.store().export());
    tab.send(Input::EraseEverything);
    assert!(tab.chalk().game.moves().is_empty());
    tab.send(Input::Import(Ok(export)));
    assert_eq!((tab.chalk().view(), tab.address().as_str()), (&played, "puzzle/settings"));
    assert!(!tab.newest().contains("another tab"));
}

#[test]
fn a_review_is_never_of_the_cave_that_the_rest_of_its_line_would_open() {
    for mut tab in one_of_each() {
        for line in ["quit", "yes", "review, classic"] {
            tab.say(line);
        }
        assert!(tab.shell.midend.session().is_over());
    }
}

#[test]
fn the_daily_caves_names_lead_to_the_puzzle() {
    let mut tab = Tab::open(&Browser::default(), "daily=355");
    assert_eq!(tab.address(), "puzzle=355");
    tab.say("daily");
    assert_eq!(tab.address(), "puzzle");
}
