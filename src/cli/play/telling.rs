//! A reply as text: the story, and then in words what the page would show.

use super::{analysis, chalk_map};
use crate::chalk::{ChalkGame, Explanation, Hazards, Slip};
use crate::coach::Analyst;
use crate::parse::Screen;
use crate::play::{Beat, Finding, Midend, Reply, Request, Session};
use crate::words;
use crate::words::Passage;

pub fn text(reply: &Reply, midend: &Midend, analyst: &mut Analyst, draws_maps: bool) -> String {
    let mut parts = vec![words::tell(reply)];
    match reply.requests().last() {
        Some(request) => parts.push(granted(request, midend.session(), analyst).into()),
        None if midend.shows_odds() && !reply.commands.is_empty() => {
            parts.push(analysis::odds_in_words(midend.session().view()).into());
        }
        None => {}
    }
    if let Some(chalk) = midend.chalk() {
        if draws_maps && reply.beats.iter().any(|beat| matches!(beat, Beat::ChalkRulesAsked(_))) {
            parts.push(chalk_map::LEGEND.into());
        }
        let mut imagined = reply.beats.iter().filter_map(imagined_cave);
        if !draws_maps {
            parts.extend(imagined.map(|cave| chalk_map::imagined(cave, reply.rules).into()));
        } else if reply.beats.iter().any(changes_the_map) {
            parts.push(chalk_map::drawn(chalk, imagined.next_back()).into());
        }
    }
    Passage::join(parts, "\n").to_string()
}

fn granted(request: &Request, session: Session, analyst: &mut Analyst) -> String {
    match (request, session) {
        (Request::ShareCave(code), _) => invitation(code),
        (Request::ShareChalk(chalk), _) => invitation(&chalk.game.code()),
        (Request::Open(Screen::Watch), _) => "For that, run “wumpus watch”.".into(),
        (Request::Open(Screen::Lab), _) => "For that, run “wumpus odds”.".into(),
        (Request::Open(Screen::Review), Session::Chance(chance)) => {
            analysis::review_in_words(&chance.game, analyst)
        }
        (Request::Open(Screen::Review), Session::Chalk(chalk)) => proofs(&chalk.game),
        (Request::Open(_) | Request::Export, _) => "That is only in the browser game.".into(),
    }
}

fn invitation(code: &str) -> String {
    format!("Anyone can play this cave with --cave {code}")
}

fn proofs(game: &ChalkGame) -> String {
    let proof = |(number, (before, explanation)): (usize, (ChalkGame, Explanation))| {
        let idea = words::chalk::idea::described(explanation.idea).name;
        format!(
            "{number}. {idea}. {}",
            words::chalk::proof::explanation(&explanation, &before.knowledge())
        )
    };
    (1..).zip(game.proofs()).map(proof).collect::<Vec<_>>().join("\n")
}

/// The cave that it shows the player, which fits what they know and need not be the real one.
fn imagined_cave(beat: &Beat) -> Option<Hazards> {
    match *beat {
        Beat::Slipped(Slip { cave, .. }, _) | Beat::Found(_, Finding::Open(cave), _) => Some(cave),
        _ => None,
    }
}

fn changes_the_map(beat: &Beat) -> bool {
    match beat {
        Beat::ChalkOpened(_) | Beat::Mapped { .. } => true,
        Beat::Advanced { advance, .. } => advance.asked.last().is_none_or(|view| !view.has_gold()),
        _ => imagined_cave(beat).is_some(),
    }
}
