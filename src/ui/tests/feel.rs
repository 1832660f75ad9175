//! Motion, tips, the prompt, and the names on the map.

use crate::coach::Analyst;
use crate::parse::Command;
use crate::play::Midend;
use crate::play::tests::{Browser, WIN};
use crate::reason::infer::Odds;
use crate::ui::input::Input;
use crate::ui::motion::{Climax, Motion, Sound};
use crate::ui::scene::Figure;
use crate::ui::shell::Shell;
use crate::world::{Direction, Game, Layout, Outcome, Room, RoomSet, Rules};

fn shell_of(midend: Midend) -> Shell {
    Shell::new(midend, String::new(), 1)
}

fn practice(rules: Rules, seed: u64) -> Shell {
    let mut midend = Browser::default().tab();
    midend.practise(Game::new(Layout::deal(rules, seed)));
    shell_of(midend)
}

/// Types `line`, has any query answered, and returns the motion.
fn play(shell: &mut Shell, line: &str) -> Motion {
    shell.update(Input::Type(line.into()));
    while let Some(pending) = shell.midend.queries().first() {
        shell.update(Input::Answered(pending.ticket, Analyst::default().answer(&pending.query)));
    }
    shell.narrator.staging(true).motion
}

fn names(rooms: &[Room]) -> String {
    rooms.iter().map(|&room| Rules::CLASSIC.room_name(room)).collect::<Vec<_>>().join(" ")
}

fn sounds(motion: &Motion) -> Vec<Sound> {
    motion.cues().iter().map(|cue| cue.sound).collect()
}

#[test]
fn each_deed_has_its_motion_and_its_sound() {
    let mut shell = shell_of(Browser::default().dealt());
    let step = play(&mut shell, "south");
    assert_eq!(
        (names(&step.walk), sounds(&step)),
        ("A1 A2".into(), vec![Sound::Step, Sound::Stench])
    );
    let shot = play(&mut shell, "shoot west");
    assert_eq!((names(&shot.arrow), sounds(&shot)), ("A2 E2 D2".into(), vec![Sound::Bow]));
    assert_eq!(play(&mut shell, "look").cues(), []);
    let death = play(&mut shell, "south");
    assert_eq!((death.climax, death.is_fatal), (Some(Climax::Jaws), true));
    let revealed: usize = death.revealed.iter().map(|wave| wave.len()).sum();
    assert_eq!(revealed, 25 - 3);
    assert_eq!(play(&mut shell, "new").cues(), []);

    let mut shell = shell_of(Browser::default().dealt());
    let win = play(&mut shell, WIN);
    assert_eq!((names(&win.walk), win.climax), ("A1 B1 C1 B1 A1".into(), Some(Climax::Daylight)));
}

#[test]
fn caves_that_gave_the_same_events_move_and_read_alike() {
    let mut seen = std::collections::BTreeMap::new();
    for seed in 0..300 {
        let mut shell = practice(Rules::CLASSIC, seed);
        let motion = play(&mut shell, "north, shoot east, look");
        let game = shell.snapshot();
        if !game.view.is_over() {
            let told = (motion, game.transcript.newest().unwrap().text.clone());
            assert_eq!(
                *seen.entry(format!("{:?}", game.view.events())).or_insert(told.clone()),
                told
            );
        }
    }
    assert!(seen.len() < 80, "too few caves looked alike to show anything");
}

#[test]
fn exploring_opens_every_new_room_in_a_few_waves() {
    let mut longest = 0;
    for seed in 0..20 {
        let mut shell = practice(Rules::ABYSS, seed);
        let before = shell.snapshot().view.visited();
        let motion = play(&mut shell, "explore");
        let opened = motion.opened.iter().fold(RoomSet::EMPTY, |all, &wave| all | wave);
        assert!((shell.snapshot().view.visited() - before).within(opened));
        assert!(motion.opened.len() <= 8 && motion.walk_millis() <= 1100);
        longest = longest.max(motion.walk.len());
    }
    assert!(longest > 40);
}

#[test]
fn a_dead_wumpus_shows_once_its_room_is_known_and_the_arrow_leaves_a_trace() {
    let mut shell = shell_of(Browser::default().dealt());
    play(&mut shell, "shoot south");
    let scene = shell.snapshot().scene;
    assert_eq!(names(&scene.rooms_with(Figure::DeadWumpus).iter().collect::<Vec<_>>()), "A3");
    play(&mut shell, "east");
    assert_eq!(shell.snapshot().scene.overlays.arrow.len(), 2);

    let hit_unplaced = (0..400).any(|seed| {
        let mut shell = practice(Rules::TEXTBOOK, seed);
        play(&mut shell, "shoot east");
        let game = shell.snapshot();
        game.view.survey().screamed && game.scene.rooms_with(Figure::DeadWumpus).is_empty()
    });
    assert!(hit_unplaced);
}

