//! Gives each reply its entry in the story, any tip that is due, and its motion.

use super::tips;
use crate::play::{Beat, Midend, Reply};
use crate::ui::motion::{Motion, Staging};
use crate::ui::transcript::{EntryKind, Transcript};
use crate::world::View;

pub struct Narrator {
    chance: Transcript,
    /// It starts afresh in each chalk cave, since another's clues would be taken for this one's.
    chalk: Option<Transcript>,
    motion: Motion,
    /// The cave as the story last left it, which is where the next motion starts.
    told: View,
}

impl Narrator {
    /// Tells the game so far, with no motion.
    pub fn resume(midend: &mut Midend) -> Self {
        let replies = midend.resume();
        let (chance, chalk, motion) = Default::default();
        let mut narrator = Self { chance, chalk, motion, told: midend.session().view().outline() };
        if let Some((newest, earlier)) = replies.split_last() {
            earlier.iter().for_each(|reply| narrator.chance.add(reply, String::new()));
            narrator.write(newest, midend);
        }
        narrator
    }

    /// That of the cave in hand.
    pub fn transcript(&self) -> &Transcript {
        self.chalk.as_ref().unwrap_or(&self.chance)
    }

    /// Adds a line of the page's own.
    pub fn say(&mut self, text: String, kind: EntryKind) {
        self.transcript_mut().say(text.into(), kind);
    }

    pub fn tell(&mut self, reply: &Reply, midend: &mut Midend) {
        let before = std::mem::replace(&mut self.told, midend.session().view().outline());
        if midend.chalk().is_none() {
            self.chalk = None;
        } else if reply.opens_a_cave() {
            self.chalk = Some(self.transcript().afresh());
        }
        let id = self.transcript().next_id();
        self.write(reply, midend);
        // A reply with no words, such as a rating, leaves the last motion to finish.
        if self.transcript().next_id() != id {
            self.motion = Motion::of(reply, &before, self.motion.id + 1);
        }
    }

    /// So that it is not played again when the map comes back.
    pub fn forget_motion(&mut self) {
        self.motion = Motion { id: self.motion.id, ..Motion::default() };
    }

    pub fn staging(&self, centred: bool) -> Staging {
        Staging {
            motion: self.motion.clone(),
            rules: self.told.rules(),
            centre: (centred && self.chalk.is_none()).then_some(self.told.start()),
            at: self.told.at(),
        }
    }

    fn transcript_mut(&mut self) -> &mut Transcript {
        self.chalk.as_mut().unwrap_or(&mut self.chance)
    }

    fn write(&mut self, reply: &Reply, midend: &mut Midend) {
        let has = |wanted: fn(&Beat) -> bool| reply.beats.iter().any(wanted);
        let mut tip = String::new();
        if has(|beat| matches!(beat, Beat::Opened(_) | Beat::Acted(..))) {
            tip = tips::take_due(&self.told, &midend.settings().clone(), midend.store_mut());
        } else if has(|beat| matches!(beat, Beat::Hinted(..) | Beat::Explained(_))) {
            tip = tips::take_on_rings(midend.store_mut());
        }
        self.transcript_mut().add(reply, tip);
    }
}
