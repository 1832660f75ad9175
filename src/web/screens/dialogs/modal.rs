//! The frame of every dialog.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::ui::route::Dialog;
use crate::web::browser::focus;
use crate::web::widgets::Button;

#[derive(Properties, PartialEq)]
pub struct ModalProps {
    pub dialog: Option<Dialog>,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// It stays mounted while closed, since only closing it hands the focus back.
#[component]
pub fn Modal(ModalProps { dialog, on_close, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    let (element, is_wanted) = (node.clone(), dialog.is_some());
    use_effect(move || {
        let element: HtmlDialogElement = element.cast().expect("effects run after the render");
        if is_wanted && !element.open() {
            element.show_modal().ok();
        } else if !is_wanted && element.open() {
            element.close();
            focus::restore_caret();
        }
        focus::recover();
    });
    let close = on_close.clone();
    let on_backdrop = move |event: MouseEvent| {
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            close.emit(());
        }
    };
    let title = dialog.map(title);
    html! {
        <dialog ref={node} aria-label={title} onclick={on_backdrop} oncancel={on_close.reform(drop)}>
            if let Some(title) = title {
                <div class="sheet">
                    <div class="title">
                        <h2>{ title }</h2>
                        { Button::new("Close").quiet().sends(on_close, ()) }
                    </div>
                    { children.clone() }
                </div>
            }
        </dialog>
    }
}

fn title(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Menu => "Menu",
        Dialog::Rules => "How to play",
        Dialog::Caves => "Other caves",
        Dialog::Classroom => "Classroom",
        Dialog::Record => "Record",
        Dialog::Settings => "Settings",
        Dialog::Archive => "Earlier puzzles",
    }
}
