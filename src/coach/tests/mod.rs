mod arguments;
mod blind;
mod fair_caves;

use super::watch::Demo;
use super::why::Explanation;
use super::*;
use crate::coach::agents::AgentName;
use crate::reason::infer::Odds;
use crate::reason::logic::{Board, Conflict};
use crate::reason::solve::{Exact, Plan};
use crate::words::analysis::{marks, proof, review};
use crate::world::formats::{World, moves, samples};
use crate::world::{Action, Family, Game, Layout, Mark, Outcome, RoomSet, Rules, View};

fn game(rows: &str, played: &str) -> Game {
    let layout = World::read(&rows.replace(' ', "\n")).unwrap().layout(Family::Classic).unwrap();
    Game::replay(layout, &moves::read(played).unwrap()).unwrap()
}

fn explanation(game: &Game, name: &str) -> Explanation {
    let room = game.view().rules().room_named(name).unwrap();
    Explanation::of(game.view().survey(), &Odds::of(game.view()), room)
}

fn why(game: &Game, name: &str) -> String {
    proof::explanation(game.view().rules(), &explanation(game, name)).to_string()
}

#[test]
fn a_proof_reads_plainly_and_lights_what_it_rests_on() {
    let counted = game("Y.... ...H. H.... ....W ...S.", "eeswws");
    assert_eq!(
        why(&counted, "E1"),
        "E1 is safe.\nA1 had no breeze and no stench, so E1 has no pit and no wumpus."
    );
    assert_eq!(explanation(&counted, "C5").rooms().len(), 1);
    let spent = why(&counted, "D4");
    for link in [
        "A2 had a breeze, so a pit is in ",
        "C2 had a breeze, so a pit is in ",
        "No two of those breezes can share a pit, and the cave has only two pits. So D4 has no pit.",
    ] {
        assert!(spent.contains(link), "{spent}");
    }
    let doubtful = why(&counted, "D2");
    assert!(
        doubtful.contains("gamble")
            && doubtful.contains("The breeze in C2 could come from D2 (50%) or C3 (50%)"),
        "{doubtful}"
    );
}

#[test]
fn marks_are_checked_against_what_can_be_proved() {
    let game = game("Y.... ...H. H.... ....W ...S.", "ees");
    let marks = [("B2", Mark::Pit), ("D1", Mark::Safe), ("D2", Mark::Pit)]
        .map(|(name, mark)| (Rules::CLASSIC.room_named(name).unwrap(), mark));
    let query = Query::Marks(crate::world::Replay::of(&game), marks.into());
    let Ok(Answer::Marks(checks)) = Analyst::default().answer(&query) else { panic!("no checks") };
    let checked = marks::checked(Rules::CLASSIC, &checks).to_string();
    assert!(
        checked.contains("B2 is wrong")
            && checked.contains("D2 is not proved")
            && checked.contains("1 of 3"),
        "{checked}"
    );
}

/// What Yob's odds prove an action to have thrown away. His game has no review to say so.
fn yob_fault(view: &View, action: Action) -> Option<&'static str> {
    let (odds, map) = (Odds::of(view), view.rules().map());
    let lairs = map.rooms().filter(|&room| odds.wumpus(room) > 0.0);
    let has_sure_shot = lairs.only().is_some_and(|lair| map.neighbours(view.at()).contains(lair));
    let safe_and_new = odds.safe_among(map.neighbours(view.at()) - view.visited());
    match action {
        Action::Fire(path) if view.path_fault(path.rooms()).is_some() => Some("a wild shot"),
        Action::Fire(path) if lairs.within(path.rooms().iter().copied().collect()) => None,
        _ if has_sure_shot => Some("a sure shot passed up"),
        Action::Move(room) if odds.death(room) > 0.0 && safe_and_new != RoomSet::EMPTY => {
            Some("a needless gamble")
        }
        _ => None,
    }
}

/// The first thing given up in some games that `advise` plays.
fn first_fault(
    rules: Rules,
    mut advise: impl FnMut(&View, &mut Exact) -> Action,
) -> Option<String> {
    let mut solver = Exact::default();
    for seed in 0..150 {
        let mut game = Game::new(Layout::deal(rules, seed));
        while !game.view().is_over() {
            let action = advise(game.view(), &mut solver);
            if rules == Rules::YOB
                && let Some(fault) = yob_fault(game.view(), action)
            {
                return Some(format!("seed {seed}: {fault}"));
            }
            game.act(action).unwrap();
            assert!(game.actions().len() < 300, "{rules}, seed {seed}");
        }
        if let Some(lapse) = Review::of(&game, &mut solver).lapses.first() {
            return Some(format!("seed {seed}: {lapse:?}"));
        }
    }
    None
}

