//! Why a room is safe, deadly or doubtful, in plain words.

use crate::cave::{Room, RoomSet};
use crate::infer::{Claim, Fact, Odds, prove};
use crate::rules::Rules;
use crate::text::Mark;
use crate::text::prose::{self, capitalised, percent};
use crate::view::Survey;

/// Words, and the rooms that they rest on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub text: String,
    pub rooms: RoomSet,
}

impl Explanation {
    fn add(&mut self, sentence: &str, rooms: RoomSet) {
        self.text += if self.text.is_empty() || self.text.ends_with('\n') { "" } else { " " };
        self.text += sentence;
        self.rooms |= rooms;
    }

    /// Adds the proof of `claim`. A grid has one for whatever is certain.
    fn prove(&mut self, survey: &Survey, claim: Claim) {
        if let Some(facts) = survey.rules.grid().and_then(|_| prove(survey, claim)) {
            let rooms = facts.iter().fold(RoomSet::EMPTY, |rooms, fact| rooms | fact.rooms());
            self.add(&argument(survey.rules, claim, &facts), rooms);
        }
    }
}

pub fn room(survey: &Survey, odds: &Odds, room: Room) -> Explanation {
    let rules = survey.rules;
    let name = rules.room_name(room);
    let mut why = Explanation::default();
    let (pit, wumpus, here) = (odds.pit(room), odds.wumpus(room), RoomSet::of(room));
    let verdict = match odds.death(room) {
        0.0 if survey.visited.contains(room) && rules.grid().is_some() => {
            return Explanation {
                text: format!("{name} is safe: you have stood in it."),
                rooms: here,
            };
        }
        0.0 => "is safe".into(),
        1.0 => "is deadly".into(),
        _ if rules.grid().is_none() => "is a gamble".into(),
        risk => format!("is a gamble: the chance of death is {}", percent(risk)),
    };
    why.add(
        &capitalised(&format!(
            "{}{name} {verdict}.",
            if rules.grid().is_none() { "room " } else { "" }
        )),
        RoomSet::EMPTY,
    );
    let calm = survey.calm();
    if rules.grid().is_none() {
        why.add(&format!("The chances there: {}.", chances(rules, odds, room)), RoomSet::EMPTY);
    } else if let Some(calm) = (rules.map().neighbours(room) & calm).first() {
        let sentence = format!(
            "{} had no breeze and no stench, so {name} has no pit and no wumpus.",
            rules.room_name(calm)
        );
        why.add(&sentence, RoomSet::of(calm));
    } else if pit == 1.0 {
        why.prove(survey, Claim::Pit(room, true));
    } else if wumpus == 1.0 && !survey.screamed {
        why.prove(survey, Claim::Wumpus(room, true));
    } else {
        match pit {
            0.0 => why.prove(survey, Claim::Pit(room, false)),
            _ => rivals(&mut why, survey, room, "breeze", survey.breezy, &|room| odds.pit(room)),
        }
        match wumpus {
            _ if survey.screamed => why.add("The wumpus is dead.", RoomSet::EMPTY),
            0.0 => why.prove(survey, Claim::Wumpus(room, false)),
            _ => rivals(&mut why, survey, room, "stench", survey.smelly, &|room| odds.wumpus(room)),
        }
    }
    why
}

/// “pit 33%, wumpus 0%, gold 5%”.
pub fn chances(rules: Rules, odds: &Odds, room: Room) -> String {
    let (third, chance) =
        if rules.grid().is_some() { ("gold", odds.gold(room)) } else { ("bats", odds.bats(room)) };
    format!(
        "pit {}, wumpus {}, {third} {}",
        percent(odds.pit(room)),
        percent(odds.wumpus(room)),
        percent(chance)
    )
}

/// The rooms that compete with `room` to explain a warning beside it.
fn rivals(
    why: &mut Explanation,
    survey: &Survey,
    room: Room,
    warning: &str,
    warned: RoomSet,
    chance: &dyn Fn(Room) -> f64,
) {
    let (rules, map) = (survey.rules, survey.rules.map());
    let witnesses = map.neighbours(room) & warned;
    if witnesses.is_empty() {
        let hazard = if warning == "breeze" { "a pit" } else { "the wumpus" };
        let sentence = format!(
            "No clue lies next to it, which leaves {} for {hazard}.",
            percent(chance(room))
        );
        why.add(&sentence, RoomSet::EMPTY);
    }
    for witness in witnesses.iter().take(2) {
        let sources = map.neighbours(witness).filter(|&source| chance(source) > 0.0);
        let sources: Vec<String> = sources
            .iter()
            .map(|source| format!("{} ({})", rules.room_name(source), percent(chance(source))))
            .collect();
        let sentence = format!(
            "The {warning} in {} could come from {}.",
            rules.room_name(witness),
            prose::list(&sources, "or")
        );
        why.add(&sentence, RoomSet::of(witness));
    }
}

