//! The state of the page as a whole: the game, its story, and which screens are open.

use std::mem::discriminant;

use super::extras::{ExportOrder, ExtrasState, RecordOrder, ScreenRequest};
use super::narrator::Narrator;
use super::route::{Address, Dialog, Page, Route};
use super::share::Share;
use super::snapshot::Snapshot;
use super::tool::Intent;
use crate::agents::AgentName;
use crate::coach::watch::Lesson;
use crate::coach::{Answer, Failure};
use crate::game::{Game, Replay, link};
use crate::play::store::{Notice, Unsaved};
use crate::play::{Beat, Midend, Mode, Reply, Request, Ticket, Wanted};
use crate::rules::{Dice, Layout};
use crate::story;
use crate::text::{AppCommand, Command, GameCommand, Screen};

pub struct Shell {
    pub midend: Midend,
    pub route: Route,
    feedback: String,
    record: Option<RecordOrder>,
    last_world: Option<String>,
    export: Option<ExportOrder>,
    narrator: Narrator,
    unfinished_days: Vec<i32>,
    tasks: Vec<BrowserTask>,
    /// The page's own address, for links.
    site: String,
    dice: Dice,
}

/// Everything that can happen to the shell.
#[derive(Clone, Debug, PartialEq)]
pub enum ShellInput {
    Play(Intent),
    Screen(ScreenRequest),
    Dismiss(Notice),
    /// The player went to this fragment, by Back or by a link.
    Visit(String),
    StorageChanged,
    /// To be sent, with a pause before each, for as long as the store is recounting.
    ContinueRecount,
    Answered(Ticket, Result<Answer, Failure>),
}

/// What only the browser can do.
#[derive(Debug, PartialEq)]
pub enum BrowserTask {
    Share(Share),
    AskToPersist,
}

impl Shell {
    pub fn new(mut midend: Midend, site: String, seed: u64) -> Self {
        Self {
            narrator: Narrator::resume(&mut midend),
            midend,
            route: Route::default(),
            feedback: String::new(),
            record: None,
            last_world: None,
            export: None,
            unfinished_days: Vec::new(),
            tasks: Vec::new(),
            site,
            dice: Dice::new(seed),
        }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        Snapshot::of(&mut self.midend, &self.narrator.transcript)
    }

    pub fn extras(&self) -> ExtrasState {
        let session = self.midend.session();
        ExtrasState {
            route: self.route.clone(),
            mode: session.mode,
            rules: session.view().rules(),
            settings: self.midend.settings().clone(),
            feedback: self.feedback.clone(),
            record: self.record.clone(),
            unfinished_days: self.unfinished_days.clone(),
            last_world: self.last_world.clone(),
            position: (self.route.dialog == Some(Dialog::Menu)).then(|| Replay::of(&session.game)),
            export: self.export.clone(),
            unsaved: if self.route == Route::default() {
                Unsaved::new()
            } else {
                self.midend.store().unsaved()
            },
            staging: self.narrator.staging(self.midend.settings().centred),
        }
    }

    pub fn update(&mut self, input: ShellInput) -> Vec<BrowserTask> {
        match input {
            ShellInput::Play(intent) => self.play(intent),
            ShellInput::Screen(request) => self.serve(request),
            ShellInput::Dismiss(notice) => self.midend.store_mut().dismiss(notice),
            ShellInput::Visit(fragment) => self.visit(&fragment),
            ShellInput::StorageChanged => self.tell_of(|midend| midend.sync()),
            ShellInput::ContinueRecount => self.continue_recount(),
            ShellInput::Answered(ticket, answer) => {
                let reply = self.midend.receive(ticket, answer);
                self.follow(reply);
            }
        }
        std::mem::take(&mut self.tasks)
    }

