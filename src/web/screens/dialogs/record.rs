//! Past games and their sums.

use std::rc::Rc;

use yew::prelude::*;

use crate::store::{Finished, Mode, PuzzleRecord, Tally, rating};
use crate::ui::input::Input;
use crate::ui::record::{RecordInput, RecordPage, Records};
use crate::ui::route::{Dialog, Page};
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, Figure, Plot, figures, heading, note, row, select, status};
use crate::words::chalk::{law, result};
use crate::words::{narrate, prose};

const RATING: &str =
    "The rating is your average without the luck: perfect play, less what your decisions gave up.";

#[derive(Properties, PartialEq)]
pub struct RecordProps {
    pub records: Rc<Records>,
    /// Why some ratings are missing.
    pub feedback: String,
    pub hides_clock: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn RecordDialog(
    RecordProps { records, feedback, hides_clock, on_input }: &RecordProps,
) -> Html {
    let (page, on_page) = use_model(|| RecordPage::of(records.modes[0]), RecordPage::update);
    let (mode, games) = (page.mode, records.games_of(page.mode));
    let mut parts = Vec::new();
    if records.puzzles.solved > 0 {
        parts.extend([
            heading("Puzzles"),
            puzzles(&records.puzzles, *hides_clock),
            heading("Caves"),
        ]);
    }
    if records.modes.len() > 1 {
        let modes = records.modes.clone();
        let chosen = modes.iter().position(|&known| known == mode).unwrap_or(0);
        let names = modes.iter().map(Mode::to_string).collect();
        let on_choose = on_page.reform(move |chosen: usize| RecordInput::Choose(modes[chosen]));
        parts.push(select("Game", names, chosen, on_choose));
    }
    if games.is_empty() {
        parts.push(note("No finished games yet. The cave is patient."));
        return parts.into_iter().collect();
    }
    let has_points = mode.rules().is_none_or(|rules| rules.has_gold());
    let mut sums = sums(Tally::of(games.iter().copied()), has_points);
    let rating = rating(mode, &games);
    if let Some(rating) = rating {
        sums.push(Figure { value: prose::points(rating), name: "rating" });
    }
    parts.push(figures(sums));
    if rating.is_some() {
        parts.push(note(RATING));
    }
    if !feedback.is_empty() {
        let retry = Button::new("Try again").sends(on_input, Input::OpenDialog(Dialog::Record));
        parts.extend([status(&feedback.clone().into()), row(vec![retry])]);
    }
    let score = |game: &&Finished| if has_points { game.score } else { 100 * i32::from(game.won) };
    let scores: Vec<i32> = games.iter().map(score).collect();
    if scores.len() > 1 {
        parts.push(running_average(&scores, !has_points, mode.optimum()));
    }
    let shown = games.iter().enumerate().rev().take(page.games_shown);
    let lines = shown.map(|(at, game)| line(at + 1, game, has_points, on_input));
    parts.push(html! { <ol class="games" aria-label="Past games">{ for lines }</ol> });
    if games.len() > page.games_shown {
        parts.push(Button::new("Show older games").sends(&on_page, RecordInput::ShowOlder));
    }
    parts.into_iter().collect()
}

fn puzzles(record: &PuzzleRecord, hides_clock: bool) -> Html {
    let figure = |number: usize, name: &'static str| Figure { value: number.to_string(), name };
    let sums = vec![
        figure(record.streak, "day streak"),
        figure(record.solved, "solved"),
        figure(record.clean, "clean"),
        figure(record.hunted, "hunted"),
    ];
    let times = record.best_times.iter().map(|(kind, &millis)| {
        format!("{} {}", kind.map_or("No law".into(), law::title), result::clock(millis))
    });
    let times: Vec<String> = times.collect();
    html! {
        <>
            { figures(sums) }
            if !hides_clock && !times.is_empty() {
                { note(&format!("Best times without a hint: {}.", times.join(", "))) }
            }
        </>
    }
}

/// `scores` are percentages if the game is `by_wins`, else points.
fn running_average(scores: &[i32], by_wins: bool, perfect: Option<f64>) -> Html {
    let (mut sum, mut means) = (0.0, Vec::new());
    for (&score, games) in scores.iter().zip(1..) {
        sum += f64::from(score);
        means.push(sum / f64::from(games));
    }
    let (rules, unit) = match means.iter().any(|&mean| mean < 0.0) {
        _ if by_wins => ([0.0, 50.0, 100.0], "%"),
        true => ([-1000.0, 0.0, 1000.0], ""),
        false => ([0.0, 500.0, 1000.0], ""),
    };
    let caption = format!("Running average over {}", prose::count(means.len(), "game"));
    Plot { means: &means, rules: &rules, unit, perfect, caption }.view()
}

fn sums(tally: Tally, has_points: bool) -> Vec<Figure> {
    let counted = |number: usize, one: &'static str, many: &'static str| Figure {
        value: number.to_string(),
        name: if number == 1 { one } else { many },
    };
    let (games, wins) = (counted(tally.games, "game", "games"), counted(tally.wins, "win", "wins"));
    if has_points {
        let average = Figure { value: prose::points(tally.mean()), name: "average" };
        vec![average, games, wins, counted(tally.deaths, "death", "deaths")]
    } else {
        vec![games, wins, counted(tally.games - tally.wins, "loss", "losses")]
    }
}

fn line(number: usize, game: &Finished, has_points: bool, on_input: &Callback<Input>) -> Html {
    let date = String::from(js_sys::Date::new(&(game.at as f64).into()).to_date_string());
    let aided = if game.aided { " · aided" } else { "" };
    html! {
        <li>
            <span>
                { narrate::verdict(game.outcome, game.won) }
                <small>{ format!("#{number} · {date}{aided}") }</small>
            </span>
            if has_points {
                <strong>{ prose::signed(game.score.into()) }</strong>
            }
            if let Some(replay) = game.replay.clone() {
                { Button::new("Review").quiet().sends(on_input, Input::Show(Page::review(replay, None))) }
            }
        </li>
    }
}
