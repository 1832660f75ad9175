//! A chalk cave in play. A move happens only if it is proved.

use super::position::Facts;
use super::reason::Moves;
use super::{
    Advance, Cast, ChalkCave, Claim, Deduction, Effort, Explainer, Explanation, Explorer,
    Impossible, Inscription, Knowledge, Law, Move, Played, Reasoner, Slip,
};
use crate::world::{Action, Direction, Game, Pose, Room, RoomSet, View};

#[derive(Clone, Debug)]
pub struct ChalkGame {
    cave: ChalkCave,
    game: Game,
    played_by: PlayedBy,
    read: Vec<Inscription>,
    unmasked: Option<Explorer>,
    moves: Vec<Move>,
    deductions: Vec<Deduction>,
    /// How the deduction that is being thought about has gone so far.
    effort: Effort,
    slips: usize,
    hints: usize,
    is_being_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayedBy {
    /// Plain rooms open by themselves, the gold comes home, and whatever would lose work asks first.
    Person,
    /// Nothing moves unless it is told to, and what it is told is done.
    Script,
}

impl ChalkGame {
    pub fn new(cave: ChalkCave, played_by: PlayedBy) -> Self {
        let mut game = Self {
            game: Game::new(cave.layout()),
            cave,
            played_by,
            read: Vec::new(),
            unmasked: None,
            moves: Vec::new(),
            deductions: Vec::new(),
            effort: Effort::Clean,
            slips: 0,
            hints: 0,
            is_being_helped: false,
        };
        game.read_wall();
        if played_by == PlayedBy::Person {
            game.open_plain_rooms(&mut Advance::default());
        }
        game
    }

    pub fn replay(
        cave: ChalkCave,
        played_by: PlayedBy,
        moves: &[Move],
    ) -> Result<Self, Impossible> {
        let mut game = Self::new(cave, played_by);
        moves.iter().try_for_each(|&one| game.play(one).map(drop))?;
        Ok(game)
    }

    /// This game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        Self::replay(self.cave.clone(), self.played_by, &self.moves[..moves])
            .expect("these moves were played before")
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn knowledge(&self) -> Knowledge {
        Knowledge {
            survey: *self.view().survey(),
            laws: self.cave.blueprint().laws,
            explorers: self.cave.cast(),
            clues: self.read.clone(),
            unmasked: self.unmasked,
            flavour: self.cave.blueprint().flavour,
        }
    }

    pub fn is_hunt(&self) -> bool {
        self.cave.is_hunt()
    }

    pub fn code(&self) -> String {
        self.cave.code()
    }

    /// The cave as it is, once the game has ended.
    pub fn truth(&self) -> Option<crate::world::Truth> {
        self.view().is_over().then(|| self.game.truth())
    }

    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn deductions(&self) -> &[Deduction] {
        &self.deductions
    }

    /// The game as it stood before each of its deductions, and the proof of that.
    pub fn proofs(&self) -> Vec<(Self, Explanation)> {
        let (mut before, mut honest, mut proofs) = (self.rewound(0), Cast::NOBODY, Vec::new());
        for &Deduction { claim, after, .. } in &self.deductions {
            for &played in &self.moves[before.moves.len()..after] {
                before.play(played).expect("it was played before");
            }
            let proof = Explainer::new(&before.knowledge(), honest)
                .explain(claim)
                .expect("only what is proved happens");
            // Nobody is cleared twice.
            honest |= proof.cleared();
            proofs.push((before.clone(), proof));
        }
        proofs
    }

    pub fn slips(&self) -> usize {
        self.slips
    }

    /// The number of deductions for which help was taken, however much.
    pub fn hints(&self) -> usize {
        self.hints
    }

    pub fn is_clean(&self) -> bool {
        self.slips == 0 && self.hints == 0
    }

