//! The knowledge base of a course problem: one mark to a room.
//!
//! Its flaw is kept on purpose: an `M` can hide a pit, and after the shot every `M` counts as safe.

use crate::reason::solve::Plan;
use crate::world::{Action, Dice, Direction, Grid, Room, RoomSet, Senses, View};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Belief {
    Unknown,
    Safe,
    MaybeWumpus,
    MaybePit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Classroom {
    grid: Grid,
    marks: [Belief; 256],
    smelly: RoomSet,
    found: Option<Room>,
    shot: bool,
    /// Those of this turn.
    inferences: Vec<Inference>,
}

/// One use of one of its rules.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Inference {
    pub cause: Cause,
    /// The marks that it changed, as they now are.
    pub marked: Vec<(Room, Belief)>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Cause {
    Calm,
    Breeze,
    Stench,
    /// Every side of the stench in `smelly` but `lair` is safe or a wall.
    CheckOfThree {
        smelly: Room,
        lair: Room,
    },
    Shot,
}

/// What it made of a turn.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Conclusion {
    Won,
    Stuck,
    Step(Room),
    Shot(Room),
}

impl Belief {
    pub fn letter(self) -> &'static str {
        [".", "Y", "M", "B"][self as usize]
    }
}

impl Classroom {
    pub fn new(grid: Grid) -> Self {
        let (marks, smelly) = ([Belief::Unknown; 256], RoomSet::EMPTY);
        Self { grid, marks, smelly, found: None, shot: false, inferences: Vec::new() }
    }

    pub fn mark(&self, room: Room) -> Belief {
        self.marks[room.index()]
    }

    pub fn found(&self) -> Option<Room> {
        self.found
    }

    pub fn take_inferences(&mut self) -> Vec<Inference> {
        std::mem::take(&mut self.inferences)
    }

    pub fn marked(&self, mark: Belief) -> RoomSet {
        self.grid.rooms().filter(|&room| self.mark(room) == mark)
    }

    fn set(&mut self, room: Room, mark: Belief) {
        self.marks[room.index()] = match (self.mark(room), mark) {
            (Belief::Safe, _) => Belief::Safe,
            (Belief::MaybeWumpus, Belief::MaybePit) => Belief::MaybeWumpus,
            (Belief::Unknown, Belief::MaybeWumpus) if self.found.is_some() => Belief::Safe,
            _ => mark,
        };
    }

    fn infer(&mut self, cause: Cause, rooms: RoomSet, mark: Belief) {
        let mut marked = Vec::new();
        for room in rooms.iter() {
            let before = self.mark(room);
            self.set(room, mark);
            if self.mark(room) != before {
                marked.push((room, self.mark(room)));
            }
        }
        self.inferences.push(Inference { cause, marked });
    }

    /// The check of three. A room that has yet to be marked `M` is only marked, and found next time.
    fn check_of_three(&mut self) {
        if self.found.is_some() {
            return;
        }
        let safe = self.marked(Belief::Safe);
        let fourth = |smelly: Room| Some((smelly, (self.grid.neighbours(smelly) - safe).only()?));
        if let Some((smelly, lair)) = self.smelly.iter().find_map(fourth) {
            self.found = (self.mark(lair) == Belief::MaybeWumpus).then_some(lair);
            self.infer(
                Cause::CheckOfThree { smelly, lair },
                RoomSet::of(lair),
                Belief::MaybeWumpus,
            );
        }
    }

    fn observe(&mut self, at: Room, senses: Senses) {
        self.set(at, Belief::Safe);
        for (sensed, cause, mark) in [
            (!senses.warns(), Cause::Calm, Belief::Safe),
            (senses.breezes > 0, Cause::Breeze, Belief::MaybePit),
            (senses.stench, Cause::Stench, Belief::MaybeWumpus),
        ] {
            if sensed {
                self.infer(cause, self.grid.neighbours(at), mark);
            }
        }
        if senses.stench {
            self.smelly.insert(at);
        }
        self.check_of_three();
    }

