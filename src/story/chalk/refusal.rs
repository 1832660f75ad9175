//! Why a command did nothing in a chalk cave.

use crate::chalk::Impossible;
use crate::play::chalk::ChalkRefusal;
use crate::rules::Rules;
use crate::story::refusal;
use crate::text::prose;

pub fn words(refused: &ChalkRefusal, rules: Rules) -> String {
    let name = |room| rules.room_name(room);
    let words = match *refused {
        ChalkRefusal::Common(ref refused) => return refusal::words(refused, rules),
        ChalkRefusal::Impossible(Impossible::ByRules(refusal)) => return refusal.to_string(),
        ChalkRefusal::Impossible(Impossible::OutOfReach(room)) => {
            return format!("{} is not next to any room that you have been in.", name(room));
        }
        ChalkRefusal::OutOfEveryLine(room) => {
            return format!("No room that you have been in is in line with {}.", name(room));
        }
        ChalkRefusal::Feared(room) => {
            return format!(
                "You marked {} as deadly, so you stay out. Rub that out to enter.",
                name(room)
            );
        }
        ChalkRefusal::NoSuchClue(number) => return format!("You have read no clue {number}."),
        ChalkRefusal::BadCode(why) => return prose::sentence(why),
        ChalkRefusal::Impossible(Impossible::NothingPlain) => {
            "No room is plainly safe. This is where the thinking starts."
        }
        ChalkRefusal::CannotBeLost => {
            "This cave cannot be lost, and will wait. “Hint” gets you further."
        }
        ChalkRefusal::WhichWay => "Which way is that? Name a room, or a point of the compass.",
        ChalkRefusal::HoldOnToGold => "After all that? You hold on to it.",
        ChalkRefusal::NoUndo => "Only proved steps happen here, so there is nothing to undo.",
        ChalkRefusal::NoOdds => "There are no odds here: a room is proved safe, or you stay out.",
        ChalkRefusal::Over => "This cave is over. “Next” goes on.",
        ChalkRefusal::NotOverYet => "Bring the gold out first.",
        ChalkRefusal::NothingToSkip => "There is nothing to skip here.",
        ChalkRefusal::NoRetry => {
            "There is no starting again here: this attempt is the one that counts."
        }
        ChalkRefusal::NoSuchPuzzle => "There is no puzzle with that number yet.",
        ChalkRefusal::NoSuchAddress => "That link names no cave. Part of it may be missing.",
    };
    words.into()
}
