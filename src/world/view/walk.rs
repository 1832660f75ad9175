use super::View;
use crate::world::{Action, Map, Pose, Room, RoomSet, Routes};

impl View {
    /// A shortest walk to the nearest room of `goal`, through visited rooms until its last step.
    ///
    /// ```
    /// use wumpus::{Game, Layout, Rules};
    /// let game = Game::new(Layout::deal(Rules::CLASSIC, 1));
    /// assert_eq!(game.view().walk_to(game.view().frontier()).unwrap().len(), 1);
    /// ```
    pub fn walk_to(&self, goal: RoomSet) -> Option<Vec<Action>> {
        match self.rules().map() {
            Map::Grid(grid) => {
                let routes = Routes::until(grid, self.pose(), self.visited(), goal);
                Some(routes.steps(routes.nearest(goal)?).into_iter().map(Action::Go).collect())
            }
            Map::Dodecahedron => {
                let rooms = self.rules().map().path(self.at(), goal, self.visited())?;
                Some(rooms.into_iter().map(Action::Move).collect())
            }
        }
    }

    /// The one step into `room`, if it is next door.
    pub(crate) fn step_to(&self, room: Room) -> Option<Action> {
        match self.rules().map() {
            Map::Grid(grid) => grid.direction_to(self.at(), room).map(Action::Go),
            map => map.neighbours(self.at()).contains(room).then_some(Action::Move(room)),
        }
    }

    /// The cheapest arrival in any of `goal`, in a grid.
    pub(crate) fn nearest(&self, goal: RoomSet) -> Option<Pose> {
        goal.first()?;
        Routes::until(self.rules().grid()?, self.pose(), self.visited(), goal).nearest(goal)
    }

    /// The room that `action` would walk into.
    pub(crate) fn destination(&self, action: Action) -> Option<Room> {
        match action {
            Action::Go(direction) => self.rules().grid()?.step(self.at(), direction),
            Action::Move(room) => Some(room),
            _ => None,
        }
    }

    /// The number of actions that it takes to walk back to a grid's exit and climb out.
    pub(crate) fn actions_to_leave(&self) -> Option<usize> {
        let exit = RoomSet::of(self.start());
        let routes = Routes::until(self.rules().grid()?, self.pose(), self.visited(), exit);
        Some(routes.cost(routes.nearest(exit)?)? + 1)
    }
}
