//! On an iPhone, Safari erases storage after a week away. The Home Screen app keeps its own, which starts empty.

use super::route::Page;
use crate::play::Midend;
use crate::store::Store;

const DISMISSAL: &str = "home screen";

/// Where the page is running.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Host {
    SafariTab,
    HomeScreenApp,
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Install,
    BringRecord,
}

impl Offer {
    /// It lies over the map, so it waits for a moment when that is not being played on.
    pub fn due(host: Host, page: &Page, midend: &mut Midend) -> Option<Self> {
        let is_in_cave = matches!(page, Page::Chance | Page::Chalk(_));
        let is_unbegun = *page == Page::Chance && midend.session().view().visited().len() == 1;
        let offer = match host {
            Host::SafariTab if is_in_cave && midend.session().is_over() => Self::Install,
            Host::HomeScreenApp if is_unbegun => Self::BringRecord,
            _ => return None,
        };
        if midend.store_mut().has_told(DISMISSAL) {
            return None;
        }
        let has_record = midend.store_mut().has_games() || midend.calendar().has_any_solved();
        match offer {
            Self::Install => has_record.then_some(offer),
            Self::BringRecord => (!has_record).then_some(offer),
        }
    }

    pub fn dismiss(store: &mut Store) {
        store.is_first_telling(DISMISSAL);
    }
}
