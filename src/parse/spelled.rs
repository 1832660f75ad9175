//! Each command's one canonical spelling, which parses back to it.

use super::{Command, Observation, Target, vocabulary};
use crate::chalk::Trust;
use crate::world::{Family, Rules, Way};

impl Command {
    pub fn spelled(self, rules: Rules) -> String {
        let place = |target: Target| match target {
            Target::Room(room) => rules.room_name(room),
            Target::Way(way) => way.to_string(),
            Target::Here => "here".into(),
        };
        match self {
            Self::Go(way) => format!("go {way}"),
            Self::GoTo(room) => format!("go to {}", rules.room_name(room)),
            Self::Enter(room) => format!("enter {}", rules.room_name(room)),
            Self::Plank(at) => format!("plank {}", place(at)),
            Self::Accuse(explorer) => format!("accuse {}", explorer.name()),
            Self::Judge(explorer, Some(Trust::Trusted)) => format!("trust {}", explorer.name()),
            Self::Judge(explorer, Some(Trust::Suspect)) => format!("suspect {}", explorer.name()),
            Self::Judge(explorer, None) => format!("unmark {}", explorer.name()),
            Self::Home => "go home".into(),
            Self::Face(Way::Back) => "turn around".into(),
            Self::Face(way @ (Way::Left | Way::Right)) => format!("turn {way}"),
            Self::Face(way) => format!("face {way}"),
            Self::Shoot(Way::Forward) => "shoot".into(),
            Self::Shoot(way) => format!("shoot {way}"),
            Self::ShootAt(room) => format!("shoot at {}", rules.room_name(room)),
            Self::Fire(path) => {
                let names: Vec<String> =
                    path.rooms().iter().map(|&room| rules.room_name(room)).collect();
                format!("shoot {}", names.join(" "))
            }
            Self::Take(thing) => format!("take {}", thing.name()),
            Self::Drop(thing) => format!("drop {}", thing.name()),
            Self::Climb => "climb".into(),
            Self::Observe(Observation::Look) => "look".into(),
            Self::Observe(Observation::Examine(thing)) => format!("examine {}", thing.name()),
            Self::Observe(Observation::Listen) => "listen".into(),
            Self::Observe(Observation::Smell) => "smell".into(),
            Self::Mark(at, mark) => format!("mark {} {}", place(at), mark.name()),
            Self::Unmark(at, Some(mark)) => format!("unmark {} {}", place(at), mark.name()),
            Self::Unmark(at, None) => format!("unmark {}", place(at)),
            Self::Why(at) => format!("why {}", place(at)),
            Self::Clues => "clues".into(),
            Self::Clue(number) => format!("clue {number}"),
            Self::Play(rules) => format!("play {}", game_name(rules)),
            Self::PuzzleNumber(number) => format!("puzzle {number}"),
            Self::Next => "next".into(),
            Self::Again => "again".into(),
            Self::Yes => "yes".into(),
            Self::No => "no".into(),
            topic => vocabulary::first_name(topic),
        }
    }
}

fn game_name(rules: Rules) -> String {
    let size =
        rules.grid().map_or(String::new(), |grid| format!("{}x{}", grid.width(), grid.height()));
    match rules.family() {
        Family::Classic if rules == Rules::CLASSIC => "classic".into(),
        Family::Classic => format!("{size} with {} pits", rules.pits().unwrap_or(0)),
        Family::Textbook => format!("textbook {size}"),
        Family::Yob => "yob".into(),
    }
}
