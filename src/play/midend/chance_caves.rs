//! Dealing, resuming and switching between caves of chance.

use super::progress::{Need, Progress};
use crate::chalk::PlayedBy;
use crate::coach::deal::FairOrder;
use crate::parse::{Command, Target};
use crate::play::beat::Deed;
use crate::play::profile::Profile;
use crate::play::{Beat, ChanceSession, Manner, Midend, Moment, Opening, Question, Refused, Reply};
use crate::store::{Dealer, Mode, Playthrough, SavedGame, Store};
use crate::world::{Dice, Game, Layout, MarkChange, MarkEvent, Replay, Rules};

/// How much of a game is told again after a reload.
const RETOLD_ACTIONS: usize = 50;

/// The saved game of `mode`, or else one that can be had without waiting for the analyst.
fn at_hand(profile: &mut Profile, dice: &mut Dice, mode: Mode) -> ChanceSession {
    if let Some(session) = ChanceSession::load(&mut profile.store, mode) {
        return session;
    }
    match mode.policy().dealer {
        Dealer::Chance(rules) => deal_by_chance(profile, dice, mode, rules),
        _ => at_hand(profile, dice, Mode::CLASSIC),
    }
}

/// A new player's first classic cave starts quiet, so that their first step cannot kill.
fn deal_by_chance(
    profile: &mut Profile,
    dice: &mut Dice,
    mode: Mode,
    rules: Rules,
) -> ChanceSession {
    let starts_quiet = mode == Mode::CLASSIC && profile.store.is_new();
    loop {
        let game = Game::new(Layout::deal(rules, dice.seed()));
        if !(starts_quiet && game.view().senses().warns()) {
            return ChanceSession::new(mode, fresh_id(dice), game);
        }
    }
}

fn fresh_id(dice: &mut Dice) -> String {
    hex::encode(dice.seed().to_be_bytes())
}

impl Midend {
    /// Opens the game of `mode`, or else the last one played, or deals the first.
    pub fn open(
        store: Store,
        clock: fn() -> Moment,
        seed: u64,
        mode: Option<Mode>,
        played_by: PlayedBy,
    ) -> Self {
        let (mut profile, mut dice) = (Profile::open(store, clock), Dice::new(seed));
        let mode = mode.or(Mode::from_key(&profile.settings.mode)).unwrap_or(Mode::CLASSIC);
        let mut chance = at_hand(&mut profile, &mut dice, mode);
        chance.take_up(&mut profile);
        let (chalk, dialogue, waiting) = Default::default();
        let mut midend =
            Self { chance, chalk, profile, dialogue, waiting, dice, played_by, is_in_sight: true };
        midend.save();
        midend
    }

    /// Plays on from `game` as practice. Any game that counts waits where it is.
    pub fn practise(&mut self, game: Game) -> Reply {
        let opened = self.begin_practice(game);
        self.unprompted([opened])
    }

    /// Practice from where a link or a file leads, unless that is already under way.
    pub fn follow_link(&mut self, game: Game) -> Reply {
        let opened = self.begin_linked(game);
        self.unprompted([opened])
    }

    /// Practice from `game`, with the marks that were made in that cave if it is the one in hand.
    pub fn retry(&mut self, game: Game) -> Reply {
        let opened = self.begin_retry(game);
        self.unprompted([opened])
    }

    /// Switches to a mode that was chosen outside the story.
    pub fn choose(&mut self, mode: Mode) -> Reply {
        let progress = self.switch_to(mode);
        self.reply_to_choice(Ok(progress))
    }

    /// Goes on with one of `unfinished_dailies`.
    pub fn resume_daily(&mut self, saved: &SavedGame) -> Reply {
        let mut games = self.profile.unfinished_dailies().into_iter();
        let session = games
            .find(|game| game.id == saved.id)
            .and_then(|game| ChanceSession::restore(&mut self.profile.store, &game, Mode::Daily));
        let opened = session.map(|session| self.open_session(session));
        self.unprompted(opened)
    }

    /// Chooses what “new” will deal after a practice game.
    pub fn deal_next(&mut self, mode: Mode) {
        self.profile.change_settings(|settings| settings.dealer = mode.key());
    }

    /// The story of the game in hand, made again from its actions and marks, since no prose is saved.
    pub fn resume(&mut self) -> Vec<Reply> {
        let actions = self.chance.game.actions().to_vec();
        let first = actions.len().saturating_sub(RETOLD_ACTIONS);
        let mut game = self.chance.game.rewound(first);
        let opened = self.opening(&game);
        let mut replies = vec![self.unprompted([opened])];
        replies.extend(self.marks_after(first));
        for &action in &actions[first..] {
            game.act(action).expect("these actions were taken before");
            let step = Deed { action, view: game.view().outline() };
            let mut beats = vec![Beat::Acted(vec![step], Manner::Direct)];
            if game.view().is_over() {
                beats.push(Beat::Scored(self.standing()));
            }
            replies.push(Reply { commands: vec![action.into()], ..self.unprompted(beats) });
            replies.extend(self.marks_after(game.actions().len()));
        }
        replies
    }

