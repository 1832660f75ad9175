//! Choosing what to play.

use yew::prelude::*;

use crate::chalk::{LEVELS, Law, Laws, Level};
use crate::coach::deal::Grade;
use crate::play::Destination;
use crate::store::{Mode, SavedGame};
use crate::ui::caves::{CaveForm, CaveInput};
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, any_number, group, heading, note, row, status};
use crate::words::chalk::law;
use crate::words::prose;
use crate::world::{Replay, Rules};

/// Each grade, its name, and what it asks of the player.
const FAIRNESS: [(Option<Grade>, &str, &str); 4] = [
    (Some(Grade::Calm), "Calm", "Quiet rooms lead to the gold."),
    (Some(Grade::Hunt), "Hunt", "You must find and shoot the wumpus."),
    (Some(Grade::Count), "Count", "You must count the pits."),
    (None, "Any", "Dealt by chance: it may force a gamble."),
];

/// Of a chalk cave that is chosen by its law.
const MIDDLE_LEVEL: u8 = 4;

#[derive(Properties, PartialEq)]
pub struct CavesProps {
    pub mode: Mode,
    pub unfinished_dailies: Vec<SavedGame>,
    pub unfinished_practice: Vec<Replay>,
    pub feedback: String,
    pub on_input: Callback<Input>,
}

#[component]
pub fn CavesDialog(props: &CavesProps) -> Html {
    let CavesProps { mode, unfinished_dailies, unfinished_practice, feedback, on_input } = props;
    let on_choose = on_input.reform(Input::Choose);
    let (form, on_form) = use_model(
        || CaveForm::like(*mode),
        move |form: &mut CaveForm, input| {
            form.update(input).into_iter().for_each(|mode| on_choose.emit(mode))
        },
    );
    let game = |name: &'static str, detail: String, mode: Mode| {
        Button::new(name).detail(detail).sends(on_input, Input::Choose(mode))
    };
    let games = vec![
        game("Classic", "5×5".into(), Mode::CLASSIC),
        game("Yob’s", "1973".into(), Mode::Dealt(Rules::YOB)),
        game("Textbook", "4×4".into(), Mode::Dealt(Rules::TEXTBOOK)),
    ];
    let size = |(name, rules): (&'static str, Rules)| {
        let side = rules.grid().map_or(0, |grid| grid.width());
        game(name, format!("{side}×{side}"), form.mode_of(rules))
    };
    let sizes = [("Grotto", Rules::GROTTO), ("Warren", Rules::WARREN), ("Abyss", Rules::ABYSS)];
    let is_fair = form.grade.is_some();
    let fairness = vec![
        Button::new("By chance").pressed(!is_fair).sends(&on_form, CaveInput::Grade(None)),
        Button::new("Never a guess")
            .pressed(is_fair)
            .sends(&on_form, CaveInput::Grade(Some(Grade::Hunt))),
    ];
    let unfinished = |name: &'static str, replay: &Replay, input: Input| {
        let game = replay.game()?;
        let rooms = prose::count(game.view().visited().len(), "room");
        let detail = format!("{}, {rooms} visited", game.view().rules());
        Some(Button::new(name).detail(detail).sends(on_input, input))
    };
    let mut begun = Vec::new();
    for saved in unfinished_dailies {
        begun.extend(unfinished(
            "Unfinished no-guess cave",
            &saved.replay,
            Input::ResumeDaily(saved.clone()),
        ));
    }
    for replay in unfinished_practice {
        begun.extend(unfinished("Unfinished practice", replay, Input::Practise(replay.clone())));
    }
    let chalk = |label: String, level: Level| {
        Button::new(label).sends(on_input, Input::Show(Page::Chalk(Destination::Level(level))))
    };
    let by_level = |number: u8| chalk(number.to_string(), Level::of(number));
    let by_law =
        |one: Law| chalk(law::title(one), Level { number: MIDDLE_LEVEL, laws: Laws::of(one) });
    html! {
        <>
            if !begun.is_empty() {
                { group("list", begun) }
            }
            { row(games) }
            { heading("Deeper caves") }
            { row(fairness) }
            { row(sizes.map(size).into()) }
            <details>
                <summary>{ "Any size" }</summary>
                { fields(form, &on_form) }
            </details>
            { status(&form.error.map_or(feedback.clone(), prose::sentence).into()) }
            { heading("A chalk cave, by level or law") }
            { group("row levels", LEVELS.map(by_level).collect()) }
            { group("row by-law", Law::ALL.map(by_law).into()) }
        </>
    }
}

fn fields(form: CaveForm, on_form: &Callback<CaveInput>) -> Html {
    let rooms = (form.width * form.height) as usize;
    let grade = |(grade, name, _): (Option<Grade>, &'static str, _)| {
        Button::new(name).pressed(grade == form.grade).sends(on_form, CaveInput::Grade(grade))
    };
    let promise =
        FAIRNESS.iter().find(|(grade, ..)| *grade == form.grade).map_or("", |fairness| fairness.2);
    Html::from_iter([
        row(vec![
            any_number(
                "Columns",
                Rules::CLASSIC_SIDES,
                form.width,
                on_form.reform(CaveInput::Width),
            ),
            any_number(
                "Rows",
                Rules::CLASSIC_SIDES,
                form.height,
                on_form.reform(CaveInput::Height),
            ),
            any_number("Pits", 0..=rooms, form.pits, on_form.reform(CaveInput::Pits)),
        ]),
        note("A fair cave never forces a guess. Choose how hard, or take any cave:"),
        row(FAIRNESS.map(grade).into()),
        note(promise),
        Button::new("Go down").primary().sends(on_form, CaveInput::GoDown),
    ])
}
