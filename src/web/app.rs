//! The root component: all of the page's state, and what changes it.

use std::cell::LazyCell;

use gloo_events::EventListener;
use gloo_file::callbacks::{FileReader, read_as_text};
use gloo_timers::callback::Timeout;
use yew::html::Scope;
use yew::prelude::*;

use super::command_line::INPUT_ID;
use super::controls::Tool;
use super::dialogs::{self, Dialog};
use super::links::Destination;
use super::solver::Remote;
use super::stages::board::Analysis;
use super::stages::editor::Editor;
use super::stages::{self, Stage, review, watch};
use super::widgets::{Change, Ui};
use super::{browser, frame, links, listeners, shelf};
use crate::game::Game;
use crate::play::store::{Notice, Store};
use crate::play::{Desk, Errand, Mode, Reply};
use crate::text::{Command, Screen};

/// Milliseconds without a command before work that nobody is waiting for.
const LULL: u32 = 250;

pub struct App {
    pub desk: Desk,
    pub stage: Stage,
    pub tool: Tool,
    pub dialog: Option<Dialog>,
    pub editor: LazyCell<Editor>,
    pub analysis: LazyCell<Analysis>,
    /// How the last thing done outside the story went.
    pub feedback: String,
    /// Whether what was just shared has reached the clipboard.
    pub copied: bool,
    pub dismissed: Vec<Notice>,
    link: Scope<Self>,
    /// The theme and the mode as the browser was last told them.
    told: Option<(bool, Mode)>,
    lull: Option<Timeout>,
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
        if let Some(Errand::Open(screen)) = reply.errand {
            return self.open(screen);
        }
        self.return_to_game();
        match reply.errand {
            Some(Errand::Export) => self.export(),
            Some(Errand::Share(code)) => links::share_cave(self, &code),
            Some(Errand::Boast(result)) => links::share_daily(self, &result),
            _ => {}
        }
        self.work_ahead_in_a_lull();
    }

    fn work_ahead_in_a_lull(&mut self) {
        let work_ahead = self.ui().callback(|app, ()| {
            app.desk.warm_up();
            app.catch_up();
        });
        self.lull = Some(Timeout::new(LULL, move || work_ahead.emit(())));
    }

    pub fn open(&mut self, screen: Screen) {
        self.feedback.clear();
        match screen {
            Screen::Review => review::open(self, self.desk.session().game.clone()),
            Screen::Watch => watch::open_fresh(self),
            Screen::Editor => self.enter(Stage::Editor),
            Screen::Board => self.enter(Stage::Board),
            _ => self.dialog = Dialog::open(screen, &mut self.desk),
        }
        self.catch_up();
    }

    pub fn enter(&mut self, stage: Stage) {
        (self.stage, self.tool, self.dialog) = (stage, Tool::Walk, None);
        self.copied = false;
        self.feedback.clear();
    }

    pub fn return_to_game(&mut self) {
        self.enter(Stage::Game);
    }

    pub fn practise(&mut self, game: Game, note: Option<String>) {
        self.desk.practise(game, note);
        self.return_to_game();
    }

    /// Shows a message wherever the player is looking.
    pub fn tell(&mut self, message: String) {
        if self
            .dialog
            .as_ref()
            .map_or(matches!(self.stage, Stage::Editor | Stage::Board), Dialog::shows_feedback)
        {
            self.feedback = message;
        } else {
            self.return_to_game();
            self.desk.say(message);
        }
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
            return self.tell(too_large);
        }
        let (read, failed) = (self.ui().callback(then), self.ui().callback(Self::tell));
        self.reader = Some(read_as_text(&gloo_file::File::from(file), move |text| match text {
            Ok(text) => read.emit(text),
            Err(error) => failed.emit(format!("That file could not be read: {error}.")),
        }));
    }

    pub fn open_link(&mut self) {
        match links::take() {
            Some(Destination::Daily) => self.tap(Command::Daily),
            Some(Destination::Game(game)) if game.view().outcome().is_some() => {
                review::open(self, *game)
            }
            Some(Destination::Game(game)) => self.practise(*game, None),
            Some(Destination::Nowhere(cause)) => self.tell(format!(
                "That link cannot be opened: {cause}. Your own game is as you left it."
            )),
            None => {}
        }
    }

    pub fn sync(&mut self) {
        if self.desk.sync() {
            self.tool = Tool::Walk;
        }
    }

    /// Goes on with whatever was waiting for the solver.
    fn catch_up(&mut self) {
        if self.desk.catch_up()
            && let Some(dialog) = &mut self.dialog
        {
            dialog.refresh(&mut self.desk);
        }
        match &mut self.stage {
            Stage::Review(reviewing) => reviewing.catch_up(self.desk.solver.as_mut()),
            Stage::Watch(watching) => watching.catch_up(self.desk.solver.as_mut()),
            _ => {}
        }
    }
}

impl Component for App {
    type Message = Change;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let ui = Ui(context.link());
        let solver = Box::new(Remote::new(
            ui.callback(|app, ()| app.catch_up()),
            ui.callback(|app, message| {
                app.desk.stop_thinking();
                app.tell(message);
            }),
        ));
        let mut app = Self {
            desk: Desk::open(
                Store::new(shelf::open()),
                solver,
                browser::now,
                browser::seed(),
                shelf::tab_mode(),
            ),
            stage: Stage::Game,
            tool: Tool::Walk,
            dialog: None,
            editor: LazyCell::new(Editor::new),
            analysis: LazyCell::new(Analysis::new),
            feedback: String::new(),
            copied: false,
            dismissed: Vec::new(),
            link: context.link().clone(),
            told: None,
            lull: None,
            reader: None,
            _listeners: listeners::attach(&ui),
        };
        app.open_link();
        app.work_ahead_in_a_lull();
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
        let (dark, mode) = (browser::is_dark(self.desk.settings().dark), self.desk.mode());
        if self.told.replace((dark, mode)) != Some((dark, mode)) {
            browser::set_theme(dark);
            shelf::set_tab_mode(mode);
        }
        dialogs::show_or_hide(self.dialog.is_some());
        if self.dialog.is_none() && browser::is_idle() {
            match self.stage {
                Stage::Game if browser::has_mouse() => browser::focus(INPUT_ID),
                Stage::Game => {}
                _ => browser::focus(stages::TITLE_ID),
            }
        }
    }
}
