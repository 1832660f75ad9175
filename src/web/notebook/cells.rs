//! Each room as a cell: what is drawn in it, and what a screen reader says of it.

use yew::prelude::*;

use super::Sheet;
use super::chart::{Chart, Spot};
use super::glyphs::{self, Glyph};
use super::overlay;
use super::scenery::shape;
use crate::cave::Room;
use crate::coach::why;
use crate::infer::Odds;
use crate::text::Mark;

const HIT_AREA: &str = "M-50-50H50V50H-50z";

pub fn id(room: Room) -> String {
    format!("room-{}", room.0)
}

fn place(spot: Spot) -> String {
    format!("translate({} {})", spot.x, spot.y)
}

pub fn view(sheet: &Sheet, chart: &Chart, cursor: Option<Room>) -> Html {
    let reachable = sheet.survey.visited | sheet.survey.frontier();
    let cell = |&spot: &Spot| {
        let room = spot.room;
        let items = items(sheet, room);
        html! {
            <g
                id={id(room)} role="gridcell" data-room={room.0.to_string()} transform={place(spot)}
                class={classes!("cell", reachable.contains(room).then_some("reachable"))}
                tabindex={if cursor == Some(room) { "0" } else { "-1" }}
                aria-label={spoken(sheet, room, &items)} aria-selected={(sheet.selected == Some(room)).then_some("true")}
            >
                <rect class="hit" x="-50" y="-50" width="100" height="100" rx="22" />
                { drawn(sheet, room, &items) }
            </g>
        }
    };
    chart.rows.iter().map(|row| html! { <g role="row">{ for row.iter().map(cell) }</g> }).collect()
}

/// The copies beyond a wrapping edge, which can be tapped like the rooms that they stand for.
pub fn ghosts(sheet: &Sheet, chart: &Chart) -> Html {
    let reachable = sheet.survey.visited | sheet.survey.frontier();
    let ghost = |&spot: &Spot| {
        html! { <g class="reachable" data-room={spot.room.0.to_string()} transform={place(spot)}>{ shape("hit", HIT_AREA.into()) }</g> }
    };
    chart
        .spots
        .iter()
        .filter(|spot| spot.ghost && reachable.contains(spot.room))
        .map(ghost)
        .collect()
}

struct Item {
    glyph: Glyph,
    words: String,
    chalk: bool,
}

fn items(sheet: &Sheet, room: Room) -> Vec<Item> {
    let mut items = Vec::new();
    let mut add = |present: bool, glyph: Glyph, words: &str| {
        items.extend(present.then(|| Item { glyph, words: words.into(), chalk: false }));
    };
    let contents = sheet.contents();
    let here = sheet.player.filter(|player| player.room == room);
    if let Some(player) = here {
        let facing =
            sheet.rules().grid().map_or(String::new(), |_| format!(" facing {}", player.facing));
        add(sheet.alive, Glyph::Lantern, &format!("you are here{facing}"));
    }
    add(contents.pits.contains(room), Glyph::Pit, "pit");
    add(contents.wumpus == Some(room) && !contents.wumpus_dead, Glyph::Wumpus, "wumpus");
    add(contents.wumpus == Some(room) && contents.wumpus_dead, Glyph::DeadWumpus, "dead wumpus");
    add(here.is_some() && !sheet.alive, Glyph::Bones, "you died here");
    add(contents.bats.contains(room), Glyph::Bats, "bats");
    add(contents.gold == Some(room), Glyph::Gold, "gold");
    add(sheet.exit == Some(room), Glyph::Exit, "exit");
    for mark in sheet.sensed(room) {
        match mark {
            Mark::Empty => add(true, Glyph::of(mark), "nothing sensed"),
            Mark::Bats => add(true, Glyph::Letter("R"), "rustling"),
            _ => add(true, Glyph::of(mark), mark.name()),
        }
    }
    let guesses = sheet.notes.on(room).into_iter();
    items.extend(guesses.map(|mark| Item {
        glyph: Glyph::of(mark),
        words: format!("marked {}", mark.name()),
        chalk: true,
    }));
    items
}

