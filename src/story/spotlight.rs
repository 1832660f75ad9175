//! What the map points at for a reply.

use super::beats;
use crate::cave::RoomSet;
use crate::coach::words::Spotlight;
use crate::play::{Beat, Manner, Refused, Reply};
use crate::text::{Observation, Thing};

pub fn spotlight(reply: &Reply) -> Spotlight {
    let mut spotlight = Spotlight::default();
    for beat in &reply.beats {
        add(&mut spotlight, beat);
    }
    spotlight
}

fn add(spotlight: &mut Spotlight, beat: &Beat) {
    match beat {
        Beat::Helped(help) | Beat::MarksChecked(help) => {
            let Spotlight { lit, steps, target, named } = help.spotlight.clone();
            spotlight.lit |= lit;
            spotlight.named |= named;
            if !target.is_empty() {
                (spotlight.steps, spotlight.target) = (steps, target);
            }
        }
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
        Beat::Chalked(room, _)
        | Beat::Refused(
            Refused::OutOfLine(room)
            | Refused::NoSuchMark(room)
            | Refused::NeverVisited { room, .. },
        ) => spotlight.named.insert(*room),
        _ => {}
    }
}
