//! Who is to be graded.

use super::download::Student;
use super::submission::Submission;
use crate::coach::agents::AgentName;

pub struct Player {
    pub name: String,
    pub entrant: Entrant,
}

pub enum Entrant {
    Builtin(AgentName),
    /// A built-in agent of which only the mean is wanted.
    Yardstick(AgentName),
    Command(String),
    Student(Student, Result<Submission, NoResult>),
}

/// Why a player has no games to show.
#[derive(Clone)]
pub struct NoResult {
    pub cause: String,
    /// Whether it is the teacher's machine that needs mending, and not the agent.
    pub is_machines_fault: bool,
}

/// Marks an error as the machine's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct MachineFault(pub String);

impl From<anyhow::Error> for NoResult {
    fn from(error: anyhow::Error) -> Self {
        // Files and processes are ours to handle. What an agent does wrong reaches us as words.
        let is_machines = |cause: &(dyn std::error::Error + 'static)| {
            cause.is::<MachineFault>() || cause.is::<std::io::Error>()
        };
        Self { cause: format!("{error:#}"), is_machines_fault: error.chain().any(is_machines) }
    }
}

impl Player {
    pub fn student(&self) -> Option<&Student> {
        if let Entrant::Student(student, _) = &self.entrant { Some(student) } else { None }
    }

    pub fn submission(&self) -> Option<&Submission> {
        if let Entrant::Student(_, Ok(submission)) = &self.entrant {
            Some(submission)
        } else {
            None
        }
    }
}
