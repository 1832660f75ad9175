//! What a fact asks of the open rooms, as the clauses that proofs are made of.

use super::clue::{self, line_name};
use crate::chalk::{
    Amount, Cells, Clash, Clue, Demand, Fact, Knowledge, Reading, Region, Source, Surroundings,
};
use crate::words::prose::{self, in_words, sentence};

/// A longer list of rooms is better read off the map.
const ROOMS_NAMED: i32 = 7;

#[derive(Clone, Copy)]
pub struct Wording<'a>(pub &'a Knowledge);

impl Wording<'_> {
    pub fn all(self, rooms: Cells) -> String {
        prose::rooms(self.0.rules(), rooms.rooms(), "and")
    }

    pub fn any(self, rooms: Cells) -> String {
        prose::rooms(self.0.rules(), rooms.rooms(), "or")
    }

    /// As `any`, unless they are too many to read.
    pub fn some(self, rooms: Cells) -> String {
        if rooms.count() > ROOMS_NAMED {
            format!("{} rooms", in_words(rooms.count() as usize))
        } else {
            self.any(rooms)
        }
    }

    pub fn fact(self, fact: Fact) -> String {
        match fact {
            Fact::Clue(at) => format!("clue {}", at + 1),
            Fact::Breeze(room) => {
                let wind = if self.0.survey.gales.contains(room) { "gale" } else { "breeze" };
                format!("the {wind} in {}", self.0.rules().room_name(room))
            }
            Fact::Law(law) if self.0.laws.iter().count() > 1 => format!("the {law} law"),
            Fact::Law(_) => "the law".into(),
            Fact::PitCount => format!("the cave’s total of {}", clue::pits(self.0.pit_count())),
        }
    }

    pub fn clue(self, Reading { at, is_reversed }: Reading) -> String {
        format!("{}clue {}", if is_reversed { "the opposite of " } else { "" }, at + 1)
    }

    fn read(self, Reading { at, is_reversed }: Reading) -> Clue {
        let clue = self.0.clues[at].clue;
        if is_reversed { clue.opposite() } else { clue }
    }

    /// The line that a side of a comparison is about, and then the other.
    fn sides(self, reading: Reading, is_rival: bool) -> [String; 2] {
        let clue = self.read(reading);
        let lines =
            if is_rival { [clue.rival(), clue.region()] } else { [clue.region(), clue.rival()] };
        lines.map(|line| line_name(line.expect("it compares two lines"), self.0.rules()))
    }

    /// Who does the asking. `is_need` tells which end of a comparison's other line matters.
    pub fn subject(self, demand: &Demand, is_need: bool) -> String {
        match demand.source {
            Source::Breeze(room) | Source::Gale(room) => self.fact(Fact::Breeze(room.room())),
            Source::Clue(reading) => match self.read(reading).amount() {
                Some(Amount::Odd) => format!("to come out odd, {}", self.clue(reading)),
                Some(Amount::Even) => format!("to come out even, {}", self.clue(reading)),
                _ => self.clue(reading),
            },
            Source::Side { reading, is_rival, other } => {
                let [line, other_line] = self.sides(reading, is_rival);
                let [least, most] =
                    [other.pits, other.possible()].map(|pits| clue::pits(pits.count() as usize));
                let premise = if other.open.is_empty() {
                    format!("{other_line} has {least}, so ")
                } else if !is_need {
                    format!("{other_line} can have {most} at most, so ")
                } else if other.pits.is_empty() {
                    String::new()
                } else {
                    format!("{other_line} has at least {least}, so ")
                };
                format!("{premise}by {} {line}", self.clue(reading))
            }
            Source::ByWumpus(reading, lair) => {
                format!("with the wumpus in {}, {}", self.all(lair), self.clue(reading))
            }
            Source::PitCount => "the cave".into(),
            Source::Line => {
                let room = demand.scope.room();
                let is_row = demand.scope.within(demand.scope.row());
                line_name(
                    if is_row { Region::Row(room.row()) } else { Region::Column(room.column()) },
                    self.0.rules(),
                )
            }
            Source::Partner(pit) => format!("the pit in {}", self.all(pit)),
            Source::Outlet(_) => "the chasm".into(),
        }
    }

    /// “clue 2 needs another pit in B3 or C4”.
    pub fn need(self, demand: &Demand) -> String {
        let wanted = pits_more(demand.least, demand.held);
        if demand.is_turned {
            let own =
                Demand { open: demand.open.turned(self.0.grid()), is_turned: false, ..*demand };
            let image = in_words(demand.least as usize);
            return format!(
                "{}, so the mirror puts {image} {}",
                self.need(&own),
                self.among(demand.least, demand.open)
            );
        }
        let (subject, place) = (self.subject(demand, true), self.among(demand.least, demand.open));
        match demand.source {
            Source::Partner(_) => format!("{subject} needs a partner {place}"),
            Source::Outlet(group) if group.count() <= 3 => format!(
                "{subject} has to go on from {} into {}",
                self.all(group),
                self.any(demand.open)
            ),
            Source::Outlet(group) => format!(
                "the part of the chasm with {} has to go on into {}",
                self.all(group.first()),
                self.any(demand.open)
            ),
            _ => format!("{subject} needs {wanted} {place}"),
        }
    }

    /// The same for one that needs every room that it has left.
    pub fn last_rooms(self, demand: &Demand) -> String {
        let (subject, left) = (self.subject(demand, true), self.all(demand.open));
        let wanted = match demand.source {
            Source::Outlet(_) => return format!("{}, its only way out", self.need(demand)),
            Source::Partner(_) => "a partner".into(),
            _ => pits_more(demand.least, demand.held),
        };
        format!("{subject} needs {wanted}, and has only {left} left")
    }

    /// Where so many pits have to be.
    pub fn among(self, pits: i32, rooms: Cells) -> String {
        match rooms.count() {
            count if count > ROOMS_NAMED => "in the rooms that it has left".into(),
            count if count == pits => format!("in {}", self.all(rooms)),
            _ if pits == 1 => format!("in {}", self.any(rooms)),
            _ => format!("among {}", self.all(rooms)),
        }
    }

    /// “clue 2 allows only one more pit”.
    pub fn cap(self, demand: &Demand) -> String {
        let (subject, held) = (self.subject(demand, false), self.all(demand.held));
        let more = if demand.held.is_empty() { "" } else { " more" };
        let allowed = format!(
            "{}{more} pit{}",
            in_words(demand.most.max(0) as usize),
            if demand.most == 1 { "" } else { "s" }
        );
        match (demand.source, demand.most) {
            (Source::Breeze(_), 0) => format!("{subject} is no gale, and {held} is its one pit"),
            (Source::Breeze(_), _) => format!("{subject} is no gale, so it has only one pit"),
            (Source::Partner(_), _) => format!("{subject} can have only one partner"),
            (Source::PitCount, 0) => format!("all {} are found", clue::pits(self.0.pit_count())),
            (Source::Line, 0) => format!(
                "{subject} has its {} in {held}",
                if demand.held.count() == 1 { "pit" } else { "pits" }
            ),
            (Source::Clue(reading), 0)
                if !demand.held.is_empty()
                    && !matches!(self.read(reading).amount(), Some(Amount::Odd | Amount::Even)) =>
            {
                format!(
                    "{subject} is used up by the {} in {held}",
                    if demand.held.count() == 1 { "pit" } else { "pits" }
                )
            }
            (Source::Side { .. }, 0) => format!("{subject} has room for {allowed}"),
            (Source::Line | Source::Side { .. } | Source::PitCount, _) => {
                format!("{subject} has room for only {allowed}")
            }
            (_, 0) => format!("{subject} allows {allowed}"),
            _ => format!("{subject} allows only {allowed}"),
        }
    }

    /// How things stand in the rooms of a demand that cannot be met.
    pub fn shortcoming(self, demand: &Demand) -> String {
        let (held, most) = (demand.held.count(), (demand.held | demand.open).count());
        let pits = self.0.pit_count() as u8;
        let amount = match demand.source {
            Source::Line => Some(Amount::Exactly(pits / self.0.grid().width())),
            Source::PitCount => Some(Amount::Exactly(pits)),
            source => source.reading().and_then(|reading| self.read(reading).amount()),
        };
        let has_too_many = amount.is_some_and(|amount| (0..held).any(|fewer| amount.allows(fewer)));
        let tally = match has_too_many {
            _ if demand.open.is_empty() => clue::pits(held as usize),
            true => format!("{} already", clue::pits(held as usize)),
            false => format!("room for only {}", clue::pits(most as usize)),
        };
        match demand.source {
            Source::Clue(reading) => format!("the rooms of clue {} have {tally}", reading.at + 1),
            Source::Side { reading, is_rival, other } => {
                let [line, other_line] = self.sides(reading, is_rival);
                let (other_least, other_most) = (other.pits.count(), other.possible().count());
                if held >= other_most {
                    format!(
                        "{line} has at least {}, and {other_line} at most {}",
                        clue::pits(held as usize),
                        clue::pits(other_most as usize)
                    )
                } else {
                    format!(
                        "{other_line} has at least {}, and {line} at most {}",
                        clue::pits(other_least as usize),
                        clue::pits(most as usize)
                    )
                }
            }
            Source::ByWumpus(reading, lair) => match self.read(reading) {
                Clue::PitsByWumpus(Surroundings::Neighbours, _) => {
                    format!("{} has {tally} next to it", self.all(lair))
                }
                Clue::PitsByWumpus(Surroundings::Row, _) => {
                    format!("the rest of row {} has {tally}", lair.room().row() + 1)
                }
                _ => format!(
                    "the rest of {} has {tally}",
                    line_name(Region::Column(lair.room().column()), self.0.rules())
                ),
            },
            Source::Breeze(_) if held > 1 => {
                format!("{} would be a gale", self.subject(demand, true))
            }
            Source::Breeze(_) | Source::Gale(_) => {
                format!("too little is left to cause {}", self.subject(demand, true))
            }
            Source::Partner(_) => format!("{} has no partner", self.subject(demand, true)),
            Source::Outlet(_) => "a part of the chasm is cut off".into(),
            Source::Line | Source::PitCount => {
                format!("{} has {tally}", self.subject(demand, true))
            }
        }
    }

    /// Each need as a sentence, with what it puts into `rooms` where it has others too.
    pub fn needs_within(self, needs: &[Demand], rooms: Cells) -> Vec<String> {
        let within = |need: &Demand| {
            let (forced, inside) = (need.forced_into(rooms), need.open & rooms);
            if inside == need.open || !need.is_need() {
                return sentence(self.need(need));
            }
            format!(
                "{}, so at least {} {}.",
                prose::capitalised(&self.need(need)),
                in_words(forced as usize),
                self.among(forced, inside)
            )
        };
        needs.iter().map(within).collect()
    }

    pub fn clash(self, clash: &Clash) -> Vec<String> {
        match clash {
            Clash::Broken(demand) => {
                let breach = demand
                    .source
                    .reading()
                    .map(|reading| format!("That breaks {}: ", self.clue(reading)));
                vec![format!(
                    "{}{}.",
                    breach.unwrap_or("But then ".into()),
                    self.shortcoming(demand)
                )]
            }
            Clash::Crowded { needs, cap } => {
                let mut sentences = self.needs_within(needs, cap.open);
                sentences.push(format!("But {}.", self.cap(cap)));
                sentences
            }
        }
    }
}

/// “a pit”, “another pit”, “two more pits”.
fn pits_more(pits: i32, held: Cells) -> String {
    match (pits, held.is_empty()) {
        (1, true) => "a pit".into(),
        (1, false) => "another pit".into(),
        (_, true) => clue::pits(pits as usize),
        (_, false) => format!("{} more pits", in_words(pits as usize)),
    }
}
