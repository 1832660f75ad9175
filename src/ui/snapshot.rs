//! The game in hand, as the play screen is shown it.

use super::scene::Scene;
use super::transcript::Transcript;
use crate::cave::{Room, RoomSet};
use crate::game::{Replay, Truth};
use crate::play::store::Settings;
use crate::play::{Midend, Notes, Question, Standing};
use crate::text::Mark;
use crate::view::View;

#[derive(PartialEq)]
pub struct Snapshot {
    pub view: View,
    pub notes: Notes,
    /// Only once the game has ended.
    pub truth: Option<Truth>,
    /// What to ask the analyst about.
    pub position: Replay,
    pub question: Option<Question>,
    /// Whether a command waits for the analyst.
    pub thinking: bool,
    pub settings: Settings,
    pub history: Vec<String>,
    pub transcript: Transcript,
    /// Only once the game has ended.
    pub ending: Option<Standing>,
}

impl Snapshot {
    pub fn of(midend: &mut Midend, transcript: &Transcript) -> Self {
        let ending = midend.session().is_over().then(|| midend.standing());
        let session = midend.session();
        Self {
            view: session.view().clone(),
            notes: session.notes.clone(),
            truth: session.is_over().then(|| session.game.truth()),
            position: Replay::of(&session.game),
            question: midend.question(),
            thinking: midend.queries().iter().any(|pending| pending.is_urgent()),
            settings: midend.settings().clone(),
            history: midend.history().into(),
            transcript: transcript.clone(),
            ending,
        }
    }

    pub fn shows_odds(&self) -> bool {
        self.settings.odds && !self.view.is_over()
    }

    /// Whether the player has marked an unvisited room as deadly.
    pub fn fears(&self, room: Room) -> bool {
        let feared = self.notes.rooms_marked(Mark::Pit) | self.notes.rooms_marked(Mark::Wumpus);
        (feared - self.view.visited()).contains(room)
    }

    /// The rooms that a tap walks to, or in the player's own, looks round.
    pub fn walkable(&self) -> RoomSet {
        if self.view.is_over() {
            return RoomSet::EMPTY;
        }
        (self.view.within_reach() | RoomSet::of(self.view.at())).filter(|&room| !self.fears(room))
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of(&self.view, self.truth, self.settings.centred);
        scene.write_notes(&self.notes, self.settings.by_hand);
        scene.taps = self.view.within_reach();

        if let Some(entry) = self.transcript.newest() {
            scene.overlays.spotlight = entry.spotlight.clone();
            scene.overlays.reply = entry.id;
        }
        scene
    }
}
