//! Each room as a cell: what is written in it, and what a screen reader says of it.

use yew::prelude::*;

use super::chart::{Chart, Spot};
use super::sprites::Placed;
use super::{odds, sprites};
use crate::cave::Room;
use crate::story::proof;
use crate::text::Mark;
use crate::ui::scene::{Figure, Scene};
use crate::web::widgets::svg;

const HIT_AREA: &str = "M-50-50H50V50H-50z";
/// A larger map scrolls its row and column names out of sight.
const WIDEST_WITHOUT_NAMES: u8 = 7;

pub fn id(room: Room) -> String {
    format!("room-{}", room.index())
}

/// The grid of cells, and over it the sprites that move from room to room.
pub fn view(scene: &Scene, chart: &Chart, cursor: Option<Room>) -> Html {
    let mut pieces = Vec::new();
    let mut cell = |&spot: &Spot| {
        let room = spot.room;
        let chances = odds::view(scene, room);
        let placed = sprites::arrange(scene, room, chances.is_some());
        let is_bare = placed.is_empty() && chances.is_none();
        let label = spoken(scene, room, &placed);
        let (pictures, writing): (Vec<Placed>, Vec<Placed>) =
            placed.into_iter().partition(Placed::is_piece);
        pieces.extend(pictures.iter().map(|piece| piece.view_at(spot)));
        html! {
            <g
                id={id(room)} role="gridcell" data-room={room.index().to_string()}
                transform={spot.translation()} aria-label={label}
                class={classes!("cell", scene.taps.contains(room).then_some("reachable"))}
                tabindex={if cursor == Some(room) { "0" } else { "-1" }}
                aria-selected={(scene.overlays.selected == Some(room)).then_some("true")}
            >
                <rect class="hit" x="-50" y="-50" width="100" height="100" rx="22" />
                { chances }
                { for writing.iter().map(Placed::view) }
                { name(scene, room, is_bare) }
            </g>
        }
    };
    let mut rows = Vec::new();
    for row in &chart.rows {
        rows.push(html! { <g role="row">{ for row.iter().map(&mut cell) }</g> });
    }
    html! { <>{ for rows }<g aria-hidden="true">{ for pieces }</g></> }
}

/// The copies beyond a wrapping edge, which can be tapped like the rooms that they stand for.
pub fn ghosts(scene: &Scene, chart: &Chart) -> Html {
    let ghost = |spot: &Spot| {
        html! {
            <g class="reachable" data-room={spot.room.index().to_string()} transform={spot.translation()}>
                { svg::path("hit", HIT_AREA.into()) }
            </g>
        }
    };
    chart
        .spots
        .iter()
        .filter(|spot| spot.ghost && scene.taps.contains(spot.room))
        .map(ghost)
        .collect()
}

fn name(scene: &Scene, room: Room, is_bare: bool) -> Option<Html> {
    let is_shown = match scene.rules.grid() {
        None => true,
        Some(grid) => {
            let is_large = grid.width().max(grid.height()) > WIDEST_WITHOUT_NAMES;
            is_large && is_bare && !scene.revealed && scene.frontier.contains(room)
        }
    };
    let y = if is_bare { 0 } else { -50 };
    is_shown.then(|| svg::text("number", 0, y, &scene.rules.room_name(room)))
}

fn spoken(scene: &Scene, room: Room, placed: &[Placed]) -> String {
    let name = scene.rules.room_name(room);
    let mut parts = vec![if scene.rules.has_compass() { name } else { format!("Room {name}") }];
    parts.extend(placed.iter().map(|placed| figure_name(placed.sprite.figure)));
    let is_written_up =
        placed.iter().any(|placed| matches!(placed.sprite.figure, Figure::Sensed(_)));
    if !scene.visited.contains(room) {
        parts.push("unvisited".into());
    } else if !is_written_up {
        parts.push("visited".into());
    }
    if scene.lamp.is_some_and(|lamp| scene.rules.map().neighbours(lamp).contains(room)) {
        parts.push("next door".into());
    }
    if scene.overlays.aimed.contains(room) {
        parts.push("ringed in red".into());
    }
    if scene.overlays.lit.contains(room) {
        parts.push("lit up".into());
    }
    if let Some(chances) = scene.odds_in(room) {
        parts.push(proof::chances(scene.rules, chances));
    }
    parts.join(", ")
}

fn figure_name(figure: Figure) -> String {
    let name = match figure {
        Figure::Player(Some(facing)) => return format!("you are here facing {facing}"),
        Figure::Chalk(mark) => return format!("marked {}", mark.name()),
        Figure::Player(None) => "you are here",
        Figure::Pit => "pit",
        Figure::Wumpus => "wumpus",
        Figure::DeadWumpus => "dead wumpus",
        Figure::Bones => "you died here",
        Figure::Bats => "bats",
        Figure::Gold => "gold",
        Figure::Exit => "exit",
        Figure::Sensed(Mark::Empty) => "nothing sensed",
        Figure::Sensed(Mark::Bats) => "rustling",
        Figure::Sensed(mark) => mark.name(),
    };
    name.into()
}
