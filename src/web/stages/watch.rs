//! An agent at play, to be stepped, played and rewound.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::{Parts, Stage};
use crate::agents::AgentName;
use crate::coach::watch::{Comparison, Watch};
use crate::coach::worlds;
use crate::game::Game;
use crate::rules::{Layout, Rules};
use crate::solve::Solver;
use crate::text::{narrate, prose};
use crate::web::app::App;
use crate::web::browser;
use crate::web::notebook::{self, Sheet};
use crate::web::widgets::{note, row, status};

/// Each speed's name, and its milliseconds to a move.
const SPEEDS: [(&str, u32); 3] = [("Slow", 2500), ("Steady", 1000), ("Fast", 200)];

pub struct Watching {
    watch: Watch,
    /// How many actions have been taken in the position on show. The next one is explained.
    step: usize,
    truth: bool,
    speed: usize,
    timer: Option<Interval>,
}

pub fn open(app: &mut App, agent: AgentName, game: &Game) {
    let watch = Watch::new(agent, game, worlds::LESSON_SEED);
    app.enter(Stage::Watch(Box::new(Watching {
        watch,
        step: 0,
        truth: false,
        speed: 1,
        timer: None,
    })));
    change(app, |_| ());
}

/// A cave of the kind being played. It is never the game in progress, which would give that away.
pub fn open_fresh(app: &mut App) {
    let session = app.desk.session();
    let rules = session.view().rules();
    let known = session.is_over() || app.desk.mode() == crate::play::Mode::Practice;
    let game = if known {
        session.game.rewound(0)
    } else {
        Game::new(Layout::deal(rules, browser::seed()))
    };
    open(app, AgentName::best_at(rules), &game);
}

impl Watching {
    /// Has the agent decide on the move that is to be explained.
    pub fn catch_up(&mut self, solver: &mut dyn Solver) {
        if self.watch.turns.len() == self.step
            && self.watch.advance(solver).is_none()
            && self.is_at_end()
        {
            self.timer = None;
        }
    }

    fn is_at_end(&self) -> bool {
        self.step == self.watch.turns.len() && self.watch.game().view().outcome().is_some()
    }
}

fn change(app: &mut App, change: impl FnOnce(&mut Watching)) {
    if let Stage::Watch(watching) = &mut app.stage {
        change(watching);
        watching.catch_up(app.desk.solver.as_mut());
    }
}

pub fn step_on(app: &mut App) {
    change(app, |watching| watching.step = watching.watch.turns.len().min(watching.step + 1));
}

pub fn step_back(app: &mut App) {
    change(app, |watching| {
        (watching.step, watching.timer) = (watching.step.saturating_sub(1), None)
    });
}

fn play(app: &mut App, playing: bool) {
    let tick = app.ui().callback(|app, ()| step_on(app));
    change(app, |watching| {
        watching.timer =
            playing.then(|| Interval::new(SPEEDS[watching.speed].1, move || tick.emit(())))
    });
}

fn agents(rules: Rules) -> Vec<AgentName> {
    AgentName::ALL.into_iter().filter(|agent| agent.plays(rules)).collect()
}

fn restart(watching: &mut Watching, agent: AgentName, game: &Game) {
    let agent = if agent.plays(game.view().rules()) { agent } else { AgentName::Expert };
    (watching.watch, watching.step, watching.timer) =
        (Watch::new(agent, game, worlds::LESSON_SEED), 0, None);
}

fn choose_cave(watching: &mut Watching, chosen: usize) {
    let layout = match chosen {
        0 => return,
        1 => Layout::deal(Rules::CLASSIC, browser::seed()),
        2 => Layout::deal(Rules::TEXTBOOK, browser::seed()),
        _ => worlds::layout(chosen - 3),
    };
    restart(watching, watching.watch.agent(), &Game::new(layout));
}

pub fn view(app: &App, watching: &Watching) -> Parts {
    let (ui, Watching { watch, step, truth, speed, timer }) = (app.ui(), watching);
    let then = watch.game().rewound(*step);
    let (view, rules) = (then.view(), then.view().rules());
    let mut sheet = Sheet::of(&then, *truth || watching.is_at_end(), app.desk.settings());
    sheet.by_hand = false;
    let turn = watch.turns.get(*step);
    let story = step
        .checked_sub(1)
        .map_or_else(|| narrate::look(view), |last| watch.turns[last].story.clone());
    let next = match turn {
        Some(turn) => format!("Next: “{}”. {}", turn.command, turn.reason),
        None if watching.is_at_end() => format!("Score: {}.", prose::signed(view.score().into())),
        None => "It is thinking…".into(),
    };
    let mut body = vec![status(&format!("{story}\n{next}"))];
    sheet.lit = turn.map(|turn| turn.rooms).unwrap_or_default();
    if let Some(beliefs) = turn.and_then(|turn| turn.beliefs.as_ref()) {
        let Comparison { grids, wrong, missed, remarks } = Comparison::of(view, beliefs);
        (sheet.aimed, sheet.lit) = (wrong, missed);
        let grid = |(title, rows): (&str, Vec<String>)| html! { <figure><figcaption>{ title }</figcaption><pre>{ rows.join("\n") }</pre></figure> };
        body.push(row(["Its marks", "Exact inference"].into_iter().zip(grids).map(grid).collect()));
        body.extend(remarks.lines().map(note));
        body.push(note("Y safe, M maybe the wumpus, B maybe a pit, X wall. Exactly: P pit, W wumpus, ? in doubt."));
    }
    let caves = ["This cave", "A new classic cave", "A new textbook cave"]
        .into_iter()
        .chain(worlds::titles());
    let chosen = agents(rules).iter().position(|&agent| agent == watch.agent()).unwrap_or(0);
    body.push(row(vec![
        ui.select(
            "Agent",
            agents(rules).iter().map(AgentName::to_string).collect(),
            chosen,
            |app, chosen| {
                change(app, |watching| {
                    let game = watching.watch.game().rewound(0);
                    restart(watching, agents(game.view().rules())[chosen], &game);
                });
            },
        ),
        ui.select("Cave", caves.map(String::from).collect(), 0, |app, chosen| {
            change(app, |watching| choose_cave(watching, chosen))
        }),
        ui.select("Speed", SPEEDS.map(|speed| speed.0.into()).into(), *speed, |app, chosen| {
            change(app, |watching| watching.speed = chosen);
            play(app, matches!(&app.stage, Stage::Watch(watching) if watching.timer.is_some()));
        }),
    ]));
    let (playing, going) = (timer.is_some(), !watching.is_at_end());
    let rewind =
        |app: &mut App| change(app, |watching| (watching.step, watching.timer) = (0, None));
    let controls = row(vec![
        ui.button_if(*step > 0, "Start", rewind),
        ui.button_if(*step > 0, "Back", step_back),
        ui.button_if(going, if playing { "Pause" } else { "Play" }, move |app| play(app, !playing)),
        ui.button_if(going, "Step", step_on),
        ui.toggle("True cave", *truth, |app| change(app, |watching| watching.truth ^= true)),
    ]);
    (notebook::view(sheet, Callback::noop()), body, vec![controls])
}
