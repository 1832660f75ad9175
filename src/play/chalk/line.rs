//! Typed lines and taps: reading them, and running their commands in turn.

use super::{
    ChalkBeat, ChalkCommand, ChalkMidend, ChalkRefusal, ChalkReply, ChalkRequest, ChalkSession,
    Destination, Venture, phrases,
};
use crate::chalk::{Move, Pace};
use crate::play::{Beat, Halt, Question, Refused};
use crate::rules::Action;
use crate::text::{
    AppCommand, Command, GameCommand, MAX_LINE, Parser, Preference, Screen, Thing, prose,
};

type Answer = Result<Vec<ChalkBeat>, ChalkRefusal>;

/// What the next line may refer to.
#[derive(Default)]
pub struct Dialogue {
    parser: Parser,
    question: Option<Question>,
    last_command: Option<ChalkCommand>,
}

impl ChalkMidend {
    pub fn is_asking(&self) -> bool {
        self.dialogue.question.is_some()
    }

    pub fn type_line(&mut self, line: &str) -> ChalkReply {
        let (line, mut reply) = (line.trim(), self.sync());
        let Some(rules) = self.session().map(|session| session.view().rules()) else {
            return reply;
        };
        if line.is_empty() {
            return reply;
        }
        if line.chars().nth(MAX_LINE).is_some() {
            reply.typed = Some(prose::clipped(line));
        } else {
            let mut history = self.history();
            history.push(line);
            self.store.save("", &history);
            reply.typed = Some(line.into());
            if let Some(command) = phrases::read(line) {
                self.dialogue.parser.move_on();
                return self.run(vec![command], reply);
            }
        }
        let question_stands = self.is_asking();
        let beat = match self.dialogue.parser.read(line, rules, question_stands) {
            Err(misread) => Beat::Misread { misread, question_stands },
            Ok(reading) => {
                let corrections = reading.corrections.into_iter().map(Beat::Corrected);
                reply.beats.extend(corrections.map(ChalkBeat::Common));
                let Some(doubt) = reading.doubt else {
                    return self.run(reading.commands.into_iter().map(Into::into).collect(), reply);
                };
                self.ask(Question::DidYouMean(reading.commands, doubt))
            }
        };
        reply.beats.push(ChalkBeat::Common(beat));
        reply
    }

    pub fn tap(&mut self, command: ChalkCommand) -> ChalkReply {
        self.dialogue.parser.move_on();
        let reply = self.sync();
        self.run(vec![command], reply)
    }

    fn ask(&mut self, question: Question) -> Beat {
        self.dialogue.question = Some(question.clone());
        Beat::Asked(question)
    }

    fn run(&mut self, commands: Vec<ChalkCommand>, mut reply: ChalkReply) -> ChalkReply {
        let is_outdated = matches!(
            reply.beats.first(),
            Some(ChalkBeat::MovedElsewhere | ChalkBeat::Opened { .. })
        );
        if is_outdated && commands.iter().any(|command| command.is_weighty()) {
            reply.beats.push(ChalkBeat::Refused(Refused::Outdated.into()));
        } else {
            self.count_time();
            reply.beats.extend(self.keep_to_its_day());
            reply.beats.extend(self.run_in_turn(&commands));
        }
        ChalkReply { commands, ..reply }
    }

    /// A slip, a refusal, a question or the end of the cave stops the rest.
    fn run_in_turn(&mut self, commands: &[ChalkCommand]) -> Vec<ChalkBeat> {
        let mut beats = Vec::new();
        for (at, &command) in commands.iter().enumerate() {
            let Some(before) = self.session.clone() else { break };
            // A reply is told of one cave, so only its first command may change to another.
            if let ChalkCommand::Common(before @ Command::App(AppCommand::New | AppCommand::Retry)) =
                command
                && at > 0
            {
                beats.push(ChalkBeat::Common(Beat::Stopped { before, why: Halt::Interrupted }));
                break;
            }
            beats.extend(
                self.answer(command, &before).unwrap_or_else(|why| vec![ChalkBeat::Refused(why)]),
            );
            self.save();
            let Some(after) = &self.session else { break };
            if after.view().senses().glitter {
                self.dialogue.parser.point_at(Thing::Gold);
            }
            if after.venture == before.venture && after.is_over() && !before.is_over() {
                if !matches!(beats.last(), Some(ChalkBeat::Ended)) {
                    beats.push(ChalkBeat::Ended);
                }
                break;
            }
            if self.is_asking()
                || matches!(beats.last(), Some(ChalkBeat::Slipped(_) | ChalkBeat::Refused(_)))
            {
                if let Some(&ChalkCommand::Common(before)) = commands.get(at + 1) {
                    beats.push(ChalkBeat::Common(Beat::Stopped { before, why: Halt::Interrupted }));
                }
                break;
            }
        }
        beats
    }