/// A grid's visited rooms hold no secrets, but Yob's wumpus may have moved into one.
fn shown_odds(sheet: &Sheet, room: Room) -> Option<&Odds> {
    let is_known = |odds: &Odds| sheet.survey.visited.contains(room) && odds.death(room) == 0.0;
    sheet.odds.as_ref().filter(|odds| !is_known(odds) && !sheet.contents().bats.contains(room))
}

fn spoken(sheet: &Sheet, room: Room, items: &[Item]) -> String {
    let name = sheet.rules().room_name(room);
    let mut parts =
        vec![if sheet.rules().grid().is_some() { name } else { format!("Room {name}") }];
    parts.extend(items.iter().map(|item| item.words.clone()));
    let next_door = sheet
        .player
        .is_some_and(|player| sheet.rules().map().neighbours(player.room).contains(room));
    let visited = sheet.survey.visited.contains(room);
    for (applies, words) in [
        (visited && sheet.by_hand, "visited"),
        (!visited, "unvisited"),
        (next_door, "next door"),
        (sheet.aimed.contains(room), "ringed in red"),
        (sheet.lit.contains(room), "lit up"),
    ] {
        parts.extend(applies.then(|| words.into()));
    }
    parts.extend(shown_odds(sheet, room).map(|odds| why::chances(sheet.rules(), odds, room)));
    parts.join(", ")
}

fn drawn(sheet: &Sheet, room: Room, items: &[Item]) -> Html {
    let mut parts = Vec::new();
    let (first, rest) = match items {
        [] => (None, items),
        [first, rest @ ..] => (Some(first), rest),
    };
    let ornament = match first.filter(|item| rest.is_empty() && !item.chalk).map(|item| item.glyph)
    {
        Some(Glyph::Letter("B")) => Some(Glyph::Wind),
        Some(Glyph::Letter("S")) => Some(Glyph::Fumes),
        _ => None,
    };
    let is_picture =
        first.is_some_and(|item| !matches!(item.glyph, Glyph::Letter(_) | Glyph::Exit));
    let row = |items: &[Item], y: i32, percent: i32, parts: &mut Vec<Html>| {
        let count = items.len() as i32;
        let percent = percent.min(190 / count.max(1));
        let x = |at: i32| (2 * at + 1 - count) * percent * 19 / 100;
        parts.extend(
            (0..).zip(items).map(|(at, item)| item.glyph.draw(x(at), y, percent, item.chalk)),
        );
    };
    let odds = shown_odds(sheet, room);
    let overlay = odds.and_then(|odds| overlay::drawn(sheet, odds, room));
    let is_bare = items.is_empty() && overlay.is_none();
    if let Some(overlay) = overlay {
        parts.push(overlay);
        row(items, 38, 45, &mut parts);
    } else if let Some(ornament) = ornament {
        parts.push(ornament.draw(0, -13, 66, false));
        row(items, 16, 72, &mut parts);
    } else if is_picture && !rest.is_empty() {
        row(&items[..1], -11, 88, &mut parts);
        row(rest, 20, 60, &mut parts);
    } else {
        row(items, 0, if is_picture { 115 } else { 80 }, &mut parts);
    }
    match (sheet.rules().grid(), sheet.player.filter(|player| player.room == room && sheet.alive)) {
        (None, _) => parts.push(glyphs::text(
            "number",
            0,
            if is_bare { 0 } else { -50 },
            &sheet.rules().room_name(room),
        )),
        // A large map scrolls its row and column names out of sight.
        (Some(grid), None)
            if is_bare
                && grid.width().max(grid.height()) > 7
                && !sheet.survey.visited.contains(room)
                && sheet.truth.is_none()
                && grid.neighbours(room).meets(sheet.survey.visited) =>
        {
            parts.push(glyphs::text("number", 0, 0, &sheet.rules().room_name(room)));
        }
        (_, Some(player)) => {
            let transform = format!("rotate({})", player.facing as i32 * 90);
            parts.push(html! { <path class="facing" d="M-8-41 0-50 8-41" {transform} /> });
        }
        _ => {}
    }
    parts.into_iter().collect()
}
