mod descent;
mod playing;
mod puzzle;

use crate::chalk::{Claim, Pace, Reasoner};
use crate::play::chalk::{ChalkCommand, ChalkMidend, ChalkSession};
use crate::play::store::Store;
use crate::play::tests::{Browser, tick};
use crate::ui::chalk::{ChalkInput, ChalkShell, ChalkTask};
use crate::ui::tool::Touch;

const SITE: &str = "https://example.org/";

/// One tab on a chalk cave, whose worker answers at once.
pub struct Tab {
    pub shell: ChalkShell,
    tasks: Vec<ChalkTask>,
}

impl Tab {
    fn over(store: Store, address: &str) -> Self {
        let midend = ChalkMidend::new(store, tick, tick().millis as u64, Pace::Brisk);
        let mut tab = Self { shell: ChalkShell::new(midend, SITE.into()), tasks: Vec::new() };
        tab.send(ChalkInput::Visit(address.into()));
        tab
    }

    pub fn open(browser: &Browser, address: &str) -> Self {
        Self::over(browser.store(), address)
    }

    fn send(&mut self, input: ChalkInput) {
        self.tasks = self.shell.update(input);
        if let Some(order) = self.shell.midend.order() {
            self.tasks.extend(self.shell.update(ChalkInput::Dealt(order.deal().code())));
        }
    }

    pub fn say(&mut self, line: &str) -> String {
        self.send(ChalkInput::Type(line.into()));
        self.newest()
    }

    fn touch(&mut self, name: &str, touch: Touch) {
        let room = self.session().view().rules().room_named(name).unwrap();
        self.send(ChalkInput::Touch(room, touch));
    }

    pub fn newest(&self) -> String {
        self.shell.transcript.newest().unwrap().text.to_string()
    }

    pub fn session(&self) -> &ChalkSession {
        self.shell.midend.session().unwrap()
    }

    /// Takes one proved step, with no help.
    fn step(&mut self) {
        let command = self.session().best_command().unwrap();
        self.send(ChalkInput::Command(command.into()));
    }

    pub fn solve(&mut self) {
        while !self.session().view().survey().gold_found {
            self.step();
        }
        self.send(ChalkInput::Command(ChalkCommand::Finish));
        assert!(self.session().view().won());
    }

    fn slip(&mut self) -> String {
        let knowledge = self.session().game.knowledge();
        let is_unproved = |room: &_| !Reasoner::new(&knowledge).proves(Claim::Safe(*room));
        let room = knowledge.survey.frontier().iter().find(is_unproved).unwrap();
        self.say(&format!("enter {}", knowledge.rules().room_name(room)))
    }

    fn shared(&mut self) -> String {
        self.say("share");
        let [ChalkTask::Share(share)] = &self.tasks[..] else { panic!("{:?}", self.tasks) };
        share.text.clone()
    }
}
