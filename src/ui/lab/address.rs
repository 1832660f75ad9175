//! The lab as a link.

use super::{Lab, Tab};
use crate::reason::logic::Problem;
use crate::world::formats::fields;

/// The lab as it first opens.
pub const PLAIN_ADDRESS: &str = "board";

impl Lab {
    /// As it was when it had this address.
    pub fn at(address: Option<String>) -> Self {
        let mut lab = Self::default();
        if let Some(address) = address {
            lab.follow(&address).ok();
        }
        lab
    }

    /// What follows the `#` of a link to all this.
    pub fn address(&self) -> String {
        let usual = Self::default();
        if (&self.problem, self.selected, self.tab) == (&usual.problem, usual.selected, usual.tab) {
            return PLAIN_ADDRESS.into();
        }
        self.link(self.tab)
    }

    /// The same for someone else, who wants the answer and not the list of exports.
    pub fn shared_address(&self) -> String {
        self.link(Tab::first_for(&self.problem))
    }

    fn link(&self, tab: Tab) -> String {
        let room = fields::rooms(self.board().survey.rules, [self.selected]);
        let view = fields::write(&[("room", room), ("tab", tab.name().to_lowercase())]);
        format!("{}&{view}", self.problem.to_link())
    }

    pub(super) fn follow(&mut self, link: &str) -> Result<(), fields::FieldError> {
        let (problem, fields) = (Problem::from_link(link)?, Problem::fields_of(link)?);
        let room = fields.rooms("room", problem.board.grid())?.first();
        let named =
            |name: String| Tab::ALL.into_iter().find(|tab| tab.name().eq_ignore_ascii_case(&name));
        self.tab = fields.get("tab").and_then(named).unwrap_or(Tab::first_for(&problem));
        self.take_up(problem);
        self.selected = room.unwrap_or(self.selected);
        Ok(())
    }
}
