//! The pages that open over the game.

mod caves;
mod menu;
mod plot;
mod record;
mod rules;
mod settings;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::app::App;
use super::browser;
use crate::play::Desk;
use crate::text::Screen;

const ID: &str = "dialog";

pub enum Dialog {
    Menu,
    Rules,
    Caves(caves::Custom),
    Record(record::Record),
    Settings { confirming_reset: bool },
}

impl Dialog {
    /// Takes in ratings that arrived after it opened.
    pub fn refresh(&mut self, desk: &mut Desk) {
        if let Self::Record(record) = self {
            record.games = desk.finished_games();
        }
    }

    pub fn shows_feedback(&self) -> bool {
        matches!(self, Self::Caves(_) | Self::Settings { .. })
    }

    pub fn open(screen: Screen, desk: &mut Desk) -> Option<Self> {
        match screen {
            Screen::Menu => Some(Self::Menu),
            Screen::Caves => Some(Self::Caves(caves::Custom::like(desk.mode()))),
            Screen::Record => Some(Self::Record(record::Record::read(desk))),
            Screen::Settings => Some(Self::Settings { confirming_reset: false }),
            _ => None,
        }
    }
}

// Apart for a quicker start-up, like the stages' panel.
#[inline(never)]
fn contents(app: &App, dialog: &Dialog) -> (&'static str, Vec<Html>) {
    match dialog {
        Dialog::Menu => ("Menu", menu::view(app)),
        Dialog::Rules => ("How to play", rules::view(app)),
        Dialog::Caves(custom) => ("Other caves", caves::view(app, *custom)),
        Dialog::Record(record) => ("Record", record::view(app, record)),
        Dialog::Settings { confirming_reset } => {
            ("Settings", settings::view(app, *confirming_reset))
        }
    }
}

pub fn view(app: &App) -> Html {
    let (title, body) = app.dialog.as_ref().map(|dialog| contents(app, dialog)).unwrap_or_default();
    let ui = app.ui();
    let on_backdrop = ui.callback(|app, event: MouseEvent| {
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            app.dialog = None;
        }
    });
    html! {
        <dialog id={ID} aria-label={title} onclick={on_backdrop} oncancel={ui.callback(|app, _| app.dialog = None)}>
            if app.dialog.is_some() {
                <div class="sheet">
                    <div class="title"><h2>{ title }</h2>{ ui.button("quiet", "Close", |app| app.dialog = None) }</div>
                    { for body }
                </div>
            }
        </dialog>
    }
}

/// Only a call can make a dialog modal, so this follows each render.
pub fn show_or_hide(wanted: bool) {
    let Some(dialog) = browser::element(ID).map(JsCast::unchecked_into::<HtmlDialogElement>) else {
        return;
    };
    // Reopening puts the focus back inside when the button that had it is gone.
    if dialog.open() && (!wanted || browser::is_idle()) {
        dialog.close();
        browser::restore_caret();
    }
    if wanted && !dialog.open() {
        dialog.show_modal().ok();
    }
}
