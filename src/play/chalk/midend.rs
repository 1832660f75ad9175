//! The one object that a chalk cave's front end talks to: its state, its clock and its storage.

use super::line::Dialogue;
use super::{Calendar, ChalkBeat, ChalkReply, ChalkSession, Destination, Venture};
use crate::cave::Room;
use crate::chalk::{Order, Pace};
use crate::deal::daily;
use crate::play::Moment;
use crate::play::store::{DescentRecord, History, SavedChalk, SolvedPuzzle, Store};
use crate::rules::Dice;
use crate::text::Mark;

/// A longer pause is time away from the screen, and only this much of it counts.
const LONGEST_THOUGHT_MILLIS: i64 = 10 * 60 * 1000;

/// It deals nothing itself. A front end has its `order` dealt, and hands the cave to `receive`.
pub struct ChalkMidend {
    pub store: Store,
    /// `None` while a cave is being dealt, or if the destination was refused.
    pub(super) session: Option<ChalkSession>,
    pub(super) destination: Destination,
    pub(super) awaited: Option<(Venture, Order)>,
    pub(super) dialogue: Dialogue,
    pub(super) pace: Pace,
    pub(super) dice: Dice,
    clock: fn() -> Moment,
    /// Since when the time spent has not been counted. `None` while the player is away.
    watched_since: Option<i64>,
    /// The cave in hand as it was last stored, to notice when another tab changes it.
    last_saved: Option<SavedChalk>,
}

impl ChalkMidend {
    pub fn new(store: Store, clock: fn() -> Moment, seed: u64, pace: Pace) -> Self {
        Self {
            store,
            session: None,
            destination: Destination::Today,
            awaited: None,
            dialogue: Dialogue::default(),
            pace,
            dice: Dice::new(seed),
            clock,
            watched_since: None,
            last_saved: None,
        }
    }

    pub fn session(&self) -> Option<&ChalkSession> {
        self.session.as_ref()
    }

    pub fn order(&self) -> Option<Order> {
        self.awaited.map(|(_, order)| order)
    }

    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    pub fn calendar(&mut self) -> Calendar<'_> {
        Calendar { today: self.now().day, store: &mut self.store }
    }

    pub fn descent_record(&mut self) -> DescentRecord {
        self.store.load("").unwrap_or_default()
    }

    pub fn history(&mut self) -> History {
        self.store.load("").unwrap_or_default()
    }

    /// Writes a mark or rubs it out, without a line in the story.
    pub fn toggle_mark(&mut self, room: Room, mark: Mark) -> ChalkReply {
        let reply = self.sync();
        if let Some(session) = self.session.as_mut().filter(|_| reply.beats.is_empty()) {
            session.notes.toggle(room, mark);
            self.save();
        }
        reply
    }

    /// Stops the clock, for the player has looked away.
    pub fn pause(&mut self) -> ChalkReply {
        let reply = self.sync();
        self.count_time();
        self.watched_since = None;
        // The time alone is no reason to displace a cave that another tab has put in this slot.
        let in_hand = self.session.as_ref().map(|session| session.game.code());
        if self.last_saved.as_ref().map(|saved| &saved.cave) == in_hand.as_ref() {
            self.save();
        }
        reply
    }

    /// Starts the clock again. After midnight, today's puzzle replaces one that is not under way.
    pub fn resume(&mut self) -> ChalkReply {
        self.watched_since = Some(self.now().millis);
        let mut reply = self.sync();
        if self.outdated_day().is_some()
            && !self.session.as_ref().is_some_and(ChalkSession::is_under_way)
        {
            return self.open(Destination::Today);
        }
        reply.beats.extend(self.keep_to_its_day());
        reply
    }

    /// The day of the puzzle in hand, if it was opened as today's and no longer is.
    fn outdated_day(&self) -> Option<i32> {
        let Venture::Puzzle(day) = self.session.as_ref()?.venture else { return None };
        (self.destination == Destination::Today && day != self.now().day).then_some(day)
    }

    /// Gives such a puzzle its own day's address, which frees `#puzzle` for the new one.
    pub(super) fn keep_to_its_day(&mut self) -> Option<ChalkBeat> {
        self.readdress(Destination::Puzzle(daily::number(self.outdated_day()?)))
    }

    /// Takes in what another tab, an import or a reset has done to the cave in hand.
    pub fn sync(&mut self) -> ChalkReply {
        let Some(ours) = &mut self.session else { return ChalkReply::default() };
        let stored: Option<SavedChalk> = self.store.load(&ours.venture.slot());
        if stored == self.last_saved {
            return ChalkReply::default();
        }
        let Some(stored) = stored else { return self.open(self.destination.clone()) };
        // Another cave may have taken the slot. Only in a run of one's own is that still our game.
        let is_ours = stored.cave == ours.game.code()
            || matches!(ours.venture, Venture::Floor { is_own: true, .. })
            || ours.venture.run().is_some() && stored.extends(&ours.saved());
        let theirs = ChalkSession::restore(ours.venture, &stored, self.pace).filter(|_| is_ours);
        self.last_saved = Some(stored);
        let Some(theirs) = theirs else { return ChalkReply::default() };
        if theirs.venture == ours.venture && theirs.game.moves() == ours.game.moves() {
            (ours.notes, ours.millis) = (theirs.notes, theirs.millis);
            return ChalkReply::default();
        }
        *ours = theirs;
        self.dialogue = Dialogue::default();
        ChalkReply::unprompted([ChalkBeat::MovedElsewhere])
    }

    pub(super) fn take_up(&mut self, session: ChalkSession) {
        self.session = Some(session);
        self.dialogue = Dialogue::default();
        self.watched_since = Some(self.now().millis);
        self.last_saved = None;
        self.save();
    }

    /// Counts the time since it was last counted, unless the gold had been found by then.
    pub(super) fn count_time(&mut self) {
        let now = self.now().millis;
        if let (Some(session), Some(since)) = (&mut self.session, &mut self.watched_since) {
            if !session.is_over() && !session.view().survey().gold_found {
                session.millis += (now - *since).clamp(0, LONGEST_THOUGHT_MILLIS);
            }
            *since = now;
        }
    }

    pub(super) fn save(&mut self) {
        self.count_time();
        let today = self.now().day;
        let Some(session) = &mut self.session else { return };
        if !session.game.moves().is_empty() {
            session.begun.get_or_insert(today);
        }
        let saved = session.saved();
        if self.last_saved.as_ref() != Some(&saved) {
            if session.view().won() {
                record_win(&mut self.store, session);
            }
            self.store.save(&session.venture.slot(), &saved);
            self.last_saved = Some(saved);
        }
    }
}

fn record_win(store: &mut Store, session: &ChalkSession) {
    let before: DescentRecord = store.load("").unwrap_or_default();
    let mut record = before;
    match session.venture {
        Venture::Puzzle(day) => {
            let name = daily::number(day).to_string();
            if store.load::<SolvedPuzzle>(&name).is_none() {
                let solved = SolvedPuzzle {
                    slips: session.game.slips(),
                    hints: session.game.hints(),
                    millis: session.millis,
                    // Yesterday's puzzle is today's in some time zone.
                    on_time: session.begun.is_some_and(|begun| begun <= day + 1),
                };
                store.save(&name, &solved);
            }
        }
        Venture::Lesson(number) => record.lessons = record.lessons.max(number),
        Venture::Floor { run, is_own: true } => record.best = record.best.max(run.floor),
        Venture::Floor { is_own: false, .. } | Venture::Practice(_) => {}
    }
    if record != before {
        store.save("", &record);
    }
}
