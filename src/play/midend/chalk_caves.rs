//! Going to a chalk cave: resuming it, or having it dealt.

use super::progress::{Need, Progress};
use crate::chalk::{
    ChalkCave, ChalkGame, ChalkOrder, LESSONS, LEVELS, Law, Lesson, Level, PlayedBy, Run,
    VETERANS_FLOOR,
};
use crate::parse::{Command, Screen};
use crate::play::{
    Beat, ChalkOpening, ChalkSession, Destination, Midend, Question, Refused, Reply, Request,
    SlipCost, Venture,
};
use crate::store::{DayStatus, DescentRecord, SavedChalk};
use crate::world::days;

impl Midend {
    /// Goes to a chalk cave that was chosen outside the story.
    pub fn choose_chalk(&mut self, destination: Destination) -> Reply {
        let choice = self.travel(destination);
        self.reply_to_choice(choice)
    }

    /// Practises in the cave that this seed deals.
    pub fn choose_level(&mut self, level: Level, seed: u64) -> Reply {
        self.reply_to_choice(Ok(practice(level, seed)))
    }

    /// Returns to the cave of chance, as another tab has left it.
    pub fn leave_chalk(&mut self) -> Reply {
        if self.destination().is_none() {
            return self.unprompted([]);
        }
        self.put_chalk_down();
        self.sync()
    }

    /// Of the chalk cave that is being dealt, or else of the one in hand.
    pub fn destination(&self) -> Option<&Destination> {
        match self.waiting.deal() {
            Some(Need::ChalkCave(destination, ..)) => Some(destination),
            _ => self.chalk.as_ref().map(|chalk| &chalk.destination),
        }
    }

    pub fn is_dealing_chalk(&self) -> bool {
        matches!(self.waiting.deal(), Some(Need::ChalkCave(..)))
    }

    /// The clock runs only while the cave is watched. On a return after midnight, today's puzzle
    /// replaces one that is not under way.
    pub fn set_in_sight(&mut self, is_in_sight: bool) -> Reply {
        if std::mem::replace(&mut self.is_in_sight, is_in_sight) == is_in_sight
            || self.chalk.is_none()
        {
            return self.unprompted([]);
        }
        let (reply, now) = (self.sync(), self.profile.now());
        let Some(chalk) = &mut self.chalk else { return reply };
        chalk.save_time(&mut self.profile);
        chalk.in_sight_since = is_in_sight.then_some(now.millis);
        if is_in_sight {
            if chalk.outdated_day(now.day).is_some() && !chalk.is_under_way() {
                return self.choose_chalk(Destination::Today);
            }
            chalk.keep_to_its_day(now.day);
        }
        reply
    }

    /// Midnight has passed with the page in sight, so `#puzzle` is freed for the new day's.
    pub fn notice_new_day(&mut self) {
        let today = self.profile.today();
        if let Some(chalk) = self.chalk.as_mut().filter(|_| self.is_in_sight) {
            chalk.keep_to_its_day(today);
        }
    }

    /// Whether `skip` would do anything.
    pub fn can_skip(&mut self) -> bool {
        let Some(session) = &self.chalk else { return false };
        match session.venture {
            Venture::Lesson(_) | Venture::Primer(_) => true,
            Venture::Floor { run, is_own: true } => {
                let is_veteran = self.profile.descent_record().best + 1 >= VETERANS_FLOOR;
                let is_at_the_top = run.floor == 1 && session.game.moves().is_empty();
                is_veteran && (is_at_the_top || session.flames() == Some(0))
            }
            _ => false,
        }
    }

    pub fn offers_primer(&mut self) -> bool {
        self.chalk.as_ref().is_some_and(|session| session.is_for_newcomer)
            && self.profile.descent_record() == DescentRecord::default()
    }

