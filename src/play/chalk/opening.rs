//! Going to a destination: resuming its cave, or ordering one.

use super::{
    ChalkBeat, ChalkMidend, ChalkRefusal, ChalkReply, ChalkRequest, ChalkSession, DayStatus,
    Destination, Run, VETERANS_FLOOR, Venture,
};
use crate::chalk::{ChalkCave, ChalkGame, LESSONS, LEVELS, Order};
use crate::deal::daily;
use crate::play::store::{DescentRecord, SavedChalk};

type Opening = Result<Vec<ChalkBeat>, ChalkRefusal>;

impl ChalkMidend {
    /// The reply is empty if a cave has to be dealt first.
    pub fn open(&mut self, destination: Destination) -> ChalkReply {
        (self.destination, self.awaited) = (destination.clone(), None);
        self.find_cave(destination).map_or_else(|why| self.refuse(why), ChalkReply::unprompted)
    }

    /// Leaves the cave in hand for none.
    pub fn refuse(&mut self, why: ChalkRefusal) -> ChalkReply {
        (self.session, self.awaited) = (None, None);
        ChalkReply::unprompted([ChalkBeat::Refused(why)])
    }

    /// Begins the cave that was ordered, unless another tab has begun it meanwhile.
    pub fn receive(&mut self, cave: ChalkCave) -> ChalkReply {
        let Some((venture, _)) = self.awaited.take() else { return ChalkReply::default() };
        ChalkReply::unprompted(self.resume_or_begin(venture, cave))
    }

