//! The state of the workshop's screen.

use std::rc::Rc;

use crate::classroom::STARTER;
use crate::classroom::workshop::{
    Caves, Fault, Job, Ladder, Recording, Report, ScriptGrade, Setting,
};
use crate::store::{Attempt, SavedWorkshop, Store, WorkshopChange};

/// `workshop/runner.py` stops a turn after five, unless the code will not be interrupted.
pub const PATIENCE_SECONDS: u32 = 8;

const NOT_UTF_8: &str =
    "That file is not text in UTF-8. Save it as that, and open it again. Your code is unchanged.";

#[derive(Clone, Default, PartialEq)]
pub struct Workshop {
    pub saved: SavedWorkshop,
    /// Whether storage would not take the last change.
    pub is_unsaved: bool,
    pub setting: Setting,
    pub python: Python,
    /// Counts the workers. Each job has a new one, since nothing less undoes all that code can change.
    pub worker: u32,
    pub work: Option<Work>,
    pub grade: Option<Rc<ScriptGrade>>,
    /// What that grade was given for.
    pub graded: Option<Rc<Job>>,
    pub watching: Option<Watching>,
    pub fault: Option<Fault>,
    /// How many caves of the sample have been watched.
    pub caves_watched: usize,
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
    /// After how many actions a watched game is to be shown first.
    opens_at: usize,
    /// Counts its signs of life, while the student's code is what is running.
    pub pulse: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Watching {
    pub recording: Rc<Recording>,
    pub step: usize,
    pub shows_truth: bool,
}

#[derive(Clone)]
pub enum WorkshopInput {
    Type(String),
    /// The starter, or an earlier version.
    Replace(String),
    /// A file's text, or why it could not be had.
    Open(Result<String, String>),
    Caves(Caves),
    Seed(u32),
    Grade,
    /// In the cave that is being watched, or else the last that was.
    Watch,
    WatchNextCave,
    /// With the number of actions after which to show it first.
    WatchCave(String, usize),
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

    /// Whether the grade is that of the code and the caves as they are now.
    pub fn is_graded(&self) -> bool {
        let is_current = |job: &Rc<Job>| job.code == self.code() && job.setting == self.setting();
        self.work.is_none() && self.fault.is_none() && self.graded.as_ref().is_some_and(is_current)
    }

    pub fn goals_reached(&self) -> usize {
        let ladder = self.setting().ladder();
        let best =
            if ladder == Ladder::Classic { self.saved.best } else { self.saved.best_textbook };
        best.map_or(0, |best| ladder.reached_by(best))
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

    /// An import or another tab may have changed what storage holds.
    pub fn load(&mut self, store: &mut Store) {
        self.saved = store.load("").unwrap_or_default();
    }

    pub fn update(&mut self, input: WorkshopInput, store: &mut Store) {
        match input {
            WorkshopInput::Type(code) => self.write(&code, WorkshopChange::Type, store),
            // The browser reads each byte that is not UTF-8 as the replacement character.
            WorkshopInput::Open(Ok(text)) if text.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
                self.fault = Some(Fault::saying(NOT_UTF_8));
            }
            WorkshopInput::Replace(code) | WorkshopInput::Open(Ok(code)) => {
                self.write(&code, WorkshopChange::Replace, store);
            }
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
            WorkshopInput::WatchCave(cave, after) => {
                self.begin(Some(cave));
                if let Some(work) = &mut self.work {
                    work.opens_at = after;
                }
            }
            WorkshopInput::Stop => self.abandon("You stopped it."),
            WorkshopInput::GoTo(step) => {
                if let Some(watching) = &mut self.watching {
                    watching.step = step.min(watching.recording.steps.len() - 1);
                }
            }
            WorkshopInput::ToggleTruth => self.watching.iter_mut().for_each(|watching| watching.shows_truth ^= true),
            WorkshopInput::CloseWatch => self.watching = None,
            WorkshopInput::Python(python) => {
                if python == Python::Failed {
                    self.work = None;
                }
                self.python = python;
            }
            WorkshopInput::Heard(report) => self.hear(report, store),
            WorkshopInput::Silence => self.abandon(&format!(
                "It was stopped after {PATIENCE_SECONDS} seconds on one turn, and would not say where. Is there a loop that never ends, with a bare “except:” in it?"
            )),
            WorkshopInput::WorkerDied if self.python == Python::Ready && self.work.is_some() => {
                self.abandon("Python itself crashed, perhaps for lack of memory. It is being started again.");
            }
            WorkshopInput::WorkerDied => self.update(WorkshopInput::Python(Python::Failed), store),
        }
    }

    fn write(
        &mut self,
        code: &str,
        change: fn(Option<String>) -> WorkshopChange,
        store: &mut Store,
    ) {
        // The editor knows one kind of line ending.
        let code = code.replace("\r\n", "\n").replace('\r', "\n");
        if code != self.code() {
            self.make(change(Some(code).filter(|code| code != STARTER)), store);
        }
    }

    fn make(&mut self, change: WorkshopChange, store: &mut Store) {
        self.is_unsaved = !store.change_workshop(change);
        self.load(store);
    }

    fn sample_cave(&self) -> Option<String> {
        self.setting().sample().nth(self.caves_watched).map(|layout| layout.code())
    }

    fn begin(&mut self, cave: Option<String>) {
        if self.work.is_some() || self.python == Python::Failed {
            return;
        }
        if cave.is_none() {
            self.watching = None;
        }
        let job = Job { code: self.code().into(), setting: self.setting(), cave };
        self.work = Some(Work { job: Rc::new(job), games_played: 0, opens_at: 0, pulse: None });
        self.fault = None;
    }

    fn abandon(&mut self, message: &str) {
        if self.work.take().is_none() {
            return;
        }
        self.fault = Some(Fault::saying(message));
        self.replace_worker();
    }

    fn replace_worker(&mut self) {
        if self.python == Python::Ready {
            self.python = Python::Starting;
            self.worker += 1;
        }
    }

    fn hear(&mut self, report: Report, store: &mut Store) {
        if matches!(report, Report::Graded(_) | Report::Watched(_) | Report::Failed(_)) {
            self.replace_worker();
        }
        match (report, &mut self.work) {
            (Report::Ready, _) => self.python = Python::Ready,
            (_, None) => {}
            (Report::Playing(games), Some(work)) => {
                work.games_played = games;
                work.pulse = Some(work.pulse.map_or(0, |pulse| pulse + 1));
            }
            (Report::Judging, Some(work)) => work.pulse = None,
            (Report::Graded(grade), Some(work)) => {
                self.graded = Some(work.job.clone());
                self.make(
                    WorkshopChange::Record {
                        attempt: Attempt { caves: grade.setting.key(), mean: grade.mean },
                        counts_for_goals: grade.setting.counts_for_goals(),
                        is_classic: grade.setting.ladder() == Ladder::Classic,
                    },
                    store,
                );
                (self.work, self.grade) = (None, Some(Rc::new(grade)));
            }
            (Report::Watched(recording), Some(work)) => {
                let step = recording.step_to_show(work.opens_at);
                self.watching =
                    Some(Watching { recording: Rc::new(recording), step, shows_truth: false });
                self.work = None;
            }
            (Report::Failed(fault), _) => {
                (self.work, self.watching, self.fault) = (None, None, Some(fault))
            }
        }
    }
}
