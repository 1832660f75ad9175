//! Each room as a cell: what is written in it, and what a screen reader says of it.

use yew::prelude::*;

use super::chart::{Chart, Spot};
use super::odds::RoomOdds;
use super::sprites;
use crate::ui::scene::{Figure, Scene, Sprite};
use crate::words::analysis::proof;
use crate::world::{Mark, Room};

const HIT_AREA: &str = "M-50-50H50V50H-50z";

pub fn id(room: Room) -> String {
    format!("room-{}", room.index())
}

pub fn view(scene: &Scene, chart: &Chart, cursor: Option<Room>) -> Html {
    let floored = scene.floored();
    let cell = |&spot: &Spot| {
        let room = spot.room;
        let sprites: Vec<Sprite> =
            scene.sprites.iter().copied().filter(|sprite| sprite.room == room).collect();
        let contents = Contents {
            spot,
            spoken: spoken(scene, room, &sprites),
            sprites,
            odds: RoomOdds::of(scene, room),
            is_reachable: scene.taps.contains(room),
            is_floored: floored.contains(room),
            is_faded: scene.overlays.faded.contains(room),
            has_letters: !scene.rules.is_chalk(),
            is_selected: scene.overlays.selected == Some(room),
            has_cursor: cursor == Some(room),
        };
        html! { <Cell ..contents /> }
    };
    chart.rows.iter().map(|row| html! { <g role="row">{ for row.iter().map(cell) }</g> }).collect()
}

/// All that a cell's drawing depends on, so that a step draws only the few that it changes.
#[derive(PartialEq, Properties)]
struct Contents {
    spot: Spot,
    spoken: String,
    sprites: Vec<Sprite>,
    odds: Option<RoomOdds>,
    is_reachable: bool,
    is_floored: bool,
    is_faded: bool,
    has_letters: bool,
    is_selected: bool,
    has_cursor: bool,
}

#[component]
fn Cell(cell: &Contents) -> Html {
    let chances = cell.odds.and_then(|odds| odds.view(cell.spot));
    let written = if cell.has_letters {
        sprites::view(&cell.sprites, chances.is_some())
    } else {
        sprites::without_letters(&cell.sprites)
    };
    html! {
        <g
            id={id(cell.spot.room)}
            role="gridcell"
            data-room={cell.spot.room.index().to_string()}
            transform={cell.spot.translation()}
            aria-label={cell.spoken.clone()}
            class={classes!("cell", cell.is_reachable.then_some("reachable"), cell.is_floored.then_some("floored"), cell.is_faded.then_some("faded"))}
            tabindex={if cell.has_cursor { "0" } else { "-1" }}
            aria-selected={cell.is_selected.then_some("true")}
        >
            <rect class="hit" x="-50" y="-50" width="100" height="100" rx="22" />
            { chances.unwrap_or_default() }
            { written }
        </g>
    }
}

/// The copies beyond a wrapping edge, which can be tapped like the rooms that they stand for.
pub fn ghosts(scene: &Scene, chart: &Chart) -> Html {
    let ghost = |spot: &Spot| {
        html! { <path class="hit reachable" d={HIT_AREA} data-room={spot.room.index().to_string()} transform={spot.translation()} /> }
    };
    chart
        .spots
        .iter()
        .filter(|spot| spot.ghost && scene.taps.contains(spot.room))
        .map(ghost)
        .collect()
}

fn spoken(scene: &Scene, room: Room, sprites: &[Sprite]) -> String {
    let name = scene.rules.room_name(room);
    let mut parts = vec![if scene.rules.has_compass() { name } else { format!("Room {name}") }];
    parts.extend(sprites.iter().map(|sprite| figure_name(sprite.figure)));
    let is_written_up = sprites
        .iter()
        .any(|sprite| matches!(sprite.figure, Figure::Sensed(_) | Figure::Gale | Figure::Plank));
    if !scene.visited.contains(room) {
        parts.push("unvisited".into());
    } else if !is_written_up {
        parts.push("visited".into());
    }
    if scene.overlays.faded.contains(room) {
        parts.push("explained by planks".into());
    }
    if scene.lamp.is_some_and(|lamp| scene.rules.map().neighbours(lamp).contains(room)) {
        parts.push("next door".into());
    }
    if scene.overlays.aimed.contains(room) {
        parts.push("ringed in red".into());
    }
    if scene.overlays.spotlight.clues().contains(room) {
        parts.push("lit up".into());
    }
    if scene.overlays.spotlight.target.contains(room) {
        parts.push("framed".into());
    }
    for (_, remark) in scene.overlays.remarks.iter().filter(|(about, _)| *about == room) {
        parts.push(remark.clone());
    }
    if let Some(chances) = scene.odds_in(room) {
        parts.push(proof::chances(scene.rules, chances));
    }
    parts.join(", ")
}

fn figure_name(figure: Figure) -> String {
    let name = match figure {
        Figure::Player(Some(facing)) => return format!("you are here facing {facing}"),
        Figure::Marked(mark) => return format!("marked {}", mark.name()),
        Figure::Player(None) => "you are here",
        Figure::Pit => "pit",
        Figure::Plank => "pit with a plank",
        Figure::Gale => "gale",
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
