//! A proof's facts as a chain of small steps, each saying what follows from it.

use crate::reason::infer::{Claim, Fact};
use crate::words::Keyword::{Breeze, Stench};
use crate::words::{Passage, passage, prose};
use crate::world::{Room, RoomSet, Rules};

/// More rooms than this that all show the same thing are told in one step.
const TOLD_SINGLY: usize = 3;

/// One step of a proof.
pub struct Link {
    pub text: Passage,
    /// The rooms whose clues it cites.
    pub clues: RoomSet,
    /// The other rooms that it names.
    pub about: RoomSet,
}

/// The facts of a proof, gathered by kind.
#[derive(Default)]
struct Cited {
    breezy: RoomSet,
    smelly: RoomSet,
    still: RoomSet,
    fresh: RoomSet,
    stood: RoomSet,
    body: RoomSet,
    missed: RoomSet,
    hit: RoomSet,
    apart: bool,
    pits: Option<usize>,
}

impl Cited {
    fn of(facts: &[Fact]) -> Self {
        let mut cited = Self::default();
        for &fact in facts {
            match fact {
                Fact::Breeze(room, true) => cited.breezy.insert(room),
                Fact::Breeze(room, false) => cited.still.insert(room),
                Fact::Stench(room, true) => cited.smelly.insert(room),
                Fact::Stench(room, false) => cited.fresh.insert(room),
                Fact::Stood(room) => cited.stood.insert(room),
                Fact::Body(room) => cited.body.insert(room),
                Fact::Shot(rooms, false) => cited.missed = rooms,
                Fact::Shot(rooms, true) => cited.hit = rooms,
                Fact::Apart => cited.apart = true,
                Fact::PitCount(pits) => cited.pits = Some(pits),
            }
        }
        cited
    }
}

/// The chain so far, and what it has shown.
struct Argument {
    rules: Rules,
    cited: Cited,
    subject: Room,
    /// Whether it shows a pit by running out of other rooms for them.
    counts_free_rooms: bool,
    links: Vec<Link>,
    pitless: RoomSet,
    /// For each breeze, the rooms that could cause it.
    sources: Vec<RoomSet>,
    lairs: RoomSet,
    has_listed_lairs: bool,
}

pub fn argue(rules: Rules, claim: Claim, facts: &[Fact], visited: RoomSet) -> Vec<Link> {
    let (Claim::Pit(subject, _) | Claim::Wumpus(subject, _)) = claim;
    let cited = Cited::of(facts);
    let free = rules.map().rooms() - visited - rules.map().around(cited.still);
    let mut argument = Argument {
        rules,
        subject,
        counts_free_rooms: claim == Claim::Pit(subject, true) && cited.pits == Some(free.len()),
        links: Vec::new(),
        pitless: visited,
        sources: Vec::new(),
        lairs: rules.map().rooms() - (visited - cited.body),
        has_listed_lairs: false,
        cited,
    };
    argument.recall_steps();
    if matches!(claim, Claim::Pit(..)) {
        argument.corner_wumpus();
        argument.keep_apart();
        argument.place_pits();
    } else {
        argument.place_pits();
        argument.corner_wumpus();
        argument.keep_apart();
    }
    argument.conclude(claim);
    argument.links
}

fn in_parts(rooms: RoomSet) -> Vec<RoomSet> {
    if rooms.len() > TOLD_SINGLY { vec![rooms] } else { rooms.iter().map(RoomSet::of).collect() }
}

impl Argument {
    fn all(&self, rooms: RoomSet) -> String {
        prose::rooms(self.rules, rooms, "and")
    }

    /// Adds a step whose `text` ends in a choice of rooms.
    fn link(&mut self, clues: RoomSet, text: Passage, about: RoomSet) {
        let text = passage![text, prose::rooms(self.rules, about, "or"), "."];
        self.links.push(Link { text, clues, about });
    }

    fn remark(&mut self, clues: RoomSet, text: String) {
        self.links.push(Link { text: text.into(), clues, about: RoomSet::EMPTY });
    }

    fn recall_steps(&mut self) {
        let stood = self.cited.stood | self.cited.body;
        if !stood.is_empty() {
            self.remark(
                stood,
                format!("You have stood in {} and lived, so no danger is there.", self.all(stood)),
            );
        }
    }

    fn place_pits(&mut self) {
        let map = self.rules.map();
        let interesting = map.around(self.cited.breezy) | RoomSet::of(self.subject);
        for still in in_parts(self.cited.still) {
            let cleared = map.around(still) - self.pitless;
            self.pitless |= cleared;
            let fact = passage![self.all(still), " had no ", Breeze];
            // A count rests on every room that is cleared, and not only on those near the subject.
            if self.counts_free_rooms || !cleared.meets(interesting) {
                let text = passage![fact, ", so no pit is there or next door."];
                self.links.push(Link { text, clues: still, about: RoomSet::EMPTY });
            } else {
                self.link(still, passage![fact, ", so there is no pit in "], cleared & interesting);
            }
        }
        for breezy in self.cited.breezy.iter().map(RoomSet::of) {
            let sources = map.around(breezy) - self.pitless;
            self.sources.push(sources);
            self.link(
                breezy,
                passage![self.all(breezy), " had a ", Breeze, ", so a pit is in "],
                sources,
            );
        }
    }

