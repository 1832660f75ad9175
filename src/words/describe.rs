//! Descriptions of things, which tell no more than the player already knows.

use super::Keyword::{Breeze, Glitters, Rustling, Stench};
use super::narrate::ON_A_PLANK;
use super::prose::count;
use super::{Passage, passage};
use crate::parse::Thing;
use crate::world::{Family, View};

pub fn thing(view: &View, thing: Thing) -> Passage {
    let yob = view.rules().family() == Family::Yob;
    let (senses, wraps) = (view.senses(), view.rules().grid().is_some_and(|grid| grid.wraps()));
    let description = match thing {
        Thing::Gold | Thing::Glitter | Thing::Exit if yob => {
            "There is none in this cave. You came for the wumpus."
        }
        Thing::Gold if view.has_gold() => "A wooden chest of shiny gold, heavier with every step.",
        Thing::Gold | Thing::Glitter if senses.glitter => {
            "A wooden chest of shiny gold, right at your feet."
        }
        Thing::Gold => "A wooden chest of shiny gold, they say. It is not in this room.",
        Thing::Glitter => {
            return passage![
                "Gold ",
                Glitters,
                " only in its own room. Nothing ",
                Glitters,
                " here."
            ];
        }
        Thing::Wumpus if senses.body => {
            "Large, hairy and dead. Harmless at last, except to the nose."
        }
        Thing::Wumpus if view.survey().screamed => {
            "Dead, by the sound of it. Its room is safe to enter, and still stinks."
        }
        Thing::Wumpus if yob => {
            "Too heavy for bats and too sticky for pits. It sleeps until something wakes it."
        }
        Thing::Wumpus => {
            "Nobody who saw it has reported back. It never moves, and you can smell it a room away."
        }
        Thing::Bow if view.arrows() == 0 => "A good yew bow. Without an arrow, a good yew stick.",
        Thing::Bow => "A good yew bow, strung and ready.",
        Thing::Arrow if view.arrows() == 0 => "Gone, and it is not coming back.",
        Thing::Arrow if yob => {
            "Crooked, on purpose. Each flies through up to five rooms of your choosing."
        }
        Thing::Arrow if !wraps => {
            "Your only one. It flies straight until it meets the wumpus or a wall."
        }
        Thing::Arrow => "Your only one. It flies two rooms the way you face, even over pits.",
        Thing::Pit => {
            return passage![
                "Bottomless, and best studied from next door, where you feel its ",
                Breeze,
                "."
            ];
        }
        Thing::Bats if yob => {
            "Big enough to carry you to any room in the cave, and careless about which."
        }
        Thing::Bats => "No bats live in this cave. They could not stand the smell.",
        Thing::Myself => "Muddy, hopeful and, to a wumpus, about one portion.",
        Thing::Lamp => "A brass lamp. It lights this room and not an inch of the next.",
        Thing::Exit if view.at() == view.start() => {
            "A rope ladder, up to daylight. Climbing it ends the game."
        }
        Thing::Exit => {
            let room = view.rules().room_name(view.start());
            return format!(
                "The rope ladder hangs in {room}, at the X on your map. “Go home” leads there."
            )
            .into();
        }
        Thing::Cave | Thing::Room if yob => {
            "Twenty dank rooms, joined like the corners of a dodecahedron."
        }
        Thing::Cave | Thing::Room if !wraps => {
            "Dank caverns in rows and columns, with solid rock all round."
        }
        Thing::Cave | Thing::Room => {
            "Dank caverns in rows and columns. Walk off one edge and you come in at the other."
        }
        Thing::Tunnel if yob => "Three leave every room, and all look alike.",
        Thing::Tunnel => "They run north, south, east and west, and all look alike.",
        Thing::Rock => "Wet limestone. It has been here a while and has nothing to add.",
        Thing::Darkness => "It begins where your lamp gives up.",
        Thing::Breeze if senses.plank => ON_A_PLANK,
        Thing::Breeze if senses.breezes > 0 => {
            return passage![
                "Cool and damp. The ",
                Breeze,
                " means a pit in a room next to this one."
            ];
        }
        Thing::Breeze => "The air is still here, so no pit is next door.",
        Thing::Stench => return smell(view),
    };
    description.into()
}

pub fn smell(view: &View) -> Passage {
    if view.senses().plank {
        ON_A_PLANK.into()
    } else if view.senses().body {
        passage!["The ", Stench, " is at your feet."]
    } else if view.senses().stench {
        passage!["The ", Stench, " is unmistakable. The wumpus is in a room next to this one."]
    } else {
        "Wet stone and lamp oil. No wumpus is next door.".into()
    }
}

pub fn listen(view: &View) -> Passage {
    if view.senses().plank {
        ON_A_PLANK.into()
    } else if view.senses().bats > 0 {
        passage!["You hear bats ", Rustling, " in a room next to this one."]
    } else if view.senses().breezes > 0 {
        passage!["The ", Breeze, " sighs in from a pit next door."]
    } else {
        "A drip, and your own pulse.".into()
    }
}

pub fn inventory(view: &View) -> String {
    let arrows =
        if view.arrows() == 0 { "no arrow".into() } else { count(view.arrows().into(), "arrow") };
    let gold = if view.has_gold() { " And the chest of gold." } else { "" };
    format!("You carry a lamp, a bow and {arrows}.{gold}")
}

/// Why something other than the gold cannot be taken.
pub fn untakeable(view: &View, thing: Thing) -> String {
    match thing {
        Thing::Arrow if view.arrows() == 0 => "The arrow is lost in the dark for good.".into(),
        Thing::Bow | Thing::Arrow | Thing::Lamp => {
            format!("You already have the {}.", thing.name())
        }
        Thing::Myself => "You are coming along already.".into(),
        _ => format!("The {} can’t be carried. Only gold is worth the effort.", thing.name()),
    }
}

/// Why something other than the gold cannot be dropped.
pub fn undroppable(view: &View, thing: Thing) -> String {
    match thing {
        Thing::Arrow if view.arrows() == 0 => "You have no arrow to drop.".into(),
        Thing::Bow | Thing::Arrow | Thing::Lamp => {
            format!("You may need the {}, so you hold on to it.", thing.name())
        }
        _ => "You aren’t carrying that.".into(),
    }
}
