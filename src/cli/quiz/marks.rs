//! How a reasoner did, and the simplest board on which it failed in each way.

use serde_json::{Value, json};

use super::paper::{Paper, QuizQuestion};
use super::protocol::{QuizReply, VERSION};
use crate::reason::logic::{Problem, Verdict};
use crate::words::prose::count;

/// A chance that was rounded to two places is right.
const TOLERANCE: f64 = 0.005 + 1e-9;

#[derive(Default)]
pub struct Marks {
    pub boards: usize,
    pub questions: usize,
    right: usize,
    /// The questions whose true answer is not “unknown”.
    settled: usize,
    /// It claimed what does not follow.
    unsound: Failures,
    /// It said “unknown” of what does follow.
    missed: Failures,
    pub unanswered: Failures,
    wrong_chances: Failures,
    /// How far off each chance that it gave was.
    errors: Vec<f64>,
}

#[derive(Default)]
pub struct Failures {
    pub count: usize,
    simplest: Option<WrongAnswer>,
}

struct WrongAnswer {
    problem: Problem,
    /// The rooms visited, and then the symbols asked about.
    intricacy: (usize, usize),
    said: String,
    truth: String,
}

impl Failures {
    fn add(&mut self, paper: &Paper, question: &QuizQuestion, said: String, truth: String) {
        self.count += 1;
        let intricacy = (paper.board.survey.visited.len(), question.formula.symbols().len());
        if self.simplest.as_ref().is_none_or(|known| intricacy < known.intricacy) {
            let problem =
                Problem { question: question.text.clone(), ..Problem::on(paper.board.clone()) };
            self.simplest = Some(WrongAnswer { problem, intricacy, said, truth });
        }
    }

    fn json(&self, site: &str) -> Value {
        self.simplest.as_ref().map_or(Value::Null, |failure| {
            json!({
                "formula": failure.problem.question,
                "said": failure.said,
                "truth": failure.truth,
                "link": failure.link(site),
            })
        })
    }
}

impl WrongAnswer {
    fn link(&self, site: &str) -> String {
        format!("{site}#{}", self.problem.to_link())
    }
}

impl Marks {
    pub fn enter(&mut self, paper: &Paper, question: &QuizQuestion, reply: &QuizReply) {
        let truth = &question.truth;
        self.count_question(question);
        if reply.answer == truth.entailment.verdict() {
            self.right += 1;
        } else {
            let is_missed = reply.answer == Verdict::Unknown;
            let failures = if is_missed { &mut self.missed } else { &mut self.unsound };
            failures.add(paper, question, reply.answer.to_string(), truth.entailment.to_string());
        }
        if let (Some(chance), Some(exact)) = (reply.chance, &truth.chance) {
            let error = (chance - exact.value).abs();
            self.errors.push(error);
            if error > TOLERANCE {
                let [said, truth] = [chance, exact.value].map(|chance| format!("{chance:.3}"));
                self.wrong_chances.add(paper, question, said, truth);
            }
        }
    }

    pub fn enter_silence(&mut self, paper: &Paper, question: &QuizQuestion, cause: &str) {
        self.count_question(question);
        let truth = question.truth.entailment.to_string();
        self.unanswered.add(paper, question, format!("nothing ({cause})"), truth);
    }

    fn count_question(&mut self, question: &QuizQuestion) {
        self.questions += 1;
        self.settled += usize::from(Verdict::Unknown != question.truth.entailment.verdict());
    }

    fn mean_error(&self) -> Option<f64> {
        (!self.errors.is_empty())
            .then(|| self.errors.iter().sum::<f64>() / self.errors.len() as f64)
    }

    fn worst_error(&self) -> Option<f64> {
        self.errors.iter().copied().reduce(f64::max)
    }

    pub fn json(&self, site: &str) -> String {
        let object = json!({
            "v": VERSION,
            "boards": self.boards,
            "questions": self.questions,
            "settled": self.settled,
            "right": self.right,
            "unsound": self.unsound.count,
            "missed": self.missed.count,
            "unanswered": self.unanswered.count,
            "chances": self.errors.len(),
            "wrong_chances": self.wrong_chances.count,
            "mean_error": self.mean_error(),
            "worst_error": self.worst_error(),
            "simplest": {
                "unsound": self.unsound.json(site),
                "missed": self.missed.json(site),
                "unanswered": self.unanswered.json(site),
                "wrong_chance": self.wrong_chances.json(site),
            },
        });
        object.to_string()
    }

    pub fn text(&self, name: &str, site: &str) -> String {
        let Self { questions, right, settled, .. } = self;
        let mut lines = vec![
            name.to_owned(),
            format!(
                "  right      {right} of {questions} questions, on {}",
                count(self.boards, "board")
            ),
            format!("  unsound    {}", self.unsound.count),
            format!("  missed     {} of the {settled} that the clues settle", self.missed.count),
        ];
        if self.unanswered.count > 0 {
            lines.push(format!("  unanswered {}", self.unanswered.count));
        }
        lines.push(match self.mean_error().zip(self.worst_error()) {
            Some((mean, worst)) => format!(
                "  chances    {} of {} wrong; off by {mean:.3} on average and {worst:.3} at worst",
                self.wrong_chances.count,
                self.errors.len()
            ),
            None => "  chances    none given".into(),
        });
        for (title, failures) in [
            ("unsound answer", &self.unsound),
            ("missed entailment", &self.missed),
            ("question left unanswered", &self.unanswered),
            ("wrong chance", &self.wrong_chances),
        ] {
            if let Some(failure @ WrongAnswer { problem, said, truth, .. }) = &failures.simplest {
                let question = &problem.question;
                lines
                    .push(format!("  Simplest {title}: {question} is {truth}, and it said {said}"));
                lines.push(format!("    {}", failure.link(site)));
            }
        }
        lines.join("\n")
    }
}
