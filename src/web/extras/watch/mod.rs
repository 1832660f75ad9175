//! An agent at play, to be stepped, played and rewound.

mod marks;

use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::address::use_address;
use super::origins::way_back;
use crate::agents::AgentName;
use crate::coach::watch::{Frame, Lesson};
use crate::coach::{Answer, Query};
use crate::formats::samples;
use crate::game::Game;
use crate::rules::{Layout, Rules};
use crate::story::{classroom, commentary};
use crate::text::{Command, Passage, narrate, passage, prose};
use crate::ui::extras::ScreenRequest;
use crate::ui::route::Page;
use crate::ui::scene::Scene;
use crate::ui::watch::{Playback, PlaybackInput, SPEEDS};
use crate::web::hooks::{Analysis, use_analysis, use_model};
use crate::web::widgets::{Button, Panel, failure, group, row, select, status};
use crate::web::{browser, map};

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub lesson: Lesson,
    pub step: usize,
    /// The screen that it was opened from.
    pub origin: Page,
    pub centred: bool,
    pub on_request: Callback<ScreenRequest>,
}

#[component]
pub fn WatchScreen(WatchProps { lesson, step, origin, centred, on_request }: &WatchProps) -> Html {
    let (playback, on_input) =
        use_model(|| Playback { step: *step, ..Playback::default() }, Playback::update);
    let (given, own) =
        (Page::Watch(lesson.clone(), *step), Page::Watch(lesson.clone(), playback.step));
    let visit = PlaybackInput::GoTo(*step);
    use_address(Some(given), own, on_input.reform(move |()| visit), on_request);
    let analysis = use_analysis(Some(Query::Watch(lesson.clone(), playback.step)));
    let frame = use_last_frame(lesson, &analysis);
    let position = frame.as_ref().map_or_else(|| lesson.start(), |frame| frame.played.clone());
    let game = position.game().expect("a lesson's cave is checked when its address is read");
    let is_at_end = frame.as_ref().is_some_and(|frame| frame.next.is_none());
    use_autoplay(playback, frame.is_some().then_some(game.actions().len()), is_at_end, &on_input);

    let (view, next) = (game.view(), frame.as_ref().and_then(|frame| frame.next.as_ref()));
    let truth = (playback.shows_truth || is_at_end).then(|| game.truth());
    let mut scene = Scene::of(view, truth, *centred);
    scene.overlays.spotlight.lit = next.map(|next| next.rooms).unwrap_or_default();
    let mut findings =
        vec![progress(&game, frame.as_ref(), &on_input), status(&narration(&game, frame.as_ref()))];
    if let Analysis::Failed(cause, on_retry) = &analysis {
        findings.push(failure("The agent cannot go on", cause, on_retry));
    }
    if let Some(comparison) = next.and_then(|next| next.comparison.as_ref()) {
        scene.overlays.aimed = comparison.wrong;
        scene.overlays.spotlight.lit = comparison.missed;
        findings.extend(marks::view(view, comparison));
    }
    let on_lesson = on_request.reform(|lesson| ScreenRequest::Show(Page::Watch(lesson, 0)));
    let to_lab = |page: Page| {
        row(vec![
            Button::new("Open in the logic lab")
                .quiet()
                .sends(on_request, ScreenRequest::Show(page)),
        ])
    };
    let leave = ScreenRequest::Show(origin.clone());
    let on_step =
        |steps: isize| if steps < 0 { PlaybackInput::Back } else { PlaybackInput::Forward };
    html! {
        <Panel
            title="Watch an agent"
            map={map::view(scene, Callback::noop())}
            body={vec![
                findings.into_iter().collect(),
                choices(lesson.agent, &game, playback, &on_lesson, &on_input),
                Page::lab_on(view).map(to_lab).unwrap_or_default(),
            ]}
            controls={vec![transport(playback, is_at_end, &on_input)]}
            leave_label={way_back(origin)}
            on_leave={on_request.reform(move |()| leave.clone())}
            on_step={on_input.reform(on_step)}
        />
    }
}

/// The last frame of this lesson that came, which stays up however long the next one takes.
#[hook]
fn use_last_frame(lesson: &Lesson, analysis: &Analysis) -> Option<Frame> {
    let last = use_memo(lesson.clone(), |_| std::cell::RefCell::new(None));
    if let Some(Answer::Watch(frame)) = analysis.answer() {
        last.replace(frame.open());
    }
    last.borrow().clone()
}

