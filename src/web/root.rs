//! The root component. It holds the shell, and ties it to the browser, the worker and the screens.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::browser::history::{self, History};
use super::browser::{self, focus, persistence, slips, storage};
use super::extras_host::ExtrasHost;
use super::header::Header;
use super::play::PlayScreen;
use super::worker::{self, Asked};
use crate::play::store::Store;
use crate::play::{Caution, Midend, Mode, Tally, Ticket};
use crate::ui::queue::Urgency;
use crate::ui::route::Page;
use crate::ui::shell::{BrowserTask, Shell, ShellInput};
use crate::ui::snapshot::Snapshot;

pub struct Root {
    shell: Shell,
    game: Rc<Snapshot>,
    tally: Tally,
    /// Whether what was just shared has reached the clipboard.
    copied: bool,
    asked: Vec<(Ticket, Asked)>,
    history: History,
    next_batch: Option<Timeout>,
    /// The theme and the mode as the browser was last told them.
    told: Option<(bool, Mode)>,
    on_input: Callback<ShellInput>,
    _listeners: [EventListener; 2],
    _slip_guard: Vec<EventListener>,
}

pub enum Message {
    Shell(ShellInput),
    HistoryMoved,
    Copied,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let store = Store::new(storage::local());
        let midend = Midend::open(
            store,
            browser::now,
            browser::seed(),
            storage::tab_mode(),
            Caution::AskFirst,
        );
        let mut shell = Shell::new(midend, browser::site(), browser::seed());
        shell.update(ShellInput::Visit(history::fragment()));
        let on_input = context.link().callback(Message::Shell);
        let (on_storage, link) = (on_input.clone(), context.link().clone());
        let mut root = Self {
            game: Rc::new(shell.snapshot()),
            tally: shell.midend.tally(),
            shell,
            copied: false,
            asked: Vec::new(),
            history: History::default(),
            next_batch: None,
            told: None,
            on_input,
            _slip_guard: slips::guard(),
            _listeners: [
                browser::listen("storage", move |_| on_storage.emit(ShellInput::StorageChanged)),
                browser::listen("popstate", move |_| link.send_message(Message::HistoryMoved)),
            ],
        };
        root.tell_browser();
        root
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Shell(input) => self.apply(context, input),
            Message::HistoryMoved => {
                if let Some(fragment) = self.history.arrive() {
                    self.apply(context, ShellInput::Visit(fragment));
                }
            }
            Message::Copied => self.copied = true,
        }
        self.tell_browser();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (shell, on_input) = (&self.shell, &self.on_input);
        let on_request = on_input.reform(ShellInput::Screen);
        let header = Header {
            mode: shell.midend.session().mode,
            page: &shell.route.page,
            view: &self.game.view,
            record: shell.midend.record(),
            tally: self.tally,
            sound: self.game.settings.sound,
            notices: shell.midend.store().notices(),
            on_request: &on_request,
            on_dismiss: &on_input.reform(ShellInput::Dismiss),
        };
        html! {
            <>
                { header.view() }
                if shell.route.page == Page::Game {
                    <PlayScreen game={self.game.clone()} copied={self.copied}
                        on_intent={on_input.reform(ShellInput::Play)} />
                }
                <ExtrasHost state={shell.extras()} on_request={&on_request} />
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        focus::recover();
    }
}

impl Root {
    fn apply(&mut self, context: &Context<Self>, input: ShellInput) {
        if matches!(input, ShellInput::Play(_)) {
            self.copied = false;
        }
        for task in self.shell.update(input) {
            match task {
                BrowserTask::Share(share) => {
                    browser::offer(&share, context.link().callback(|()| Message::Copied));
                }
                BrowserTask::AskToPersist => {
                    wasm_bindgen_futures::spawn_local(persistence::request())
                }
            }
        }
        self.game = Rc::new(self.shell.snapshot());
        self.tally = self.shell.midend.tally();
    }

    /// Brings the address, the worker, the theme and the tab's own storage into line with the shell.
    fn tell_browser(&mut self) {
        self.history.show(&self.shell.route);
        self.ask_worker();
        let on_input = self.on_input.clone();
        let is_recounting = self.shell.midend.store().is_recounting();
        self.next_batch = is_recounting
            .then(|| Timeout::new(0, move || on_input.emit(ShellInput::ContinueRecount)));
        let (dark, mode) =
            (browser::is_dark(self.game.settings.dark), self.shell.midend.session().mode);
        if self.told.replace((dark, mode)) != Some((dark, mode)) {
            browser::set_theme(dark);
            storage::set_tab_mode(mode);
        }
    }

    fn ask_worker(&mut self) {
        let wanted = self.shell.midend.queries();
        self.asked.retain(|(ticket, _)| wanted.iter().any(|pending| pending.ticket == *ticket));
        for pending in wanted {
            let ticket = pending.ticket;
            if self.asked.iter().all(|(asked, _)| *asked != ticket) {
                let urgency = if pending.is_urgent() { Urgency::Now } else { Urgency::Background };
                let on_answer =
                    self.on_input.reform(move |answer| ShellInput::Answered(ticket, answer));
                self.asked.push((ticket, worker::ask(pending.query.clone(), urgency, on_answer)));
            }
        }
    }
}
