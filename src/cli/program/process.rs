//! A running program, which is trusted with nothing: not to answer, to read or to stop.

use std::collections::VecDeque;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::io::AsyncWriteExt;
use tokio::process::{ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::runtime::{self, Runtime};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::JoinHandle;

use super::crash::complaint;
use super::echo::printable;
use super::lines::Lines;
use super::quota::Quota;
use super::waiting::until;
use super::{Echo, Launch, Patience};
use crate::world::formats::clipped;

/// Long enough to hear what has been said already.
pub const DRAIN_TIME: Duration = Duration::from_millis(20);
/// Lines kept from the end of its standard error: enough for a traceback.
const LAST_WORDS: usize = 12;

/// Programs start one to a core, so that a start takes no longer with more threads.
static STARTS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(thread::available_parallelism().map_or(1, NonZeroUsize::get)));

pub enum Fault {
    /// It loses this game, and is started again.
    Forfeit(String),
    /// The same, after the whole time for an answer has been spent.
    Stall(String),
    /// It gave an answer that nobody had asked for.
    OutOfTurn,
    /// Its run cannot go on.
    Fatal(anyhow::Error),
}

impl From<anyhow::Error> for Fault {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<ChildStdin>,
    /// Messages that go out with the next question.
    outbox: VecDeque<u8>,
    output: Lines<ChildStdout>,
    /// The last line that was no answer to the latest question, if any.
    pub passed_over: String,
    last_words: Arc<Mutex<VecDeque<String>>>,
    listener: JoinHandle<()>,
    codes_of_absence: &'static [i32],
    patience: Patience,
    quota: Option<Quota>,
    /// Held until its first answer.
    starting: Option<SemaphorePermit<'static>>,
    // Last, since the pipes need it while they close.
    runtime: Runtime,
}

