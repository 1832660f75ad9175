//! The story: what just happened, in words.

use super::prose::{self, count};
use crate::cave::{Room, RoomSet};
use crate::rules::{Event, Family, Outcome};
use crate::view::View;

pub fn opening(view: &View) -> String {
    let rules = view.rules();
    let scene = match (rules.family(), rules.pits()) {
        (Family::Yob, _) => "Twenty rooms, two pits, two roosts of bats, and one wumpus, asleep. \
            You have five crooked arrows. Shoot it before it eats you."
            .into(),
        (_, Some(pits)) => format!(
            "Somewhere down here are a chest of gold, {} and a wumpus. You have a lamp and one arrow. \
             Bring the gold back to this ladder.",
            count(pits, "bottomless pit").replacen("2 ", "two ", usize::from(pits == 2))
        ),
        (_, None) => "A walled cave with gold in it, a wumpus, and who knows how many pits. Every \
            action costs a point. Bring the gold back to this ladder."
            .into(),
    };
    format!("{scene}\n{}", surroundings(view))
}

/// The answer to “look”.
pub fn look(view: &View) -> String {
    let rules = view.rules();
    match view.outcome() {
        Some(_) => "This game is over, and the map shows the whole cave.".into(),
        None if rules.family() == Family::Yob => surroundings(view),
        None => format!(
            "You are in {}, facing {}. {}",
            rules.room_name(view.at()),
            view.facing(),
            surroundings(view)
        ),
    }
}

/// What the latest action did. `view` is the one that followed it.
pub fn latest(view: &View) -> String {
    let events = view.latest_events();
    let name = |room: Room| view.rules().room_name(room);
    let walked = events.iter().any(|event| matches!(event, Event::Entered(_) | Event::Bumped));
    let mut carried = false;
    let mut sentences: Vec<String> = Vec::new();
    for event in events {
        let sentence: String = match *event {
            Event::Turned(facing) if !walked => format!("You face {facing}."),
            Event::Entered(room) if carried => format!("They drop you in room {}.", name(room)),
            Event::Entered(room) if view.rules().grid().is_some() => {
                format!("You walk {} into {}.", view.facing(), name(room))
            }
            Event::Sensed(_) => surroundings(view),
            Event::Bumped => format!("You walk {} into solid rock. Bump.", view.facing()),
            Event::Loosed => flight(view),
            Event::Missed => "It clatters on stone. You missed.".into(),
            Event::Screamed => "A terrible scream fills the cave. The wumpus is dead.".into(),
            Event::TookGold if view.at() == view.start() => {
                "You heave up the chest of gold.".into()
            }
            Event::TookGold => "You heave up the chest of gold. Now to get it home.".into(),
            Event::DroppedGold => "You set the gold down. It glitters reproachfully.".into(),
            Event::Futile(refusal) => format!("{refusal} Trying costs a point."),
            Event::Snatched => {
                carried = true;
                "Giant bats seize you by the collar.".into()
            }
            Event::MetWumpus => "You tread on something warm.".into(),
            Event::Woke if view.outcome() != Some(Outcome::Eaten) => {
                "The wumpus wakes. It may not be where it was.".into()
            }
            Event::Ended(outcome) => ending(view, outcome).into(),
            _ => continue,
        };
        sentences.push(sentence);
    }
    sentences.join(" ")
}

/// The end of a walk of several steps over known ground.
pub fn arrival(view: &View) -> String {
    format!("You make your way to {}. {}", view.rules().room_name(view.at()), surroundings(view))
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
pub fn arrow_path(view: &View) -> Vec<Room> {
    let room =
        |event: &Event| if let Event::ArrowEntered(room) = *event { Some(room) } else { None };
    view.latest_events().iter().filter_map(room).collect()
}

pub fn surroundings(view: &View) -> String {
    let senses = view.senses();
    let rules = view.rules();
    let yob = rules.family() == Family::Yob;
    let mut sentences: Vec<String> = Vec::new();
    if yob {
        let tunnels: RoomSet = rules.map().neighbours(view.at());
        let (room, tunnels) = (rules.room_name(view.at()), prose::rooms(rules, tunnels, "and"));
        sentences.push(format!("You are in room {room}. Tunnels lead to {tunnels}."));
    }
    let mut say = |when: bool, sentence: &str| sentences.extend(when.then(|| sentence.to_owned()));
    say(senses.body, "The wumpus lies dead here. Death has not improved the stench.");
    // The first of each warning explains itself, so that nobody has to read the rules first.
    let is_first = |rooms: RoomSet| rooms.len() == 1 && !view.survey().screamed;
    say(senses.stench && !senses.body, "You smell a horrible stench.");
    say(senses.stench && is_first(view.survey().smelly), "The wumpus is next door.");
    say(senses.breezes > 0, "You feel a cool, damp breeze.");
    say(senses.breezes == 1 && is_first(view.survey().breezy), "A pit is next door.");
    say(senses.breezes > 1, "A second breeze crosses it.");
    say(senses.bats > 0, "You hear bats rustling.");
    say(senses.bats > 1, "More bats answer them.");
    let calm = [
        "The air is still.",
        "Nothing stirs.",
        "Still air, and a drip somewhere.",
        "All is quiet.",
    ];
    say(!senses.warns(), calm[usize::from(view.at().row() + view.at().column()) % calm.len()]);
    say(senses.glitter, "Something glitters: a wooden chest, full of gold!");
    say(
        !yob && view.at() == view.start() && view.came_from().is_some(),
        "The ladder leads up to daylight.",
    );
    sentences.join(" ")
}

fn ending(view: &View, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Escaped if view.has_gold() => "You climb into daylight, blinking, and very rich.",
        Outcome::Escaped => {
            "You climb out with empty hands and all your limbs. There are worse days."
        }
        Outcome::Pit => {
            "There is no floor. You fall, and go on falling, and in time you die of boredom."
        }
        Outcome::Eaten => "The wumpus is delighted to meet you. You are eaten, boots and all.",
        Outcome::Quit => "You give up the hunt. The cave keeps what it has.",
        Outcome::Won => "You have won, and the dark is a little less crowded.",
        Outcome::Shot => {
            "It comes round behind you. You are shot by your own arrow, which is some archery."
        }
        Outcome::Unarmed => {
            "That was your last arrow. The hunt is lost, and you tiptoe away from it."
        }
    }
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
