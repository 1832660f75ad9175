//! Answers to what players try for fun. None is a command, and none tells anything.

const ANSWERS: [(&str, &str); 13] = [
    ("xyzzy", "A hollow voice says, “Wrong cave.”"),
    ("plugh plover abracadabra frotz", "Nothing happens, with great confidence."),
    (
        "shout yell scream holler",
        "You shout. The echo thinks it over, and comes back as a whisper.",
    ),
    ("sing hum", "You sing. Far off, something with no ear for music joins in."),
    ("whistle", "You whistle in the dark. It helps about as much as they say."),
    ("dance", "You dance a few steps, all of them well away from the edges."),
    (
        "jump leap",
        "You jump. The floor is still there when you get back, which is not a given here.",
    ),
    ("pray", "You pray. The gods refer you to the laws of probability."),
    ("sleep nap", "People who sleep down here are called breakfast."),
    ("eat drink", "You had a sandwich. You would rather not smell of it just now."),
    ("dig", "You dig a little, and stop. The cave has holes enough."),
    ("cry panic weep", "You allow yourself a moment. The cave is damp already."),
    ("hug pet kiss befriend", "The wumpus would love to have you for dinner."),
];

pub fn answer(word: &str) -> Option<&'static str> {
    let entry = ANSWERS.iter().find(|(words, _)| words.split(' ').any(|known| known == word))?;
    Some(entry.1)
}
