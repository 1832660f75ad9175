use super::board::Board;
use super::watch::{Comparison, Watch};
use super::*;
use crate::agents::AgentName;
use crate::formats::{World, moves};
use crate::game::Game;
use crate::infer::Odds;
use crate::rules::{Family, Layout, Outcome, Rules};
use crate::solve::{Exact, Plan};
use crate::text::Mark;

fn game(rows: &str, played: &str) -> Game {
    let layout = World::read(&rows.replace(' ', "\n")).unwrap().layout(Family::Classic).unwrap();
    Game::replay(layout, &moves::read(played).unwrap()).unwrap()
}

fn why(game: &Game, name: &str) -> why::Explanation {
    why::room(
        game.view().survey(),
        &Odds::of(game.view()),
        game.view().rules().room_named(name).unwrap(),
    )
}

#[test]
fn a_proof_reads_plainly_and_lights_what_it_rests_on() {
    let counted = game("Y.... ...H. H.... ....W ...S.", "eeswws");
    assert_eq!(
        why(&counted, "E1").text,
        "E1 is safe. A1 had no breeze and no stench, so E1 has no pit and no wumpus."
    );
    let proof = why(&counted, "C5");
    assert_eq!(proof.rooms.len(), 1);
    let spent = why(&counted, "D4").text;
    assert!(
        spent.contains("Both pits are needed to explain A2 and C2, so none is left for D4."),
        "{spent}"
    );
    let doubtful = why(&counted, "D2").text;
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
    let checked = why::check(game.view().survey(), &Odds::of(game.view()), &marks).text;
    assert!(
        checked.contains("B2 is wrong")
            && checked.contains("D2 is not proved")
            && checked.contains("1 of 3"),
        "{checked}"
    );
}

#[test]
fn following_hints_ends_the_game_with_nothing_given_up() {
    let mut solver = Exact::default();
    for (rules, seed) in
        [Rules::CLASSIC, Rules::TEXTBOOK, Rules::classic(6, 6, 4).unwrap(), Rules::YOB]
            .into_iter()
            .flat_map(|rules| (0..150).map(move |seed| (rules, seed)))
    {
        let mut game = Game::new(Layout::deal(rules, seed));
        while game.view().outcome().is_none() {
            let advice = hint::advise(game.view(), &mut solver).unwrap();
            if matches!(advice.plan, Plan::Shoot(_)) && advice.exact {
                let without = advice
                    .choices
                    .iter()
                    .find(|choice| !matches!(choice.plan, Plan::Shoot(_)))
                    .unwrap();
                assert!(advice.choices[0].value > without.value, "a pointless shot in seed {seed}");
            }
            game.act(advice.plan.actions(game.view())[0]).unwrap();
            assert!(game.actions().len() < 300, "{rules}, seed {seed}");
        }
        let review = Review::of(&game, &mut solver).unwrap();
        assert!(
            review.opening.is_none() || review.lapses.is_empty(),
            "{rules}, seed {seed}: {review:?}"
        );
    }
}

#[test]
fn the_review_tells_luck_from_skill() {
    let review =
        |rows: &str, played: &str| Review::of(&game(rows, played), &mut Exact::default()).unwrap();
    let unlucky = review("YH... ..... ..W.. ...H. ...S.", "e");
    assert_eq!(unlucky.account(), Some([393.0, 0.0, -1393.0, -1000.0]));
    assert_eq!(unlucky.headline(Rules::CLASSIC), "Right decisions, bad luck.");
    // The same step is the same mistake whether or not it kills.
    for rows in ["YW... ..... ..H.. ...H. ...S.", "YS... W.... ..H.. ...H. ....."] {
        let lapse = review(rows, if rows.starts_with("YW") { "e" } else { "etwc" }).lapses[0];
        assert_eq!(
            (lapse.after, lapse.kind, lapse.label()),
            (0, Mistake::GambledForShot, Some("Mistake"))
        );
        assert!((lapse.loss - (857.14 - 485.71)).abs() < 0.01);
    }
    let deep = review("Y.H... ...... ..W... .....S", "ee");
    assert_eq!(
        (deep.opening, deep.lapses[0].after, deep.lapses[0].kind),
        (None, 1, Mistake::NeedlessGamble)
    );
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
            )
            .unwrap();
            review.result - review.opening.unwrap() + review.given_up()
        };
        let mean = (0..1500).map(luck).sum::<f64>() / 1500.0;
        assert!(mean.abs() < 75.0, "{rules}: {mean}");
    }
}

#[test]
fn the_classroom_agents_flaw_kills_it_in_its_built_in_world() {
    let mut watch =
        Watch::new(AgentName::Classroom, &Game::new(worlds::layout(2)), worlds::LESSON_SEED);
    while watch.advance(&mut Exact::default()).is_some() {}
    let (game, last) = (watch.game(), watch.turns.last().unwrap());
    assert_eq!((game.view().outcome(), game.view().arrows()), (Some(Outcome::Pit), 0));
    let before = game.rewound(game.actions().len() - 1);
    assert!(
        Comparison::of(before.view(), last.beliefs.as_ref().unwrap())
            .wrong
            .contains(game.view().at())
    );
}

proptest::proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_board_gets_odds_or_names_rooms(text in "([?????EOBS*]{4}\n){1,5}|[?EB\n é]{0,12}") {
        if let Ok(board) = Board::read(&text) {
            match board.odds() {
                Ok(odds) => board.survey.grid().rooms().iter().for_each(|room| assert!(why::room(&board.survey, &odds, room).text.ends_with('.'))),
                Err(conflict) => assert!(!conflict.rooms.is_empty() && conflict.rooms.within(board.survey.visited)),
            }
        }
    }
}
