//! The root component: all of the page's state, and what changes it.

use gloo_events::EventListener;
use gloo_file::callbacks::{FileReader, read_as_text};
use wasm_bindgen::JsCast;
use yew::html::Scope;
use yew::prelude::*;

use super::command_line::INPUT_ID;
use super::controls::Tool;
use super::dialogs::Dialog;
use super::widgets::{Change, Ui};
use super::{browser, frame, links, shelf};
use crate::play::store::Store;
use crate::play::{Desk, Errand, Reply};
use crate::text::{Command, Screen};

pub struct App {
    pub desk: Desk,
    pub tool: Tool,
    pub dialog: Option<Dialog>,
    /// How the last thing done outside the story went.
    pub feedback: String,
    /// How many storage notices the player has dismissed.
    pub notices_read: usize,
    link: Scope<Self>,
    reader: Option<FileReader>,
    _listeners: Vec<EventListener>,
}

impl App {
    pub fn ui(&self) -> Ui<'_> {
        Ui(&self.link)
    }

    pub fn type_line(&mut self, line: String) {
        if line.trim().is_empty() && self.desk.session().is_over() {
            return self.tap(Command::New);
        }
        let reply = self.desk.type_line(&line);
        self.follow(reply);
    }

    pub fn tap(&mut self, command: Command) {
        let reply = self.desk.tap(command);
        self.follow(reply);
    }

    fn follow(&mut self, reply: Reply) {
        self.tool = Tool::Walk;
        self.dialog = None;
        match reply.errand {
            Some(Errand::Open(screen)) => self.open(screen),
            Some(Errand::Export) => self.export(),
            Some(Errand::Share(code)) => {
                let link = links::to_cave(&code);
                browser::copy(&link);
                self.desk.say(format!(
                    "Send this link to a friend, and they get the same cave:\n{link}"
                ));
            }
            None => {}
        }
    }

    pub fn open(&mut self, screen: Screen) {
        self.feedback.clear();
        self.dialog = Dialog::open(screen, &mut self.desk);
    }

    pub fn export(&mut self) {
        browser::download("wumpus-export.json", &self.desk.store.export());
    }

    /// Reads a file as text for `then`, unless it is over `limit` bytes.
    pub fn read_file(
        &mut self,
        file: web_sys::File,
        limit: usize,
        too_large: String,
        then: fn(&mut Self, String),
    ) {
        if file.size() > limit as f64 {
            self.feedback = too_large;
            return;
        }
        let (read, failed) =
            (self.ui().callback(then), self.ui().callback(|app, cause| app.feedback = cause));
        self.reader = Some(read_as_text(&gloo_file::File::from(file), move |text| match text {
            Ok(text) => read.emit(text),
            Err(error) => failed.emit(format!("That file could not be read: {error}.")),
        }));
    }

    fn open_link(&mut self) {
        match links::take() {
            Some(Ok(game)) => {
                self.desk.practise(game, None);
                (self.tool, self.dialog) = (Tool::Walk, None);
            }
            Some(Err(message)) => self.desk.say(message),
            None => {}
        }
    }
}

/// Letters typed anywhere but in a field or the notebook go to the input.
fn redirect_typing(event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    let is_letter = key.key().len() == 1
        && key.key() != " "
        && !(key.ctrl_key() || key.meta_key() || key.alt_key());
    let target = event.target_dyn_into::<web_sys::Element>();
    if is_letter
        && target
            .and_then(|target| target.closest("input, textarea, select, svg, dialog").ok()?)
            .is_none()
    {
        browser::focus(INPUT_ID);
    }
}

impl Component for App {
    type Message = Change;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let window = browser::window();
        let on = |event: &'static str, change: fn(&mut Self, ())| {
            let callback = Ui(context.link()).callback(change);
            EventListener::new(&window, event, move |_| callback.emit(()))
        };
        let mut app = Self {
            desk: Desk::open(Store::new(shelf::open()), browser::now, browser::seed()),
            tool: Tool::Walk,
            dialog: None,
            feedback: String::new(),
            notices_read: 0,
            link: context.link().clone(),
            reader: None,
            _listeners: vec![
                on("storage", |app, ()| {
                    if app.desk.sync() {
                        app.tool = Tool::Walk;
                    }
                }),
                on("hashchange", |app, ()| app.open_link()),
                EventListener::new(&window, "keydown", redirect_typing),
            ],
        };
        app.open_link();
        app
    }

    fn update(&mut self, _: &Context<Self>, change: Change) -> bool {
        change(self);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        frame::view(self)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::set_theme(self.desk.settings().dark);
        super::dialogs::show_or_hide(self.dialog.is_some());
        if self.dialog.is_none() && browser::has_mouse() && browser::is_idle() {
            browser::focus(INPUT_ID);
        }
    }
}
