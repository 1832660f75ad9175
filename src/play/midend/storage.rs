//! Saving the cave in hand, and taking in what other tabs and imports have stored.

use crate::chalk::Pencil;
use crate::play::ChalkSession;
use crate::play::profile::Elsewhere;
use crate::play::{Beat, Midend, Reply};
use crate::store::Mode;
use crate::world::{Mark, Replay, Room};

impl Midend {
    /// Writes a mark or rubs it out, without a line in the story.
    pub fn toggle_mark(&mut self, room: Room, mark: Mark) -> Reply {
        let reply = self.sync();
        if reply.beats.is_empty() && !self.is_dealing_chalk() {
            self.change_notes(|notes| notes.toggle(room, mark));
            self.save();
        }
        reply
    }

    pub fn sketch(&mut self, room: Room, pencil: Pencil) -> Reply {
        self.change_chalk_marks(|session| session.sketch.touch(room, pencil))
    }

    pub fn clear_marks(&mut self) -> Reply {
        self.change_chalk_marks(ChalkSession::clear_marks)
    }

    fn change_chalk_marks(&mut self, change: impl FnOnce(&mut ChalkSession)) -> Reply {
        let (reply, is_dealing) = (self.sync(), self.is_dealing_chalk());
        if let Some(session) = self.chalk.as_mut().filter(|_| reply.beats.is_empty() && !is_dealing)
        {
            session.change_marks(change);
            self.save();
        }
        reply
    }

    /// Takes in what other tabs have stored. The reply is empty unless one has moved this cave on.
    pub fn sync(&mut self) -> Reply {
        self.profile.reload();
        let question_withdrawn = self.dialogue.question.is_some();
        if let Some(chalk) = &mut self.chalk {
            chalk.hides_clock = self.profile.settings.hides_clock;
            match chalk.keep_up(&mut self.profile.store) {
                Elsewhere::Nothing => return self.unprompted([]),
                Elsewhere::Moved => self.start_dialogue(),
                Elsewhere::Erased => {
                    let destination = chalk.destination.clone();
                    self.put_chalk_down();
                    return self.choose_chalk(destination);
                }
            }
        } else if self.is_dealing_chalk() {
            return self.unprompted([]);
        } else if let Elsewhere::Nothing = self.chance.keep_up(&mut self.profile.store) {
            return self.unprompted([]);
        } else {
            self.take_up_at_hand(self.chance.mode);
        }
        let view = self.session().view().outline();
        self.unprompted([Beat::MovedElsewhere { view, question_withdrawn }])
    }

    /// Reads what an import has stored. The reply opens the game in hand again if that has changed.
    pub fn take_in_import(&mut self) -> Reply {
        self.reopen(self.chance.mode)
    }

    pub fn erase_everything(&mut self) -> Reply {
        self.profile.store.reset();
        self.reopen(Mode::CLASSIC)
    }

    pub(super) fn save(&mut self) {
        if let Some(chalk) = &mut self.chalk {
            return chalk.save(&mut self.profile);
        }
        if self.chance.save(&mut self.profile) {
            self.rate_game_in_hand();
        }
        self.waiting.cancel_help_unless_about(&Replay::of(&self.chance.game));
    }
}