    /// `before` is the session as it stands.
    fn answer(&mut self, command: ChalkCommand, before: &ChalkSession) -> Answer {
        let question = self.dialogue.question.take();
        if !matches!(
            command,
            ChalkCommand::Common(Command::App(
                AppCommand::Again | AppCommand::Yes | AppCommand::No
            ))
        ) {
            self.dialogue.last_command = Some(command);
        }
        let is_practice = matches!(before.venture, Venture::Practice(_));
        let would_give_up = before.view().allows(Action::Climb) && !before.view().has_gold();
        let beat = match command {
            ChalkCommand::Common(Command::App(command)) => {
                return self.answer_app_command(command, question, before);
            }
            ChalkCommand::Common(Command::Game(GameCommand::Climb))
                if would_give_up && !is_practice =>
            {
                return Err(ChalkRefusal::CannotBeLost);
            }
            ChalkCommand::Common(Command::Game(command)) => self.in_hand().execute(command)?,
            ChalkCommand::ShootFrom(pose) => self.in_hand().shoot_from(pose)?,
            ChalkCommand::Finish => return self.finish(),
            ChalkCommand::Clues => ChalkBeat::Listed,
            ChalkCommand::Clue(number) => {
                if !(1..=before.game.knowledge().clues.len()).contains(&number) {
                    return Err(ChalkRefusal::NoSuchClue(number));
                }
                ChalkBeat::Pointed(number - 1)
            }
            ChalkCommand::Next if before.is_over() => return Ok(self.go_on(before)),
            ChalkCommand::Next => return Err(ChalkRefusal::NotOverYet),
            ChalkCommand::Skip => return self.skip(before.venture),
            ChalkCommand::TodaysPuzzle => return Ok(self.travel(Destination::Today)),
            ChalkCommand::Puzzle(number) => {
                self.day_of_puzzle(number)?;
                return Ok(self.travel(Destination::Puzzle(number)));
            }
            ChalkCommand::Descent => return Ok(self.travel(Destination::Descent)),
            ChalkCommand::Archive => ChalkBeat::Requested(ChalkRequest::Archive),
        };
        Ok(vec![beat])
    }

    fn answer_app_command(
        &mut self,
        command: AppCommand,
        question: Option<Question>,
        session: &ChalkSession,
    ) -> Answer {
        let is_practice = matches!(session.venture, Venture::Practice(_));
        let would_lose_work = session.is_under_way() && self.pace == Pace::Brisk;
        let beat = match command {
            AppCommand::Again => {
                let last = self.dialogue.last_command.ok_or(Refused::NothingToRepeat)?;
                return self.answer(last, session);
            }
            AppCommand::Yes => match question.ok_or(Refused::NothingAsked)? {
                Question::DidYouMean(meant, _) => {
                    return Ok(
                        self.run_in_turn(&meant.into_iter().map(Into::into).collect::<Vec<_>>())
                    );
                }
                Question::QuitForNew => return Ok(self.go_on(session)),
                Question::Quit { .. } | Question::LeaveWithoutGold => {
                    self.in_hand().play(Move::Quit)?
                }
            },
            AppCommand::No if question.is_none() => return Err(Refused::NothingAsked.into()),
            AppCommand::No => ChalkBeat::Common(Beat::Declined),
            AppCommand::Quit if session.is_over() => return Err(ChalkRefusal::Over),
            AppCommand::New if session.is_over() || is_practice && !would_lose_work => {
                return Ok(self.go_on(session));
            }
            AppCommand::Quit if is_practice => {
                ChalkBeat::Common(self.ask(Question::Quit { counted: false }))
            }
            AppCommand::Quit | AppCommand::New
                if is_practice || session.venture.run().is_some() =>
            {
                self.ask(Question::QuitForNew);
                ChalkBeat::AskedToAbandon
            }
            AppCommand::Quit | AppCommand::New => return Err(ChalkRefusal::CannotBeLost),
            AppCommand::Retry => return self.retry(session),
            AppCommand::Score => ChalkBeat::Scored,
            AppCommand::History => ChalkBeat::Common(Beat::recalled(&self.history().lines)),
            AppCommand::Share => ChalkBeat::Requested(ChalkRequest::Share),
            AppCommand::Odds | AppCommand::Set(Preference::Odds(_)) => {
                return Err(ChalkRefusal::NoOdds);
            }
            AppCommand::Open(Screen::Review) if !session.is_over() => {
                return Err(Refused::NotOverYet.into());
            }
            AppCommand::Open(Screen::Review) => ChalkBeat::Requested(ChalkRequest::Proofs),
            AppCommand::Play(_)
            | AppCommand::NoGuess
            | AppCommand::Daily
            | AppCommand::DailyNumber(_)
            | AppCommand::Export
            | AppCommand::Set(_)
            | AppCommand::Open(_) => ChalkBeat::Requested(ChalkRequest::PassOn(command)),
        };
        Ok(vec![beat])
    }

    /// Whatever is left of fetching the gold and leaving with it.
    fn finish(&mut self) -> Answer {
        let session = self.in_hand();
        let mut beats = Vec::new();
        while let Some(Command::Game(chore)) = session.chore().filter(|_| !session.is_over()) {
            beats.push(session.execute(chore)?);
        }
        Ok(beats)
    }

    fn in_hand(&mut self) -> &mut ChalkSession {
        self.session.as_mut().expect("commands are only run while there is a cave")
    }
}
