use wumpus::{
    Action, Agent, AgentName, Direction, Family, Forfeit, Game, Grade, Layout, Odds, Outcome,
    RoomSet, Rules, View, play,
};

use crate::world;

const AGENTS: [AgentName; 5] = [
    AgentName::Random,
    AgentName::Classroom,
    AgentName::Cautious,
    AgentName::Expert,
    AgentName::Optimal,
];
const PRESETS: [(usize, usize); 3] = [(6, 4), (9, 7), (12, 12)];
const GRADES: [Grade; 3] = [Grade::Calm, Grade::Hunt, Grade::Count];

fn scores(name: AgentName, caves: impl Iterator<Item = Layout>) -> Vec<i32> {
    let mut agent = name.agent(0);
    caves.map(|cave| play(&mut agent, cave).unwrap().view().score()).collect()
}

fn count(scores: &[i32], wanted: i32) -> usize {
    scores.iter().filter(|&&score| score == wanted).count()
}

#[test]
fn optimal_play_totals_101_186_000_over_every_classic_cave() {
    let scores = scores(AgentName::Optimal, Layout::every_classic());
    assert_eq!(scores.iter().sum::<i32>(), 101_186_000);
    assert_eq!((count(&scores, 1000), count(&scores, -1000)), (114_349, 13_163));
}

#[test]
fn cautious_play_wins_every_quiet_start_and_never_dies() {
    let scores = scores(AgentName::Cautious, Layout::every_classic());
    assert_eq!((count(&scores, 1000), count(&scores, -1000)), (71_820, 0));
}

#[test]
fn the_textbook_optimum_shows_in_real_games_and_the_expert_is_near_it() {
    const GAMES: u64 = 100_000;
    let mean = |name| {
        f64::from(
            scores(name, (0..GAMES).map(|seed| Layout::deal(Rules::TEXTBOOK, seed)))
                .iter()
                .sum::<i32>(),
        ) / GAMES as f64
    };
    let (optimal, expert) = (mean(AgentName::Optimal), mean(AgentName::Expert));
    // The standard error is 1.6.
    assert!((optimal - 345.67).abs() < 4.0, "{optimal}");
    assert!((optimal - expert).abs() < 1.0, "{optimal} and {expert}");
}

#[test]
fn every_agent_ends_every_game_even_with_the_gold_out_of_reach() {
    let walled_in = [
        world("..HS ...H .W.. Y...", Family::Textbook),
        world("YWS", Family::Textbook),
        world("Y.... ..H.. .HSH. ..H.. ...W.", Family::Classic),
    ];
    let kinds = [
        Rules::CLASSIC,
        Rules::YOB,
        Rules::textbook(7, 3).unwrap(),
        Rules::textbook(1, 5).unwrap(),
        Rules::classic(8, 5, 6).unwrap(),
        Rules::classic(4, 4, 13).unwrap(),
    ];
    let dealt =
        kinds.into_iter().flat_map(|rules| (0..60).map(move |seed| Layout::deal(rules, seed)));
    let caves: Vec<Layout> = dealt.chain(walled_in).collect();
    for name in AGENTS {
        let mut agent = name.agent(1);
        for &cave in caves.iter().filter(|cave| name.plays(cave.rules())) {
            let outcome = play(&mut agent, cave)
                .unwrap_or_else(|forfeit| panic!("{name} in {}: {forfeit}", cave.code()))
                .view()
                .outcome();
            assert_ne!(outcome, Some(Outcome::Quit));
            assert!(name != AgentName::Cautious || outcome == Some(Outcome::Escaped));
        }
    }
}

#[test]
fn cautious_wins_10_000_no_guess_caves_at_each_preset() {
    for (side, pits) in [(5, 2)].into_iter().chain(PRESETS) {
        let rules = Rules::classic(side, side, pits).unwrap();
        let caves = (0..10_000)
            .map(|seed| Layout::deal_no_guess(rules, GRADES[seed as usize % 3], seed).unwrap());
        assert_eq!(count(&scores(AgentName::Cautious, caves), 1000), 10_000);
    }
}

/// Enters every room that `safe` allows, furthest in reading order first, and tells whether the gold turned up.
fn finds_gold(layout: Layout, safe: impl Fn(&Game) -> RoomSet, shoots: bool) -> bool {
    let mut game = Game::new(layout);
    while !game.view().senses().glitter {
        let next_to_wumpus =
            layout.rules().map().neighbours(layout.wumpus()) & game.view().visited();
        let steps = match (safe(&game) & game.view().frontier()).iter().last() {
            Some(room) => game.view().walk_to(RoomSet::of(room)).unwrap(),
            // It shoots once it has placed the wumpus, and may count pits to do that.
            None if shoots
                && game.view().arrows() > 0
                && Odds::of(game.view()).wumpus(layout.wumpus()) == 1.0 =>
            {
                let Some(post) = next_to_wumpus.first() else { return false };
                let grid = layout.rules().grid().unwrap();
                let aim = Direction::ALL
                    .into_iter()
                    .find(|&aim| grid.step(post, aim) == Some(layout.wumpus()));
                [
                    game.view().walk_to(RoomSet::of(post)).unwrap(),
                    vec![Action::Face(aim.unwrap()), Action::Shoot],
                ]
                .concat()
            }
            None => return false,
        };
        for step in steps {
            game.act(step).unwrap();
        }
        assert_eq!(game.view().outcome(), None);
    }
    true
}

#[test]
fn each_grade_needs_its_technique() {
    let rules = Rules::classic(6, 6, 4).unwrap();
    let beside = |game: &Game, layout: Layout, hazards: RoomSet| {
        let quiet = game
            .view()
            .visited()
            .iter()
            .filter(|&room| (layout.rules().map().neighbours(room) & hazards).is_empty());
        quiet.fold(RoomSet::EMPTY, |all, room| all | rules.map().neighbours(room))
    };
    for seed in 0..150 {
        let [calm, hunt, count] =
            GRADES.map(|grade| Layout::deal_no_guess(rules, grade, seed).unwrap());
        assert!(finds_gold(
            calm,
            |game| beside(game, calm, calm.pits() | RoomSet::of(calm.wumpus())),
            false
        ));
        assert!(!finds_gold(
            hunt,
            |game| Odds::of(game.view()).safe_among(game.view().frontier()),
            false
        ));
        let without_counting = |game: &Game| {
            beside(game, count, count.pits())
                & Odds::of(game.view()).safe_among(game.view().frontier())
        };
        assert!(!finds_gold(count, without_counting, true), "seed {seed}");
    }
}

#[test]
fn an_agent_that_never_ends_forfeits() {
    struct Spinner;
    impl Agent for Spinner {
        fn act(&mut self, view: &View) -> Action {
            Action::Face(view.facing().left())
        }
    }
    assert!(matches!(
        play(&mut Spinner, Layout::deal(Rules::CLASSIC, 1)),
        Err(Forfeit::Circling(_))
    ));
    assert!(matches!(play(&mut Spinner, Layout::deal(Rules::YOB, 1)), Err(Forfeit::Refused(..))));
}

#[test]
fn a_built_in_agent_can_change_threads_and_quits_a_game_that_is_over() {
    use wumpus::{Action, Agent};
    let ended = wumpus::Game::replay(Layout::deal(Rules::CLASSIC, 1), &[Action::Climb]).unwrap();
    for name in [AgentName::Random, AgentName::Optimal] {
        let (mut agent, view) = (name.agent(0), ended.view().clone());
        assert_eq!(std::thread::spawn(move || agent.act(&view)).join().unwrap(), Action::Quit);
    }
}
