mod checker;
mod dealing;
mod formats;
mod lessons;
mod oracle;
mod proofs;

use super::{
    Cast, ChalkCave, ChalkGame, ChalkOrder, Claim, Explainer, Explanation, Level, Move, Played,
    PlayedBy,
};

/// What commit e9d3b17 dealt: each line is what was ordered, and its cave's code.
const RELEASED_CAVES: &str = include_str!("../../../tests/data/e9d3b17/chalk-caves.tsv");

fn released_caves() -> impl Iterator<Item = ChalkCave> {
    RELEASED_CAVES
        .lines()
        .map(|line| ChalkCave::from_code(line.split_once('\t').unwrap().1).unwrap())
}

/// `level` is as in an address: `3`, or `3-gale`.
pub fn dealt(level: &str, seed: u64) -> ChalkCave {
    ChalkOrder::level(Level::read(level).unwrap(), seed).deal()
}

/// The game as it stood before each move of a solve by hints, with that move's proof.
pub fn solved_by_hints(cave: &ChalkCave) -> Vec<(ChalkGame, Explanation)> {
    let (mut game, mut steps) = (ChalkGame::new(cave.clone(), PlayedBy::Person), Vec::new());
    let mut honest = Cast::NOBODY;
    while !game.view().survey().gold_found {
        let explainer = Explainer::new(&game.knowledge(), honest);
        let unmasking = explainer.unmasking().filter(|_| game.knowledge().unmasked.is_none());
        let step = unmasking.or_else(|| explainer.easiest_move(game.is_hunt())).unwrap();
        honest |= step.cleared();
        steps.push((game.clone(), step.clone()));
        let moves = match step.claim {
            Claim::Safe(room) => vec![Move::Walk(room)],
            Claim::Pit(room) => vec![Move::Plank(room)],
            Claim::Hit(shot) => vec![Move::Walk(shot.room), Move::Shoot(shot.facing)],
            Claim::Liar(explorer) => vec![Move::Accuse(explorer)],
            claim => panic!("{claim:?} is no move"),
        };
        for played in moves {
            assert!(matches!(game.play_through(played), Ok(Played::Advanced(_))), "{played:?}");
        }
    }
    steps
}
