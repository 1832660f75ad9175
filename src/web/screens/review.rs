//! A finished game, step by step: what was known, what was true, and what it cost.

use yew::prelude::*;

use crate::coach::agents::AgentName;
use crate::coach::watch::Demo;
use crate::coach::{Answer, Query, Review};
use crate::parse::Command;
use crate::reason::logic::Board;
use crate::ui::input::Input;
use crate::ui::review::{ReviewCursor, ReviewInput, next_mistake};
use crate::ui::route::Page;
use crate::ui::scene::Scene;
use crate::web::hooks::{Analysis, use_analysis};
use crate::web::map;
use crate::web::widgets::{
    Button, Figure, Panel, WayBack, failure, figures, group, note, row, status,
};
use crate::words::analysis::review::{comment, headline};
use crate::words::prose::{count, points, signed};
use crate::words::{Passage, narrate, passage};
use crate::world::{Game, Replay};

const ACCOUNT: &str = "The opening value is what perfect play averages from your first clues. \
    Mistakes give some of it up, and the rest of the difference is luck.";

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub replay: Replay,
    pub cursor: ReviewCursor,
    pub way_back: WayBack,
    pub centred: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn ReviewScreen(props: &ReviewProps) -> Html {
    let game = props.replay.game().expect("a replay is checked before its review is opened");
    let last = game.actions().len();
    let analysis = use_analysis(Some(props.cursor.query(props.replay.clone())));
    let review = analysis.answer().and_then(Answer::review);
    let (cursor, on_cursor) = (props.cursor, props.on_input.reform(Input::Review));
    let step = cursor.step(last, review);
    let then = game.rewound(step);
    let truth = (cursor.shows_truth || step == last).then(|| then.truth());
    let odds = use_analysis(truth.is_none().then(|| Query::Odds(Replay::of(&then))));

    let mut scene = Scene::of(then.view(), truth, props.centred);
    scene.overlays.odds = odds.answer().and_then(Answer::odds).cloned();
    scene.overlays.selected =
        game.actions().get(step).and_then(|&next| then.view().destination(next));
    if let Some(lapse) = review.and_then(|review| review.mistake_at(step)) {
        scene.overlays.spotlight.point_at(then.view(), lapse.better);
    }
    let mut body = match (review, &analysis) {
        (Some(review), _) => verdict(review, &game, &then, &on_cursor),
        (None, Analysis::Failed(cause, on_retry)) => {
            vec![failure("The moves were not judged", cause, on_retry), status(&story(&game, step))]
        }
        (None, _) => {
            vec![note("Working out what each move was worth…"), status(&story(&game, step))]
        }
    };
    if let Analysis::Failed(cause, on_retry) = &odds {
        body.push(failure("There are no odds", cause, on_retry));
    }
    // They stay in sight where there is room, and otherwise scroll with the rest.
    let onward = onward(&game, step, &props.on_input);
    body.push(group("row if-short", onward.clone()));
    if let Some(board) = Board::of_game(then.view()) {
        let open = Button::new("Open in the logic lab").quiet();
        body.push(row(vec![open.sends(&props.on_input, Input::ShowInLab(board))]));
    }
    let step_by = move |by: isize| ReviewInput::Step { by, shown: step };
    let stepping = row(vec![
        Button::new("Start").enabled(step > 0).sends(&on_cursor, ReviewInput::GoTo(0)),
        Button::new("Back").enabled(step > 0).sends(&on_cursor, step_by(-1)),
        Button::new("Next").enabled(step < last).sends(&on_cursor, step_by(1)),
        Button::new("True cave")
            .pressed(cursor.shows_truth)
            .sends(&on_cursor, ReviewInput::ToggleTruth),
    ]);
    html! {
        <Panel
            title="Review" map={map::view(scene, Callback::noop())} {body}
            controls={vec![group("row if-tall", onward), stepping]}
            way_back={props.way_back.clone()}
            on_step={on_cursor.reform(step_by)}
        />
    }
}

/// What was done after `step` actions, and what came of it.
fn story(game: &Game, step: usize) -> Passage {
    let last = game.actions().len();
    let Some(&action) = game.actions().get(step) else {
        return format!("The end, after {}.", count(last, "move")).into();
    };
    let command = Command::from(action).spelled(game.view().rules());
    let outcome = narrate::latest(game.rewound(step + 1).view());
    passage![format!("Move {} of {last}: “{command}”. ", step + 1), outcome]
}

fn verdict(
    review: &Review,
    game: &Game,
    then: &Game,
    on_cursor: &Callback<ReviewInput>,
) -> Vec<Html> {
    let step = then.actions().len();
    let mistake = review.mistake_at(step);
    let remark = mistake.map(|lapse| comment(review, lapse, then.view())).unwrap_or_default();
    let mut parts = vec![
        html! { <p class="lead">{ headline(review, game.view().rules()) }</p> },
        status(&Passage::join(vec![remark.into(), story(game, step)], "\n")),
    ];
    if let Some(account) = review.account() {
        parts.push(figures(vec![
            Figure { value: points(account.opening), name: "opening value" },
            Figure { value: points(-account.given_up), name: "given up" },
            Figure { value: signed(account.luck), name: "luck" },
            Figure { value: points(account.result), name: "= result" },
        ]));
    }
    if let Some(next) = next_mistake(review, step) {
        parts.push(row(vec![
            Button::new("Next mistake").sends(on_cursor, ReviewInput::GoTo(next.after)),
        ]));
    }
    if review.account().is_some() {
        parts.push(note(ACCOUNT));
    }
    if mistake.is_some() {
        parts.push(note("The better move is framed on the map."));
    }
    parts
}

fn onward(game: &Game, step: usize, on_input: &Callback<Input>) -> Vec<Html> {
    let last_decision = game.actions().len().saturating_sub(1);
    let retry = Input::Retry(Replay::of(&game.rewound(step.min(last_decision))));
    let agent = AgentName::best_at(game.view().rules());
    let watch = Input::Show(Page::watch(Demo::new(agent, game)));
    let label = if agent == AgentName::Optimal { "Watch perfect play" } else { "Watch the expert" };
    vec![
        Button::new("Retry from here").sends(on_input, retry),
        Button::new(label).sends(on_input, watch),
    ]
}
