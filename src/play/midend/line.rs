//! Typed lines and taps: reading them, and running their commands in turn.

use super::progress::{Line, Progress};
use crate::parse::{Command, MAX_LINE, Thing};
use crate::play::{Beat, Halt, Midend, Question, Refused, Reply, Session};
use crate::world::Way;
use crate::world::formats::clipped;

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
            reply.typed = Some(clipped(line));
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

    /// One tap may stand for several commands.
    pub fn tap(&mut self, commands: Vec<Command>) -> Reply {
        self.dialogue.parser.move_on();
        let reply = self.sync();
        self.start(commands, reply)
    }

    fn start(&mut self, commands: Vec<Command>, mut reply: Reply) -> Reply {
        let is_weighty = commands.iter().any(|command| command.is_weighty());
        let is_outdated =
            matches!(reply.beats.first(), Some(Beat::MovedElsewhere { .. } | Beat::ChalkOpened(_)));
        reply.commands = commands.clone();
        if is_weighty && is_outdated {
            reply.beats.push(Beat::Refused(Refused::Outdated));
        } else if is_weighty && self.is_dealing() || self.is_dealing_chalk() {
            reply.beats.push(Beat::Refused(Refused::StillDealing));
        } else {
            self.run(Line { rest: commands.into(), ..Line::default() }, &mut reply);
        }
        reply
    }

    /// Runs the line until it ends, is stopped, or has to wait for the analyst.
    pub(super) fn run(&mut self, mut line: Line, reply: &mut Reply) {
        while let Some(mut command) = line.rest.pop_front() {
            if command == Command::Yes
                && let Some(Question::DidYouMean(meant, _)) = self.dialogue.question.clone()
            {
                self.dialogue.question = None;
                line.rest = meant.into_iter().chain(line.rest).collect();
                continue;
            }
            command = self.resolved(command, reply);
            if let Session::Chance(chance) = self.session()
                && line.warned.contains(chance.view().at())
                && chance.enters_unseen_room(command)
            {
                reply.beats.push(Beat::Stopped { before: command, why: Halt::NewWarning });
                break;
            }
            let (was_over, known) =
                (self.session().is_over(), self.session().view().survey().warned());
            let progress = self.take_turn(command).unwrap_or_else(|why| Beat::Refused(why).into());
            line.warned |= self.session().view().survey().warned() - known;
            self.save();
            if let Some(need) = progress.need {
                reply.beats.extend(progress.beats);
                return self.suspend(need, Some(command), line, reply);
            }
            let has_opened = progress.beats.iter().any(Beat::opens_a_cave);
            if !was_over && !has_opened && self.session().is_over() {
                reply.beats.extend(progress.beats);
                reply.beats.push(self.ending());
                break;
            }
            line.conclude(progress.beats, reply);
        }
        if self.session().view().senses().glitter {
            self.dialogue.parser.point_at(Thing::Gold);
        }
    }

    /// What “again” stands for, and which way a room that is shot at lies.
    fn resolved(&self, command: Command, reply: &mut Reply) -> Command {
        match command {
            Command::Again => self.dialogue.last_command.unwrap_or(command),
            Command::ShootAt(room) if self.chalk.is_none() => {
                let Some(aim) = self.session().view().aim_at(room) else { return command };
                let shot = Command::Shoot(Way::Compass(aim));
                if let Some(said) = reply.commands.iter_mut().find(|said| **said == command) {
                    *said = shot;
                }
                shot
            }
            _ => command,
        }
    }

    fn take_turn(&mut self, command: Command) -> Result<Progress, Refused> {
        // “Go ahead” and “carry on” could be either answer, and are certainly no step.
        if self.dialogue.question.is_some() && command == Command::Go(Way::Forward) {
            return Err(Refused::YesOrNo);
        }
        let question = self.dialogue.question.take();
        if !matches!(command, Command::Again | Command::Yes | Command::No) {
            self.dialogue.last_command = Some(command);
        }
        if let Some(chalk) = &mut self.chalk {
            chalk.count_time(self.profile.now());
            chalk.keep_to_its_day(self.profile.today());
        }
        self.answer(command, question)
    }

    fn ending(&mut self) -> Beat {
        match &self.chalk {
            Some(chalk) => Beat::ChalkEnded(chalk.clone().into()),
            None => Beat::Scored(self.standing()),
        }
    }
}
