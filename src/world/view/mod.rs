//! All that the player has experienced, built from events alone so that nothing hidden can leak.

mod legal;
mod notes;
mod survey;
mod walk;

pub(crate) use legal::PathFault;
pub(crate) use notes::{Mark, MarkChange, MarkEvent, Notes};
pub(crate) use survey::Survey;

use crate::world::{
    Action, DEATH_COST, Direction, Event, Family, GOLD_PRIZE, Outcome, Pose, Refusal, Room,
    RoomSet, Rules, Senses,
};

/// What a player knows of a game. Agents, hints and narration see this and never the layout.
///
/// ```
/// use wumpus::{Game, Layout, Rules};
/// let game = Game::new(Layout::deal(Rules::CLASSIC, 1));
/// assert_eq!(game.view().visited().only(), Some(game.view().start()));
/// assert_eq!(game.view().frontier().len(), 4);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    survey: Survey,
    start: Room,
    pose: Pose,
    came_from: Option<Room>,
    arrows: u8,
    carrying: bool,
    /// Whether what was last sensed was in a room not seen before.
    is_new_here: bool,
    score: i32,
    outcome: Option<Outcome>,
    senses: Senses,
    events: Vec<Event>,
    /// Where the events of the latest action begin.
    latest: usize,
}

impl View {
    pub(crate) fn new(rules: Rules, start: Room) -> Self {
        let mut events = Vec::with_capacity(64);
        events.push(Event::Entered(start));
        Self {
            survey: Survey::blank(rules),
            start,
            pose: Pose { room: start, facing: Direction::East },
            came_from: None,
            arrows: rules.arrows(),
            carrying: false,
            is_new_here: true,
            score: 0,
            outcome: None,
            senses: Senses::default(),
            events,
            latest: 0,
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.survey.rules
    }

    /// Where the game began, which in a grid is the exit.
    pub fn start(&self) -> Room {
        self.start
    }

    /// Where the player stands.
    pub fn at(&self) -> Room {
        self.pose.room
    }

    /// Which way the player faces. In Yob's game it means nothing.
    pub fn facing(&self) -> Direction {
        self.pose.facing
    }

    /// Arrows left.
    pub fn arrows(&self) -> u8 {
        self.arrows
    }

    /// Whether the player carries the gold.
    pub fn has_gold(&self) -> bool {
        self.carrying
    }

    /// Points so far. In Yob's game a win is 1 and all else 0.
    pub fn score(&self) -> i32 {
        self.score
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the player got out with the gold, or shot Yob's wumpus.
    pub fn won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
            || self.outcome == Some(Outcome::Escaped) && self.carrying
    }

    /// What is sensed here.
    pub fn senses(&self) -> Senses {
        self.senses
    }

    /// The rooms that the player has stood in alive.
    pub fn visited(&self) -> RoomSet {
        self.survey.visited
    }

    /// The unvisited rooms next to visited ones.
    pub fn frontier(&self) -> RoomSet {
        self.survey.frontier()
    }

    /// Everything perceived so far, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What the latest action caused.
    pub fn latest_events(&self) -> &[Event] {
        &self.events[self.latest..]
    }

    pub(crate) fn survey(&self) -> &Survey {
        &self.survey
    }

    pub(crate) fn pose(&self) -> Pose {
        self.pose
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub(crate) fn is_new_here(&self) -> bool {
        self.is_new_here
    }

    pub(crate) fn came_from(&self) -> Option<Room> {
        self.came_from
    }

    /// Whether `action` would do anything. The textbook charges for some that would not.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let family = self.rules().family();
        let yob = family == Family::Yob;
        let has_tunnel = |room: Room| self.rules().map().neighbours(self.at()).contains(room);
        let in_cave = |room: &Room| self.rules().map().rooms().contains(*room);
        Err(match action {
            _ if self.outcome.is_some() => Refusal::GameOver,
            Action::Go(_) | Action::Face(_) | Action::Shoot if yob => Refusal::NoCompass,
            Action::Take | Action::Drop | Action::Climb if yob => Refusal::NothingToFetch,
            Action::Fire(_) if !yob => Refusal::StraightArrows,
            Action::Fire(path) if !path.rooms().iter().all(in_cave) => Refusal::NoTunnel,
            Action::Move(room) if !yob || !has_tunnel(room) => Refusal::NoTunnel,
            Action::Shoot if self.arrows == 0 => Refusal::NoArrow,
            Action::Take if self.carrying => Refusal::AlreadyCarrying,
            Action::Take if !self.senses.glitter => Refusal::NoGoldHere,
            Action::Drop if family == Family::Textbook => Refusal::NoDropping,
            Action::Drop if !self.carrying => Refusal::NotCarrying,
            Action::Climb if self.at() != self.start => Refusal::NotAtExit,
            _ => return Ok(()),
        })
    }

    /// A copy with only the latest action's events, which is cheap however long the game.
    pub(crate) fn outline(&self) -> Self {
        Self { events: self.latest_events().into(), latest: 0, ..*self }
    }

    pub(crate) fn begin_action(&mut self) {
        self.latest = self.events.len();
    }

    pub(crate) fn observe(&mut self, event: Event) {
        self.events.push(event);
        match event {
            Event::Turned(facing) => self.pose.facing = facing,
            Event::Entered(room) => {
                self.came_from = Some(self.at());
                self.pose.room = room;
                self.senses = Senses::default();
            }
            Event::Sensed(senses) => {
                self.senses = senses;
                self.is_new_here = !self.visited().contains(self.at());
                self.survey.record(self.at(), senses);
            }
            Event::Loosed => self.arrows -= 1,
            Event::Missed | Event::Screamed => {
                self.survey.record_shot(self.pose, event == Event::Screamed);
            }
            Event::TookGold | Event::DroppedGold => {
                self.carrying = event == Event::TookGold;
                self.senses.glitter = !self.carrying;
                self.survey.gold = Some(self.at()).filter(|_| !self.carrying);
            }
            Event::Paid(points) => self.score -= points,
            Event::Ended(outcome) => {
                self.outcome = Some(outcome);
                self.score += match self.rules().family() {
                    Family::Yob => i32::from(self.won()),
                    _ if outcome.is_death() => -DEATH_COST,
                    _ => GOLD_PRIZE * i32::from(self.won()),
                };
            }
            _ => {}
        }
    }
}
