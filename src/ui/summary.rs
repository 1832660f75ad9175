//! What the screens show from storage. It is read once after each input, and never while drawing.

use crate::chalk::Law;
use crate::play::{Midend, Standing, Venture};
use crate::store::Tally;
use crate::ui::chalk::Week;

#[derive(Default)]
pub struct Summary {
    pub tally: Tally,
    /// Once a cave of chance has ended.
    pub ending: Option<Standing>,
    pub best_floor: usize,
    pub can_skip: bool,
    pub offers_primer: bool,
    /// A law of the chalk cave in hand whose lesson is to be offered.
    pub new_law: Option<Law>,
    pub today: i32,
    /// These two only once a puzzle is solved.
    pub week: Week,
    pub streak: usize,
}

impl Summary {
    pub fn read(midend: &mut Midend) -> Self {
        let mut summary =
            Self { tally: midend.tally(), today: midend.calendar().today, ..Self::default() };
        let Some(chalk) = midend.chalk() else {
            return Self {
                ending: midend.chance().is_over().then(|| midend.standing()),
                ..summary
            };
        };
        if let Venture::Puzzle(day) = chalk.venture
            && chalk.is_over()
        {
            let mut calendar = midend.calendar();
            (summary.week, summary.streak) = (calendar.week(day), calendar.streak());
        }
        Self {
            best_floor: midend.best_floor(),
            can_skip: midend.can_skip(),
            offers_primer: midend.offers_primer(),
            new_law: midend.new_law(),
            ..summary
        }
    }
}
