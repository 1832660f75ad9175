//! Why a command did nothing.

use crate::coach::Failure;
use crate::play::{Refused, Wanted};
use crate::words::{describe, prose};
use crate::world::Rules;

pub fn words(refused: &Refused, rules: Rules) -> String {
    let name = |room| rules.room_name(room);
    match *refused {
        Refused::ByRules(refusal) => refusal.to_string(),
        Refused::CannotTake(thing, ref view) => describe::untakeable(view, thing),
        Refused::CannotDrop(thing, ref view) => describe::undroppable(view, thing),
        Refused::NoWayBack => {
            "You haven’t come from any room yet, so there is no going back.".into()
        }
        Refused::NoTunnel { to, tunnels } => {
            let tunnels = prose::rooms(rules, tunnels, "or");
            format!("No tunnel leads to {} from here. Go to {tunnels}.", name(to))
        }
        Refused::NeverVisited { room, within_reach: true } => {
            format!("You have never been in {0}. To walk in, say “enter {0}”.", name(room))
        }
        Refused::NeverVisited { room, within_reach: false } => {
            format!("You have never been in {}, and know no way there.", name(room))
        }
        Refused::Wall => "There is only a wall that way.".into(),
        Refused::OutOfLine(room) => {
            format!("No arrow from here would reach {}, so you hold on to it.", name(room))
        }
        Refused::NowhereStaysSafe => {
            "With a wumpus that wanders, no room here is plainly safe.".into()
        }
        Refused::GoldAlreadyFound => {
            "You have found the gold. There is nothing more to look for.".into()
        }
        Refused::NothingPlainlySafe => {
            "No room is plainly safe. This is where the thinking starts.".into()
        }
        Refused::NoSuchMark(room) => format!("{} has no such mark to rub out.", name(room)),
        Refused::NoMarks => "You have made no marks to check.".into(),
        Refused::NothingToUndo => "There is nothing to undo yet.".into(),
        Refused::NoUndoWhenCounted => {
            "There is no “undo” in a game that counts. After it, “retry” \
            is practice, where there is."
                .into()
        }
        Refused::NothingToRepeat => "There is nothing to repeat yet.".into(),
        Refused::NothingAsked => "I hadn’t asked anything.".into(),
        Refused::YesOrNo => "Is that a yes or a no?".into(),
        Refused::CaveIsSecret => "Finish this cave first. Until then it is a secret.".into(),
        Refused::NotOverYet => "The review comes once this game has ended.".into(),
        Refused::AlreadyOver => "This game is over. “Review” goes through it step by step.".into(),
        Refused::NoSuchCave(why) => prose::sentence(why),
        Refused::StillDealing => "Your cave is still being dealt, so I have done nothing.".into(),
        Refused::Outdated => {
            "That was meant for the game as it stood before, so I have done nothing.".into()
        }
        Refused::NoChalk => "Nobody has chalked clues in this cave.".into(),
        Refused::NoPlanks => "You have planks only in a chalk cave.".into(),
        Refused::NoPitToPlank(room) => {
            format!("{} has a floor or a plank already.", name(room))
        }
        Refused::NoLiar => "Nobody lies in this cave.".into(),
        Refused::NotInCast(explorer) => format!("{} has not been in this cave.", explorer.name()),
        Refused::Unmasked(liar) => format!("That is settled: {} is the liar.", liar.name()),
        Refused::NoLaw => "This cave has no law.".into(),
        Refused::NotFinished if rules.has_gold() => "Bring the gold out first.".into(),
        Refused::NotFinished => "Finish this cave first.".into(),
        Refused::NothingToSkip => "There is nothing to skip here.".into(),
        Refused::NoSuchPuzzle => "There is no puzzle with that number yet.".into(),
        Refused::BadCode(why) => prose::sentence(why),
        Refused::OutOfReach(room) => {
            format!("{} is not next to any room that you have been in.", name(room))
        }
        Refused::OutOfEveryLine(room) => {
            format!("No room that you have been in is in line with {}.", name(room))
        }
        Refused::Feared(room) => {
            format!(
                "You marked {} as deadly, so you stay out. Plank it, or rub that out to enter.",
                name(room)
            )
        }
        Refused::WhichWay => "Which way is that? Name a room, or a point of the compass.".into(),
        Refused::CannotBeLost => {
            "This cave cannot be lost, and will wait. “Hint” gets you further.".into()
        }
        Refused::HoldOnToGold => "After all that? You hold on to it.".into(),
        Refused::NoUndoWhenProved => {
            "Only proved steps happen here, and no mark has changed, so there is nothing to undo."
                .into()
        }
        Refused::NoOdds => "There are no odds here: a room is proved safe, or you stay out.".into(),
        Refused::NoSuchClue(number) => format!("You have read no clue {number}."),
        Refused::ChalkCaveOver => "This cave is over. “Next” goes on.".into(),
        Refused::NoRetry => {
            "There is no starting again here: this attempt is the one that counts.".into()
        }
    }
}

pub fn failure(wanted: Wanted, failure: Failure) -> String {
    let lack = match wanted {
        Wanted::Hint => "There is no hint",
        Wanted::Proof => "There is no proof",
        Wanted::MarkCheck => "Your marks were not checked",
        Wanted::Cave => "No cave was dealt",
        Wanted::Rating => "There is no rating",
    };
    format!("{lack}: {failure}. You can play on, or ask again to retry.")
}
