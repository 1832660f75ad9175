//! What is stored of the exercises, and how an import adds to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use super::merge::{Lost, Merge, put_before};
use crate::coach::exercises::{QuestionId, Response, Topic};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedExercises {
    /// The links of the sets that have been worked on, the latest last.
    pub sets: Vec<String>,
    /// By each question's id, so that sets which share a question share its work.
    work: BTreeMap<String, QuestionWork>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuestionWork {
    pub response: Response,
    pub mistakes: u32,
    /// Whether a nudge or the answer was asked for before it was solved.
    pub helped: bool,
    pub solved: bool,
}

impl SavedExercises {
    pub fn work(&self, id: QuestionId) -> QuestionWork {
        self.work.get(&id.to_string()).cloned().unwrap_or_default()
    }

    pub fn keep(&mut self, set_link: String, id: QuestionId, work: QuestionWork) {
        self.sets.retain(|link| *link != set_link);
        self.sets.push(set_link);
        self.work.insert(id.to_string(), work);
    }

    pub fn solved_on(&self, topic: Topic) -> usize {
        let on_topic = |id: &str| id.split('-').next() == Some(topic.name());
        self.work.iter().filter(|(id, work)| work.solved && on_topic(id)).count()
    }
}

impl Stored for SavedExercises {
    const KIND: &str = "exercises";
}

/// A solved question takes the place of an unsolved one.
impl Merge for SavedExercises {
    fn merge(&mut self, theirs: Self) -> Lost {
        put_before(&mut self.sets, theirs.sets, usize::MAX);
        let mut lost = Lost::Nothing;
        for (id, theirs) in theirs.work {
            let ours = self.work.entry(id).or_insert_with(|| theirs.clone());
            if theirs.solved && !ours.solved {
                *ours = theirs;
                lost = Lost::Ours;
            } else if *ours != theirs && lost == Lost::Nothing {
                lost = Lost::Theirs;
            }
        }
        lost
    }
}