#[test]
fn following_hints_ends_the_game_with_nothing_given_up() {
    for rules in [Rules::CLASSIC, Rules::TEXTBOOK, Rules::GROTTO, Rules::YOB] {
        let hint = |view: &View, solver: &mut Exact| {
            let advice = hint::advise(view, solver).unwrap();
            if matches!(advice.plan, Plan::Shoot(_)) && advice.exact {
                let without =
                    advice.choices.iter().find(|choice| !matches!(choice.plan, Plan::Shoot(_)));
                assert!(advice.choices[0].value > without.unwrap().value, "a pointless shot");
            }
            advice.plan.actions(view)[0]
        };
        assert_eq!(first_fault(rules, hint), None, "{rules}");
        let blunder_on = |view: &View, _: &mut Exact| {
            view.walk_to(view.frontier()).map_or(Action::Quit, |walk| walk[0])
        };
        assert_ne!(first_fault(rules, blunder_on), None, "bad advice passes in {rules}");
    }
}

#[test]
fn the_review_tells_luck_from_skill() {
    let review = |rows: &str, played: &str| Review::of(&game(rows, played), &mut Exact::default());
    let unlucky = review("YH... ..... ..W.. ...H. ...S.", "e");
    let account =
        super::review::Account { opening: 393.0, given_up: 0.0, luck: -1393.0, result: -1000.0 };
    assert_eq!(unlucky.account(), Some(account));
    assert_eq!(review::headline(&unlucky, Rules::CLASSIC), "Right decisions, bad luck.");
    // The same step is the same mistake whether or not it kills.
    for rows in ["YW... ..... ..H.. ...H. ...S.", "YS... W.... ..H.. ...H. ....."] {
        let lapse = review(rows, if rows.starts_with("YW") { "e" } else { "etwc" }).lapses[0];
        assert_eq!(
            (lapse.after, lapse.kind, lapse.severity()),
            (0, Mistake::GambledForShot, Severity::Mistake)
        );
        assert!((lapse.loss - (857.14 - 485.71)).abs() < 0.01);
    }
    let deep = review("Y.H... ...... ..W... .....S", "ee");
    assert_eq!(
        (deep.opening, deep.lapses[0].after, deep.lapses[0].kind),
        (None, 1, Mistake::NeedlessGamble)
    );
}

#[test]
fn a_step_into_a_known_pit_is_not_called_a_gamble() {
    for rows in ["Y.H.. ..... ..W.. ...H. ....S", "Y.H... ...... ..W... .....S"] {
        let (hopeless, guess) = (game(rows, "sennse"), game(rows, "ee"));
        let comment = |game: &Game| {
            let review = Review::of(game, &mut Exact::default());
            let lapse = review.lapses.last().unwrap();
            review::comment(&review, lapse, game.rewound(lapse.after).view())
        };
        assert!(comment(&hopeless).contains("certain death"), "{}", comment(&hopeless));
        assert!(comment(&guess).contains("a gamble"), "{}", comment(&guess));
    }
}

/// Luck has no sign of its own, so whatever a player gives up must show in their mean.
#[test]
fn luck_averages_out_even_for_a_random_player() {
    let mut solver = Exact::default();
    for rules in [Rules::CLASSIC, Rules::TEXTBOOK] {
        let mut agent = AgentName::Random.agent(1);
        let luck = |seed: u64| {
            let review = Review::of(
                &crate::play(&mut agent, Layout::deal(rules, seed)).unwrap(),
                &mut solver,
            );
            review.result - review.opening.unwrap() + review.given_up()
        };
        let mean = (0..1500).map(luck).sum::<f64>() / 1500.0;
        assert!(mean.abs() < 75.0, "{rules}: {mean}");
    }
}

#[test]
fn the_classroom_agents_flaw_kills_it_in_its_built_in_world() {
    let demo = Demo::new(AgentName::Classroom, &Game::new(samples::DOWNFALL.layout()));
    let recording = demo.record(&mut Exact::default()).unwrap();
    let game = &recording.game;
    assert_eq!((game.view().outcome(), game.view().arrows()), (Some(Outcome::Pit), 0));
    let last = recording.frame(game.actions().len() - 1).next.unwrap();
    assert!(last.comparison.unwrap().wrong.contains(game.view().at()));
}

proptest::proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_board_gets_odds_or_names_rooms(text in "([?????EOBS*]{4}\n){1,5}|[?EB\n é]{0,12}") {
        if let Ok(board) = Board::read(&text) {
            match board.odds() {
                Ok(None) => unreachable!(),
                Ok(Some(odds)) => board.survey.grid().rooms().iter().for_each(|room| assert!(proof::explanation(board.survey.rules, &Explanation::on_board(&board, &odds, room)).to_string().ends_with('.'))),
                Err(conflict) => assert!(matches!(conflict, Conflict::Clues(rooms) if !rooms.is_empty() && rooms.within(board.survey.visited))),
            }
        }
    }
}
