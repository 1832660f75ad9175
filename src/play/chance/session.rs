//! One game of some mode, and all that is saved with it.

use crate::coach::hint;
use crate::coach::hint::HintStep;
use crate::store::{Mode, SavedGame};
use crate::world::{Game, MarkChange, MarkEvent, Notes, Room, Survey, View};

const MARK_EVENTS_KEPT: usize = 50;

#[derive(Clone)]
pub struct ChanceSession {
    pub mode: Mode,
    pub id: String,
    pub game: Game,
    pub notes: Notes,
    /// Whether the player was given a hint, a proof or the odds.
    pub aided: bool,
    /// The latest marks that were made by command, for telling the story again.
    pub mark_events: Vec<MarkEvent>,
    /// What its place in storage last held, to notice when another tab changes it.
    pub(in crate::play) stored: Option<SavedGame>,
    /// How many hints have been given running, and what was known then.
    hinted: Option<(usize, Survey)>,
    /// How many actions had been taken when each command began.
    pub(super) command_starts: Vec<usize>,
}

impl ChanceSession {
    pub fn new(mode: Mode, id: String, game: Game) -> Self {
        let (notes, mark_events, command_starts, stored, hinted) = Default::default();
        Self { mode, id, game, notes, aided: false, mark_events, stored, hinted, command_starts }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn is_over(&self) -> bool {
        self.view().is_over()
    }

    /// Whether its cave must not be shown or shared yet.
    pub fn is_secret(&self) -> bool {
        self.mode.policy().counted && !self.is_over()
    }

    /// How much the next hint tells, which is more each time until something is learnt.
    pub fn next_hint_step(&mut self) -> HintStep {
        let survey = *self.view().survey();
        let earlier =
            self.hinted.filter(|&(_, known)| known == survey).map_or(0, |(count, _)| count);
        self.hinted = Some((earlier + 1, survey));
        let steps = hint::steps(self.view());
        steps[earlier.min(steps.len() - 1)]
    }

    pub fn remember_mark(&mut self, room: Room, change: MarkChange) {
        self.mark_events.push(MarkEvent { after: self.game.actions().len(), room, change });
        self.mark_events.drain(..self.mark_events.len().saturating_sub(MARK_EVENTS_KEPT));
    }
}
