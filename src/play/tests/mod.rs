mod dialogue;
mod storage;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::store::{Shelf, Store};
use super::{Desk, Moment};
use crate::solve::Exact;

/// `Y.S.. / ..... / W.H.. / ...H. / .....`
const CAVE: &str = "w1b14514c4d2b4b623b201b398c9";
const WIN: &str = "e, e, take gold, go home, climb";
/// 25 December 2026.
const CHRISTMAS: i32 = 20_812;

thread_local! {
    static NOW: Cell<Moment> = const { Cell::new(Moment { millis: 0, day: CHRISTMAS }) };
}

fn tick() -> Moment {
    NOW.replace(Moment { millis: NOW.get().millis + 1, ..NOW.get() })
}

/// A browser's storage, shared by its tabs.
#[derive(Clone, Default)]
struct Browser {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    /// How often its keys were listed, which is what takes long with many games.
    listings: Rc<Cell<usize>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl Browser {
    fn tab(&self) -> Desk {
        Desk::open(
            Store::new(Some(Box::new(self.clone()))),
            Box::new(Exact::default()),
            tick,
            tick().millis as u64,
            None,
        )
    }

    /// A tab with a game that counts, in `CAVE`.
    fn dealt(&self) -> Desk {
        let saved = format!(
            r#"{{"v":1,"id":"{}","replay":{{"cave":"{CAVE}","moves":""}},"notes":[],"aided":false}}"#,
            tick().millis
        );
        self.put("wumpus:play:classic-5x5-2", &saved);
        self.tab()
    }

    fn put(&self, key: &str, value: &str) {
        self.values.borrow_mut().insert(key.into(), value.into());
    }

    fn size(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Shelf for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self.quota.get().is_none_or(|quota| {
            self.size() - freed + key.len() + value.len() <= quota.max(self.size())
        });
        if fits {
            self.put(key, value);
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.listings.set(self.listings.get() + 1);
        self.values.borrow().keys().cloned().collect()
    }

    fn count(&self) -> usize {
        self.values.borrow().len()
    }
}

fn say(desk: &mut Desk, line: &str) -> String {
    desk.type_line(line).text
}

fn room(desk: &Desk) -> String {
    desk.session().view().rules().room_name(desk.session().view().at())
}
