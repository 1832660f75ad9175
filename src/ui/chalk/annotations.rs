//! The map of a chalk cave: the usual scene, and what is drawn over it.

use super::Focus;
use crate::chalk::{Cast, ChalkGame, Hazards, Pencil, Sketch};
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
    /// Where the senses and the clues on its whereabouts still allow a live wumpus.
    pub lairs: RoomSet,
    /// The pits that a proof finds on its way.
    pub located: RoomSet,
    pub sketch: Vec<(Room, Pencil)>,
    pub imagined: Option<Hazards>,
    /// They are drawn in any case.
    planks: RoomSet,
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
    pub fn of(
        game: &ChalkGame,
        notes: &Notes,
        sketch: &Sketch,
        trusted: Cast,
        focus: &Focus,
    ) -> Self {
        let knowledge = game.knowledge();
        let mut scene = Scene::of(game.view(), game.truth(), false);
        // The way home crosses everything, and says nothing about the solving.
        scene.overlays.trail.clear();
        scene.taps = game.view().within_reach();
        scene.overlays.spotlight.lit = focus.lit;
        scene.overlays.spotlight.target = focus.target;
        scene.overlays.spotlight.shot = focus.shot.clone();
        scene.overlays.faded = knowledge.spent_breezes();
        scene.is_lit = game.is_hunt() && game.view().won();
        let (mut located, mut lairs) = (focus.located, RoomSet::EMPTY);
        let mut sketched = Vec::new();
        if focus.imagined.is_none() && !scene.revealed {
            sketched = sketch.outside(game.view().visited());
            let notes = notes.outside(game.view().visited());
            located -= notes.iter().map(|(room, _)| room).collect();
            scene.write_notes(&notes, false);
            if !knowledge.survey.screamed {
                lairs = knowledge.lairs(trusted);
            }
        }
        let outline = |&at: &usize| {
            let (clue, grid) = (knowledge.clues[at].clue, knowledge.grid());
            Outline { number: at + 1, rooms: clue.rooms(grid), minus: clue.minus(grid) }
        };
        let annotations = Annotations {
            walls: knowledge.clues.iter().map(|read| read.at).collect(),
            outlines: focus.clues.iter().map(outline).collect(),
            lairs,
            located,
            sketch: sketched,
            planks: knowledge.survey.planks,
            imagined: focus.imagined,
            danger: focus.danger,
            culprit: focus.culprit,
        };
        scene.overlays.covered = annotations.pits() | annotations.wumpus().into_iter().collect();
        for &(room, pencil) in &annotations.sketch {
            if !matches!(pencil, Pencil::OneOf(_)) {
                scene.overlays.covered.insert(room);
            }
        }
        scene.overlays.remarks = annotations.spoken();
        Self { scene, annotations }
    }
}

impl Annotations {
    /// Those that are drawn without having been seen.
    pub fn pits(&self) -> RoomSet {
        self.imagined.map_or(self.located, |cave| cave.pits) - self.planks
    }

    pub fn wumpus(&self) -> Option<Room> {
        Some(self.imagined?.wumpus)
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
        for &(room, pencil) in &self.sketch {
            remarks.push((
                room,
                match pencil {
                    Pencil::OneOf(group) => format!("one of group {}", group + 1),
                    Pencil::SupposedPit => "supposed pit".into(),
                    Pencil::SupposedSafe => "supposed safe".into(),
                },
            ));
        }
        let manner = if self.imagined.is_some() { "imagined" } else { "proved" };
        remarks.extend(self.pits().iter().map(|room| (room, format!("{manner} pit"))));
        remarks.extend(self.wumpus().map(|room| (room, "imagined wumpus".into())));
        remarks.extend(self.lairs.iter().map(|room| (room, "may hide the wumpus".into())));
        remarks.extend(self.danger.iter().map(|room| (room, "where it goes wrong".into())));
        remarks
    }
}