    fn serve(&mut self, request: ScreenRequest) {
        match request {
            ScreenRequest::Show(Page::Review(replay, _)) if replay.game().is_none() => {
                self.complain("That game’s replay is damaged, so it cannot be reviewed.".into());
            }
            ScreenRequest::Show(page) => self.go(Route::to(page)),
            ScreenRequest::Readdress(page)
                if discriminant(&page) == discriminant(&self.route.page) =>
            {
                self.route.page = page;
            }
            ScreenRequest::Readdress(_) => {}
            ScreenRequest::Analyse(page) => {
                self.tell_of(Midend::accept_aid);
                self.go(Route::to(page));
            }
            ScreenRequest::OpenDialog(dialog) => self.open_dialog(dialog),
            ScreenRequest::CloseDialog => self.go(Route::to(self.route.page.clone())),
            ScreenRequest::Choose(mode) => {
                // That dialog stays up until the cave is dealt, since its settings may be refused.
                if self.route.dialog != Some(Dialog::Caves) {
                    self.go(Route::default());
                }
                let reply = self.midend.choose(mode);
                self.follow(reply);
            }
            ScreenRequest::ChooseDay(day) => {
                let reply = self.midend.choose_day(day);
                self.follow(reply);
            }
            ScreenRequest::Retry(replay) => {
                if let Some(game) = replay.game() {
                    let reply = self.midend.retry(game);
                    self.show_in_story(&reply);
                }
            }
            ScreenRequest::Practise(replay) => {
                if let Some(game) = replay.game() {
                    self.practise(game);
                }
            }
            ScreenRequest::OpenWorld(Ok(world)) => {
                self.narrator.transcript.say(world.note.into());
                self.serve(ScreenRequest::Practise(world.start));
            }
            ScreenRequest::OpenWorld(Err(why)) => self.complain(why),
            ScreenRequest::Prefer(preference) => self.tell_of(|midend| midend.prefer(preference)),
            ScreenRequest::Imported { report, unsaved } => {
                self.tell_of(|midend| midend.take_in_import(unsaved));
                self.feedback = report;
            }
            ScreenRequest::Export => self.grant(&Request::Export),
            ScreenRequest::EraseEverything => {
                self.tell_of(|midend| midend.erase_everything());
                self.feedback = "Everything has been erased.".into();
            }
            ScreenRequest::KeepUnsaved(unsaved) => self.midend.store_mut().take_over(unsaved),
            ScreenRequest::Type(line) => self.play(Intent::Type(line)),
            ScreenRequest::NewCave => self.command(AppCommand::New),
            ScreenRequest::ToggleOdds => self.command(AppCommand::Odds),
            ScreenRequest::CheckNotes => self.command(GameCommand::CheckNotes),
            ScreenRequest::Undo => self.command(GameCommand::Undo),
            ScreenRequest::WatchAgent => self.open(Screen::Watch),
        }
    }

    fn command(&mut self, command: impl Into<Command>) {
        self.play(Intent::Command(command.into()));
    }

    fn play(&mut self, intent: Intent) {
        let session = self.midend.session();
        let reply = match intent {
            Intent::ToggleMark(room, mark) => {
                return self.tell_of(|midend| midend.toggle_mark(room, mark));
            }
            Intent::Type(line) if line.trim().is_empty() && session.is_over() => {
                self.midend.tap(AppCommand::New.into())
            }
            Intent::Type(line) => match Page::typed(&line) {
                Some(page) => return self.go(Route::to(page)),
                None => self.midend.type_line(&line),
            },
            Intent::Command(command) => self.midend.tap(command),
            Intent::GoHomeAndClimb => {
                self.midend.tap_for(vec![GameCommand::Home.into(), GameCommand::Climb.into()])
            }
            Intent::WalkTo(room) => self.midend.tap(session.way_to(room)),
        };
        // Its answer is in the story, so the story has to be in sight.
        let only_opens = matches!(reply.beats[..], [Beat::Requested(Request::Open(_))]);
        if !only_opens {
            self.go(Route::default());
        }
        self.follow(reply);
    }

    /// Shows a reply. One that comes late closes nothing, unless it is the cave that was chosen.
    fn follow(&mut self, reply: Reply) {
        match (self.route.dialog, &reply.beats[..]) {
            (Some(Dialog::Caves), [Beat::Opened(_)]) => self.go(Route::default()),
            (Some(Dialog::Caves), [Beat::Refused(_) | Beat::Failed(Wanted::Cave, _)]) => {
                self.feedback = story::tell(&reply).to_string();
                return;
            }
            (Some(Dialog::Record), [Beat::Failed(Wanted::Rating, failure)]) => {
                self.feedback = format!("Some games have no rating yet: {failure}.");
            }
            (Some(Dialog::Record), [Beat::Rated]) => self.order_record(),
            _ => {}
        }
        self.tell(&reply);
        let has_scored =
            reply.beats.iter().any(|beat| matches!(beat, Beat::Scored(_) | Beat::Opened(_)));
        if has_scored && self.midend.store_mut().should_ask_to_persist() {
            self.tasks.push(BrowserTask::AskToPersist);
        }
        reply.requests().for_each(|request| self.grant(request));
    }

