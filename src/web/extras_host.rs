//! Fetches the program that has every other screen, and speaks to it.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::browser::channel;
use super::widgets::Button;
use crate::ui::extras::{ExtrasState, ScreenRequest};
use crate::ui::route::{Page, Route};

/// Unless a screen is wanted sooner, it waits this long, so that play has the line to itself.
const QUIET_MILLIS: u32 = 500;

#[wasm_bindgen]
extern "C" {
    /// `static/boot.js` knows the release's files.
    #[wasm_bindgen(catch, js_namespace = wumpusFiles, js_name = startExtras)]
    async fn start_extras() -> Result<JsValue, JsValue>;
}

#[derive(Properties, PartialEq)]
pub struct ExtrasHostProps {
    pub state: ExtrasState,
    pub on_request: Callback<ScreenRequest>,
}

/// It draws only while a screen is wanted that has not arrived.
pub struct ExtrasHost {
    download: Download,
    _requests: EventListener,
    _quiet_start: Timeout,
}

#[derive(Clone, Copy, PartialEq)]
enum Download {
    NotAsked,
    UnderWay,
    Done,
    Failed,
}

#[derive(Clone)]
pub enum Message {
    Fetch,
    Fetched { started: bool },
}

fn is_wanted(context: &Context<ExtrasHost>) -> bool {
    context.props().state.route != Route::default()
}

impl Component for ExtrasHost {
    type Message = Message;
    type Properties = ExtrasHostProps;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            download: Download::NotAsked,
            _requests: channel::receive(channel::FROM_EXTRAS, context.props().on_request.clone()),
            _quiet_start: Timeout::new(QUIET_MILLIS, move || link.send_message(Message::Fetch)),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.download = match (message, self.download) {
            (Message::Fetch, Download::NotAsked | Download::Failed) => {
                let link = context.link().clone();
                spawn_local(async move {
                    link.send_message(Message::Fetched { started: start_extras().await.is_ok() });
                });
                Download::UnderWay
            }
            (Message::Fetch, download) => download,
            (Message::Fetched { started: true }, _) => Download::Done,
            (Message::Fetched { started: false }, _) => Download::Failed,
        };
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &ExtrasHostProps) -> bool {
        context.props().state != old.state
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if self.download == Download::Done || !is_wanted(context) {
            return Html::default();
        }
        let leave = ScreenRequest::Show(Page::Game);
        html! {
            <aside class="notice floating" aria-label="Download">
                if self.download == Download::Failed {
                    <span role="alert">{ "That screen could not be loaded." }</span>
                    { Button::new("Try again").sends(&context.link().callback(|fetch| fetch), Message::Fetch) }
                } else {
                    <span>{ "Fetching that screen…" }</span>
                }
                { Button::new("Cancel").sends(&context.props().on_request, leave) }
            </aside>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        match self.download {
            Download::Done => channel::send(channel::TO_EXTRAS, &context.props().state),
            Download::NotAsked if is_wanted(context) => context.link().send_message(Message::Fetch),
            // The next screen that is wanted tries again.
            Download::Failed if !is_wanted(context) => self.download = Download::NotAsked,
            _ => {}
        }
    }
}