    /// Deals the next practice cave from this seed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open_level(&mut self, level: u8, seed: u64) {
        self.destination = Destination::Level(level);
        self.order_cave(Venture::Practice(Some(level)), Order::level(level, seed));
    }

    fn find_cave(&mut self, destination: Destination) -> Opening {
        Ok(match destination {
            Destination::Today => self.open_day(self.now().day),
            Destination::Puzzle(number) => self.open_day(self.day_of_puzzle(number)?),
            Destination::Descent => {
                let (lessons, own) = (self.descent_record().lessons, self.saved_run(true));
                match own {
                    Some(session) => self.show(session),
                    None if lessons < LESSONS.len() => self.open_lesson(lessons + 1),
                    None => self.new_run(1),
                }
            }
            Destination::Run(seed) => {
                let mut saved = [true, false].into_iter().filter_map(|own| self.saved_run(own));
                match saved
                    .find(|session| session.venture.run().is_some_and(|run| run.seed == seed))
                {
                    Some(session) => self.show(session),
                    None => self.order_floor(Run::new(seed, 1), false),
                }
            }
            Destination::Lesson(number) => self.open_lesson(number),
            Destination::Level(level) => match self.saved_session(Venture::Practice(Some(level))) {
                Some(session) => self.show(session),
                None => self.new_practice(level),
            },
            Destination::Code(code) => {
                let cave = ChalkCave::from_code(&code).map_err(ChalkRefusal::BadCode)?;
                self.resume_or_begin(Venture::Practice(None), cave)
            }
        })
    }

    /// Tomorrow's puzzle is today's in some time zone, so it is open too.
    pub(super) fn day_of_puzzle(&self, number: i32) -> Result<i32, ChalkRefusal> {
        let day = daily::day(number);
        if number < 1 || day > self.now().day + 1 {
            return Err(ChalkRefusal::NoSuchPuzzle);
        }
        Ok(day)
    }

    /// What follows a cave that has ended or, in practice, been given up.
    pub(super) fn go_on(&mut self, ended: &ChalkSession) -> Vec<ChalkBeat> {
        match ended.venture {
            Venture::Puzzle(day) if day < self.now().day => self.travel(Destination::Today),
            Venture::Puzzle(_) => vec![ChalkBeat::Requested(ChalkRequest::Archive)],
            Venture::Lesson(number) if number < LESSONS.len() => {
                self.travel(Destination::Lesson(number + 1))
            }
            Venture::Lesson(_) => self.travel(Destination::Descent),
            Venture::Floor { run, is_own } if ended.view().won() => {
                self.order_floor(run.next(&ended.game), is_own)
            }
            Venture::Floor { is_own: true, .. } => self.new_run(1),
            Venture::Floor { is_own: false, .. } => self.travel(Destination::Descent),
            Venture::Practice(level) => self.new_practice(level.unwrap_or(*LEVELS.start())),
        }
    }

    /// Whether `skip` would do anything.
    pub fn can_skip(&mut self) -> bool {
        let is_veteran = self.descent_record().best + 1 >= VETERANS_FLOOR;
        self.session.as_ref().is_some_and(|session| match session.venture {
            Venture::Lesson(_) => true,
            Venture::Floor { run, is_own: true } => {
                let is_at_the_top = run.floor == 1 && session.game.moves().is_empty();
                is_veteran && (is_at_the_top || session.flames() == Some(0))
            }
            _ => false,
        })
    }

    pub(super) fn skip(&mut self, venture: Venture) -> Opening {
        if !self.can_skip() {
            return Err(ChalkRefusal::NothingToSkip);
        }
        if venture.run().is_some() {
            return Ok(self.new_run(VETERANS_FLOOR));
        }
        let record = DescentRecord { lessons: LESSONS.len(), ..self.descent_record() };
        self.store.save("", &record);
        Ok(self.travel(Destination::Descent))
    }

    /// The same cave from its start, or a friend's run that has ended from the top.
    pub(super) fn retry(&mut self, session: &ChalkSession) -> Opening {
        match session.venture {
            Venture::Lesson(_) | Venture::Practice(_) => {
                Ok(self.show(ChalkSession::new(session.venture, session.game.rewound(0))))
            }
            Venture::Floor { run, is_own: false } if session.flames() == Some(0) => {
                Ok(self.order_floor(Run::new(run.seed, 1), false))
            }
            Venture::Puzzle(_) | Venture::Floor { .. } => Err(ChalkRefusal::NoRetry),
        }
    }

    pub(super) fn travel(&mut self, destination: Destination) -> Vec<ChalkBeat> {
        let mut beats = self.open(destination.clone()).beats;
        beats.push(ChalkBeat::Requested(ChalkRequest::Show(destination)));
        beats
    }

    fn open_day(&mut self, day: i32) -> Vec<ChalkBeat> {
        let venture = Venture::Puzzle(day);
        match self.saved_session(venture) {
            Some(session) => self.show(session),
            None => self.order_cave(venture, Order::puzzle(day)),
        }
    }

    fn open_lesson(&mut self, number: usize) -> Vec<ChalkBeat> {
        self.resume_or_begin(Venture::Lesson(number), LESSONS[number - 1].cave())
    }

    fn new_run(&mut self, floor: usize) -> Vec<ChalkBeat> {
        let run = Run::new(self.dice.seed() as u32, floor);
        let mut beats = self.order_floor(run, true);
        beats.extend(self.readdress(Destination::Descent));
        beats
    }

    fn new_practice(&mut self, level: u8) -> Vec<ChalkBeat> {
        let order = Order::level(level, self.dice.seed());
        let mut beats = self.order_cave(Venture::Practice(Some(level)), order);
        beats.extend(self.readdress(Destination::Level(level)));
        beats
    }

    pub(super) fn readdress(&mut self, destination: Destination) -> Option<ChalkBeat> {
        let before = std::mem::replace(&mut self.destination, destination.clone());
        (before != destination).then_some(ChalkBeat::Requested(ChalkRequest::Show(destination)))
    }

    fn order_floor(&mut self, run: Run, is_own: bool) -> Vec<ChalkBeat> {
        self.order_cave(Venture::Floor { run, is_own }, run.order())
    }

    fn order_cave(&mut self, venture: Venture, order: Order) -> Vec<ChalkBeat> {
        (self.session, self.awaited) = (None, Some((venture, order)));
        Vec::new()
    }

    fn saved_session(&mut self, venture: Venture) -> Option<ChalkSession> {
        ChalkSession::restore(venture, &self.store.load(&venture.slot())?, self.pace)
    }

    fn saved_run(&mut self, is_own: bool) -> Option<ChalkSession> {
        let slot = if is_own { Venture::OWN_RUN } else { Venture::FRIENDS_RUN };
        let saved: SavedChalk = self.store.load(slot)?;
        ChalkSession::restore(Venture::Floor { run: saved.run?, is_own }, &saved, self.pace)
    }

    fn resume_or_begin(&mut self, venture: Venture, cave: ChalkCave) -> Vec<ChalkBeat> {
        let is_this_game = |saved: &ChalkSession| match (venture, saved.venture.run()) {
            // A friend's run that has ended is only ordered again to be tried again.
            (Venture::Floor { run, is_own }, Some(stored)) => {
                stored.seed == run.seed
                    && stored.floor >= run.floor
                    && (is_own || saved.flames() != Some(0))
            }
            _ => saved.game.code() == cave.code(),
        };
        let resumed = self.saved_session(venture).filter(is_this_game);
        let pace = self.pace;
        self.show(resumed.unwrap_or_else(|| ChalkSession::new(venture, ChalkGame::new(cave, pace))))
    }

    fn show(&mut self, session: ChalkSession) -> Vec<ChalkBeat> {
        let (today, is_over) = (self.now().day, session.is_over());
        let is_yesterday_open = session.venture == Venture::Puzzle(today)
            && self.calendar().status(today - 1) == DayStatus::Unfinished;
        let is_newcomer =
            self.descent_record() == DescentRecord::default() && self.calendar().streak() == 0;
        self.take_up(session);
        let unfinished_day = is_yesterday_open.then_some(today - 1);
        let mut beats = vec![ChalkBeat::Opened { is_newcomer, unfinished_day }];
        if is_over {
            beats.push(ChalkBeat::Ended);
        }
        beats
    }
}
