use wumpus::Action::{Climb, Drop, Face, Go, Quit, Shoot, Take};
use wumpus::Direction::{East, North, South, West};
use wumpus::{Action, Event, Game, Outcome, Refusal, Room};

use crate::{classic, textbook};

const CAVE: &str = "Y.S.. ..... W.H.. ...H. .....";
const FIGURE: &str = "...H WSH. .... Y.H.";

fn after(mut game: Game, actions: &[Action]) -> Game {
    for &action in actions {
        game.act(action).unwrap();
    }
    game
}

fn ending(game: &Game) -> (Option<Outcome>, i32) {
    (game.view().outcome(), game.view().score())
}

#[test]
fn five_steps_any_way_come_back_and_walking_turns_you() {
    for (direction, first) in [(North, (4, 0)), (East, (0, 1)), (South, (1, 0)), (West, (0, 4))] {
        let game = after(classic("Y.... .W... ..H.. ...H. ....S"), &[Go(direction)]);
        assert_eq!(
            (game.view().at(), game.view().facing()),
            (Room::at(first.0, first.1), direction)
        );
        assert_eq!(after(game, &[Go(direction); 4]).view().at(), Room::at(0, 0));
    }
}

#[test]
fn warnings_cross_the_edges_but_no_diagonal_and_two_pits_feel_like_one() {
    let senses = classic("YH..H ..... ..S.. ..... W....").view().senses();
    assert_eq!((senses.breezes, senses.stench, senses.glitter), (1, true, false));
    let senses = classic("YS... .H..W ..... ..... .H...").view().senses();
    assert_eq!((senses.breezes, senses.stench, senses.glitter), (0, false, false));
}

#[test]
fn each_classic_ending_has_its_score() {
    let played = |actions: &[Action]| ending(&after(classic(CAVE), actions));
    assert_eq!(
        played(&[Go(East), Go(East), Take, Go(West), Go(West), Climb]),
        (Some(Outcome::Escaped), 1000)
    );
    assert_eq!(
        played(&[Go(East), Go(East), Go(West), Go(West), Climb]),
        (Some(Outcome::Escaped), 0)
    );
    assert_eq!(
        played(&[Go(East), Go(East), Take, Go(West), Go(West), Drop, Climb]),
        (Some(Outcome::Escaped), 0)
    );
    assert_eq!(played(&[Go(East), Go(East), Take, Quit]), (Some(Outcome::Quit), 0));
    assert_eq!(
        played(&[Go(East), Go(East), Take, Go(South), Go(South)]),
        (Some(Outcome::Pit), -1000)
    );
    assert_eq!(played(&[Go(South), Go(South)]), (Some(Outcome::Eaten), -1000));
}

#[test]
fn the_arrow_flies_two_rooms_wrapping_and_over_pits() {
    let hits = |top_row: &str, direction| {
        let game = after(
            classic(&format!("{top_row} ..... ..S.. ..H.. .....")),
            &[Face(direction), Shoot],
        );
        assert_eq!(game.view().arrows(), 0);
        game.view().latest_events().contains(&Event::Screamed)
    };
    assert!(hits("YHW..", East) && hits("Y..WH", West) && hits("YW..H", East));
    assert!(!hits("YH.W.", East) && !hits("YHW..", West) && !hits("YHW..", North));
}

#[test]
fn a_dead_wumpus_stinks_and_its_room_is_safe() {
    let game = after(classic(CAVE), &[Face(South), Shoot, Go(South)]);
    assert!(game.view().senses().stench && !game.view().senses().body);
    let game = after(game, &[Go(South)]);
    assert!(
        game.view().senses().stench && game.view().senses().body && game.view().outcome().is_none()
    );
}

#[test]
fn gold_glitters_where_it_lies_until_taken() {
    let game = after(classic(CAVE), &[Go(East), Go(East)]);
    assert!(game.view().senses().glitter);
    let game = after(game, &[Take, Go(West), Drop, Go(East)]);
    assert!(!game.view().senses().glitter && !game.view().has_gold());
    assert!(after(game, &[Go(West)]).view().senses().glitter);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = after(classic(CAVE), &[Shoot, Go(East)]);
    let before = game.view().clone();
    for (action, why) in [
        (Shoot, Refusal::NoArrow),
        (Take, Refusal::NoGoldHere),
        (Drop, Refusal::NotCarrying),
        (Climb, Refusal::NotAtExit),
    ] {
        assert_eq!(game.act(action), Err(why));
        assert_eq!(game.view(), &before);
    }
    assert!(game.reveal().is_none());
    assert_eq!(after(game, &[Quit]).act(Go(West)), Err(Refusal::GameOver));
}

#[test]
fn the_textbook_charges_for_every_action() {
    let score = |actions: &[Action]| after(textbook(FIGURE), actions).view().score();
    assert_eq!(
        [score(&[Go(East)]), score(&[Go(North)]), score(&[Face(West)]), score(&[Face(East)])],
        [-1, -2, -2, 0]
    );
    assert_eq!(
        [score(&[Shoot]), score(&[Shoot, Shoot]), score(&[Take]), score(&[Go(East), Climb])],
        [-11, -12, -1, -2]
    );
    assert_eq!(score(&[Go(East), Go(East)]), -1002);
    assert_eq!(
        score(&[Go(East), Go(North), Go(North), Take, Go(South), Go(South), Go(West), Climb]),
        988
    );
    assert_eq!(score(&[Go(East), Quit]), score(&[Go(East), Go(West), Climb]));
}

#[test]
fn textbook_walls_bump_and_stop_the_arrow() {
    let game = after(textbook(FIGURE), &[Go(South)]);
    assert!(game.view().latest_events().contains(&Event::Bumped));
    assert_eq!((game.view().at(), game.view().score()), (Room::at(3, 0), -2));
    let hits = |direction| {
        after(textbook("S... .... .... YH.W"), &[Face(direction), Shoot])
            .view()
            .latest_events()
            .contains(&Event::Screamed)
    };
    assert!(hits(East) && !hits(West));
}
