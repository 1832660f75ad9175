use std::collections::HashMap;

use wumpus::{
    Action, ArrowPath, Event, Game, Layout, Odds, Outcome, Refusal, Room, RoomSet, Rules,
};

fn tunnels(room: Room) -> RoomSet {
    Rules::YOB.map().neighbours(room)
}

fn fire(rooms: &[Room]) -> Action {
    Action::Fire(ArrowPath::new(rooms).unwrap())
}

/// Each of many games in which a tunnel from the start is `wanted`, with that room.
fn starts(wanted: impl Fn(&Layout, Room) -> bool) -> impl Iterator<Item = (Layout, Game, Room)> {
    (0..60_000).map(|seed| Layout::deal(Rules::YOB, seed)).filter_map(move |layout| {
        let room = tunnels(layout.start()).iter().find(|&room| wanted(&layout, room))?;
        Some((layout, Game::new(layout), room))
    })
}

fn assert_share(outcomes: impl Iterator<Item = bool>, expected: f64) {
    let outcomes: Vec<bool> = outcomes.collect();
    let (trials, hits) =
        (outcomes.len() as f64, outcomes.iter().filter(|&&hit| hit).count() as f64);
    assert!(
        trials > 1000.0
            && (hits / trials - expected).abs()
                < 4.0 * (expected * (1.0 - expected) / trials).sqrt(),
        "{hits} of {trials}"
    );
}

#[test]
fn tunnels_are_symmetric_and_three_to_a_room() {
    assert_eq!(Rules::YOB.map().rooms().len(), 20);
    for room in Rules::YOB.map().rooms().iter() {
        assert_eq!(tunnels(room).len(), 3);
        assert!(tunnels(room).iter().all(|other| other != room && tunnels(other).contains(room)));
    }
}

#[test]
fn six_things_start_apart_and_each_hazard_next_door_gives_a_warning() {
    let mut doubled = 0;
    for (layout, game, _) in starts(|_, _| true).take(2000) {
        assert_eq!(
            (layout.pits()
                | layout.bats()
                | RoomSet::of(layout.start())
                | RoomSet::of(layout.wumpus()))
            .len(),
            6
        );
        let (senses, near) = (game.view().senses(), tunnels(layout.start()));
        assert_eq!(senses.stench, near.contains(layout.wumpus()));
        assert_eq!(
            [senses.breezes, senses.bats].map(usize::from),
            [(near & layout.pits()).len(), (near & layout.bats()).len()]
        );
        doubled += usize::from(senses.breezes == 2);
    }
    assert!(doubled > 0);
}

#[test]
fn a_pit_kills_and_a_woken_wumpus_stays_one_time_in_four() {
    let walk = |(_, mut game, room): (Layout, Game, Room)| {
        game.act(Action::Move(room)).unwrap().last().copied()
    };
    assert!(
        starts(|layout, room| layout.pits().contains(room))
            .map(walk)
            .all(|last| last == Some(Event::Ended(Outcome::Pit)))
    );
    assert_share(
        starts(|layout, room| layout.wumpus() == room)
            .map(walk)
            .map(|last| last == Some(Event::Ended(Outcome::Eaten))),
        0.25,
    );
}

#[test]
fn bats_drop_you_in_any_of_the_twenty_rooms() {
    let drops: Vec<(Layout, Event)> = starts(|layout, room| layout.bats().contains(room))
        .map(|(layout, mut game, room)| (layout, game.act(Action::Move(room)).unwrap()[2]))
        .collect();
    assert_share(
        drops.iter().map(|drop| drop.1 == Event::Entered(Room::numbered(20).unwrap())),
        0.05,
    );
    assert_share(
        drops.iter().map(|(layout, event)| {
            layout.bats().iter().any(|roost| *event == Event::Entered(roost))
        }),
        0.1,
    );
}

#[test]
fn a_miss_wakes_the_wumpus_which_takes_each_tunnel_one_time_in_four() {
    let beside_it = starts(|layout, room| {
        tunnels(layout.start()).contains(layout.wumpus()) && room != layout.wumpus()
    });
    assert_share(
        beside_it.map(|(_, mut game, room)| {
            game.act(fire(&[room])).unwrap().contains(&Event::Ended(Outcome::Eaten))
        }),
        0.25,
    );
}

