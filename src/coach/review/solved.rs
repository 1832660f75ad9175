//! The review of a solved game, in which every action has an exact price.

use std::sync::Arc;

use super::lapse::{Forgone, Lapse, Mistake, NEGLIGIBLE};
use crate::reason::solve::{Choice, Exact, Plan, Position, ranked};
use crate::world::{Action, Game, Pose, View};

pub fn opening_and_lapses(game: &Game, solver: &mut Exact) -> (f64, Vec<Lapse>) {
    let mut solve = |then: &Game| -> Arc<[Choice]> {
        let next = game.actions().get(then.actions().len());
        let position = Position::of(then.view());
        position.map_or(Arc::default(), |position| solver.solve(position.before(next)))
    };
    let mut replay = game.rewound(0);
    let mut choices = solve(&replay);
    let opening = value(replay.view(), &choices);
    let mut lapses = Vec::new();
    for (after, &action) in game.actions().iter().enumerate() {
        let known = replay.view().outline();
        replay.act(action).expect("these actions were taken before");
        let next_choices = solve(&replay);
        // What depends on the hidden cave is priced before its outcome, so that luck stays out.
        let (worth, risk) = match stake(&known, action, &choices) {
            Some(choice) => (f64::from(known.score()) + choice.value, choice.risk),
            None => (value(replay.view(), &next_choices), 0.0),
        };
        let loss = value(&known, &choices) - worth;
        if loss > NEGLIGIBLE
            && let Some(best) = ranked(&known, &choices).next()
        {
            let kind = classify(&known, action, risk, best);
            let was_hopeless = action != Action::Shoot && risk == 1.0;
            lapses.push(Lapse { after, loss, kind, better: best.plan, proved: true, was_hopeless });
        }
        choices = next_choices;
    }
    (opening, lapses)
}

/// The expected final score with perfect play from here, or the score if the game has ended.
fn value(view: &View, choices: &[Choice]) -> f64 {
    let best = choices.iter().map(|choice| choice.value).reduce(f64::max);
    f64::from(view.score()) + best.unwrap_or(0.0)
}

/// The choice that `action` makes, if its outcome depends on what is hidden.
fn stake(view: &View, action: Action, choices: &[Choice]) -> Option<Choice> {
    let plan = match action {
        Action::Go(facing) => Plan::Enter(Pose {
            room: view.destination(action).filter(|&room| !view.visited().contains(room))?,
            facing,
        }),
        Action::Shoot => Plan::Shoot(view.pose()),
        _ => return None,
    };
    choices.iter().copied().find(|choice| choice.plan == plan)
}

fn classify(view: &View, action: Action, risk: f64, best: Choice) -> Mistake {
    match (action, best.plan) {
        (Action::Shoot, _) => Mistake::PoorShot,
        (Action::Climb | Action::Quit, _) => {
            Mistake::LeftEarly(Forgone::of(view, best.plan, best.risk))
        }
        _ if risk == 0.0 => Mistake::WastedActions,
        (_, Plan::Shoot(_)) => Mistake::GambledForShot,
        (_, Plan::Leave) => Mistake::GambledForExit,
        _ if best.risk == 0.0 => Mistake::NeedlessGamble,
        _ => Mistake::WorseGamble,
    }
}
