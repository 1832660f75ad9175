//! One run of a script through a lane of games. The script leads: it reads a line, and we make one.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::Value;

use super::step::abridged;
use super::{Fault, WatchedStep};
use crate::classroom::grading::messages::{ANSWERED_TWICE, Messages, is_action};
use crate::classroom::grading::{GameEnd, GradedGame, Marking};
use crate::world::Layout;

const UNANSWERED: &str = "it read its next line without answering this turn; does it call input(), or not flush its output?";
const NO_ACTION: &str =
    "its action was None. A function that ends without a return gives None; is one missing?";

/// What the script was last sent.
#[derive(Clone, Copy, PartialEq)]
enum Sent {
    Nothing,
    Start,
    Turn,
    End,
    /// The end of its input.
    Farewell,
}

/// How a run of the script ended.
#[derive(Default, Deserialize)]
pub struct Ended {
    /// Since it last read a line.
    pub printed: String,
    pub crash: Option<Fault>,
}

pub struct ScriptRun {
    messages: Messages,
    marking: Option<Marking>,
    to_play: VecDeque<Layout>,
    sent: Sent,
    /// What it has written to its output since its last answer.
    output: String,
    printed: String,
    /// How many it has been sent in this game.
    turns: usize,
    pub graded: Option<GradedGame>,
    pub finished: Vec<GradedGame>,
    /// Kept only for a game that is being watched.
    pub steps: Option<Vec<WatchedStep>>,
    fault: Option<String>,
}

impl ScriptRun {
    /// A course tells only percepts, and has one process play on through a forfeit.
    pub fn new(layouts: impl IntoIterator<Item = Layout>, course: Option<Marking>) -> Self {
        Self {
            messages: Messages { tells_only_percepts: course.is_some() },
            marking: course,
            to_play: layouts.into_iter().collect(),
            sent: Sent::Nothing,
            output: String::new(),
            printed: String::new(),
            turns: 0,
            graded: None,
            finished: Vec::new(),
            steps: None,
            fault: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.to_play.is_empty() && self.graded.is_none()
    }

    /// Takes what the script has flushed and printed, and gives its next line of input.
    pub fn exchange(&mut self, output: &str, printed: &str) -> Option<String> {
        self.printed += printed;
        match self.sent {
            Sent::Farewell => return None,
            // What is said at the end of a game is passed over.
            Sent::End => {}
            Sent::Nothing | Sent::Start | Sent::Turn => self.output += output,
        }
        let (sent, line) = self.next_message().unwrap_or((Sent::Farewell, String::new()));
        self.sent = sent;
        (sent != Sent::Farewell).then_some(line)
    }

    /// Takes how the script ended. If all is well, it may be run again for the games that are left.
    pub fn close(&mut self, Ended { printed, crash }: Ended) -> Result<(), Fault> {
        self.printed += &printed;
        let has_left_early =
            std::mem::replace(&mut self.sent, Sent::Nothing) != Sent::Farewell && !self.is_done();
        let early = has_left_early.then(|| {
            Fault::saying(
                "it ended before its games did; is the loop that reads its input still there?",
            )
        });
        let Some(fault) = self.fault.take().map(Fault::saying).or(crash).or(early) else {
            return Ok(());
        };
        let cave = self.graded.as_ref().map(|graded| graded.game().code());
        let turn = Some(self.turns).filter(|&turns| turns > 0 && cave.is_some());
        Err(Fault { cave, turn, printed: abridged(&self.printed), ..fault })
    }

    /// What it printed after its last answer.
    pub fn last_words(&mut self) -> String {
        std::mem::take(&mut self.printed)
    }

    fn next_message(&mut self) -> Option<(Sent, String)> {
        let Some(graded) = &mut self.graded else { return self.begin_game() };
        if self.sent == Sent::Turn {
            let output = std::mem::take(&mut self.output);
            let played = only_line(&output).and_then(|answer| {
                let step = self
                    .steps
                    .is_some()
                    .then(|| WatchedStep::of(graded.game(), answer, &self.printed));
                self.messages.play(answer, graded).map(|()| step)
            });
            match played {
                Ok(step) => {
                    if let (Some(steps), Some(step)) = (&mut self.steps, step) {
                        steps.push(step);
                    }
                    self.printed.clear();
                }
                Err(cause) => {
                    self.fault = Some(cause);
                    return None;
                }
            }
        }
        if graded.ending().is_none() {
            self.turns += 1;
            return Some((Sent::Turn, self.messages.turn(graded).to_string()));
        }
        let end = self.messages.end(graded).to_string();
        self.finished.extend(self.graded.take());
        Some((Sent::End, end))
    }

    fn begin_game(&mut self) -> Option<(Sent, String)> {
        let has_forfeited = matches!(
            self.finished.last().and_then(GradedGame::ending),
            Some(GameEnd::Forfeited(_))
        );
        if self.sent == Sent::End && has_forfeited && self.marking.is_none() {
            return None;
        }
        let layout = self.to_play.pop_front()?;
        self.turns = 0;
        self.graded = Some(GradedGame::for_program(layout, self.marking));
        Some((Sent::Start, self.messages.start(layout.rules(), 1).to_string()))
    }
}

/// The answer, or else the first line that is none, which will be refused as nonsense.
fn only_line(output: &str) -> Result<&str, String> {
    let mut lines = output.lines();
    match (lines.clone().find(|line| !is_action(line)), lines.next(), lines.next()) {
        (Some(nonsense), ..) => Ok(nonsense),
        (None, Some(answer), None) if is_none(answer) => Err(NO_ACTION.into()),
        (None, Some(answer), None) => Ok(answer),
        (None, Some(_), Some(_)) => Err(ANSWERED_TWICE.into()),
        (None, None, _) => Err(UNANSWERED.into()),
    }
}

fn is_none(answer: &str) -> bool {
    // The search spares nearly every answer a second reading.
    answer.contains("null")
        && serde_json::from_str::<Value>(answer)
            .is_ok_and(|answer| answer.get("action") == Some(&Value::Null))
}
