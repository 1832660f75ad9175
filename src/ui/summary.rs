//! What the screens show from storage. It is read once after each input, and never while drawing.

use crate::chalk::{Challenge, Law};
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
    /// Whether today's puzzle is neither solved nor in hand.
    pub is_puzzle_due: bool,
    /// These three only once a puzzle is solved.
    pub week: Week,
    pub streak: usize,
    /// The player's result, and a friend's.
    pub duel: Option<(Challenge, Challenge)>,
}

impl Summary {
    pub fn read(midend: &mut Midend) -> Self {
        let mut summary =
            Self { tally: midend.tally(), today: midend.calendar().today, ..Self::default() };
        let is_in_hand =
            midend.chalk().is_some_and(|chalk| chalk.venture == Venture::Puzzle(summary.today));
        summary.is_puzzle_due = !is_in_hand && midend.calendar().solved(summary.today).is_none();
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
            summary.duel = midend.own_result().zip(midend.rival());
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
