//! Earlier days' puzzles, a few weeks at a time.

use crate::store::{Calendar, DayStatus};
use crate::world::days;

const WEEKS_A_PAGE: i32 = 5;

/// Monday to Sunday, each day counted from 1970.
pub type Week = Vec<(i32, DayStatus)>;

pub struct Archive {
    /// Oldest first.
    pub weeks: Vec<Week>,
    pub pages_back: i32,
    pub has_earlier: bool,
    pub today: i32,
    pub streak: usize,
}

impl Archive {
    pub fn read(mut calendar: Calendar, pages_back: i32) -> Self {
        let last = calendar.today - 7 * WEEKS_A_PAGE * pages_back;
        let mut weeks: Vec<Week> =
            (0..WEEKS_A_PAGE).rev().map(|back| calendar.week(last - 7 * back)).collect();
        weeks.retain(|week| week.iter().any(|&(_, status)| status != DayStatus::Closed));
        let has_earlier = weeks.first().is_some_and(|week| days::number(week[0].0) > 1);
        Self { weeks, pages_back, has_earlier, today: calendar.today, streak: calendar.streak() }
    }
}