impl Process {
    pub fn start(launch: &Launch, patience: Patience, echo: Arc<Echo>) -> Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let starting = Some(runtime.block_on(STARTS.acquire())?);
        let mut child = runtime.block_on(async { spawn(launch) })?;
        let pipes = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((input, output), errors) = pipes.context("the agent has no pipes")?;
        let last_words = Arc::default();
        let listener = runtime.spawn(listen(errors, echo, Arc::clone(&last_words)));
        Ok(Self {
            child,
            input: Some(input),
            outbox: VecDeque::new(),
            output: Lines::new(output),
            passed_over: String::new(),
            last_words,
            listener,
            codes_of_absence: launch.codes_of_absence(),
            patience,
            quota: launch.quota(),
            starting,
            runtime,
        })
    }

    pub fn has_answered(&self) -> bool {
        self.starting.is_none()
    }

    pub fn tell(&mut self, message: impl Display) {
        self.outbox.extend(format!("{message}\n").as_bytes());
    }

    /// Sends what it has been told, and waits for a line that `is_answer` accepts.
    pub fn ask(&mut self, is_answer: impl Fn(&str) -> bool) -> Result<String, Fault> {
        let Patience { timeout, grace } = self.patience;
        let deadline = Instant::now() + if self.has_answered() { timeout } else { timeout + grace };
        self.passed_over.clear();
        while let Some(line) = self.next_line(deadline)? {
            if line.is_empty() {
                return Err(self.cause_of_exit()?);
            } else if is_answer(&line) {
                self.starting = None;
                return Ok(line);
            }
            self.passed_over = line;
        }
        // What it started may be holding its output open.
        if self.exit_status().is_some() {
            return Err(self.cause_of_exit()?);
        }
        let advice = match self.passed_over.trim() {
            "" => "; does it flush its output?".into(),
            line => format!(", only {:?}", clipped(line)),
        };
        Err(Fault::Stall(format!("it stalled: no answer within {timeout:?}{advice}")))
    }

    /// Whether an answer has come in behind the last line that was read.
    pub fn holds_answer(&self, is_answer: fn(&str) -> bool) -> bool {
        self.output.waiting().lines().any(is_answer)
    }

    /// Sends what it has been told, and tells whether it answers within `wait`. What it says is lost.
    pub fn drain(&mut self, wait: Duration, is_answer: fn(&str) -> bool) -> Result<bool> {
        let (mut deadline, mut has_answered) = (Instant::now() + wait, false);
        while let Some(line) = self.next_line(deadline)?.filter(|line| !line.is_empty()) {
            if is_answer(&line) {
                has_answered = true;
                deadline = deadline.min(Instant::now() + DRAIN_TIME);
            }
        }
        Ok(has_answered)
    }

    /// Closes its input and waits for it to end. Tells whether it answered meanwhile.
    pub fn close(&mut self, grace: Duration, is_answer: fn(&str) -> bool) -> Result<bool> {
        let deadline = Instant::now() + grace;
        let mut has_answered = false;
        until(&self.runtime, deadline, send(&mut self.outbox, &mut self.input))?;
        self.input = None;
        // Its output is read all along, or a full pipe would keep it from ending.
        loop {
            let moment = Instant::now() + Duration::from_millis(1);
            let has_ended = until(&self.runtime, moment, self.child.inner_mut().wait())?.is_some();
            has_answered |= self.drain(DRAIN_TIME, is_answer)?;
            if has_ended || Instant::now() >= deadline {
                return Ok(has_answered);
            }
        }
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok()?
    }

    pub fn last_words(&self) -> Vec<String> {
        self.last_words.lock().map(|lines| lines.iter().cloned().collect()).unwrap_or_default()
    }

    pub fn check_quota(&mut self) -> Result<()> {
        self.quota.as_mut().map_or(Ok(()), Quota::check)
    }

    /// `None` at the deadline, and empty at the end of its output.
    fn next_line(&mut self, deadline: Instant) -> Result<Option<String>> {
        loop {
            let pause = match &mut self.quota {
                Some(quota) => deadline.min(quota.check_if_due()?),
                None => deadline,
            };
            let line = until(&self.runtime, pause, async {
                send(&mut self.outbox, &mut self.input).await;
                self.output.next().await
            })?;
            if line.is_some() || pause == deadline {
                return Ok(line);
            }
        }
    }

    fn cause_of_exit(&mut self) -> Result<Fault> {
        let deadline = Instant::now() + self.patience.timeout.max(Duration::from_millis(200));
        until(&self.runtime, deadline, self.child.inner_mut().wait())?;
        let status = self.exit_status();
        self.kill();
        self.check_quota()?;
        let detail =
            complaint(&self.last_words()).map(|line| format!(": {line}")).unwrap_or_default();
        Ok(match status {
            Some(status)
                if status.code().is_some_and(|code| self.codes_of_absence.contains(&code)) =>
            {
                Fault::Fatal(anyhow!("cannot run the agent{detail}"))
            }
            Some(status) => Fault::Forfeit(format!("it crashed or ended early ({status}){detail}")),
            None => Fault::Forfeit(format!("it closed its output{detail}")),
        })
    }

    /// Kills it and whatever it has started, and hears the last of its standard error.
    fn kill(&mut self) {
        self.child.start_kill().ok();
        let deadline = Instant::now() + Duration::from_secs(1);
        until(&self.runtime, deadline, self.child.inner_mut().wait()).ok();
        if !self.listener.is_finished() {
            until(&self.runtime, deadline, &mut self.listener).ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Starts a program so that killing it also kills whatever it has started.
pub(super) fn spawn(launch: &Launch) -> Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let group = process_wrap::tokio::ProcessGroup::leader();
    #[cfg(windows)]
    let group = process_wrap::tokio::JobObject;
    let mut command = Command::from(launch.command()?);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let name = command.as_std().get_program().display().to_string();
    CommandWrap::from(command).wrap(group).spawn().with_context(|| format!("cannot start {name}"))
}

async fn send(outbox: &mut VecDeque<u8>, input: &mut Option<ChildStdin>) {
    while let Some(pipe) = input.as_mut().filter(|_| !outbox.is_empty()) {
        match pipe.write(outbox.make_contiguous()).await {
            Ok(sent) => drop(outbox.drain(..sent)),
            // A program that has died is noticed by its silence.
            Err(_) => outbox.clear(),
        }
    }
}

async fn listen(errors: ChildStderr, echo: Arc<Echo>, last_words: Arc<Mutex<VecDeque<String>>>) {
    let mut errors = Lines::new(errors);
    while let Some(line) = Some(errors.next().await).filter(|line| !line.is_empty()) {
        let line = printable(&line);
        echo.complaint(&line);
        if let Ok(mut lines) = last_words.lock() {
            lines.push_back(line);
            if lines.len() > LAST_WORDS {
                lines.pop_front();
            }
        }
    }
}
