//! A finished game, step by step: what was known, what was true, and what it cost.

use yew::prelude::*;

use super::{Parts, Stage, watch};
use crate::agents::AgentName;
use crate::coach::{Review, hint};
use crate::game::Game;
use crate::infer::Odds;
use crate::solve::Solver;
use crate::text::prose::{count, points, signed};
use crate::text::{Command, narrate};
use crate::web::app::App;
use crate::web::notebook::{self, Sheet};
use crate::web::widgets::{figures, group, note, row, status};

const ACCOUNT: &str = "The opening value is what perfect play averages from your first clues. \
    Mistakes give some of it up, and the rest of the difference is luck.";

pub struct Reviewing {
    game: Game,
    /// `None` while the solver is working.
    review: Option<Review>,
    /// How many actions have been taken in the position on show.
    step: usize,
    truth: bool,
}

pub fn open(app: &mut App, game: Game) {
    let step = last_decision(&game);
    let mut reviewing = Reviewing { game, review: None, step, truth: false };
    reviewing.catch_up(app.desk.solver.as_mut());
    app.enter(Stage::Review(Box::new(reviewing)));
}

fn last_decision(game: &Game) -> usize {
    game.actions().len().saturating_sub(1)
}

impl Reviewing {
    /// Goes to the first mistake, unless the player has stepped while waiting.
    pub fn catch_up(&mut self, solver: &mut dyn Solver) {
        if self.review.is_none() {
            self.review = Review::of(&self.game, solver);
            let first = self.review.as_ref().and_then(|review| review.mistakes().next());
            if let Some(lapse) = first.filter(|_| self.step == last_decision(&self.game)) {
                self.step = lapse.after;
            }
        }
    }

    pub fn step_by(&mut self, steps: isize) {
        self.step = self.step.saturating_add_signed(steps).min(self.game.actions().len());
    }
}

fn go_to(step: usize) -> impl Fn(&mut App) {
    move |app| {
        if let Stage::Review(reviewing) = &mut app.stage {
            reviewing.step = step;
        }
    }
}

pub fn view(app: &App, Reviewing { game, review, step, truth }: &Reviewing) -> Parts {
    let (ui, step, last) = (app.ui(), *step, game.actions().len());
    let then = game.rewound(step);
    let (view, rules) = (then.view(), game.view().rules());
    let mut sheet = Sheet::of(&then, *truth || step == last, app.desk.settings());
    sheet.by_hand = false;
    sheet.odds = sheet.truth.is_none().then(|| Odds::of(view));
    let mut story = match game.actions().get(step) {
        Some(&action) => {
            sheet.selected = view.destination(action);
            let (command, outcome) = (
                Command::from(action).spelled(rules),
                narrate::latest(game.rewound(step + 1).view()),
            );
            format!("Move {} of {last}: “{command}”. {outcome}", step + 1)
        }
        None => format!("The end, after {}.", count(last, "move")),
    };
    let mut body = Vec::new();
    if let Some(review) = review {
        if let Some(comment) = review.comment(view, step) {
            story = format!("{comment}\n{story}");
        }
        let here = review.mistakes().find(|lapse| lapse.after == step);
        sheet.lit = here.map(|lapse| hint::plan_rooms(view, lapse.better)).unwrap_or_default();
        body.extend([html! { <p class="lead">{ review.headline(rules) }</p> }, status(&story)]);
        body.extend(review.account().map(|[opening, given_up, luck, result]| {
            figures(vec![
                (points(opening), "opening value"),
                (points(-given_up), "given up"),
                (signed(luck), "luck"),
                (points(result), "= result"),
            ])
        }));
        let next = review.mistakes().find(|lapse| lapse.after > step).or(review.mistakes().next());
        let next = next.filter(|lapse| lapse.after != step);
        body.extend(next.map(|lapse| row(vec![ui.button("", "Next mistake", go_to(lapse.after))])));
        body.extend(review.opening.map(|_| note(ACCOUNT)));
        body.extend(here.map(|_| note("The better move is ringed on the map.")));
    } else {
        body.extend([note("Working out what each move was worth…"), status(&story)]);
    }
    let (retried, watched) = (game.rewound(step.min(last.saturating_sub(1))), game.rewound(0));
    let agent = AgentName::best_at(rules);
    let label = if agent == AgentName::Optimal { "Watch perfect play" } else { "Watch the expert" };
    let onward = vec![
        ui.button("", "Retry from here", move |app| app.practise(retried.clone(), None)),
        ui.button("", label, move |app| watch::open(app, agent, &watched)),
    ];
    // They stay in sight where there is room, and otherwise scroll with the rest.
    body.push(group("row if-short", onward.clone()));
    let controls = row(vec![
        ui.button_if(step > 0, "Start", go_to(0)),
        ui.button_if(step > 0, "Back", go_to(step.saturating_sub(1))),
        ui.button_if(step < last, "Next", go_to(step + 1)),
        ui.toggle("True cave", *truth, |app| {
            if let Stage::Review(reviewing) = &mut app.stage {
                reviewing.truth ^= true;
            }
        }),
    ]);
    (notebook::view(sheet, Callback::noop()), body, vec![group("row if-tall", onward), controls])
}
