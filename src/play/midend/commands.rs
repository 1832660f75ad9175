//! What each command does. Those that differ between the two kinds of cave are passed on to the one in hand.

use super::progress::{Need, Progress};
use crate::chalk::PlayedBy;
use crate::coach::deal::Grade;
use crate::parse::{Command, Observation, Preference, Screen, Target, Thing};
use crate::play::{Beat, Destination, Midend, Question, Refused, Reply, Request, Session};
use crate::store::Mode;
use crate::world::{MarkChange, Refusal};

impl Midend {
    /// `question` is the one that stood until this command.
    pub(super) fn answer(
        &mut self,
        command: Command,
        question: Option<Question>,
    ) -> Result<Progress, Refused> {
        self.check(command)?;
        let view = self.session().view().outline();
        let beat = match command {
            Command::Again => return Err(Refused::NothingToRepeat),
            Command::Yes => return self.confirm(question.ok_or(Refused::NothingAsked)?),
            Command::No if question.is_none() => return Err(Refused::NothingAsked),
            Command::No => Beat::Declined,

            Command::Quit | Command::New | Command::Next | Command::Retry | Command::Skip => {
                return match self.chalk.clone() {
                    Some(session) => self.move_on_from_chalk(command, session),
                    None => self.move_on_from_chance(command),
                };
            }
            Command::Play(rules) => return Ok(self.switch_to(Mode::Dealt(rules))),
            Command::NoGuess => {
                return Ok(self.switch_to(Mode::NoGuess(self.chance.view().rules(), Grade::Hunt)));
            }
            Command::Puzzle => return self.travel(Destination::Today),
            Command::PuzzleNumber(number) => return self.travel(Destination::Puzzle(number)),
            Command::Descent => return self.travel(Destination::Descent),
            Command::Learn => return self.learn(),

            Command::Score => match &self.chalk {
                Some(chalk) => Beat::ChalkScored(chalk.clone().into()),
                None => Beat::Scored(self.standing()),
            },
            Command::History => Beat::recalled(self.history()),
            Command::Share => Beat::Requested(self.sharing()),
            Command::Export => Beat::Requested(Request::Export),
            Command::Open(screen) => Beat::Requested(Request::Open(screen)),
            Command::Odds => self.set(Preference::Odds(!self.shows_odds())),
            Command::Set(preference) => self.set(preference),

            Command::Observe(observation) => match &self.chalk {
                Some(chalk) if observation == Observation::Help => {
                    Beat::ChalkRulesAsked(chalk.clone().into())
                }
                _ => Beat::Observed(observation, view),
            },
            Command::Map => {
                let by_hand = self.settings().by_hand && self.chalk.is_none();
                Beat::Mapped { view, notes: self.session().notes().clone(), by_hand }
            }
            Command::Mark(target, mark) => self.change_marks(target, MarkChange::Write(mark))?,
            Command::Unmark(target, mark) => self.change_marks(target, MarkChange::Erase(mark))?,
            Command::Hint => return self.help(Need::Hint),
            Command::Why(target) => {
                return self.help(Need::Proof(target.room(self.session().view())?));
            }
            Command::CheckNotes => return self.help(Need::MarkCheck),

            Command::Take(thing) if thing != Thing::Gold => {
                return Err(Refused::CannotTake(thing, view.into()));
            }
            Command::Drop(thing) if thing != Thing::Gold => {
                return Err(Refused::CannotDrop(thing, view.into()));
            }
            Command::Climb
                if self.played_by == PlayedBy::Person
                    && self.session().would_leave_without_gold()
                    && question != Some(Question::LeaveWithoutGold) =>
            {
                return Ok(self.ask(Question::LeaveWithoutGold));
            }
            Command::Go(_)
            | Command::GoTo(_)
            | Command::Enter(_)
            | Command::Plank(_)
            | Command::Accuse(_)
            | Command::Judge(..)
            | Command::Laws
            | Command::Home
            | Command::Explore
            | Command::Climb
            | Command::Face(_)
            | Command::Shoot(_)
            | Command::ShootAt(_)
            | Command::Fire(_)
            | Command::Take(_)
            | Command::Drop(_)
            | Command::Undo
            | Command::Clues
            | Command::Clue(_) => self.execute(command)?,
        };
        Ok(beat.into())
    }

