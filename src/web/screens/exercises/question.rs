//! One question of a set: what it asks, the answer so far, and what the check found.

use yew::prelude::*;

use super::answer;
use crate::classroom::worksheet::Worksheet;
use crate::coach::exercises::{ExerciseSet, Question};
use crate::reason::logic::Board;
use crate::store::QuestionWork;
use crate::ui::exercises::{ExerciseInput, Exercises, OpenQuestion, Place, Remark, Tone};
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::shell::Shell;
use crate::web::browser::{self, focus};
use crate::web::map;
use crate::web::widgets::notation::{notation, paragraph};
use crate::web::widgets::{Button, Panel, WayBack, group, heading, keyed, row};
use crate::words::exercises::{self as words, Exhibit};
use crate::words::logic::Drawing;

pub fn question(shell: &Shell, way_back: WayBack, on_input: &Callback<Input>) -> Html {
    let (exercises, on_answer) = (&shell.exercises, on_input.reform(Input::Exercise));
    let Some(open) = &exercises.open else { return Html::default() };
    let id = open.place.id();
    let title = format!("{} · {}", words::title(id.topic), id.difficulty.name());
    let mut asked = vec![heading(&title)];
    let scene = open.scene();
    asked.extend(open.question.board().filter(|_| scene.is_none()).map(diagram));
    let mut prompt = words::prompt(&open.question);
    let point = prompt.pop().unwrap_or_default();
    asked.extend(prompt.iter().map(|text| paragraph("", text)));
    asked.push(paragraph("lead", point));
    let on_touch = on_answer.reform(|(room, _)| ExerciseInput::Touch(room));
    let mut answered = Vec::from_iter(scene.map(|scene| map::view(scene, on_touch)));
    answered.extend(answer::view(open, &on_answer));
    answered.push(html! { <Feedback remark={open.remark.clone()} /> });
    let halves = html! {
        <div key={id.to_string()} class="halves">{ group("asked", asked) }{ group("answered", answered) }</div>
    };
    let on_print = Callback::from(|()| browser::print());
    let sharing = vec![
        Button::new(if shell.is_copied { "Copied" } else { "Copy the set’s link" })
            .quiet()
            .sends(on_input, Input::CopyLink(open.place.set.to_link())),
        Button::new("Print it with its key").quiet().sends(&on_print, ()),
    ];
    let body = vec![
        progress(exercises, &open.place, on_input),
        Html::from_iter([halves]),
        group("row sharing", sharing),
    ];
    html! {
        <>
            <Panel title="Exercises" class="exercises" map={Html::default()} {body} {way_back}
                controls={vec![buttons(exercises, open, on_input)]} />
            <OnPaper set={open.place.set.clone()} />
            <Opened place={open.place.clone()} />
        </>
    }
}

fn diagram(board: &Board) -> Html {
    let svg = Html::from_html_unchecked(Drawing::slide(board, None).svg().into());
    html! { <div class="boards diagram" role="img" aria-label={words::board(board)}>{ svg }</div> }
}

fn progress(exercises: &Exercises, place: &Place, on_input: &Callback<Input>) -> Html {
    let button = |(at, id)| {
        let (class, sign, state) = match exercises.saved.work(id) {
            QuestionWork { solved: true, helped: true, .. } => {
                ("solved", " ✓?", "solved with help")
            }
            QuestionWork { solved: true, .. } => ("solved", " ✓", "solved"),
            _ => ("", "", "not solved"),
        };
        let show = Input::Show(Page::Exercise(Place { set: place.set.clone(), at }));
        html! {
            <button type="button" {class} aria-pressed={(at == place.at).to_string()}
                aria-label={format!("Question {}, {state}", at + 1)} onclick={on_input.reform(move |_| show.clone())}>
                { format!("{}{sign}", at + 1) }
            </button>
        }
    };
    group("row questions", place.set.questions().into_iter().enumerate().map(button).collect())
}

fn buttons(exercises: &Exercises, open: &OpenQuestion, on_input: &Callback<Input>) -> Html {
    let send =
        |button: Button, input: ExerciseInput| button.sends(on_input, Input::Exercise(input));
    let show_answer = |label: &'static str| send(Button::new(label), ExerciseInput::ShowAnswer);
    let set = &open.place.set;
    if open.work.solved {
        let next = match exercises.next_unsolved(set, Some(open.place.at)) {
            Some(place) => Button::new("Next question")
                .primary()
                .sends(on_input, Input::Show(Page::Exercise(place))),
            None => Button::new("All solved. Another set")
                .primary()
                .sends(on_input, Input::DealExercises(set.topics().into())),
        };
        return keyed("solved", vec![row(vec![next, show_answer("Our working")])]);
    }
    let mut buttons = vec![send(Button::new("Check").primary(), ExerciseInput::Check)];
    if matches!(*open.question, Question::Refutation(_)) {
        buttons.push(send(Button::new("Nudge"), ExerciseInput::Nudge));
    }
    buttons.push(show_answer("Show the answer"));
    keyed("open", vec![row(buttons)])
}

#[derive(Properties, PartialEq)]
struct FeedbackProps {
    remark: Option<Remark>,
}

#[component]
fn Feedback(FeedbackProps { remark }: &FeedbackProps) -> Html {
    use_effect_with(remark.clone(), |_| focus::bring_into_sight(".remark:not(:empty)"));
    let tone = remark.as_ref().map(|remark| match remark.tone {
        Tone::Right => "right",
        Tone::Wrong => "wrong",
        Tone::Plain => "plain",
    });
    html! {
        <div class={classes!("status", "remark", tone)} role="status">
            if let Some(Remark { account, .. }) = remark {
                { for account.lines.iter().map(|line| paragraph("", line)) }
                if !account.exhibits.is_empty() {
                    { group("boards", account.exhibits.iter().map(exhibit).collect()) }
                }
            }
        </div>
    }
}

fn exhibit(Exhibit { svg, caption }: &Exhibit) -> Html {
    html! {
        <figure>
            <div aria-hidden="true">{ Html::from_html_unchecked(svg.clone().into()) }</div>
            <figcaption>{ notation(caption) }</figcaption>
        </figure>
    }
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    place: Place,
}

/// Each question is read from its top.
#[component]
fn Opened(props: &OpenedProps) -> Html {
    use_effect_with(props.place.clone(), |_| focus::scroll_to_top(".exercises .panel-body"));
    Html::default()
}

#[derive(Properties, PartialEq)]
struct OnPaperProps {
    set: ExerciseSet,
}

/// What is printed in place of the screen. It is dealt only when the browser is about to print.
#[component]
fn OnPaper(props: &OnPaperProps) -> Html {
    let node = use_node_ref();
    let paper = node.clone();
    use_effect_with(props.set.clone(), |set| {
        let set = set.clone();
        let listener = browser::listen("beforeprint", move |_| {
            let worksheet = Worksheet::deal(&set, None);
            let markup = worksheet.sheet().into_string() + &worksheet.key().into_string();
            paper.cast::<web_sys::Element>().inspect(|paper| paper.set_inner_html(&markup));
        });
        move || drop(listener)
    });
    html! { <div class="on-paper" ref={node} /> }
}
