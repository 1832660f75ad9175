//! Proofs in words: suppose the opposite, and follow it until something breaks.

use super::clue;
use crate::chalk::{
    Amount, Argument, Claim, Clue, Ending, Explanation, Fact, Forced, Knowledge, Need, Proof,
    Region, Supposition,
};
use crate::words::prose::{self, capitalised, in_words, sentence};
use crate::words::{Passage, passage};
use crate::world::RoomSet;

/// A longer list of rooms is better read off the map.
const ROOMS_NAMED: usize = 4;

/// A line for each hazard that has to be located, and then one for the claim.
pub fn explanation(explanation: &Explanation, knowledge: &Knowledge) -> Passage {
    let lines = explanation.proofs().map(|proof| passage![Wording(knowledge).proof(proof)]);
    Passage::join(lines.collect(), "\n")
}

/// “clue 2 and the breeze in B3”.
pub fn cited(facts: &[Fact], knowledge: &Knowledge) -> String {
    let names: Vec<String> = facts.iter().map(|&fact| Wording(knowledge).name(fact)).collect();
    prose::list(&names, "and")
}

#[derive(Clone, Copy)]
struct Wording<'a>(&'a Knowledge);

impl Wording<'_> {
    fn rooms(self, rooms: RoomSet, conjunction: &str) -> String {
        prose::rooms(self.0.rules(), rooms, conjunction)
    }

    fn name(self, fact: Fact) -> String {
        let name = |room| self.0.rules().room_name(room);
        match fact {
            Fact::Clue(at) => format!("clue {}", at + 1),
            Fact::Breeze(room) => format!("the breeze in {}", name(room)),
            Fact::Stench(room) => format!("the stench in {}", name(room)),
            Fact::PitCount => format!("the cave’s total of {}", clue::pits(self.0.pit_count())),
            Fact::Pit(room) => format!("the pit in {}", name(room)),
            Fact::Wumpus(room) => format!("the wumpus in {}", name(room)),
        }
    }

    fn proof(self, proof: &Proof) -> String {
        let name = |room| self.0.rules().room_name(room);
        let mut sentences: Vec<String> =
            proof.arguments.iter().flat_map(|argument| self.argument(argument)).collect();
        if sentences.is_empty() {
            sentences.push("Rooms without a warning rule out anything else.".into());
        }
        sentences.push(match proof.claim {
            Claim::Safe(room) => format!("So {} is safe.", name(room)),
            Claim::Pit(room) => format!("So {} is a pit.", name(room)),
            Claim::Wumpus(room) => format!("So the wumpus is in {}.", name(room)),
            Claim::Hit(shot) => {
                format!("So a shot {} from {} must hit.", shot.facing, name(shot.room))
            }
        });
        sentences.join(" ")
    }

    fn argument(self, argument: &Argument) -> Vec<String> {
        let mut sentences: Vec<String> = self.narrowing(argument).into_iter().collect();
        if !argument.known_pits.is_empty() {
            let verb = if argument.known_pits.len() == 1 { "is a pit" } else { "are pits" };
            sentences.push(format!("{} {verb}.", self.rooms(argument.known_pits, "and")));
        }
        sentences.extend(argument.given.iter().map(|&step| sentence(self.forced(step))));
        if argument.forced.is_empty()
            && let Some(direct) = self.direct(argument)
        {
            sentences.extend(Some(direct).filter(|direct| !direct.is_empty()));
            return sentences;
        }
        sentences.push(self.supposition(argument.supposition));
        let mut consequences: Vec<String> =
            argument.forced.iter().map(|&step| self.forced(step)).collect();
        let last = match &argument.ending {
            Ending::NoLair => "That leaves the wumpus nowhere to sleep.".into(),
            Ending::Broken(need) => self.broken(*need),
            Ending::Clash(needs) => {
                consequences.extend(needs.iter().map(|&need| self.need(need)));
                if argument.narrowing.is_empty() {
                    "That cannot all be so.".into()
                } else {
                    "That cannot all be so and leave the wumpus a room.".into()
                }
            }
        };
        sentences.push(format!("Then {}.", consequences.join("; ")));
        sentences.push(last);
        sentences
    }

    /// Where the facts about the wumpus put it.
    fn narrowing(self, argument: &Argument) -> Option<String> {
        let facts = &argument.narrowing;
        match facts[..] {
            [] => return None,
            [Fact::Wumpus(room)] => {
                return Some(format!("The wumpus is in {}.", self.0.rules().room_name(room)));
            }
            _ => {}
        }
        let (subject, s) = (cited(facts, self.0), if facts.len() == 1 { "s" } else { "" });
        Some(sentence(match argument.supposition {
            Supposition::WumpusIn(room)
                if room.len() == 1 && argument.lairs.len() > ROOMS_NAMED =>
            {
                format!("{subject} keep{s} the wumpus out of {}", self.rooms(room, "or"))
            }
            _ => format!("{subject} put{s} the wumpus in {}", self.rooms(argument.lairs, "or")),
        }))
    }

    /// What is left to say of an argument that needs no supposing, which may be nothing.
    fn direct(self, argument: &Argument) -> Option<String> {
        let name = |room| self.0.rules().room_name(room);
        Some(match (argument.supposition, &argument.ending) {
            (Supposition::WumpusIn(_), Ending::NoLair)
                if argument.known_pits.is_empty() && argument.given.is_empty() =>
            {
                String::new()
            }
            (_, Ending::NoLair) if self.0.survey.screamed => {
                "It is dead, and it never lay in a pit.".into()
            }
            (_, Ending::NoLair) => "The wumpus never shares a room with a pit.".into(),
            (
                Supposition::NoPit(room),
                Ending::Broken(Need { fact: fact @ Fact::Breeze(_), .. }),
            ) => sentence(format!("{} can come only from {}", self.name(*fact), name(room))),
            (Supposition::NoPit(room), Ending::Broken(need)) => {
                sentence(format!("{} needs a pit in {}", self.name(need.fact), name(room)))
            }
            (Supposition::Pit(room), Ending::Broken(need)) => {
                let too = if need.pits.len() > 1 { " as well" } else { "" };
                format!("A pit in {}{too} would break {}.", name(room), self.breach(*need))
            }
            (Supposition::WumpusIn(rooms), Ending::Broken(need)) => {
                let room = (rooms & argument.lairs).only()?;
                let need = capitalised(&self.name(need.fact));
                format!("{need} needs a pit in {}, so the wumpus is not there.", name(room))
            }
            (_, Ending::Clash(_)) => return None,
        })
    }

    fn supposition(self, supposition: Supposition) -> String {
        let name = |room| self.0.rules().room_name(room);
        match supposition {
            Supposition::Pit(room) => format!("Suppose {} held a pit.", name(room)),
            Supposition::NoPit(room) => format!("Suppose {} held no pit.", name(room)),
            Supposition::WumpusIn(rooms) => match rooms.only() {
                Some(room) => format!("Suppose {} held the wumpus, and so no pit.", name(room)),
                None => "Suppose the wumpus were anywhere else, in a room with no pit.".into(),
            },
        }
    }

    fn forced(self, Forced { fact, pits, clear }: Forced) -> String {
        let subject = self.name(fact);
        if matches!(fact, Fact::Breeze(_)) {
            return format!("{subject} can come only from {}", self.rooms(pits, "and"));
        }
        let mut effects = Vec::new();
        if !pits.is_empty() {
            let what = if pits.len() == 1 { "a pit" } else { "pits" };
            effects.push(format!("puts {what} in {}", self.rooms(pits, "and")));
        }
        if clear.len() > ROOMS_NAMED || effects.is_empty() && clear.is_empty() {
            effects.push("allows no more".into());
        } else if !clear.is_empty() {
            effects.push(format!("leaves no pit for {}", self.rooms(clear, "or")));
        }
        format!("{subject} {}", effects.join(" and "))
    }

    fn broken(self, need: Need) -> String {
        match need.fact {
            Fact::Breeze(_) => format!("But now nothing can cause {}.", self.name(need.fact)),
            _ => format!("But that breaks {}.", self.breach(need)),
        }
    }

    /// How many pits `side` could have: “2”, or “1 to 3”.
    fn range(self, side: Region, open: RoomSet, pits: RoomSet) -> String {
        let rooms = side.rooms(self.0.grid());
        let (least, most) = ((rooms & pits).len(), (rooms & (pits | open)).len());
        if least == most { least.to_string() } else { format!("{least} to {most}") }
    }

    /// The name of a fact that is broken, and how it is where that is not plain.
    fn breach(self, Need { fact, open, pits }: Need) -> String {
        let Fact::Clue(at) = fact else { return self.name(fact) };
        let clue = self.0.clues[at].clue;
        let total = |side: Region| {
            let range = self.range(side, open, pits);
            format!("{} would have {range}", clue::line_name(side, self.0.rules()))
        };
        match (clue, clue.rival()) {
            (_, Some(rival)) => {
                format!("{}: {}, and {}", self.name(fact), total(clue.region()), total(rival))
            }
            (Clue::Pits(_, Amount::Odd | Amount::Even), _) => {
                format!("{}, by making {} in all", self.name(fact), in_words(pits.len()))
            }
            _ => self.name(fact),
        }
    }

    /// What a fact still asks of its open rooms.
    fn need(self, Need { fact, open, pits }: Need) -> String {
        let subject = self.name(fact);
        let left = |wanted: usize| in_words(wanted.saturating_sub(pits.len()));
        let among = if open.len() > ROOMS_NAMED + 1 {
            "in its other rooms".into()
        } else {
            format!("among {}", self.rooms(open, "and"))
        };
        let Fact::Clue(at) = fact else {
            return match fact {
                Fact::PitCount => {
                    format!("the cave has exactly {} more to place", left(self.0.pit_count()))
                }
                _ => format!("{subject} needs a pit in {}", self.rooms(open, "or")),
            };
        };
        let line = |side: Region| {
            format!("{} ({})", clue::line_name(side, self.0.rules()), self.range(side, open, pits))
        };
        let demand = match self.0.clues[at].clue {
            Clue::Pits(_, Amount::Exactly(all)) => format!("needs exactly {}", left(all.into())),
            Clue::Pits(_, Amount::AtLeast(all)) => format!("needs at least {}", left(all.into())),
            Clue::Pits(_, Amount::AtMost(all)) => format!("allows at most {}", left(all.into())),
            clue @ Clue::Pits(_, Amount::Odd | Amount::Even) => {
                let parity = if clue.allows(pits.len() as i32) { "even" } else { "odd" };
                format!("needs an {parity} number")
            }
            Clue::Pits(side, Amount::MoreThan(rival)) => {
                return format!(
                    "{subject} needs more pits in {} than in {}",
                    line(side),
                    line(rival)
                );
            }
            Clue::Pits(side, Amount::SameAs(rival)) => {
                return format!(
                    "{subject} needs as many pits in {} as in {}",
                    line(side),
                    line(rival)
                );
            }
            Clue::WumpusIn(_) | Clue::WumpusNotIn(_) => return format!("{subject} must hold"),
        };
        format!("{subject} {demand} {among}")
    }
}
