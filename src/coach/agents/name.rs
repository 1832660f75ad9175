use std::fmt;

use crate::reason::solve;
use crate::world::{Family, Rules};

/// The agents that come with the game.
///
/// ```
/// use wumpus::{AgentName, Layout, Rules};
/// let game = wumpus::play(&mut AgentName::Cautious.agent(0), Layout::deal(Rules::CLASSIC, 1));
/// assert!(game.unwrap().view().score() >= 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum AgentName {
    /// Takes any gold that it trips over, and otherwise acts by chance.
    Random,
    /// A course problem's one-mark-a-room knowledge base, flaw included.
    Classroom,
    /// Exact inference, no risks and sure shots only.
    Cautious,
    /// The best player for any size, without the exact solver.
    Expert,
    /// Perfect play, in the classic 5×5 and textbook 4×4 caves.
    Optimal,
}

impl AgentName {
    pub(crate) const ALL: [Self; 5] =
        [Self::Random, Self::Classroom, Self::Cautious, Self::Expert, Self::Optimal];

    /// Whether it can play by these rules.
    pub fn plays(self, rules: Rules) -> bool {
        match self {
            Self::Random | Self::Expert => true,
            Self::Classroom | Self::Cautious => rules.family() != Family::Yob,
            Self::Optimal => solve::is_solved(rules),
        }
    }

    /// Whether it can play when told nothing but its percepts. Only walls give a cave's size away.
    pub(crate) fn plays_blind(self, rules: Rules) -> bool {
        self != Self::Optimal && rules.family() == Family::Textbook
    }

    pub(crate) fn best_at(rules: Rules) -> Self {
        if Self::Optimal.plays(rules) { Self::Optimal } else { Self::Expert }
    }
}

impl fmt::Display for AgentName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["random", "classroom", "cautious", "expert", "optimal"][*self as usize])
    }
}