    /// Plays a move and, for a person, then opens the rooms that the same thought proves.
    pub fn play_through(&mut self, played: Move) -> Result<Played, Impossible> {
        let alike = match self.plan(played)?.1 {
            Some(claim) if self.played_by == PlayedBy::Person => {
                Explainer::new(&self.knowledge(), Cast::NOBODY).moves_with(claim)
            }
            _ => Moves::default(),
        };
        let mut outcome = self.play(played)?;
        while let Played::Advanced(advance) = &mut outcome
            && !self.view().survey().gold_found
            && let Some(next) = self.view().nearest(self.openable(alike))
            && let Played::Advanced(more) = self.play(Move::Along(next.room))?
        {
            advance.onward.extend(more.asked.into_iter().chain(more.onward));
            advance.along.insert(next.room);
            advance.opened |= more.opened;
            advance.read.end = more.read.end;
        }
        Ok(outcome)
    }

    /// Those that are within reach, and where the map shows no live wumpus.
    fn openable(&self, moves: Moves) -> RoomSet {
        let lairs = if self.view().survey().screamed {
            RoomSet::EMPTY
        } else {
            self.knowledge().lairs(Cast::NOBODY)
        };
        self.view().frontier() & (moves.planks.rooms() | (moves.steps.rooms() - lairs))
    }

    /// Just that move, as a save holds it.
    pub fn play(&mut self, played: Move) -> Result<Played, Impossible> {
        let (mut advance, read_before) = (Advance::default(), self.read.len());
        let (actions, claim) = self.plan(played)?;
        if let Some(slip) = claim.and_then(|claim| self.judge(claim)) {
            self.slips += 1;
            self.effort = Effort::Slipped;
            self.moves.push(played);
            return Ok(Played::Slipped(slip));
        }
        if let Some(claim) = claim {
            advance.unmasked = self.liar_shown_by(claim);
            self.unmasked = self.unmasked.or(advance.unmasked);
            self.deductions.push(Deduction { claim, effort: self.effort, after: self.moves.len() });
            (self.effort, self.is_being_helped) = (Effort::Clean, false);
        }
        advance.asked = self.act(&actions);
        if played == Move::Help && !self.is_being_helped {
            self.hints += 1;
            (self.effort, self.is_being_helped) = (self.effort.max(Effort::Helped), true);
        }
        match claim {
            Some(Claim::Hit(shot)) if self.is_hunt() && self.played_by == PlayedBy::Person => {
                advance.haul = self.bring_gold_home(shot.facing);
            }
            _ if self.played_by == PlayedBy::Person || played == Move::Explore => {
                self.open_plain_rooms(&mut advance)
            }
            _ => {}
        }
        self.moves.push(played);
        advance.read = read_before..self.read.len();
        Ok(Played::Advanced(advance))
    }

    /// The actions that a move stands for, and what has to be proved first.
    fn plan(&self, played: Move) -> Result<(Vec<Action>, Option<Claim>), Impossible> {
        let view = self.view();
        view.check(Action::Quit)?;
        let checked = |action: Action| view.check(action).map(|()| (vec![action], None));
        let walk_to =
            |room: Room| view.walk_to(RoomSet::of(room)).ok_or(Impossible::OutOfReach(room));
        Ok(match played {
            Move::Walk(room) => (walk_to(room)?, self.claim_on(room)),
            Move::Plank(room) if view.visited().contains(room) => {
                return Err(Impossible::StoodIn(room));
            }
            Move::Plank(room) => (walk_to(room)?, Some(Claim::Pit(room))),
            Move::Along(room) => {
                let reasoner = Reasoner::new(&self.knowledge());
                if !reasoner.proves(Claim::Safe(room)) && !reasoner.proves(Claim::Pit(room)) {
                    return Err(Impossible::Unproved);
                }
                (walk_to(room)?, None)
            }
            Move::Accuse(explorer) => {
                self.check_suspect(explorer)?;
                (Vec::new(), Some(Claim::Liar(explorer)))
            }
            Move::Go(direction) => {
                let step = Action::Go(direction);
                (vec![step], view.destination(step).and_then(|room| self.claim_on(room)))
            }
            Move::Shoot(facing) => {
                view.check(Action::Shoot)?;
                (view.shot_towards(facing), Some(Claim::Hit(Pose { room: view.at(), facing })))
            }
            Move::Explore if self.next_plain_walk().is_none() => {
                return Err(Impossible::NothingPlain);
            }
            Move::Explore | Move::Help => (Vec::new(), None),
            Move::Face(direction) => checked(Action::Face(direction))?,
            Move::Take => checked(Action::Take)?,
            Move::Climb => checked(Action::Climb)?,
            Move::Quit => checked(Action::Quit)?,
        })
    }

