//! Choosing what to play.

use yew::prelude::*;

use crate::chalk::{LEVELS, Level};
use crate::coach::deal::Grade;
use crate::play::Destination;
use crate::store::Mode;
use crate::ui::caves::{CaveForm, CaveInput};
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::web::browser::files::FileKind;
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, any_number, file_button, group, heading, note, row, status};
use crate::words::prose;
use crate::world::formats::samples::{self, Sample};
use crate::world::{Game, Replay, Rules};

/// Each grade, its name, and what it asks of the player.
const FAIRNESS: [(Option<Grade>, &str, &str); 4] = [
    (Some(Grade::Calm), "Calm", "Quiet rooms lead to the gold."),
    (Some(Grade::Hunt), "Hunt", "You must find and shoot the wumpus."),
    (Some(Grade::Count), "Count", "You must count the pits."),
    (None, "Any", "Dealt by chance: it may force a gamble."),
];

#[derive(Properties, PartialEq)]
pub struct CavesProps {
    pub mode: Mode,
    pub unfinished_days: Vec<i32>,
    pub unfinished_practice: Vec<Replay>,
    pub feedback: String,
    pub on_input: Callback<Input>,
}

#[component]
pub fn CavesDialog(props: &CavesProps) -> Html {
    let CavesProps { mode, unfinished_days, unfinished_practice, feedback, on_input } = props;
    let on_choose = on_input.reform(Input::Choose);
    let (form, on_form) = use_model(
        || CaveForm::like(*mode),
        move |form: &mut CaveForm, input| {
            form.update(input).into_iter().for_each(|mode| on_choose.emit(mode))
        },
    );
    let game = |name: &'static str, detail: &'static str, mode: Mode| {
        Button::new(name).detail(detail).sends(on_input, Input::Choose(mode))
    };
    let mut games = vec![
        game("Classic", "The wrapping 5×5 cave", Mode::CLASSIC),
        game("Daily cave", "One for everyone today, and no guess needed", Mode::Daily),
        game("Yob’s original", "Twenty rooms, bats and crooked arrows", Mode::Dealt(Rules::YOB)),
    ];
    for &day in unfinished_days {
        let button = Button::new(format!("The cave of {}", prose::date(day)))
            .detail("A daily cave that you have not finished");
        games.push(button.sends(on_input, Input::ChooseDay(day)));
    }
    for replay in unfinished_practice {
        let Some(game) = replay.game() else { continue };
        let rooms = prose::count(game.view().visited().len(), "room");
        let button = Button::new("Unfinished practice")
            .detail(format!("{}, {rooms} visited", game.view().rules()));
        games.push(button.sends(on_input, Input::Practise(replay.clone())));
    }
    let level = |level: u8| {
        let page = Page::Chalk(Destination::Level(Level::of(level)));
        Button::new(level.to_string()).sends(on_input, Input::Show(page))
    };
    let sample = |sample: Sample| {
        let start = Replay::of(&Game::new(sample.layout()));
        Button::new(sample.title).sends(on_input, Input::Practise(start))
    };
    let mut worlds: Vec<Html> = samples::ALL.map(sample).into();
    worlds.push(file_button("Open a file", FileKind::World, on_input.reform(Input::OpenWorld)));
    Html::from_iter([
        note("Each kind keeps its own game and record, so switching gives nothing up."),
        group("list", games),
        heading("Chalk caves"),
        note("Like the daily puzzle, without end. Choose a level:"),
        group("row levels", LEVELS.map(level).collect()),
        heading("Deeper caves, and fair ones"),
        fields(form, &on_form),
        status(&form.error.map_or(feedback.clone(), prose::sentence).into()),
        heading("Classroom"),
        group(
            "list",
            vec![game(
                "Textbook",
                "Russell and Norvig’s walled 4×4 world",
                Mode::Dealt(Rules::TEXTBOOK),
            )],
        ),
        row(worlds),
        note("You can also drop a world file on the page, or paste one."),
    ])
}

fn fields(form: CaveForm, on_form: &Callback<CaveInput>) -> Html {
    let preset = |name: &'static str, rules: Rules| {
        let button = Button::new(name).detail(rules.to_string()).pressed(form.rules() == Ok(rules));
        button.sends(on_form, CaveInput::Preset(rules))
    };
    let rooms = (form.width * form.height) as usize;
    let grade = |(grade, name, _): (Option<Grade>, &'static str, _)| {
        Button::new(name).pressed(grade == form.grade).sends(on_form, CaveInput::Grade(grade))
    };
    let promise =
        FAIRNESS.iter().find(|(grade, ..)| *grade == form.grade).map_or("", |fairness| fairness.2);
    Html::from_iter([
        row(vec![
            preset("Grotto", Rules::GROTTO),
            preset("Warren", Rules::WARREN),
            preset("Abyss", Rules::ABYSS),
        ]),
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
