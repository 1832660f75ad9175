//! The answer to each command that reaches beyond one game.

use super::games::refusal;
use super::{Desk, Errand};
use crate::deal::Grade;
use crate::play::Mode;
use crate::play::session::Answer;
use crate::rules::Family;
use crate::text::{Command, Preference, Screen, Way, prose};

const HISTORY_SHOWN: usize = 10;

impl Desk {
    pub(super) fn answer(&mut self, command: Command, errand: &mut Option<Errand>) -> Answer {
        // “Go ahead” and “carry on” could be either answer, and are certainly no step.
        if self.question.is_some() && command == Command::Go(Way::Forward) {
            return Err("Is that a yes or a no?".into());
        }
        let question = self.question.take();
        self.owes_hint = false;
        if !matches!(command, Command::Again | Command::Yes | Command::No) {
            self.last_command = Some(command);
        }
        let over = self.session.is_over();
        let mut ask_for = |wanted: Errand| {
            *errand = Some(wanted);
            Ok(String::new())
        };
        match command {
            Command::Again => Err("There is nothing to repeat yet.".into()),
            Command::Yes | Command::No if question.is_none() => Err("I hadn’t asked anything.".into()),
            Command::No => Ok("Very well. The hunt goes on.".into()),
            Command::Yes if question == Some(Command::Quit) => self.session.execute(Command::Quit),
            Command::Yes => {
                let farewell = self.session.execute(Command::Quit)?;
                self.keep();
                Ok(format!("{farewell}\n{}", self.next_game()?))
            }
            Command::New if over || self.mode == Mode::Practice => self.next_game(),
            Command::Quit | Command::New if !over => Ok(self.ask(command)),
            Command::Retry | Command::Share if !over && self.mode != Mode::Practice => {
                Err("Finish this cave first. Until then it is a secret.".into())
            }
            Command::Retry => {
                self.begin(Mode::Practice, self.session.game.rewound(0));
                Ok(self.introduction())
            }
            Command::Share if self.mode == Mode::Daily => ask_for(Errand::Boast(self.daily_result())),
            Command::Open(Screen::Review) if !over => Err("The review comes once this game has ended.".into()),
            Command::Hint | Command::Why(_) | Command::CheckNotes if over => {
                Err("This game is over. “Review” goes through it step by step.".into())
            }
            Command::Hint => Ok(self.hint()),
            Command::Odds => Ok(self.prefer(Preference::Odds(!self.settings.odds)).into()),
            Command::Daily => self.switch_to(Mode::Daily).map_err(refusal),
            Command::NoGuess => self.switch_to(Mode::NoGuess(self.session.view().rules(), Grade::Hunt)).map_err(refusal),
            Command::Share => ask_for(Errand::Share(self.session.game.code())),
            Command::Undo if self.mode == Mode::Practice => self.session.undo(),
            Command::Undo => Err("There is no “undo” in a game that counts. After it, “retry” is practice, where there is.".into()),
            Command::Play(rules) => self.switch_to(Mode::Dealt(rules)).map_err(refusal),
            Command::Score => Ok(self.score()),
            Command::History => {
                let lines = self.history();
                let recent: Vec<String> = lines[lines.len().saturating_sub(HISTORY_SHOWN)..].to_vec();
                Ok(format!("Your last commands:\n{}", recent.join("\n")))
            }
            Command::Explore if !over => self.session.explore(self.settings.by_hand),
            Command::Map => Ok(self.session.map(self.settings.by_hand)),
            Command::Open(screen) => ask_for(Errand::Open(screen)),
            Command::Export => ask_for(Errand::Export),
            Command::Set(preference) => Ok(self.prefer(preference).into()),
            _ => self.session.execute(command),
        }
    }

    fn ask(&mut self, command: Command) -> String {
        self.question = Some(command);
        let question = if command == Command::Quit {
            "Really quit?"
        } else {
            "Really quit this cave for a new one?"
        };
        let cost = match self.session.view().rules().family() {
            _ if self.mode == Mode::Practice => "",
            Family::Yob => " It counts as a loss.",
            _ => " It counts as walking out without the gold.",
        };
        format!("{question}{cost} Yes or no?")
    }

    pub(super) fn score(&mut self) -> String {
        let view = self.session.view();
        let headline = self.tally.headline(self.record().rules().unwrap_or(view.rules()));
        let record = format!(
            "{} over {}",
            prose::capitalised(&headline),
            prose::count(self.tally.games, "game")
        );
        let points = prose::signed(view.score().into());
        let game = match view.rules().family() {
            Family::Yob => String::new(),
            _ if self.session.is_over() => format!("Score: {points}. "),
            _ => format!("Score so far: {points}. "),
        };
        match self.mode {
            Mode::Practice if self.tally.games == 0 => format!("{game}Practice is not counted."),
            Mode::Practice => format!("{game}Practice is not counted. {record}."),
            Mode::Daily => format!("{game}Streak: {}.", prose::count(self.streak(), "day")),
            _ if self.tally.games == 0 => format!("{game}You have finished no games yet."),
            _ => format!("{game}{record}."),
        }
    }

    pub fn prefer(&mut self, preference: Preference) -> &'static str {
        self.change_settings(|settings| match preference {
            Preference::Dark(dark) => settings.dark = Some(dark),
            Preference::ByHand(by_hand) => settings.by_hand = by_hand,
            Preference::Odds(shown) => settings.odds = shown,
            Preference::Centred(centred) => settings.centred = centred,
        });
        match preference {
            Preference::Dark(true) => "Lamplight it is.",
            Preference::Dark(false) => "Ink on paper it is.",
            Preference::ByHand(true) => {
                "The notebook is all yours to write. “Automatic” hands it back."
            }
            Preference::ByHand(false) => "The notebook writes down what you sense.",
            Preference::Odds(true) => {
                "The odds are on. Games played with them are flagged as aided. “Odds” again hides them."
            }
            Preference::Odds(false) => "The odds are hidden.",
            Preference::Centred(true) => "The map is centred on the exit.",
            Preference::Centred(false) => "The map has A1 at its top left.",
        }
    }
}
