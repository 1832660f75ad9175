//! The state of the screen on which an agent is watched.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// How many actions have been taken in the position that is wanted.
    pub step: usize,
    pub playing: bool,
    pub speed: Speed,
    pub shows_truth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed {
    pub name: &'static str,
    pub millis_a_move: u32,
}

pub const SPEEDS: [Speed; 3] = [
    Speed { name: "Slow", millis_a_move: 2500 },
    Speed { name: "Steady", millis_a_move: 1000 },
    Speed { name: "Fast", millis_a_move: 200 },
];

#[derive(Clone, Copy, Debug)]
pub enum PlaybackInput {
    GoTo(usize),
    Back,
    Forward,
    Play(bool),
    Speed(Speed),
    ToggleTruth,
    /// The game turns out to end after so many actions.
    EndsAt(usize),
}

impl Default for Playback {
    fn default() -> Self {
        Self { step: 0, playing: false, speed: SPEEDS[1], shows_truth: false }
    }
}

impl Playback {
    pub fn update(&mut self, input: PlaybackInput) {
        match input {
            PlaybackInput::GoTo(step) => self.pause_at(step),
            PlaybackInput::Back => self.pause_at(self.step.saturating_sub(1)),
            PlaybackInput::Forward => self.step = self.step.saturating_add(1),
            PlaybackInput::Play(playing) => self.playing = playing,
            PlaybackInput::Speed(speed) => self.speed = speed,
            PlaybackInput::ToggleTruth => self.shows_truth = !self.shows_truth,
            PlaybackInput::EndsAt(last) if self.step >= last => self.pause_at(last),
            PlaybackInput::EndsAt(_) => {}
        }
    }

    fn pause_at(&mut self, step: usize) {
        self.step = step;
        self.playing = false;
    }
}