fn argument(rules: Rules, claim: Claim, facts: &[Fact]) -> String {
    let cited = |wanted: &dyn Fn(Fact) -> bool| {
        let rooms = facts
            .iter()
            .filter(|fact| wanted(**fact))
            .fold(RoomSet::EMPTY, |rooms, fact| rooms | fact.rooms());
        rooms.first().map(|_| prose::rooms(rules, rooms, "and"))
    };
    let breezes = cited(&|fact| matches!(fact, Fact::Breeze(_, true)));
    let count = facts
        .iter()
        .find_map(|fact| if let Fact::PitCount(pits) = *fact { Some(pits) } else { None });
    let (Claim::Pit(room, _) | Claim::Wumpus(room, _)) = claim;
    let name = rules.room_name(room);
    let spent = count.zip(breezes.as_ref()).filter(|_| claim == Claim::Pit(room, false));
    let clauses = [
        breezes.as_ref().filter(|_| spent.is_none()).map(|rooms| format!("{rooms} had a breeze")),
        cited(&|fact| matches!(fact, Fact::Stench(_, true)))
            .map(|rooms| format!("{rooms} had a stench")),
        cited(&|fact| matches!(fact, Fact::Breeze(_, false)))
            .map(|rooms| format!("{rooms} had no breeze")),
        cited(&|fact| matches!(fact, Fact::Stench(_, false)))
            .map(|rooms| format!("{rooms} had no stench")),
        cited(&|fact| matches!(fact, Fact::Stood(_)))
            .map(|rooms| format!("you have stood in {rooms}")),
        cited(&|fact| matches!(fact, Fact::Body(_))).map(|room| format!("the body lies in {room}")),
        cited(&|fact| matches!(fact, Fact::Shot(_, false)))
            .map(|rooms| format!("the arrow missed in {rooms}")),
        cited(&|fact| matches!(fact, Fact::Shot(_, true)))
            .map(|rooms| format!("the arrow hit on its way through {rooms}")),
        facts.contains(&Fact::Apart).then(|| "the wumpus never shares a room with a pit".into()),
        count
            .filter(|_| spent.is_none())
            .map(|pits| format!("the cave has exactly {}", prose::count(pits, "pit"))),
    ];
    let grounds = capitalised(&clauses.into_iter().flatten().collect::<Vec<_>>().join("; "));
    let so = if grounds.contains(';') { ". So" } else { ", so" };
    match (claim, spent) {
        (_, Some((pits, breezes))) => {
            let all = match pits {
                1 => "The only pit is".into(),
                2 => "Both pits are".into(),
                _ => format!("All {pits} pits are"),
            };
            let stop = if grounds.is_empty() { "" } else { ". " };
            format!("{grounds}{stop}{all} needed to explain {breezes}, so none is left for {name}.")
        }
        (Claim::Pit(_, false), _) => format!("{grounds}{so} {name} has no pit."),
        (Claim::Pit(_, true), _) => format!("{grounds}{so} only a pit in {name} fits."),
        (Claim::Wumpus(_, false), _) => format!("{grounds}{so} the wumpus is not in {name}."),
        (Claim::Wumpus(_, true), _) => format!("{grounds}{so} the wumpus can only be in {name}."),
    }
}

/// Which of the player's marks are right, wrong or unproved. The doubtful ones are lit.
pub fn check(survey: &Survey, odds: &Odds, marks: &[(Room, Mark)]) -> Explanation {
    let mut checked = Explanation::default();
    let mut right = 0;
    for &(room, mark) in marks {
        let sensed = |rooms: RoomSet| {
            survey.visited.contains(room).then(|| f64::from(u8::from(rooms.contains(room))))
        };
        let chance = match mark {
            Mark::Breeze => sensed(survey.breezy),
            Mark::Stench => sensed(survey.smelly),
            Mark::Empty => sensed(survey.calm()),
            Mark::Safe if odds.death(room) > 0.0 => {
                Some((1.0 - odds.death(room)).min(1.0 - f64::EPSILON))
            }
            Mark::Safe => Some(1.0),
            Mark::Pit => Some(odds.pit(room)),
            Mark::Wumpus => Some(odds.wumpus(room)),
            Mark::Bats => Some(odds.bats(room)),
        };
        let finding = match chance {
            Some(1.0) => {
                right += 1;
                continue;
            }
            Some(0.0) => "is wrong".into(),
            Some(chance) => format!("is not proved: the chance is {}", percent(chance)),
            None => "is a guess, since you have not been there".into(),
        };
        checked.add(
            &format!(
                "“{}” on {} {finding}.\n",
                capitalised(mark.name()),
                survey.rules.room_name(room)
            ),
            RoomSet::of(room),
        );
    }
    let summary = format!("Certainly right: {right} of {}.", prose::count(marks.len(), "mark"));
    checked.add(&summary, RoomSet::EMPTY);
    checked
}
