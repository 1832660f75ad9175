//! What an agent keeps losing points by. The field names are those of the JSON.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::failing::Failing;
use super::graded_game::GameEnd;
use super::scorecard::Scorecard;
use crate::coach::{Lapse, Mistake, Stakes};
use crate::words::analysis::review;
use crate::world::Replay;

const WORST_CASES: usize = 3;

pub struct Habits {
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
    /// The ways in which it showed, costliest first. Only leaving too early has several.
    pub causes: Vec<Cause>,
}

#[derive(Serialize)]
pub struct Cause {
    /// What sets it apart from the others of its kind.
    pub cause: Option<&'static str>,
    #[serde(skip)]
    pub failing: Failing,
    pub games: usize,
    pub cost: f64,
    /// Worst first.
    #[serde(skip)]
    pub cases: Vec<Occurrence>,
}

/// One game in which a habit showed.
pub struct Occurrence {
    pub game: usize,
    /// Its costliest decision, at the review's price, unless the whole game was lost.
    pub lapse: Option<Lapse>,
    pub score: i32,
    pub forfeit: Option<String>,
    pub replay: Replay,
    /// It opens the review at that decision.
    pub link: String,
}

/// What one failing lost in one game.
struct Toll<'a> {
    game: usize,
    card: &'a Scorecard,
    failing: Failing,
    points: f64,
    costliest: Option<&'a Lapse>,
}

/// What the causes of like forfeits share: “it stalled”.
pub fn kind_of(cause: &str) -> &str {
    cause.split([':', '(']).next().unwrap_or(cause)
}

impl Habits {
    pub fn of(cards: &[(usize, &Scorecard)], site: &str) -> Self {
        let share = share_that_could_be_lost(cards);
        let mut by_kind: BTreeMap<&str, Vec<Toll>> = BTreeMap::new();
        for toll in cards.iter().flat_map(|&(game, card)| Toll::all(game, card, share)) {
            by_kind.entry(toll.kind()).or_default().push(toll);
        }
        let habit = |tolls| Habit::of(tolls, cards.len(), site);
        let mut habits: Vec<Habit> = by_kind.into_values().map(habit).collect();
        habits
            .sort_by(|one, other| other.cost.total_cmp(&one.cost).then(one.kind.cmp(&other.kind)));
        let (forfeits, mistakes) =
            habits.into_iter().partition(|habit| habit.causes[0].failing == Failing::Forfeit);
        Self { mistakes, forfeits }
    }

    /// Expected points lost to mistakes in an average game. A forfeit leaves it unknown.
    pub fn given_up(&self) -> Option<f64> {
        let costs = self.mistakes.iter().map(|habit| habit.cost);
        // An empty `sum` would be −0.
        self.forfeits.is_empty().then(|| costs.fold(0.0, |sum, cost| sum + cost))
    }
}

/// A decision is priced given that the agent lived to make it. Over many games those prices add up to
/// what is really lost, since most runs of gambles are cut short. In a few lucky games they add up to
/// more than was ever at stake, and then only this share of them counts.
fn share_that_could_be_lost(cards: &[(usize, &Scorecard)]) -> f64 {
    let (mut priced, mut at_stake) = (0.0, 0.0);
    for (_, card) in cards.iter().filter(|(_, card)| !card.lapses.is_empty()) {
        let Stakes { death, gold } = card.stakes.unwrap_or(Stakes::USUAL);
        priced += card.lapses.iter().map(|lapse| lapse.loss).sum::<f64>();
        at_stake += f64::from(gold + death.max(-card.score));
    }
    if priced > at_stake { at_stake / priced } else { 1.0 }
}

