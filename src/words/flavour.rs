//! Words that only set the scene. They are chosen by a room's name or the player's own path, and so
//! never tell what the cave hides.

use crate::world::{Outcome, Room, Rules, View};

const STILLNESS: [&str; 7] = [
    "All is quiet.",
    "The air is still.",
    "Nothing stirs.",
    "Still air, and a drip somewhere.",
    "Your flame stands up straight.",
    "Nothing but your own footsteps.",
    "Not a breath, not a whiff.",
];

/// One for each room of the classic cave.
const CHARACTERS: [&str; 25] = [
    "Roots hang from the roof, looking for something.",
    "The roof is low, as your hat has found out.",
    "A stalactite and a stalagmite have nearly met.",
    "Someone has scratched a tally here. It stops at one.",
    "Pale mushrooms crowd the wall.",
    "A puddle shows you a worried explorer.",
    "The walls are folded like a curtain.",
    "Your cough comes back twice.",
    "A fossil fish swims in the wall, slowly.",
    "The floor is soft grey sand.",
    "There is one boot here, in good condition.",
    "A boulder sits in the middle, like a host.",
    "Rust-red streaks run down the rock.",
    "The roof is too high for your lamp.",
    "A blind cricket minds its own business.",
    "Old soot marks where somebody had lunch.",
    "A thread of water crosses the floor.",
    "The pillars here are wasp-waisted.",
    "A painted bison gallops over a bulge.",
    "The pebbles are all oddly round.",
    "White crystals fur the ceiling.",
    "It is shaped like the inside of a kettle.",
    "A ledge would make a bed, for somebody else.",
    "A cairn of three stones points nowhere.",
    "The clay keeps your footprints.",
];

/// Each new room takes the next line, so none comes twice running.
pub fn stillness(view: &View) -> &'static str {
    STILLNESS[view.visited().len() % STILLNESS.len()]
}

pub fn character(rules: Rules, room: Room) -> &'static str {
    let place = match rules.grid() {
        Some(grid) => {
            usize::from(room.row()) * usize::from(grid.width()) + usize::from(room.column())
        }
        None => room.index(),
    };
    CHARACTERS[place % CHARACTERS.len()]
}

pub fn ending(view: &View, outcome: Outcome) -> &'static str {
    let wordings = match outcome {
        Outcome::Escaped if view.has_gold() => [
            "You climb into daylight, blinking, and very rich.",
            "Rung by rung, the chest comes up with you. The sun has never looked so cheap.",
            "You tip the gold onto the grass and count it twice.",
        ],
        Outcome::Escaped => [
            "You climb out with empty hands and all your limbs. There are worse days.",
            "You climb out with empty hands. The gold was probably heavy anyway.",
            "Daylight, birdsong, empty hands. Nobody need know.",
        ],
        Outcome::Pit => [
            "There is no floor. You fall, and go on falling, and in time you die of boredom.",
            "There is no floor. Your lamp goes first, and shows you nothing encouraging.",
            "There is no floor. “Bottomless” turns out to be no figure of speech.",
        ],
        Outcome::Eaten => [
            "The wumpus is delighted to meet you. You are eaten, boots and all.",
            "Those are not stalactites. You are eaten.",
            "You are eaten, with a politeness that you had not expected.",
        ],
        Outcome::Quit => [
            "You give up the hunt. The cave keeps what it has.",
            "You give up the hunt, and remember an appointment.",
            "You give up the hunt. The wumpus will never know how close it came.",
        ],
        Outcome::Won => [
            "You have won, and the dark is a little less crowded.",
            "You have won. The bats observe a short silence.",
            "You have won, and can breathe through your nose again.",
        ],
        Outcome::Shot => [
            "It comes round behind you. You are shot by your own arrow, which is some archery.",
            "It knows the way home. You are shot by your own arrow.",
            "You are shot by your own arrow. It was always crooked.",
        ],
        Outcome::Unarmed => [
            "That was your last arrow. The hunt is lost, and you tiptoe away from it.",
            "That was your last arrow. You leave before the wumpus can count to five.",
            "That was your last arrow, and a bow alone impresses nobody.",
        ],
    };
    wordings[(view.visited().len() + view.at().index()) % wordings.len()]
}