#[test]
fn an_arrow_kills_whoever_it_meets_and_strays_where_no_tunnel_leads() {
    for (_, mut game, room) in starts(|layout, room| layout.wumpus() == room).take(50) {
        game.act(fire(&[room])).unwrap();
        assert!(game.view().won());
    }
    for (layout, mut game, room) in starts(|layout, room| layout.wumpus() != room).take(50) {
        game.act(fire(&[room, layout.start()])).unwrap();
        assert_eq!(game.view().outcome(), Some(Outcome::Shot));
    }
    let strays = starts(|_, _| true).map(|(layout, mut game, room)| {
        game.act(fire(&[layout.start()])).unwrap()[1] == Event::ArrowEntered(room)
    });
    assert_share(strays, 1.0 / 3.0);
}

#[test]
fn five_misses_lose_and_bad_moves_cost_nothing() {
    let five_shots = |(_, mut game, room): (Layout, Game, Room)| {
        (0..5).all(|_| game.act(fire(&[room])).is_ok()).then_some(game)
    };
    let outcomes: Vec<Outcome> = starts(|_, _| true)
        .take(200)
        .filter_map(five_shots)
        .map(|game| game.view().outcome().unwrap())
        .collect();
    assert!(outcomes.iter().filter(|&&outcome| outcome == Outcome::Unarmed).count() > 100);
    let (layout, mut game, room) = starts(|_, _| true).next().unwrap();
    assert_eq!(game.act(Action::Move(layout.start())), Err(Refusal::NoTunnel));
    assert_eq!(game.act(Action::Shoot), Err(Refusal::NoCompass));
    assert_eq!(ArrowPath::new(&[room; 6]), Err(Refusal::PathLength));
    assert_eq!((game.view().arrows(), game.actions()), (5, &[][..]));
}

/// Many games take the same actions. Among those that looked alike, the truth must follow the odds.
#[test]
fn the_odds_agree_with_simulation_through_bat_drops_and_the_wumpus_moving() {
    let [first, second, third] = [1, 2, 3].map(|number| Room::numbered(number).unwrap());
    // For each history: a game that had it, and per game the pits, the bats, and whether a last shot hit.
    let mut alike: HashMap<String, (Game, Vec<(Layout, bool)>)> = HashMap::new();
    for layout in (0..6_000_000)
        .map(|seed| Layout::deal(Rules::YOB, seed))
        .filter(|layout| layout.start() == first)
    {
        let mut game = Game::new(layout);
        if [fire(&[second, third]), Action::Move(second)]
            .into_iter()
            .all(|action| game.act(action).is_ok())
            && game.view().outcome().is_none()
        {
            let target = tunnels(game.view().at()).first().unwrap();
            let hit = game.clone().act(fire(&[target])).unwrap().contains(&Event::Screamed);
            alike
                .entry(format!("{:?}", game.view().events()))
                .or_insert((game, Vec::new()))
                .1
                .push((layout, hit));
        }
    }
    let mut covered = [false; 3];
    for (game, truths) in alike.values().filter(|group| group.1.len() >= 300) {
        let (odds, trials) = (Odds::of(game.view()), truths.len() as f64);
        let check = |chance: f64, hits: usize| {
            let tolerance = if chance == 0.0 || chance == 1.0 {
                0.0
            } else {
                5.0 * (chance * (1.0 - chance) / trials).sqrt() + 2.0 / trials
            };
            assert!(
                (hits as f64 / trials - chance).abs() <= tolerance,
                "{hits} of {trials} for {chance}: {:?}",
                game.view().events()
            );
        };
        for room in Rules::YOB.map().rooms().iter() {
            check(
                odds.pit(room),
                truths.iter().filter(|truth| truth.0.pits().contains(room)).count(),
            );
            check(
                odds.bats(room),
                truths.iter().filter(|truth| truth.0.bats().contains(room)).count(),
            );
        }
        check(
            odds.wumpus(tunnels(game.view().at()).first().unwrap()),
            truths.iter().filter(|truth| truth.1).count(),
        );
        let events = game.view().events();
        for (covered, now) in covered.iter_mut().zip([
            events.contains(&Event::Snatched),
            events.contains(&Event::MetWumpus),
            game.view().senses().stench,
        ]) {
            *covered |= now;
        }
    }
    assert_eq!(covered, [true; 3]);
}
