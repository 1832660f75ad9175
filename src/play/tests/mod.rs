mod analysis;
mod daily;
mod dialogue;
mod import;
mod merging;
mod prose;
mod released;
mod slips;
mod storage;
mod yob;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Midend, Moment, Reply};
use crate::chalk::PlayedBy;
use crate::coach::Analyst;
use crate::parse::Command;
use crate::store::{Finished, Mode, Storage, Store};
use crate::words;
use crate::world::Mark;

/// `Y.S.. / ..... / W.H.. / ...H. / .....`
pub const CAVE: &str = "w1b14514c4d2b4b623b201b398c9";
pub const WIN: &str = "e, e, take gold, go home, climb";
/// 25 December 2026.
pub const CHRISTMAS: i32 = 20_812;

thread_local! {
    static NOW: Cell<Moment> = const { Cell::new(Moment { millis: 0, day: CHRISTMAS }) };
}

const EXPORT: &str = include_str!("../../../tests/data/export-v1.json");

/// Moves the clock and the calendar on.
pub fn wait(days: i32, millis: i64) {
    NOW.set(Moment { millis: NOW.get().millis + millis, day: NOW.get().day + days });
}

pub fn tick() -> Moment {
    NOW.replace(Moment { millis: NOW.get().millis + 1, ..NOW.get() })
}

/// A browser's storage, shared by its tabs.
#[derive(Clone, Default)]
pub struct Browser {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    /// How often its keys were listed, which is what takes long with many games.
    listings: Rc<Cell<usize>>,
    played_by: Option<PlayedBy>,
    quota: Rc<Cell<Option<usize>>>,
}

impl Browser {
    pub fn store(&self) -> Store {
        Store::new(Some(Box::new(self.clone())))
    }

    pub fn tab(&self) -> Midend {
        Midend::open(
            self.store(),
            tick,
            tick().millis as u64,
            None,
            self.played_by.unwrap_or(PlayedBy::Script),
        )
    }

    /// A tab with a game that counts, in `CAVE`.
    pub fn dealt(&self) -> Midend {
        let saved = format!(
            r#"{{"v":1,"id":"{}","replay":{{"cave":"{CAVE}","moves":""}},"notes":[],"aided":false}}"#,
            tick().millis
        );
        self.put("wumpus:play:classic-5x5-2", &saved);
        self.tab()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.values.borrow_mut().insert(key.into(), value.into());
    }

    fn size(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Browser {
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

impl Midend {
    fn finished_games(&mut self) -> Vec<Finished> {
        self.store_mut().games_by_key().into_iter().map(|(_, game)| game).collect()
    }
}

thread_local! {
    static ANALYST: RefCell<Analyst> = RefCell::default();
}

fn settle(tab: &mut Midend, reply: Reply) -> Reply {
    ANALYST.with_borrow_mut(|analyst| tab.settle(reply, analyst))
}

/// Answers every query, ratings included.
fn answer_all(tab: &mut Midend) -> Vec<Reply> {
    let mut replies = Vec::new();
    while let Some(pending) = tab.queries().first() {
        let answer = ANALYST.with_borrow_mut(|analyst| analyst.answer(&pending.query));
        replies.push(tab.receive(pending.ticket, answer));
    }
    replies
}

fn reply(tab: &mut Midend, line: &str) -> Reply {
    let reply = tab.type_line(line);
    settle(tab, reply)
}

fn say(tab: &mut Midend, line: &str) -> String {
    words::tell(&reply(tab, line)).to_string()
}

fn tap(tab: &mut Midend, command: impl Into<Command>) {
    let reply = tab.tap(vec![command.into()]);
    settle(tab, reply);
}

fn import(tab: &mut Midend, file: &str) -> String {
    let imported = tab.store_mut().import(file);
    tab.take_in_import();
    imported.map_or_else(|why| why.to_string(), |done| words::import_report(&done))
}

pub fn room(tab: &Midend) -> String {
    tab.chance().view().rules().room_name(tab.chance().view().at())
}
