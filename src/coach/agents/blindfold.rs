//! The cave as it is imagined by an agent that has only its percepts.
//!
//! It knows the west and south walls, as a course's agent does. It finds the other two by bumping,
//! and until then supposes that the cave goes on. The picture is upside down, so that a room keeps its
//! place when the cave turns out taller.

use crate::world::{Action, Direction, Event, Grid, Room, Rules, View};

/// What a side is supposed to measure, until more of it has been seen. Tuned on dealt caves from 4×4 to 7×7.
const LIKELY_SIDE: usize = 6;
/// Rooms supposed beyond the farthest one visited: one next to it, and one out of smell for the wumpus.
const MARGIN: usize = 2;

#[derive(Default)]
pub struct Blindfold {
    picture: Option<View>,
    /// In the picture's rooms and directions.
    events: Vec<Event>,
    columns: Side,
    rows: Side,
}

#[derive(Clone, Copy, Default)]
struct Side {
    /// How far along it the agent has been, in rooms.
    reached: usize,
    has_met_wall: bool,
}

impl Side {
    fn reach(&mut self, place: u8) {
        self.reached = self.reached.max(usize::from(place) + 1);
    }

    fn supposed_length(self) -> usize {
        if self.has_met_wall {
            self.reached
        } else {
            (self.reached + MARGIN).clamp(LIKELY_SIDE, Grid::MAX_SIDE)
        }
    }
}

impl Blindfold {
    /// What the agent makes of a textbook game so far.
    pub fn picture(&mut self, real: &View) -> &View {
        let seen = self.events.len();
        let top_row = real.survey().grid().height() - 1;
        for &event in &real.events()[seen..] {
            self.perceive(match event {
                Event::Entered(room) => {
                    Event::Entered(Room::at(top_row - room.row(), room.column()))
                }
                Event::Turned(facing) => Event::Turned(flipped(facing)),
                other => other,
            });
        }
        let rules = Rules::textbook(self.columns.supposed_length(), self.rows.supposed_length())
            .expect("it is no smaller than what was walked");
        let (mut picture, drawn) = match self.picture.take() {
            Some(picture) if picture.rules() == rules => (picture, seen),
            _ => {
                (View::new(rules, Room::at(top_row - real.start().row(), real.start().column())), 1)
            }
        };
        self.events[drawn..].iter().for_each(|&event| picture.observe(event));
        self.picture.insert(picture)
    }

    fn perceive(&mut self, event: Event) {
        match (event, self.events.last()) {
            (Event::Entered(room), _) => {
                self.columns.reach(room.column());
                self.rows.reach(room.row());
            }
            (Event::Bumped, Some(Event::Turned(Direction::East))) => {
                self.columns.has_met_wall = true
            }
            (Event::Bumped, Some(Event::Turned(Direction::South))) => self.rows.has_met_wall = true,
            _ => {}
        }
        self.events.push(event);
    }

    /// An action in the picture, as it is taken in the real cave.
    pub fn in_reality(action: Action) -> Action {
        match action {
            Action::Go(direction) => Action::Go(flipped(direction)),
            Action::Face(direction) => Action::Face(flipped(direction)),
            other => other,
        }
    }
}

fn flipped(direction: Direction) -> Direction {
    match direction {
        Direction::North | Direction::South => direction.opposite(),
        Direction::East | Direction::West => direction,
    }
}
