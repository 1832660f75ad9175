//! Bringing a world: opening, pasting or drawing one, and then playing or sharing it.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::file_drop::FileDrop;
use crate::agents::AgentName;
use crate::coach::watch::Lesson;
use crate::formats::Piece;
use crate::game::{Game, Replay};
use crate::rules::{Family, Rules};
use crate::ui::editor::{Editor, EditorInput, Purpose};
use crate::ui::extras::ScreenRequest;
use crate::ui::route::Page;
use crate::ui::scene::Scene;
use crate::web::browser::files::{self, FileKind};
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, Panel, file_button, note, number, row, select, status};
use crate::web::{browser, map};

const FAMILIES: [Family; 2] = [Family::Textbook, Family::Classic];

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub shown: bool,
    /// The last world file that was played, which it opens on.
    pub last_world: Option<String>,
    pub on_request: Callback<ScreenRequest>,
    pub on_import: Callback<Result<String, String>>,
}

#[component]
pub fn EditorScreen(props: &EditorProps) -> Html {
    let copied_link = use_state(|| None::<String>);
    let (on_request, set_copied) = (props.on_request.clone(), copied_link.setter());
    let (editor, on_input) = use_model(Editor::default, move |editor: &mut Editor, input| {
        let Some((purpose, layout)) = editor.update(input) else { return };
        let game = Game::new(layout);
        match purpose {
            Purpose::Play => on_request.emit(ScreenRequest::Practise(Replay::of(&game))),
            Purpose::Watch => {
                on_request.emit(ScreenRequest::Show(Page::Watch(Lesson::new(
                    AgentName::Cautious,
                    &game,
                ))));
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
    let on_world = on_input.reform(EditorInput::Open);
    let open = on_world.clone();
    use_effect_with(props.last_world.clone(), move |world| {
        if let Some(text) = world {
            open.emit(Ok(text.clone()));
        }
    });
    if !props.shown {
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
                body={fields(&editor, &on_input)}
                controls={vec![status(&editor.feedback.clone().into()), purposes]}
                on_leave={props.on_request.reform(|()| ScreenRequest::Show(Page::Game))}
            />
            <FileDrop {on_world} on_export={&props.on_import} />
        </>
    }
}

fn fields(editor: &Editor, on_input: &Callback<EditorInput>) -> Vec<Html> {
    let piece = |label: &'static str, piece: Piece| {
        Button::new(label).pressed(piece == editor.piece).sends(on_input, EditorInput::Pick(piece))
    };
    let grid = editor.draft.grid;
    let family = FAMILIES.iter().position(|&family| family == editor.family).unwrap_or(0);
    let on_family = on_input.reform(|chosen: usize| EditorInput::Family(FAMILIES[chosen]));
    vec![
        note("Tap rooms to place or remove:"),
        row(vec![
            piece("Pit", Piece::Pit),
            piece("Wumpus", Piece::Wumpus),
            piece("Gold", Piece::Gold),
            piece("Start", Piece::Start),
        ]),
        row(vec![
            number(
                "Columns",
                Rules::TEXTBOOK_SIDES,
                grid.width().into(),
                on_input.reform(EditorInput::Width),
            ),
            number(
                "Rows",
                Rules::TEXTBOOK_SIDES,
                grid.height().into(),
                on_input.reform(EditorInput::Height),
            ),
            select("Rules", vec!["Textbook".into(), "Classic".into()], family, on_family),
        ]),
        text_box(editor.text(), on_input),
        row(vec![file_button("Open a file", FileKind::World, on_input.reform(EditorInput::Open))]),
    ]
}

fn text_box(text: String, on_input: &Callback<EditorInput>) -> Html {
    let onchange = on_input.reform(|event: Event| {
        EditorInput::Open(Ok(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    // Its key replaces it when the world changes, and otherwise leaves it to whoever is typing.
    let area = html! {
        <textarea key={text.clone()} rows="5" spellcheck="false" autocapitalize="off"
            defaultvalue={text.clone()} {onchange} />
    };
    html! {
        <label class="field">
            <span>{ "As a file: paste a letter grid, or UCI’s or Holder’s format" }</span>
            { for [area] }
        </label>
    }
}
