//! Typed lines and taps: reading them, and running their commands in turn.

use super::{Desk, Errand, Reply};
use crate::cave::RoomSet;
use crate::play::Kind;
use crate::text::{Command, MAX_LINE, Thing, prose};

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
                self.last_command = None;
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
        let rules = self.session.view().rules();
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
        let understood = commands.iter().map(|command| command.spelled(rules)).collect();
        Reply { understood, text, errand }
    }

    fn run_chain(
        &mut self,
        commands: &[Command],
        lines: &mut Vec<String>,
        errand: &mut Option<Errand>,
    ) {
        // The rooms where this chain has found a new warning.
        let mut warned = RoomSet::EMPTY;
        // Its rooms keep the names that they were typed by, though a command may change the game.
        let rules = self.session.view().rules();
        for (at, &command) in commands.iter().enumerate() {
            let command = match command {
                Command::Again => self.last_command.unwrap_or(command),
                _ => command,
            };
            if warned.contains(self.session.view().at()) && self.session.ventures(command) {
                return lines.push(format!(
                    "That warning is new, so you stop before “{}”.",
                    command.spelled(rules)
                ));
            }
            let (game, was_over) = (self.id.clone(), self.session.is_over());
            let known = *self.session.view().survey();
            self.session.begin_command();
            let answer = self.answer(command, errand);
            let now = self.session.view().survey();
            warned |= (now.breezy - known.breezy)
                | (now.smelly - known.smelly)
                | (now.rustling - known.rustling);
            let ended = !was_over && game == self.id && self.session.is_over();
            let halts = answer.is_err() || game != self.id || self.question.is_some();
            lines.push(answer.unwrap_or_else(|refusal| refusal));
            if ended {
                self.keep();
                return lines.push(self.score());
            }
            if let Some(&next) = commands.get(at + 1).filter(|_| halts) {
                let note = format!("(Stopped before “{}”.)", next.spelled(rules));
                return lines.insert(lines.len() - usize::from(self.question.is_some()), note);
            }
        }
    }
}