    /// Whether there is still any question of this explorer's honesty.
    pub fn check_suspect(&self, explorer: Explorer) -> Result<(), Impossible> {
        match self.unmasked {
            _ if !self.cave.blueprint().laws.has(Law::Liar) => Err(Impossible::NoLiar),
            _ if !self.cave.cast().contains(explorer) => Err(Impossible::NotInCast(explorer)),
            Some(liar) => Err(Impossible::Unmasked(liar)),
            None => Ok(()),
        }
    }

    fn claim_on(&self, room: Room) -> Option<Claim> {
        let needs_no_thought = self.view().visited() | self.knowledge().plain();
        (!needs_no_thought.contains(room)).then_some(Claim::Safe(room))
    }

    fn judge(&self, claim: Claim) -> Option<Slip> {
        let knowledge = self.knowledge();
        let cave = knowledge.counterexample(claim)?;
        Some(Slip { claim, cave, is_certain: Reasoner::new(&knowledge).disproves(claim) })
    }

    /// Whoever proves something that takes the liar's clues the other way round has found them out.
    fn liar_shown_by(&self, proved: Claim) -> Option<Explorer> {
        if self.unmasked.is_some() {
            return None;
        }
        let mut reasoner = Reasoner::new(&self.knowledge());
        reasoner.position.suspects = reasoner.suspects();
        let liar = reasoner.position.suspects.only()?;
        for (at, _) in self.read.iter().enumerate().filter(|(_, read)| read.by == Some(liar)) {
            reasoner.facts -= Facts::clue(at);
        }
        (proved == Claim::Liar(liar) || !reasoner.proves(proved)).then_some(liar)
    }

    /// Fetches it from under the wumpus that was shot this way, and returns its way home.
    fn bring_gold_home(&mut self, flight: Direction) -> Vec<Room> {
        let lair = self.cave.layout().wumpus();
        while self.view().at() != lair {
            let walk = self.view().walk_to(RoomSet::of(lair)).unwrap_or(vec![Action::Go(flight)]);
            walk.into_iter().for_each(|step| self.take(step));
        }
        self.take(Action::Take);
        let mut way = vec![lair];
        for step in self.view().walk_to(RoomSet::of(self.view().start())).unwrap_or_default() {
            self.take(step);
            way.push(self.view().at());
        }
        self.take(Action::Climb);
        self.unmasked = self.cave.blueprint().liar;
        way
    }

    fn take(&mut self, action: Action) {
        self.game.act(action).expect("it was checked when it was planned");
    }

    fn act(&mut self, actions: &[Action]) -> Vec<View> {
        let mut views = Vec::new();
        for &action in actions {
            self.take(action);
            self.read_wall();
            views.push(self.view().outline());
        }
        views
    }

    fn read_wall(&mut self) {
        let here =
            self.cave.blueprint().clues.iter().find(|written| written.at == self.view().at());
        if let Some(&written) = here.filter(|written| !self.read.contains(written)) {
            self.read.push(written);
        }
    }

    fn open_plain_rooms(&mut self, advance: &mut Advance) {
        while let Some(walk) = self.next_plain_walk() {
            advance.onward.extend(self.act(&walk));
            advance.opened.insert(self.view().at());
        }
    }

    fn next_plain_walk(&self) -> Option<Vec<Action>> {
        let view = self.view();
        if view.is_over() || view.survey().gold_found {
            return None;
        }
        view.walk_to(self.knowledge().plain())
    }

    /// Where to stand and face to shoot into `room`: in `from` if that is in line, or else close by.
    pub fn aim_at(&self, room: Room, from: Room) -> Option<Pose> {
        let mut poses = Vec::new();
        for facing in Direction::ALL {
            let archers = self.cave.grid().arrow_line(room, facing.opposite());
            poses
                .extend((archers & self.view().visited()).iter().map(|room| Pose { room, facing }));
        }
        let range = |at: Room| at.row().abs_diff(room.row()) + at.column().abs_diff(room.column());
        poses.into_iter().min_by_key(|pose| (pose.room != from, range(pose.room)))
    }
}
