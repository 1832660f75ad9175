//! The screen of a chalk cave. It holds the chalk shell, and ties it to the page and the worker.

mod annotations;
mod archive;
mod calendar;
mod card;
mod clues;
mod controls;
mod play;
mod proofs;

pub use archive::ArchiveDialog;
use gloo_events::EventListener;
use play::Play;
use proofs::Proofs;
use yew::prelude::*;

use crate::chalk::{Order, Pace};
use crate::coach::{Answer, Failure, Query};
use crate::play::chalk::ChalkMidend;
use crate::play::store::{Notice, Store, Unsaved};
use crate::ui::chalk::{ChalkInput, ChalkShell, ChalkTask};
use crate::ui::extras::ScreenRequest;
use crate::ui::queue::Urgency;
use crate::ui::route::{PROOFS, Page};
use crate::web::browser::{self, focus, storage};
use crate::web::widgets::{Button, failure, paragraphs, row};
use crate::web::worker::{self, Asked};

#[derive(Properties, PartialEq)]
pub struct ChalkProps {
    pub address: String,
    /// Whether a dialog lies over it.
    pub is_covered: bool,
    pub unsaved: Unsaved,
    pub sound: bool,
    pub on_request: Callback<ScreenRequest>,
}

pub struct ChalkScreen {
    shell: ChalkShell,
    dealing: Option<(Order, Result<Asked, Failure>)>,
    /// Whether what was just shared has reached the clipboard.
    copied: bool,
    _listeners: [EventListener; 2],
}

#[derive(Clone)]
pub enum Message {
    Input(ChalkInput),
    DealFailed(Failure),
    DealAgain,
    Copied,
}

impl Component for ChalkScreen {
    type Message = Message;
    type Properties = ChalkProps;

    fn create(context: &Context<Self>) -> Self {
        let store = Store::continuing(storage::local(), context.props().unsaved.clone());
        let midend = ChalkMidend::new(store, browser::now, browser::seed(), Pace::Brisk);
        let on_storage = context.link().callback(Message::Input);
        let on_visibility = on_storage.clone();
        let mut screen = Self {
            shell: ChalkShell::new(midend, browser::site()),
            dealing: None,
            copied: false,
            _listeners: [
                browser::listen("storage", move |_| on_storage.emit(ChalkInput::StorageChanged)),
                browser::listen("visibilitychange", move |_| {
                    on_visibility.emit(ChalkInput::Watching(!browser::document().hidden()));
                }),
            ],
        };
        screen.apply(context, ChalkInput::Visit(context.props().address.clone()));
        screen
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input) => {
                self.copied = false;
                self.apply(context, input);
            }
            Message::DealFailed(cause) => {
                self.dealing = self.dealing.take().map(|(order, _)| (order, Err(cause)));
            }
            Message::DealAgain => {
                self.dealing = None;
                self.ask_dealer(context);
            }
            Message::Copied => self.copied = true,
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &ChalkProps) -> bool {
        let props = context.props();
        if props.unsaved != old.unsaved {
            self.apply(context, ChalkInput::Unsaved(props.unsaved.clone()));
        }
        if props.address != old.address {
            self.apply(context, ChalkInput::Visit(props.address.clone()));
        }
        // Settings may have imported or erased something meanwhile.
        if props.is_covered != old.is_covered {
            self.apply(context, ChalkInput::Watching(!props.is_covered));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, shell) = (context.props(), &self.shell);
        let Some(session) = shell.midend.session() else { return self.waiting(context) };
        let solved = props.address.strip_suffix(PROOFS).filter(|_| session.is_over());
        if let Some(address) = solved.filter(|_| !session.game.deductions().is_empty()) {
            let back = ScreenRequest::Show(Page::Chalk(address.into()));
            let on_leave = props.on_request.reform(move |()| back.clone());
            return html! { <Proofs game={proofs::Solved(session.game.clone().into())} {on_leave} /> };
        }
        let on_input = &context.link().callback(Message::Input);
        // That storage is denied, the page says itself.
        let notice = shell.midend.store.notices().iter().find(|&&notice| notice != Notice::Denied);
        Play { shell, session, notice, copied: self.copied, sound: props.sound, on_input }.view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        focus::recover();
    }

    fn destroy(&mut self, context: &Context<Self>) {
        // The page has moved on, and would have its own unsaved values replaced by older ones.
        if context.props().unsaved.is_empty() {
            self.apply(context, ChalkInput::Watching(false));
        }
    }
}

impl ChalkScreen {
    fn apply(&mut self, context: &Context<Self>, input: ChalkInput) {
        for task in self.shell.update(input) {
            match task {
                ChalkTask::Ask(request) => context.props().on_request.emit(request),
                ChalkTask::Share(share) => {
                    browser::offer(&share, context.link().callback(|()| Message::Copied));
                }
            }
        }
        self.ask_dealer(context);
    }

    fn ask_dealer(&mut self, context: &Context<Self>) {
        let wanted = self.shell.midend.order();
        if wanted == self.dealing.as_ref().map(|(order, _)| *order) {
            return;
        }
        let on_answer = context.link().callback(|answer| match answer {
            Ok(Answer::Deal(Ok(code))) => Message::Input(ChalkInput::Dealt(code)),
            Ok(_) => Message::DealFailed(Failure::Unreadable),
            Err(cause) => Message::DealFailed(cause),
        });
        self.dealing = wanted
            .map(|order| (order, Ok(worker::ask(Query::Chalk(order), Urgency::Now, on_answer))));
    }

    /// In place of a cave that is being dealt, or that cannot be had.
    fn waiting(&self, context: &Context<Self>) -> Html {
        let contents = match &self.dealing {
            Some((_, Ok(_))) => {
                html! { <p role="status" class="dealing">{ "Chalking the walls…" }</p> }
            }
            Some((_, Err(cause))) => failure(
                "No cave was dealt",
                cause,
                &context.link().callback(|()| Message::DealAgain),
            ),
            None => {
                let go = |label: &'static str, page: Page| {
                    Button::new(label).sends(&context.props().on_request, ScreenRequest::Show(page))
                };
                html! {
                    <>
                        <div role="alert">{ self.shell.transcript.newest().map(|entry| paragraphs(&entry.text)) }</div>
                        { row(vec![go("Today’s puzzle", Page::puzzle()), go("Back to the game", Page::Game)]) }
                    </>
                }
            }
        };
        html! { <main class="waiting">{ contents }</main> }
    }
}
