//! One agent's results, summed up. The field names are those of the JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::caves::Caves;
use super::echo::kind_of;
use super::rounds::Round;
use crate::rules::Outcome;
use crate::story;

/// Standard errors either side of a mean that make a 95% interval.
const Z_95: f64 = 1.96;

/// The points that one habit lost, by the index of the game.
type Losses = BTreeMap<usize, f64>;

#[derive(Serialize)]
pub struct Standing {
    pub agent: String,
    pub games: usize,
    pub wins: usize,
    /// Forfeits included.
    pub deaths: usize,
    pub deaths_by_cause: BTreeMap<String, usize>,
    pub mean: f64,
    /// Half the width of the 95% confidence interval, for sampled caves.
    pub margin: Option<f64>,
    pub optimum: Option<f64>,
    pub gap: Option<f64>,
    /// Expected points given up in an average game: the gap without the luck of the sample.
    pub given_up: Option<f64>,
    pub mistakes: Vec<Habit>,
    pub forfeits: Vec<Habit>,
}

/// One kind of mistake, or one cause of forfeits.
#[derive(Serialize)]
pub struct Habit {
    pub kind: String,
    pub games: usize,
    /// Points lost by it, averaged over all games.
    pub cost: f64,
    /// The cave of its worst case, and a link to the review of that game.
    pub cave: String,
    pub link: String,
}

pub fn ending_name(round: &Round) -> String {
    round.ending.as_ref().map_or("forfeit".into(), Outcome::to_string)
}

fn link(site: &str, code: &str, round: &Round) -> String {
    format!("{site}#cave={code}&moves={}", round.moves)
}

impl Standing {
    pub fn of(agent: String, caves: &Caves, rounds: &[Round], site: &str) -> Self {
        let games = rounds.len() as f64;
        let mean = rounds.iter().map(|round| f64::from(round.score)).sum::<f64>() / games;
        let squares: f64 = rounds.iter().map(|round| (f64::from(round.score) - mean).powi(2)).sum();
        let mut deaths_by_cause = BTreeMap::new();
        let mut mistakes: BTreeMap<&str, Losses> = BTreeMap::new();
        let mut forfeits: BTreeMap<&str, Losses> = BTreeMap::new();
        for (index, round) in rounds.iter().enumerate() {
            if round.ending.as_ref().map_or(true, |outcome| outcome.is_death()) {
                *deaths_by_cause.entry(ending_name(round)).or_default() += 1;
            }
            if let Err(cause) = &round.ending {
                forfeits.entry(kind_of(cause)).or_default().insert(index, -f64::from(round.score));
            }
            for &(kind, loss) in &round.losses {
                *mistakes
                    .entry(story::review::mistake(kind))
                    .or_default()
                    .entry(index)
                    .or_default() += loss;
            }
        }
        let habits = |cases: BTreeMap<&str, Losses>| {
            let habit = |(kind, cases): (&str, Losses)| {
                let worst = *cases.iter().max_by(|one, other| one.1.total_cmp(other.1))?.0;
                let (cave, cost) =
                    (caves.list[worst].layout.code(), cases.values().sum::<f64>() / games);
                Some(Habit {
                    // A forfeit is named by the whole cause of its worst case.
                    kind: rounds[worst].ending.clone().err().unwrap_or_else(|| kind.into()),
                    games: cases.len(),
                    cost,
                    link: link(site, &cave, &rounds[worst]),
                    cave,
                })
            };
            let mut habits: Vec<Habit> = cases.into_iter().filter_map(habit).collect();
            habits.sort_by(|one, other| other.cost.total_cmp(&one.cost));
            habits
        };
        let (mistakes, forfeits) = (habits(mistakes), habits(forfeits));
        Self {
            agent,
            games: rounds.len(),
            wins: rounds.iter().filter(|round| round.won).count(),
            deaths: deaths_by_cause.values().sum(),
            deaths_by_cause,
            mean,
            margin: (caves.sampled && games > 1.0)
                .then(|| Z_95 * (squares / (games - 1.0) / games).sqrt()),
            optimum: caves.optimum,
            gap: caves.optimum.map(|optimum| optimum - mean),
            given_up: caves
                .optimum
                .filter(|_| forfeits.is_empty())
                .map(|_| mistakes.iter().fold(0.0, |sum, habit| sum + habit.cost)),
            mistakes,
            forfeits,
        }
    }
}
