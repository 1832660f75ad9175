//! The sets that can be begun, and those that have been.

use yew::prelude::*;

use crate::coach::exercises::{ExerciseSet, Topic};
use crate::ui::exercises::{Exercises, Place};
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::web::widgets::{Button, Panel, WayBack, group, heading, note};
use crate::words::exercises as words;
use crate::words::prose::count;

const SETS_LISTED: usize = 12;
const ABOUT: &str = "Each set is new, and a wrong answer is shown the cave or the model that \
    refutes it. The numbers are sections of Russell and Norvig.";

pub fn choice(exercises: &Exercises, way_back: WayBack, on_input: &Callback<Input>) -> Html {
    let topic = |topic: Topic| {
        let detail = match exercises.saved.solved_on(topic) {
            0 => words::about(topic).into(),
            solved => format!("{} · {solved} solved", words::about(topic)),
        };
        Button::new(words::title(topic))
            .detail(detail)
            .sends(on_input, Input::DealExercises(vec![topic]))
    };
    let mut topics = Vec::from(Topic::ALL.map(topic));
    let mixed = Button::new("One of each").detail("Six questions, as on a worksheet");
    topics.push(mixed.sends(on_input, Input::DealExercises(Topic::ALL.into())));
    let begun = |set: ExerciseSet| {
        let work: Vec<_> = set.questions().into_iter().map(|id| exercises.saved.work(id)).collect();
        let solved = work.iter().filter(|work| work.solved).count();
        let mistakes = count(work.iter().map(|work| work.mistakes as usize).sum(), "mistake");
        let helped = if work.iter().any(|work| work.helped) { ", with help" } else { "" };
        let place = exercises.next_unsolved(&set, None).unwrap_or(Place::first_of(set.clone()));
        Button::new(words::set_title(&set))
            .detail(format!(
                "Set {} · {solved} of {} solved, {mistakes}{helped}",
                set.seed,
                work.len()
            ))
            .sends(on_input, Input::Show(Page::Exercise(place)))
    };
    let sets: Vec<Html> = exercises.sets().take(SETS_LISTED).map(begun).collect();
    let mut columns = vec![group("", vec![heading("A new set"), group("list", topics)])];
    if !sets.is_empty() {
        let is_under_way = exercises
            .sets()
            .next()
            .is_some_and(|set| exercises.next_unsolved(&set, None).is_some());
        let place = if is_under_way { 0 } else { 1 };
        columns.insert(place, group("", vec![heading("Your sets"), group("list", sets)]));
    }
    html! {
        <Panel title="Exercises" class="exercises" map={Html::default()} controls={Vec::new()} {way_back}
            body={vec![note(ABOUT), group("halves", columns)]} />
    }
}