    /// Does a deed in the chalk cave in hand. A newcomer's very first slip leaves no trace.
    pub(super) fn execute_in_chalk(&mut self, command: Command) -> Result<Beat, Refused> {
        let session = self.chalk.as_mut().expect("a chalk cave is in hand");
        let before = session.is_for_newcomer.then(|| session.game.clone());
        Ok(match (session.execute(command)?, before) {
            (Beat::Slipped(slip, _), Some(before))
                if self.profile.store.is_first_telling("slip") =>
            {
                session.game = before;
                Beat::Slipped(slip, SlipCost::Forgiven)
            }
            (beat, _) => beat,
        })
    }

    /// A law of the cave in hand that the player has never solved a cave with.
    pub fn new_law(&mut self) -> Option<Law> {
        let session = self.chalk.as_ref().filter(|session| session.venture.lesson().is_none())?;
        let known = self.profile.descent_record().laws;
        session.game.knowledge().laws.iter().find(|&law| !known.has(law))
    }

    /// Goes to the lesson on a law of the cave in hand, or else on the basics, and afterwards comes back.
    pub(super) fn learn(&mut self) -> Result<Progress, Refused> {
        let new_law = self.new_law();
        let session = self.chalk.as_ref().ok_or(Refused::NoLaw)?;
        self.travel(session.primer_on(new_law.or(session.game.knowledge().laws.iter().next())))
    }

    pub(super) fn put_chalk_down(&mut self) {
        if let Some(mut chalk) = self.chalk.take() {
            chalk.save_time(&mut self.profile);
            self.profile.change_settings(|settings| settings.last_chalk = None);
        }
        self.start_dialogue();
    }

    pub(super) fn travel(&mut self, destination: Destination) -> Result<Progress, Refused> {
        if let Some(chalk) = &mut self.chalk {
            chalk.save_time(&mut self.profile);
        }
        let today = self.profile.today();
        Ok(match destination {
            Destination::Today => self.open_puzzle(destination, today),
            // Tomorrow's puzzle is today's in some time zone, so it is open too.
            Destination::Puzzle(number) if number < 1 || days::numbered(number) > today + 1 => {
                return Err(Refused::NoSuchPuzzle);
            }
            Destination::Puzzle(number) => self.open_puzzle(destination, days::numbered(number)),
            Destination::Descent => {
                let lessons = self.profile.descent_record().lessons;
                match self.saved_runs(&destination, true).pop() {
                    Some(session) => self.show(session),
                    None if lessons < LESSONS.len() => self.open_lesson(destination, lessons + 1),
                    None => self.new_run(1),
                }
            }
            Destination::Run(seed) => {
                let saved = [true, false].map(|is_own| self.saved_runs(&destination, is_own));
                let has_seed = |session: &ChalkSession| {
                    session.venture.run().is_some_and(|run| run.seed == seed)
                };
                match saved.into_iter().flatten().find(has_seed) {
                    Some(session) => self.show(session),
                    None => floor(destination, Run::new(seed, 1), false),
                }
            }
            Destination::Lesson(number) => self.open_lesson(destination, number),
            Destination::Primer(law, _) => {
                self.resume_or_begin(destination, Venture::Primer(law), Lesson::of(law).cave())
            }
            Destination::Level(level) => {
                match self.begun_chalk(&destination, Venture::Practice(Some(level))) {
                    Some(session) => self.show(session),
                    None => practice(level, self.dice.seed()),
                }
            }
            Destination::Code(ref code) => {
                let cave = ChalkCave::from_code(code).map_err(Refused::BadCode)?;
                self.resume_or_begin(destination, Venture::Practice(None), cave)
            }
        })
    }

