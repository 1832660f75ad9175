//! Typed lines and taps: reading them, and running their commands in turn.

use std::collections::VecDeque;

use super::analysis::Need;
use super::{Caution, Midend};
use crate::cave::{RoomSet, Way};
use crate::play::beat::{Beat, Halt, Question, Refused, Reply};
use crate::play::session::Response;
use crate::text::{AppCommand, Command, GameCommand, MAX_LINE, Thing, prose};

/// The commands of one line that have yet to run.
#[derive(Default)]
pub struct Line {
    pub rest: VecDeque<Command>,
    /// The rooms where this line has found a new warning.
    warned: RoomSet,
}

/// What a command has done so far.
#[derive(Default)]
pub struct Progress {
    pub beats: Vec<Beat>,
    /// What it needs from the analyst to finish.
    pub need: Option<Need>,
}

impl From<Beat> for Progress {
    fn from(beat: Beat) -> Self {
        Self { beats: vec![beat], need: None }
    }
}

impl From<Need> for Progress {
    fn from(need: Need) -> Self {
        Self { beats: Vec::new(), need: Some(need) }
    }
}

impl Midend {
    pub fn type_line(&mut self, line: &str) -> Reply {
        let line = line.trim();
        if line.is_empty() {
            return self.unprompted([]);
        }
        let mut reply = self.sync();
        if line.chars().nth(MAX_LINE).is_none() {
            self.profile.remember(line);
            reply.typed = Some(line.into());
        } else {
            reply.typed = Some(prose::clipped(line));
        }
        let question_stands = self.dialogue.question.is_some();
        match self.dialogue.parser.read(line, reply.rules, question_stands) {
            Ok(reading) => {
                reply.beats.extend(reading.corrections.into_iter().map(Beat::Corrected));
                let Some(doubt) = reading.doubt else { return self.start(reading.commands, reply) };
                // “Yes?” and “ok, quit?” leave an open question as it is.
                let progress = match self.dialogue.question {
                    Some(Question::DidYouMean(..)) | None => {
                        self.ask(Question::DidYouMean(reading.commands, doubt))
                    }
                    Some(_) => Beat::Refused(Refused::YesOrNo).into(),
                };
                reply.beats.extend(progress.beats);
                reply
            }
            Err(misread) => {
                self.dialogue.last_command = None;
                reply.beats.push(Beat::Misread { misread, question_stands });
                reply
            }
        }
    }

    pub fn tap(&mut self, command: Command) -> Reply {
        self.tap_for(vec![command])
    }

    /// One tap that stands for several commands.
    pub fn tap_for(&mut self, commands: Vec<Command>) -> Reply {
        self.dialogue.parser.move_on();
        let reply = self.sync();
        self.start(commands, reply)
    }

    fn start(&mut self, commands: Vec<Command>, mut reply: Reply) -> Reply {
        let is_weighty = commands.iter().any(|command| command.is_weighty());
        let is_outdated = matches!(reply.beats.first(), Some(Beat::MovedElsewhere { .. }));
        reply.commands = commands.clone();
        if is_weighty && is_outdated {
            reply.beats.push(Beat::Refused(Refused::Outdated));
        } else if is_weighty && self.waiting.is_dealing() {
            reply.beats.push(Beat::Refused(Refused::StillDealing));
        } else {
            self.run(Line { rest: commands.into(), ..Line::default() }, &mut reply);
        }
        reply
    }

    /// Runs the line until it ends, is stopped, or has to wait for the analyst.
    pub(super) fn run(&mut self, mut line: Line, reply: &mut Reply) {
        while let Some(mut command) = line.rest.pop_front() {
            if command == AppCommand::Yes.into()
                && let Some(Question::DidYouMean(meant, _)) = self.dialogue.question.clone()
            {
                self.dialogue.question = None;
                line.rest = meant.into_iter().chain(line.rest).collect();
                continue;
            }
            command = self.resolved(command, reply);
            if let Command::Game(deed) = command
                && line.warned.contains(self.session.view().at())
                && self.session.ventures(deed)
            {
                reply.beats.push(Beat::Stopped { before: command, why: Halt::NewWarning });
                break;
            }
            let (was_over, known) = (self.session.is_over(), self.session.view().survey().warned());
            let progress = self.answer(command).unwrap_or_else(|why| Beat::Refused(why).into());
            line.warned |= self.session.view().survey().warned() - known;
            self.save();
            if let Some(need) = progress.need {
                reply.beats.extend(progress.beats);
                return self.suspend(need, Some(command), line, reply);
            }
            let has_opened = progress.beats.iter().any(|beat| matches!(beat, Beat::Opened(_)));
            if !was_over && !has_opened && self.session.is_over() {
                reply.beats.extend(progress.beats);
                reply.beats.push(Beat::Scored(self.standing()));
                break;
            }
            line.conclude(progress.beats, reply);
        }
        if self.session.view().senses().glitter {
            self.dialogue.parser.point_at(Thing::Gold);
        }
    }

    /// What “again” stands for, and which way a room that is shot at lies.
    fn resolved(&self, command: Command, reply: &mut Reply) -> Command {
        match command {
            Command::App(AppCommand::Again) => self.dialogue.last_command.unwrap_or(command),
            Command::Game(GameCommand::ShootAt(room)) => {
                let Some(aim) = self.session.view().aim_at(room) else { return command };
                let shot = GameCommand::Shoot(Way::Compass(aim)).into();
                if let Some(said) = reply.commands.iter_mut().find(|said| **said == command) {
                    *said = shot;
                }
                shot
            }
            _ => command,
        }
    }

    fn answer(&mut self, command: Command) -> Result<Progress, Refused> {
        // “Go ahead” and “carry on” could be either answer, and are certainly no step.
        if self.dialogue.question.is_some() && command == GameCommand::Go(Way::Forward).into() {
            return Err(Refused::YesOrNo);
        }
        let question = self.dialogue.question.take();
        if !matches!(command, Command::App(AppCommand::Again | AppCommand::Yes | AppCommand::No)) {
            self.dialogue.last_command = Some(command);
        }
        match command {
            Command::App(command) => self.answer_app_command(command, question),
            Command::Game(GameCommand::Climb)
                if self.caution == Caution::AskFirst
                    && self.session.would_leave_without_gold()
                    && question != Some(Question::LeaveWithoutGold) =>
            {
                Ok(self.ask(Question::LeaveWithoutGold))
            }
            Command::Game(command) => {
                Ok(match self.session.execute(command, self.profile.settings.by_hand)? {
                    Response::Done(beat) => beat.into(),
                    Response::Needs(aid) => Need::Aid(aid).into(),
                })
            }
        }
    }
}

impl Line {
    /// Adds the beats of a command that is done, and drops the rest of the line if they stop it.
    pub(super) fn conclude(&mut self, mut beats: Vec<Beat>, reply: &mut Reply) {
        if beats.iter().any(Beat::interrupts)
            && let Some(&before) = self.rest.front()
        {
            // A question stays the last thing said.
            let asks =
                matches!(beats.last(), Some(Beat::Asked(_) | Beat::Refused(Refused::YesOrNo)));
            let at = if asks { beats.len() - 1 } else { beats.len() };
            beats.insert(at, Beat::Stopped { before, why: Halt::Interrupted });
            self.rest.clear();
        }
        reply.beats.extend(beats);
    }
}
