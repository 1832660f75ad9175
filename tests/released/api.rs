//! The library's whole public API. Most of it is checked by compiling.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};

use wumpus::{
    Action, Agent, AgentName, ArrowPath, CodeError, Direction, Event, Family, Forfeit, Game, Grade,
    Grid, Layout, Map, NoSuchCave, Odds, Outcome, Refusal, Room, RoomSet, Rules, RulesError,
    Senses, View, World, WorldError, best_score, play,
};

/// Each item has exactly this type.
macro_rules! typed {
    ($($type:ty = $($item:expr),+;)+) => { $($(const _: $type = $item;)+)+ };
}

/// Each type has these traits, and those that every public type has.
macro_rules! implement {
    ($([$($bounds:tt)+] $($type:ty),+;)+) => {$(
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($bounds)+,
            {
            }
            $(check::<$type>();)+
        };
    )+};
}

implement! {
    [Sized] Game;
    [PartialEq] Odds, View, World;
    [Copy + Eq] Event;
    [Copy + Eq + Default] Senses;
    [Copy + Eq + Display] AgentName, Grade;
    [Copy + Eq + Hash] Action, ArrowPath, Grid, Layout, Map;
    [Copy + Eq + Hash + Display] Direction, Family, Outcome, Rules;
    [Copy + Ord + Hash] Room;
    [Copy + Eq + Error] CodeError, Forfeit, NoSuchCave, Refusal, RulesError;
    [Eq + Error] WorldError;
    [Copy + Eq + Hash + Default + FromIterator<Room>] RoomSet;
    [BitOr<Output = RoomSet> + BitAnd<Output = RoomSet> + Sub<Output = RoomSet>] RoomSet;
    [BitOrAssign + BitAndAssign + SubAssign] RoomSet;
}

// The cave.
typed! {
    [Direction; 4] = Direction::ALL;
    fn(Direction) -> Direction = Direction::left, Direction::right, Direction::opposite;
    fn(Direction, Direction) -> u8 = Direction::turns_to;

    fn(Grid) -> u8 = Grid::width, Grid::height;
    fn(Grid) -> bool = Grid::wraps;
    fn(Grid) -> RoomSet = Grid::rooms;
    fn(Grid, Room, Direction) -> Option<Room> = Grid::step;
    fn(Grid, Room) -> RoomSet = Grid::neighbours;
    fn(Grid, Room, Direction) -> RoomSet = Grid::arrow_line;

    Map = Map::Dodecahedron;
    fn(Grid) -> Map = Map::Grid;
    fn(Map) -> RoomSet = Map::rooms;
    fn(Map, Room) -> RoomSet = Map::neighbours;

    Room = Room::at(1, 2);
    fn(u8, u8) -> Room = Room::at;
    fn(usize) -> Option<Room> = Room::numbered;
    fn(Room) -> u8 = Room::row, Room::column;
    fn(Room) -> usize = Room::number;

    RoomSet = RoomSet::EMPTY;
    fn(Room) -> RoomSet = RoomSet::of;
    fn(RoomSet, Room) -> bool = RoomSet::contains;
    fn(&mut RoomSet, Room) = RoomSet::insert, RoomSet::remove;
    fn(RoomSet) -> usize = RoomSet::len;
    fn(RoomSet) -> bool = RoomSet::is_empty;
    fn(RoomSet) -> Option<Room> = RoomSet::first, RoomSet::only;
}

// Rules, and dealing or reading a cave.
typed! {
    Family = Family::Classic, Family::Textbook, Family::Yob;

    Rules = Rules::CLASSIC, Rules::TEXTBOOK, Rules::YOB;
    fn(usize, usize, usize) -> Result<Rules, RulesError> = Rules::classic;
    fn(usize, usize) -> Result<Rules, RulesError> = Rules::textbook;
    fn(Rules) -> Family = Rules::family;
    fn(Rules) -> Map = Rules::map;
    fn(Rules) -> Option<Grid> = Rules::grid;
    fn(Rules) -> Option<usize> = Rules::pits;
    fn(Rules, Room) -> String = Rules::room_name;

    fn(usize, usize) -> RulesError = RulesError::ClassicSize, RulesError::TextbookSize,
        |asked, most| RulesError::TooManyPits { asked, most };

    fn(Rules, u64) -> Layout = Layout::deal;
    fn(Rules, Grade, u64) -> Result<Layout, NoSuchCave> = Layout::deal_no_guess;
    fn(&str) -> Result<Layout, CodeError> = Layout::from_code;
    fn(&Layout) -> String = Layout::code;
    fn(&Layout) -> Rules = Layout::rules;
    fn(&Layout) -> Room = Layout::start, Layout::wumpus;
    fn(&Layout) -> Option<Room> = Layout::gold;
    fn(&Layout) -> RoomSet = Layout::pits, Layout::bats;

    Grade = Grade::Calm, Grade::Hunt, Grade::Count;
    NoSuchCave = NoSuchCave::NotClassic, NoSuchCave::NotFound;
    CodeError = CodeError::Damaged, CodeError::Newer;

    fn(&str) -> Result<World, WorldError> = World::read;
    fn(&World, Family) -> Result<Layout, WorldError> = World::layout;
    fn(&World) -> usize = World::pits_outside;
}

