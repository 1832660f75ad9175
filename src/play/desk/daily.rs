//! The daily cave's one attempt, its streak and its result.

use super::Desk;
use crate::deal::daily;
use crate::game::Game;
use crate::play::store::{Finished, Replay};
use crate::play::{Mode, Session};
use crate::rules::Action;
use crate::text::narrate;
use crate::text::prose::count;

/// A daily game's id is its day, so that no second attempt can go on record.
const ID: &str = "daily-";

impl Desk {
    fn day_in_hand(&self) -> Option<i32> {
        self.id.strip_prefix(ID)?.parse().ok()
    }

    /// Whether the game in hand is an earlier day's cave that was never entered.
    pub(super) fn is_stale_daily(&self) -> bool {
        self.day_in_hand().is_some_and(|day| day != (self.clock)().day)
            && self.session.game.actions().is_empty()
    }

    /// Takes up today's cave, as it ended if it has been played.
    pub(super) fn begin_daily(&mut self) {
        let today = (self.clock)().day;
        let id = format!("{ID}{today}");
        let mut session = Session::new(Game::new(daily::cave(today)));
        if let Some(played) = self.store.load::<Finished>(&id) {
            session.game.act(Action::Quit).ok();
            session.game = played.replay.as_ref().and_then(Replay::game).unwrap_or(session.game);
            session.aided = played.aided;
        }
        self.adopt(Mode::Daily, id, session);
    }

    /// The days in a row, up to today or yesterday, whose caves were won.
    pub fn streak(&mut self) -> usize {
        let today = (self.clock)().day;
        let mut won =
            |day: i32| self.store.load::<Finished>(&format!("{ID}{day}")).map(|game| game.won);
        let last = if won(today).is_some() { today } else { today - 1 };
        (0..).take_while(|back| won(last - back) == Some(true)).count()
    }

    pub(super) fn daily_title(&self) -> String {
        format!("Wumpus daily #{}.", daily::number(self.day_in_hand().unwrap_or_default()))
    }

    pub(super) fn daily_result(&mut self) -> String {
        let game = self.store.load::<Finished>(&self.id);
        let verdict =
            game.as_ref().map_or("Under way", |game| narrate::verdict(game.outcome, game.won));
        let aid = if game.is_some_and(|game| game.aided) { "with help" } else { "unaided" };
        format!("{} {verdict}, {aid}. Streak: {}.", self.daily_title(), count(self.streak(), "day"))
    }
}
