//! Typed lines and taps: reading them, running them in turn, and asking before giving up a game.

use super::games::refusal;
use super::{Desk, Errand, Reply};
use crate::deal::Grade;
use crate::play::Kind;
use crate::play::Mode;
use crate::play::session::Answer;
use crate::rules::Family;
use crate::text::prose;
use crate::text::{Command, MAX_LINE, Preference, Screen, Thing};

const HISTORY_SHOWN: usize = 10;

impl Desk {
    pub fn type_line(&mut self, line: &str) -> Reply {
        let line = line.trim();
        if line.is_empty() {
            return Reply::default();
        }
        let fits = line.chars().nth(MAX_LINE).is_none();
        if fits {
            self.remember(line);
        }
        let said = if fits { line.into() } else { prose::clipped(line) };
        match self.parser.read(line, self.session.view().rules(), self.question.is_some()) {
            Ok(reading) => {
                let correction =
                    |(typed, meant): &(String, String)| format!("(Taking “{typed}” as “{meant}”.)");
                self.run(
                    said,
                    reading.commands,
                    reading.corrections.iter().map(correction).collect(),
                )
            }
            Err(misread) => {
                let still_asking = self.question.map_or("", |_| "\nMy question stands: yes or no?");
                let text = format!("{misread}{still_asking}");
                self.transcript.push(Some(said), text.clone(), Kind::Story);
                Reply { text, ..Reply::default() }
            }
        }
    }

    pub fn tap(&mut self, command: Command) -> Reply {
        self.parser.move_on();
        self.run(command.spelled(self.session.view().rules()), vec![command], Vec::new())
    }

    fn run(&mut self, said: String, commands: Vec<Command>, mut lines: Vec<String>) -> Reply {
        let mut errand = None;
        (self.owes_hint, self.session.lit) = (false, Default::default());
        let interrupted = self.sync() && commands.iter().any(|command| command.is_weighty());
        let game = self.id.clone();
        if interrupted {
            lines.push(
                "That was meant for the game as it stood before, so I have done nothing.".into(),
            );
        } else {
            self.run_chain(&commands, &mut lines, &mut errand);
        }
        self.keep();
        if self.session.view().senses().glitter {
            self.parser.point_at(Thing::Gold);
        }
        lines.retain(|line| !line.is_empty());
        let text = lines.join("\n");
        if !text.is_empty() {
            let is_story = commands.iter().any(|command| command.is_weighty());
            let kind = if is_story { Kind::Story } else { Kind::Reference };
            self.transcript.push(
                Some(said),
                text.clone(),
                if game == self.id { kind } else { Kind::Opening },
            );
        }
        Reply { understood: commands, text, errand }
    }

    fn run_chain(
        &mut self,
        commands: &[Command],
        lines: &mut Vec<String>,
        errand: &mut Option<Errand>,
    ) {
        // Whether this chain has just found a warning in the room where the player stands.
        let mut warned = false;
        for (at, &command) in commands.iter().enumerate() {
            let command = match command {
                Command::Again => self.last_command.unwrap_or(command),
                _ => command,
            };
            let spelled =
                |desk: &Self, command: Command| command.spelled(desk.session.view().rules());
            if warned && self.session.ventures(command) {
                return lines.push(format!(
                    "That warning is new, so you stop before “{}”.",
                    spelled(self, command)
                ));
            }
            let (game, was_over) = (self.id.clone(), self.session.is_over());
            let (room, visited) = (self.session.view().at(), self.session.view().visited());
            let answer = self.answer(command, errand);
            let view = self.session.view();
            if view.at() != room {
                warned = !visited.contains(view.at()) && view.senses().warns();
            }
            let ended = !was_over && game == self.id && self.session.is_over();
            let halts = answer.is_err() || game != self.id || self.question.is_some();
            lines.push(answer.unwrap_or_else(|refusal| refusal));
            if ended {
                self.keep();
                return lines.push(self.score());
            }
            if let Some(&next) = commands.get(at + 1).filter(|_| halts) {
                let note = format!("(Stopped before “{}”.)", spelled(self, next));
                return lines.insert(lines.len() - usize::from(self.question.is_some()), note);
            }
        }
    }

    fn answer(&mut self, command: Command, errand: &mut Option<Errand>) -> Answer {
        let question = self.question.take();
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
            Command::Share if self.mode == Mode::Daily => {
                *errand = Some(Errand::Copy(self.daily_result()));
                Ok(format!("Here is your result to pass on. It spoils nothing.\n{}", self.daily_result()))
            }
            Command::Open(Screen::Review) if !over => Err("The review comes once this game has ended.".into()),
            Command::Hint | Command::Why(_) | Command::CheckNotes if over => {
                Err("This game is over. “Review” goes through it step by step.".into())
            }
            Command::Hint => Ok(self.hint()),
            Command::Odds => Ok(self.toggle_odds().into()),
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

    fn score(&mut self) -> String {
        let view = self.session.view();
        let record = prose::capitalised(
            &self
                .tally
                .summary(self.record().rules().unwrap_or(view.rules()))
                .replace(" ·", " over"),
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
            Preference::Centred(centred) => settings.centred = centred,
        });
        match preference {
            Preference::Dark(true) => "Lamplight it is.",
            Preference::Dark(false) => "Ink on paper it is.",
            Preference::ByHand(true) => {
                "The notebook is all yours to write. “Automatic” hands it back."
            }
            Preference::ByHand(false) => "The notebook writes down what you sense.",
            Preference::Centred(true) => "The map is centred on the exit.",
            Preference::Centred(false) => "The map has A1 at its top left.",
        }
    }
}
