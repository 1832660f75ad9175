//! What an agent keeps losing points by. The field names are those of the JSON.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::graded_game::GameEnd;
use super::scorecard::Scorecard;
use crate::coach::Mistake;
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
    #[serde(skip)]
    pub failing: Failing,
    /// Worst first.
    #[serde(skip)]
    pub cases: Vec<Occurrence>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failing {
    Mistake(Mistake),
    Stopped,
    NoAction,
    Forfeit,
}

/// One game in which a habit showed.
pub struct Occurrence {
    pub game: usize,
    pub points: f64,
    /// How many actions came before its costliest moment.
    pub step: Option<usize>,
    pub forfeit: Option<String>,
    pub replay: Replay,
    /// It opens the review at that moment.
    pub link: String,
}

/// What one habit lost in one game.
struct Toll<'a> {
    game: usize,
    card: &'a Scorecard,
    points: f64,
    step: Option<usize>,
}

/// What the causes of like forfeits share: “it stalled”.
pub fn kind_of(cause: &str) -> &str {
    cause.split([':', '(']).next().unwrap_or(cause)
}

impl Habits {
    pub fn of(cards: &[(usize, &Scorecard)], site: &str) -> Self {
        let mut tolls: BTreeMap<(Failing, &str), Vec<Toll>> = BTreeMap::new();
        for &(game, card) in cards {
            for (habit, points, step) in losses(card) {
                tolls.entry(habit).or_default().push(Toll { game, card, points, step });
            }
        }
        let habit = |((failing, kind), tolls)| Habit::of(failing, kind, tolls, cards.len(), site);
        let mut habits: Vec<Habit> = tolls.into_iter().map(habit).collect();
        habits
            .sort_by(|one, other| other.cost.total_cmp(&one.cost).then(one.kind.cmp(&other.kind)));
        let (forfeits, mistakes) =
            habits.into_iter().partition(|habit| habit.failing == Failing::Forfeit);
        Self { mistakes, forfeits }
    }

    /// Expected points lost to mistakes in an average game. A forfeit leaves it unknown.
    pub fn given_up(&self) -> Option<f64> {
        let costs = self.mistakes.iter().map(|habit| habit.cost);
        // An empty `sum` would be −0.
        self.forfeits.is_empty().then(|| costs.fold(0.0, |sum, cost| sum + cost))
    }
}

/// Each habit of one game, with its points and its costliest step.
fn losses(card: &Scorecard) -> Vec<((Failing, &str), f64, Option<usize>)> {
    let whole_score = -f64::from(card.score);
    match &card.ending {
        GameEnd::Forfeited(cause) => vec![((Failing::Forfeit, kind_of(cause)), whole_score, None)],
        GameEnd::Stopped if card.has_mostly_passed => {
            vec![((Failing::NoAction, "answers that are no action"), whole_score, None)]
        }
        GameEnd::Stopped => {
            vec![((Failing::Stopped, "playing on until stopped"), whole_score, None)]
        }
        GameEnd::Played(_) => {
            let by_kind = card.lapses.iter().into_group_map_by(|lapse| lapse.kind);
            let summed = by_kind.into_iter().map(|(kind, losses)| {
                let worst = losses.iter().max_by(|one, other| one.loss.total_cmp(&other.loss));
                let habit = (Failing::Mistake(kind), review::mistake(kind));
                (habit, losses.iter().map(|lapse| lapse.loss).sum(), worst.map(|lapse| lapse.after))
            });
            summed.collect()
        }
    }
}

impl Habit {
    fn of(failing: Failing, kind: &str, mut tolls: Vec<Toll>, games: usize, site: &str) -> Self {
        let cost = tolls.iter().map(|toll| toll.points).sum::<f64>() / games as f64;
        tolls.sort_by(|one, other| one.points.total_cmp(&other.points));
        let code = |toll: &Toll| toll.card.layout.code();
        let link = |toll: &Toll| format!("{site}#cave={}&moves={}", code(toll), toll.card.moves);
        let case = |toll: &Toll| Occurrence {
            game: toll.game,
            points: toll.points,
            step: toll.step,
            replay: Replay { cave: code(toll), moves: toll.card.moves.clone() },
            forfeit: toll.card.ending.forfeit().map(String::from),
            link: link(toll) + &toll.step.map(|step| format!("&step={step}")).unwrap_or_default(),
        };
        let worst = &tolls[tolls.len() - 1];
        Self {
            // A forfeit is named by the whole cause of its worst case.
            kind: worst.card.ending.forfeit().unwrap_or(kind).into(),
            games: tolls.len(),
            cost,
            cave: code(worst),
            link: link(worst),
            failing,
            cases: tolls.iter().rev().take(WORST_CASES).map(case).collect(),
        }
    }
}

impl Failing {
    pub fn advice(self) -> &'static str {
        let mistake = match self {
            Self::Mistake(mistake) => mistake,
            Self::Stopped => {
                return "It never climbed out. Look for a loop, and go home once nothing new can be reached.";
            }
            Self::NoAction => {
                return "What it returned was none of the course’s six actions, so each turn was spent on nothing.";
            }
            Self::Forfeit => {
                return "A forfeit is scored as a death. In its review, “quit” stands for the forfeit.";
            }
        };
        match mistake {
            Mistake::NeedlessGamble => {
                "It entered a room that could kill while a safe way on was known. Use every percept so far, not only the last."
            }
            Mistake::WorseGamble => "A risk had to be taken, but another room was less dangerous.",
            Mistake::GambledForShot => "It took a risk that the arrow could have removed.",
            Mistake::GambledForExit => "The risk was worth less than going home.",
            Mistake::PoorShot => "The arrow cost more than it could gain.",
            Mistake::LeftEarly => {
                "It left while there was more to gain: a safe room, gold that it had seen, or a shot or gamble that was worth more than leaving."
            }
            Mistake::WastedActions => "Each turn and step costs. There was a shorter way.",
        }
    }
}
