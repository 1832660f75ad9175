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
        let capped = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
        Some(Challenge {
            puzzle: self.common_puzzle()?,
            seconds: session.time().and_then(|millis| u32::try_from(millis / 1000).ok()),
            slips: capped(session.game.slips()),
            hints: capped(session.game.hints()),
            steps: session.game.deductions().iter().map(|step| step.effort).collect(),
            name: tidy_name(&self.settings().name),
        })
    }

    /// As `own_result`, for a link that is being shared.
    pub fn send_result(&mut self) -> Option<Challenge> {
        let result = self.own_result()?;
        self.profile.store.note_challenge_sent(&result);
        Some(result)
    }

    /// The latest challenge to the puzzle in hand.
    pub fn rival(&mut self) -> Option<Challenge> {
        let number = self.common_puzzle()?;
        self.profile.store.challenges().into_iter().find(|one| one.puzzle == number)
    }

    /// The number of the puzzle in hand. One from before the hunt is not the cave that friends are dealt.
    fn common_puzzle(&self) -> Option<i32> {
        let session = self.chalk.as_ref().filter(|session| session.game.is_hunt())?;
        let Venture::Puzzle(day) = session.venture else { return None };
        Some(days::number(day))
    }
}
