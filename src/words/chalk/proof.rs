//! Proofs in words: a line for each inference.

use super::cast::names;
use super::clue;
use super::demand::Wording;
use crate::chalk::{
    Breach, Cast, Cells, Claim, Clash, Demand, Explanation, Fact, Idea, Inference, Knowledge, Law,
    Reading, Reason, Settled, Source, Supposition,
};
use crate::words::prose::{self, sentence};

/// A longer list of rooms is better read off the map.
const LAIRS_NAMED: i32 = 8;

pub fn explanation(explanation: &Explanation, knowledge: &Knowledge) -> String {
    let (words, claim) = (Wording(knowledge), explanation.claim);
    if explanation.idea == Idea::Exhaustion {
        let facts = cited(&explanation.facts, knowledge);
        return format!(
            "No short proof shows this: it takes trying every case of {facts}. {}",
            words.claim(claim)
        );
    }
    let is_hunt = matches!(claim, Claim::Hit(_) | Claim::Wumpus(_));
    // The map has done the wumpus's whereabouts, so a hunt starts from there.
    let is_told = |inference: &&Inference| !(is_hunt && inference.idea == Idea::Whereabouts);
    let inferences: Vec<&Inference> = explanation.inferences.iter().filter(is_told).collect();
    let (mut lines, mut suspects, mut lairs) =
        (Vec::new(), explanation.suspects, explanation.lairs);
    let mut is_supposing = false;
    for (at, &inference) in inferences.iter().enumerate() {
        is_supposing |= inference.idea == Idea::Supposing;
        if !is_supposing {
            lairs -= inference.settled.not_lairs;
        }
        suspects -= inference.settled.honest;
        let ends_proof = at + 1 == inferences.len()
            && !is_hunt
            && (inference.settled.honest.is_empty() || suspects.len() > 1);
        let mut sentences = words.grounds(inference);
        if at > 0 && is_same_habitat(inferences[at - 1], inference) {
            sentences =
                vec![format!("The same goes for {}.", words.all(inference.settled.not_lairs))];
        } else if ends_proof {
            sentences.push(words.claim(claim));
        } else if needs_conclusion(inference) {
            sentences.push(words.conclusion(inference.settled, suspects));
        }
        lines.push(sentences.join(" "));
    }
    if is_hunt && explanation.lairs.count() <= LAIRS_NAMED {
        let verdicts = inferences.iter().take_while(|one| !one.settled.honest.is_empty());
        lines.insert(
            verdicts.count(),
            format!("The wumpus can only be in {}.", words.any(explanation.lairs)),
        );
    }
    if matches!(claim, Claim::Hit(_)) && lairs != explanation.lairs && !is_supposing {
        lines.push(format!("That leaves {}. {}", words.any(lairs), words.claim(claim)));
    } else if is_hunt {
        lines.push(words.claim(claim));
    } else if lines.is_empty() {
        lines.push(format!("The map shows it. {}", words.claim(claim)));
    }
    lines.join("\n")
}

/// Some grounds say all that there is to say.
fn needs_conclusion(inference: &Inference) -> bool {
    let is_unsuited = matches!(inference.reason, Reason::Habitat(Clash::Broken(_)));
    !is_unsuited && !matches!(inference.idea, Idea::Supposing | Idea::Whereabouts)
}

/// Whether the same facts turn the wumpus out of two rooms.
fn is_same_habitat(one: &Inference, other: &Inference) -> bool {
    let sources = |inference: &Inference| match &inference.reason {
        Reason::Habitat(clash @ Clash::Crowded { .. }) => {
            let others =
                clash.demands().filter(|demand| !matches!(demand.source, Source::ByWumpus(..)));
            Some(others.copied().collect::<Vec<Demand>>())
        }
        _ => None,
    };
    sources(one).is_some() && sources(one) == sources(other)
}

/// “clue 2 and the breeze in B3”.
pub fn cited(facts: &[Fact], knowledge: &Knowledge) -> String {
    let names: Vec<String> = facts.iter().map(|&fact| Wording(knowledge).fact(fact)).collect();
    prose::list(&names, "and")
}

