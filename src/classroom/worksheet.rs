//! A set of exercises on paper, and its key.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::coach::exercises::{ExerciseSet, Question, QuestionId, Response};
use crate::reason::logic::{Models, Verdict};
use crate::words::exercises as words;
use crate::words::logic::{Drawing, split_at_subscript};

const STYLE: &str = include_str!("../../styles/worksheet.css");
const LEGEND: &str = "Rooms are named x,y from the bottom left. Shaded rooms have been visited. \
    B is a breeze, which a pit next door makes, and S a stench, which the wumpus next door makes. \
    Diagonal rooms are not next to each other.";

pub struct Worksheet {
    /// With none, there is a line to write it on.
    pub student: Option<String>,
    pub questions: Vec<(QuestionId, Question)>,
}

impl Worksheet {
    pub fn deal(set: &ExerciseSet, student: Option<String>) -> Self {
        let questions = set.questions().into_iter().map(|id| (id, Question::deal(id))).collect();
        Self { student, questions }
    }

    /// It does not name its seed, which would give away its key.
    pub fn sheet(&self) -> Markup {
        html! {
            article.worksheet {
                (self.heading("Wumpus exercises", html! { p.name-line { "Name" } }))
                p.legend-line { (LEGEND) }
                (self.each(|question| html! { (asked(question)) (room_to_answer(question)) }))
            }
        }
    }

    pub fn key(&self) -> Markup {
        let worked = |question: &Question| {
            html! {
                (asked(question))
                div.worked { @for line in words::solution(question).lines { p { (notation(&line)) } } }
            }
        };
        html! { article.worksheet.key { (self.heading("Key", html! {})) (self.each(worked)) } }
    }

    fn heading(&self, title: &str, without_name: Markup) -> Markup {
        html! {
            div.masthead {
                h1 { (title) }
                @match &self.student {
                    Some(name) => p { bdi { (name) } },
                    None => (without_name),
                }
            }
        }
    }

    fn each(&self, body: impl Fn(&Question) -> Markup) -> Markup {
        html! {
            @for (number, (id, question)) in (1..).zip(&self.questions) {
                section {
                    @if let Some(board) = question.board() {
                        figure { (PreEscaped(Drawing::slide(board, None).svg())) }
                    }
                    h2 { (number) ". " (words::title(id.topic)) }
                    (body(question))
                }
            }
        }
    }
}

/// A page that stands by itself.
pub fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

fn notation(text: &str) -> Markup {
    html! {
        @for word in text.split_inclusive(' ') {
            @match split_at_subscript(word) {
                Some([before, room, after]) => { (before) sub { (room) } (after) },
                None => (word),
            }
        }
    }
}

fn asked(question: &Question) -> Markup {
    html! {
        @for paragraph in words::prompt(question) { p { (notation(&paragraph)) } }
        @if let Question::Refutation(refutation) = question {
            ol.premises {
                @for (place, premise) in refutation.premises.iter().enumerate() {
                    li {
                        (notation(&premise.clause.to_string())) " "
                        small { (words::clause_origin(refutation, &Response::default(), place)) }
                    }
                }
            }
        }
    }
}

fn room_to_answer(question: &Question) -> Markup {
    let ruled = |lines: usize| html! { @for _ in 0..lines { div.ruled {} } };
    match question {
        Question::Safety(_) => html! { p { "Say why for each." } (ruled(4)) },
        Question::Rule(_) => ruled(3),
        Question::Entailing(entailing) => html! {
            (table(&entailing.models, "KB true?"))
            p.verdicts { @for verdict in Verdict::ALL { span { (verdict) } } }
        },
        Question::Conversion(conversion) => ruled(conversion.steps.len() + 1),
        // The number of lines would tell how long the proof is, so every sheet has as many.
        Question::Refutation(_) => html! { div.two-columns { (ruled(8)) } },
        Question::Weighing(weighing) => html! { (table(&weighing.models, "Weight")) (ruled(2)) },
    }
}

/// A truth table with a column to fill in, in halves that stand side by side.
fn table(models: &Models, blank_column: &str) -> Markup {
    let rows: Vec<_> = (1..).zip(&models.rows).collect();
    html! {
        div.two-columns {
            @for half in rows.chunks(rows.len().div_ceil(2)) {
                table {
                    tr {
                        th { "Model" }
                        @for symbol in &models.symbols { th { (notation(&symbol.to_string())) } }
                        th { (blank_column) }
                    }
                    @for (number, row) in half {
                        tr {
                            th { (number) }
                            @for &value in &row.values { td { (if value { "T" } else { "F" }) } }
                            td.blank {}
                        }
                    }
                }
            }
        }
    }
}
