//! What the page holds, for its screens to draw.

use std::rc::Rc;

use crate::coach::Failure;
use crate::play::Destination;
use crate::play::{ChalkSession, Midend, Session};
use crate::store::{Exporting, SavedGame};
use crate::ui::chalk::{Annotated, Archive, Focus};
use crate::ui::editor::Editor;
use crate::ui::exercises::Exercises;
use crate::ui::home_screen::{Host, Offer};
use crate::ui::input::BrowserTask;
use crate::ui::lab::Lab;
use crate::ui::narrator::Narrator;
use crate::ui::record::Records;
use crate::ui::summary::Summary;
use crate::ui::tool::{HintedBow, Tool};
use crate::ui::trail::Trail;
use crate::ui::workshop::Workshop;
use crate::world::{Dice, Replay};

pub struct Shell {
    pub midend: Midend,
    pub narrator: Narrator,
    pub summary: Summary,
    pub tool: Tool,
    pub focus: Focus,
    pub trail: Trail,
    pub editor: Editor,
    pub lab: Lab,
    pub workshop: Workshop,
    pub exercises: Exercises,
    /// The chalk cave that could not be dealt, while there is no other to show.
    pub undealt: Option<(Destination, Failure)>,
    /// Whether what was just shared has reached the clipboard.
    pub is_copied: bool,
    pub host: Host,
    pub offer: Option<Offer>,

    /// How the last thing done in the open dialog went.
    pub feedback: String,
    // Each of these is read when its dialog opens.
    pub records: Option<Rc<Records>>,
    pub archive: Option<Archive>,
    pub unfinished_dailies: Vec<SavedGame>,
    pub unfinished_practice: Vec<Replay>,

    pub(super) hinted_bow: Option<HintedBow>,
    pub(super) exporting: Option<Exporting>,
    pub(super) is_hidden: bool,
    pub(super) tasks: Vec<BrowserTask>,
    /// The page's own address, for links.
    pub(super) site: String,
    pub(super) dice: Dice,
}

impl Shell {
    pub fn new(mut midend: Midend, site: String, seed: u64) -> Self {
        Self {
            narrator: Narrator::resume(&mut midend),
            summary: Summary::read(&mut midend),
            midend,
            tool: Tool::Walk,
            focus: Focus::default(),
            trail: Trail::default(),
            editor: Editor::default(),
            lab: Lab::default(),
            workshop: Workshop::default(),
            exercises: Exercises::default(),
            undealt: None,
            is_copied: false,
            host: Host::default(),
            offer: None,
            feedback: String::new(),
            records: None,
            archive: None,
            unfinished_dailies: Vec::new(),
            unfinished_practice: Vec::new(),
            hinted_bow: None,
            exporting: None,
            is_hidden: false,
            tasks: Vec::new(),
            site,
            dice: Dice::new(seed),
        }
    }

    /// Whether it has long work in hand, which goes on with each `Input::NextBatch`.
    pub fn has_batches(&self) -> bool {
        self.exporting.is_some() || self.midend.store().is_recounting()
    }

    /// Of the chalk cave that is on show, is being dealt, or could not be.
    pub fn destination(&self) -> Option<&Destination> {
        self.midend.destination().or(self.undealt.as_ref().map(|(destination, _)| destination))
    }

    /// What the Shoot button takes up.
    pub fn bow(&self) -> Tool {
        let session = self.midend.session();
        let hinted = self.hinted_bow.as_ref().and_then(|hinted| hinted.for_view(session.view()));
        hinted.unwrap_or_else(|| Tool::bow(session))
    }

    pub fn chalk_map(&self, session: &ChalkSession) -> Annotated {
        let mut map = Annotated::of(
            &session.game,
            &session.notes,
            &session.sketch,
            session.trusted(),
            &self.focus,
        );
        self.tool.draw_on(&mut map.scene, Session::Chalk(session));
        map
    }
}