    /// `session` is the one in hand.
    pub(super) fn move_on_from_chalk(
        &mut self,
        command: Command,
        session: ChalkSession,
    ) -> Result<Progress, Refused> {
        let (is_practice, is_run) =
            (session.venture.is_practice(), session.venture.run().is_some());
        let would_lose_work = session.is_under_way() && self.played_by == PlayedBy::Person;
        match command {
            Command::Retry => self.retry_chalk(session),
            Command::Skip if matches!(session.venture, Venture::Primer(_)) => self.go_on(&session),
            Command::Skip => self.skip(is_run),
            _ if session.is_over() => self.go_on(&session),
            Command::Next => Err(Refused::NotFinished),
            Command::New if is_practice && !would_lose_work => self.go_on(&session),
            Command::Quit if is_practice => Ok(self.ask(Question::Quit { counted: false })),
            _ if is_practice || is_run => Ok(self.ask(Question::GiveUpChalk { is_run })),
            _ => Err(Refused::CannotBeLost),
        }
    }

    /// What follows a cave that has ended or been given up.
    pub(super) fn go_on(&mut self, ended: &ChalkSession) -> Result<Progress, Refused> {
        match ended.venture {
            Venture::Puzzle(day) if day < self.profile.today() => self.travel(Destination::Today),
            Venture::Puzzle(_) => Ok(Beat::Requested(Request::Open(Screen::Archive)).into()),
            Venture::Lesson(number) if number < LESSONS.len() => {
                self.travel(Destination::Lesson(number + 1))
            }
            Venture::Primer(_) => match ended.destination.clone() {
                Destination::Primer(_, Some(back)) => self.travel(*back),
                _ => self.travel(Destination::Today),
            },
            Venture::Floor { run, is_own } if ended.view().won() => {
                Ok(floor(ended.destination.clone(), run.next(&ended.game), is_own))
            }
            Venture::Floor { is_own: true, .. } => Ok(self.new_run(1)),
            Venture::Lesson(_) | Venture::Floor { .. } => self.travel(Destination::Descent),
            Venture::Practice(Some(level)) => Ok(practice(level, self.dice.seed())),
            Venture::Practice(None) => {
                let level = Level::of(*LEVELS.start());
                let saved =
                    self.saved_chalk(&Destination::Level(level), Venture::Practice(Some(level)));
                Ok(match saved.into_iter().find(ChalkSession::is_under_way) {
                    Some(session) => self.show(session),
                    None => practice(level, self.dice.seed()),
                })
            }
        }
    }

    fn skip(&mut self, is_run: bool) -> Result<Progress, Refused> {
        if !self.can_skip() {
            return Err(Refused::NothingToSkip);
        }
        if is_run {
            return Ok(self.new_run(VETERANS_FLOOR));
        }
        let record = DescentRecord { lessons: LESSONS.len(), ..self.profile.descent_record() };
        self.profile.store.save("", &record);
        self.travel(Destination::Descent)
    }

    /// The same cave from its start, or a friend's run that has ended from the top.
    fn retry_chalk(&mut self, session: ChalkSession) -> Result<Progress, Refused> {
        match session.venture {
            Venture::Lesson(_) | Venture::Primer(_) | Venture::Practice(_) => Ok(self.show(
                ChalkSession::new(session.destination, session.venture, session.game.rewound(0)),
            )),
            Venture::Floor { run, is_own: false } if session.flames() == Some(0) => {
                Ok(floor(session.destination, Run::new(run.seed, 1), false))
            }
            Venture::Puzzle(_) | Venture::Floor { .. } => Err(Refused::NoRetry),
        }
    }

    fn open_puzzle(&mut self, destination: Destination, day: i32) -> Progress {
        match self.begun_chalk(&destination, Venture::Puzzle(day)) {
            Some(session) => self.show(session),
            None => {
                Need::ChalkCave(destination, Venture::Puzzle(day), ChalkOrder::puzzle(day)).into()
            }
        }
    }

    fn open_lesson(&mut self, destination: Destination, number: usize) -> Progress {
        self.resume_or_begin(destination, Venture::Lesson(number), LESSONS[number - 1].cave())
    }

    fn new_run(&mut self, first_floor: usize) -> Progress {
        floor(Destination::Descent, Run::new(self.dice.seed() as u32, first_floor), true)
    }

