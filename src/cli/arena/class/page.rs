//! One student's feedback, as a page that stands by itself.

use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::classroom::grading::{Habit, Occurrence, kind_of};
use crate::cli::arena::caves::CaveList;
use crate::cli::arena::course::CourseFlags;
use crate::cli::arena::standing::{Grading, Standing};
use crate::words::prose::{capitalised, count, points, tenths};

const STYLE: &str = include_str!("../../../../styles/feedback.css");

pub fn feedback(grading: &Grading, caves: &CaveList, course: &CourseFlags) -> String {
    let name = &grading.player.name;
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
                            code { (submission.file) }
                            @if let Some(note) = &submission.note { ": " (note) "." }
                        }
                    }
                    @match &grading.result {
                        Ok((standing, _)) => {
                            (figures(standing))
                            @if let Some(marking) = course.marking() { p.aside { (marking) } }
                            (habits(standing, caves))
                        }
                        Err(cause) => {
                            h2 { "Your agent could not be run" }
                            p { code { (cause) } }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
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
        p.mean { strong { (format!("{mean:.2}").replace('-', "−")) } " points a game, over " (count(games, "game")) }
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

fn habits(standing: &Standing, caves: &CaveList) -> Markup {
    html! {
        @if !standing.forfeits.is_empty() {
            h2 { "Mend these first" }
            @for forfeit in &standing.forfeits { (habit(forfeit, caves)) }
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
                "Costs are in points a game" (caves.how_priced()) ". A gamble costs its chance of death, times "
                "the death and the gold that it put at stake. A link opens that game’s review."
            }
            @for mistake in &standing.mistakes { (habit(mistake, caves)) }
        }
    }
}

fn habit(habit: &Habit, caves: &CaveList) -> Markup {
    html! {
        section {
            h3 { (capitalised(kind_of(&habit.kind).trim())) }
            p.cost { (tenths(habit.cost)) " points a game, in " (count(habit.games, "game")) }
            p { (habit.failing.advice()) }
            ul { @for worst in &habit.cases { li { (case(worst, caves)) } } }
        }
    }
}

fn case(case: &Occurrence, caves: &CaveList) -> Markup {
    // The folder that the worlds were in is the teacher's business.
    let file =
        caves.of_game(case.game).file.as_deref().and_then(|file| Path::new(file).file_name());
    let world = file.map_or(format!("Game {}", case.game + 1), |file| file.display().to_string());
    html! {
        a href=(case.link) { (world) @if let Some(step) = case.step { ", move " (step + 1) } }
        @match &case.forfeit {
            Some(cause) => { " " code { (cause) } }
            None => { " cost " (points(case.points)) }
        }
    }
}
