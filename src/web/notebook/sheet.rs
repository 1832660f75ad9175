//! Everything that one drawing of the notebook shows, as data.

use crate::cave::{Pose, Room, RoomSet};
use crate::formats::Draft;
use crate::game::{Game, Truth};
use crate::infer::Odds;
use crate::play::Notes;
use crate::play::store::Settings;
use crate::rules::{Event, Rules};
use crate::text::{Mark, narrate};
use crate::view::Survey;

#[derive(PartialEq)]
pub struct Sheet {
    pub survey: Survey,
    pub exit: Option<Room>,
    pub player: Option<Pose>,
    pub alive: bool,
    pub notes: Notes,
    pub by_hand: bool,
    pub centred: bool,
    /// What lies where, once that may be shown.
    pub truth: Option<Contents>,
    /// Each step walked, shown with the truth.
    pub trail: Vec<(Room, Room)>,
    /// Each flight by bat.
    pub flights: Vec<(Room, Room)>,
    /// Each leg of a crooked arrow, flown or planned.
    pub arrow: Vec<(Room, Room)>,
    pub aimed: RoomSet,
    /// The rooms that a proof or a hint is about.
    pub lit: RoomSet,
    pub selected: Option<Room>,
    pub odds: Option<Odds>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Contents {
    pub pits: RoomSet,
    pub bats: RoomSet,
    pub wumpus: Option<Room>,
    pub wumpus_dead: bool,
    pub gold: Option<Room>,
}

impl From<Truth> for Contents {
    fn from(Truth { layout, wumpus, wumpus_alive, gold }: Truth) -> Self {
        let gold = gold.or(layout.gold());
        Self {
            pits: layout.pits(),
            bats: layout.bats(),
            wumpus: Some(wumpus),
            wumpus_dead: !wumpus_alive,
            gold,
        }
    }
}

fn legs(from: Room, rooms: &[Room]) -> Vec<(Room, Room)> {
    std::iter::once(from).chain(rooms.iter().copied()).zip(rooms.iter().copied()).collect()
}

impl Sheet {
    pub fn blank(survey: Survey) -> Self {
        Self {
            survey,
            exit: None,
            player: None,
            alive: true,
            notes: Notes::default(),
            by_hand: false,
            centred: false,
            truth: None,
            trail: Vec::new(),
            flights: Vec::new(),
            arrow: Vec::new(),
            aimed: RoomSet::EMPTY,
            lit: RoomSet::EMPTY,
            selected: None,
            odds: None,
        }
    }

    /// What the player of `game` knows and, if it is `revealed`, the truth as well.
    pub fn of(game: &Game, revealed: bool, settings: &Settings) -> Self {
        let view = game.view();
        let mut sheet = Self {
            exit: view.rules().grid().map(|_| view.start()),
            player: Some(view.pose()),
            alive: !view.outcome().is_some_and(|outcome| outcome.is_death()),
            by_hand: settings.by_hand && !revealed,
            centred: settings.centred,
            truth: revealed.then(|| game.truth().into()),
            arrow: legs(view.at(), &narrate::arrow_path(view)),
            ..Self::blank(*view.survey())
        };
        let (mut at, mut carried) = (view.start(), false);
        for &event in view.events() {
            if let Event::Entered(room) = event {
                let legs = if carried { &mut sheet.flights } else { &mut sheet.trail };
                if (carried || revealed) && !legs.contains(&(at, room)) {
                    legs.push((at, room));
                }
                at = room;
            }
            carried = event == Event::Snatched;
        }
        sheet
    }

    pub fn of_draft(&Draft { grid, start, wumpus, gold, pits }: &Draft) -> Self {
        let rules = Rules::textbook(grid.width().into(), grid.height().into())
            .expect("a draft has a textbook size");
        Self {
            exit: start,
            truth: Some(Contents { pits, wumpus, gold, ..Contents::default() }),
            ..Self::blank(Survey::blank(rules))
        }
    }

    pub fn aim_through(&mut self, rooms: &[Room]) {
        self.aimed = rooms.iter().copied().collect();
        self.arrow = self.player.map_or(Vec::new(), |player| legs(player.room, rooms));
    }

    pub fn rules(&self) -> Rules {
        self.survey.rules
    }

    pub fn centre_of_interest(&self) -> Option<Room> {
        self.player.map(|player| player.room).or(self.exit)
    }

    /// What the notebook wrote on `room` by itself.
    pub fn sensed(&self, room: Room) -> Vec<Mark> {
        let survey = &self.survey;
        let calm = survey.calm();
        let marks = [
            (Mark::Breeze, survey.breezy),
            (Mark::Stench, survey.smelly),
            (Mark::Bats, survey.rustling),
            (Mark::Empty, calm),
        ];
        marks
            .into_iter()
            .filter(|mark| !self.by_hand && mark.1.contains(room))
            .map(|mark| mark.0)
            .collect()
    }

    /// What is known to lie in the cave.
    pub fn contents(&self) -> Contents {
        self.truth.unwrap_or_else(|| Contents {
            bats: self.flights.iter().map(|flight| flight.0).collect(),
            wumpus: self.survey.body,
            wumpus_dead: true,
            gold: self.survey.gold,
            ..Contents::default()
        })
    }
}