    /// There is one at most, unless such caves come by a link.
    fn saved_chalk(&mut self, destination: &Destination, venture: Venture) -> Vec<ChalkSession> {
        let (store, slot) = (&mut self.profile.store, venture.slot());
        let games: Vec<SavedChalk> = if venture.comes_by_link() {
            let all = store.load_with_those_aside::<SavedChalk>(&slot).into_iter();
            all.filter(|game| game.link_slot() == slot).collect()
        } else {
            Vec::from_iter(store.load(&slot))
        };
        let restore = |saved: &SavedChalk| {
            ChalkSession::restore(destination.clone(), venture, saved, self.played_by)
        };
        games.iter().filter_map(restore).collect()
    }

    /// A cave from before the hunt that was only looked at gives way to the one that is dealt now.
    fn begun_chalk(&mut self, destination: &Destination, venture: Venture) -> Option<ChalkSession> {
        let saved = self.saved_chalk(destination, venture).pop();
        saved
            .filter(|session| session.game.is_hunt() || session.is_under_way() || session.is_over())
    }

    /// The run that is passed only names its place in storage.
    fn saved_runs(&mut self, destination: &Destination, is_own: bool) -> Vec<ChalkSession> {
        self.saved_chalk(destination, Venture::Floor { run: Run::new(0, 1), is_own })
    }

    /// Begins `cave`, unless it has been begun already, perhaps by another tab while it was dealt.
    pub(super) fn resume_or_begin(
        &mut self,
        destination: Destination,
        venture: Venture,
        cave: ChalkCave,
    ) -> Progress {
        let is_this_game = |saved: &ChalkSession| match (venture, saved.venture.run()) {
            // A friend's run that has ended is only ordered again to be tried again.
            (Venture::Floor { run, is_own }, Some(stored)) => {
                stored.seed == run.seed
                    && stored.floor >= run.floor
                    && (is_own || saved.flames() != Some(0))
            }
            _ => saved.game.code() == cave.code(),
        };
        let session = match self.saved_chalk(&destination, venture).into_iter().find(is_this_game) {
            Some(resumed) => resumed,
            None => ChalkSession::new(destination, venture, ChalkGame::new(cave, self.played_by)),
        };
        self.show(session)
    }

    fn show(&mut self, mut session: ChalkSession) -> Progress {
        let now = self.profile.now();
        let is_yesterday_open = session.venture == Venture::Puzzle(now.day)
            && self.calendar().status(now.day - 1) == DayStatus::Unfinished;
        session.is_for_newcomer = matches!(session.venture, Venture::Puzzle(_))
            && self.played_by == PlayedBy::Person
            && !self.calendar().has_any_solved();
        session.hides_clock = self.settings().hides_clock;
        let tab = match session.venture {
            Venture::Puzzle(_) => Some(Destination::Today),
            Venture::Lesson(_) | Venture::Floor { is_own: true, .. } => Some(Destination::Descent),
            _ => None,
        };
        if let Some(tab) = tab {
            self.profile.change_settings(|settings| settings.last_chalk = Some(tab.to_string()));
        }
        let shown = session.clone();
        session.in_sight_since = self.is_in_sight.then_some(now.millis);
        self.chalk = Some(session);
        let opening = ChalkOpening {
            session: shown.clone(),
            offers_primer: self.offers_primer(),
            rival: self.rival(),
            new_law: self.new_law(),
            unfinished_day: is_yesterday_open.then_some(now.day - 1),
        };
        let mut progress = Progress::from(Beat::ChalkOpened(opening.into()));
        if shown.is_over() {
            progress.beats.push(Beat::ChalkEnded(shown.into()));
        }
        self.start_dialogue();
        self.save();
        progress
    }
}

fn floor(destination: Destination, run: Run, is_own: bool) -> Progress {
    Need::ChalkCave(destination, Venture::Floor { run, is_own }, run.order()).into()
}

fn practice(level: Level, seed: u64) -> Progress {
    Need::ChalkCave(
        Destination::Level(level),
        Venture::Practice(Some(level)),
        ChalkOrder::level(level, seed),
    )
    .into()
}
