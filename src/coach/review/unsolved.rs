//! The review where no solver exists: the plainest mistakes, priced roughly.
//!
//! It holds an action against the plan that a hint would have given, so a hint is never a mistake.

use serde::{Deserialize, Serialize};

use super::lapse::{Forgone, Lapse, Mistake, NEGLIGIBLE};
use crate::coach::agents::expert::Expert;
use crate::reason::infer::Odds;
use crate::reason::solve::Plan;
use crate::world::{Action, DEATH_COST, GOLD_PRIZE, Game, Room, View};

/// What a death costs and what the gold earns, which a course may set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stakes {
    pub death: i32,
    pub gold: i32,
}

impl Stakes {
    const MOST: i32 = 1_000_000;
    pub const USUAL: Self = Self { death: DEATH_COST, gold: GOLD_PRIZE };

    /// What a link to a game adds, for its review to be estimated at these stakes.
    pub fn in_link(self) -> String {
        format!("&stakes={}-{}", self.death, self.gold)
    }

    pub fn of_link(link: &str) -> Option<Self> {
        let (death, gold) =
            link.split('&').find_map(|field| field.strip_prefix("stakes="))?.split_once('-')?;
        let points =
            |text: &str| text.parse().ok().filter(|points| (0..=Self::MOST).contains(points));
        Some(Self { death: points(death)?, gold: points(gold)? })
    }
}

pub fn lapses(game: &Game, stakes: Stakes) -> Vec<Lapse> {
    let (mut lapses, mut expert) = (Vec::new(), Expert::default());
    if game.view().rules().has_gold() {
        let mut replay = game.rewound(0);
        for &action in game.actions() {
            let after = replay.actions().len();
            let lapse = judge(replay.view(), action, stakes, &mut expert);
            lapses.extend(lapse.map(|lapse| Lapse { after, ..lapse }));
            replay.act(action).expect("these actions were taken before");
        }
    }
    lapses.retain(|lapse| lapse.loss > NEGLIGIBLE);
    lapses
}

fn judge(view: &View, action: Action, stakes: Stakes, expert: &mut Expert) -> Option<Lapse> {
    if action == Action::Quit || action == Action::Climb && !view.has_gold() {
        return judge_leaving(view, stakes, expert);
    }
    let room = view.destination(action)?;
    let is_plain = (view.visited() | view.survey().plainly_safe()).contains(room);
    if is_plain { None } else { judge_gamble(view, room, stakes, expert) }
}

/// Where walking is free, a plan that needs no gamble cannot lose anything. Elsewhere it may.
fn is_provably_best(view: &View) -> bool {
    view.rules().action_cost() == 0
}

fn judge_leaving(view: &View, stakes: Stakes, expert: &Expert) -> Option<Lapse> {
    let (better, odds) = (expert.certain_plan(view)?, Odds::of(view));
    let gold_found = view.survey().gold_found;
    let within_reach = match better {
        _ if gold_found => 1.0,
        // The shot opens at least one room.
        Plan::Shoot(_) => 1.0 / view.survey().hiding_places() as f64,
        _ => odds.safe_among(view.frontier()).iter().map(|room| odds.gold(room)).sum(),
    };
    let proved = gold_found || is_provably_best(view);
    Some(Lapse {
        after: 0,
        loss: f64::from(stakes.gold) * within_reach,
        kind: Mistake::LeftEarly(Forgone::of(view, better, 0.0)),
        better,
        proved,
        was_hopeless: false,
    })
}

fn judge_gamble(view: &View, room: Room, stakes: Stakes, expert: &mut Expert) -> Option<Lapse> {
    let odds = Odds::of(view);
    let risk = odds.death(room);
    let chance_of_gold = if view.has_gold() { 1.0 } else { 0.5 };
    let stakes = f64::from(stakes.death) + chance_of_gold * f64::from(stakes.gold);
    let certain = expert.certain_plan(view);
    let least_risk = view.frontier().iter().map(|room| odds.death(room)).fold(1.0, f64::min);
    let needless_risk = if certain.is_some() || risk == 1.0 { risk } else { risk - least_risk };
    if needless_risk * stakes <= NEGLIGIBLE {
        return None;
    }
    let better = certain.unwrap_or_else(|| expert.plan(view));
    let kind = match better {
        Plan::Enter(pose) if pose.room == room => return None,
        Plan::Leave => Mistake::GambledForExit,
        Plan::Shoot(_) => Mistake::GambledForShot,
        _ if certain.is_some() => Mistake::NeedlessGamble,
        _ => Mistake::WorseGamble,
    };
    let was_hopeless = risk == 1.0;
    let proved = was_hopeless || certain.is_some() && is_provably_best(view);
    Some(Lapse { after: 0, loss: needless_risk * stakes, kind, better, proved, was_hopeless })
}
