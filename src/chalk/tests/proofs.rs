//! Explanations and odds, held against the `Oracle` and plain enumeration.

use itertools::Itertools;

use super::oracle::Oracle;
use super::solved_by_hints;
use crate::chalk::{ChalkOrder, Claim, Explainer, Fact, Hazards, Knowledge, LEVELS, Reasoner};
use crate::words::chalk::proof;
use crate::world::{Room, RoomSet};

fn basic_facts(knowledge: &Knowledge) -> Vec<Fact> {
    let survey = &knowledge.survey;
    let senses =
        survey.breezy.iter().map(Fact::Breeze).chain(survey.smelly.iter().map(Fact::Stench));
    senses.chain((0..knowledge.clues.len()).map(Fact::Clue)).chain([Fact::PitCount]).collect()
}

#[test]
fn every_room_is_explained_just_when_it_is_proved_and_from_facts_that_prove_it() {
    let mut explained = 0;
    for level in LEVELS {
        for (game, _) in solved_by_hints(&ChalkOrder::level(level, 1000).deal()) {
            let knowledge = game.knowledge();
            let explainer = Explainer::new(&knowledge, Vec::new());
            let mut oracle = Oracle::given(&knowledge, &basic_facts(&knowledge));
            for room in knowledge.survey.unvisited().iter() {
                for claim in [Claim::Safe(room), Claim::Pit(room), Claim::Wumpus(room)] {
                    let explanation = explainer.explain(claim);
                    assert_eq!(explanation.is_some(), oracle.proves(claim), "{claim:?}");
                    let Some(explanation) = explanation else { continue };
                    let mut known = basic_facts(&knowledge);
                    for proof in explanation.proofs() {
                        assert!(proof.facts.iter().all(|fact| known.contains(fact)), "{proof:?}");
                        assert!(Oracle::given(&knowledge, &proof.facts).proves(proof.claim));
                        known.extend(proof.claim.as_fact());
                    }
                    let words = proof::explanation(&explanation, &knowledge).to_string();
                    assert!(!words.contains(" .") && !words.contains("  "), "{words}");
                    explained += 1;
                }
            }
        }
    }
    assert!(explained > 200);
}

#[test]
fn no_fewer_facts_prove_a_step() {
    for level in [2, 3, 5] {
        for (game, step) in solved_by_hints(&ChalkOrder::level(level, 1001).deal()) {
            let (knowledge, claim) = (game.knowledge(), step.proof.claim);
            let Some(smallest) = Reasoner::new(&knowledge).smallest_proof(claim, 3) else {
                continue;
            };
            assert!(Oracle::given(&knowledge, &smallest).proves(claim));
            for fewer in basic_facts(&knowledge).into_iter().combinations(smallest.len().max(1) - 1)
            {
                assert!(smallest.is_empty() || !Oracle::given(&knowledge, &fewer).proves(claim));
            }
        }
    }
}

#[test]
fn odds_are_those_of_counting_every_cave() {
    for (game, _) in solved_by_hints(&ChalkOrder::level(2, 4).deal()) {
        let knowledge = game.knowledge();
        let unvisited: Vec<Room> = knowledge.survey.unvisited().iter().collect();
        let mut caves = Vec::new();
        for pits in unvisited.iter().copied().combinations(knowledge.pit_count()) {
            let pits: RoomSet = pits.into_iter().collect();
            let lairs =
                knowledge.survey.wumpus_suspects().iter().map(|wumpus| Hazards { pits, wumpus });
            caves.extend(lairs.filter(|&cave| knowledge.fits(cave)));
        }
        let share = |has: &dyn Fn(&&Hazards) -> bool| {
            caves.iter().filter(has).count() as f64 / caves.len() as f64
        };
        let odds = knowledge.odds();
        for &room in &unvisited {
            assert!((odds.pit(room) - share(&|cave| cave.pits.contains(room))).abs() < 1e-9);
            assert!((odds.wumpus(room) - share(&|cave| cave.wumpus == room)).abs() < 1e-9);
        }
        assert!((unvisited.iter().map(|&room| odds.gold(room)).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
