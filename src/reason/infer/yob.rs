//! Odds in Yob's cave.
//!
//! Pits and bats stay put, and the wumpus moves without regard to them. They are linked only by
//! starting in different rooms, so the wumpus is followed separately from each room that it may
//! have started in.

use super::chances::{Chances, share};
use crate::world::{Event, Map, Room, RoomSet, View};

const MAP: Map = Map::Dodecahedron;
const ROOMS: usize = 20;

struct Belief {
    pits: Vec<RoomSet>,
    bats: Vec<RoomSet>,
    /// For each room that it started in, the weight of its being in each room now.
    wumpus: [[f64; ROOMS]; ROOMS],
}

impl Belief {
    fn new(start: Room) -> Self {
        let others = MAP.rooms() - RoomSet::of(start);
        let with_later = |first: Room| {
            others
                .iter()
                .filter(move |&second| first < second)
                .map(move |second| RoomSet::of(first) | RoomSet::of(second))
        };
        let pairs: Vec<RoomSet> = others.iter().flat_map(with_later).collect();
        let mut wumpus = [[0.0; ROOMS]; ROOMS];
        others.iter().for_each(|room| wumpus[room.index()][room.index()] = 1.0);
        Self { pits: pairs.clone(), bats: pairs, wumpus }
    }

    fn wumpus_within(&mut self, rooms: RoomSet) {
        for room in (MAP.rooms() - rooms).iter() {
            self.wumpus.iter_mut().for_each(|now| now[room.index()] = 0.0);
        }
    }

    fn wake(&mut self) {
        let before = self.wumpus;
        let most = before.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max);
        for (now, before) in self.wumpus.iter_mut().zip(before) {
            for room in MAP.rooms().iter() {
                let arriving: f64 =
                    MAP.neighbours(room).iter().map(|from| before[from.index()]).sum();
                now[room.index()] = (before[room.index()] + arriving) / most;
            }
        }
    }

    fn observe(&mut self, at: Room, event: Event) {
        let (here, next_door) = (RoomSet::of(at), MAP.neighbours(at));
        let fit = |pairs: &mut Vec<RoomSet>, count: u8| {
            pairs.retain(|&pair| {
                !pair.meets(here) && (pair & next_door).len() == usize::from(count)
            });
        };
        match event {
            Event::Sensed(senses) => {
                fit(&mut self.pits, senses.breezes);
                fit(&mut self.bats, senses.bats);
                self.wumpus_within(if senses.stench {
                    next_door
                } else {
                    MAP.rooms() - next_door - here
                });
            }
            Event::Snatched => {
                self.bats.retain(|pair| pair.meets(here));
                self.wumpus_within(MAP.rooms() - here);
            }
            Event::MetWumpus => self.wumpus_within(here),
            Event::Woke => self.wake(),
            _ => {}
        }
    }
}

pub(super) fn chances(view: &View) -> Vec<Chances> {
    let mut belief = Belief::new(view.start());
    let events = view.events();
    // An ending tells nothing that helps, so the last action of a finished game is left out.
    let events = &events[..events.len() - view.outcome().map_or(0, |_| view.latest_events().len())];
    let mut at = view.start();
    for (index, &event) in events.iter().enumerate() {
        match event {
            Event::Entered(room) => {
                at = room;
                if events.get(index + 1) != Some(&Event::MetWumpus) {
                    belief.wumpus_within(MAP.rooms() - RoomSet::of(room));
                }
            }
            Event::ArrowEntered(room) => belief.wumpus_within(MAP.rooms() - RoomSet::of(room)),
            _ => belief.observe(at, event),
        }
    }
    weigh(&belief)
}

fn weigh(belief: &Belief) -> Vec<Chances> {
    // By the wumpus's first room: the number of layouts, and of those with a pit or bats in each room.
    let mut layouts = [0u32; ROOMS];
    let (mut with_pit, mut with_bats) = ([[0u32; ROOMS]; ROOMS], [[0u32; ROOMS]; ROOMS]);
    for first in MAP
        .rooms()
        .iter()
        .filter(|room| belief.wumpus[room.index()].iter().any(|&weight| weight > 0.0))
    {
        let clear = |pairs: &[RoomSet]| {
            pairs.iter().copied().filter(|pair| !pair.contains(first)).collect::<Vec<_>>()
        };
        let (pits, bats) = (clear(&belief.pits), clear(&belief.bats));
        for (own, other, with) in [(&pits, &bats, &mut with_pit), (&bats, &pits, &mut with_bats)] {
            for &pair in own {
                let partners = other.iter().filter(|other| !other.meets(pair)).count() as u32;
                pair.iter().for_each(|room| with[first.index()][room.index()] += partners);
            }
        }
        layouts[first.index()] = with_pit[first.index()].iter().sum::<u32>() / 2;
    }
    let chances = |room: usize| {
        let [mut pit, mut bats, mut wumpus, mut death] = [[0.0; 2]; 4];
        for (first, now) in belief.wumpus.iter().enumerate() {
            let [all, pits, roosts] =
                [layouts[first], with_pit[first][room], with_bats[first][room]].map(f64::from);
            let (there, anywhere) = (now[room], now.iter().sum::<f64>());
            let elsewhere: f64 =
                (0..ROOMS).filter(|&other| other != room).map(|other| now[other]).sum();
            let add = |split: &mut [f64; 2], with: f64, without: f64| {
                *split = [split[0] + with, split[1] + without]
            };
            add(&mut pit, anywhere * pits, anywhere * (all - pits));
            add(&mut bats, anywhere * roosts, anywhere * (all - roosts));
            add(&mut wumpus, there * all, elsewhere * all);
            // A woken wumpus stays one time in four, and a flight ends badly about one in eight.
            let spared = (elsewhere + 0.75 * there) * (all - pits - roosts / 8.0);
            add(
                &mut death,
                if pits + roosts + there * all > 0.0 { anywhere * all - spared } else { 0.0 },
                spared,
            );
        }
        let [pit, bats, wumpus, death] =
            [pit, bats, wumpus, death].map(|[with, without]| share(with, without));
        Chances { pit, wumpus, gold: 0.0, bats, death }
    };
    (0..ROOMS).map(chances).collect()
}
