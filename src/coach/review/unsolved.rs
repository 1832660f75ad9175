//! The review where no solver exists: the plainest mistakes, priced roughly.
//!
//! It holds an action against the plan that a hint would have given, so a hint is never a mistake.

use super::lapse::{Lapse, Mistake, NEGLIGIBLE};
use crate::coach::agents::expert::Expert;
use crate::reason::infer::Odds;
use crate::reason::solve::Plan;
use crate::world::{Action, DEATH_COST, GOLD_PRIZE, Game, Room, View};

const PRIZE: f64 = GOLD_PRIZE as f64;

pub fn lapses(game: &Game) -> Vec<Lapse> {
    let (mut lapses, mut expert) = (Vec::new(), Expert::default());
    if game.view().rules().has_gold() {
        let mut replay = game.rewound(0);
        for &action in game.actions() {
            let after = replay.actions().len();
            let lapse = judge(replay.view(), action, &mut expert);
            lapses.extend(lapse.map(|lapse| Lapse { after, ..lapse }));
            replay.act(action).expect("these actions were taken before");
        }
    }
    lapses.retain(|lapse| lapse.loss > NEGLIGIBLE);
    lapses
}

fn judge(view: &View, action: Action, expert: &mut Expert) -> Option<Lapse> {
    if action == Action::Quit || action == Action::Climb && !view.has_gold() {
        return judge_leaving(view, expert);
    }
    let room = view.destination(action)?;
    let is_plain = (view.visited() | view.survey().plainly_safe()).contains(room);
    if is_plain { None } else { judge_gamble(view, room, expert) }
}

/// Where walking is free, a plan that needs no gamble cannot lose anything. Elsewhere it may.
fn is_provably_best(view: &View) -> bool {
    view.rules().action_cost() == 0
}

fn judge_leaving(view: &View, expert: &Expert) -> Option<Lapse> {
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
        loss: PRIZE * within_reach,
        kind: Mistake::LeftEarly,
        better,
        proved,
        was_hopeless: false,
    })
}

fn judge_gamble(view: &View, room: Room, expert: &mut Expert) -> Option<Lapse> {
    let odds = Odds::of(view);
    let risk = odds.death(room);
    let stakes = f64::from(DEATH_COST) + if view.has_gold() { PRIZE } else { PRIZE / 2.0 };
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
