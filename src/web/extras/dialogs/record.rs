//! Past games and their sums.

use std::rc::Rc;

use yew::prelude::*;

use super::plot;
use crate::play::store::{Finished, Reading, Store};
use crate::play::{Mode, Tally, rating};
use crate::text::{narrate, prose};
use crate::ui::extras::{RecordOrder, ScreenRequest};
use crate::ui::record::{RecordInput, RecordPage, Records};
use crate::ui::route::{Dialog, Page};
use crate::web::browser::storage;
use crate::web::extras::batches::Batches;
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, Figure, figures, note, row, select, status};

const RATING: &str =
    "The rating is your average without the luck: perfect play, less what your decisions gave up.";

#[derive(Properties, PartialEq)]
pub struct RecordProps {
    pub order: RecordOrder,
    /// Why some ratings are missing.
    pub feedback: String,
    pub on_request: Callback<ScreenRequest>,
}

/// `None` until the games have first been read.
#[hook]
fn use_records(order: &RecordOrder) -> Option<Rc<Records>> {
    let records = use_state(|| None);
    let setter = records.setter();
    use_effect_with(order.clone(), move |order| {
        let mut store = Store::continuing(storage::local(), order.unsaved.clone());
        let mut reading = Reading::of(&store);
        let (mode, streak) = (order.mode, order.streak);
        let batches = Batches::run(
            move || reading.advance(&mut store),
            move |games| setter.set(Some(Rc::new(Records::new(games, mode, streak)))),
        );
        move || drop(batches)
    });
    (*records).clone()
}

#[component]
pub fn RecordDialog(RecordProps { order, feedback, on_request }: &RecordProps) -> Html {
    let records = use_records(order);
    let (page, on_page) = use_model(|| RecordPage::of(order.mode), RecordPage::update);
    let Some(records) = records else { return note("Counting your games…") };
    let (mode, games) = (page.mode, records.games_of(page.mode));
    let mut parts = Vec::new();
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
    if mode == Mode::Daily {
        sums.push(Figure { value: records.streak.to_string(), name: "streak" });
    }
    parts.push(figures(sums));
    if rating.is_some() {
        parts.push(note(RATING));
    }
    if !feedback.is_empty() {
        let retry =
            Button::new("Try again").sends(on_request, ScreenRequest::OpenDialog(Dialog::Record));
        parts.extend([status(&feedback.clone().into()), row(vec![retry])]);
    }
    let score = |game: &&Finished| if has_points { game.score } else { 100 * i32::from(game.won) };
    let scores: Vec<i32> = games.iter().map(score).collect();
    if scores.len() > 1 {
        parts.push(plot::running_average(&scores, !has_points, mode.optimum()));
    }
    let shown = games.iter().enumerate().rev().take(page.games_shown);
    let lines = shown.map(|(at, game)| line(at + 1, game, has_points, on_request));
    parts.push(html! { <ol class="games" aria-label="Past games">{ for lines }</ol> });
    if games.len() > page.games_shown {
        parts.push(Button::new("Show older games").sends(&on_page, RecordInput::ShowOlder));
    }
    parts.into_iter().collect()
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

fn line(
    number: usize,
    game: &Finished,
    has_points: bool,
    on_request: &Callback<ScreenRequest>,
) -> Html {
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
                { Button::new("Review").quiet().sends(on_request, ScreenRequest::Show(Page::Review(replay, None))) }
            }
        </li>
    }
}
