//! One student's feedback, as a page that stands by itself.

use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::comparison::Comparison;
use super::position::Position;
use crate::classroom::grading::{Cause, Occurrence, causes_of, kind_of};
use crate::cli::arena::caves::CaveList;
use crate::cli::arena::standing::{Grading, Standing};
use crate::cli::arena::terms::Terms;
use crate::coach::agents::AgentName;
use crate::words::prose::{capitalised, count, points, tenths};

const STYLE: &str = include_str!("../../../../styles/feedback.css");

/// What all of a class's pages share.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub terms: &'a Terms,
    pub caves: &'a CaveList,
    /// Whether the teacher named a site that a student can open.
    pub has_site: bool,
}

pub fn feedback(grading: &Grading, assignment: Assignment, comparison: &Comparison) -> String {
    let (name, terms) = (&grading.player.name, assignment.terms);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (name) ": Wumpus feedback" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                main {
                    p.kicker { "Wumpus feedback" }
                    h1 { (name) }
                    @if let Some(submission) = grading.player.submission() {
                        p.aside {
                            code { (submission.file()) }
                            @if let Some(note) = grading.note() { ": " (note) "." }
                        }
                    }
                    @match &grading.result {
                        Ok((standing, _)) => {
                            (figures(standing))
                            p.aside { (terms.games) ". " (capitalised(&terms.rules)) "." }
                            (ranking(standing.mean, comparison))
                            (habits(standing, assignment))
                        }
                        Err(failure) => {
                            h2 { "Your agent has no mark yet" }
                            p { "This is what your teacher was told:" }
                            p { code { (failure.cause) } }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn hundredths(mean: f64) -> String {
    format!("{mean:.2}").replace('-', "−")
}

fn figures(standing: &Standing) -> Markup {
    let Standing { games, wins, deaths, stopped, mean, .. } = *standing;
    let forfeited = standing.forfeited;
    let endings = [
        ("Won", wins),
        ("Left without the gold", games.saturating_sub(wins + deaths + stopped)),
        ("Died", deaths - forfeited),
        ("Stopped", stopped),
        ("Forfeited", forfeited),
    ];
    html! {
        p.mean { strong { (hundredths(mean)) } " points a game, over " (count(games, "game")) }
        dl {
            @for (ending, games) in endings.into_iter().filter(|&(_, games)| games > 0) {
                div { dt { (ending) } dd { (games) } }
            }
        }
        @if let Some(learning) = &standing.learning {
            p { "From first to last: " (learning.curve.iter().map(|&mean| points(mean)).collect::<Vec<_>>().join(" → ")) }
        }
    }
}

fn ranking(mean: f64, comparison: &Comparison) -> Markup {
    const YOURS: &str = "Your agent";
    let described = |name: AgentName| match name {
        AgentName::Cautious => "“cautious”, which never takes a risk",
        _ => "“expert”, which weighs every risk",
    };
    let mut rows: Vec<(&str, f64)> = vec![(YOURS, mean)];
    rows.extend(comparison.yardsticks.iter().map(|&(name, mean)| (described(name), mean)));
    let quartiles =
        ["The class’s lower quartile", "The class’s median", "The class’s upper quartile"];
    rows.extend(quartiles.into_iter().zip(comparison.quartiles.into_iter().flatten()));
    rows.sort_by(|one, other| other.1.total_cmp(&one.1));
    html! {
        @if rows.len() > 1 {
            h2 { "In the same worlds" }
            table {
                @for (name, mean) in rows {
                    tr aria-current=[(name == YOURS).then_some("true")] { th scope="row" { (name) } td { (hundredths(mean)) } }
                }
            }
            @if comparison.quartiles.is_some() {
                p.aside { "The class is the " (comparison.class_size) " who had been marked by then." }
            }
        }
    }
}

fn habits(standing: &Standing, assignment: Assignment) -> Markup {
    let caves = assignment.caves;
    html! {
        @if !standing.forfeits.is_empty() {
            h2 { "Mend these first" }
            @for (name, cause) in causes_of(&standing.forfeits) { (habit(&name, cause, assignment)) }
        }
        h2 { "Costliest mistakes" }
        @if caves.schedule.tries() > 1 {
            p.aside { "Only the first try at a world is reviewed, since later ones may know more." }
        }
        @if standing.mistakes.is_empty() {
            p { "None was found in the games that were played to the end." }
        } @else {
            p.aside {
                "Each is judged by what your agent had perceived, so bad luck is no mistake. "
                "Costs are in points" (caves.how_priced()) ". On a map, the triangle is your agent, B a breeze, "
                "S a stench and G the gold, and a figure is the chance of death in that room. "
                "Maps and chances take in every wall, also any that your agent had not found."
            }
            @for (name, cause) in causes_of(&standing.mistakes) { (habit(&name, cause, assignment)) }
        }
    }
}

fn habit(name: &str, cause: &Cause, assignment: Assignment) -> Markup {
    html! {
        section {
            h3 { (capitalised(kind_of(name).trim())) }
            p.cost { (tenths(cause.cost)) " points off the mean, from " (count(cause.games, "game")) }
            p { (cause.failing.advice()) }
            div.cases { @for worst in &cause.cases { (case(worst, assignment)) } }
        }
    }
}

fn case(case: &Occurrence, assignment: Assignment) -> Markup {
    // The folder that the worlds were in is the teacher's business.
    let file = assignment
        .caves
        .of_game(case.game)
        .file
        .as_deref()
        .and_then(|file| Path::new(file).file_name());
    let mut name =
        file.map_or(format!("Game {}", case.game + 1), |file| file.display().to_string());
    if let Some(lapse) = case.lapse {
        name += &format!(", move {}", lapse.after + 1);
    }
    let title =
        html! { @if assignment.has_site { a href=(case.link) { (name) } } @else { (name) } };
    match case.lapse.and_then(|lapse| Position::of(&case.replay.game()?, lapse)) {
        Some(position) => position.figure(title),
        None => html! {
            p.whole {
                (title) " scored " (points(case.score.into()))
                @if let Some(cause) = &case.forfeit { code { (cause) } }
            }
        },
    }
}
