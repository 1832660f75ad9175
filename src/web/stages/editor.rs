//! Bringing a world: opening, pasting or drawing one, and then playing or sharing it.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Parts, Stage, watch};
use crate::agents::AgentName;
use crate::cave::Room;
use crate::coach::worlds;
use crate::formats::{Draft, MAX_FILE_BYTES, Piece, World, WorldError};
use crate::game::Game;
use crate::rules::{Family, Layout, Rules};
use crate::web::app::App;
use crate::web::notebook::{self, Sheet, Touch};
use crate::web::widgets::{note, row, status};
use crate::web::{browser, links};

pub struct Editor {
    draft: Draft,
    piece: Piece,
    classic: bool,
    /// Text that could not be read, kept in its box to be mended.
    rejected: Option<String>,
}

impl Editor {
    pub fn new() -> Self {
        Self {
            draft: Draft::of(&worlds::layout(0)).expect("built-in worlds are grids"),
            piece: Piece::Pit,
            classic: false,
            rejected: None,
        }
    }

    fn layout(&self) -> Result<Layout, WorldError> {
        self.draft.layout(if self.classic { Family::Classic } else { Family::Textbook })
    }
}

fn change(app: &mut App, change: impl FnOnce(&mut Editor)) {
    app.feedback.clear();
    app.copied = false;
    app.editor.rejected = None;
    change(&mut app.editor);
}

pub fn open_file(app: &mut App, file: web_sys::File) {
    app.read_file(file, MAX_FILE_BYTES, refusal(&WorldError::too_large()), open_text);
}

fn refusal(error: &WorldError) -> String {
    format!("That world cannot be used: {error}.")
}

/// In the editor a world is opened for editing, and elsewhere for play.
pub fn open_text(app: &mut App, text: String) {
    let opened = World::read(&text).and_then(|world| {
        if matches!(app.stage, Stage::Editor) {
            app.editor.draft = world.draft;
            app.tell(format!("Opened. {}", world.note().unwrap_or_default()));
        } else {
            app.practise(Game::new(world.layout(Family::Textbook)?), world.note());
            app.editor.draft = world.draft;
        }
        Ok(())
    });
    app.editor.rejected = (opened.is_err() && matches!(app.stage, Stage::Editor)).then_some(text);
    opened.unwrap_or_else(|error| app.tell(refusal(&error)));
}

fn with_layout(then: fn(&mut App, Layout)) -> impl Fn(&mut App) {
    move |app| match app.editor.layout() {
        Ok(layout) => then(app, layout),
        Err(error) => app.tell(refusal(&error)),
    }
}

fn resize(app: &mut App, width: Option<usize>, height: Option<usize>) {
    let draft = app.editor.draft;
    match draft.resized(
        width.unwrap_or(draft.grid.width().into()),
        height.unwrap_or(draft.grid.height().into()),
    ) {
        Ok(draft) => change(app, |editor| editor.draft = draft),
        Err(error) => app.tell(refusal(&error)),
    }
}

pub fn view(app: &App) -> Parts {
    let (ui, editor) = (app.ui(), &app.editor);
    let draft = editor.draft;
    let piece = |(label, piece): (&str, Piece)| {
        ui.toggle(label, piece == editor.piece, move |app| app.editor.piece = piece)
    };
    let pieces = [
        ("Pit", Piece::Pit),
        ("Wumpus", Piece::Wumpus),
        ("Gold", Piece::Gold),
        ("Start", Piece::Start),
    ];
    let onchange = ui
        .callback(open_text)
        .reform(|event: Event| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    // The box is replaced when the world changes, and otherwise left to whoever is typing in it.
    let file = editor.rejected.clone().unwrap_or_else(|| draft.to_file());
    let body = vec![
        note("Tap rooms to place or remove:"),
        row(pieces.map(piece).into()),
        row(vec![
            ui.number("Columns", Rules::TEXTBOOK_SIDES, draft.grid.width().into(), |app, width| {
                resize(app, Some(width), None)
            }),
            ui.number("Rows", Rules::TEXTBOOK_SIDES, draft.grid.height().into(), |app, height| {
                resize(app, None, Some(height))
            }),
            ui.select(
                "Rules",
                vec!["Textbook".into(), "Classic".into()],
                editor.classic.into(),
                |app, chosen| {
                    change(app, |editor| editor.classic = chosen == 1);
                },
            ),
        ]),
        html! {
            <label class="field">
                <span>{ "As a file: paste a letter grid, or UCI’s or Holder’s format" }</span>
                { for [html! { <textarea key={file.clone()} rows="5" spellcheck="false" autocapitalize="off" defaultvalue={file.clone()} {onchange} /> }] }
            </label>
        },
        row(vec![ui.file("Open a file", open_file)]),
    ];
    let controls = row(vec![
        ui.button(
            "primary",
            "Play",
            with_layout(|app, layout| app.practise(Game::new(layout), None)),
        ),
        ui.button(
            "",
            "Watch",
            with_layout(|app, layout| watch::open(app, AgentName::Cautious, &Game::new(layout))),
        ),
        ui.button(
            "",
            "Download",
            with_layout(|app, _| browser::download("world.txt", &app.editor.draft.to_file())),
        ),
        ui.button(
            "",
            if app.copied { "Copied" } else { "Share" },
            with_layout(|app, layout| links::share_cave(app, &layout.code())),
        ),
    ]);
    let on_touch = ui.callback(|app, (room, _): (Room, Touch)| {
        change(app, |editor| editor.draft.toggle(editor.piece, room))
    });
    (notebook::view(Sheet::of_draft(&draft), on_touch), body, vec![status(&app.feedback), controls])
}
