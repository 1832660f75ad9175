//! Each proof against its own cited facts, by a plain enumeration that shares nothing with the prover.

use super::*;
use crate::world::{Dice, Grid, Layout, Room, RoomSet, Rules, Survey};

fn holds(fact: Fact, grid: Grid, pits: RoomSet, wumpus: Room) -> bool {
    match fact {
        Fact::Stood(room) => !pits.contains(room) && wumpus != room,
        Fact::Breeze(room, felt) => {
            !pits.contains(room) && grid.neighbours(room).meets(pits) == felt
        }
        Fact::Stench(room, smelled) => {
            wumpus != room && grid.neighbours(room).contains(wumpus) == smelled
        }
        Fact::Body(room) => !pits.contains(room) && wumpus == room,
        Fact::Shot(rooms, hit) => rooms.contains(wumpus) == hit,
        Fact::Apart => !pits.contains(wumpus),
        Fact::PitCount(count) => pits.len() == count,
    }
}

fn entails(facts: &[Fact], claim: Claim, grid: Grid, layouts: &[RoomSet]) -> bool {
    let (of_pits, others): (Vec<Fact>, Vec<Fact>) =
        facts.iter().partition(|fact| matches!(fact, Fact::Breeze(..) | Fact::PitCount(_)));
    let mut possible = layouts
        .iter()
        .filter(|&&pits| of_pits.iter().all(|&fact| holds(fact, grid, pits, Room(0))));
    possible.all(|&pits| {
        let claimed = |wumpus: Room| match claim {
            Claim::Pit(room, there) => pits.contains(room) == there,
            Claim::Wumpus(room, there) => (wumpus == room) == there,
        };
        grid.rooms().iter().all(|wumpus| {
            claimed(wumpus) || !others.iter().all(|&fact| holds(fact, grid, pits, wumpus))
        })
    })
}

#[test]
fn whatever_is_certain_has_a_valid_proof_with_no_fact_to_spare() {
    let mut dice = Dice::new(4);
    let mut cited = [false; 3];
    for round in 0..40 {
        let rules = if round % 4 == 0 { Rules::TEXTBOOK } else { Rules::classic(4, 4, 2).unwrap() };
        let (grid, cave) = (rules.grid().unwrap(), Layout::deal(rules, dice.seed()));
        let subset = |bits: u32| {
            grid.rooms()
                .iter()
                .enumerate()
                .filter(|room| bits >> room.0 & 1 == 1)
                .map(|room| room.1)
                .collect()
        };
        let layouts: Vec<RoomSet> = (0..1 << 16).map(subset).collect();
        let mut survey = Survey::blank(rules);
        let harmless = grid.rooms() - cave.pits() - RoomSet::of(cave.wumpus());
        survey.visited = (0..6).map(|_| dice.pick(harmless)).collect();
        survey.breezy = survey.visited & grid.around(cave.pits());
        survey.smelly = survey.visited & grid.neighbours(cave.wumpus());
        survey.shot = grid.arrow_line(dice.pick(survey.visited), crate::world::Direction::East);
        survey.screamed = survey.shot.contains(cave.wumpus());
        let odds = Odds::of_survey(&survey);
        for room in survey.unvisited().iter().skip(round % 2).step_by(2) {
            for there in [true, false] {
                for (claim, chance) in [
                    (Claim::Pit(room, there), odds.pit(room)),
                    (Claim::Wumpus(room, there), odds.wumpus(room)),
                ] {
                    let proof = prove(&survey, survey.rules.pits(), claim);
                    assert_eq!(proof.is_some(), chance == f64::from(u8::from(there)), "{claim:?}");
                    let Some(facts) = proof else { continue };
                    assert!(facts.iter().all(|&fact| holds(
                        fact,
                        grid,
                        cave.pits(),
                        cave.wumpus()
                    )));
                    assert!(
                        entails(&facts, claim, grid, &layouts),
                        "{facts:?} do not give {claim:?}"
                    );
                    for spare in 0..facts.len() {
                        assert!(
                            !entails(
                                &[&facts[..spare], &facts[spare + 1..]].concat(),
                                claim,
                                grid,
                                &layouts
                            ),
                            "{facts:?} for {claim:?}"
                        );
                    }
                    cited[0] |= facts.contains(&Fact::PitCount(2));
                    cited[1] |= facts.contains(&Fact::Apart);
                    cited[2] |= facts.iter().any(|fact| matches!(fact, Fact::Shot(..)));
                }
            }
        }
    }
    assert_eq!(cited, [true; 3]);
}

#[test]
fn sampled_pits_follow_the_odds() {
    let mut survey = Survey::blank(Rules::classic(6, 6, 5).unwrap());
    survey.visited = [Room::at(0, 0), Room::at(1, 1), Room::at(3, 3)].into_iter().collect();
    (survey.breezy, survey.smelly, survey.body) =
        (survey.visited, RoomSet::of(Room::at(3, 3)), Some(Room::at(3, 3)));
    let (odds, census, mut dice) =
        (Odds::of_survey(&survey), Evidence::of(&survey).census().unwrap(), Dice::new(1));
    let samples: Vec<RoomSet> = (0..20_000).map(|_| census.sample(&mut dice)).collect();
    for room in survey.unvisited().iter() {
        let share = samples.iter().filter(|pits| pits.contains(room)).count() as f64 / 20_000.0;
        assert!((share - odds.pit(room)).abs() < 0.015, "{room:?}");
    }
}