#[test]
fn each_mark_is_explained_once_when_it_is_first_met() {
    let browser = Browser::default();
    let tips = || {
        let mut shell = shell_of(browser.dealt());
        for line in ["east", "south", "west", "east", "east"] {
            play(&mut shell, line);
        }
        shell
            .snapshot()
            .transcript
            .entries()
            .iter()
            .map(|entry| entry.tip.clone())
            .collect::<Vec<_>>()
    };
    let first = tips();
    for (entry, words) in [
        (0, "X is"),
        (2, "E marks"),
        (3, "S marks"),
        (3, "two rooms"),
        (5, "B marks"),
        (5, "wraps"),
    ] {
        assert!(first[entry].contains(words), "{first:?}");
        assert_eq!(first.concat().matches(words).count(), 1);
    }
    assert_eq!(tips().concat(), "");
}

#[test]
fn the_prompt_suggests_only_steps_that_are_safe() {
    let mut suggested = 0;
    for (rules, seed) in [Rules::CLASSIC, Rules::TEXTBOOK]
        .into_iter()
        .flat_map(|rules| (0..100).map(move |seed| (rules, seed)))
    {
        let game = practice(rules, seed).snapshot();
        for way in
            Direction::ALL.into_iter().filter(|way| game.suggestion.contains(&way.to_string()))
        {
            let room = rules.grid().unwrap().step(game.view.at(), way).unwrap();
            assert_eq!(Odds::of(&game.view).death(room), 0.0);
            suggested += 1;
        }
    }
    assert!((60..180).contains(&suggested), "{suggested}");
}

#[test]
fn only_a_new_players_first_classic_cave_is_sure_to_start_quiet() {
    let starts_quiet = |shell: &Shell| !shell.midend.chance().view().senses().warns();
    let mut later_quiet = 0;
    for _ in 0..40 {
        let mut shell = shell_of(Browser::default().tab());
        assert!(starts_quiet(&shell));
        for line in ["new", "yes"] {
            play(&mut shell, line);
        }
        later_quiet += usize::from(starts_quiet(&shell));
    }
    assert!(later_quiet < 35, "{later_quiet}");
}

#[test]
fn every_room_that_the_story_names_shows_its_name() {
    let lines = [
        "explore",
        "hint",
        "hint",
        "hint",
        "why C4",
        "why F2",
        "map",
        "mark E5 pit",
        "check my notes",
        "shoot at D4",
        "go to D4",
        "x exit",
    ];
    for seed in 0..25 {
        let mut shell = practice(Rules::GROTTO, seed);
        for line in lines {
            play(&mut shell, line);
            let game = shell.snapshot();
            let text = game.transcript.newest().unwrap().text.to_string();
            let named = text
                .split(|c: char| !c.is_alphanumeric())
                .filter_map(|word| Rules::GROTTO.room_named(word));
            let unshown = named.collect::<RoomSet>() - game.scene.named_rooms();
            assert!(unshown.is_empty() || game.view.is_over(), "seed {seed}: {text}");
        }
    }
}

#[test]
fn one_tap_takes_the_gold_home_and_the_card_tells_what_that_did_to_the_average() {
    let browser = Browser::default();
    let mut shell = shell_of(browser.dealt());
    play(&mut shell, "south");
    play(&mut shell, "south");
    let mut shell = shell_of(browser.dealt());
    play(&mut shell, "e, e, take gold");
    shell.update(Input::Tap(Command::way_out(shell.midend.chance().view())));
    let ending = shell.snapshot().ending.unwrap();
    assert_eq!(ending.view.outcome(), Some(Outcome::Escaped));
    assert_eq!(crate::words::record::on_record(&ending), "Average 0 over 2 games, up 1000.");
}

#[test]
fn the_descent_is_offered_once_with_a_new_cave_and_never_over_an_ending() {
    let mut shell = shell_of(Browser::default().dealt());
    let mut tip_after = |line: &str| {
        play(&mut shell, line);
        shell.snapshot().transcript.newest().unwrap().tip.clone()
    };
    let mut openings = String::new();
    for _ in 0..5 {
        tip_after("climb");
        assert_eq!(tip_after("yes"), "");
        openings += &tip_after("new");
    }
    assert_eq!(openings.matches("The Descent").count(), 1, "{openings}");
}
