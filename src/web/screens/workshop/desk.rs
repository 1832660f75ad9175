//! The editor and its buttons.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::scripts::{Editor, Scripts};
use crate::classroom::STARTER;
use crate::classroom::workshop::Caves;
use crate::ui::workshop::{Workshop, WorkshopInput};
use crate::web::browser::files::{self, FileKind};
use crate::web::widgets::{Button, file_button, row, select};
use crate::words::prose::count;
use crate::world::formats::clipped;

/// The one editor, which outlasts the screen so that undo does too. It is put into `place`.
#[hook]
pub fn use_editor(
    scripts: Option<Scripts>,
    code: &str,
    place: Option<NodeRef>,
    on_input: &Callback<WorkshopInput>,
) -> Option<Editor> {
    let editor = use_memo(scripts, |scripts| {
        let (on_change, on_grade) = (on_input.clone(), on_input.clone());
        let on_change =
            Closure::<dyn Fn(String)>::new(move |code| on_change.emit(WorkshopInput::Type(code)));
        let on_grade = Closure::<dyn Fn()>::new(move || on_grade.emit(WorkshopInput::Grade));
        Some(scripts.as_ref()?.make_editor(
            code,
            &on_change.into_js_value(),
            &on_grade.into_js_value(),
        ))
    });
    let editor = Option::clone(&editor);
    use_effect_with((editor.clone(), place), |(editor, place)| {
        if let (Some(editor), Some(place)) = (editor, place.as_ref().and_then(NodeRef::cast)) {
            editor.move_into(&place);
        }
    });
    use_effect_with((editor.clone(), code.to_owned()), |(editor, code)| {
        editor.iter().for_each(|editor| editor.replace(code));
    });
    editor
}

pub fn view(workshop: &Workshop, place: &NodeRef, on_input: &Callback<WorkshopInput>) -> Html {
    let name = if workshop.setting().caves == Caves::Uci { "MyAI.py" } else { "agent.py" };
    let code = workshop.code().to_owned();
    let on_download = Callback::from(move |()| files::download(name, &code));
    let is_stored = !workshop.is_unsaved;
    let keeping = if is_stored {
        "Saved as you type."
    } else {
        "This browser is not saving it: download it."
    };
    html! {
        <div class="desk">
            <div class="editor" ref={place} />
            { row(vec![
                file_button("Open", FileKind::Agent, on_input.reform(WorkshopInput::Open)),
                Button::new("Download").sends(&on_download, ()),
                Button::new("Starter").enabled(workshop.saved.code.is_some())
                    .sends(on_input, WorkshopInput::Replace(STARTER.into())),
                versions(workshop, on_input),
                html! { <small class={classes!((!is_stored).then_some("warning"))}>{ keeping }<span>{ " Ctrl+Enter grades. Escape, then Tab, leaves the editor." }</span></small> },
            ]) }
        </div>
    }
}

/// The code that has been replaced, latest first.
fn versions(workshop: &Workshop, on_input: &Callback<WorkshopInput>) -> Html {
    let mut versions = workshop.saved.versions();
    if versions.is_empty() {
        return Html::default();
    }
    versions.reverse();
    let name = |code: &String| {
        let own_line = code.lines().map(str::trim).find(|line| !STARTER.contains(line));
        format!(
            "{}: {}",
            count(code.lines().count(), "line"),
            clipped(own_line.unwrap_or("the starter, edited"))
        )
    };
    let prompt = format!("Earlier ({})", versions.len());
    let names = std::iter::once(prompt).chain(versions.iter().map(name)).collect();
    let on_input = on_input.clone();
    let on_choose = Callback::from(move |chosen: usize| {
        if chosen > 0 {
            on_input.emit(WorkshopInput::Replace(versions[chosen - 1].clone()));
        }
    });
    select("Earlier versions", names, 0, on_choose)
}
