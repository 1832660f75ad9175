//! A perfect player who asks only the `Oracle`, counts rounds as the manual describes them, and takes
//! the real game along to see that it agrees.

use super::oracle::Oracle;
use crate::chalk::{ChalkCave, ChalkGame, Claim, Fact, Hazards, Law, Move, Played, PlayedBy};
use crate::world::{Direction, Pose, Room, RoomSet};

#[derive(Debug, Default)]
pub struct Report {
    pub routine: usize,
    pub cruxes: usize,
    /// These three are as they stood at the shot.
    pub rooms: usize,
    pub senses_gave_shot: bool,
    pub knew_liar: bool,
}

pub struct Checker<'a> {
    cave: &'a ChalkCave,
    oracle: Oracle,
    game: ChalkGame,
    visited: RoomSet,
    report: Report,
}

impl<'a> Checker<'a> {
    /// It fails unless the gold can be brought out with no slip.
    pub fn win(cave: &'a ChalkCave) -> Report {
        let game = ChalkGame::new(cave.clone(), PlayedBy::Script);
        let oracle = Oracle::new(&game.knowledge());
        let mut checker =
            Self { cave, oracle, game, visited: RoomSet::EMPTY, report: Report::default() };
        checker.make(Claim::Safe(cave.layout().start()));
        while !checker.visited.contains(cave.blueprint().gold) {
            checker.play_round();
        }
        for played in [
            Move::Walk(cave.blueprint().gold),
            Move::Take,
            Move::Walk(cave.layout().start()),
            Move::Climb,
        ] {
            checker.game.play(played).unwrap();
        }
        assert!(checker.game.view().won() && checker.game.is_clean());
        checker.report
    }

    fn play_round(&mut self) {
        let senses: Vec<Fact> = self
            .oracle
            .facts()
            .into_iter()
            .filter(|fact| matches!(fact, Fact::Breeze(_)))
            .collect();
        let frontier = self.cave.grid().around(self.visited) - self.visited;
        let is_pit = |room: Room| self.cave.layout().pits().contains(room);
        let truths: Vec<Claim> = frontier
            .iter()
            .map(|room| if is_pit(room) { Claim::Pit(room) } else { Claim::Safe(room) })
            .collect();
        let mut moves = self.proved_by(&senses, &truths);
        if moves.is_empty() {
            let claims = frontier.iter().flat_map(|room| [Claim::Safe(room), Claim::Pit(room)]);
            let proved: Vec<Claim> = claims.filter(|&claim| self.is_allowed(claim)).collect();
            self.oracle.honest = Vec::new();
            for explorer in self.cave.cast().iter().filter(|_| self.cave.hazards().liar.is_some()) {
                if self.game.knowledge().unmasked.is_none() {
                    self.is_allowed(Claim::Liar(explorer));
                }
                if self.oracle.proves(Claim::Honest(explorer)) {
                    self.oracle.honest.push(explorer);
                }
            }
            if !self.oracle.is_dead && self.shoot(&senses) {
                return;
            }
            for clue in self.oracle.facts().into_iter().filter(|fact| matches!(fact, Fact::Clue(_)))
            {
                moves.extend(self.proved_by(&[&senses[..], &[clue]].concat(), &proved));
            }
            let rounds =
                if moves.is_empty() { &mut self.report.cruxes } else { &mut self.report.routine };
            *rounds += usize::from(!self.oracle.is_dead);
            if moves.is_empty() {
                moves = proved;
            }
        }
        assert!(!moves.is_empty(), "it cannot be won");
        moves.into_iter().for_each(|claim| self.make(claim));
    }

    fn proved_by(&mut self, facts: &[Fact], claims: &[Claim]) -> Vec<Claim> {
        claims.iter().copied().filter(|&claim| self.oracle.follows_from(facts, claim)).collect()
    }

    /// Tries a move in a copy of the game. A slip's cave has to fit, and the move to go wrong in it.
    fn is_allowed(&mut self, claim: Claim) -> bool {
        let mut game = self.game.clone();
        let Played::Slipped(slip) = play(&mut game, claim) else {
            assert!(self.oracle.proves(claim), "{claim:?} was allowed");
            return true;
        };
        let Hazards { pits, wumpus, liar } = slip.cave;
        let goes_wrong = match claim {
            Claim::Safe(room) => pits.contains(room) || wumpus == room && !self.oracle.is_dead,
            Claim::Pit(room) => !pits.contains(room),
            Claim::Liar(explorer) => liar != Some(explorer),
            _ => !claim.rooms(self.cave.grid()).contains(wumpus),
        };
        assert!(goes_wrong && self.oracle.admits(slip.cave), "{slip:?}");
        assert_eq!(game.view().survey(), self.game.view().survey());
        false
    }

    /// Only a shot at the real wumpus could be proved, so of the others just one is tried.
    fn shoot(&mut self, senses: &[Fact]) -> bool {
        let (grid, lair) = (self.cave.grid(), self.cave.layout().wumpus());
        let mut shots = vec![Pose { room: self.game.view().at(), facing: Direction::North }];
        for facing in Direction::ALL {
            shots.extend(
                (grid.arrow_line(lair, facing.opposite()) & self.visited)
                    .iter()
                    .map(|room| Pose { room, facing }),
            );
        }
        shots.retain(|&shot| self.is_allowed(Claim::Hit(shot)));
        let Some(&shot) = shots.first() else { return false };
        self.report.rooms = self.visited.len();
        self.report.senses_gave_shot =
            shots.iter().any(|&shot| self.oracle.follows_from(senses, Claim::Hit(shot)));
        self.report.knew_liar = self.oracle.honest.len() + 1 == self.cave.cast().len();
        play(&mut self.game, Claim::Hit(shot));
        self.oracle.hear_scream(grid.arrow_line(shot.room, shot.facing));
        true
    }

    fn make(&mut self, claim: Claim) {
        let (layout, room) = (self.cave.layout(), claim.rooms(self.cave.grid()).only().unwrap());
        if self.visited.contains(room) {
            return;
        }
        assert!(matches!(play(&mut self.game, claim), Played::Advanced(_)), "{claim:?}");
        self.visited.insert(room);
        let (next_door, senses) = (self.cave.grid().neighbours(room), self.game.view().senses());
        if layout.pits().contains(room) {
            assert!(!senses.warns());
            self.oracle.plank(room);
        } else {
            let strongest = if self.cave.blueprint().laws.has(Law::Gale) { 2 } else { 1 };
            let pits = (next_door & layout.pits()).len().min(strongest);
            let stench = next_door.contains(layout.wumpus()) || room == layout.wumpus();
            assert_eq!((usize::from(senses.breezes), senses.stench), (pits, stench));
            self.oracle.stand_in(room, pits, stench, room == layout.wumpus());
        }
        for &written in self.cave.blueprint().clues.iter().filter(|written| written.at == room) {
            self.oracle.read(written);
        }
        assert!(self.oracle.admits(self.cave.hazards()), "a clue or a law is broken");
    }
}

fn play(game: &mut ChalkGame, claim: Claim) -> Played {
    let played = match claim {
        Claim::Safe(room) => Move::Walk(room),
        Claim::Pit(room) => Move::Plank(room),
        Claim::Liar(explorer) => Move::Accuse(explorer),
        Claim::Hit(shot) => {
            game.play(Move::Walk(shot.room)).unwrap();
            Move::Shoot(shot.facing)
        }
        _ => panic!("{claim:?} is no move"),
    };
    game.play(played).unwrap()
}