// What is done, and what comes of it.
typed! {
    Action = Action::Shoot, Action::Take, Action::Drop, Action::Climb, Action::Quit;
    fn(Direction) -> Action = Action::Go, Action::Face;
    fn(Room) -> Action = Action::Move;
    fn(ArrowPath) -> Action = Action::Fire;

    fn(&[Room]) -> Result<ArrowPath, Refusal> = ArrowPath::new;
    fn(&ArrowPath) -> &[Room] = ArrowPath::rooms;

    Refusal = Refusal::GameOver, Refusal::NoArrow, Refusal::NoGoldHere, Refusal::AlreadyCarrying,
        Refusal::NotCarrying, Refusal::NoDropping, Refusal::NotAtExit, Refusal::NoCompass,
        Refusal::NothingToFetch, Refusal::StraightArrows, Refusal::NoTunnel, Refusal::PathLength,
        Refusal::TooCrooked;

    Event = Event::Bumped, Event::Loosed, Event::Missed, Event::Screamed, Event::TookGold,
        Event::DroppedGold, Event::Snatched, Event::MetWumpus, Event::Woke;
    fn(Direction) -> Event = Event::Turned;
    fn(Room) -> Event = Event::Entered, Event::ArrowEntered;
    fn(Senses) -> Event = Event::Sensed;
    fn(Refusal) -> Event = Event::Futile;
    fn(i32) -> Event = Event::Paid;
    fn(Outcome) -> Event = Event::Ended;

    fn(&mut Senses) -> [&mut bool; 3] = |it| [&mut it.stench, &mut it.glitter, &mut it.body];
    fn(&mut Senses) -> [&mut u8; 2] = |it| [&mut it.breezes, &mut it.bats];

    Outcome = Outcome::Escaped, Outcome::Pit, Outcome::Eaten, Outcome::Quit, Outcome::Won,
        Outcome::Shot, Outcome::Unarmed;
    fn(Outcome) -> bool = Outcome::is_death;
}

// A game, and what is known of it.
typed! {
    fn(Layout) -> Game = Game::new;
    fn(Layout, &[Action]) -> Result<Game, Refusal> = Game::replay;
    fn(&mut Game, Action) -> Result<&[Event], Refusal> = Game::act;
    fn(&Game) -> &View = Game::view;
    fn(&Game) -> &[Action] = Game::actions;
    fn(&Game) -> Option<&Layout> = Game::reveal;

    fn(&View) -> Rules = View::rules;
    fn(&View) -> Room = View::start, View::at;
    fn(&View) -> Direction = View::facing;
    fn(&View) -> u8 = View::arrows;
    fn(&View) -> bool = View::has_gold, View::won;
    fn(&View) -> i32 = View::score;
    fn(&View) -> Option<Outcome> = View::outcome;
    fn(&View) -> Senses = View::senses;
    fn(&View) -> RoomSet = View::visited, View::frontier;
    fn(&View) -> &[Event] = View::events, View::latest_events;
    fn(&View, Action) -> Result<(), Refusal> = View::check;
    fn(&View, RoomSet) -> Option<Vec<Action>> = View::walk_to;

    fn(&View) -> Odds = Odds::of;
    fn(&Odds, Room) -> f64 = Odds::pit, Odds::wumpus, Odds::gold, Odds::bats, Odds::death;
    fn(&Odds, RoomSet) -> RoomSet = Odds::safe_among;

    fn(&View) -> Option<f64> = best_score;
}

// Agents.
typed! {
    AgentName = AgentName::Random, AgentName::Classroom, AgentName::Cautious, AgentName::Expert,
        AgentName::Optimal;
    fn(AgentName, Rules) -> bool = AgentName::plays;
    fn(AgentName, u64) -> Box<dyn Agent + Send> = |name, seed| Box::new(name.agent(seed));

    fn(&mut dyn Agent) = |agent| agent.begin();
    fn(&mut dyn Agent, &View) -> Action = |agent, view| agent.act(view);

    fn(Action, Refusal) -> Forfeit = Forfeit::Refused;
    fn(usize) -> Forfeit = Forfeit::Circling;
}

#[test]
fn there_are_four_directions_in_this_order() {
    let letter = |direction| match direction {
        Direction::North => 'n',
        Direction::East => 'e',
        Direction::South => 's',
        Direction::West => 'w',
    };
    assert_eq!(Direction::ALL.map(letter), ['n', 'e', 's', 'w']);
    assert_eq!(Direction::ALL.map(|direction| direction as u8), [0, 1, 2, 3]);
}

#[test]
fn iterators_keep_their_items_and_traits() {
    fn rooms(set: RoomSet) -> impl Iterator<Item = Room> + Clone + Send + Sync + 'static {
        set.iter()
    }
    fn caves() -> impl Iterator<Item = Layout> + Send + Sync + 'static {
        Layout::every_classic()
    }
    let (first, second) = (Room::at(0, 4), Room::at(1, 0));
    assert!(rooms([second, first].into_iter().collect()).eq([first, second]));
    assert_eq!(caves().count(), 127_512);
}

#[test]
fn an_agent_needs_only_act_and_may_be_dyn() {
    struct Always(Action);
    impl Agent for Always {
        fn act(&mut self, _: &View) -> Action {
            self.0
        }
    }
    let cave = Layout::deal(Rules::CLASSIC, 1);
    let climbed: Result<Game, Forfeit> = play(&mut Always(Action::Climb), cave);
    assert_eq!(climbed.unwrap().view().outcome(), Some(Outcome::Escaped));
    let grabber: &mut dyn Agent = &mut Always(Action::Take);
    assert_eq!(
        play(grabber, cave).err(),
        Some(Forfeit::Refused(Action::Take, Refusal::NoGoldHere))
    );
}
