//! One tab of the page, whose worker answers at once.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::chalk::{Claim, PlayedBy, Reasoner};
use crate::coach::{Analyst, Answer, Failure, Query};
use crate::parse::{Command, Target};
use crate::play::tests::{Browser, tick};
use crate::play::{ChalkSession, Midend};
use crate::store::Store;
use crate::ui::input::{BrowserTask, Input};
use crate::ui::shell::Shell;
use crate::ui::snapshot::Snapshot;
use crate::ui::tool::Touch;

pub const SITE: &str = "https://example.org/";

/// Many tests are dealt the same chalk caves over and over.
fn answer(query: &Query) -> Result<Answer, Failure> {
    static DEALT: Mutex<BTreeMap<String, Answer>> = Mutex::new(BTreeMap::new());
    let Query::DealChalk(order) = query else { return Analyst::default().answer(query) };
    let order = format!("{order:?}");
    if let Some(known) = DEALT.lock().unwrap().get(&order) {
        return Ok(known.clone());
    }
    let dealt = Analyst::default().answer(query)?;
    DEALT.lock().unwrap().insert(order, dealt.clone());
    Ok(dealt)
}

pub struct Tab {
    pub shell: Shell,
    /// What the last input asked of the browser.
    pub tasks: Vec<BrowserTask>,
}

impl Tab {
    pub fn of(midend: Midend) -> Self {
        Self { shell: Shell::new(midend, SITE.into(), 1), tasks: Vec::new() }
    }

    pub fn over(store: Store, address: &str) -> Self {
        let mut tab =
            Self::of(Midend::open(store, tick, tick().millis as u64, None, PlayedBy::Person));
        tab.visit(address);
        tab
    }

    pub fn open(browser: &Browser, address: &str) -> Self {
        Self::over(browser.store(), address)
    }

    pub fn send(&mut self, input: Input) {
        self.tasks = self.shell.update(input);
        while let Some(pending) =
            self.shell.midend.queries().iter().find(|pending| pending.is_urgent())
        {
            let answer = answer(&pending.query);
            self.tasks.extend(self.shell.update(Input::Answered(pending.ticket, answer)));
        }
    }

    /// Follows a link.
    pub fn visit(&mut self, address: &str) {
        self.send(Input::Visit(vec![address.into()]));
    }

    pub fn address(&self) -> String {
        self.shell.addresses().pop().unwrap()
    }

    pub fn say(&mut self, line: &str) -> String {
        self.send(Input::Type(line.into()));
        self.newest()
    }

    pub fn touch(&mut self, name: &str, touch: Touch) {
        let room = self.shell.midend.session().view().rules().room_named(name).unwrap();
        self.send(Input::Touch(room, touch));
    }

    pub fn newest(&self) -> String {
        self.shell.narrator.transcript().newest().unwrap().text.to_string()
    }

    pub fn chalk(&self) -> &ChalkSession {
        self.shell.midend.chalk().unwrap()
    }

    /// Takes one proved step, with no help.
    pub fn step(&mut self) {
        let (best, made) = (self.chalk().best_command().unwrap(), self.chalk().game.moves().len());
        if let Command::Enter(room) = best
            && !self.chalk().notes.on(room).is_empty()
        {
            self.send(Command::Unmark(Target::Room(room), None).into());
        }
        self.send(best.into());
        assert_ne!(self.chalk().game.moves().len(), made, "{}", self.newest());
    }

    pub fn solve(&mut self) {
        while !self.chalk().view().survey().gold_found {
            self.step();
        }
        if !self.chalk().is_over() {
            self.send(Input::Tap(Command::way_out(self.chalk().view())));
        }
        assert!(self.chalk().view().won());
    }

    /// One that counts, even for a newcomer.
    pub fn slip(&mut self) -> String {
        let (before, reply) = (self.chalk().game.slips(), self.guess());
        if self.chalk().game.slips() == before { self.guess() } else { reply }
    }

    pub fn guess(&mut self) -> String {
        let knowledge = self.chalk().game.knowledge();
        let is_unproved = |room: &_| !Reasoner::new(&knowledge).proves(Claim::Safe(*room));
        let room = knowledge.survey.frontier().iter().find(is_unproved).unwrap();
        self.say(&format!("enter {}", knowledge.rules().room_name(room)))
    }

    pub fn shared(&mut self) -> String {
        self.say("share");
        let [BrowserTask::Share(share)] = &self.tasks[..] else { panic!("{:?}", self.tasks) };
        share.text.clone()
    }
}

impl Shell {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }
}
