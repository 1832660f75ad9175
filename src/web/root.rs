//! The root component. It holds the shell, and ties it to the browser and the worker.

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::prelude::*;

use super::browser::history::{self, History};
use super::browser::{self, files, focus, opening, persistence, pinch, slips, storage};
use super::screens;
use super::worker::{self, Asked};
use crate::chalk::PlayedBy;
use crate::play::{Midend, Ticket};
use crate::store::{Mode, Store};
use crate::ui::editor::Editor;
use crate::ui::input::{BrowserTask, Input};
use crate::ui::lab::Lab;
use crate::ui::queue::Urgency;
use crate::ui::shell::Shell;
use crate::ui::{editor, lab};

/// Under this name a tab keeps what it was playing, whatever other tabs have switched to since.
const MODE: &str = "mode";

pub struct Root {
    shell: Shell,
    on_input: Callback<Input>,
    typed: Option<opening::Typed>,
    asked: Vec<(Ticket, Asked)>,
    history: History,
    next_batch: Option<Timeout>,
    /// The theme and the mode as the browser was last told them.
    told: Option<(bool, Mode)>,
    _listeners: Vec<EventListener>,
    _midnight: Interval,
}

#[allow(clippy::large_enum_variant, reason = "nearly every message is an input")]
pub enum Message {
    Input(Input),
    HistoryMoved,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mode = storage::kept_in_tab(MODE).and_then(|key| Mode::from_key(&key));
        let store = Store::new(storage::local());
        let midend = Midend::open(store, browser::now, browser::seed(), mode, PlayedBy::Person);
        let mut shell = Shell::new(midend, browser::site(), browser::seed());
        shell.host = persistence::host();
        shell.editor = Editor::at(storage::kept_in_tab(editor::PLAIN_ADDRESS));
        shell.lab = Lab::at(storage::kept_in_tab(lab::PLAIN_ADDRESS));
        let (typed, asked, history, next_batch, told) = Default::default();
        let (on_input, _listeners) = (context.link().callback(Message::Input), listen(context));
        let _midnight = watch_for_midnight(on_input.clone());
        let mut root = Self {
            shell,
            on_input,
            typed,
            asked,
            history,
            next_batch,
            told,
            _listeners,
            _midnight,
        };
        root.apply(Input::Hidden(browser::document().hidden()));
        let addresses = history::addresses();
        let is_reload = mode.is_some();
        root.apply(Input::Visit(if is_reload {
            addresses
        } else {
            root.shell.first_addresses(addresses)
        }));
        root.tell_browser();
        root
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input) => self.apply(input),
            Message::HistoryMoved => {
                if let Some(addresses) = self.history.arrive() {
                    self.apply(Input::Visit(addresses));
                }
            }
        }
        self.tell_browser();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        if opening::is_shown() {
            return Html::default();
        }
        screens::view(&self.shell, &self.on_input)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(typed) = self.typed.take() {
            typed.hand_over();
        }
        focus::recover();
    }
}

/// It looks each minute, since one long timer would sleep with the machine.
fn watch_for_midnight(on_input: Callback<Input>) -> Interval {
    let mut day = browser::now().day;
    Interval::new(60_000, move || {
        if std::mem::replace(&mut day, browser::now().day) != day {
            on_input.emit(Input::NewDay);
        }
    })
}

fn listen(context: &Context<Root>) -> Vec<EventListener> {
    let hear = |name: &'static str, message: fn() -> Message| {
        let link = context.link().clone();
        browser::listen(name, move |_| link.send_message(message()))
    };
    let mut listeners = slips::guard();
    listeners.extend(pinch::hear());
    listeners.extend([
        hear("storage", || Message::Input(Input::StorageChanged)),
        hear("visibilitychange", || Message::Input(Input::Hidden(browser::document().hidden()))),
        hear("popstate", || Message::HistoryMoved),
    ]);
    listeners
}

impl Root {
    fn apply(&mut self, input: Input) {
        for task in self.shell.update(input) {
            let on_copied = self.on_input.reform(|()| Input::Copied);
            match task {
                BrowserTask::Share(share) => browser::offer(share, on_copied),
                BrowserTask::Copy(text) => browser::copy(&text, on_copied),
                BrowserTask::Download { name, text } => files::download(name, &text),
                BrowserTask::KeepInTab { screen, address } => {
                    storage::keep_in_tab(screen, &address)
                }
                BrowserTask::FocusMap => focus::enter_map(),
                BrowserTask::AskToPersist => {
                    wasm_bindgen_futures::spawn_local(persistence::request())
                }
            }
        }
    }

    /// Brings the opening, the address, the worker, the theme and the tab's storage into line with the shell.
    fn tell_browser(&mut self) {
        if opening::is_shown() && !self.shell.midend.is_dealing() {
            self.typed = opening::close();
        }
        self.history.show(self.shell.addresses());
        self.ask_worker();
        let on_input = self.on_input.clone();
        self.next_batch = self
            .shell
            .has_batches()
            .then(|| Timeout::new(0, move || on_input.emit(Input::NextBatch)));
        let (dark, mode) =
            (browser::is_dark(self.shell.midend.settings().dark), self.shell.midend.chance().mode);
        if self.told.replace((dark, mode)) != Some((dark, mode)) {
            browser::set_theme(dark);
            storage::keep_in_tab(MODE, &mode.key());
        }
    }

    fn ask_worker(&mut self) {
        let wanted = self.shell.midend.queries();
        self.asked.retain(|(ticket, _)| wanted.iter().any(|pending| pending.ticket == *ticket));
        for pending in wanted {
            let ticket = pending.ticket;
            if self.asked.iter().all(|(asked, _)| *asked != ticket) {
                let urgency = if pending.is_urgent() { Urgency::Now } else { Urgency::Background };
                let on_answer = self.on_input.reform(move |answer| Input::Answered(ticket, answer));
                self.asked.push((ticket, worker::ask(pending.query.clone(), urgency, on_answer)));
            }
        }
    }
}
