//! The workshop's examiner, which grades and watches a student's Python script in a worker.

mod examiner;
mod goals;
mod script_run;
mod step;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use examiner::{Examiner, Python};
pub use goals::{Goal, Ladder};
pub use script_run::Ended;
use serde::{Deserialize, Serialize};
pub use step::WatchedStep;

use super::grading::Marking;
use crate::coach::Stakes;
use crate::world::{Dice, Layout, Replay, Rules};

pub const SAMPLE_GAMES: usize = 1000;
const CLASSIC_CAVES: usize = 127_512;

/// The caves that an agent is graded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub caves: Caves,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Caves {
    #[default]
    Classic,
    EveryClassic,
    Textbook,
    /// The textbook's, with that course's marking. A `MyAI.py` is always graded so.
    Uci,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub code: String,
    pub setting: Setting,
    /// The code of one cave to watch it in. Without one, it is graded.
    pub cave: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Ready,
    /// The student's code is running, and has finished this many games.
    Playing(usize),
    /// It has stopped, and the examiner is at work.
    Judging,
    Graded(ScriptGrade),
    Watched(Recording),
    Failed(Fault),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptGrade {
    pub setting: Setting,
    pub mean: f64,
    pub wins: usize,
    pub deaths: usize,
    pub forfeits: usize,
    /// Expected points lost to mistakes in an average game. A forfeit leaves it unknown.
    pub given_up: Option<f64>,
    /// Costliest first.
    pub flaws: Vec<Flaw>,
    /// The built-in agents' means in the same caves.
    pub rivals: Vec<(String, f64)>,
    /// A CSV with a row for each game of a sample.
    pub games: Option<String>,
}

/// A kind of mistake or forfeit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flaw {
    pub kind: String,
    pub advice: String,
    pub games: usize,
    /// In points a game.
    pub cost: f64,
    pub worst: Replay,
    pub step: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub played: Replay,
    /// One for each turn, and a last for the ending or the fault.
    pub steps: Vec<WatchedStep>,
    pub score: i32,
    /// Why it ended, if not by the rules.
    pub fault: Option<Fault>,
}

/// What stopped the student's code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub message: String,
    pub line: Option<u32>,
    /// The code of the cave that it was in.
    #[serde(default)]
    pub cave: Option<String>,
    /// Counted from 1 in that cave.
    #[serde(default)]
    pub turn: Option<usize>,
    /// What it printed on that turn.
    #[serde(default)]
    pub printed: String,
}

impl Recording {
    /// Its fault, or else the turn in which the action that follows `after` others was chosen.
    pub fn step_to_show(&self, after: usize) -> usize {
        let mut steps = self.steps.iter();
        steps.rposition(|step| self.fault.is_some() || step.after <= after).unwrap_or(0)
    }
}

impl Fault {
    pub fn saying(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }
}

impl Setting {
    /// The setting that `code` can be graded in.
    pub fn for_code(self, code: &str) -> Self {
        let is_ucis = code.lines().any(|line| line.starts_with("class MyAI"));
        Self { caves: if is_ucis { Caves::Uci } else { self.caves }, ..self }
    }

    pub fn rules(self) -> Rules {
        match self.caves {
            Caves::Classic | Caves::EveryClassic => Rules::CLASSIC,
            Caves::Textbook | Caves::Uci => Rules::TEXTBOOK,
        }
    }

    pub fn ladder(self) -> Ladder {
        if self.rules() == Rules::CLASSIC { Ladder::Classic } else { Ladder::Textbook }
    }

    pub fn counts_for_goals(self) -> bool {
        self.seed == 0 && matches!(self.caves, Caves::Classic | Caves::Textbook)
    }

    /// Those by which its games are reviewed, where the agent is not told the size.
    pub fn stakes(self) -> Option<Stakes> {
        (self.caves == Caves::Uci).then(|| Marking::UCI.stakes())
    }

    pub fn games(self) -> usize {
        if self.caves == Caves::EveryClassic { CLASSIC_CAVES } else { SAMPLE_GAMES }
    }

    /// The caves that its seed deals, as in `wumpus arena`.
    pub fn sample(self) -> impl Iterator<Item = Layout> {
        let mut dice = Dice::new(self.seed.into());
        std::iter::repeat_with(move || Layout::deal(self.rules(), dice.seed()))
    }

    /// What gives the same games in a terminal.
    pub fn command(self) -> String {
        let agent = r#"--agent-cmd "python3 agent.py""#;
        let sample = format!("--games {SAMPLE_GAMES} --seed {}", self.seed);
        match self.caves {
            Caves::Classic => format!("wumpus arena {agent} {sample}"),
            Caves::EveryClassic => format!("wumpus arena {agent} --all --seed {}", self.seed),
            Caves::Textbook => format!("wumpus arena {agent} --rules textbook {sample}"),
            Caves::Uci => format!("wumpus arena --submissions DIR --course uci {sample}"),
        }
    }

    /// Attempts with the same key can be compared. It is stored.
    pub fn key(self) -> String {
        match self.caves {
            Caves::Classic => format!("classic {}", self.seed),
            Caves::EveryClassic => "all".into(),
            Caves::Textbook => format!("textbook {}", self.seed),
            Caves::Uci => format!("uci {}", self.seed),
        }
    }
}
