//! Dealing, resuming and switching between games.

use super::analysis::Need;
use super::line::{Line, Progress};
use super::{Dialogue, Midend};
use crate::deal::Puzzle;
use crate::game::{Game, Replay};
use crate::play::beat::{Beat, Manner, Opening, Reply, Step};
use crate::play::profile::Profile;
use crate::play::store::Finished;
use crate::play::{Dealer, Mode, Session, daily};
use crate::rules::{Action, Dice, Layout, Rules};

/// How much of a game is told again after a reload.
const RETOLD_ACTIONS: usize = 50;

/// The saved game of `mode`, or else one that can be had without waiting for the analyst.
pub fn at_hand(profile: &mut Profile, dice: &mut Dice, mode: Mode) -> Session {
    if let Some(session) = profile.saved_game(mode) {
        return session;
    }
    match mode.policy().dealer {
        Dealer::Chance(rules) => deal_by_chance(dice, mode, rules),
        _ => at_hand(profile, dice, Mode::CLASSIC),
    }
}

fn deal_by_chance(dice: &mut Dice, mode: Mode, rules: Rules) -> Session {
    let layout = Layout::deal(rules, dice.seed());
    Session::new(mode, fresh_id(dice), Game::new(layout))
}

fn fresh_id(dice: &mut Dice) -> String {
    hex::encode(dice.seed().to_be_bytes())
}

impl Midend {
    /// Plays on from `game` as practice. Any game that counts waits where it is.
    pub fn practise(&mut self, game: Game) -> Reply {
        let opened = self.begin_practice(game);
        self.unprompted([opened])
    }

    /// Switches to a mode that was chosen outside the story.
    pub fn choose(&mut self, mode: Mode) -> Reply {
        let progress = self.switch_to(mode);
        let mut reply = self.unprompted(progress.beats);
        if let Some(need) = progress.need {
            self.suspend(need, None, Line::default(), &mut reply);
        }
        reply
    }

    /// Chooses what “new” will deal after a practice game.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn deal_next(&mut self, mode: Mode) {
        self.profile.change_settings(|settings| settings.dealer = mode.key());
    }

    /// The story of the game in hand, made again from its actions, since no prose is saved.
    pub fn retell(&mut self) -> Vec<Reply> {
        let actions = self.session.game.actions().to_vec();
        let first = actions.len().saturating_sub(RETOLD_ACTIONS);
        let mut game = self.session.game.rewound(first);
        let opened = self.opening(&game);
        let mut replies = vec![self.unprompted([opened])];
        for &action in &actions[first..] {
            game.act(action).expect("these actions were taken before");
            let step = Step { action, view: game.view().outline() };
            let mut beats = vec![Beat::Acted(vec![step], Manner::Direct)];
            if game.view().is_over() {
                beats.push(self.score());
            }
            replies.push(Reply { commands: vec![action.into()], ..self.unprompted(beats) });
        }
        replies
    }

    pub(super) fn begin_practice(&mut self, game: Game) -> Beat {
        let session = Session::new(Mode::Practice, fresh_id(&mut self.dice), game);
        self.open_session(session)
    }

    pub(super) fn next_game(&mut self) -> Progress {
        let mode = self.session.mode;
        self.switch_to(if mode.policy().repeats { mode } else { self.profile.usual_mode() })
    }

    /// Resumes that mode's game in progress, or deals it a new one.
    pub(super) fn switch_to(&mut self, mode: Mode) -> Progress {
        if let Some(session) = self.resumable(mode) {
            return self.open_session(session).into();
        }
        match mode.policy().dealer {
            Dealer::Chance(rules) => {
                let session = deal_by_chance(&mut self.dice, mode, rules);
                self.open_session(session).into()
            }
            Dealer::NoGuess(rules, grade) => {
                Need::Cave(mode, Puzzle::NoGuess { rules, grade, seed: self.dice.seed() }).into()
            }
            Dealer::Calendar => {
                Need::Cave(mode, Puzzle::Daily { day: self.profile.today() }).into()
            }
            Dealer::Player => self.switch_to(self.profile.usual_mode()),
        }
    }

    fn resumable(&mut self, mode: Mode) -> Option<Session> {
        let session = self.profile.saved_game(mode)?;
        let goes_on = match session.day() {
            Some(day) if day == self.profile.today() => true,
            Some(_) => !session.is_over() && !session.game.actions().is_empty(),
            None => !session.is_over(),
        };
        goes_on.then_some(session)
    }

    /// Begins the cave that the analyst has dealt, unless another tab has begun one meanwhile.
    pub(super) fn open_dealt(&mut self, mode: Mode, puzzle: Puzzle, layout: Layout) -> Beat {
        let session = self.resumable(mode).unwrap_or_else(|| match puzzle {
            Puzzle::NoGuess { .. } => {
                Session::new(mode, fresh_id(&mut self.dice), Game::new(layout))
            }
            Puzzle::Daily { day } => self.daily_session(day, layout),
        });
        self.open_session(session)
    }

    /// That day's cave, as it ended if it has been played.
    fn daily_session(&mut self, day: i32, layout: Layout) -> Session {
        let mut session = Session::new(Mode::Daily, daily::id(day), Game::new(layout));
        if let Some(played) = self.profile.store.load::<Finished>(&session.id) {
            session.game.act(Action::Quit).ok();
            session.game = played.replay.as_ref().and_then(Replay::game).unwrap_or(session.game);
            session.aided = played.aided;
        }
        session
    }

    /// Takes up what storage holds for `mode` now, and opens it if that is another game.
    pub(super) fn reopen(&mut self, mode: Mode) -> Reply {
        let (id, played) = (self.session.id.clone(), self.session.game.actions().len());
        self.profile.reload();
        self.take_up_at_hand(mode);
        if self.session.id == id && self.session.game.actions().len() == played {
            return self.unprompted([]);
        }
        let opened = self.opening(&self.session.game.clone());
        self.unprompted([opened])
    }

    pub(super) fn take_up_at_hand(&mut self, mode: Mode) {
        let session = at_hand(&mut self.profile, &mut self.dice, mode);
        self.take_up(session);
    }

    fn open_session(&mut self, session: Session) -> Beat {
        let game = session.game.clone();
        self.take_up(session);
        self.opening(&game)
    }

    fn take_up(&mut self, session: Session) {
        self.profile.take_up(&session);
        self.session = session;
        self.dialogue = Dialogue::default();
        self.waiting.cancel_lines();
        self.save();
    }

    /// `game` is the game in hand, or an earlier state of it.
    fn opening(&mut self, game: &Game) -> Beat {
        Beat::Opened(Opening {
            mode: self.session.mode,
            view: game.view().outline(),
            resumed: !game.actions().is_empty(),
            daily: self.session.day().map(|day| self.profile.daily_result(day)),
        })
    }
}
