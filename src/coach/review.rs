//! Judges each decision by the expected points that it gave up, given what was known before it.

use crate::agents::expert::Expert;
use crate::cave::Pose;
use crate::game::Game;
use crate::infer::Odds;
use crate::rules::{Action, DEATH_COST, GOLD_PRIZE};
use crate::solve::{Choice, Plan, Position, Solver, ranked};
use crate::view::View;

/// Smaller losses are rounding.
const NEGLIGIBLE: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What perfect play expects after the first percept. Only solved games have it; without it,
    /// losses are estimates.
    pub opening: Option<f64>,
    pub result: f64,
    /// The actions that gave something up, in order.
    pub lapses: Vec<Lapse>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lapse {
    /// How many actions came before it.
    pub after: usize,
    pub loss: f64,
    pub kind: Mistake,
    pub better: Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    NeedlessGamble,
    WorseGamble,
    GambledForShot,
    GambledForExit,
    PoorShot,
    LeftEarly,
    WastedActions,
}

impl Review {
    /// Reviews a finished game, or returns `None` while the solver is working on it.
    pub fn of(game: &Game, solver: &mut dyn Solver) -> Option<Self> {
        let mut replay = game.rewound(0);
        if Position::of(replay.view()).is_none() {
            return Some(Self::estimated(game));
        }
        let mut review =
            Self { opening: None, result: game.view().score().into(), lapses: Vec::new() };
        // A pending answer does not stop the loop, so that every position is asked for at once.
        let mut pending = false;
        let mut solve = |view: &View, taken: usize| {
            let choices = solver.choices(Position::of(view)?.before(game.actions().get(taken)));
            pending |= choices.is_none();
            choices
        };
        let mut choices = solve(replay.view(), 0);
        review.opening = Some(value(replay.view(), choices.as_deref()));
        for (after, &action) in game.actions().iter().enumerate() {
            let view = replay.view();
            let before = value(view, choices.as_deref());
            let staked = choices.as_deref().and_then(|choices| stake(view, action, choices));
            let staked = staked.map(|choice| (f64::from(view.score()) + choice.value, choice.risk));
            let known = view.outline();
            replay.act(action).ok()?;
            let earlier = std::mem::replace(&mut choices, solve(replay.view(), after + 1));
            let (worth, risk) =
                staked.unwrap_or_else(|| (value(replay.view(), choices.as_deref()), 0.0));
            if let Some(earlier) = earlier.filter(|_| before - worth > NEGLIGIBLE) {
                let best = ranked(&known, &earlier).next()?;
                review.lapses.push(Lapse {
                    after,
                    loss: before - worth,
                    kind: classify(action, risk, best),
                    better: best.plan,
                });
            }
        }
        (!pending).then_some(review)
    }

    /// Where no solver exists: what the odds alone show to be a mistake, priced roughly.
    fn estimated(game: &Game) -> Self {
        let mut replay = game.rewound(0);
        let mut lapses = Vec::new();
        for (after, &action) in
            game.actions().iter().enumerate().filter(|_| game.view().rules().grid().is_some())
        {
            lapses.extend(provable_lapse(replay.view(), action, after));
            replay.act(action).expect("these actions were taken before");
        }
        Self { opening: None, result: game.view().score().into(), lapses }
    }

    pub fn given_up(&self) -> f64 {
        self.lapses.iter().map(|lapse| lapse.loss).sum()
    }
}

/// The expected final score with perfect play from here, or the score if the game has ended.
fn value(view: &View, choices: Option<&[Choice]>) -> f64 {
    let best =
        choices.and_then(|choices| choices.iter().map(|choice| choice.value).reduce(f64::max));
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

fn classify(action: Action, risk: f64, best: Choice) -> Mistake {
    match (action, best.plan) {
        (Action::Shoot, _) => Mistake::PoorShot,
        (Action::Climb | Action::Quit, _) => Mistake::LeftEarly,
        _ if risk == 0.0 => Mistake::WastedActions,
        (_, Plan::Shoot(_)) => Mistake::GambledForShot,
        (_, Plan::Leave) => Mistake::GambledForExit,
        _ if best.risk == 0.0 => Mistake::NeedlessGamble,
        _ => Mistake::WorseGamble,
    }
}

fn provable_lapse(view: &View, action: Action, after: usize) -> Option<Lapse> {
    let survey = view.survey();
    let leaves = matches!(action, Action::Climb | Action::Quit)
        && !(action == Action::Climb && view.has_gold());
    let ventured = view
        .destination(action)
        .filter(|&room| !(view.visited() | survey.plainly_safe()).contains(room));
    if !leaves && ventured.is_none() {
        return None;
    }
    let (odds, prize) = (Odds::of(view), f64::from(GOLD_PRIZE));
    let safe = odds.safe_among(view.frontier());
    let certain = Expert::default().certain_plan(view);
    let (kind, better, loss) = match ventured.map(|room| odds.death(room)) {
        None if survey.gold_found => (Mistake::LeftEarly, certain?, prize),
        None => (
            Mistake::LeftEarly,
            certain?,
            prize * safe.iter().map(|room| odds.gold(room)).sum::<f64>(),
        ),
        Some(risk) => {
            let least = view.frontier().iter().map(|room| odds.death(room)).fold(1.0, f64::min);
            let stakes = f64::from(DEATH_COST) + if view.has_gold() { prize } else { prize / 2.0 };
            let safest = view.nearest(view.frontier().filter(|&room| odds.death(room) == least))?;
            match certain {
                Some(Plan::Leave) => (Mistake::GambledForExit, Plan::Leave, risk * stakes),
                Some(better) => (Mistake::NeedlessGamble, better, risk * stakes),
                None => (Mistake::WorseGamble, Plan::Enter(safest), (risk - least) * stakes),
            }
        }
    };
    (loss > NEGLIGIBLE).then_some(Lapse { after, loss, kind, better })
}
