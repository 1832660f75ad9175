//! The story: what just happened, in words.

use super::Keyword::{Breeze, Gale, Glitters, Rustling, Stench};
use super::{Passage, flavour, passage, prose};
use crate::world::{Event, Family, Outcome, Room, View};

pub const ON_A_PLANK: &str = "On a plank, you can sense nothing.";

pub fn opening(view: &View) -> Passage {
    let rules = view.rules();
    let scene = match rules.family() {
        Family::Classic => format!(
            "Somewhere down here are a chest of gold, {} and a wumpus. Bring the gold back to this ladder.",
            prose::count_in_words(rules.pits().unwrap_or(0), "pit")
        ),
        Family::Textbook => {
            "A walled cave with gold in it, a wumpus, and who knows how many pits. \
            Every action costs a point. Bring the gold back to this ladder."
                .into()
        }
        Family::Yob => "Twenty rooms, two pits, two roosts of bats, and one wumpus, asleep. \
            You have five crooked arrows. Shoot it before it eats you."
            .into(),
    };
    Passage::join(vec![scene.into(), surroundings(view, flavour::stillness(view))], "\n")
}

/// Where the player is, and what is sensed there.
pub fn whereabouts(view: &View) -> Passage {
    if view.is_over() {
        return "This game is over, and the map shows the whole cave.".into();
    }
    let surroundings = surroundings(view, "There is no warning here.");
    if !view.rules().has_compass() {
        return surroundings;
    }
    let room = view.rules().room_name(view.at());
    passage![format!("You are in {room}, facing {}. ", view.facing()), surroundings]
}

/// The answer to “look”.
pub fn look(view: &View) -> Passage {
    if view.is_over() {
        return whereabouts(view);
    }
    passage![whereabouts(view), " ", flavour::character(view.rules(), view.at())]
}

/// What the latest action did. `view` is the one that followed it.
pub fn latest(view: &View) -> Passage {
    let events = view.latest_events();
    let name = |room: Room| view.rules().room_name(room);
    let walked = events.iter().any(|event| matches!(event, Event::Entered(_) | Event::Bumped));
    let mut carried = false;
    let mut sentences = Vec::new();
    for event in events {
        sentences.push(match *event {
            Event::Turned(facing) if !walked => format!("You face {facing}.").into(),
            Event::Entered(room) if carried => {
                format!("They drop you in room {}.", name(room)).into()
            }
            Event::Entered(room) if view.rules().has_compass() => {
                format!("You walk {} into {}.", view.facing(), name(room)).into()
            }
            Event::Sensed(_) if view.is_new_here() => surroundings(view, flavour::stillness(view)),
            Event::Sensed(_) => surroundings(view, ""),
            Event::Bumped => format!("You walk {} into solid rock. Bump.", view.facing()).into(),
            Event::Loosed => flight(view).into(),
            Event::Missed => "It clatters on stone. You missed.".into(),
            Event::Screamed => "A terrible scream fills the cave. The wumpus is dead.".into(),
            Event::TookGold if view.at() == view.start() => {
                "You heave up the chest of gold.".into()
            }
            Event::TookGold => "You heave up the chest of gold. Now to get it home.".into(),
            Event::DroppedGold => {
                passage!["You set the gold down. It ", Glitters, " reproachfully."]
            }
            Event::Futile(refusal) => format!("{refusal} Trying costs a point.").into(),
            Event::Snatched => {
                carried = true;
                "Giant bats seize you by the collar.".into()
            }
            Event::MetWumpus => "You tread on something warm.".into(),
            Event::Woke if view.outcome() != Some(Outcome::Eaten) => {
                "The wumpus wakes. It may not be where it was.".into()
            }
            Event::Ended(outcome) => flavour::ending(view, outcome).into(),
            _ => continue,
        });
    }
    Passage::join(sentences, " ")
}

/// The end of a walk of several steps over known ground.
pub fn arrival(view: &View) -> Passage {
    let room = view.rules().room_name(view.at());
    Passage::join(vec![format!("You make your way to {room}.").into(), surroundings(view, "")], " ")
}

fn flight(view: &View) -> String {
    let rooms: Vec<String> =
        arrow_path(view).iter().map(|&room| view.rules().room_name(room)).collect();
    if rooms.is_empty() {
        format!("Your arrow flies {}.", view.facing())
    } else {
        format!("Your arrow swerves through {}.", prose::list(&rooms, "and"))
    }
}

/// The rooms that a crooked arrow has just flown through.
fn arrow_path(view: &View) -> Vec<Room> {
    let room =
        |event: &Event| if let Event::ArrowEntered(room) = *event { Some(room) } else { None };
    view.latest_events().iter().filter_map(room).collect()
}

/// `if_calm` is said where there is no warning.
fn surroundings(view: &View, if_calm: &str) -> Passage {
    let (rules, at) = (view.rules(), view.at());
    let mut sentences = Vec::new();
    if !rules.has_compass() {
        let tunnels = prose::rooms(rules, rules.map().neighbours(at), "and");
        let room = rules.room_name(at);
        sentences.push(format!("You are in room {room}. Tunnels lead to {tunnels}.").into());
    }
    if view.senses().plank {
        sentences.push(ON_A_PLANK.into());
    } else if view.senses().warns() {
        sentences.extend(warnings(view));
    } else {
        sentences.push(if_calm.into());
    }
    if view.senses().glitter {
        sentences.push(passage!["Something ", Glitters, ": a wooden chest, full of gold!"]);
    }
    if rules.has_gold() && at == view.start() && view.came_from().is_some() {
        sentences.push("The ladder leads up to daylight.".into());
    }
    Passage::join(sentences, " ")
}

/// The first of each warning explains itself, so that nobody has to read the rules first.
fn warnings(view: &View) -> Vec<Passage> {
    let (senses, survey) = (view.senses(), view.survey());
    let mut sentences = Vec::new();
    if senses.body {
        sentences.push(passage![
            "The wumpus lies dead here. Death has not improved the ",
            Stench,
            "."
        ]);
    } else if senses.stench {
        sentences.push(passage!["You smell a horrible ", Stench, "."]);
        if survey.smelly.len() == 1 && !survey.screamed {
            sentences.push("The wumpus is next door.".into());
        }
    }
    if survey.gales.contains(view.at()) {
        sentences.push(passage!["It blows a ", Gale, ": two pits or more are next door."]);
    } else if senses.breezes > 0 {
        sentences.push(passage!["You feel a cool, damp ", Breeze, "."]);
        if senses.breezes > 1 {
            sentences.push(passage!["A second ", Breeze, " crosses it."]);
        } else if survey.breezy.len() == 1 && !survey.screamed {
            sentences.push("A pit is next door.".into());
        }
    }
    if senses.bats > 0 {
        sentences.push(passage!["You hear bats ", Rustling, "."]);
    }
    if senses.bats > 1 {
        sentences.push("More bats answer them.".into());
    }
    sentences
}

/// A few words for how a game ended.
pub fn verdict(outcome: Outcome, won: bool) -> &'static str {
    match outcome {
        Outcome::Escaped if won => "Out with the gold",
        Outcome::Escaped => "Out, empty-handed",
        Outcome::Pit => "Fell into a pit",
        Outcome::Eaten => "Eaten",
        Outcome::Quit => "Gave up",
        Outcome::Won => "Shot the wumpus",
        Outcome::Shot => "Shot yourself",
        Outcome::Unarmed => "Out of arrows",
    }
}
