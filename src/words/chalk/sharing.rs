//! A result as friends read it. It names no room.

use std::cmp::Ordering;

use super::names;
use super::result::{blemishes, in_time, weekday};
use crate::chalk::{Challenge, Effort, Run};
use crate::play::{ChalkSession, Destination, Venture};
use crate::words::prose::count;
use crate::world::days;

/// The text, and the address that opens the same cave or run.
pub fn shared(
    session: &ChalkSession,
    result: Option<&Challenge>,
    rival: Option<&Challenge>,
) -> (String, Destination) {
    let game = &session.game;
    let plain = |heading: &str| {
        format!("{heading}\n{}", story(session, "the wumpus", "Can you beat that?"))
    };
    match session.venture {
        Venture::Puzzle(day) => {
            let dare = match result.zip(rival).map(|(ours, theirs)| ours.against(theirs)) {
                Some(Ordering::Less) => "That beats yours.",
                Some(Ordering::Equal) => "We are level.",
                Some(Ordering::Greater) => "You win this one.",
                None => "Can you beat that?",
            };
            let story = story(session, &names::quarry(day), dare);
            let number = days::number(day);
            (
                format!("Hunt the Wumpus, puzzle {number} ({})\n{story}", weekday(day)),
                Destination::Puzzle(number),
            )
        }
        Venture::Floor { run, .. } => (descent(session, run), Destination::Run(run.seed)),
        Venture::Lesson(number) => {
            (plain("Hunt the Wumpus, a lesson"), Destination::Lesson(number))
        }
        Venture::Primer(law) => {
            (plain("Hunt the Wumpus, a lesson"), Destination::Primer(law, None))
        }
        Venture::Practice(_) => {
            (plain("Hunt the Wumpus, a chalk cave"), Destination::Code(game.code()))
        }
    }
}

fn story(session: &ChalkSession, quarry: &str, dare: &str) -> String {
    if !session.view().won() {
        return format!("Can you find {quarry} without a guess?");
    }
    let game = &session.game;
    let square = |effort: Effort| match effort {
        Effort::Clean => '🟩',
        Effort::Helped => '🟨',
        Effort::Slipped => '🟥',
    };
    let squares: String = game.deductions().iter().map(|step| square(step.effort)).collect();
    let (deed, trophy) = if game.is_hunt() { ("tracked down", '🏹') } else { ("robbed", '💰') };
    let (time, blemishes) = (in_time(session.time()), blemishes(game.slips(), game.hints()));
    format!("I {deed} {quarry}{time}: {blemishes}.\n{squares}{trophy}\n{dare}")
}

fn descent(session: &ChalkSession, run: Run) -> String {
    let (depth, hints) = (run.depth_after(&session.game), run.hints + session.game.hints());
    if depth == 0 {
        return "Wumpus, the Descent. Come down with me.".into();
    }
    let help = if hints == 0 { "no hints".into() } else { count(hints, "hint") };
    format!(
        "Wumpus, the Descent. From floor {}, I cleared floor {depth} with {help}. How deep can you go?",
        run.first_floor
    )
}

pub fn rival_name(rival: &Challenge) -> &str {
    if rival.name.is_empty() { "Your friend" } else { &rival.name }
}

/// What there is to beat.
pub fn to_beat(rival: &Challenge) -> String {
    let time = in_time(rival.seconds.map(|seconds| 1000 * i64::from(seconds)));
    let blemishes = blemishes(rival.slips.into(), rival.hints.into());
    format!("{} solved it{time}: {blemishes}.", rival_name(rival))
}

pub fn verdict(ours: &Challenge, rival: &Challenge) -> String {
    let fewer = match (ours.slips == rival.slips, ours.hints == rival.hints) {
        (true, _) => "hints",
        (_, true) => "slips",
        _ => "slips and hints together",
    };
    let is_by_time = ours.blemishes() == rival.blemishes();
    match ours.against(rival) {
        Ordering::Less if is_by_time => "You were quicker.".into(),
        Ordering::Less => format!("You win, with fewer {fewer}."),
        Ordering::Equal => "You are level.".into(),
        Ordering::Greater if is_by_time => "They were quicker.".into(),
        Ordering::Greater => format!("They win, with fewer {fewer}."),
    }
}