    fn tell_of(&mut self, change: impl FnOnce(&mut Midend) -> Reply) {
        let reply = change(&mut self.midend);
        self.tell(&reply);
    }

    fn tell(&mut self, reply: &Reply) {
        self.narrator.tell(reply, &mut self.midend);
    }

    fn grant(&mut self, request: &Request) {
        match request {
            Request::Open(screen) => self.open(*screen),
            Request::ShareCave(code) => {
                self.share(
                    link::INVITATION,
                    Share::cave(&self.site, code, self.midend.session().view()),
                );
            }
            Request::ShareDaily(result) => {
                self.share("Your result spoils nothing:", Share::daily(&self.site, result));
            }
            Request::Export => {
                let number = self.export.as_ref().map_or(1, |last| last.number + 1);
                self.export = Some(ExportOrder { number, unsaved: self.midend.store().unsaved() });
            }
        }
    }

    /// It is shown too, since a browser may not allow the copy.
    fn share(&mut self, about: &str, share: Share) {
        self.narrator.transcript.say(format!("{about}\n{}", share.text).into());
        self.tasks.push(BrowserTask::Share(share));
    }

    fn open(&mut self, screen: Screen) {
        let page = match screen {
            Screen::Menu => return self.open_dialog(Dialog::Menu),
            Screen::Caves => return self.open_dialog(Dialog::Caves),
            Screen::Record => return self.open_dialog(Dialog::Record),
            Screen::Settings => return self.open_dialog(Dialog::Settings),
            Screen::Review => Page::Review(Replay::of(&self.midend.session().game), None),
            Screen::Watch => Page::Watch(self.lesson(), 0),
            Screen::Editor => Page::editor(),
            Screen::Board => Page::lab(),
        };
        self.go(Route::to(page));
    }

    /// The cave in hand or, while that is a secret, another of its kind.
    fn lesson(&mut self) -> Lesson {
        let session = self.midend.session();
        let rules = session.view().rules();
        let agent = AgentName::best_at(rules);
        if session.is_secret() {
            Lesson::new(agent, &Game::new(Layout::deal(rules, self.dice.seed())))
        } else {
            Lesson::new(agent, &session.game)
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.go(Route { page: self.route.page.clone(), dialog: Some(dialog) });
    }

    fn go(&mut self, route: Route) {
        self.feedback = String::new();
        self.record = None;
        if route.dialog == Some(Dialog::Record) {
            self.midend.store_mut().begin_recount();
            self.order_record();
            self.continue_recount();
        }
        if route.dialog == Some(Dialog::Caves) {
            self.unfinished_days = self.midend.unfinished_days();
        }
        if route.page != Page::Game {
            self.narrator.forget_motion();
        }
        self.route = route;
    }

    /// Once every game is read, it asks for the missing ratings if the record is open.
    fn continue_recount(&mut self) {
        let games = self.midend.store_mut().continue_recount();
        if let (Some(games), Some(_)) = (games, &self.record) {
            self.midend.rate(&games);
        }
    }

    fn order_record(&mut self) {
        self.record = Some(RecordOrder {
            mode: self.midend.record(),
            streak: self.midend.streak(),
            revision: self.record.as_ref().map_or(0, |last| last.revision + 1),
            unsaved: self.midend.store().unsaved(),
        });
    }

    fn visit(&mut self, fragment: &str) {
        match Address::read(fragment) {
            Address::Route(route) => self.go(route),
            Address::Screen(screen) => self.command(AppCommand::Open(screen)),
            Address::Daily(day) => {
                let reply = match day {
                    Some(day) => self.midend.choose_day(day),
                    None => self.midend.choose(Mode::Daily),
                };
                self.show_in_story(&reply);
            }
            Address::Cave(game) => self.practise(*game),
            Address::Broken(cause) => {
                self.go(Route::default());
                self.complain(format!(
                    "That link cannot be opened: {cause}. Your own game is as you left it."
                ));
            }
        }
    }

    fn practise(&mut self, game: Game) {
        self.last_world = Some(game.code());
        let reply = self.midend.follow_link(game);
        self.show_in_story(&reply);
    }

    fn show_in_story(&mut self, reply: &Reply) {
        self.tell(reply);
        self.go(Route::default());
    }

    /// Shows a message wherever the player is looking.
    fn complain(&mut self, message: String) {
        if matches!(self.route.dialog, Some(Dialog::Caves | Dialog::Settings)) {
            self.feedback = message;
        } else {
            self.go(Route::default());
            self.narrator.transcript.say(message.into());
        }
    }
}