fn by_number(count: i32, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

impl Wording<'_> {
    fn claim(self, claim: Claim) -> String {
        let name = |room| self.0.rules().room_name(room);
        match claim {
            Claim::Safe(room) => format!("So {} is safe.", name(room)),
            Claim::Pit(room) => format!("So {} is a pit.", name(room)),
            Claim::Wumpus(room) => format!("So the wumpus is in {}.", name(room)),
            Claim::Hit(shot) => {
                format!("So a shot {} from {} must hit.", shot.facing, name(shot.room))
            }
            Claim::Honest(explorer) => format!("So {} is honest.", explorer.name()),
            Claim::Liar(explorer) => format!("So {} is the liar.", explorer.name()),
        }
    }

    /// `suspects` are those who are left after it.
    fn conclusion(
        self,
        Settled { pits, clear, not_lairs, honest }: Settled,
        suspects: Cast,
    ) -> String {
        let mut parts = Vec::new();
        if !pits.is_empty() {
            let lair = if not_lairs.meets(pits) { ", and no lair" } else { "" };
            parts.push(format!(
                "{} {}{lair}",
                self.all(pits),
                by_number(pits.count(), "is a pit", "are pits")
            ));
        }
        if !clear.is_empty() {
            parts.push(format!(
                "{} {} no pit",
                self.all(clear),
                by_number(clear.count(), "has", "have")
            ));
        }
        if !(not_lairs - pits).is_empty() {
            parts.push(format!("the wumpus is not in {}", self.any(not_lairs - pits)));
        }
        if !honest.is_empty() {
            let cleared =
                format!("{} {} honest", names(honest), by_number(honest.len() as i32, "is", "are"));
            parts.push(match suspects.only() {
                Some(liar) => format!("{cleared}, and {} is the liar", liar.name()),
                None => cleared,
            });
        }
        format!("So {}.", parts.join(", and "))
    }

    /// The sentences before “So …”.
    fn grounds(self, inference: &Inference) -> Vec<String> {
        let Settled { pits, clear, .. } = inference.settled;
        let one = match &inference.reason {
            Reason::UsedUp(cap) => self.cap(cap),
            Reason::OnlyWay(need) if inference.idea == Idea::LastRoom => {
                format!("{} can come from nowhere but {}", self.subject(need, true), self.all(pits))
            }
            Reason::OnlyWay(need) => self.last_rooms(need),
            Reason::Overlap { needs, caps } => return self.overlap(needs, caps, inference.settled),
            Reason::Berth(pit) => format!("no pit may touch the one in {}", self.all(*pit)),
            Reason::Shadow(need) => {
                let crowding = if need.least == 1 {
                    "would touch it wherever it lay"
                } else {
                    "would touch too many of those"
                };
                return vec![
                    sentence(self.need(need)),
                    format!("A pit in {} {crowding}.", self.any(clear)),
                ];
            }
            Reason::Twin => {
                let (rooms, twins) = (pits | clear, (pits | clear).turned(self.0.grid()));
                let state = if pits.is_empty() { "no pit" } else { "a pit" };
                let is = by_number(rooms.count(), "is", "are");
                let (twin, has) = (
                    by_number(rooms.count(), "twin", "twins"),
                    by_number(rooms.count(), "has", "have"),
                );
                format!(
                    "{} {has} {state}, and {is} the {twin} of {}",
                    self.all(twins),
                    self.all(rooms)
                )
            }
            Reason::Couple(couple) => {
                format!("{} are a pair, so no other pit lies next to either", self.all(*couple))
            }
            Reason::Between(pits) => {
                format!("a pit in {} would lie next to both {}", self.all(clear), self.all(*pits))
            }
            Reason::NoPartner(Cells::NONE) => {
                format!("a pit in {} would have no partner next to it", self.all(clear))
            }
            Reason::NoPartner(taken) => {
                format!(
                    "a pit in {} could pair only with {}, next to a pit already",
                    self.all(clear),
                    self.any(*taken)
                )
            }
            Reason::PlusOne(cap, suitors) => {
                let partner = format!(
                    "A pit in {} would need a partner in {}.",
                    self.all(clear),
                    self.any(*suitors)
                );
                return vec![partner, format!("But {}.", self.cap(cap))];
            }
            Reason::CutOff => {
                format!("rooms with no pit cut {} off from the chasm", self.all(clear))
            }
            Reason::TooFar(spare) => {
                format!(
                    "with {} left, the chasm cannot reach {}",
                    clue::pits(*spare as usize),
                    self.any(clear)
                )
            }
            Reason::Bridge(from, to) => {
                format!(
                    "the pits in {} and {} can be joined only through {}",
                    self.all(*from),
                    self.all(*to),
                    self.all(pits)
                )
            }
            Reason::BridgeTo(from, need) => {
                let way = format!(
                    "The chasm can get there from {} only through {}.",
                    self.all(*from),
                    self.all(pits)
                );
                return vec![sentence(self.need(need)), way];
            }
            Reason::Bottleneck(from) => {
                let total = clue::pits(self.0.pit_count());
                format!(
                    "without {}, the chasm around {} has no room for {total}",
                    self.all(pits),
                    self.all(*from)
                )
            }
            Reason::Checked(wrong, clash) => return self.checked(*wrong, clash),
            Reason::CheckedByLairs(wrong, _) => {
                format!(
                    "wherever the wumpus could still be, clue {} is {}",
                    wrong.at + 1,
                    wrong.is_reversed
                )
            }
            Reason::Quarrel { need, cap } => {
                let mut sentences = self.clash(&Clash::Crowded { needs: vec![*need], cap: *cap });
                sentences.push(format!(
                    "One of {} and {} lies.",
                    self.author(need),
                    self.author(cap)
                ));
                return sentences;
            }
            Reason::Seconded { lie, need, cap } => {
                let other = if need.source.reading() == Some(*lie) { cap } else { need };
                let (theirs, own) =
                    (other.source.reading().map_or(0, |reading| reading.at + 1), lie.at + 1);
                let given = if other == need { self.need(need) } else { self.cap(cap) };
                let (author, witness) =
                    (self.author(if other == need { cap } else { need }), self.author(other));
                return vec![
                    format!("If {author} lied, {witness}’s clue {theirs} would be true."),
                    sentence(given),
                    format!("But that makes {author}’s clue {own} true as well."),
                ];
            }
            Reason::BothSay(one, other) => {
                let says = |demand: &Demand| {
                    sentence(if pits.is_empty() { self.cap(demand) } else { self.need(demand) })
                };
                let authors =
                    format!("{} and {} cannot both lie.", self.author(one), self.author(other));
                return vec![says(one), says(other), authors];
            }
            Reason::Whereabouts(reading) => format!(
                "{} keeps the wumpus out of {}",
                self.clue(*reading),
                self.some(inference.settled.not_lairs)
            ),
            Reason::Habitat(Clash::Broken(
                demand @ Demand { source: Source::ByWumpus(reading, lair), .. },
            )) => {
                format!(
                    "{} does not suit {}: {}",
                    self.all(*lair),
                    self.clue(*reading),
                    self.shortcoming(demand)
                )
            }
            Reason::Habitat(clash) => return self.clash(clash),
            Reason::Bed => {
                format!("the wumpus is in {}, and never sleeps in a pit", self.all(clear))
            }
            Reason::Suppose(supposition) => self.supposition(*supposition),
            Reason::Absurd(breach) => return self.absurdity(breach),
        };
        vec![sentence(one)]
    }

    fn overlap(self, needs: &[Demand], caps: &[Demand], settled: Settled) -> Vec<String> {
        let rooms: Cells = caps.iter().map(|cap| cap.open).collect();
        let limits = prose::list(&caps.iter().map(|cap| self.cap(cap)).collect::<Vec<_>>(), "and");
        if !settled.clear.is_empty() {
            let mut sentences = self.needs_within(needs, rooms);
            sentences.push(sentence(format!("{limits}, so there is none to spare")));
            return sentences;
        }
        let mut sentences: Vec<String> =
            needs.iter().map(|need| sentence(self.need(need))).collect();
        let shared = rooms & needs.iter().map(|need| need.open).collect();
        sentences.push(sentence(format!("{limits}, and that goes for {}", self.all(shared))));
        sentences
    }

    fn checked(self, wrong: Reading, clash: &Clash) -> Vec<String> {
        let mut sentences = match clash {
            Clash::Broken(demand) => vec![sentence(self.shortcoming(demand))],
            Clash::Crowded { needs, cap } if cap.source.reading() == Some(wrong) => {
                self.needs_within(needs, cap.open)
            }
            Clash::Crowded { needs, cap } => {
                vec![sentence(format!(
                    "{}, and that goes for {}",
                    self.cap(cap),
                    self.all(cap.open & needs[0].open)
                ))]
            }
        };
        sentences.push(format!("That makes clue {} {}.", wrong.at + 1, wrong.is_reversed));
        sentences
    }

    fn author(self, demand: &Demand) -> &'static str {
        let by = demand.source.reading().and_then(|reading| self.0.clues[reading.at].by);
        by.expect("only signed clues are in doubt").name()
    }

    fn supposition(self, supposition: Supposition) -> String {
        match supposition {
            Supposition::Pit(room) => format!("suppose that {} is a pit", self.all(room)),
            Supposition::NoPit(room) => format!("suppose that {} has no pit", self.all(room)),
            Supposition::WumpusIn(room) => {
                format!("suppose that {} has the wumpus, and so no pit", self.all(room))
            }
            Supposition::LiarAmong(liar) => format!("suppose that {} is the liar", names(liar)),
        }
    }

    fn absurdity(self, breach: &Breach) -> Vec<String> {
        let wrong = match breach {
            Breach::Clash(clash) => return self.clash(clash),
            Breach::Law(Law::Apart) => "two pits touch",
            Breach::Law(Law::Pairs) => "a pit has two pits next to it",
            Breach::Law(Law::Mirror) => "a pit has no twin",
            Breach::Law(_) => "the chasm is split",
            Breach::NoLair => "the wumpus has nowhere to sleep",
            Breach::NoLiar => "nobody is left to be the liar",
        };
        vec![format!("But then {wrong}.")]
    }
}
