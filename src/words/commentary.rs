//! An agent's reasons.

use super::classroom;
use crate::coach::watch::Reason;
use crate::words::Passage;
use crate::words::analysis::{hint, proof};
use crate::words::prose::{self, capitalised, percent};
use crate::world::{Room, View};

/// `view` is the one in which the agent chose.
pub fn reason(view: &View, reason: &Reason) -> Passage {
    let name = |room: Room| view.rules().room_name(room);
    let words = match *reason {
        Reason::SafeRoom(ref explanation) => return proof::explanation(view.rules(), explanation),
        Reason::Whim if view.senses().glitter => "Even it knows gold when it sees it.".into(),
        Reason::Whim => "It chose at random.".into(),
        Reason::Classroom(ref turn) => classroom::choice(view, turn),
        Reason::Gamble { room, risk } => {
            format!("No room is safe, and {} is worth its {} risk.", name(room), percent(risk))
        }
        Reason::LeastRisky(room) => format!("{} is the least risky way on.", name(room)),
        Reason::Shot { plan, chance } => {
            let aim = capitalised(&hint::plan_name(view, plan));
            if chance == 1.0 {
                format!("{aim}: the arrow cannot miss.")
            } else {
                let chance = percent(chance);
                format!("{aim}: that hits {chance} of the time, and a miss clears those rooms.")
            }
        }
        Reason::TakeGold => "The gold is what it came for.".into(),
        Reason::Leave if view.has_gold() => "It has the gold, so it heads for daylight.".into(),
        Reason::Leave => "It will risk none of the rooms that are left, so it leaves.".into(),
    };
    words.into()
}

/// “Step 3 of 54 · score −3”.
pub fn progress(view: &View, step: usize, length: usize) -> String {
    let steps = format!("Step {step} of {length}");
    if view.rules().has_gold() {
        format!("{steps} · score {}", prose::signed(view.score().into()))
    } else {
        steps
    }
}
