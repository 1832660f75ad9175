//! A running agent program, which is trusted with nothing: not to answer, to read or to stop.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::echo::Echo;

const LONGEST_LINE: u64 = 4096;
/// How often a wait looks up to see whether the run was interrupted.
const GLANCE: Duration = Duration::from_millis(50);
/// Time for a program to finish by itself once its input has closed.
const GRACE: Duration = Duration::from_millis(200);
/// Lines kept from the end of its standard error: enough for a traceback.
const LAST_WORDS: usize = 12;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Agents run in process groups of their own, which Ctrl-C does not reach.
pub fn stop_agents_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?)
}

pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Relaxed), "interrupted");
    Ok(())
}

pub enum Fault {
    /// The agent loses this game.
    Forfeit(String),
    /// Its run cannot go on.
    Fatal(anyhow::Error),
}

enum Heard {
    Line(String),
    Flood,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// Messages that go out with the next question.
    outbox: String,
    questions: Option<Sender<(String, bool)>>,
    answers: Receiver<Heard>,
    last_words: Arc<Mutex<Vec<String>>>,
    listener: JoinHandle<()>,
}

impl Process {
    pub fn start(command: &str, echo: Arc<Echo>) -> Result<Self> {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut shell = Command::new(shell);
        shell
            .args([flag, command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = spawn_group(shell).with_context(|| format!("cannot start {command:?}"))?;
        let pipes = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((input, output), errors) = pipes.context("the agent has no pipes")?;
        let ((questions, asked), (answered, answers)) = (channel(), channel());
        thread::spawn(move || relay(input, output, asked, answered));
        let last_words = Arc::default();
        let words = Arc::clone(&last_words);
        let listener = thread::spawn(move || listen(errors, &echo, &words));
        Ok(Self {
            child,
            outbox: String::new(),
            questions: Some(questions),
            answers,
            last_words,
            listener,
        })
    }

    pub fn tell(&mut self, message: &serde_json::Value) {
        self.outbox += &format!("{message}\n");
    }

    /// Sends what it has been told, and waits for one line.
    pub fn ask(&mut self, timeout: Duration) -> Result<String, Fault> {
        self.send(true);
        let began = Instant::now();
        loop {
            check_interrupt().map_err(Fault::Fatal)?;
            let cause = match self.answers.recv_timeout(GLANCE.min(timeout)) {
                Ok(Heard::Line(line)) => return Ok(line),
                Ok(Heard::Flood) => "it flooded its output: each turn takes one short line, and debugging belongs on standard error".into(),
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_exit()),
                Err(RecvTimeoutError::Timeout) if began.elapsed() < timeout => continue,
                Err(RecvTimeoutError::Timeout) => format!("it stalled: no answer within {timeout:?}; does it flush its output?"),
            };
            return Err(Fault::Forfeit(cause));
        }
    }

    fn send(&mut self, wants_answer: bool) {
        let text = std::mem::take(&mut self.outbox);
        self.questions.as_ref().map(|questions| questions.send((text, wants_answer)));
    }

    /// Waits briefly for it to end, and for the last of what it wrote.
    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < GRACE
            && !(self.listener.is_finished()
                && matches!(self.child.inner_mut().try_wait(), Ok(Some(_))))
        {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.inner_mut().try_wait().ok()?
    }

    pub fn last_words(&self) -> Vec<String> {
        self.last_words.lock().map(|lines| lines.clone()).unwrap_or_default()
    }

    fn cause_of_exit(&mut self) -> Fault {
        let status = self.await_exit();
        let detail = self.last_words().last().map(|line| format!(": {line}")).unwrap_or_default();
        match status {
            // The shell's codes for a program that is missing or cannot be run.
            Some(status) if matches!(status.code(), Some(126 | 127)) => {
                Fault::Fatal(anyhow!("cannot run the agent{detail}"))
            }
            Some(status) => Fault::Forfeit(format!("it crashed or ended early ({status}){detail}")),
            None => Fault::Forfeit(format!("it closed its output{detail}")),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Only a program that saw its game through has a last message waiting.
        if !self.outbox.is_empty() {
            self.send(false);
            self.questions = None;
            self.await_exit();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Starts `command` so that killing it also kills whatever it has started.
fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let group = process_wrap::std::ProcessGroup::leader();
    #[cfg(windows)]
    let group = process_wrap::std::JobObject;
    CommandWrap::from(command).wrap(group).spawn()
}

/// Writes and reads on a thread of its own, since either may block for ever.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: Receiver<(String, bool)>,
    answers: Sender<Heard>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for (question, wants_answer) in questions {
        // A program that has died is noticed by its silence.
        input.write_all(question.as_bytes()).ok();
        if wants_answer {
            let line = read_line(&mut output).ok().filter(|line| !line.is_empty())?;
            let flooded = line.len() as u64 >= LONGEST_LINE || !output.buffer().is_empty();
            answers.send(if flooded { Heard::Flood } else { Heard::Line(line) }).ok()?;
        }
    }
    Some(())
}

fn read_line(reader: &mut impl BufRead) -> io::Result<String> {
    let mut bytes = Vec::new();
    reader.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn listen(errors: ChildStderr, echo: &Echo, last_words: &Mutex<Vec<String>>) {
    let mut errors = BufReader::new(errors);
    while let Some(line) = read_line(&mut errors).ok().filter(|line| !line.is_empty()) {
        let line: String = line.trim_end().chars().filter(|c| !c.is_control()).take(200).collect();
        echo.complaint(&line);
        if let Ok(mut lines) = last_words.lock() {
            lines.push(line);
            if lines.len() > LAST_WORDS {
                lines.remove(0);
            }
        }
    }
}
