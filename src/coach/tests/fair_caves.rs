//! Where no guess is needed, none is advised, and one that is made is flagged.

use crate::coach::agents::{Agent, AgentName};
use crate::coach::deal::Grade;
use crate::coach::{Mistake, Review, hint};
use crate::reason::infer::Odds;
use crate::reason::solve::{Exact, Plan};
use crate::world::{Action, Game, Layout, Rules, View};

fn is_gamble(view: &View, action: Action) -> bool {
    let unseen = view.destination(action).filter(|&room| !view.visited().contains(room));
    unseen.is_some_and(|room| Odds::of(view).death(room) > 0.0)
}

/// Plays by the hints, and returns the last position in which there was a gamble to be had.
fn follow_hints(layout: Layout, solver: &mut Exact) -> Option<Game> {
    let (mut game, mut tempted) = (Game::new(layout), None);
    while let Some(advice) = hint::advise(game.view(), solver) {
        assert!(advice.is_sure(game.view()), "{}: {:?}", layout.code(), advice.plan);
        if game.view().frontier().iter().any(|room| advice.odds.death(room) > 0.1) {
            tempted = Some(game.clone());
        }
        for action in advice.plan.actions(game.view()) {
            game.act(action).unwrap();
        }
    }
    assert!(game.view().won() && Review::of(&game, solver).lapses.is_empty(), "{}", layout.code());
    tempted
}

fn assert_a_gamble_is_flagged(mut game: Game, solver: &mut Exact) {
    let odds = Odds::of(game.view());
    let risky = game.view().frontier().filter(|&room| odds.death(room) > 0.1);
    let one_room = risky.first().into_iter().collect();
    for action in game.view().walk_to(one_room).unwrap() {
        game.act(action).unwrap();
    }
    let gamble = game.actions().len() - 1;
    game.act(Action::Quit).ok();
    let flagged = Review::of(&game, solver).mistake_at(gamble).copied();
    let is_named = |kind| {
        matches!(kind, Mistake::NeedlessGamble | Mistake::GambledForShot | Mistake::GambledForExit)
    };
    assert!(
        flagged.is_some_and(|lapse| lapse.proved && is_named(lapse.kind)),
        "{}: {flagged:?}",
        game.code()
    );
}

/// `FAIR_CAVES` sets how many of each size and grade are played.
#[test]
fn neither_hints_nor_the_expert_gamble_and_the_review_flags_a_gamble() {
    let caves = std::env::var("FAIR_CAVES").map_or(40, |caves| caves.parse().unwrap());
    let (mut solver, mut gambles) = (Exact::default(), 0);
    for (side, pits) in [(7, 5), (9, 7), (12, 12)] {
        let rules = Rules::classic(side, side, pits).unwrap();
        for (grade, seed) in
            Grade::ALL.into_iter().flat_map(|grade| (0..caves).map(move |seed| (grade, seed)))
        {
            let layout = Layout::deal_no_guess(rules, grade, seed).unwrap();
            if let Some(tempted) = follow_hints(layout, &mut solver) {
                assert_a_gamble_is_flagged(tempted, &mut solver);
                gambles += 1;
            }
            let (mut game, mut expert) = (Game::new(layout), AgentName::Expert.agent(seed));
            while !game.view().is_over() {
                let action = expert.act(game.view());
                assert!(!is_gamble(game.view(), action), "{}", layout.code());
                game.act(action).unwrap();
            }
            assert!(game.view().won(), "{}", layout.code());
        }
    }
    assert!(gambles > caves * 6, "only {gambles} caves offered a gamble");
}

#[test]
fn a_sure_shot_is_advised_and_is_priced_above_every_gamble() {
    let code = "w1429fb9b431e9a681cb1d38c0f530dddc58b65dc48bf4afd664983e";
    let mut game = Game::new(Layout::from_code(code).unwrap());
    while let Some(walk) = game.view().walk_to(game.view().survey().plainly_safe()) {
        for action in walk {
            game.act(action).unwrap();
        }
    }
    let (view, mut solver) = (game.view(), Exact::default());
    let advice = hint::advise(view, &mut solver).unwrap();
    assert_eq!(crate::words::analysis::hint::plan_name(view, advice.plan), "shoot south from C8");
    assert!(advice.is_sure(view));
    let estimates = crate::coach::agents::expert::Expert::default().estimates(view);
    assert!(matches!(estimates[0].plan, Plan::Shoot(_)), "{estimates:?}");
}
