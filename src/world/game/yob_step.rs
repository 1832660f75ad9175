//! The rules of Yob's game.

use super::Game;
use crate::world::{Action, ArrowPath, Event, Map, Outcome, Room, Senses};

const MAP: Map = Map::Dodecahedron;

impl Game {
    pub(super) fn step_yob(&mut self, action: Action) {
        let outcome = match action {
            Action::Move(room) => self.enter_yob(room),
            Action::Fire(path) => self.shoot_crooked(path),
            Action::Quit => Some(Outcome::Quit),
            _ => unreachable!("refused by View::check"),
        };
        match outcome {
            Some(outcome) => self.view.observe(Event::Ended(outcome)),
            None => self.sense_yob(),
        }
    }

    pub(super) fn sense_yob(&mut self) {
        let next_door = MAP.neighbours(self.view.at());
        self.view.observe(Event::Sensed(Senses {
            stench: next_door.contains(self.wumpus),
            breezes: (next_door & self.layout.pits()).len() as u8,
            bats: (next_door & self.layout.bats()).len() as u8,
            ..Senses::default()
        }));
    }

    fn enter_yob(&mut self, mut room: Room) -> Option<Outcome> {
        loop {
            self.view.observe(Event::Entered(room));
            if room == self.wumpus {
                self.view.observe(Event::MetWumpus);
                if let Some(eaten) = self.wake_wumpus() {
                    return Some(eaten);
                }
            }
            if !self.layout.bats().contains(room) {
                return self.layout.pits().contains(room).then_some(Outcome::Pit);
            }
            self.view.observe(Event::Snatched);
            room = self.dice.pick(MAP.rooms());
        }
    }

    fn shoot_crooked(&mut self, path: ArrowPath) -> Option<Outcome> {
        self.view.observe(Event::Loosed);
        let mut arrow = self.view.at();
        for &named in path.rooms() {
            let tunnels = MAP.neighbours(arrow);
            arrow = if tunnels.contains(named) { named } else { self.dice.pick(tunnels) };
            self.view.observe(Event::ArrowEntered(arrow));
            if arrow == self.wumpus {
                self.wumpus_alive = false;
                self.view.observe(Event::Screamed);
                return Some(Outcome::Won);
            } else if arrow == self.view.at() {
                return Some(Outcome::Shot);
            }
        }
        self.view.observe(Event::Missed);
        self.wake_wumpus().or((self.view.arrows() == 0).then_some(Outcome::Unarmed))
    }

    fn wake_wumpus(&mut self) -> Option<Outcome> {
        self.view.observe(Event::Woke);
        let mut choices = MAP.neighbours(self.wumpus);
        choices.insert(self.wumpus);
        self.wumpus = self.dice.pick(choices);
        (self.wumpus == self.view.at()).then_some(Outcome::Eaten)
    }
}
