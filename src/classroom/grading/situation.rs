//! A game as JSON, for agents and for `play --json`.

use serde_json::{Value, json};

use crate::world::{Event, Rules, View};

/// What the player perceives now. Bumps and screams count if they came after `seen` events.
pub fn percepts(view: &View, seen: usize) -> Vec<&'static str> {
    let senses = view.senses();
    let heard = |event: Event| view.events().iter().skip(seen).any(|&happened| happened == event);
    let percepts = [
        ("breeze", senses.breezes > 0),
        ("gale", view.survey().gales.contains(view.at())),
        ("stench", senses.stench),
        ("glitter", senses.glitter),
        ("bump", heard(Event::Bumped)),
        ("scream", heard(Event::Screamed)),
        ("bats", senses.bats > 0),
    ];
    percepts.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

/// The player's situation as JSON.
pub fn state(view: &View, seen: usize) -> Value {
    let at = view.at();
    json!({
        "at": if view.rules().grid().is_some() { json!([at.row(), at.column()]) } else { json!(at.number()) },
        "facing": view.facing().to_string(),
        "percepts": percepts(view, seen),
        "arrows": view.arrows(),
        "gold": view.has_gold(),
        "outcome": view.outcome().map(|outcome| outcome.to_string()),
        "score": view.score(),
    })
}

/// Adds `width`, `height` and `pits`, each null where the rules do not state it.
pub fn add_size(object: &mut Value, rules: Rules) {
    object["width"] = json!(rules.grid().map(|grid| grid.width()));
    object["height"] = json!(rules.grid().map(|grid| grid.height()));
    object["pits"] = json!(rules.pits());
}
