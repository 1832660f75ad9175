//! Explanations and odds, held against the `Oracle` and plain enumeration.

use itertools::Itertools;

use super::oracle::Oracle;
use super::{dealt, released_caves, solved_by_hints};
use crate::chalk::{
    Cast, ChalkCave, Claim, Explainer, Explanation, Hazards, Idea, Knowledge, Law, Lesson,
};
use crate::words::chalk::proof;
use crate::world::{Room, RoomSet};

const LEVELS: [&str; 11] = [
    "1",
    "2-apart",
    "2-mirror",
    "3",
    "4-pairs",
    "4-lines",
    "5",
    "6",
    "7",
    "5-chasm-liar",
    "6-mirror-gale",
];

/// Every inference has to follow from the facts that the proof names, and the words to be whole.
fn assert_sound(explanation: &Explanation, knowledge: &Knowledge, oracle: &mut Oracle) {
    let words = proof::explanation(explanation, knowledge);
    oracle.honest = (knowledge.explorers - explanation.suspects)
        .iter()
        .filter(|_| knowledge.laws.has(Law::Liar))
        .collect();
    assert!(oracle.follows_from(&explanation.facts, explanation.claim), "{words}");
    for settled in explanation.certain().map(|inference| inference.settled) {
        let mut claims = settled
            .pits
            .rooms()
            .iter()
            .map(Claim::Pit)
            .chain(settled.honest.iter().map(Claim::Honest));
        assert!(
            !settled.is_empty()
                && claims.all(|claim| oracle.follows_from(&explanation.facts, claim)),
            "{words}"
        );
    }
    assert!([" .", "  ", " ,", "\n."].iter().all(|flaw| !words.contains(flaw)), "{words}");
    assert!(
        words.lines().all(|line| line.ends_with('.') && line.starts_with(char::is_uppercase)),
        "{words}"
    );
}

/// Asks about every room before every move, and tells how each move within reach was explained.
fn explain_everything(cave: &ChalkCave) -> Vec<Idea> {
    let mut ideas = Vec::new();
    for (game, _) in solved_by_hints(cave) {
        let knowledge = game.knowledge();
        let (explainer, mut oracle) =
            (Explainer::new(&knowledge, Cast::NOBODY), Oracle::given(&knowledge));
        let rooms = knowledge.survey.unvisited().iter();
        let mut claims: Vec<Claim> = rooms
            .flat_map(|room| [Claim::Safe(room), Claim::Pit(room), Claim::Wumpus(room)])
            .collect();
        claims.extend(
            knowledge.suspects().iter().flat_map(|one| [Claim::Honest(one), Claim::Liar(one)]),
        );
        for claim in claims {
            let explanation = explainer.explain(claim);
            assert_eq!(explanation.is_some(), oracle.proves(claim), "{claim:?}");
            let Some(explanation) = explanation else { continue };
            assert_sound(&explanation, &knowledge, &mut oracle);
            oracle.honest.clear();
            if claim.rooms(knowledge.grid()).meets(knowledge.survey.frontier()) {
                ideas.push(explanation.idea);
            }
        }
    }
    ideas
}

#[test]
fn everything_is_explained_just_when_it_is_proved_and_from_facts_that_prove_it() {
    let caves =
        LEVELS.into_iter().cartesian_product(1000..1003).map(|(level, seed)| dealt(level, seed));
    let ideas = caves.flat_map(|cave| explain_everything(&cave)).collect_vec();
    let count = |wanted: Idea| ideas.iter().filter(|&&idea| idea == wanted).count();
    println!(
        "{} moves: {} by supposing, {} by trial",
        ideas.len(),
        count(Idea::Supposing),
        count(Idea::Exhaustion)
    );
    assert!(ideas.len() > 1000 && 15 * count(Idea::Exhaustion) < ideas.len());
}

#[test]
fn so_it_is_in_the_caves_that_were_released() {
    let ideas =
        released_caves().step_by(3).flat_map(|cave| explain_everything(&cave)).collect_vec();
    assert!(
        ideas.len() > 200
            && 20 * ideas.iter().filter(|&&idea| idea == Idea::Exhaustion).count() < ideas.len()
    );
}

fn every_cave_that_fits(knowledge: &Knowledge) -> Vec<Hazards> {
    let (survey, mut caves) = (&knowledge.survey, Vec::new());
    let liars = if knowledge.laws.has(Law::Liar) {
        knowledge.explorers.iter().map(Some).collect()
    } else {
        vec![None]
    };
    for pits in
        survey.pit_suspects().iter().combinations(knowledge.pit_count() - survey.planks.len())
    {
        let pits = survey.planks | pits.into_iter().collect::<RoomSet>();
        let all = survey
            .wumpus_suspects()
            .iter()
            .cartesian_product(&liars)
            .map(|(wumpus, &liar)| Hazards { pits, wumpus, liar });
        caves.extend(all.filter(|&cave| knowledge.fits(cave)));
    }
    caves
}

#[test]
fn odds_are_those_of_counting_every_cave() {
    let lessons = Law::ALL.map(|law| Lesson::of(Some(law)).cave());
    let mut positions = 0;
    for cave in
        LEVELS.iter().map(|level| dealt(level, 4)).chain(lessons).chain(released_caves().take(4))
    {
        for (game, _) in solved_by_hints(&cave) {
            let knowledge = game.knowledge();
            if knowledge.survey.pit_suspects().len() > 15 {
                continue;
            }
            let (caves, odds) = (every_cave_that_fits(&knowledge), knowledge.odds(game.is_hunt()));
            let share = |has: &dyn Fn(&&Hazards) -> bool| {
                caves.iter().filter(has).count() as f64 / caves.len() as f64
            };
            let rooms: Vec<Room> = knowledge.grid().rooms().iter().collect();
            for &room in &rooms {
                assert!((odds.pit(room) - share(&|cave| cave.pits.contains(room))).abs() < 1e-9);
                assert!((odds.wumpus(room) - share(&|cave| cave.wumpus == room)).abs() < 1e-9);
            }
            assert!((rooms.iter().map(|&room| odds.gold(room)).sum::<f64>() - 1.0).abs() < 1e-9);
            positions += 1;
        }
    }
    assert!(positions > 80);
}
