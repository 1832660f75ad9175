//! Following the ideas as far as they lead, the easiest first, and noting what each leans on.

use super::look::{Board, Look};
use super::{Idea, Inference, Settled};
use crate::chalk::position::{Facts, Position};
use crate::chalk::reason::Moves;
use crate::chalk::{Cast, Cells, Claim, Supposition};

/// How much a person is asked to hold in their head for one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    pub facts: usize,
    pub inferences: u32,
}

/// A bit for each link. Every link settles something new, so a cave has fewer than 128.
pub type Links = u128;

#[derive(Clone)]
pub struct Chain<'a> {
    pub(super) position: &'a Position,
    pub(super) board: Board,
    pub(super) links: Vec<Link>,
    limit: Limit,
}

#[derive(Clone)]
pub struct Link {
    pub inference: Inference,
    /// What it takes to follow the earlier links that it leans on.
    pub support: Support,
}

/// Some links, and all that they lean on.
#[derive(Clone, Copy, Default)]
pub struct Support {
    pub links: Links,
    /// Those that have to be held in the head. The rest are noted on the map or beside a name.
    pub held: Links,
    /// Those that the held links use.
    pub facts: Facts,
}

/// One move, and what it takes to see it.
#[derive(Clone, Copy, Debug)]
pub struct Thought {
    pub claim: Claim,
    /// The rooms that the same idea opens, once the map shows that the wumpus is not in them.
    pub moves: Moves,
    pub idea: Idea,
    pub effort: u32,
    pub inferences: u32,
    /// Those that have to be held in the head.
    pub facts: Facts,
    /// With those that show who is honest, and where the wumpus is not.
    pub all_facts: Facts,
}

impl Limit {
    pub const NONE: Self = Self { facts: usize::MAX, inferences: u32::MAX };
    /// No dealt cave asks for more.
    pub const SHORT: Self = Self { facts: 4, inferences: 3 };

    pub fn allows(self, thought: Thought) -> bool {
        // Each room that the wumpus is turned out of is an inference, and a light one.
        let more = u32::from(matches!(thought.claim, Claim::Hit(_) | Claim::Wumpus(_)));
        thought.facts.len() <= self.facts
            && thought.inferences <= self.inferences.saturating_add(more)
    }
}

impl Inference {
    /// Whether what it settles is written down, and so need not be remembered.
    fn is_noted(&self) -> bool {
        self.idea == Idea::Whereabouts || !self.settled.honest.is_empty()
    }
}

impl<'a> Chain<'a> {
    pub fn follow(position: &'a Position, limit: Limit) -> Self {
        let mut chain = Self { position, board: Board::of(position), links: Vec::new(), limit };
        chain.extend(|_| false);
        chain
    }

    /// Adds links until there are no more, or until `is_done`.
    pub(super) fn extend(&mut self, mut is_done: impl FnMut(&Look) -> bool) {
        let mut waiting: Vec<(u32, Link)> = Vec::new();
        loop {
            let look = Look::new(self.position, self.board);
            if is_done(&look) {
                return;
            }
            waiting.extend(
                look.inferences().into_iter().filter_map(|inference| self.weigh(inference)),
            );
            waiting.retain(|(_, link)| !self.board.news_in(link.inference.settled).is_empty());
            if waiting.is_empty() {
                return;
            }
            // What takes no effort is not worth a look of its own.
            let least = waiting
                .iter()
                .map(|&(effort, _)| effort)
                .filter(|&effort| effort > 0)
                .min()
                .unwrap_or(0);
            for (_, link) in waiting.extract_if(.., |&mut (effort, _)| effort <= least) {
                self.add(link);
            }
        }
    }

    /// Whether any idea would add to it in `position`, which is its own with more clues.
    pub fn would_grow_in(&self, position: &Position) -> bool {
        let inferences = Look::new(position, self.board).inferences();
        inferences.into_iter().any(|inference| self.weigh(inference).is_some())
    }

    pub(super) fn add(&mut self, mut link: Link) {
        link.inference.settled = self.board.news_in(link.inference.settled);
        if !link.inference.settled.is_empty() {
            self.board.settle(link.inference.settled);
            self.links.push(link);
        }
    }

    /// Its effort and its link, unless it is over the limit.
    fn weigh(&self, inference: Inference) -> Option<(u32, Link)> {
        let support = self.support_of(inference.basis.given);
        let facts = (support.facts | inference.basis.facts).len();
        if facts > self.limit.facts || support.held.count_ones() >= self.limit.inferences {
            return None;
        }
        let effort = match inference.idea {
            Idea::Whereabouts => 0,
            idea => self.effort_of(support.held) + idea.effort() + facts as u32,
        };
        Some((effort, Link { inference, support }))
    }

    /// The links that settled any of `given`.
    pub(super) fn support_of(&self, given: Settled) -> Support {
        let mut all = Support::default();
        for (at, Link { inference, support }) in self.links.iter().enumerate() {
            if inference.settled.shared_with(given).is_empty() {
                continue;
            }
            all.links |= support.links | 1 << at;
            if !inference.is_noted() {
                all.held |= support.held | 1 << at;
                all.facts |= support.facts | inference.basis.facts;
            }
        }
        all
    }

