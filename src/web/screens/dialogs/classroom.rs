//! Everything for a course, in the order in which a course uses it.

use yew::prelude::*;

use crate::parse::{Command, Screen};
use crate::reason::logic::Board;
use crate::store::Mode;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::shell::Shell;
use crate::web::browser::files::FileKind;
use crate::web::widgets::{Button, file_button, group, heading, note, row, status};
use crate::world::formats::samples::{self, Sample};
use crate::world::{Game, Replay, Rules};

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let entry = |label: &'static str, detail: &'static str, input: Input| {
        Button::new(label).detail(detail).sends(on_input, input)
    };
    let steps = vec![
        entry(
            "Textbook",
            "Play Russell and Norvig’s world",
            Input::Choose(Mode::Dealt(Rules::TEXTBOOK)),
        ),
        entry("Logic lab", "See a position’s sentences, proofs and odds", Input::Show(Page::Lab)),
        entry("Exercises", "Students reason, and are checked", Input::Show(Page::Exercises)),
        entry("Watch an agent", "Step through its reasoning", Command::Open(Screen::Watch).into()),
        entry("Workshop", "Students write an agent in Python", Input::Show(Page::Workshop)),
        entry("World editor", "Draw the caves that will test it", Input::Show(Page::Editor)),
    ];
    let sample = |sample: Sample| {
        let start = Replay::of(&Game::new(sample.layout()));
        Button::new(sample.title).sends(on_input, Input::Practise(start))
    };
    let mut worlds: Vec<Html> = samples::ALL.map(sample).into();
    worlds.push(file_button("Open a file", FileKind::World, on_input.reform(Input::OpenWorld)));
    let board =
        Board::of_game(shell.midend.chance().view()).filter(|_| shell.destination().is_none());
    worlds.extend(
        board.map(|board| {
            Button::new("This position in logic").sends(on_input, Input::Analyse(board))
        }),
    );
    Html::from_iter([
        group("list steps", steps),
        note(
            "In a terminal, “wumpus exercises” writes a class’s worksheets, and “wumpus arena” marks its agents.",
        ),
        heading("Or play a known world"),
        status(&shell.feedback.clone().into()),
        row(worlds),
    ])
}
