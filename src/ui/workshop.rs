//! The state of the workshop's screen.

use std::rc::Rc;

use crate::play::store::{Attempt, SavedWorkshop};
use crate::workshop::{Caves, Fault, Goal, Grade, Job, Recording, Report, STARTER, Setting};

/// How long the student's code may take over one turn.
pub const PATIENCE_SECONDS: u32 = 5;
const MOST_ATTEMPTS: usize = 200;

#[derive(Clone, Default)]
pub struct Workshop {
    pub saved: SavedWorkshop,
    /// Counts the changes to `saved` that were made here, and so need storing.
    pub revision: u32,
    pub setting: Setting,
    pub python: Python,
    /// Counts the workers. A new one is the only way to stop code that will not.
    pub worker: u32,
    pub work: Option<Work>,
    pub grade: Option<Rc<Grade>>,
    pub watching: Option<Watching>,
    pub fault: Option<Fault>,
    /// How many caves of the sample have been watched.
    caves_watched: usize,
}

#[derive(Clone, Default, PartialEq)]
pub enum Python {
    #[default]
    Absent,
    Fetching(Download),
    Starting,
    Ready,
    Failed,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Download {
    /// From 0 to 1.
    pub share: f64,
    pub megabytes: f64,
}

/// A job that has been asked for. It waits for Python if need be.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub job: Rc<Job>,
    pub games_played: usize,
    /// Counts its signs of life, while the student's code is what is running.
    pub pulse: Option<u32>,
}

#[derive(Clone)]
pub struct Watching {
    pub recording: Rc<Recording>,
    pub step: usize,
    pub shows_truth: bool,
}

#[derive(Clone)]
pub enum WorkshopInput {
    /// What storage holds, which an import or another tab may have changed.
    Load(SavedWorkshop),
    Write(String),
    /// A file's text, or why it could not be had.
    Open(Result<String, String>),
    Caves(Caves),
    Seed(u32),
    Grade,
    /// In the cave that is being watched, or else the last that was.
    Watch,
    WatchNextCave,
    WatchCave(String),
    Stop,
    GoTo(usize),
    ToggleTruth,
    CloseWatch,
    Python(Python),
    Heard(Report),
    Silence,
    WorkerDied,
}

impl Workshop {
    pub fn code(&self) -> &str {
        self.saved.code.as_deref().unwrap_or(STARTER)
    }

    /// The setting that the code would be graded in.
    pub fn setting(&self) -> Setting {
        self.setting.for_code(self.code())
    }

    pub fn goals_reached(&self) -> usize {
        self.saved.best.map_or(0, Goal::reached_by)
    }

    /// The means of the attempts in `setting`, oldest first.
    pub fn attempts_in(&self, setting: Setting) -> Vec<f64> {
        let key = setting.key();
        self.saved
            .attempts
            .iter()
            .filter(|attempt| attempt.caves == key)
            .map(|attempt| attempt.mean)
            .collect()
    }

    pub fn update(&mut self, input: WorkshopInput) {
        match input {
            WorkshopInput::Load(saved) => self.saved = saved,
            WorkshopInput::Write(code) | WorkshopInput::Open(Ok(code)) => self.write(&code),
            WorkshopInput::Open(Err(why)) => self.fault = Some(Fault::saying(why)),
            WorkshopInput::Caves(caves) => self.setting.caves = caves,
            WorkshopInput::Seed(seed) => self.setting.seed = seed,
            WorkshopInput::Grade => self.begin(None),
            WorkshopInput::Watch => {
                let watched = self.watching.as_ref().map(|watching| watching.recording.played.cave.clone());
                self.begin(watched.or_else(|| self.sample_cave()));
            }
            WorkshopInput::WatchNextCave => {
                self.caves_watched += 1;
                self.begin(self.sample_cave());
            }
            WorkshopInput::WatchCave(cave) => self.begin(Some(cave)),
            WorkshopInput::Stop => self.abandon("You stopped it."),
            WorkshopInput::GoTo(step) => {
                if let Some(watching) = &mut self.watching {
                    watching.step = step.min(watching.recording.steps.len() - 1);
                }
            }
            WorkshopInput::ToggleTruth => self.watching.iter_mut().for_each(|watching| watching.shows_truth ^= true),
            WorkshopInput::CloseWatch => self.watching = None,
            WorkshopInput::Python(python) => {
                self.work.take_if(|_| python == Python::Failed);
                self.python = python;
            }
            WorkshopInput::Heard(report) => self.hear(report),
            WorkshopInput::Silence => self.abandon(&format!(
                "It was stopped after {PATIENCE_SECONDS} seconds on one turn. Is there a loop that never ends?"
            )),
            WorkshopInput::WorkerDied if self.python == Python::Ready && self.work.is_some() => {
                self.abandon("Python itself crashed, perhaps for lack of memory. It is being started again.");
            }
            WorkshopInput::WorkerDied => self.update(WorkshopInput::Python(Python::Failed)),
        }
    }

    fn write(&mut self, code: &str) {
        // The editor knows one kind of line ending.
        let code = code.replace("\r\n", "\n").replace('\r', "\n");
        if code != self.code() {
            self.saved.code = Some(code).filter(|code| code != STARTER);
            self.revision += 1;
        }
    }

    fn sample_cave(&self) -> Option<String> {
        self.setting().sample().nth(self.caves_watched).map(|layout| layout.code())
    }

    fn begin(&mut self, cave: Option<String>) {
        if self.work.is_some() || self.python == Python::Failed {
            return;
        }
        self.watching.take_if(|_| cave.is_none());
        let job = Job { code: self.code().into(), setting: self.setting(), cave };
        self.work = Some(Work { job: Rc::new(job), games_played: 0, pulse: None });
        self.fault = None;
    }

    fn abandon(&mut self, message: &str) {
        if self.work.take().is_none() {
            return;
        }
        self.fault = Some(Fault::saying(message));
        if self.python == Python::Ready {
            self.python = Python::Starting;
            self.worker += 1;
        }
    }

    fn hear(&mut self, report: Report) {
        match (report, &mut self.work) {
            (Report::Ready, _) => self.python = Python::Ready,
            (_, None) => {}
            (Report::Playing(games), Some(work)) => {
                work.games_played = games;
                work.pulse = Some(work.pulse.map_or(0, |pulse| pulse + 1));
            }
            (Report::Judging, Some(work)) => work.pulse = None,
            (Report::Graded(grade), _) => {
                self.record(&grade);
                (self.work, self.grade) = (None, Some(Rc::new(grade)));
            }
            (Report::Watched(recording), _) => {
                let step = if recording.fault.is_some() { recording.steps.len() - 1 } else { 0 };
                self.watching =
                    Some(Watching { recording: Rc::new(recording), step, shows_truth: false });
                self.work = None;
            }
            (Report::Failed(fault), _) => {
                (self.work, self.watching, self.fault) = (None, None, Some(fault))
            }
        }
    }

    fn record(&mut self, grade: &Grade) {
        let attempts = &mut self.saved.attempts;
        attempts.push(Attempt { caves: grade.setting.key(), mean: grade.mean });
        attempts.drain(..attempts.len().saturating_sub(MOST_ATTEMPTS));
        if grade.setting == Setting::default() {
            self.saved.best = Some(self.saved.best.map_or(grade.mean, |best| best.max(grade.mean)));
        }
        self.revision += 1;
    }
}