/// Steps on while playing, once the step that is `shown` has been seen, and stops at the end.
#[hook]
fn use_autoplay(
    playback: Playback,
    shown: Option<usize>,
    is_at_end: bool,
    on_input: &Callback<PlaybackInput>,
) {
    let on_input = on_input.clone();
    use_effect_with((playback, shown, is_at_end), move |_| {
        let mut timer = None;
        if let Some(last) = shown.filter(|_| is_at_end) {
            on_input.emit(PlaybackInput::EndsAt(last));
        } else if playback.playing && shown == Some(playback.step) {
            let step_on = move || on_input.emit(PlaybackInput::Forward);
            timer = Some(Timeout::new(playback.speed.millis_a_move, step_on));
        }
        move || drop(timer)
    });
}

/// The step and the score, and a slider that leads to any other step.
fn progress(game: &Game, frame: Option<&Frame>, on_input: &Callback<PlaybackInput>) -> Html {
    let (step, length) = (game.actions().len(), frame.map_or(0, |frame| frame.length));
    let oninput = on_input.reform(|event: InputEvent| {
        PlaybackInput::GoTo(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        )
    });
    html! {
        <div class="progress">
            <p>{ frame.map(|_| commentary::progress(game.view(), step, length)) }</p>
            <input type="range" aria-label="Position" max={length.to_string()} ~valueAsNumber={step as f64} {oninput} />
        </div>
    }
}

fn narration(game: &Game, frame: Option<&Frame>) -> Passage {
    let view = game.view();
    let story =
        if game.actions().is_empty() { narrate::whereabouts(view) } else { narrate::latest(view) };
    let next = match frame.map(|frame| &frame.next) {
        Some(Some(next)) => {
            let command = Command::from(next.action).spelled(view.rules());
            let mut lines: Vec<Passage> =
                classroom::inferences(view, &next.reason).into_iter().map(Passage::from).collect();
            lines.push(passage![
                format!("Next: “{command}”. "),
                commentary::reason(view, &next.reason)
            ]);
            Passage::join(lines, "\n")
        }
        Some(None) => format!("Score: {}.", prose::signed(view.score().into())).into(),
        None => "It is thinking…".into(),
    };
    passage![story, "\n", next]
}

fn choices(
    agent: AgentName,
    game: &Game,
    playback: Playback,
    on_lesson: &Callback<Lesson>,
    on_input: &Callback<PlaybackInput>,
) -> Html {
    let mut agents = AgentName::ALL.to_vec();
    agents.retain(|agent| agent.plays(game.view().rules()));
    let names = agents.iter().map(AgentName::to_string).collect();
    let chosen = agents.iter().position(|&known| known == agent).unwrap_or(0);
    let (same_cave, this_cave) = (game.rewound(0), game.rewound(0));
    let on_agent = on_lesson.reform(move |chosen: usize| Lesson::new(agents[chosen], &same_cave));

    let mut caves = vec!["This cave", "A new classic cave", "A new textbook cave"];
    let first_sample = caves.len();
    caves.extend(samples::ALL.map(|sample| sample.title));
    let sample = samples::ALL.iter().position(|sample| sample.layout().code() == game.code());
    let shown = sample.map_or(0, |sample| first_sample + sample);
    let on_cave = on_lesson.reform(move |chosen: usize| {
        let layout = match chosen {
            0 => return Lesson::new(agent, &this_cave),
            1 => Layout::deal(Rules::CLASSIC, browser::seed()),
            2 => Layout::deal(Rules::TEXTBOOK, browser::seed()),
            _ => samples::ALL[chosen - first_sample].layout(),
        };
        Lesson::new(agent, &Game::new(layout))
    });

    let speed = SPEEDS.iter().position(|&speed| speed == playback.speed).unwrap_or(0);
    let on_speed = on_input.reform(|chosen: usize| PlaybackInput::Speed(SPEEDS[chosen]));
    group(
        "row choices",
        vec![
            select("Agent", names, chosen, on_agent),
            select("Cave", caves.into_iter().map(String::from).collect(), shown, on_cave),
            select("Speed", SPEEDS.map(|speed| speed.name.into()).into(), speed, on_speed),
        ],
    )
}

fn transport(playback: Playback, is_at_end: bool, on_input: &Callback<PlaybackInput>) -> Html {
    let Playback { step, playing, shows_truth, .. } = playback;
    let play = Button::new(if playing { "Pause" } else { "Play" });
    row(vec![
        Button::new("Start").enabled(step > 0).sends(on_input, PlaybackInput::GoTo(0)),
        Button::new("Back").enabled(step > 0).sends(on_input, PlaybackInput::Back),
        play.enabled(!is_at_end).sends(on_input, PlaybackInput::Play(!playing)),
        Button::new("Step").enabled(!is_at_end).sends(on_input, PlaybackInput::Forward),
        Button::new("True cave").pressed(shows_truth).sends(on_input, PlaybackInput::ToggleTruth),
    ])
}
