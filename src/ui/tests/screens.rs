use super::tab::Tab;
use crate::parse::Command;
use crate::play::tests::Browser;
use crate::store::Mode;
use crate::ui::caves::{CaveForm, CaveInput};
use crate::ui::recall::Recall;
use crate::ui::review::{ReviewCursor, ReviewInput};
use crate::ui::scene::{Figure, Scene};
use crate::ui::tool::{Effect, Tool, Touch};
use crate::ui::watch::{Playback, PlaybackInput};
use crate::world::{Direction, Game, Layout, Mark, Room, Rules, Way};

fn after(line: &str) -> Tab {
    let mut tab = Tab::of(Browser::default().dealt());
    tab.say(line);
    tab
}

fn room(name: &str) -> Room {
    Rules::CLASSIC.room_named(name).unwrap()
}

fn tap(tool: &mut Tool, tab: &Tab, name: &str) -> Option<Effect> {
    tool.touch(room(name), Touch::Choose, tab.shell.midend.session())
}

fn walk(direction: Direction) -> Option<Effect> {
    Some(Effect::Command(Command::Go(Way::Compass(direction))))
}

#[test]
fn caves_that_gave_the_same_events_give_the_same_scene() {
    for rules in [Rules::CLASSIC, Rules::TEXTBOOK] {
        let mut scenes = std::collections::BTreeMap::new();
        for seed in 0..200 {
            let mut midend = Browser::default().tab();
            midend.practise(Game::new(Layout::deal(rules, seed)));
            midend.type_line("shoot east, north");
            let game = Tab::of(midend).shell.snapshot();
            if !game.view.is_over() {
                let first =
                    scenes.entry(format!("{:?}", game.view.events())).or_insert(game.scene.clone());
                assert_eq!(*first, game.scene);
            }
        }
        assert!(scenes.len() < 50, "too few caves looked alike to show anything");
    }
}

#[test]
fn sprites_have_distinct_keys_and_the_players_lasts_from_room_to_room() {
    let player = |scene: &Scene| {
        let is_player = |figure| matches!(figure, Figure::Player(_) | Figure::Bones);
        *scene.sprites.iter().find(|sprite| is_player(sprite.figure)).unwrap()
    };
    let (start, end) = (
        after("east").shell.snapshot().scene,
        after("mark c3 pit then e, s, w, n, climb").shell.snapshot().scene,
    );
    assert!(end.revealed);
    assert_eq!(player(&start).key(), player(&end).key());
    let keys: std::collections::BTreeSet<_> =
        end.sprites.iter().map(|sprite| sprite.key()).collect();
    assert_eq!(keys.len(), end.sprites.len());
}

#[test]
fn a_tap_walks_only_with_no_tool_in_hand_and_never_into_a_feared_room() {
    let game = after("mark b1 pit");
    assert_eq!(tap(&mut Tool::Walk, &game, "A2"), walk(Direction::South));
    assert_eq!(tap(&mut Tool::Walk, &game, "B1"), None);
    let mut brush = Tool::Brush(Mark::Safe);
    for name in ["A2", "C3"] {
        assert_eq!(tap(&mut brush, &game, name), Some(Effect::ToggleMark(room(name), Mark::Safe)));
    }
    let mut bow = game.shell.bow();
    assert_eq!(
        (tap(&mut bow, &game, "A3"), &bow),
        (None, &Tool::Aim(room("A1"), Some(Direction::South)))
    );
}

#[test]
fn recall_keeps_a_half_typed_line() {
    let (history, mut recall) = (["east".to_owned(), "look".to_owned()], Recall::default());
    let mut shown = "take the g".to_owned();
    for (steps, expected) in
        [(1, "look"), (1, "east"), (1, "east"), (-1, "look"), (-1, "take the g")]
    {
        shown = recall.step(steps, shown, &history);
        assert_eq!(shown, expected);
    }
}

#[test]
fn the_cave_form_gives_a_mode_or_the_reason() {
    let mut form = CaveForm::like(Mode::CLASSIC);
    assert_eq!(form.update(CaveInput::GoDown), Some(Mode::Dealt(Rules::GROTTO)));
    for height in [3.0, 17.0, 5.5, f64::NAN] {
        form.update(CaveInput::Height(height));
        assert!(form.update(CaveInput::GoDown).is_none() && form.error.is_some());
    }
    form.update(CaveInput::Height(5.0));
    form.update(CaveInput::Pits(-1.0));
    assert!(form.update(CaveInput::GoDown).is_none());
    assert!(form.error.unwrap().to_string().contains("pits must be a whole"));
}

#[test]
fn the_review_and_the_watch_stay_within_the_game() {
    let mut cursor = ReviewCursor::default();
    assert_eq!(cursor.step(3, None), 2);
    (0..2).for_each(|_| cursor.update(ReviewInput::Step { by: 1, shown: 2 }, 3));
    assert_eq!(cursor.step(3, None), 3);
    let mut playback = Playback { step: 4, playing: true, ..Playback::default() };
    playback.update(PlaybackInput::EndsAt(3));
    assert_eq!((playback.step, playback.playing), (3, false));
}

#[test]
fn after_a_tap_on_a_distant_room_the_next_tap_still_walks() {
    let (game, mut tool) = (after("look"), Tool::Walk);
    assert_eq!((tap(&mut tool, &game, "C3"), &tool), (None, &Tool::Inspect(room("C3"))));
    assert_eq!(tap(&mut tool, &game, "B1"), walk(Direction::East));
}

#[test]
fn pasted_commands_are_not_taken_for_a_world() {
    for text in
        ["go north\ngo east", "n\ne", "shoot 3 4\nshoot 5 6\nshoot 7 8", "Well... no.\nHm... yes."]
    {
        assert!(!crate::world::formats::World::is_attempted_in(text), "{text}");
    }
    for text in ["H..S\n..W.\n....\nY...", "H..S\n..W\n....", "4 4\n2 2\n3 3\n9"] {
        assert!(crate::world::formats::World::is_attempted_in(text), "{text}");
    }
}