    /// Refuses what the cave in hand does not allow as it stands.
    fn check(&self, command: Command) -> Result<(), Refused> {
        let is_over = self.session().is_over();
        let acts = command.is_deed() || command == Command::Quit;
        let asks_for_help =
            matches!(command, Command::Hint | Command::Why(_) | Command::CheckNotes);
        let gives_up = command == Command::Climb && self.session().would_leave_without_gold();
        Err(match (self.session(), command) {
            (_, Command::Open(Screen::Review)) if !is_over => Refused::NotOverYet,
            (Session::Chance(_), _) if is_over && acts => Refusal::GameOver.into(),
            (Session::Chance(_), _) if is_over && asks_for_help => Refused::AlreadyOver,
            (Session::Chance(chance), Command::Retry | Command::Share) if chance.is_secret() => {
                Refused::CaveIsSecret
            }
            (Session::Chalk(_), _) if is_over && (acts || asks_for_help) => Refused::ChalkCaveOver,
            (Session::Chalk(_), Command::Odds | Command::Set(Preference::Odds(_))) => {
                Refused::NoOdds
            }
            (Session::Chalk(chalk), _) if gives_up && !chalk.venture.is_practice() => {
                Refused::CannotBeLost
            }
            _ => return Ok(()),
        })
    }

    fn execute(&mut self, command: Command) -> Result<Beat, Refused> {
        match self.chalk {
            Some(_) => self.execute_in_chalk(command),
            None => {
                self.profile.change_settings(|settings| settings.last_chalk = None);
                self.chance.execute(command, self.profile.settings.by_hand)
            }
        }
    }

    pub(super) fn ask(&mut self, question: Question) -> Progress {
        self.dialogue.question = Some(question.clone());
        Beat::Asked(question).into()
    }

    fn confirm(&mut self, question: Question) -> Result<Progress, Refused> {
        Ok(match question {
            Question::LeaveWithoutGold => self.execute(Command::Climb)?.into(),
            Question::Quit { .. } => self.execute(Command::Quit)?.into(),
            Question::QuitForNew => {
                let farewell = self.execute(Command::Quit)?;
                self.save();
                let mut progress = self.next_game();
                progress.beats.insert(0, farewell);
                progress
            }
            Question::GiveUpChalk { .. } => {
                let session = self.chalk.clone().ok_or(Refused::NothingAsked)?;
                self.go_on(&session)?
            }
            Question::DidYouMean(..) => unreachable!("its commands take the place of the yes"),
        })
    }

    fn change_marks(&mut self, target: Target, change: MarkChange) -> Result<Beat, Refused> {
        let room = target.room(self.session().view())?;
        match change {
            MarkChange::Write(mark) => self.change_notes(|notes| notes.write(room, mark)),
            MarkChange::Erase(mark) if self.change_notes(|notes| notes.erase(room, mark)) => {}
            MarkChange::Erase(_) => return Err(Refused::NoSuchMark(room)),
        }
        if self.chalk.is_none() {
            self.chance.remember_mark(room, change);
        }
        Ok(Beat::Marked(room, change))
    }

    /// A chalk cave's help is quick enough to need no analyst.
    fn help(&mut self, need: Need) -> Result<Progress, Refused> {
        if matches!(need, Need::MarkCheck) && self.session().notes().is_empty() {
            return Err(Refused::NoMarks);
        }
        let Some(chalk) = &mut self.chalk else { return Ok(need.into()) };
        let beat = match need {
            Need::Hint => Beat::ChalkHinted(chalk.hint(), chalk.game.knowledge()),
            Need::Proof(room) => Beat::Found(room, chalk.why(room), chalk.game.knowledge()),
            _ => chalk.check_notes()?,
        };
        Ok(beat.into())
    }

    fn sharing(&mut self) -> Request {
        match &self.chalk {
            Some(chalk) => Request::ShareChalk(chalk.clone().into()),
            None => Request::ShareCave(self.chance.game.code()),
        }
    }

    /// Changes a setting without a line in the story.
    pub fn prefer(&mut self, preference: Preference) -> Reply {
        let reply = self.sync();
        self.set(preference);
        reply
    }

    fn set(&mut self, preference: Preference) -> Beat {
        self.profile.change_settings(|settings| match preference {
            Preference::Dark(dark) => settings.dark = Some(dark),
            Preference::ByHand(by_hand) => settings.by_hand = by_hand,
            Preference::Odds(shown) => {
                (settings.odds, settings.odds_in) = (shown, Some(self.chance.id.clone()))
            }
            Preference::Sound(on) => settings.sound = on,
            Preference::Centred(centred) => settings.centred = centred,
            Preference::Clock(shown) => settings.hides_clock = !shown,
        });
        if let Some(chalk) = &mut self.chalk {
            chalk.hides_clock = self.profile.settings.hides_clock;
        }
        if preference == Preference::Odds(true) && self.chalk.is_none() && !self.chance.is_over() {
            self.chance.aided = true;
            self.save();
        }
        Beat::Preferred(preference)
    }
}
