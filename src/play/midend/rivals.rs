//! Results that go to friends, and come from them.

use crate::chalk::{Challenge, tidy_name};
use crate::play::{Midend, Venture};
use crate::world::days;

impl Midend {
    pub fn rename(&mut self, name: &str) {
        self.profile.reload();
        self.profile.change_settings(|settings| settings.name = tidy_name(name));
    }

    /// Of the puzzle in hand, once it is solved.
    pub fn own_result(&self) -> Option<Challenge> {
        let session = self.chalk.as_ref().filter(|session| session.view().won())?;
        let Venture::Puzzle(day) = session.venture else { return None };
        let capped = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
        Some(Challenge {
            puzzle: days::number(day),
            seconds: session.time().and_then(|millis| u32::try_from(millis / 1000).ok()),
            slips: capped(session.game.slips()),
            hints: capped(session.game.hints()),
            steps: session.game.deductions().iter().map(|step| step.effort).collect(),
            name: tidy_name(&self.settings().name),
        })
    }

    /// The latest challenge to the puzzle in hand that is not the player's own.
    pub fn rival(&mut self) -> Option<Challenge> {
        let Venture::Puzzle(day) = self.chalk.as_ref()?.venture else { return None };
        let own = self.own_result();
        let mut challenges = self.profile.store.challenges().into_iter();
        challenges.find(|one| one.puzzle == days::number(day) && Some(one) != own.as_ref())
    }
}