    pub(super) fn inferences(&self, links: Links) -> impl DoubleEndedIterator<Item = &Inference> {
        let chosen = self.links.iter().enumerate().filter(move |(at, _)| links >> at & 1 == 1);
        chosen.map(|(_, link)| &link.inference)
    }

    pub(super) fn facts_of(&self, links: Links) -> Facts {
        self.inferences(links).fold(Facts::NONE, |facts, inference| facts | inference.basis.facts)
    }

    fn effort_of(&self, links: Links) -> u32 {
        if links == 0 {
            0
        } else {
            self.inferences(links).map(|inference| inference.idea.effort()).sum()
        }
    }

    /// What has to be settled for `doubt` to be ruled out.
    pub(super) fn answer_to(doubt: Supposition) -> Settled {
        match doubt {
            Supposition::Pit(room) => Settled::clear(room),
            Supposition::NoPit(room) => Settled::pits(room),
            Supposition::WumpusIn(rooms) => Settled::not_lairs(rooms),
            Supposition::LiarAmong(cast) => Settled::honest(cast),
        }
    }

    pub(super) fn rules_out(&self, doubt: Supposition) -> bool {
        match doubt {
            Supposition::Pit(room) => !room.meets(self.board.map.possible()),
            Supposition::NoPit(room) => room.meets(self.board.map.pits),
            Supposition::WumpusIn(rooms) => !rooms.meets(self.board.lairs),
            Supposition::LiarAmong(cast) => !cast.meets(self.board.suspects),
        }
    }

    /// The rooms that it leaves the wumpus.
    pub fn lairs(&self) -> Cells {
        self.board.lairs
    }

    /// The same, by only what the map shows of that.
    pub fn lairs_on_the_map(&self) -> Cells {
        let placings = self.links.iter().filter(|link| link.inference.idea == Idea::Whereabouts);
        self.position.lairs - placings.map(|link| link.inference.settled.not_lairs).collect()
    }

    /// The rooms within reach that it has settled, but for the wumpus.
    pub fn settled_in_reach(&self) -> Cells {
        self.position.reach() - self.board.map.open
    }

    pub fn suspects(&self) -> Cast {
        self.board.suspects
    }

    /// The ideas by which it has told who is honest, and all the facts that those take.
    pub fn verdicts(&self) -> (Vec<Idea>, Facts) {
        let links = self.support_of(Settled::honest(self.position.suspects)).links;
        let verdicts =
            self.inferences(links).filter(|inference| !inference.settled.honest.is_empty());
        (verdicts.map(|inference| inference.idea).collect(), self.facts_of(links))
    }

    /// `None` unless a shot is proved within the limit.
    pub fn shot(&self) -> Option<Thought> {
        self.thought(Claim::Hit(self.position.shot_through(self.board.lairs)?))
    }

    /// The step or plank within reach that takes least thought.
    pub fn easiest_move(&self) -> Option<Thought> {
        let claim = |room: Cells| if room.meets(self.board.map.pits) { Claim::Pit } else { Claim::Safe }(room.room());
        self.settled_in_reach()
            .into_iter()
            .filter_map(|room| self.thought(claim(room)))
            .min_by_key(|thought| thought.effort)
    }

    /// `None` unless it proves `claim` within the limit.
    pub fn thought(&self, claim: Claim) -> Option<Thought> {
        let doubts = self.position.doubts(claim);
        if !doubts.iter().all(|&doubt| self.rules_out(doubt)) {
            return None;
        }
        let wanted = doubts.into_iter().map(Self::answer_to).fold(Settled::default(), Settled::and);
        let Support { links, held, facts } = self.support_of(wanted);
        let thought = Thought {
            claim,
            moves: self.moves_with(claim, links),
            idea: self.idea_of(held),
            effort: self.effort_of(held) + facts.len() as u32,
            facts,
            all_facts: self.facts_of(links),
            inferences: held.count_ones(),
        };
        self.limit.allows(thought).then_some(thought)
    }

    /// The hardest. A breeze's last room is too plain to make a relay with anything.
    pub(super) fn idea_of(&self, held: Links) -> Idea {
        let ideas = || self.inferences(held).map(|inference| inference.idea);
        let hardest = ideas().max_by_key(|idea| idea.effort()).unwrap_or(Idea::Plain);
        let is_relay =
            hardest.is_glance() && ideas().filter(|&idea| idea != Idea::LastRoom).count() > 1;
        if is_relay { Idea::Relay } else { hardest }
    }

    /// The room of `claim`, and the others that the inference which settled it settles alike.
    fn moves_with(&self, claim: Claim, links: Links) -> Moves {
        let room = Cells::from(claim.rooms(self.position.grid));
        let mut findings = self.inferences(links).map(|inference| inference.settled);
        let settled =
            findings.find(|settled| room.meets(settled.pits | settled.clear)).unwrap_or_default();
        match claim {
            Claim::Pit(_) => Moves { steps: Cells::NONE, planks: settled.pits | room },
            Claim::Safe(_) => Moves { steps: settled.clear | room, planks: Cells::NONE },
            _ => Moves::default(),
        }
    }
}
