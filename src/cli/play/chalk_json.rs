//! A chalk cave as JSON.

use serde_json::{Value, json};

use crate::chalk::{Clue, Inscription};
use crate::play::{Beat, ChalkSession, Reply};
use crate::words::chalk as story;
use crate::world::{GOLD_PRIZE, Room, RoomSet, Rules};

fn place(room: Room) -> Value {
    json!([room.row(), room.column()])
}

fn places(rooms: RoomSet) -> Value {
    rooms.iter().map(place).collect()
}

/// Adds `laws`, `explorers`, `clues`, `slips` and `counter`.
pub fn add_clues(object: &mut Value, reply: &Reply, session: &ChalkSession) {
    let (game, rules) = (&session.game, session.view().rules());
    let knowledge = game.knowledge();
    object["laws"] = json!(knowledge.laws);
    object["explorers"] = json!(knowledge.explorers.iter().collect::<Vec<_>>());
    object["clues"] = knowledge.clues.iter().map(|&read| clue(read, rules)).collect();
    object["slips"] = json!(game.slips());
    object["counter"] = match reply.beats.iter().find(|beat| matches!(beat, Beat::Slipped(..))) {
        Some(Beat::Slipped(slip, _)) => {
            json!({ "pits": places(slip.cave.pits), "wumpus": place(slip.cave.wumpus), "liar": slip.cave.liar })
        }
        _ => Value::Null,
    };
}

fn clue(Inscription { at, by, clue }: Inscription, rules: Rules) -> Value {
    let grid = rules.grid().expect("a chalk cave is a grid");
    json!({
        "at": place(at),
        "by": by,
        "text": story::clue::text(clue, rules),
        "hazard": if clue.amount().is_some() { "pit" } else { "wumpus" },
        "of_wumpus": if let Clue::PitsByWumpus(part, _) = clue { Some(part) } else { None },
        "rooms": places(clue.rooms(grid)),
        "minus": places(clue.minus(grid)),
        "counts": clue.counts(grid),
    })
}

/// Adds `odds`, `best` and `value`.
pub fn add_analysis(object: &mut Value, session: &ChalkSession) {
    let (view, best) = (session.view(), session.best_command());
    let odds = session.game.knowledge().odds(session.game.is_hunt());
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
