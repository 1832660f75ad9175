use super::chances::{Chances, share};
use super::evidence::Evidence;
use super::{Prior, yob};
use crate::world::{Room, RoomSet, Survey, View};

/// The exact chance of each thing in each room, given all that the player knows.
///
/// A chance is 0 or 1 only when it is certain.
///
/// ```
/// use wumpus::{Family, Game, Odds, Room, World};
/// let layout = World::read("...G\n.W..\n....\nYP..").unwrap().layout(Family::Textbook).unwrap();
/// let odds = Odds::of(Game::new(layout).view());
/// assert!((odds.pit(Room::at(3, 1)) - 5.0 / 9.0).abs() < 1e-12);
/// assert_eq!(odds.wumpus(Room::at(3, 1)), 0.0);
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Odds(Vec<Chances>);

impl Odds {
    /// Works the odds out. After a death they are those from just before the fatal step.
    pub fn of(view: &View) -> Self {
        match view.rules().grid() {
            Some(_) => Self::of_survey(view.survey()),
            None => Self(yob::chances(view)),
        }
    }

    pub(crate) fn of_survey(survey: &Survey) -> Self {
        Self::weigh(survey, Evidence::of(survey)).expect("the cave that gave these clues fits them")
    }

    /// For clues that come from no cave. With no `lairs`, there is no wumpus.
    pub(crate) fn of_board(survey: &Survey, prior: Prior, lairs: RoomSet) -> Option<Self> {
        let evidence = Evidence { prior, lairs, ..Evidence::of(survey) };
        if !lairs.is_empty() {
            return Self::weigh(survey, evidence);
        }
        // The pits do not depend on the wumpus, so one that is anywhere serves to count them.
        let odds = Self::weigh(survey, Evidence { lairs: survey.grid().rooms(), ..evidence })?;
        let pits_only = |room: Chances| Chances { wumpus: 0.0, death: room.pit, ..room };
        Some(Self(odds.0.into_iter().map(pits_only).collect()))
    }

    /// `rooms` are in order.
    pub(crate) fn of_rooms(rooms: Vec<(Room, Chances)>) -> Self {
        let mut all = Vec::new();
        for (room, chances) in rooms {
            all.resize(room.index(), Chances::default());
            all.push(chances);
        }
        Self(all)
    }

    fn weigh(survey: &Survey, evidence: Evidence) -> Option<Self> {
        let weights = evidence.weigh()?;
        let lair_weight: f64 = weights.wumpus.iter().sum();
        let lairs = weights.wumpus.iter().filter(|&&weight| weight > 0.0).count();
        let unvisited = survey.unvisited();
        let hiding_places = survey.hiding_places() as f64;
        let mut rooms = vec![Chances::default(); survey.grid().rooms().iter().last()?.index() + 1];
        for room in survey.grid().rooms().iter() {
            let [clear, pit] = weights.pit.get(room.index()).copied().unwrap_or_default();
            let lair = weights.wumpus.get(room.index()).copied().unwrap_or(0.0);
            let elsewhere =
                if lairs > 1 { (lair_weight - lair).max(f64::MIN_POSITIVE) } else { 0.0 };
            let (pit, wumpus) = (share(pit, clear), share(lair, elsewhere));
            let either =
                if evidence.apart { pit + wumpus } else { 1.0 - (1.0 - pit) * (1.0 - wumpus) };
            // Two exclusive chances that fill a room can miss 1 by rounding.
            let either = if (either - 1.0).abs() < 1e-13 && pit > 0.0 && wumpus > 0.0 {
                1.0
            } else {
                either.max(pit)
            };
            let gold = match survey.gold_found || !unvisited.contains(room) {
                true => f64::from(u8::from(survey.gold == Some(room))),
                false if evidence.apart => (1.0 - either) / hiding_places,
                false => 1.0 / hiding_places,
            };
            let death = if survey.screamed { pit } else { either };
            rooms[room.index()] = Chances { pit, wumpus, gold, bats: 0.0, death };
        }
        Some(Self(rooms))
    }

    pub(crate) fn room(&self, room: Room) -> Chances {
        self.0.get(room.index()).copied().unwrap_or_default()
    }

    /// The chance of a pit.
    pub fn pit(&self, room: Room) -> f64 {
        self.room(room).pit
    }

    /// The chance of the wumpus, alive or dead.
    pub fn wumpus(&self, room: Room) -> f64 {
        self.room(room).wumpus
    }

    /// The chance that the gold lies there. Once it is carried, it lies nowhere.
    pub fn gold(&self, room: Room) -> f64 {
        self.room(room).gold
    }

    /// The chance of bats.
    pub fn bats(&self, room: Room) -> f64 {
        self.room(room).bats
    }

    /// The chance of dying by walking in. In Yob's game, where bats drop you is an estimate.
    pub fn death(&self, room: Room) -> f64 {
        self.room(room).death
    }

    /// Those of `rooms` that are certainly safe.
    pub fn safe_among(&self, rooms: RoomSet) -> RoomSet {
        rooms.filter(|&room| self.death(room) == 0.0)
    }
}
