//! The map of a chalk cave: the usual scene, and what is drawn over it.

use super::Focus;
use crate::chalk::{ChalkGame, Claim, Hazards};
use crate::ui::scene::Scene;
use crate::world::{Notes, Room, RoomSet};

pub struct Annotated {
    pub scene: Scene,
    pub annotations: Annotations,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    /// The room of each clue that has been read, in order.
    pub walls: Vec<Room>,
    pub outlines: Vec<Outline>,
    pub located: Vec<Claim>,
    pub imagined: Option<Hazards>,
    pub danger: RoomSet,
    pub culprit: Option<Room>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// The clue's, from 1.
    pub number: usize,
    pub rooms: RoomSet,
    pub minus: RoomSet,
}

impl Annotated {
    pub fn of(game: &ChalkGame, notes: &Notes, focus: &Focus) -> Self {
        let knowledge = game.knowledge();
        let mut scene = Scene::of(game.view(), game.truth(), false);
        // The way home crosses everything, and says nothing about the solving.
        scene.overlays.trail.clear();
        scene.taps = game.view().within_reach();
        scene.overlays.spotlight.lit = focus.lit;
        scene.overlays.spotlight.target = focus.target;
        scene.overlays.spotlight.shot = focus.shot.clone();
        let mut located = focus.located.clone();
        if focus.imagined.is_none() && !scene.revealed {
            let notes = notes.outside(game.view().visited());
            located.retain(|claim| notes.on(claim.room()).is_empty());
            scene.write_notes(&notes, false);
        }
        let outline = |&at: &usize| {
            let (clue, grid) = (knowledge.clues[at].clue, knowledge.grid());
            Outline { number: at + 1, rooms: clue.rooms(grid), minus: clue.minus(grid) }
        };
        let annotations = Annotations {
            walls: knowledge.clues.iter().map(|read| read.at).collect(),
            outlines: focus.clues.iter().map(outline).collect(),
            located,
            imagined: focus.imagined,
            danger: focus.danger,
            culprit: focus.culprit,
        };
        scene.overlays.covered = annotations.hazards().iter().map(|claim| claim.room()).collect();
        scene.overlays.remarks = annotations.spoken();
        Self { scene, annotations }
    }
}

impl Annotations {
    /// Those that are drawn without having been seen.
    pub fn hazards(&self) -> Vec<Claim> {
        match self.imagined {
            Some(cave) => {
                cave.pits.iter().map(Claim::Pit).chain([Claim::Wumpus(cave.wumpus)]).collect()
            }
            None => self.located.clone(),
        }
    }

    /// What a screen reader adds to each room's name.
    fn spoken(&self) -> Vec<(Room, String)> {
        let mut remarks = Vec::new();
        for (number, &room) in (1..).zip(&self.walls) {
            remarks.push((room, format!("holds clue {number}")));
        }
        for Outline { number, rooms, minus } in &self.outlines {
            remarks.extend(rooms.iter().map(|room| (room, format!("in clue {number}"))));
            remarks.extend(minus.iter().map(|room| (room, format!("compared in clue {number}"))));
        }
        let manner = if self.imagined.is_some() { "imagined" } else { "proved" };
        for claim in self.hazards() {
            let hazard = if matches!(claim, Claim::Pit(_)) { "pit" } else { "wumpus" };
            remarks.push((claim.room(), format!("{manner} {hazard}")));
        }
        remarks.extend(self.danger.iter().map(|room| (room, "where it goes wrong".into())));
        remarks
    }
}
