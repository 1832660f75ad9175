//! Files that are brought or taken away, and work on all that is stored.

use super::Shell;
use crate::play::{Midend, Reply};
use crate::store::Exporting;
use crate::ui::editor::EditorInput;
use crate::ui::input::{BrowserTask, FileText};
use crate::ui::lab::LabInput;
use crate::ui::record::Records;
use crate::ui::route::{Dialog, Page};
use crate::ui::transcript::EntryKind;
use crate::ui::workshop::WorkshopInput;
use crate::ui::{editor, lab};
use crate::words;
use crate::world::formats::World;
use crate::world::{Family, Game};

impl Shell {
    /// The editor and the lab take any text, except what is plainly the other's or the game's.
    pub(super) fn bring(&mut self, file: FileText) {
        let text = file.as_deref().unwrap_or_default();
        match self.trail.page() {
            Page::Editor if lab::plain_notebook(text).is_none() => {
                self.update_editor(EditorInput::Open(file))
            }
            Page::Lab if !lab::is_world(text) => self.update_lab(LabInput::Open(file)),
            _ => self.open_world(file),
        }
    }

    pub(super) fn bring_agent(&mut self, file: FileText) {
        self.show(Page::Workshop);
        self.workshop.load(self.midend.store_mut());
        self.workshop.update(WorkshopInput::Open(file), self.midend.store_mut());
    }

    /// A notebook goes to the logic lab.
    pub(super) fn open_world(&mut self, file: FileText) {
        if let Some(board) = file.as_deref().ok().and_then(lab::plain_notebook) {
            return self.show_in_lab(board);
        }
        let read = |text: String| {
            let world = World::read(&text).map_err(editor::refusal)?;
            Ok((world.layout(Family::Textbook).map_err(editor::refusal)?, world.note()))
        };
        match file.and_then(read) {
            Ok((layout, note)) => {
                self.show(Page::Chance);
                self.narrator.say(note.unwrap_or_default(), EntryKind::Event);
                self.practise(Game::new(layout));
            }
            Err(why) => self.complain(why),
        }
    }

    pub(super) fn import(&mut self, file: FileText) {
        self.set_dialog(Some(Dialog::Settings));
        let store = self.midend.store_mut();
        match file.and_then(|file| store.import(&file).map_err(|why| why.to_string())) {
            Ok(imported) => {
                self.change_storage(Midend::take_in_import);
                self.feedback = words::import_report(&imported);
            }
            Err(why) => self.feedback = why,
        }
    }

    pub(super) fn erase_everything(&mut self) {
        self.change_storage(Midend::erase_everything);
        self.feedback = "Everything has been erased.".into();
    }

    /// `change` puts any chalk cave down, so that is taken up again as storage then has it.
    fn change_storage(&mut self, change: impl FnOnce(&mut Midend) -> Reply) {
        let destination = self.midend.destination().cloned();
        self.tell_of(change);
        if let Some(destination) = destination {
            self.tell_of(|midend| midend.choose_chalk(destination));
        }
    }

    pub(super) fn export(&mut self) {
        self.exporting = Some(Exporting::of(self.midend.store()));
    }

    pub(super) fn continue_export(&mut self) {
        if let Some(text) = self.exporting.as_mut().and_then(Exporting::advance) {
            self.exporting = None;
            self.tasks.push(BrowserTask::Download { name: "wumpus-export.json", text });
        }
    }

    pub(super) fn read_records(&mut self) {
        self.midend.store_mut().begin_recount();
        self.continue_recount();
    }

    pub(super) fn continue_recount(&mut self) {
        let games = self.midend.store_mut().continue_recount();
        let (Some(games), Some(Dialog::Record)) = (games, self.trail.dialog) else { return };
        // They are read again when their ratings have come, and that must ask for no more.
        if self.records.is_none() {
            self.midend.rate(&games);
        }
        self.records = Some(
            Records::new(games, self.midend.record_mode(), self.midend.calendar().record()).into(),
        );
    }
}
