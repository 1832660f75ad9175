//! The worker's protocol, and the page's side of it: which query goes next, and who waits for each.

use serde::{Deserialize, Serialize};

use crate::coach::{Answer, Failure, Query};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub query: Query,
}

/// From the worker to the page.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Ready,
    Done { id: u32, answer: Result<Answer, Failure> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    /// The player is waiting.
    Now,
    Background,
}

struct Entry<Asker> {
    job: Job,
    urgency: Urgency,
    asker: Asker,
}

/// The worker is given one job at a time, so that the rest can still be cancelled or overtaken.
pub struct Queue<Asker> {
    entries: Vec<Entry<Asker>>,
    running: Option<u32>,
    last_id: u32,
}

impl<Asker> Default for Queue<Asker> {
    fn default() -> Self {
        Self { entries: Vec::new(), running: None, last_id: 0 }
    }
}

impl<Asker> Queue<Asker> {
    pub fn push(&mut self, query: Query, urgency: Urgency, asker: Asker) -> u32 {
        self.last_id += 1;
        self.entries.push(Entry { job: Job { id: self.last_id, query }, urgency, asker });
        self.last_id
    }

    pub fn cancel(&mut self, id: u32) {
        self.entries.retain(|entry| entry.job.id != id);
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The job to send, if the worker is free.
    pub fn start_next(&mut self) -> Option<&Job> {
        if self.running.is_some() {
            return None;
        }
        let next = self.entries.iter().min_by_key(|entry| entry.urgency != Urgency::Now)?;
        self.running = Some(next.job.id);
        Some(&next.job)
    }

    /// Frees the worker, and returns who asked, unless they have cancelled.
    pub fn finish(&mut self, id: u32) -> Option<Asker> {
        self.running.take_if(|running| *running == id)?;
        let at = self.entries.iter().position(|entry| entry.job.id == id)?;
        Some(self.entries.remove(at).asker)
    }

    /// Whether the player is kept waiting by a job that nobody wants any more.
    pub fn is_held_up(&self) -> bool {
        self.running.is_some_and(|id| self.entries.iter().all(|entry| entry.job.id != id))
            && self.entries.iter().any(|entry| entry.urgency == Urgency::Now)
    }

    /// Forgets the running job, whose worker has been stopped.
    pub fn abandon_running(&mut self) {
        self.running = None;
    }

    /// Returns everyone who waits, for the worker has failed them all.
    pub fn fail_all(&mut self) -> Vec<Asker> {
        self.running = None;
        self.entries.drain(..).map(|entry| entry.asker).collect()
    }
}