    fn marks_after(&self, actions: usize) -> impl Iterator<Item = Reply> {
        let made = self.chance.mark_events.iter().filter(move |event| event.after == actions);
        made.map(|&MarkEvent { room, change, .. }| {
            let command = match change {
                MarkChange::Write(mark) => Command::Mark(Target::Room(room), mark),
                MarkChange::Erase(mark) => Command::Unmark(Target::Room(room), mark),
            };
            Reply { commands: vec![command], ..self.unprompted([Beat::Marked(room, change)]) }
        })
    }

    /// The practice games that are under way, the last played first.
    pub fn unfinished_practice(&mut self) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> =
            self.profile.store.load_with_those_aside(&Mode::Practice.key());
        games.retain(SavedGame::is_worth_setting_aside);
        games
    }

    fn begin_linked(&mut self, game: Game) -> Beat {
        let linked = Replay::of(&game);
        let games = self.unfinished_practice().into_iter();
        let further_on = games.filter(|saved| saved.replay.extends(&linked));
        let begun = further_on.min_by_key(|saved| saved.replay != linked);
        let store = &mut self.profile.store;
        match begun.and_then(|saved| ChanceSession::restore(store, &saved, Mode::Practice)) {
            Some(session) => self.open_session(session),
            None => self.begin_practice(game),
        }
    }

    pub(super) fn move_on_from_chance(&mut self, command: Command) -> Result<Progress, Refused> {
        Ok(match command {
            Command::Quit => {
                self.ask(Question::Quit { counted: self.chance.mode.policy().counted })
            }
            Command::Retry => self.begin_retry(self.chance.game.rewound(0)).into(),
            Command::Skip => return Err(Refused::NothingToSkip),
            Command::Next if !self.chance.is_over() => return Err(Refused::NotFinished),
            _ if self.chance.is_secret() => self.ask(Question::QuitForNew),
            _ => self.next_game(),
        })
    }

    fn begin_retry(&mut self, game: Game) -> Beat {
        let is_in_hand = game.code() == self.chance.game.code();
        let mut session = ChanceSession::new(Mode::Practice, fresh_id(&mut self.dice), game);
        if is_in_hand {
            session.notes = self.chance.notes.clone();
        }
        // Practice that is tried again is given up, and so is not set aside.
        if is_in_hand && self.chance.mode == Mode::Practice {
            session.id = self.chance.id.clone();
        }
        self.open_session(session)
    }

    fn begin_practice(&mut self, game: Game) -> Beat {
        let session = ChanceSession::new(Mode::Practice, fresh_id(&mut self.dice), game);
        self.open_session(session)
    }

    pub(super) fn next_game(&mut self) -> Progress {
        let mode = self.chance.mode;
        self.switch_to(if mode.policy().repeats { mode } else { self.profile.usual_mode() })
    }

    /// Resumes that mode's game in progress, or deals it a new one.
    pub(super) fn switch_to(&mut self, mode: Mode) -> Progress {
        let under_way = self.under_way(mode);
        match (mode.policy().dealer, under_way) {
            (_, Some(session)) => self.open_session(session).into(),
            (Dealer::Chance(rules), None) => {
                let session = deal_by_chance(&mut self.profile, &mut self.dice, mode, rules);
                self.open_session(session).into()
            }
            (Dealer::NoGuess(rules, grade), None) => {
                Need::FairCave(mode, FairOrder { rules, grade, seed: self.dice.seed() }).into()
            }
            (Dealer::Player, None) => self.switch_to(self.profile.usual_mode()),
        }
    }

    fn under_way(&mut self, mode: Mode) -> Option<ChanceSession> {
        ChanceSession::load(&mut self.profile.store, mode).filter(|session| !session.is_over())
    }

    /// Begins the cave that the analyst has dealt, unless another tab has begun one meanwhile.
    pub(super) fn open_dealt(&mut self, mode: Mode, layout: Layout) -> Beat {
        let session = self.under_way(mode).unwrap_or_else(|| {
            ChanceSession::new(mode, fresh_id(&mut self.dice), Game::new(layout))
        });
        self.open_session(session)
    }

    /// Takes up what storage holds for `mode` now, and opens it if that is another game.
    pub(super) fn reopen(&mut self, mode: Mode) -> Reply {
        let (id, played) = (self.chance.id.clone(), self.chance.game.actions().len());
        self.profile.reload();
        self.take_up_at_hand(mode);
        if self.chance.id == id && self.chance.game.actions().len() == played {
            return self.unprompted([]);
        }
        let opened = self.opening(&self.chance.game.clone());
        self.unprompted([opened])
    }

    pub(super) fn take_up_at_hand(&mut self, mode: Mode) {
        let session = at_hand(&mut self.profile, &mut self.dice, mode);
        self.take_up(session);
    }

    fn open_session(&mut self, session: ChanceSession) -> Beat {
        let game = session.game.clone();
        self.profile.change_settings(|settings| settings.last_chalk = None);
        self.take_up(session);
        self.opening(&game)
    }

    fn take_up(&mut self, mut session: ChanceSession) {
        session.take_up(&mut self.profile);
        self.chance = session;
        self.put_chalk_down();
        self.save();
    }

    /// `game` is the game in hand, or an earlier state of it.
    fn opening(&mut self, game: &Game) -> Beat {
        Beat::Opened(Opening {
            mode: self.chance.mode,
            view: game.view().outline(),
            resumed: !game.actions().is_empty(),
        })
    }
}
