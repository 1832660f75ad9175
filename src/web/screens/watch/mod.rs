//! An agent at play, to be stepped, played and rewound.

mod marks;

use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::coach::agents::AgentName;
use crate::coach::watch::{Demo, Frame};
use crate::coach::{Answer, Query};
use crate::parse::Command;
use crate::reason::logic::Board;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::scene::Scene;
use crate::ui::watch::{Playback, PlaybackInput, SPEEDS};
use crate::web::hooks::{Analysis, use_analysis};
use crate::web::widgets::{Button, Panel, WayBack, failure, group, row, select, status};
use crate::web::{browser, map};
use crate::words::{Passage, classroom, commentary, narrate, passage, prose};
use crate::world::formats::samples;
use crate::world::{Game, Layout, Rules};

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub demo: Demo,
    pub playback: Playback,
    pub way_back: WayBack,
    pub centred: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn WatchScreen(props: &WatchProps) -> Html {
    let WatchProps { demo, centred, way_back, on_input: to_shell, .. } = props;
    let (playback, on_input) = (props.playback, to_shell.reform(Input::Watch));
    let analysis = use_analysis(Some(Query::Watch(demo.clone(), playback.step)));
    let frame = use_last_frame(demo, &analysis);
    let position = frame.as_ref().map_or_else(|| demo.start(), |frame| frame.played.clone());
    let game = position.game().expect("a demo's cave is checked when its address is read");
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
    let from_the_start = Playback { step: 0, playing: false, ..playback };
    let on_demo = to_shell.reform(move |demo| Input::Show(Page::Watch(demo, from_the_start)));
    let to_lab = |board: Board| {
        row(vec![
            Button::new("Open in the logic lab").quiet().sends(to_shell, Input::ShowInLab(board)),
        ])
    };
    let on_step =
        |steps: isize| if steps < 0 { PlaybackInput::Back } else { PlaybackInput::Forward };
    html! {
        <Panel
            title="Watch an agent"
            map={map::view(scene, Callback::noop())}
            body={vec![
                findings.into_iter().collect(),
                choices(demo.agent, &game, playback, &on_demo, &on_input),
                Board::of_game(view).map(to_lab).unwrap_or_default(),
            ]}
            controls={vec![transport(playback, is_at_end, &on_input)]}
            way_back={way_back.clone()}
            on_step={on_input.reform(on_step)}
        />
    }
}

/// The last frame of this demo that came, which stays up however long the next one takes.
#[hook]
fn use_last_frame(demo: &Demo, analysis: &Analysis) -> Option<Frame> {
    let last = use_memo(demo.clone(), |_| std::cell::RefCell::new(None));
    if let Some(Answer::Watch(frame)) = analysis.answer() {
        last.replace(Some((**frame).clone()));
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
    on_demo: &Callback<Demo>,
    on_input: &Callback<PlaybackInput>,
) -> Html {
    let mut agents = AgentName::ALL.to_vec();
    agents.retain(|agent| agent.plays(game.view().rules()));
    let names = agents.iter().map(AgentName::to_string).collect();
    let chosen = agents.iter().position(|&known| known == agent).unwrap_or(0);
    let (same_cave, this_cave) = (game.rewound(0), game.rewound(0));
    let on_agent = on_demo.reform(move |chosen: usize| Demo::new(agents[chosen], &same_cave));

    let mut caves = vec!["This cave", "A new classic cave", "A new textbook cave"];
    let first_sample = caves.len();
    caves.extend(samples::ALL.map(|sample| sample.title));
    let sample = samples::ALL.iter().position(|sample| sample.layout().code() == game.code());
    let shown = sample.map_or(0, |sample| first_sample + sample);
    let on_cave = on_demo.reform(move |chosen: usize| {
        let layout = match chosen {
            0 => return Demo::new(agent, &this_cave),
            1 => Layout::deal(Rules::CLASSIC, browser::seed()),
            2 => Layout::deal(Rules::TEXTBOOK, browser::seed()),
            _ => samples::ALL[chosen - first_sample].layout(),
        };
        Demo::new(agent, &Game::new(layout))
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
