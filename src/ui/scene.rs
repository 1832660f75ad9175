//! Everything that one drawing of the map shows. The map is given nothing else, so it cannot leak.

use crate::reason::infer::{Chances, Odds};
use crate::words::analysis::Spotlight;
use crate::world::formats::Draft;
use crate::world::{
    Direction, Event, Grid, Mark, Notes, Outcome, Pose, Room, RoomSet, Rules, Survey, Truth, View,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// For the cave's shape and the names of its rooms.
    pub rules: Rules,
    /// The room to draw in the middle of a cave that wraps.
    pub centre: Option<Room>,
    pub visited: RoomSet,
    /// The unvisited rooms that can be walked into.
    pub frontier: RoomSet,
    /// Whether the whole cave is shown.
    pub revealed: bool,
    /// Whether every room is drawn with its floor, as when a hunt has ended.
    pub is_lit: bool,
    /// Where the player is, alive or dead.
    pub lamp: Option<Room>,
    /// Each room's are in the order in which they matter.
    pub sprites: Vec<Sprite>,
    pub overlays: Overlays,
    /// The rooms where a tap does what the screen is for.
    pub taps: RoomSet,
    /// Whether a letter writes its mark. Otherwise it is left for the command line.
    pub takes_letters: bool,
    wumpus_is_dead: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub room: Room,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// With a facing, where the cave has a compass.
    Player(Option<Direction>),
    Pit,
    /// A pit with a plank across.
    Plank,
    Gale,
    Wumpus,
    DeadWumpus,
    Bones,
    Bats,
    Gold,
    Exit,
    /// What the notebook wrote by itself. Bats stand for their rustling.
    Sensed(Mark),
    /// What the player wrote.
    Marked(Mark),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlays {
    /// Each step walked, shown with the truth.
    pub trail: Vec<Leg>,
    /// Each flight by bat.
    pub flights: Vec<Leg>,
    /// The path of the last arrow, or of a crooked one that is being planned.
    pub arrow: Vec<Leg>,
    /// Ringed in red.
    pub aimed: RoomSet,
    /// The rooms that a proof or a hint is about.
    pub spotlight: Spotlight,
    /// The id of the reply that the spotlight is for.
    pub reply: u32,
    pub selected: Option<Room>,
    /// The rooms whose wind has nothing more to say.
    pub faded: RoomSet,
    pub odds: Option<Odds>,
    /// The rooms that a screen draws something of its own in.
    pub covered: RoomSet,
    /// What a screen reader is to say of that.
    pub remarks: Vec<(Room, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub from: Room,
    pub to: Room,
}

/// The row and column in which `room` is drawn, when a cave that wraps has `centre` in the middle.
pub fn drawn_at(grid: Grid, centre: Option<Room>, room: Room) -> Room {
    let Some(centre) = centre.filter(|_| grid.wraps()) else { return room };
    let shifted = |at: u8, centre: u8, side: u8| (at + side + side / 2 - centre) % side;
    Room::at(
        shifted(room.row(), centre.row(), grid.height()),
        shifted(room.column(), centre.column(), grid.width()),
    )
}

impl Sprite {
    /// It stays the same while the sprite moves or changes, so that its drawing can glide.
    pub fn key(self) -> String {
        let room = self.room.index();
        match self.figure {
            Figure::Player(_) | Figure::Bones => "player".into(),
            Figure::Wumpus | Figure::DeadWumpus => "wumpus".into(),
            Figure::Gold => "gold".into(),
            Figure::Exit => "exit".into(),
            Figure::Pit => format!("pit {room}"),
            Figure::Plank => format!("plank {room}"),
            Figure::Gale => format!("gale {room}"),
            Figure::Bats => format!("bats {room}"),
            Figure::Sensed(mark) => format!("sensed {} {room}", mark.name()),
            Figure::Marked(mark) => format!("chalk {} {room}", mark.name()),
        }
    }
}

impl Overlays {
    /// The path of the arrow to draw: one that is advised, unless the player is aiming.
    pub fn arrow_shown(&self) -> Vec<Leg> {
        match &self.spotlight.shot {
            Some(shot) if self.aimed.is_empty() => Leg::along(shot.from, &shot.through),
            _ => self.arrow.clone(),
        }
    }
}

impl Leg {
    pub fn along(mut from: Room, rooms: &[Room]) -> Vec<Self> {
        rooms.iter().map(|&to| Self { from: std::mem::replace(&mut from, to), to }).collect()
    }
}

impl Scene {
    /// What the player of `view` knows and, if it is given, the truth as well.
    pub fn of(view: &View, truth: Option<Truth>, centred: bool) -> Self {
        let (rules, survey) = (view.rules(), view.survey());
        let mut scene = Self::empty(survey);
        scene.lamp = Some(view.at());
        scene.revealed = truth.is_some();
        if !view.is_over() {
            scene.frontier &= view.within_reach();
        }
        scene.trace(view);
        let has_died = view.outcome().is_some_and(Outcome::is_death);
        if !has_died {
            scene.add(Figure::Player(rules.has_compass().then_some(view.facing())), [view.at()]);
        }
        scene.add(Figure::Plank, survey.planks.iter());
        match truth {
            Some(truth) => scene.add_truth(truth),
            None => {
                let roosts: RoomSet = scene.overlays.flights.iter().map(|leg| leg.from).collect();
                if survey.screamed {
                    scene.add(Figure::DeadWumpus, survey.wumpus_suspects().only());
                }
                scene.add(Figure::Bats, roosts.iter());
                scene.add(Figure::Gold, survey.gold);
            }
        }
        let body = scene.rooms_with(Figure::DeadWumpus);
        if let Some(hit) = scene.overlays.arrow.iter().position(|leg| body.contains(leg.to)) {
            scene.overlays.arrow.truncate(hit + 1);
        }
        if has_died {
            scene.add(Figure::Bones, [view.at()]);
        }
        if rules.has_gold() {
            scene.add(Figure::Exit, [view.start()]);
            scene.centre = centred.then_some(view.start());
        }
        scene.add_senses(survey);
        scene
    }

    /// Clues with no cave behind them.
    pub fn of_survey(survey: &Survey) -> Self {
        let mut scene = Self { taps: survey.rules.map().rooms(), ..Self::empty(survey) };
        scene.add_senses(survey);
        scene
    }

    pub fn of_draft(draft: &Draft) -> Self {
        let mut scene = Self { revealed: true, ..Self::of_survey(&Survey::blank(draft.rules())) };
        scene.add(Figure::Pit, draft.pits.iter());
        scene.add(Figure::Wumpus, draft.wumpus);
        scene.add(Figure::Gold, draft.gold);
        scene.add(Figure::Exit, draft.start);
        scene
    }

    /// A notebook kept `by_hand` holds only these, until the cave is revealed.
    pub fn write_notes(&mut self, notes: &Notes, by_hand: bool) {
        if by_hand && !self.revealed {
            self.sprites.retain(|sprite| !matches!(sprite.figure, Figure::Sensed(_)));
        }
        for mark in Mark::ALL {
            self.add(Figure::Marked(mark), notes.rooms_marked(mark).iter());
        }
    }

    pub fn rooms_with(&self, figure: Figure) -> RoomSet {
        let sprites = self.sprites.iter().filter(|sprite| sprite.figure == figure);
        sprites.map(|sprite| sprite.room).collect()
    }

    /// The rooms that are drawn with a lit floor. A world that nobody has entered is all floor.
    pub fn floored(&self) -> RoomSet {
        if self.is_lit || self.revealed && self.visited.is_empty() {
            self.rules.map().rooms()
        } else {
            self.visited
        }
    }

    /// The rooms that show their names, unless all do.
    pub fn named_rooms(&self) -> RoomSet {
        let in_reach = if self.revealed { RoomSet::EMPTY } else { self.frontier };
        let Overlays { spotlight, aimed, selected, .. } = &self.overlays;
        in_reach
            | spotlight.shown_names()
            | *aimed
            | self.lamp.into_iter().chain(*selected).collect()
    }

    /// The room to keep in sight.
    pub fn focus(&self) -> Option<Room> {
        self.lamp.or_else(|| self.rooms_with(Figure::Exit).first())
    }

    /// The odds to show in `room`. A visited one has none, unless the wumpus may have moved in.
    pub fn odds_in(&self, room: Room) -> Option<Chances> {
        let chances = self.overlays.odds.as_ref()?.room(room);
        let is_known = self.visited.contains(room) && chances.death == 0.0;
        let is_roost = self.overlays.flights.iter().any(|flight| flight.from == room);
        (!is_known && !is_roost).then_some(chances)
    }

    /// Whether the chance of the wumpus in a room is a danger.
    pub fn wumpus_threatens(&self) -> bool {
        !self.wumpus_is_dead
    }

    fn empty(survey: &Survey) -> Self {
        Self {
            rules: survey.rules,
            centre: None,
            visited: survey.visited,
            frontier: survey.frontier(),
            revealed: false,
            is_lit: false,
            lamp: None,
            sprites: Vec::new(),
            overlays: Overlays::default(),
            taps: RoomSet::EMPTY,
            takes_letters: false,
            wumpus_is_dead: survey.screamed,
        }
    }

    fn add(&mut self, figure: Figure, rooms: impl IntoIterator<Item = Room>) {
        self.sprites.extend(rooms.into_iter().map(|room| Sprite { room, figure }));
    }

    fn add_truth(&mut self, Truth { layout, wumpus, wumpus_alive, gold }: Truth) {
        let carrier = self.lamp.filter(|_| layout.gold().is_some());
        self.add(Figure::Pit, (layout.pits() - self.rooms_with(Figure::Plank)).iter());
        self.add(if wumpus_alive { Figure::Wumpus } else { Figure::DeadWumpus }, [wumpus]);
        self.add(Figure::Bats, layout.bats().iter());
        self.add(Figure::Gold, gold.or(carrier));
    }

    fn add_senses(&mut self, survey: &Survey) {
        self.add(Figure::Sensed(Mark::Breeze), (survey.breezy - survey.gales).iter());
        self.add(Figure::Gale, survey.gales.iter());
        self.add(Figure::Sensed(Mark::Stench), survey.smelly.iter());
        self.add(Figure::Sensed(Mark::Bats), survey.rustling.iter());
        self.add(Figure::Sensed(Mark::Empty), survey.calm().iter());
    }

    /// Draws where the player and the last arrow have been.
    fn trace(&mut self, view: &View) {
        let Overlays { trail, flights, arrow, .. } = &mut self.overlays;
        let mut pose = Pose { room: view.start(), facing: Direction::East };
        let mut carried = false;
        for &event in view.events() {
            match event {
                Event::Entered(to) => {
                    let leg = Leg { from: std::mem::replace(&mut pose.room, to), to };
                    let legs = if carried { &mut *flights } else { &mut *trail };
                    if (carried || self.revealed) && !legs.contains(&leg) {
                        legs.push(leg);
                    }
                }
                Event::Turned(facing) => pose.facing = facing,
                Event::Loosed => *arrow = Leg::along(pose.room, &view.flight(pose)),
                Event::ArrowEntered(to) => {
                    arrow.push(Leg { from: arrow.last().map_or(pose.room, |leg| leg.to), to });
                }
                _ => {}
            }
            carried = event == Event::Snatched;
        }
    }
}
