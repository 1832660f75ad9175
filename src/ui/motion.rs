//! What a reply looks and sounds like. It is made from beats and views alone, so it can reveal nothing.

use std::ops::Range;

use crate::chalk::Advance;
use crate::play::{Beat, Reply};
use crate::world::{Event, Outcome, Room, RoomSet, Rules, View};

const STEP_MILLIS: u32 = 240;
/// However long a walk is, it takes no longer than this.
const WALK_MILLIS: u32 = 1100;
const ARROW_MILLIS_A_ROOM: u32 = 170;
/// The cave lights up between the scream and the gold's setting off.
const LIGHTING_MILLIS: u32 = 1500;
const HAUL_MILLIS: u32 = 1300;
/// Rooms open in at most this many waves. `styles/motion.css` has a delay for each.
const WAVES: usize = 8;

/// A motion, and what it takes to lay it over the map.
#[derive(Clone, PartialEq)]
pub struct Staging {
    pub motion: Motion,
    pub rules: Rules,
    /// As in the `Scene`.
    pub centre: Option<Room>,
    pub at: Room,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    /// Tells it from the last one, which may have been just the same.
    pub id: u32,
    /// The rooms that the lamp passes through, from the one that it left.
    pub walk: Vec<Room>,
    /// The same for the arrow.
    pub arrow: Vec<Room>,
    /// The same for the gold, when it comes home by itself from the wumpus's room.
    pub haul: Vec<Room>,
    /// The rooms that change as the lamp goes by, in order.
    pub opened: Vec<RoomSet>,
    /// The rest of a cave whose game has ended, nearest first.
    pub revealed: Vec<RoomSet>,
    pub breeze: bool,
    pub stench: bool,
    pub climax: Option<Climax>,
    pub is_fatal: bool,
}

/// What happens once the lamp or the arrow has arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Climax {
    Fall,
    Jaws,
    Bats,
    Gold,
    Scream,
    Daylight,
    /// A step or a shot in a chalk cave was not proved.
    Slip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Step,
    Breeze,
    Stench,
    Bow,
    Climax(Climax),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    pub after_millis: u32,
}

impl Motion {
    /// `before` is the view that the player had until `reply`.
    pub fn of(reply: &Reply, before: &View, id: u32) -> Self {
        let mut views = vec![before];
        for beat in &reply.beats {
            match beat {
                Beat::Opened(_)
                | Beat::ChalkOpened(_)
                | Beat::MovedElsewhere { .. }
                | Beat::Undone(_) => {
                    return Self { id, ..Self::default() };
                }
                Beat::Acted(steps, _) => views.extend(steps.iter().map(|step| &step.view)),
                Beat::Slipped(..) => {
                    return Self { id, climax: Some(Climax::Slip), ..Self::default() };
                }
                Beat::Advanced { advance, .. } if !advance.haul.is_empty() => {
                    return Self { id, ..Self::end_of_hunt(advance) };
                }
                Beat::Advanced { advance, .. } => {
                    views.extend(&advance.asked);
                    // Only the last step over known ground is shown, so that news never waits for the lamp.
                    if advance.asked.last().is_some_and(View::is_new_here) && views.len() > 2 {
                        views.drain(..views.len() - 2);
                    }
                    views.extend(&advance.onward);
                }
                _ => {}
            }
        }
        Self { id, ..Self::through(&views) }
    }

    /// The arrow flies, the cave lights up from the lair outwards, and the gold comes home.
    fn end_of_hunt(advance: &Advance) -> Self {
        let (Some(archer), Some(&lair)) = (advance.asked.last(), advance.haul.first()) else {
            return Self::default();
        };
        let mut arrow = vec![archer.at()];
        arrow.extend(
            archer.flight(archer.pose()).into_iter().take_while(|&room| room != lair).chain([lair]),
        );
        let revealed = in_waves(&rings_around(lair, archer));
        Self {
            arrow,
            haul: advance.haul.clone(),
            revealed,
            climax: Some(Climax::Scream),
            ..Self::default()
        }
    }

    /// When the gold sets off for home, and when it gets there.
    pub fn haul_millis(&self) -> Range<u32> {
        let start = self.arrival_millis() + LIGHTING_MILLIS;
        start..start + HAUL_MILLIS
    }

