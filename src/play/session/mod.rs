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
use crate::text::{Command, describe, help, narrate};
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
    /// How many actions had been taken when each command began.
    commands: Vec<usize>,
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
            commands: Vec::new(),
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
        if let Some(deeds) = command.deeds(view) {
            return self.follow(&deeds);
        }
        match command {
            Command::Go(way) => self.act(self.step(way)?),
            Command::GoTo(room) => self.go_to(room, false),
            Command::Enter(room) => self.go_to(room, true),
            Command::Home if view.rules().family() == Family::Yob => {
                Err(Refusal::NothingToFetch.to_string())
            }
            Command::Home => self.go_to(view.start(), false),
            Command::Take(thing) => Err(describe::untakeable(view, thing)),
            Command::Drop(thing) => Err(describe::undroppable(view, thing)),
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

    /// Takes every action, and tells of the last.
    fn follow(&mut self, actions: &[Action]) -> Answer {
        let Some((&last, earlier)) = actions.split_last() else { return Ok(String::new()) };
        for &action in earlier {
            self.game.act(action).map_err(|refusal| refusal.to_string())?;
        }
        self.act(last)
    }

    /// Notes that a command begins here, so that `undo` takes back all of its actions.
    pub fn begin_command(&mut self) {
        let taken = self.game.actions().len();
        self.commands.retain(|&began| began < taken);
        self.commands.push(taken);
    }

    /// Of a game that was reloaded, only the actions are known, so those go one at a time.
    pub fn undo(&mut self) -> Answer {
        let last =
            self.game.actions().len().checked_sub(1).ok_or("There is nothing to undo yet.")?;
        let began = self.commands.iter().rfind(|&&began| began <= last);
        self.game = self.game.rewound(*began.unwrap_or(&last));
        Ok(format!("Undone. {}", narrate::look(self.view())))
    }
}