    fn corner_wumpus(&mut self) {
        let Cited { body, hit, smelly, fresh, missed, .. } = self.cited;
        let map = self.rules.map();
        if !body.is_empty() {
            self.narrow(body, "You found the body".into(), body);
        }
        if !hit.is_empty() {
            self.narrow(hit, "Your arrow hit".into(), hit);
        }
        for room in smelly.iter().map(RoomSet::of) {
            self.narrow(room, passage![self.all(room), " had a ", Stench], map.around(room));
        }
        for rooms in in_parts(fresh) {
            self.rule_out(
                rooms,
                passage![self.all(rooms), " had no ", Stench],
                map.around(rooms) | rooms,
            );
        }
        if !missed.is_empty() {
            self.rule_out(missed, "Your arrow missed".into(), missed);
        }
    }

    fn narrow(&mut self, clues: RoomSet, fact: Passage, lairs: RoomSet) {
        let is_listed = std::mem::replace(&mut self.has_listed_lairs, true);
        let so = if is_listed { ", so of those rooms" } else { ", so" };
        self.lairs &= lairs;
        self.link(clues, passage![fact, so, " the wumpus is in "], self.lairs);
    }

    fn rule_out(&mut self, clues: RoomSet, fact: Passage, rooms: RoomSet) {
        let is_whole_proof = self.links.is_empty() && rooms.contains(self.subject);
        let cleared = if is_whole_proof { RoomSet::of(self.subject) } else { rooms & self.lairs };
        self.lairs -= rooms;
        if !cleared.is_empty() {
            self.link(clues, passage![fact, ", so the wumpus is not in "], cleared);
        }
    }

    fn keep_apart(&mut self) {
        if !self.cited.apart {
            return;
        }
        if self.lairs.len() == 1 && self.sources.is_empty() {
            self.pitless |= self.lairs;
            let text = "The wumpus never shares a room with a pit, so there is none in ";
            self.link(RoomSet::EMPTY, text.into(), self.lairs);
        } else {
            self.remark(RoomSet::EMPTY, "The wumpus never shares a room with a pit.".into());
        }
    }

    fn conclude(&mut self, claim: Claim) {
        let (subject, name) = (RoomSet::of(self.subject), self.rules.room_name(self.subject));
        let conclusion = match claim {
            Claim::Pit(_, false) => format!("{name} has no pit."),
            Claim::Pit(_, true) => format!("{name} has a pit."),
            Claim::Wumpus(_, false) => format!("the wumpus is not in {name}."),
            Claim::Wumpus(_, true) => format!("the wumpus is in {name}."),
        };
        let is_said = self.links.last().is_some_and(|last| last.about == subject);
        if let Some(pits) = self.cited.pits {
            let count = self.count(claim, pits, &name);
            let about = if self.counts_free_rooms {
                self.rules.map().rooms() - self.pitless
            } else {
                RoomSet::EMPTY
            };
            self.links.push(Link {
                text: format!("{count} {conclusion}").into(),
                clues: RoomSet::EMPTY,
                about,
            });
        } else if !is_said && let Some(last) = self.links.last_mut() {
            last.text = passage![last.text.clone(), format!(" So {conclusion}")];
        }
    }

    /// How the number of pits leads up to the conclusion.
    fn count(&self, claim: Claim, pits: usize, name: &str) -> String {
        let all = prose::count_in_words(pits, "pit");
        let suspects = self.rules.map().rooms() - self.pitless;
        let in_some_list = self.sources.iter().fold(RoomSet::EMPTY, |all, &rooms| all | rooms);
        let are_distinct =
            self.sources.iter().map(|rooms| rooms.len()).sum::<usize>() == in_some_list.len();
        let uses_all =
            are_distinct && self.sources.len() == pits && !in_some_list.contains(self.subject);
        match claim {
            Claim::Pit(_, false) if uses_all && pits > 1 => {
                format!("No two of those breezes can share a pit, and the cave has only {all}. So")
            }
            Claim::Pit(_, false) if !self.cited.apart && pits > 0 => {
                format!(
                    "The cave has only {all}, and with one in {name} too few would be left for those breezes. So"
                )
            }
            Claim::Pit(_, true) if self.counts_free_rooms => {
                format!("The cave has {all}, and only {} are left. So", self.all(suspects))
            }
            Claim::Pit(_, true) if !self.cited.apart => {
                format!(
                    "The cave has only {all}, too few for those breezes without one in {name}. So"
                )
            }
            _ => format!("The cave has exactly {all}. However they lie to fit all this,"),
        }
    }
}
