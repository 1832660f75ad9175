//! What the map points at for a reply.

use super::beats;
use crate::coach::marks::MarkCheck;
use crate::parse::{Observation, Thing};
use crate::play::{Beat, Manner, Refused, Reply};
use crate::words::analysis::Spotlight;
use crate::world::{RoomSet, Rules};

pub fn spotlight(reply: &Reply) -> Spotlight {
    let mut spotlight = Spotlight::default();
    for beat in &reply.beats {
        add(&mut spotlight, beat, reply.rules);
    }
    spotlight
}

fn add(spotlight: &mut Spotlight, beat: &Beat, rules: Rules) {
    match beat {
        Beat::Hinted(step, advice, view) => spotlight.add(Spotlight::on_hint(*step, advice, view)),
        Beat::Explained(explanation) => spotlight.add(Spotlight::on_proof(rules, explanation)),
        Beat::MarksChecked(checks) => spotlight.lit |= MarkCheck::unproved_rooms(checks),
        Beat::Acted(steps, Manner::Exploring { fresh, by_hand }) => {
            let view = &steps[steps.len() - 1].view;
            for warned in [view.survey().breezy, view.survey().smelly] {
                let warned = (warned & *fresh) - RoomSet::of(view.at());
                if beats::are_named(warned, *by_hand) {
                    spotlight.named |= warned;
                }
            }
        }
        Beat::Mapped { view, notes, .. } => {
            spotlight.named |= view.visited() | notes.iter().map(|(room, _)| room).collect();
        }
        Beat::Observed(Observation::Examine(Thing::Exit), view) => {
            spotlight.named.insert(view.start())
        }
        Beat::Marked(room, _)
        | Beat::Refused(
            Refused::OutOfLine(room)
            | Refused::NoSuchMark(room)
            | Refused::NeverVisited { room, .. },
        ) => spotlight.named.insert(*room),
        _ => {}
    }
}
