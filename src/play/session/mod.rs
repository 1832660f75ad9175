//! One game, with the player's notes, answering commands.

mod notebook;
mod travel;

use std::cell::RefCell;

use super::Notes;
use crate::cave::RoomSet;
use crate::coach::why;
use crate::game::Game;
use crate::infer::Odds;
use crate::rules::{Action, Event, Family, Refusal};
use crate::text::{Command, Thing, describe, help, narrate};
use crate::view::{Survey, View};

/// What a command did, or why it did not: a refusal also ends a chain.
pub type Answer = Result<String, String>;

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub notes: Notes,
    /// Whether the player took a hint or saw the odds.
    pub aided: bool,
    /// The rooms that the last proof or hint was about.
    pub lit: RoomSet,
    /// What was known when the last nudge was given. A hint gives the move while that holds.
    pub nudged: Option<Survey>,
    /// The last odds worked out, and the actions that they followed.
    odds: RefCell<Option<(Vec<Action>, Odds)>>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            notes: Notes::default(),
            aided: false,
            lit: RoomSet::EMPTY,
            nudged: None,
            odds: RefCell::default(),
        }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn odds(&self) -> Odds {
        let mut known = self.odds.borrow_mut();
        known.take_if(|known| known.0 != self.game.actions());
        known.get_or_insert_with(|| (self.game.actions().into(), Odds::of(self.view()))).1.clone()
    }

    pub fn is_over(&self) -> bool {
        self.view().outcome().is_some()
    }

    /// Answers a command that concerns this game alone.
    pub fn execute(&mut self, command: Command) -> Answer {
        let view = self.view();
        if self.is_over() && command.is_weighty() {
            return Err(Refusal::GameOver.to_string());
        }
        match command {
            Command::Go(way) => self.go(way),
            Command::GoTo(room) => self.go_to(room, false),
            Command::Enter(room) => self.go_to(room, true),
            Command::Home if view.rules().family() == Family::Yob => {
                Err(Refusal::NothingToFetch.to_string())
            }
            Command::Home => self.go_to(view.start(), false),
            Command::Face(way) => self.act(Action::Face(way.from(view.facing()))),
            Command::Shoot(way) => {
                let aim = way.from(view.facing());
                if aim != view.facing() && view.check(Action::Shoot).is_ok() {
                    self.act(Action::Face(aim))?;
                }
                self.act(Action::Shoot)
            }
            Command::Fire(path) => self.act(Action::Fire(path)),
            Command::Take(Thing::Gold) => self.act(Action::Take),
            Command::Take(thing) => Err(describe::untakeable(view, thing)),
            Command::Drop(Thing::Gold) => self.act(Action::Drop),
            Command::Drop(thing) => Err(describe::undroppable(view, thing)),
            Command::Climb => self.act(Action::Climb),
            Command::Quit => self.act(Action::Quit),
            Command::Look => Ok(narrate::look(view)),
            Command::Examine(thing) => Ok(describe::thing(view, thing).into()),
            Command::Listen | Command::Smell | Command::Wait if self.is_over() => {
                Ok(narrate::look(view))
            }
            Command::Listen => Ok(describe::listen(view).into()),
            Command::Smell => Ok(describe::smell(view).into()),
            Command::Wait => Ok("Time passes. Nothing in the cave takes any notice.".into()),
            Command::Inventory => Ok(describe::inventory(view)),
            Command::Help => Ok(help::help(view.rules())),
            Command::Mark(target, mark) => self.mark(target, mark),
            Command::Unmark(target, mark) => self.unmark(target, mark),
            Command::Why(target) => {
                let room = self.room_meant(target)?;
                Ok(self.explain(why::room(view.survey(), &self.odds(), room)))
            }
            Command::CheckNotes if self.notes.iter().next().is_none() => {
                Err("You have made no marks to check.".into())
            }
            Command::CheckNotes => {
                let marks: Vec<_> = self.notes.iter().collect();
                Ok(self.explain(why::check(view.survey(), &self.odds(), &marks)))
            }
            _ => unreachable!("the desk answers the commands that are not about one game"),
        }
    }

    fn explain(&mut self, explanation: why::Explanation) -> String {
        (self.aided, self.lit) = (true, explanation.rooms);
        explanation.text
    }

    fn act(&mut self, action: Action) -> Answer {
        let events = self.game.act(action).map_err(|refusal| refusal.to_string())?;
        let thwarted = |event: &Event| {
            matches!(event, Event::Bumped | Event::Futile(_) | Event::Snatched | Event::MetWumpus)
        };
        let thwarted = events.iter().any(thwarted);
        let story = narrate::latest(self.view());
        if thwarted { Err(story) } else { Ok(story) }
    }

    pub fn undo(&mut self) -> Answer {
        let kept =
            self.game.actions().len().checked_sub(1).ok_or("There is nothing to undo yet.")?;
        self.game = self.game.rewound(kept);
        Ok(format!("Undone. {}", narrate::look(self.view())))
    }
}
