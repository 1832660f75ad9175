//! A field for logic, with keys for the signs that a phone's keyboard buries.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FormulaFieldProps {
    pub label: &'static str,
    pub text: String,
    pub most_characters: usize,
    pub is_locked: bool,
    /// What each key writes.
    pub keys: Vec<String>,
    #[prop_or(1)]
    pub lines: usize,
    pub on_write: Callback<String>,
    /// With several lines, that takes Ctrl or ⌘ too.
    pub on_enter: Callback<()>,
}

#[component]
pub fn FormulaField(props: &FormulaFieldProps) -> Html {
    let node = use_node_ref();
    let key = |sign: &String| {
        let (node, written, on_write) = (node.clone(), sign.clone(), props.on_write.clone());
        let onclick = move |_| {
            let Some(area) = node.cast::<HtmlTextAreaElement>() else { return };
            let [start, end] = [area.selection_start(), area.selection_end()]
                .map(|at| at.ok().flatten().unwrap_or(0));
            area.set_range_text_with_start_and_end_and_mode(&written, start, end, "end").ok();
            on_write.emit(area.value());
        };
        // The field keeps the focus, and so a phone's keyboard stays as it is.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        html! { <button type="button" {onclick} {onmousedown}>{ sign.trim() }</button> }
    };
    let (on_enter, is_one_line) = (props.on_enter.clone(), props.lines == 1);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (is_one_line || event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            on_enter.emit(());
        }
    };
    let oninput = props
        .on_write
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <div class="formula-field">
            <label class="field">
                <span>{ props.label }</span>
                <textarea ref={node.clone()} rows={props.lines.to_string()} value={props.text.clone()}
                    maxlength={props.most_characters.to_string()} readonly={props.is_locked} {oninput} {onkeydown}
                    spellcheck="false" autocomplete="off" autocorrect="off" autocapitalize="off" />
            </label>
            if !props.is_locked && !props.keys.is_empty() {
                <div class="keys" role="group" aria-label="Signs">{ for props.keys.iter().map(key) }</div>
            }
        </div>
    }
}