    /// From the first of `views` through the rest, each of which follows one action.
    fn through(views: &[&View]) -> Self {
        let mut motion = Self::default();
        for step in views.windows(2) {
            motion.add_step(step[0], step[1]);
        }
        motion.opened = in_waves(&motion.opened);
        if let [before, .., last] = views
            && last.is_over()
            && !before.is_over()
        {
            motion.revealed = in_waves(&rings_around(last.at(), last));
            motion.is_fatal = last.outcome().is_some_and(Outcome::is_death);
        }
        motion
    }

    pub fn walk_millis(&self) -> u32 {
        WALK_MILLIS.min(STEP_MILLIS * self.walk.len().saturating_sub(1) as u32)
    }

    pub fn arrow_millis(&self) -> u32 {
        WALK_MILLIS.min(ARROW_MILLIS_A_ROOM * self.arrow.len().saturating_sub(1) as u32)
    }

    /// When the climax begins.
    pub fn arrival_millis(&self) -> u32 {
        self.walk_millis().max(self.arrow_millis())
    }

    pub fn cues(&self) -> Vec<Cue> {
        let mut cues = Vec::new();
        let mut cue = |sound: Sound, after_millis: u32| cues.push(Cue { sound, after_millis });
        for after_millis in (0..self.walk_millis()).step_by(STEP_MILLIS as usize) {
            cue(Sound::Step, after_millis);
        }
        if !self.arrow.is_empty() {
            cue(Sound::Bow, 0);
        }
        if self.breeze {
            cue(Sound::Breeze, self.walk_millis());
        }
        if self.stench {
            cue(Sound::Stench, self.walk_millis());
        }
        if let Some(climax) = self.climax {
            cue(Sound::Climax(climax), self.arrival_millis());
        }
        if !self.haul.is_empty() {
            cue(Sound::Climax(Climax::Gold), self.haul_millis().start);
            cue(Sound::Climax(Climax::Daylight), self.haul_millis().end);
        }
        cues
    }

    fn add_step(&mut self, before: &View, after: &View) {
        let mut has_moved = false;
        for &event in after.latest_events() {
            match event {
                Event::Entered(room) => {
                    if self.walk.is_empty() {
                        self.walk.push(before.at());
                    }
                    self.walk.push(room);
                    (has_moved, self.breeze, self.stench) = (true, false, false);
                }
                Event::Sensed(senses) if has_moved => {
                    (self.breeze, self.stench) = (senses.breezes > 0, senses.stench);
                    if senses.glitter {
                        self.climax = Some(Climax::Gold);
                    }
                }
                Event::Loosed => {
                    self.arrow = [vec![before.at()], before.flight(before.pose())].concat();
                }
                Event::ArrowEntered(room) => self.arrow.push(room),
                Event::Screamed | Event::Ended(Outcome::Shot) => self.climax = Some(Climax::Scream),
                Event::TookGold => self.climax = Some(Climax::Gold),
                Event::Snatched => self.climax = Some(Climax::Bats),
                Event::Ended(Outcome::Pit) => self.climax = Some(Climax::Fall),
                Event::Ended(Outcome::Eaten) => self.climax = Some(Climax::Jaws),
                Event::Ended(_) if after.won() => self.climax = Some(Climax::Daylight),
                _ => {}
            }
        }
        if has_moved {
            let entered = (after.visited() | RoomSet::of(after.at())) - before.visited();
            self.opened.push(entered | (after.frontier() - before.frontier()));
        }
    }
}

/// The rooms that were never entered, by their distance from `centre`.
fn rings_around(centre: Room, view: &View) -> Vec<RoomSet> {
    let (mut reached, mut rings) = (RoomSet::of(centre), Vec::new());
    loop {
        let ring = view.rules().map().around(reached) - reached;
        if ring.is_empty() {
            return rings;
        }
        reached |= ring;
        rings.push(ring - view.visited());
    }
}

fn in_waves(groups: &[RoomSet]) -> Vec<RoomSet> {
    let together =
        |groups: &[RoomSet]| groups.iter().fold(RoomSet::EMPTY, |all, &rooms| all | rooms);
    groups.chunks(groups.len().div_ceil(WAVES).max(1)).map(together).collect()
}
