//! Bringing a world: opening, pasting or drawing one, and then playing or sharing it.

use yew::prelude::*;

use super::address::{use_address, use_keeping};
use super::file_drop::FileDrop;
use crate::agents::AgentName;
use crate::coach::watch::Lesson;
use crate::formats::Piece;
use crate::game::{Game, Replay};
use crate::rules::Family;
use crate::ui::editor::{Editor, EditorInput, Purpose};
use crate::ui::extras::ScreenRequest;
use crate::ui::lab::plain_notebook;
use crate::ui::route::Page;
use crate::ui::scene::Scene;
use crate::web::browser::files::{self, FileKind};
use crate::web::browser::storage;
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, Panel, file_button, note, row, select, sides, status, text_box};
use crate::web::{browser, map};

const KEPT_AS: &str = "editor";
const AS_FILE: &str = "As a file: paste a letter grid, UCI’s or Holder’s format, or a link";
const FAMILIES: [Family; 2] = [Family::Textbook, Family::Classic];

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    /// `None` while another screen is shown.
    pub address: Option<String>,
    /// The code of the last cave that was played from a file or a link, which it opens on.
    pub last_world: Option<String>,
    pub on_request: Callback<ScreenRequest>,
    pub on_import: Callback<Result<String, String>>,
}

#[component]
pub fn EditorScreen(props: &EditorProps) -> Html {
    let copied_link = use_state(|| None::<String>);
    let (on_request, set_copied) = (props.on_request.clone(), copied_link.setter());
    let kept = || Editor::at(storage::kept_in_tab(KEPT_AS));
    let (editor, on_input) = use_model(kept, move |editor: &mut Editor, input| {
        let Some((purpose, layout)) = editor.update(input) else { return };
        let game = Game::new(layout);
        match purpose {
            Purpose::Play => on_request.emit(ScreenRequest::Practise(Replay::of(&game))),
            Purpose::Watch => {
                let lesson = Lesson::new(AgentName::Cautious, &game);
                on_request.emit(ScreenRequest::Show(Page::Watch(lesson, 0)));
            }
            Purpose::Download => files::download("world.txt", &editor.draft.to_file()),
            Purpose::Share => {
                let (link, set_copied) =
                    (editor.share(&browser::site(), layout), set_copied.clone());
                let shared = editor.link.clone();
                browser::copy(&link, Callback::from(move |()| set_copied.set(shared.clone())));
            }
        }
    });
    let on_follow = on_input.reform(EditorInput::Follow);
    use_effect_with(props.last_world.clone(), move |code| {
        if let Some(code) = code {
            on_follow.emit(code.clone());
        }
    });
    let visit = EditorInput::Visit(props.address.clone().unwrap_or_default());
    let (given, own) = (props.address.clone().map(Page::Editor), Page::Editor(editor.address()));
    use_address(given, own, on_input.reform(move |()| visit.clone()), &props.on_request);
    use_keeping(KEPT_AS, editor.address());
    if props.address.is_none() {
        return Html::default();
    }
    let is_copied = editor.link.is_some() && editor.link == *copied_link;
    let purpose = |button: Button, purpose| button.sends(&on_input, EditorInput::Use(purpose));
    let purposes = row(vec![
        purpose(Button::new("Play").primary(), Purpose::Play),
        purpose(Button::new("Watch"), Purpose::Watch),
        purpose(Button::new("Download"), Purpose::Download),
        purpose(Button::new(if is_copied { "Copied" } else { "Share" }), Purpose::Share),
    ]);
    let on_touch = on_input.reform(|(room, _)| EditorInput::Toggle(room));
    html! {
        <>
            <Panel
                title="World editor"
                map={map::view(Scene::of_draft(&editor.draft), on_touch)}
                body={[fields(&editor, &on_input), last_played(&editor, props.last_world.as_deref(), &on_input)].concat()}
                controls={vec![status(&editor.feedback.clone().into()), purposes]}
                on_leave={props.on_request.reform(|()| ScreenRequest::Show(Page::Game))}
            />
            <FileDrop on_text={on_brought(&on_input, &props.on_request)} on_export={&props.on_import} takes_any_text=true />
        </>
    }
}

/// A notebook goes to the logic lab, as it would anywhere else.
fn on_brought(
    on_input: &Callback<EditorInput>,
    on_request: &Callback<ScreenRequest>,
) -> Callback<Result<String, String>> {
    let (on_input, on_request) = (on_input.clone(), on_request.clone());
    Callback::from(move |file: Result<String, String>| {
        if file.as_deref().is_ok_and(|text| plain_notebook(text).is_some()) {
            on_request.emit(ScreenRequest::open_world(file));
        } else {
            on_input.emit(EditorInput::Open(file));
        }
    })
}

fn last_played(editor: &Editor, code: Option<&str>, on_input: &Callback<EditorInput>) -> Vec<Html> {
    let offer = |code: &str| {
        let button = Button::new("Open the world that you last played").quiet();
        row(vec![button.sends(on_input, EditorInput::Open(Ok(code.into())))])
    };
    code.filter(|code| editor.could_open(code)).map(offer).into_iter().collect()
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
