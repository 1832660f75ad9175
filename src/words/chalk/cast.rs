//! The explorers' voices. What they add to a clue is never about the cave.

use crate::chalk::{Cast, Explorer, Knowledge, Trust};
use crate::words::prose;

/// So many of a cave's explorers make a remark.
const TALKERS: usize = 2;

/// In the order of `Explorer::ALL`. Six days pass between one turn of an explorer and the next, so
/// no remark comes twice in 36 days.
const REMARKS: [[&str; 12]; 6] = [
    [
        "Results to be confirmed by a second expedition.",
        "I have run out of control groups.",
        "Chalk supplied by the Department. Do not lick.",
        "See my earlier wall for the method.",
        "My assistant has gone ahead to test a hypothesis.",
        "Reviewers are asked to bring their own rope.",
        "The echo agrees with me, which makes two.",
        "Further research is needed, preferably indoors.",
        "I dropped a stone to time it. That was my watch.",
        "Funding permitting, I shall come back up.",
        "Please cite this wall.",
        "Eyebrows lost today: one. Within tolerance.",
    ],
    [
        "Has anyone seen a cheese sandwich?",
        "The chalk is not a mint. I checked twice.",
        "Stopped here for second breakfast.",
        "These mushrooms are probably fine.",
        "Would swap my lamp for a pie.",
        "I hear wumpus is best done slowly, with onions.",
        "Left a trail of crumbs. Ate it.",
        "That rumble was only me.",
        "Down to my last eleven sausages.",
        "Gold is all very well, but you cannot butter it.",
        "Written with the hand that is not holding the bun.",
        "Whoever finds this: the kettle was mine.",
    ],
    [
        "The dark and I have stopped arguing.",
        "All tunnels end. So do all candles.",
        "I came for the silence, and it will not shut up.",
        "Nothing rhymes with wumpus. I have had time to check.",
        "Drip, says the roof. How true.",
        "My shadow left at the last turning. I do not blame it.",
        "If I am not back by spring, publish everything.",
        "Even the moss has somewhere to be.",
        "I wept here. It made no difference to the damp.",
        "One day this wall will be sand. Read quickly.",
        "I had a hope once. It was about this big.",
        "Lovely weather, for a tomb.",
    ],
    [
        "Written by my new chalking arm. It only bit me once.",
        "The clockwork canary has resigned.",
        "Patent pending on the plank.",
        "Do not press the red stalactite. It does nothing yet.",
        "My folding ladder has folded.",
        "Found a spare screw. Worrying.",
        "The self-lighting lamp has lit my hat.",
        "This wall could do with a hinge.",
        "Compass now points at me. An improvement.",
        "The spring boots work. The roof also works.",
        "If you hear ticking, it is meant to do that.",
        "Mark nine will have brakes.",
    ],
    [
        "That is all.",
        "Caves were deeper in my day.",
        "Wipe your feet.",
        "Stop reading and get on.",
        "Knees bad. Chalk worse.",
        "Seen better rock on a beach.",
        "No, I will not draw you a picture.",
        "Forty years of this.",
        "Somebody has been whistling. Don’t.",
        "You are holding the lamp wrong.",
        "Never needed a plank. Had a brother.",
        "Hmph.",
    ],
    [
        "One had been led to expect a view.",
        "Do forgive the handwriting. My man usually does it.",
        "Such a sweet little abyss. We have one at home.",
        "The bats have not returned my card.",
        "I shall be speaking to whoever owns this.",
        "Damp is all the rage this season.",
        "Tea was taken here, after a fashion.",
        "The fourteenth trunk would not go round the corner.",
        "One does not hunt it, darling. One drops in.",
        "Mother always said to marry a man with a ladder.",
        "I have seen better chandeliers, but seldom wetter.",
        "Regrets only, to the surface.",
    ],
];

pub fn names(cast: Cast) -> String {
    prose::list(&cast.iter().map(|explorer| explorer.name().into()).collect::<Vec<_>>(), "and")
}

/// What its author adds to a clue, if it is the first of theirs to be read.
pub fn remark(at: usize, knowledge: &Knowledge) -> Option<&'static str> {
    let (by, flavour, everyone) =
        (knowledge.clues[at].by?, usize::from(knowledge.flavour?), Explorer::ALL.len());
    let is_first = knowledge.clues[..at].iter().all(|earlier| earlier.by != Some(by));
    // A cave's cast begins with the explorer whose turn its flavour says it is.
    let place_in_cast = (by as usize + everyone - flavour % everyone) % everyone;
    let remarks = &REMARKS[by as usize];
    (is_first && place_in_cast < TALKERS)
        .then(|| remarks[(flavour / everyone * TALKERS + place_in_cast) % remarks.len()])
}

pub fn judged(explorer: Explorer, trust: Option<Trust>) -> String {
    let name = explorer.name();
    match trust {
        Some(Trust::Trusted) => format!("You mark {name} as trusted."),
        Some(Trust::Suspect) => {
            format!("You mark {name} as suspect. Once you can prove it, accuse them.")
        }
        None => format!("You rub out your mark on {name}."),
    }
}
