//! A chalk cave's screen as a whole: the game, its story, and what is pointed at.

use super::tool::Effect;
use super::{Annotated, ChalkTool, Focus, Week};
use crate::cave::Room;
use crate::chalk::ChalkCave;
use crate::play::Beat;
use crate::play::chalk::{
    ChalkBeat, ChalkCommand, ChalkMidend, ChalkRefusal, ChalkReply, ChalkRequest, ChalkSession,
    Destination, Hint, Venture,
};
use crate::play::store::Unsaved;
use crate::rules::Rules;
use crate::story::chalk as story;
use crate::text::{AppCommand, Command};
use crate::ui::extras::ScreenRequest;
use crate::ui::motion::{Climax, Motion, Staging};
use crate::ui::route::{Dialog, PROOFS, Page};
use crate::ui::share::Share;
use crate::ui::tool::Touch;
use crate::ui::transcript::{EntryKind, Transcript};
use crate::view::View;

pub struct ChalkShell {
    pub midend: ChalkMidend,
    pub transcript: Transcript,
    pub tool: ChalkTool,
    pub focus: Focus,
    pub standing: Standing,
    /// Without `PROOFS`.
    address: String,
    motion: Motion,
    site: String,
    /// What the page was last told, or last told us, that storage would not take.
    unsaved: Unsaved,
    tasks: Vec<ChalkTask>,
}

/// What the screen shows from storage, read once after each change.
#[derive(Default)]
pub struct Standing {
    pub history: Vec<String>,
    pub best_floor: usize,
    pub can_skip: bool,
    pub today: i32,
    /// These two only once a puzzle is solved.
    pub week: Week,
    pub streak: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChalkInput {
    Visit(String),
    Type(String),
    Command(ChalkCommand),
    Touch(Room, Touch),
    TouchClue(usize),
    Pick(ChalkTool),
    /// Puts away the tool, and any imagined cave.
    ThinkAgain,
    Dealt(String),
    /// The player has looked away, or back.
    Watching(bool),
    StorageChanged,
    /// What the page now holds that storage would not take.
    Unsaved(Unsaved),
}

#[derive(Debug, PartialEq)]
pub enum ChalkTask {
    Ask(ScreenRequest),
    Share(Share),
}

impl ChalkShell {
    pub fn new(midend: ChalkMidend, site: String) -> Self {
        Self {
            unsaved: midend.store.unsaved(),
            midend,
            transcript: Transcript::default(),
            tool: ChalkTool::Walk,
            focus: Focus::default(),
            standing: Standing::default(),
            address: String::new(),
            motion: Motion::default(),
            site,
            tasks: Vec::new(),
        }
    }

    pub fn map(&self, session: &ChalkSession) -> Annotated {
        let mut map = Annotated::of(&session.game, &session.notes, &self.focus);
        if let ChalkTool::Aim(from, facing) = self.tool {
            let grid = session.view().survey().grid();
            map.scene.overlays.selected = Some(from);
            map.scene.overlays.aimed =
                facing.map(|way| grid.arrow_line(from, way)).unwrap_or_default();
        }
        map
    }

    pub fn staging(&self, view: &View) -> Staging {
        Staging { motion: self.motion.clone(), rules: view.rules(), centre: None, at: view.at() }
    }

    pub fn update(&mut self, input: ChalkInput) -> Vec<ChalkTask> {
        let before = self.midend.session().map(|session| session.view().outline());
        let reply = self.answer(input);
        self.follow(&reply, before);
        // Another cave's clues would be taken for this one's.
        if matches!(reply.beats[..], [ChalkBeat::Opened { .. }, ..]) {
            self.transcript.keep_only_newest();
        }
        self.read_standing();
        // The page keeps it, for exports and for when this screen has gone.
        let unsaved = self.midend.store.unsaved();
        if unsaved != self.unsaved {
            self.unsaved = unsaved.clone();
            self.tasks.insert(0, ChalkTask::Ask(ScreenRequest::KeepUnsaved(unsaved)));
        }
        std::mem::take(&mut self.tasks)
    }

    fn answer(&mut self, input: ChalkInput) -> ChalkReply {
        let is_over = self.midend.session().is_some_and(ChalkSession::is_over);
        match input {
            ChalkInput::Visit(address) => return self.visit(address.trim_end_matches(PROOFS)),
            ChalkInput::Type(line) if line.trim().is_empty() && is_over => {
                return self.answer(ChalkInput::Command(ChalkCommand::Next));
            }
            ChalkInput::Type(line) => {
                self.think_again();
                return self.midend.type_line(&line);
            }
            ChalkInput::Command(command) => {
                self.think_again();
                return self.midend.tap(command);
            }
            ChalkInput::Touch(..) if self.focus.imagined.is_some() => self.think_again(),
            ChalkInput::Touch(room, touch) => return self.touch(room, touch),
            ChalkInput::TouchClue(at) => self.focus.toggle_clue(at),
            ChalkInput::Pick(tool) => self.tool = tool,
            ChalkInput::ThinkAgain => self.think_again(),
            ChalkInput::Dealt(code) => {
                return self
                    .midend
                    .receive(ChalkCave::from_code(&code).expect("the dealer wrote it"));
            }
            ChalkInput::Watching(true) => return self.midend.resume(),
            ChalkInput::Watching(false) => return self.midend.pause(),
            ChalkInput::StorageChanged => return self.midend.sync(),
            ChalkInput::Unsaved(unsaved) => {
                self.midend.store.take_over(unsaved);
                self.unsaved = self.midend.store.unsaved();
            }
        }
        ChalkReply::default()
    }

