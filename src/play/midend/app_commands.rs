//! The commands that reach beyond one cave.

use super::Midend;
use super::line::Progress;
use crate::deal::{Grade, daily};
use crate::play::Mode;
use crate::play::beat::{Beat, Question, Refused, Reply, Request, Standing};
use crate::rules::{Action, Refusal};
use crate::text::{AppCommand, Preference, Screen};

impl Midend {
    /// `question` is the one that stood until this command.
    pub(super) fn answer_app_command(
        &mut self,
        command: AppCommand,
        question: Option<Question>,
    ) -> Result<Progress, Refused> {
        let counted = self.session.mode.policy().counted;
        let (over, secret) = (self.session.is_over(), self.session.is_secret());
        let request = |request: Request| Beat::Requested(request).into();
        Ok(match command {
            AppCommand::Again => return Err(Refused::NothingToRepeat),
            AppCommand::Yes => self.confirm(question.ok_or(Refused::NothingAsked)?)?,
            AppCommand::No if question.is_none() => return Err(Refused::NothingAsked),
            AppCommand::No => Beat::Declined.into(),
            AppCommand::Quit if over => return Err(Refusal::GameOver.into()),
            AppCommand::Quit => self.ask(Question::Quit { counted }),
            AppCommand::New if secret => self.ask(Question::QuitForNew),
            AppCommand::New => self.next_game(),
            AppCommand::Retry | AppCommand::Share if secret => return Err(Refused::CaveIsSecret),
            AppCommand::Retry => self.begin_retry(self.session.game.rewound(0)).into(),
            AppCommand::Share => request(match self.session.day() {
                Some(day) => Request::ShareDaily(self.profile.daily_result(day)),
                None => Request::ShareCave(self.session.game.code()),
            }),
            AppCommand::Play(rules) => self.switch_to(Mode::Dealt(rules)),
            AppCommand::NoGuess => {
                self.switch_to(Mode::NoGuess(self.session.view().rules(), Grade::Hunt))
            }
            AppCommand::Daily => self.switch_to(Mode::Daily),
            AppCommand::DailyNumber(number) => self.switch_to_day(daily::day(number))?,
            AppCommand::Score => Beat::Scored(self.standing()).into(),
            AppCommand::History => Beat::recalled(self.history()).into(),
            AppCommand::Export => request(Request::Export),
            AppCommand::Odds => self.set(Preference::Odds(!self.settings().odds)).into(),
            AppCommand::Set(preference) => self.set(preference).into(),
            AppCommand::Open(Screen::Review) if !over => return Err(Refused::NotOverYet),
            AppCommand::Open(screen) => request(Request::Open(screen)),
        })
    }

    pub(super) fn ask(&mut self, question: Question) -> Progress {
        self.dialogue.question = Some(question.clone());
        Beat::Asked(question).into()
    }

    fn confirm(&mut self, question: Question) -> Result<Progress, Refused> {
        Ok(match question {
            Question::LeaveWithoutGold => self.session.act(&[Action::Climb])?.into(),
            Question::Quit { .. } => self.session.act(&[Action::Quit])?.into(),
            Question::QuitForNew => {
                let farewell = self.session.act(&[Action::Quit])?;
                self.save();
                let mut progress = self.next_game();
                progress.beats.insert(0, farewell);
                progress
            }
            Question::DidYouMean(..) => unreachable!("its commands take the place of the yes"),
        })
    }

    pub fn standing(&mut self) -> Standing {
        let view = self.session.view().outline();
        Standing {
            counted: self.session.mode.policy().counted,
            record_rules: self.record().rules().unwrap_or(view.rules()),
            tally: self.tally(),
            streak: self.session.day().map(|_| self.streak()),
            view,
        }
    }

    /// Changes a setting without a line in the story.
    pub fn prefer(&mut self, preference: Preference) -> Reply {
        let reply = self.sync();
        self.set(preference);
        self.save();
        reply
    }

    fn set(&mut self, preference: Preference) -> Beat {
        self.profile.change_settings(|settings| match preference {
            Preference::Dark(dark) => settings.dark = Some(dark),
            Preference::ByHand(by_hand) => settings.by_hand = by_hand,
            Preference::Odds(shown) => settings.odds = shown,
            Preference::Sound(on) => settings.sound = on,
            Preference::Centred(centred) => settings.centred = centred,
        });
        Beat::Preferred(preference)
    }
}
