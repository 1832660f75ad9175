//! Caves whose gold can be brought out by deduction alone.
//!
//! Knowledge only grows as safe rooms are entered, and a sure shot stays sure, so the rooms that a
//! technique reaches do not depend on the order in which they are taken.

use std::fmt;

use crate::reason::infer::Certainties;
use crate::world::{Dice, Family, Layout, RoomSet, Rules, Setup, Survey};

/// Enough for any sensible settings, and few enough to refuse the others quickly.
const ATTEMPTS: usize = 3000;

/// From this many rooms, a hunt needs the shot even of a player who counts pits. In smaller caves
/// counting nearly always serves instead.
const ROOMY: usize = 36;

/// The hardest step that a no-guess cave needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// Walking on from calm rooms is enough.
    Calm,
    /// The wumpus must be located and shot.
    Hunt,
    /// The pits must be counted.
    Count,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Calm, Self::Hunt, Self::Count];
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["calm", "hunt", "count"][*self as usize])
    }
}

/// Why no no-guess cave was dealt.
///
/// ```
/// use wumpus::{Grade, Layout, NoSuchCave, Rules};
/// assert_eq!(Layout::deal_no_guess(Rules::YOB, Grade::Calm, 1), Err(NoSuchCave::NotClassic));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NoSuchCave {
    #[error("only classic rules have no-guess caves")]
    NotClassic,
    #[error(
        "no cave of that size and number of pits turned up at this grade; try another grade, or 6×6 with 4 pits"
    )]
    NotFound,
}

/// What a player is able to do.
#[derive(Clone, Copy)]
pub(crate) struct Skills {
    pub shooting: bool,
    pub counting: bool,
}

impl Layout {
    /// Deals a cave that can be won without a guess, and needs the technique of its `grade`.
    ///
    /// ```
    /// use wumpus::{AgentName, Grade, Layout, Rules};
    /// let layout = Layout::deal_no_guess(Rules::classic(6, 6, 4).unwrap(), Grade::Hunt, 1).unwrap();
    /// assert!(wumpus::play(&mut AgentName::Cautious.agent(0), layout).unwrap().view().won());
    /// ```
    pub fn deal_no_guess(rules: Rules, grade: Grade, seed: u64) -> Result<Self, NoSuchCave> {
        if rules.family() != Family::Classic {
            return Err(NoSuchCave::NotClassic);
        }
        let mut dice = Dice::new(seed);
        let attempt = |_| {
            let layout = Self::deal(rules, dice.seed());
            let rooms = hiding_places(&layout, grade) - RoomSet::of(layout.wumpus());
            rooms.first()?;
            Setup { gold: Some(dice.pick(rooms)), ..layout.setup() }.check().ok()
        };
        (0..ATTEMPTS).find_map(attempt).ok_or(NoSuchCave::NotFound)
    }
}

/// The rooms that the technique of `grade` reaches, and a player without it does not.
fn hiding_places(layout: &Layout, grade: Grade) -> RoomSet {
    let map = layout.rules().map();
    let start = RoomSet::of(layout.start());
    let warned = map.around(layout.pits() | RoomSet::of(layout.wumpus()));
    if warned.meets(start) {
        return RoomSet::EMPTY;
    }
    let quiet = map.flood(start, map.rooms() - warned);
    let calm = quiet | map.around(quiet);
    let reach = |from: RoomSet, shooting: bool, counting: bool| {
        reach(layout, from, Skills { shooting, counting })
    };
    match grade {
        Grade::Calm => calm - start - map.around(start),
        Grade::Hunt => reach(calm, true, false) - reach(calm, false, map.rooms().len() >= ROOMY),
        Grade::Count => reach(calm, true, true) - reach(calm, true, false),
    }
}

/// Every room that can be entered safely, having visited `from`.
pub(crate) fn reach(layout: &Layout, from: RoomSet, skills: Skills) -> RoomSet {
    let mut survey = Survey::blank(layout.rules());
    let mut safe = from;
    loop {
        survey.explore(safe, layout.pits(), layout.wumpus());
        let certain = Certainties::of(&survey, skills.counting);
        safe = certain.safe;
        if safe.is_empty() {
            let Some(aim) = certain.sure_shots(&survey).next().filter(|_| skills.shooting) else {
                return survey.visited;
            };
            survey.record_shot(aim, true);
        }
    }
}