    pub fn turn(&mut self, view: &View, dice: &mut Dice) -> (Vec<Action>, Conclusion) {
        let at = view.at();
        self.inferences.clear();
        // One that plays blind learns where the walls are.
        self.grid = view.survey().grid();
        if view.arrows() == 0 && !std::mem::replace(&mut self.shot, true) {
            self.infer(Cause::Shot, self.marked(Belief::MaybeWumpus), Belief::Safe);
        }
        if view.senses().glitter {
            self.set(at, Belief::Safe);
            return ([vec![Action::Take], Plan::Leave.actions(view)].concat(), Conclusion::Won);
        }
        self.observe(at, view.senses());
        let (safe, target) = (self.marked(Belief::Safe), self.found.filter(|_| !self.shot));
        if safe.within(view.visited()) && target.is_none() {
            return (Plan::Leave.actions(view), Conclusion::Stuck);
        }
        let mut moves = Vec::new();
        for direction in Direction::ALL {
            let step = self.grid.step(at, direction).filter(|&room| safe.contains(room));
            moves.extend(step.map(|room| (vec![Action::Go(direction)], Conclusion::Step(room))));
            let aim = target.filter(|&lair| self.grid.arrow_line(at, direction).contains(lair));
            let turn = (direction != view.facing()).then_some(Action::Face(direction));
            moves.extend(aim.map(|lair| {
                (turn.into_iter().chain([Action::Shoot]).collect(), Conclusion::Shot(lair))
            }));
        }
        // With a wall on three sides, the shot may be the only move. There is always one.
        moves.swap_remove(dice.roll(moves.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::Belief::*;
    use super::*;
    use crate::world::Rules;

    const ROOM: Room = Room::at(1, 1);

    fn blank() -> Classroom {
        Classroom::new(Rules::TEXTBOOK.grid().unwrap())
    }

    #[test]
    fn each_rule_for_setting_a_mark() {
        for (found, old, set, expected) in [
            (false, Safe, MaybePit, Safe),
            (false, Safe, MaybeWumpus, Safe),
            (false, MaybeWumpus, MaybePit, MaybeWumpus),
            (false, MaybePit, MaybeWumpus, MaybeWumpus),
            (false, Unknown, MaybeWumpus, MaybeWumpus),
            (true, Unknown, MaybeWumpus, Safe),
            (true, MaybePit, MaybeWumpus, MaybeWumpus),
            (false, Unknown, MaybePit, MaybePit),
            (false, MaybePit, Safe, Safe),
            (false, MaybeWumpus, Safe, Safe),
        ] {
            let mut agent = Classroom { found: found.then_some(Room::at(3, 3)), ..blank() };
            agent.marks[ROOM.index()] = old;
            agent.set(ROOM, set);
            assert_eq!(agent.mark(ROOM), expected, "{set:?} on {old:?}");
        }
    }

    #[test]
    fn each_outcome_of_the_check_of_three() {
        // The corner has two walls, so one safe neighbour makes three.
        let (fourth, third) = (Room::at(0, 1), Room::at(1, 0));
        let check = |third_mark: Belief, fourth_mark: Belief, found: Option<Room>| {
            let mut agent = Classroom { smelly: RoomSet::of(Room::at(0, 0)), found, ..blank() };
            (agent.marks[third.index()], agent.marks[fourth.index()]) = (third_mark, fourth_mark);
            agent.check_of_three();
            (agent.mark(fourth), agent.found)
        };
        assert_eq!(check(MaybeWumpus, MaybeWumpus, None), (MaybeWumpus, None));
        assert_eq!(check(Safe, MaybeWumpus, None), (MaybeWumpus, Some(fourth)));
        assert_eq!(check(Safe, Unknown, None), (MaybeWumpus, None));
        assert_eq!(check(Safe, Unknown, Some(ROOM)), (Unknown, Some(ROOM)));
    }
}
