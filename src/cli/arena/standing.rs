//! One agent's results, summed up. The field names are those of the JSON.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::caves::CaveList;
use super::fingerprint::{as_text, fingerprint};
use super::player::{NoResult, Player};
use crate::classroom::grading::{GameEnd, Habit, Scorecard, Totals, causes_of};

/// Standard errors either side of a mean that make a 95% interval.
const Z_95: f64 = 1.96;
/// The most parts that a learning curve has.
const CURVE_POINTS: usize = 10;

pub struct Grading<'a> {
    pub player: &'a Player,
    pub result: Result<(Standing, Vec<Scorecard>), NoResult>,
    /// Unless it was seen to play differently a second time.
    pub repeats: bool,
}

/// Warm-up games count only in `learning`.
#[derive(Serialize)]
pub struct Standing {
    pub agent: String,
    pub games: usize,
    pub wins: usize,
    /// Forfeits included.
    pub deaths: usize,
    #[serde(skip)]
    pub forfeited: usize,
    pub deaths_by_cause: BTreeMap<String, usize>,
    /// Games that reached a limit on actions or a score floor.
    pub stopped: usize,
    pub mean: f64,
    /// The standard deviation of the scores, as UCI's engine works it out.
    pub deviation: f64,
    /// Half the width of the 95% confidence interval, for sampled caves.
    pub margin: Option<f64>,
    pub optimum: Option<f64>,
    pub gap: Option<f64>,
    /// Expected points given up in an average game: the gap without the luck of the sample.
    pub given_up: Option<f64>,
    pub mistakes: Vec<Habit>,
    pub forfeits: Vec<Habit>,
    pub learning: Option<Learning>,
}

#[derive(Serialize)]
pub struct Learning {
    pub warm_up_games: usize,
    pub warm_up_mean: Option<f64>,
    /// The mean of each tenth of the games, or of the tries, from first to last.
    pub curve: Vec<f64>,
}

impl Grading<'_> {
    pub fn standing(&self) -> Option<&Standing> {
        self.result.as_ref().ok().map(|(standing, _)| standing)
    }

    /// What a teacher should know of a submission's mark.
    pub fn note(&self) -> Option<String> {
        const UNREPEATABLE: &str =
            "it does not repeat its moves in the same worlds, so another run may give another mark";
        let chosen = self.player.submission()?.note.as_deref();
        let notes = chosen.into_iter().chain((!self.repeats).then_some(UNREPEATABLE));
        Some(notes.collect_vec().join("; ")).filter(|note| !note.is_empty())
    }

    /// Starters have none, since all who left theirs unchanged play alike.
    pub fn fingerprint_of_moves(&self) -> Option<String> {
        let (_, cards) = self.result.as_ref().ok()?;
        let moves = cards.iter().flat_map(|card| [&card.moves, "\n"]);
        (!self.player.submission()?.is_starter).then(|| as_text(fingerprint(moves)))
    }
}

pub fn none_ran(gradings: &[Grading]) -> bool {
    gradings.iter().all(|grading| grading.result.is_err())
}

fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len() as f64
}

fn squared_distances(scores: &[f64]) -> f64 {
    let mean = mean(scores);
    scores.iter().map(|score| (score - mean).powi(2)).sum()
}

/// Tries at one world are not independent, so it is the worlds that are the sample.
fn margin(counted: &[(usize, &Scorecard)], tries: usize) -> Option<f64> {
    let worlds = counted.chunk_by(|one, next| one.0 / tries == next.0 / tries);
    let means: Vec<f64> = worlds.map(|world| mean(&scores(world))).collect();
    let size = means.len() as f64;
    (size > 1.0).then(|| Z_95 * (squared_distances(&means) / (size - 1.0) / size).sqrt())
}

fn scores(cards: &[(usize, &Scorecard)]) -> Vec<f64> {
    cards.iter().map(|(_, card)| f64::from(card.score)).collect()
}

impl Standing {
    pub fn costliest_habit(&self) -> Option<String> {
        let causes = causes_of(&self.mistakes).into_iter().chain(causes_of(&self.forfeits));
        Some(causes.max_by(|one, other| one.1.cost.total_cmp(&other.1.cost))?.0)
    }

    pub fn of(agent: &str, caves: &CaveList, cards: &[Scorecard], site: &str) -> Self {
        let schedule = caves.schedule;
        let (warm_up, counted): (Vec<_>, Vec<_>) =
            cards.iter().enumerate().partition(|&(game, _)| schedule.is_warm_up(game));
        let endings = || counted.iter().map(|(_, card)| &card.ending);
        let causes = endings().filter(|ending| ending.is_death()).map(GameEnd::to_string);
        let deaths_by_cause: BTreeMap<String, usize> = causes.counts().into_iter().collect();
        let Totals { mean, wins, deaths, forfeits, habits } = Totals::of(&counted, site);
        let scores = scores(&counted);
        Self {
            agent: agent.into(),
            games: counted.len(),
            wins,
            deaths,
            forfeited: forfeits,
            deaths_by_cause,
            stopped: endings().filter(|&ending| *ending == GameEnd::Stopped).count(),
            mean,
            deviation: (squared_distances(&scores) / scores.len() as f64).sqrt(),
            margin: margin(&counted, schedule.tries()).filter(|_| caves.sampled),
            optimum: caves.optimum,
            gap: caves.optimum.map(|optimum| optimum - mean),
            given_up: caves.optimum.and(habits.given_up()),
            mistakes: habits.mistakes,
            forfeits: habits.forfeits,
            learning: schedule.repeats_or_warms_up().then(|| Learning::of(&warm_up, cards, caves)),
        }
    }
}

impl Learning {
    fn of(warm_up: &[(usize, &Scorecard)], cards: &[Scorecard], caves: &CaveList) -> Self {
        let stint = caves.schedule.stint(cards.len());
        let mut parts = vec![Vec::new(); stint.min(CURVE_POINTS)];
        for (game, card) in cards.iter().enumerate() {
            let part = game % stint * parts.len() / stint;
            parts[part].push(f64::from(card.score));
        }
        Self {
            warm_up_games: warm_up.len(),
            warm_up_mean: (!warm_up.is_empty()).then(|| mean(&scores(warm_up))),
            curve: parts.iter().map(|part| mean(part)).collect(),
        }
    }
}
