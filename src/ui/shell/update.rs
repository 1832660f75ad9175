//! Hands each input to the part of the page that it is for.

use super::Shell;
use crate::coach::agents::AgentName;
use crate::coach::exercises::ExerciseSet;
use crate::coach::watch::Demo;
use crate::parse::Command;
use crate::play::Midend;
use crate::ui::chalk::Archive;
use crate::ui::editor::{self, EditorInput, Purpose};
use crate::ui::exercises::Place;
use crate::ui::home_screen::Offer;
use crate::ui::input::{BrowserTask, Input};
use crate::ui::lab;
use crate::ui::lab::LabInput;
use crate::ui::route::Page;
use crate::ui::summary::Summary;
use crate::world::Game;

/// So that a set's number can be read out to a class.
const EXERCISE_SEEDS: usize = 1_000_000;

impl Shell {
    pub fn update(&mut self, input: Input) -> Vec<BrowserTask> {
        self.take(input);
        // A chalk cave's clock stops under a dialog too.
        let is_in_sight = !self.is_hidden && self.trail.dialog.is_none();
        self.tell_of(|midend| midend.set_in_sight(is_in_sight));
        self.keep_to_the_cave_in_hand();
        match self.trail.page() {
            Page::Workshop => self.workshop.load(self.midend.store_mut()),
            Page::Exercises => self.exercises.load(self.midend.store_mut()),
            Page::Exercise(place) => {
                self.exercises.load(self.midend.store_mut());
                self.exercises.go_to(place);
            }
            _ => {}
        }
        self.summary = Summary::read(&mut self.midend);
        self.offer = Offer::due(self.host, self.trail.page(), &mut self.midend);
        std::mem::take(&mut self.tasks)
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Type(line) => self.type_line(&line),
            Input::Tap(commands) => self.tap(commands),
            Input::Touch(room, touch) => self.touch(room, touch),
            Input::TouchClue(at) => self.focus.toggle_clue(at),
            Input::Pick(tool) => self.pick(tool),
            Input::UndoMarks => self.tell_of(|midend| midend.tap(vec![Command::Undo])),
            Input::ClearMarks => self.tell_of(Midend::clear_marks),
            Input::ThinkAgain => self.think_again(),

            Input::Choose(mode) => self.choose(|midend| midend.choose(mode)),
            Input::ResumeDaily(saved) => self.choose(|midend| midend.resume_daily(&saved)),
            Input::Practise(replay) => {
                replay.game().into_iter().for_each(|game| self.practise(game))
            }
            Input::Retry(replay) => {
                if let Some(game) = replay.game() {
                    self.choose(|midend| midend.retry(game));
                }
            }

            Input::Show(page) => self.show(page),
            Input::ShowInLab(board) => self.show_in_lab(board),
            Input::Analyse(board) => {
                self.tell_of(Midend::accept_aid);
                self.show_in_lab(board);
            }
            Input::Leave => self.go_back_to(self.trail.pages().len() - 1),
            Input::OpenDialog(dialog) => self.set_dialog(Some(dialog)),
            Input::CloseDialog => self.set_dialog(None),
            Input::Visit(addresses) => self.visit(&addresses),

            Input::Review(input) => {
                if let Page::Review(replay, cursor) = self.trail.page_mut() {
                    cursor.update(input, replay.game().map_or(0, |game| game.actions().len()));
                }
            }
            Input::Watch(input) => {
                if let Page::Watch(_, playback) = self.trail.page_mut() {
                    playback.update(input);
                }
            }
            Input::Editor(input) => self.update_editor(input),
            Input::Lab(input) => self.update_lab(input),
            Input::Workshop(input) => self.workshop.update(input, self.midend.store_mut()),
            Input::Exercise(input) => self.exercises.update(input, self.midend.store_mut()),
            Input::DealExercises(topics) => {
                let set = ExerciseSet::new(self.dice.roll(EXERCISE_SEEDS) as u32, &topics);
                self.show(Page::Exercise(Place::first_of(set)));
            }
            Input::CopyLink(address) => {
                self.tasks.push(BrowserTask::Copy(format!("{}#{address}", self.site)))
            }
            Input::TurnArchive(pages_back) => {
                self.archive = Some(Archive::read(self.midend.calendar(), pages_back))
            }

            Input::OpenWorld(file) => self.open_world(file),
            Input::Bring(file) => self.bring(file),
            Input::BringAgent(file) => self.bring_agent(file),
            Input::Import(file) => self.import(file),
            Input::Export => self.export(),
            Input::EraseEverything => self.erase_everything(),
            Input::Prefer(preference) => self.tell_of(|midend| midend.prefer(preference)),
            Input::Rename(name) => self.midend.rename(&name),
            Input::Dismiss(notice) => self.midend.store_mut().dismiss(notice),
            Input::DismissOffer => Offer::dismiss(self.midend.store_mut()),

            Input::StorageChanged => self.tell_of(Midend::sync),
            Input::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Input::NewDay => self.midend.notice_new_day(),
            Input::Copied => self.is_copied = true,
            Input::NextBatch => {
                self.continue_export();
                self.continue_recount();
            }
            Input::Answered(ticket, answer) => self.receive(ticket, answer),
        }
    }

    pub(super) fn update_editor(&mut self, input: EditorInput) {
        self.is_copied = false;
        let wanted = self.editor.update(input);
        self.tasks.push(BrowserTask::KeepInTab {
            screen: editor::PLAIN_ADDRESS,
            address: self.editor.address(),
        });
        let Some((purpose, layout)) = wanted else { return };
        match purpose {
            Purpose::Play => self.practise(Game::new(layout)),
            Purpose::Watch => {
                self.show(Page::watch(Demo::new(AgentName::Cautious, &Game::new(layout))))
            }
            Purpose::Download => self.tasks.push(BrowserTask::Download {
                name: "world.txt",
                text: self.editor.draft.to_file(),
            }),
            Purpose::Share => {
                self.tasks.push(BrowserTask::Copy(self.editor.share(&self.site, layout)))
            }
        }
    }

    pub(super) fn update_lab(&mut self, input: LabInput) {
        self.lab.update(input);
        self.tasks.push(BrowserTask::KeepInTab {
            screen: lab::PLAIN_ADDRESS,
            address: self.lab.address(),
        });
    }
}
