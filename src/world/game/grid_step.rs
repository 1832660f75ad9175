//! The rules of the two grid games.

use super::Game;
use crate::world::{ARROW_COST, Action, Direction, Event, Grid, Outcome, Refusal, Room, Senses};

impl Game {
    pub(super) fn step_grid(&mut self, grid: Grid, action: Action) {
        let at = self.view.at();
        self.pay_for(match action {
            Action::Go(direction) => i32::from(self.view.facing().turns_to(direction)) + 1,
            Action::Face(direction) => self.view.facing().turns_to(direction).into(),
            Action::Shoot => 1 + ARROW_COST,
            // Quitting must not be a cheaper way out than walking.
            Action::Quit => self.view.actions_to_leave().unwrap_or(0) as i32,
            _ => 1,
        });
        match action {
            Action::Face(direction) => self.view.observe(Event::Turned(direction)),
            Action::Go(direction) => {
                self.view.observe(Event::Turned(direction));
                match grid.step(at, direction) {
                    Some(room) => self.enter_grid(grid, room),
                    None => self.view.observe(Event::Bumped),
                }
            }
            Action::Shoot => self.shoot_straight(grid, self.view.facing()),
            Action::Take => {
                self.gold = None;
                self.view.observe(Event::TookGold);
            }
            Action::Drop => {
                self.gold = Some(at);
                self.view.observe(Event::DroppedGold);
            }
            Action::Climb => self.view.observe(Event::Ended(Outcome::Escaped)),
            Action::Quit => self.view.observe(Event::Ended(Outcome::Quit)),
            Action::Move(_) | Action::Fire(_) => unreachable!("refused by View::check"),
        }
    }

    /// Whether this refusal is one of the textbook's futile actions, which still cost.
    pub(super) fn charges_for(&self, refusal: Refusal) -> bool {
        use Refusal::{AlreadyCarrying, NoArrow, NoGoldHere, NotAtExit};
        self.layout.rules().action_cost() > 0
            && matches!(refusal, NoArrow | NoGoldHere | AlreadyCarrying | NotAtExit)
    }

    pub(super) fn pay_for(&mut self, actions: i32) {
        let points = actions * self.layout.rules().action_cost();
        if points > 0 {
            self.view.observe(Event::Paid(points));
        }
    }

    pub(super) fn sense_grid(&mut self, grid: Grid) {
        let at = self.view.at();
        let next_door = grid.neighbours(at);
        let strongest_wind = if self.layout.rules().has_gales() { 2 } else { 1 };
        self.view.observe(Event::Sensed(Senses {
            stench: next_door.contains(self.wumpus) || at == self.wumpus,
            breezes: (next_door & self.layout.pits()).len().min(strongest_wind) as u8,
            bats: 0,
            glitter: self.gold == Some(at),
            body: at == self.wumpus,
            plank: false,
        }));
    }

    fn enter_grid(&mut self, grid: Grid, room: Room) {
        self.view.observe(Event::Entered(room));
        let is_pit = self.layout.pits().contains(room);
        if is_pit && self.layout.rules().is_chalk() {
            // A chalk cave lets nobody into a pit who has not proved it and brought a plank.
            self.view.observe(Event::Sensed(Senses { plank: true, ..Senses::default() }));
        } else if is_pit {
            self.view.observe(Event::Ended(Outcome::Pit));
        } else if room == self.wumpus && self.wumpus_alive {
            self.view.observe(Event::Ended(Outcome::Eaten));
        } else {
            self.sense_grid(grid);
        }
    }

    fn shoot_straight(&mut self, grid: Grid, direction: Direction) {
        self.wumpus_alive = !grid.arrow_line(self.view.at(), direction).contains(self.wumpus);
        self.view.observe(Event::Loosed);
        self.view.observe(if self.wumpus_alive { Event::Missed } else { Event::Screamed });
    }
}
