//! Gives each reply its entry in the story, any tip that is due, and its motion.

use super::motion::{Motion, Staging};
use super::tips;
use super::transcript::Transcript;
use crate::play::{Beat, Midend, Reply};
use crate::view::View;

pub struct Narrator {
    pub transcript: Transcript,
    motion: Motion,
    /// The game as the story last left it, which is where the next motion starts.
    told: View,
}

impl Narrator {
    /// Tells the game so far, with no motion.
    pub fn resume(midend: &mut Midend) -> Self {
        let replies = midend.resume();
        let told = midend.session().view().outline();
        let mut narrator =
            Self { transcript: Transcript::default(), motion: Motion::default(), told };
        if let Some((newest, earlier)) = replies.split_last() {
            earlier.iter().for_each(|reply| narrator.transcript.add(reply, String::new()));
            narrator.write(newest, midend);
        }
        narrator
    }

    pub fn tell(&mut self, reply: &Reply, midend: &mut Midend) {
        let before = std::mem::replace(&mut self.told, midend.session().view().outline());
        let id = self.transcript.next_id();
        self.write(reply, midend);
        // A reply with no words, such as a rating, leaves the last motion to finish.
        if self.transcript.next_id() != id {
            self.motion = Motion::of(reply, &before, id);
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
            centre: centred.then_some(self.told.start()),
            at: self.told.at(),
        }
    }

    fn write(&mut self, reply: &Reply, midend: &mut Midend) {
        let has = |wanted: fn(&Beat) -> bool| reply.beats.iter().any(wanted);
        let mut tip = String::new();
        if has(|beat| matches!(beat, Beat::Opened(_) | Beat::Acted(..))) {
            tip = tips::take_due(&self.told, &midend.settings().clone(), midend.store_mut());
        } else if has(|beat| matches!(beat, Beat::Helped(_))) {
            tip = tips::take_on_rings(midend.store_mut());
        }
        self.transcript.add(reply, tip);
    }
}
