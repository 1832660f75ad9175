//! A chalk cave as JSON.

use serde_json::{Value, json};

use crate::cave::{Room, RoomSet};
use crate::chalk::Inscription;
use crate::cli::json::{add_size, state};
use crate::play::chalk::{ChalkBeat, ChalkReply, ChalkSession};
use crate::rules::{GOLD_PRIZE, Rules};
use crate::story::chalk as story;

fn place(room: Room) -> Value {
    json!([room.row(), room.column()])
}

fn places(rooms: RoomSet) -> Value {
    rooms.iter().map(place).collect()
}

pub fn situation(reply: &ChalkReply, session: &ChalkSession, events_seen: usize) -> Value {
    let (game, rules) = (&session.game, session.view().rules());
    let is_new_cave = reply.beats.iter().any(|beat| matches!(beat, ChalkBeat::Opened { .. }));
    let mut object = state(game.view(), if is_new_cave { 0 } else { events_seen });
    add_size(&mut object, rules);
    object["cave"] = json!(game.code());
    object["understood"] = reply.commands.iter().map(|command| command.spelled(session)).collect();
    object["clues"] = game.knowledge().clues.iter().map(|&read| clue(read, rules)).collect();
    object["slips"] = json!(game.slips());
    object["counter"] = match reply.beats.iter().find(|beat| matches!(beat, ChalkBeat::Slipped(_)))
    {
        Some(ChalkBeat::Slipped(slip)) => {
            json!({ "pits": places(slip.cave.pits), "wumpus": place(slip.cave.wumpus) })
        }
        _ => Value::Null,
    };
    object
}

fn clue(Inscription { at, clue }: Inscription, rules: Rules) -> Value {
    let grid = rules.grid().expect("a chalk cave is a grid");
    json!({
        "at": place(at),
        "text": story::clue::text(clue, rules),
        "hazard": if clue.is_about_pits() { "pit" } else { "wumpus" },
        "rooms": places(clue.rooms(grid)),
        "minus": places(clue.minus(grid)),
        "counts": clue.counts(grid),
    })
}

/// Adds `odds`, `best` and `value`.
pub fn add_analysis(object: &mut Value, session: &ChalkSession) {
    let (view, best) = (session.view(), session.best_command());
    let odds = session.game.knowledge().odds();
    let table = |chances: &dyn Fn(Room) -> f64| json!(view.survey().grid().table(chances));
    object["odds"] = json!({
        "pit": table(&|room| odds.pit(room)),
        "wumpus": table(&|room| odds.wumpus(room)),
        "gold": table(&|room| odds.gold(room)),
        "bats": table(&|_| 0.0),
    });
    object["best"] = json!(best.map(|command| command.spelled(view.rules())));
    // Best play never fails to bring the gold out.
    object["value"] = json!(if best.is_some() { GOLD_PRIZE } else { view.score() });
}
