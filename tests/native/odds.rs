//! The odds against a plain enumeration of caves, each played through the real game.

use proptest::prelude::*;
use wumpus::{Action, Direction, Family, Game, Layout, Odds, Room, Rules, World};

use crate::seeded;

/// Those of the chosen steps and shots that the player survives.
fn wander(layout: Layout, choices: &[usize]) -> Game {
    let mut game = Game::new(layout);
    for &choice in choices {
        let mut next = game.clone();
        let action =
            Direction::ALL.get(choice).map_or(Action::Shoot, |&direction| Action::Go(direction));
        if next.act(action).is_ok() && next.view().outcome().is_none() {
            game = next;
        }
    }
    game
}

fn subsets(rooms: &[Room], size: usize) -> Vec<Vec<Room>> {
    match (rooms, size) {
        (_, 0) => vec![Vec::new()],
        ([], _) => Vec::new(),
        ([first, rest @ ..], _) => subsets(rest, size - 1)
            .into_iter()
            .map(|subset| [vec![*first], subset].concat())
            .chain(subsets(rest, size))
            .collect(),
    }
}

/// Every cave with its weight, in which no pit lies where the player has stood.
fn caves(game: &Game) -> Vec<(Layout, f64)> {
    let view = game.view();
    let (rules, grid) = (view.rules(), view.rules().grid().unwrap());
    let xy = |room: Room| format!("{} {}\n", room.column() + 1, grid.height() - room.row());
    let unvisited: Vec<Room> = (grid.rooms() - view.visited()).iter().collect();
    let mut caves = Vec::new();
    for pits in rules
        .pits()
        .map_or(0..=unvisited.len(), |pits| pits..=pits)
        .flat_map(|size| subsets(&unvisited, size))
    {
        let pit_lines: String = pits.iter().map(|&pit| format!("pit {}", xy(pit))).collect();
        for (wumpus, gold) in grid
            .rooms()
            .iter()
            .flat_map(|wumpus| grid.rooms().iter().map(move |gold| (wumpus, gold)))
        {
            let text = format!(
                "size {} {}\nstart {}wumpus {}gold {}{pit_lines}",
                grid.width(),
                grid.height(),
                xy(view.start()),
                xy(wumpus),
                xy(gold)
            );
            let weight = if rules.family() == Family::Textbook {
                0.25f64.powi(pits.len() as i32)
            } else {
                1.0
            };
            caves.extend(
                World::read(&text)
                    .unwrap()
                    .layout(rules.family())
                    .ok()
                    .map(|layout| (layout, weight)),
            );
        }
    }
    caves
}

fn agrees_with_enumeration(game: &Game) {
    let fits = |layout: Layout| {
        Game::replay(layout, game.actions())
            .is_ok_and(|other| other.view().events() == game.view().events())
    };
    let caves: Vec<(Layout, f64)> = caves(game).into_iter().filter(|cave| fits(cave.0)).collect();
    let odds = Odds::of(game.view());
    let screamed = game.view().events().contains(&wumpus::Event::Screamed);
    for room in game.view().rules().map().rooms().iter() {
        let check = |name: &str, computed: f64, holds: &dyn Fn(&Layout) -> bool| {
            let weight = |wanted: bool| {
                caves.iter().filter(|cave| holds(&cave.0) == wanted).map(|cave| cave.1).sum::<f64>()
            };
            let expected = weight(true) / (weight(true) + weight(false));
            assert!(
                (computed - expected).abs() < 1e-9,
                "{name} in {room:?}: {computed} for {expected}"
            );
            assert_eq!(computed == 0.0, expected == 0.0, "{name} in {room:?}");
        };
        check("pit", odds.pit(room), &|cave| cave.pits().contains(room));
        check("wumpus", odds.wumpus(room), &|cave| cave.wumpus() == room);
        check("gold", odds.gold(room), &|cave| cave.gold() == Some(room));
        check("death", odds.death(room), &|cave| {
            cave.pits().contains(room) || cave.wumpus() == room && !screamed
        });
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn on_tori_of_odd_even_square_and_oblong_sizes(
        (width, height, pits) in prop::sample::select(vec![(4, 4, 3), (5, 5, 2), (4, 5, 2), (5, 4, 1), (6, 4, 2), (4, 4, 0)]),
        seed: u64,
        choices in prop::collection::vec(0..5usize, 3..30),
    ) {
        agrees_with_enumeration(&wander(Layout::deal(Rules::classic(width, height, pits).unwrap(), seed), &choices));
    }

    #[test]
    fn in_walled_caves(seed: u64, width in 2..4usize, choices in prop::collection::vec(0..5usize, 0..14)) {
        agrees_with_enumeration(&wander(Layout::deal(Rules::textbook(width, 3).unwrap(), seed), &choices));
    }
}
