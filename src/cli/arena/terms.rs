//! All that a mark depends on but the agent.

use itertools::Itertools;

use super::Arena;
use super::caves::CaveList;
use super::fingerprint::{as_text, fingerprint};
use crate::classroom::grading::Marking;
use crate::words::prose::count;
use crate::world::{DEATH_COST, Family, GOLD_PRIZE};

pub struct Terms {
    /// The game and its prices, in plain ASCII for the sheet.
    pub rules: String,
    /// “1000 games in 1000 worlds”.
    pub games: String,
    /// Marks can be compared if this is the same. It is stored.
    pub fingerprint: String,
    /// For the teacher alone.
    pub seed: u64,
}

impl Terms {
    pub fn of(arena: &Arena, caves: &CaveList) -> Self {
        let family = caves.of_game(0).layout.rules().family();
        let prices = match family {
            Family::Textbook => arena.course.marking().unwrap_or(Marking::TEXTBOOK).to_string(),
            Family::Classic => format!(
                "the gold earns {GOLD_PRIZE}, a death costs {DEATH_COST}, and all else is free"
            ),
            Family::Yob => "a win earns 1".into(),
        };
        let is_blind = arena.course.tells_only_percepts();
        let told = if is_blind { " with percepts only" } else { "" };
        let course = arena.course.name().map(|course| format!(" ({course})")).unwrap_or_default();

        let (tries, warm_up) = (caves.schedule.tries(), caves.schedule.warm_up());
        let mut games = count(caves.games() / tries, "world");
        if tries > 1 {
            games += &format!(", {tries} tries at each");
        }
        if warm_up > 0 {
            games += &format!(", the first {warm_up} not counted");
        }

        let marking = arena.course.marking().map(|marking| {
            let Marking { action, shot, death, gold, most_actions, floor } = marking;
            [Some(action), Some(shot), Some(death), Some(gold), most_actions, floor]
                .map(|number| number.map_or("-".into(), |number| number.to_string()))
                .join(" ")
        });
        let seed = arena.cave.seed.unwrap_or(0);
        let settings =
            format!("{} {is_blind} {tries} {warm_up} {seed} ", marking.unwrap_or_default());
        let codes = (0..caves.games())
            .step_by(tries)
            .map(|game| caves.of_game(game).layout.code())
            .join(" ");
        Self {
            rules: format!("{family}{told}{course}: {prices}"),
            games,
            fingerprint: as_text(fingerprint([settings, codes])),
            seed,
        }
    }
}
