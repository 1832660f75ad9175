//! Past games and their sums.

use yew::prelude::*;

use super::{Dialog, plot};
use crate::play::store::Finished;
use crate::play::{Desk, Mode, Tally, rating};
use crate::rules::Rules;
use crate::text::{narrate, prose};
use crate::web::app::App;
use crate::web::stages::review;
use crate::web::widgets::{figures, note};

const PAGE: usize = 25;

pub struct Record {
    pub(super) games: Vec<Finished>,
    /// The keys of the records that there are to choose from.
    keys: Vec<String>,
    chosen: usize,
    shown: usize,
    streak: usize,
}

impl Record {
    pub fn read(desk: &mut Desk) -> Self {
        let games = desk.finished_games();
        let mut keys = vec![desk.record().key()];
        for game in &games {
            if !keys.contains(&game.record) {
                keys.push(game.record.clone());
            }
        }
        Self { games, keys, chosen: 0, shown: PAGE, streak: desk.streak() }
    }
}

fn change(app: &mut App, change: impl FnOnce(&mut Record)) {
    if let Some(Dialog::Record(record)) = &mut app.dialog {
        change(record);
    }
}

pub fn view(app: &App, record: &Record) -> Vec<Html> {
    let ui = app.ui();
    let modes: Vec<Mode> = record.keys.iter().filter_map(|key| Mode::from_key(key)).collect();
    let games: Vec<&Finished> =
        record.games.iter().filter(|game| game.record == record.keys[record.chosen]).collect();
    let mode = modes[record.chosen];
    let mut parts = Vec::new();
    if modes.len() > 1 {
        let names = modes.iter().map(Mode::to_string).collect();
        parts.push(ui.select("Game", names, record.chosen, |app, chosen| {
            change(app, |record| record.chosen = chosen)
        }));
    }
    if games.is_empty() {
        parts.push(note("No finished games yet. The cave is patient."));
        return parts;
    }
    let mut tally = Tally::default();
    games.iter().for_each(|game| tally.add(game));
    let by_wins = mode.rules() == Some(Rules::YOB);
    let counted = |number: usize, one: &'static str, many: &'static str| {
        (number.to_string(), if number == 1 { one } else { many })
    };
    let mut sums = vec![counted(tally.games, "game", "games"), counted(tally.wins, "win", "wins")];
    if by_wins {
        sums.push(counted(tally.games - tally.wins, "loss", "losses"));
    } else {
        sums.insert(0, (prose::points(tally.mean()), "average"));
        sums.push(counted(tally.deaths, "death", "deaths"));
    }
    let rating = rating(mode, &games);
    sums.extend(rating.map(|rating| (prose::points(rating), "rating")));
    sums.extend((mode == Mode::Daily).then(|| (record.streak.to_string(), "streak")));
    parts.push(figures(sums));
    parts.extend(rating.map(|_| note("The rating is your average without the luck: perfect play, less what your decisions gave up.")));
    let scores: Vec<i32> =
        games.iter().map(|game| game.score * if by_wins { 100 } else { 1 }).collect();
    parts.push(plot::running_average(&scores, by_wins, mode.optimum()));
    let lines = games
        .iter()
        .enumerate()
        .rev()
        .take(record.shown)
        .map(|(at, game)| line(app, at + 1, game, by_wins));
    parts.push(html! { <ol class="games" aria-label="Past games">{ for lines }</ol> });
    if games.len() > record.shown {
        parts
            .push(ui.button("", "Show older games", |app| change(app, |record| record.shown *= 2)));
    }
    parts
}

fn line(app: &App, number: usize, game: &Finished, by_wins: bool) -> Html {
    let date = js_sys::Date::new(&(game.at as f64).into())
        .to_date_string()
        .as_string()
        .unwrap_or_default();
    let aided = if game.aided { " · aided" } else { "" };
    let review = game.replay.clone().map(|replay| {
        app.ui().button("quiet", "Review", move |app| {
            replay.game().into_iter().for_each(|game| review::open(app, game))
        })
    });
    html! {
        <li>
            <span>{ narrate::verdict(game.outcome, game.won) }<small>{ format!("#{number} · {date}{aided}") }</small></span>
            if !by_wins { <strong>{ prose::signed(game.score.into()) }</strong> }
            { review }
        </li>
    }
}
