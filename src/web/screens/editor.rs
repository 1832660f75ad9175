//! Bringing a world: opening, pasting or drawing one, and then playing or sharing it.

use yew::prelude::*;

use crate::ui::editor::{Editor, EditorInput, Purpose};
use crate::ui::input::Input;
use crate::ui::scene::Scene;
use crate::web::browser::files::FileKind;
use crate::web::map;
use crate::web::widgets::{
    Button, Panel, WayBack, file_button, note, row, select, sides, status, text_box,
};
use crate::world::Family;
use crate::world::formats::Piece;

const AS_FILE: &str = "As a file: paste a letter grid, UCI’s or Holder’s format, or a link";
const FAMILIES: [Family; 2] = [Family::Textbook, Family::Classic];

pub fn view(
    editor: &Editor,
    is_copied: bool,
    way_back: WayBack,
    on_input: &Callback<Input>,
) -> Html {
    let on_input = on_input.reform(Input::Editor);
    let purpose = |button: Button, purpose| button.sends(&on_input, EditorInput::Use(purpose));
    let purposes = row(vec![
        purpose(Button::new("Play").primary(), Purpose::Play),
        purpose(Button::new("Watch"), Purpose::Watch),
        purpose(Button::new("Download"), Purpose::Download),
        purpose(Button::share(is_copied), Purpose::Share),
    ]);
    let on_touch = on_input.reform(|(room, _)| EditorInput::Toggle(room));
    html! {
        <Panel
            title="World editor"
            map={map::view(Scene::of_draft(&editor.draft), on_touch)}
            body={[fields(editor, &on_input), last_played(editor, &on_input)].concat()}
            controls={vec![status(&editor.feedback.clone().into()), purposes]}
            {way_back}
        />
    }
}

fn last_played(editor: &Editor, on_input: &Callback<EditorInput>) -> Vec<Html> {
    let offer = |code: &str| {
        let button = Button::new("Open the world that you last played").quiet();
        row(vec![button.sends(on_input, EditorInput::Open(Ok(code.into())))])
    };
    editor
        .last_played
        .as_deref()
        .filter(|code| editor.could_open(code))
        .map(offer)
        .into_iter()
        .collect()
}

fn fields(editor: &Editor, on_input: &Callback<EditorInput>) -> Vec<Html> {
    let piece = |label: &'static str, piece: Piece| {
        Button::new(label).pressed(piece == editor.piece).sends(on_input, EditorInput::Pick(piece))
    };
    let family = FAMILIES.iter().position(|&family| family == editor.family).unwrap_or(0);
    let on_family = on_input.reform(|chosen: usize| EditorInput::Family(FAMILIES[chosen]));
    let (on_width, on_height) =
        (on_input.reform(EditorInput::Width), on_input.reform(EditorInput::Height));
    let mut shape = sides(editor.draft.grid, on_width, on_height);
    shape.push(select("Rules", vec!["Textbook".into(), "Classic".into()], family, on_family));
    vec![
        note("Tap rooms to place or remove:"),
        row(vec![
            piece("Pit", Piece::Pit),
            piece("Wumpus", Piece::Wumpus),
            piece("Gold", Piece::Gold),
            piece("Start", Piece::Start),
        ]),
        row(shape),
        text_box(AS_FILE, editor.text(), on_input.reform(|text| EditorInput::Open(Ok(text)))),
        row(vec![
            file_button("Open a file", FileKind::World, on_input.reform(EditorInput::Open)),
            Button::new("Undo").enabled(editor.can_undo()).sends(on_input, EditorInput::Undo),
        ]),
    ]
}
