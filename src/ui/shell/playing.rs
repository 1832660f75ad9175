//! Lines and taps for the mid-end, and what its replies do to the page.

use super::Shell;
use crate::coach::Answer;
use crate::coach::Failure;
use crate::coach::hint::{HintStep, Shot};
use crate::parse::Command;
use crate::play::Ticket;
use crate::play::{Beat, Midend, Reply, Request, Wanted};
use crate::ui::editor::EditorInput;
use crate::ui::input::BrowserTask;
use crate::ui::route::{Dialog, Page};
use crate::ui::share::Share;
use crate::ui::tool::{Effect, HintedBow, Tool, Touch};
use crate::ui::transcript::EntryKind;
use crate::words;
use crate::world::{Game, Room, link};

impl Shell {
    pub(super) fn type_line(&mut self, line: &str) {
        if line.trim().is_empty() && self.midend.session().is_over() {
            return self.tap(vec![Command::Next]);
        }
        let reply = self.midend.type_line(line);
        self.answer(&reply);
    }

    pub(super) fn tap(&mut self, commands: Vec<Command>) {
        let reply = self.midend.tap(commands);
        self.answer(&reply);
    }

    pub(super) fn touch(&mut self, room: Room, touch: Touch) {
        if self.focus.imagined.is_some() {
            return self.think_again();
        }
        match self.tool.touch(room, touch, self.midend.session()) {
            Some(Effect::Command(command)) => self.tap(vec![command]),
            Some(Effect::ToggleMark(room, mark)) => {
                self.tell_of(|midend| midend.toggle_mark(room, mark))
            }
            Some(Effect::Sketch(room, pencil)) => {
                self.tell_of(|midend| midend.sketch(room, pencil))
            }
            Some(Effect::OutlineClue(at)) => self.focus.toggle_clue(at),
            None => {}
        }
    }

    pub(super) fn pick(&mut self, tool: Tool) {
        if self.tool == Tool::Walk && matches!(tool, Tool::Brush(_) | Tool::Plank) {
            self.tasks.push(BrowserTask::FocusMap);
        }
        self.tool = tool;
    }

    pub(super) fn think_again(&mut self) {
        self.tool = Tool::Walk;
        self.focus.stop_imagining();
    }

    /// Makes a choice among the caves of chance.
    pub(super) fn choose(&mut self, choice: impl FnOnce(&mut Midend) -> Reply) {
        // That dialog stays up until the cave is dealt, since its settings may be refused.
        if self.trail.dialog != Some(Dialog::Caves) {
            self.show(Page::Chance);
        }
        let reply = choice(&mut self.midend);
        self.follow(&reply);
    }

    pub(super) fn practise(&mut self, game: Game) {
        self.update_editor(EditorInput::Follow(game.code()));
        self.choose(|midend| midend.follow_link(game));
    }

    pub(super) fn receive(&mut self, ticket: Ticket, answer: Result<Answer, Failure>) {
        let awaited = self.midend.destination().cloned();
        let reply = self.midend.receive(ticket, answer);
        match (awaited, &reply.beats[..]) {
            (Some(destination), &[Beat::Failed(Wanted::Cave, failure)])
                if self.midend.chalk().is_none() =>
            {
                self.undealt = Some((destination, failure));
            }
            _ => self.follow(&reply),
        }
    }

    /// Shows the reply to a line or a tap.
    fn answer(&mut self, reply: &Reply) {
        self.think_again();
        self.is_copied = false;
        // It is told in the story, so the story has to be in sight.
        if !matches!(reply.beats[..], [Beat::Requested(Request::Open(_))]) {
            self.show_cave_in_hand();
        }
        self.follow(reply);
    }

    /// Shows a reply. One that comes late closes nothing, unless it is the cave that was chosen.
    pub(super) fn follow(&mut self, reply: &Reply) {
        self.undealt.take_if(|_| reply.opens_a_cave());
        match (self.trail.dialog, &reply.beats[..]) {
            (Some(Dialog::Caves), [Beat::Opened(_)]) => self.show_cave_in_hand(),
            (Some(Dialog::Caves), [Beat::Refused(_) | Beat::Failed(Wanted::Cave, _)]) => {
                self.feedback = words::tell(reply).to_string();
                return;
            }
            (Some(Dialog::Record), [Beat::Failed(Wanted::Rating, failure)]) => {
                self.feedback = format!("Some games have no rating yet: {failure}.");
            }
            (Some(Dialog::Record), [Beat::Rated]) => self.read_records(),
            _ => {}
        }
        self.tell(reply);
        let has_scored =
            reply.beats.iter().any(|beat| matches!(beat, Beat::Scored(_) | Beat::Opened(_)));
        let has_solved = reply.beats.iter().any(|beat| matches!(beat, Beat::ChalkEnded(_)));
        let puzzles = if has_solved { self.midend.calendar().record().solved } else { 0 };
        if (has_scored || has_solved) && self.midend.store_mut().should_ask_to_persist(puzzles) {
            self.tasks.push(BrowserTask::AskToPersist);
        }
        reply.requests().for_each(|request| self.grant(request));
    }

    pub(super) fn tell_of(&mut self, change: impl FnOnce(&mut Midend) -> Reply) {
        let reply = change(&mut self.midend);
        self.tell(&reply);
    }

    fn tell(&mut self, reply: &Reply) {
        self.narrator.tell(reply, &mut self.midend);
        for beat in &reply.beats {
            if beat.opens_a_cave() || matches!(beat, Beat::MovedElsewhere { .. }) {
                self.think_again();
                self.hinted_bow = None;
            }
            if let Some(chalk) = self.midend.chalk() {
                self.focus.follow(beat, chalk.view().survey().grid());
            }
            let shot = match beat {
                Beat::Hinted(HintStep::Move, advice, view) => Shot::of(view, advice.plan),
                Beat::ChalkHinted(..) => self.focus.shot.clone(),
                _ => None,
            };
            if let Some(shot) = shot {
                let survey = *self.midend.session().view().survey();
                self.hinted_bow = Some(HintedBow { shot, survey });
            }
        }
    }

    fn grant(&mut self, request: &Request) {
        let (about, share) = match request {
            Request::Open(screen) => return self.open(*screen),
            Request::Export => return self.export(),
            Request::ShareCave(code) => (
                Some(link::INVITATION),
                Share::cave(&self.site, code, self.midend.session().view()),
            ),
            Request::ShareChalk(session) => (
                None,
                Share::chalk(&self.site, session, self.midend.send_result(), self.midend.rival()),
            ),
        };
        // It is shown too, since a browser may not allow the copy.
        match about {
            Some(about) => self.narrator.say(format!("{about}\n{}", share.text), EntryKind::Event),
            None => self.narrator.say(share.text.clone(), EntryKind::Reference),
        }
        self.tasks.push(BrowserTask::Share(share));
    }

    /// Shows a message wherever the player is looking.
    pub(super) fn complain(&mut self, message: String) {
        if matches!(self.trail.dialog, Some(Dialog::Caves | Dialog::Classroom | Dialog::Settings)) {
            self.feedback = message;
        } else {
            self.show_cave_in_hand();
            self.narrator.say(message, EntryKind::Event);
        }
    }
}
