//! What the map shows of the lab's findings.

use super::{Lab, ProofReading, Tab};
use crate::coach::lab::{Detail, Report};
use crate::reason::logic::{Conflict, Formula, Kind, Symbol};
use crate::ui::scene::Scene;
use crate::words::analysis::Spotlight;
use crate::world::{Mark, Notes};

impl Lab {
    pub fn reading<'a>(&self, report: &'a Report) -> Option<ProofReading<'a>> {
        match (self.tab, &report.detail) {
            (Tab::Proof, Some(Ok(Detail::Proof(proof)))) => {
                Some(ProofReading { proof, made: self.resolutions })
            }
            _ => None,
        }
    }

    pub fn scene(&self, report: Option<&Report>) -> Scene {
        let (clues, grid) = (self.board().clues(), self.board().grid());
        let mut scene = Scene::of_survey(&clues);
        scene.overlays.selected = Some(self.selected);
        let mut marks = Notes::default();
        for (hazard, mark) in [(Kind::Pit, Mark::Pit), (Kind::Wumpus, Mark::Wumpus)] {
            let rooms = grid.rooms().filter(|&room| self.board().is_marked(hazard, room));
            rooms.iter().for_each(|room| marks.write(room, mark));
        }
        scene.write_notes(&marks, false);
        let asked = self.typed_question().ok().flatten();
        scene.overlays.spotlight.target =
            Symbol::rooms(grid, asked.iter().flat_map(Formula::symbols));
        // A report on a board of another size may stand in for a moment.
        if let Some(report) = report.filter(|report| report.inquiry.board.grid() == grid) {
            self.add_findings(report, &mut scene);
        }
        if !self.pointed.is_empty() {
            scene.overlays.spotlight.lit = self.pointed;
        }
        if scene.overlays.odds.is_none() {
            scene.overlays.spotlight.named = clues.unvisited();
        }
        scene
    }

    fn add_findings(&self, report: &Report, scene: &mut Scene) {
        let (overlays, grid) = (&mut scene.overlays, self.board().grid());
        match &report.odds {
            // Percentages would distract from a lesson in logic.
            Ok(odds) if matches!(self.tab, Tab::Board | Tab::Working | Tab::Export) => {
                overlays.odds.clone_from(odds);
            }
            Err(Conflict::Clues(rooms)) => overlays.aimed = *rooms,
            _ => {}
        }
        match &report.detail {
            Some(Ok(Detail::Explanation(explanation))) => {
                overlays.spotlight = Spotlight::on_proof(scene.rules, explanation);
            }
            Some(Ok(Detail::Models(models))) => {
                overlays.spotlight.lit = Symbol::rooms(grid, models.symbols.iter().copied());
            }
            Some(Ok(Detail::Working(working))) => overlays.spotlight.lit = working.rooms.frontier,
            _ => {}
        }
        if let Some(reading) = self.reading(report) {
            overlays.spotlight.lit = Symbol::rooms(grid, reading.symbols());
        }
    }
}
