//! Moving between screens and dialogs, and following links.

use super::Shell;
use crate::coach::agents::AgentName;
use crate::coach::watch::Demo;
use crate::parse::{Command, Screen};
use crate::play::{ChalkSession, Midend};
use crate::reason::logic::Board;
use crate::ui::chalk::Archive;
use crate::ui::editor::EditorInput;
use crate::ui::lab::LabInput;
use crate::ui::route::{self, Address, Dialog, Page};
use crate::ui::trail::Trail;
use crate::world::{Game, Layout, Replay};

impl Shell {
    /// What follows the `#` at each stop that Back leads through, the game's first and this one's last.
    pub fn addresses(&self) -> Vec<String> {
        let mut addresses = self.page_addresses();
        if let (Some(dialog), Some(page)) = (self.trail.dialog, addresses.last()) {
            let separator = if page.is_empty() { "" } else { "/" };
            addresses.push(format!("{page}{separator}{}", dialog.name()));
        }
        addresses
    }

    /// A bare address in a new tab stands for what was played last.
    pub fn first_addresses(&self, addresses: Vec<String>) -> Vec<String> {
        match &self.midend.settings().last_chalk {
            Some(last) if addresses == [""] => vec![last.clone()],
            _ => addresses,
        }
    }

    fn page_addresses(&self) -> Vec<String> {
        self.trail.pages().iter().map(|page| page.address(&self.editor, &self.lab)).collect()
    }

    pub(super) fn visit(&mut self, addresses: &[String]) {
        if self.page_addresses().starts_with(addresses) {
            return self.go_back_to(addresses.len());
        }
        let Some((address, earlier)) = addresses.split_last() else { return };
        let address = &route::unmangled(address);
        // A damaged one is passed over, and its puzzle opens all the same.
        if let Some(challenge) = route::challenge_in(address) {
            self.midend.store_mut().keep_challenge(&challenge);
        }
        self.trail = Trail::default();
        for address in earlier {
            if let Address::Page(page, _) = Address::read(address) {
                self.trail.push(page);
            }
        }
        match Address::read(address) {
            Address::Page(page, dialog) => {
                let address = route::without_dialog(address).to_owned();
                match page {
                    Page::Editor if address != self.editor.address() => {
                        self.update_editor(EditorInput::Visit(address))
                    }
                    Page::Lab if address != self.lab.address() => {
                        self.update_lab(LabInput::Visit(address))
                    }
                    _ => {}
                }
                self.show(page);
                self.set_dialog(dialog);
            }
            Address::Screen(screen) => {
                self.show(Page::Chance);
                self.tap(vec![Command::Open(screen)]);
            }
            Address::Cave(game) => self.practise(*game),
            Address::Broken(cause) => {
                self.show(Page::Chance);
                self.complain(format!(
                    "That link cannot be opened: {cause}. Your own game is as you left it."
                ));
            }
        }
    }

    /// Keeps so many of the trail's screens, and shows the last of them.
    pub(super) fn go_back_to(&mut self, length: usize) {
        self.trail.cut_to(length);
        self.show(self.trail.page().clone());
    }

    pub(super) fn show(&mut self, page: Page) {
        if matches!(&page, Page::Review(replay, _) if replay.game().is_none()) {
            return self
                .complain("That game’s replay is damaged, so it cannot be reviewed.".into());
        }
        // A link to a set leads back to the choice of sets.
        let is_among_exercises = matches!(self.trail.page(), Page::Exercises | Page::Exercise(_));
        if matches!(page, Page::Exercise(_)) && !is_among_exercises {
            self.trail.push(Page::Exercises);
        }
        self.undealt = None;
        self.narrator.forget_motion();
        self.think_again();
        let (Page::Chalk(destination) | Page::Proofs(destination)) = &page else {
            self.tell_of(Midend::leave_chalk);
            return self.go(page);
        };
        if self.midend.destination() != Some(destination) {
            self.tell_of(|midend| midend.choose_chalk(destination.clone()));
        }
        // Back from the proofs leads to their cave, even after a link to them.
        if matches!(self.trail.page(), Page::Proofs(_)) {
            self.trail.cut_to(self.trail.pages().len() - 1);
        }
        self.show_cave_in_hand();
        if matches!(page, Page::Proofs(_)) && self.has_proofs() {
            self.go(page);
        }
    }

    pub(super) fn show_cave_in_hand(&mut self) {
        self.go(self.page_of_cave_in_hand());
    }

    pub(super) fn show_in_lab(&mut self, board: Board) {
        self.update_lab(LabInput::Load(board.into()));
        self.show(Page::Lab);
    }

    /// The mid-end may have moved on by itself, as at midnight.
    pub(super) fn keep_to_the_cave_in_hand(&mut self) {
        let page = self.page_of_cave_in_hand();
        let is_outdated = match self.trail.page() {
            shown @ (Page::Chance | Page::Chalk(_)) => *shown != page,
            Page::Proofs(_) => !self.has_proofs(),
            _ => false,
        };
        if is_outdated {
            self.trail.replace(page);
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        let page = match (screen, self.midend.chalk()) {
            (Screen::Menu, _) => return self.set_dialog(Some(Dialog::Menu)),
            (Screen::Caves, _) => return self.set_dialog(Some(Dialog::Caves)),
            (Screen::Record, _) => return self.set_dialog(Some(Dialog::Record)),
            (Screen::Settings, _) => return self.set_dialog(Some(Dialog::Settings)),
            (Screen::Archive, _) => return self.set_dialog(Some(Dialog::Archive)),
            (Screen::Classroom, _) => return self.set_dialog(Some(Dialog::Classroom)),
            (Screen::Review, Some(chalk)) => Page::Proofs(chalk.destination.clone()),
            (Screen::Review, None) => Page::review(Replay::of(&self.midend.chance().game), None),
            (Screen::Watch, _) => Page::watch(self.demo()),
            (Screen::Editor, _) => Page::Editor,
            (Screen::Lab, _) => Page::Lab,
            (Screen::Exercises, _) => Page::Exercises,
            (Screen::Workshop, _) => Page::Workshop,
        };
        self.show(page);
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.trail.dialog = dialog;
        (self.feedback, self.records) = (String::new(), None);
        match dialog {
            Some(Dialog::Record) => self.read_records(),
            Some(Dialog::Caves) => {
                self.unfinished_dailies = self.midend.unfinished_dailies();
                let games = self.midend.unfinished_practice().into_iter();
                self.unfinished_practice = games.map(|game| game.replay).collect();
            }
            Some(Dialog::Archive) => self.archive = Some(Archive::read(self.midend.calendar(), 0)),
            _ => {}
        }
    }

    fn go(&mut self, page: Page) {
        self.is_copied = false;
        self.set_dialog(None);
        self.trail.push(page);
    }

    fn page_of_cave_in_hand(&self) -> Page {
        self.destination().cloned().map_or(Page::Chance, Page::Chalk)
    }

    fn has_proofs(&self) -> bool {
        !self.midend.is_dealing_chalk() && self.midend.chalk().is_some_and(ChalkSession::has_proofs)
    }

    /// The cave of chance or, while that is a secret, another of its kind.
    fn demo(&mut self) -> Demo {
        let session = self.midend.chance();
        let rules = session.view().rules();
        let agent = AgentName::best_at(rules);
        if session.is_secret() {
            Demo::new(agent, &Game::new(Layout::deal(rules, self.dice.seed())))
        } else {
            Demo::new(agent, &session.game)
        }
    }
}