impl<'a> Toll<'a> {
    fn all(game: usize, card: &'a Scorecard, share: f64) -> Vec<Self> {
        let failing = match card.ending {
            GameEnd::Forfeited(_) => Failing::Forfeit,
            GameEnd::Stopped if card.has_mostly_passed => Failing::NoAction,
            GameEnd::Stopped => Failing::Stopped,
            GameEnd::Played(_) => {
                let toll = |(kind, lapses): (Mistake, Vec<&'a Lapse>)| Self {
                    game,
                    card,
                    failing: Failing::Mistake(kind),
                    points: share * lapses.iter().map(|lapse| lapse.loss).sum::<f64>(),
                    costliest: lapses
                        .into_iter()
                        .max_by(|one, other| one.loss.total_cmp(&other.loss)),
                };
                let by_kind = card.lapses.iter().into_group_map_by(|lapse| lapse.kind);
                return by_kind.into_iter().map(toll).collect();
            }
        };
        vec![Self { game, card, failing, points: -f64::from(card.score), costliest: None }]
    }

    fn kind(&self) -> &'a str {
        match self.failing {
            Failing::Mistake(kind) => review::mistake(kind),
            Failing::Stopped => "playing on until stopped",
            Failing::NoAction => "answers that are no action",
            Failing::Forfeit => kind_of(self.card.ending.forfeit().unwrap_or_default()),
        }
    }

    fn link(&self, site: &str) -> String {
        let stakes = self.card.stakes.map(Stakes::in_link).unwrap_or_default();
        format!("{site}#cave={}&moves={}{stakes}", self.card.layout.code(), self.card.moves)
    }

    fn occurrence(&self, site: &str) -> Occurrence {
        let step = self.costliest.map(|lapse| format!("&step={}", lapse.after));
        Occurrence {
            game: self.game,
            lapse: self.costliest.copied(),
            score: self.card.score,
            replay: Replay { cave: self.card.layout.code(), moves: self.card.moves.clone() },
            forfeit: self.card.ending.forfeit().map(String::from),
            link: self.link(site) + &step.unwrap_or_default(),
        }
    }
}

impl Habit {
    fn of(mut tolls: Vec<Toll>, games: usize, site: &str) -> Self {
        let cost = tolls.iter().map(|toll| toll.points).sum::<f64>() / games as f64;
        tolls.sort_by(|one, other| one.points.total_cmp(&other.points));
        let by_failing = tolls.iter().into_group_map_by(|toll| toll.failing);
        let causes = by_failing.into_values().map(|tolls| Cause::of(tolls, games, site));
        let worst = &tolls[tolls.len() - 1];
        Self {
            // A forfeit is named by the whole cause of its worst case.
            kind: worst.card.ending.forfeit().unwrap_or(worst.kind()).into(),
            games: tolls.len(),
            cost,
            cave: worst.card.layout.code(),
            link: worst.link(site),
            causes: causes
                .sorted_by(|one, other| {
                    other.cost.total_cmp(&one.cost).then(one.failing.cmp(&other.failing))
                })
                .collect(),
        }
    }

    /// Each cause under its full name: “leaving too early, with a safe room unexplored”.
    pub fn named_causes(&self) -> impl Iterator<Item = (String, &Cause)> {
        self.causes.iter().map(|cause| match cause.cause {
            Some(words) => (format!("{}, {words}", self.kind), cause),
            None => (self.kind.clone(), cause),
        })
    }
}

/// The causes of all these habits, costliest first.
pub fn causes_of(habits: &[Habit]) -> Vec<(String, &Cause)> {
    let causes = habits.iter().flat_map(Habit::named_causes);
    causes.sorted_by(|one, other| other.1.cost.total_cmp(&one.1.cost)).collect()
}

impl Cause {
    fn of(mut tolls: Vec<&Toll>, games: usize, site: &str) -> Self {
        let price = |toll: &Toll| toll.costliest.map_or(toll.points, |lapse| lapse.loss);
        tolls.sort_by(|one, other| price(one).total_cmp(&price(other)));
        // The same price at the same move is nearly always the same position again.
        let unlike = tolls.iter().rev().unique_by(|toll| {
            (
                price(toll).to_bits(),
                toll.costliest.map(|lapse| lapse.after),
                toll.card.ending.forfeit(),
            )
        });
        Self {
            cause: tolls[0].failing.cause(),
            failing: tolls[0].failing,
            games: tolls.len(),
            cost: tolls.iter().map(|toll| toll.points).sum::<f64>() / games as f64,
            cases: unlike.take(WORST_CASES).map(|toll| toll.occurrence(site)).collect(),
        }
    }
}