    fn think_again(&mut self) {
        self.tool = ChalkTool::Walk;
        self.focus.stop_imagining();
    }

    fn visit(&mut self, address: &str) -> ChalkReply {
        if std::mem::replace(&mut self.address, address.into()) == address {
            // So that it is not played again when the map comes back.
            self.motion = Motion { id: self.motion.id, ..Motion::default() };
            return ChalkReply::default();
        }
        self.midend.pause();
        match Destination::read(address) {
            Some(destination) => self.midend.open(destination),
            None => self.midend.refuse(ChalkRefusal::NoSuchAddress),
        }
    }

    fn touch(&mut self, room: Room, touch: Touch) -> ChalkReply {
        let Some(session) = self.midend.session() else { return ChalkReply::default() };
        match self.tool.touch(room, touch, session) {
            Effect::Nothing => {}
            Effect::Command(command) => return self.answer(ChalkInput::Command(command)),
            Effect::Toggle(room, mark) => return self.midend.toggle_mark(room, mark),
            Effect::Outline(at) => self.focus.toggle_clue(at),
        }
        ChalkReply::default()
    }

    /// `before` is the view that the player had until `reply`.
    fn follow(&mut self, reply: &ChalkReply, before: Option<View>) {
        let (id, session) = (self.transcript.next_id(), self.midend.session());
        let said = session.and_then(|session| story::echo(reply, session));
        self.transcript.write(said, story::tell(reply, session), kind_of(reply, session));
        if self.transcript.next_id() != id {
            self.motion =
                Motion { id, ..before.map(|before| motion_of(reply, &before)).unwrap_or_default() };
        }
        for beat in &reply.beats {
            if let Some(session) = self.midend.session() {
                self.focus.follow(beat, &session.game.knowledge());
            }
            match beat {
                ChalkBeat::Opened { .. } | ChalkBeat::MovedElsewhere => self.tool = ChalkTool::Walk,
                ChalkBeat::Requested(request) => self.grant(request),
                _ => {}
            }
        }
    }

    fn grant(&mut self, request: &ChalkRequest) {
        let request = match *request {
            ChalkRequest::Show(ref destination) => {
                self.address = destination.to_string();
                ScreenRequest::Show(Page::Chalk(self.address.clone()))
            }
            ChalkRequest::Proofs => ScreenRequest::Show(Page::Chalk(self.address.clone() + PROOFS)),
            ChalkRequest::Archive => ScreenRequest::OpenDialog(Dialog::Archive),
            ChalkRequest::PassOn(AppCommand::Set(preference)) => ScreenRequest::Prefer(preference),
            ChalkRequest::PassOn(AppCommand::Export) => ScreenRequest::Export,
            ChalkRequest::PassOn(command) => {
                ScreenRequest::Type(Command::from(command).spelled(Rules::CLASSIC))
            }
            ChalkRequest::Share => return self.share(),
        };
        self.tasks.push(ChalkTask::Ask(request));
    }

    /// It is shown too, since a browser may not allow the copy.
    fn share(&mut self) {
        let Some(session) = self.midend.session() else { return };
        let (sentence, destination) = story::result::shared(session);
        let link = format!("{}#{destination}", self.site);
        let text = format!("{sentence}\n{link}");
        self.transcript.write(None, text.clone().into(), EntryKind::Reference);
        self.tasks.push(ChalkTask::Share(Share { sentence, link, text }));
    }

    fn read_standing(&mut self) {
        self.standing = Standing {
            history: self.midend.history().lines,
            best_floor: self.midend.descent_record().best,
            can_skip: self.midend.can_skip(),
            today: self.midend.now().day,
            ..Standing::default()
        };
        let ended = self.midend.session().filter(|session| session.is_over());
        if let Some(Venture::Puzzle(day)) = ended.map(|session| session.venture) {
            let mut calendar = self.midend.calendar();
            (self.standing.week, self.standing.streak) = (calendar.week(day), calendar.streak());
        }
    }
}

fn kind_of(reply: &ChalkReply, session: Option<&ChalkSession>) -> EntryKind {
    let has_card = session.is_some_and(|session| !matches!(session.venture, Venture::Lesson(_)));
    match reply.beats[..] {
        [.., ChalkBeat::Ended] if has_card => EntryKind::Ending,
        [ChalkBeat::Opened { .. }, ..] => EntryKind::Briefing,
        [.., ChalkBeat::Advanced(_) | ChalkBeat::Ended | ChalkBeat::Hinted(Hint::Chore(_))]
        | [.., ChalkBeat::Common(Beat::Asked(_))] => EntryKind::Event,
        _ => EntryKind::Reference,
    }
}

/// Only the last step of a walk over known ground is shown, so that news never waits for the lamp.
fn motion_of(reply: &ChalkReply, before: &View) -> Motion {
    let mut views = vec![before];
    for beat in &reply.beats {
        match beat {
            ChalkBeat::Opened { .. } | ChalkBeat::MovedElsewhere => return Motion::default(),
            ChalkBeat::Slipped(_) => {
                return Motion { climax: Some(Climax::Slip), ..Motion::default() };
            }
            ChalkBeat::Advanced(advance) => {
                views.extend(&advance.asked);
                if advance.asked.last().is_some_and(View::is_new_here) && views.len() > 2 {
                    views.drain(..views.len() - 2);
                }
                views.extend(&advance.onward);
            }
            _ => {}
        }
    }
    Motion::through(&views)
}
