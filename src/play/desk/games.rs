//! Dealing, resuming and switching between games.

use super::Desk;
use crate::deal::NoSuchCave;
use crate::game::Game;
use crate::play::Kind;
use crate::play::session::Answer;
use crate::play::store::{Finished, Replay, SavedGame};
use crate::play::{Mode, Session};
use crate::text::{Command, narrate};

/// How much of a game is told again after a reload.
const RETOLD_ACTIONS: usize = 50;

impl Desk {
    /// Plays on from `game` as practice. Any game that counts waits where it is.
    pub fn practise(&mut self, game: Game, note: Option<String>) {
        self.begin(Mode::Practice, game);
        let opening = self.introduction();
        self.transcript.push(
            None,
            note.map_or(opening.clone(), |note| format!("{note}\n{opening}")),
            Kind::Opening,
        );
    }

    /// `switch_to`, for a choice made outside the story.
    pub fn choose(&mut self, mode: Mode) -> Result<(), NoSuchCave> {
        let opening = self.switch_to(mode)?;
        self.transcript.push(None, opening, Kind::Opening);
        Ok(())
    }

    /// Chooses what “new” will deal after a practice game.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn deal_next(&mut self, mode: Mode) {
        self.change_settings(|settings| settings.dealer = mode.key());
    }

    /// The mode whose record is on show.
    pub fn record(&self) -> Mode {
        if self.mode == Mode::Practice { self.dealer() } else { self.mode }
    }

    fn dealer(&self) -> Mode {
        Mode::from_key(&self.settings.dealer)
            .filter(|mode| mode.rules().is_some())
            .unwrap_or(Mode::CLASSIC)
    }

    /// Resumes that mode's game in progress, or deals it a new one.
    pub(super) fn switch_to(&mut self, mode: Mode) -> Result<String, NoSuchCave> {
        self.take_up(mode)?;
        if self.session.is_over() || self.is_stale_daily() {
            self.deal(self.mode)?;
        }
        Ok(self.introduction())
    }

    pub(super) fn next_game(&mut self) -> Answer {
        self.switch_to(if self.mode.rules().is_some() { self.mode } else { self.dealer() })
            .map_err(refusal)
    }

    pub(super) fn take_up_or_classic(&mut self, mode: Mode) {
        self.take_up(mode)
            .or_else(|_| self.take_up(Mode::CLASSIC))
            .expect("a classic cave can always be dealt");
    }

    /// Takes up whatever game that mode was left with, ended or not.
    fn take_up(&mut self, mode: Mode) -> Result<(), NoSuchCave> {
        let saved = self.store.load::<SavedGame>(&mode.key());
        let Some((saved, mut session)) =
            saved.and_then(|saved| saved.session().map(|session| (saved, session)))
        else {
            return self.deal(mode);
        };
        // The record is written first, so it may know of an ending that the save missed.
        match self.store.load::<Finished>(&saved.id).filter(|_| !session.is_over()) {
            Some(Finished { replay, .. }) => match replay.as_ref().and_then(Replay::game) {
                Some(ended) => session.game = ended,
                None => return self.deal(mode),
            },
            None => self.saved = Some(saved.clone()),
        }
        self.adopt(mode, saved.id, session);
        Ok(())
    }

    fn deal(&mut self, mode: Mode) -> Result<(), NoSuchCave> {
        match mode.deal(self.dice.seed()) {
            Some(layout) => self.begin(mode, Game::new(layout?)),
            None if mode == Mode::Daily => self.begin_daily(),
            None => return self.take_up(self.dealer()),
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, mode: Mode, game: Game) {
        let id = hex::encode(self.dice.seed().to_be_bytes());
        self.adopt(mode, id, Session::new(game));
    }

    pub(super) fn adopt(&mut self, mode: Mode, id: String, session: Session) {
        (self.mode, self.id, self.session) = (mode, id, session);
        (self.question, self.last_command, self.owes_hint) = (None, None, false);
        self.parser = Default::default();
        self.change_settings(|settings| {
            settings.mode = mode.key();
            if mode.rules().is_some() {
                settings.dealer = mode.key();
            }
        });
        self.keep();
        self.refresh_tally();
    }

    pub(super) fn introduction(&mut self) -> String {
        if self.mode == Mode::Daily && self.session.is_over() {
            return format!("{}\nThere is a new cave tomorrow.", self.daily_result());
        }
        self.introduce(&self.session.game)
    }

    fn introduce(&self, game: &Game) -> String {
        let story = match game.actions() {
            [] => narrate::opening(game.view()),
            _ => format!("You pick up where you left off. {}", narrate::look(game.view())),
        };
        match self.mode {
            Mode::Practice => {
                format!("Practice: this cave is not counted, and “undo” works.\n{story}")
            }
            Mode::Daily => format!(
                "{} No guess is needed, and only your first attempt counts.\n{story}",
                self.daily_title()
            ),
            Mode::NoGuess(..) => format!("This cave can be won without a guess.\n{story}"),
            Mode::Dealt(_) => story,
        }
    }

    /// Writes the story of the game in hand again from its actions, since no prose is saved.
    pub(super) fn retell(&mut self) {
        let actions = self.session.game.actions().to_vec();
        let first = actions.len().saturating_sub(RETOLD_ACTIONS);
        let mut game = self.session.game.rewound(first);
        self.transcript.push(None, self.introduce(&game), Kind::Opening);
        for &action in &actions[first..] {
            game.act(action).expect("these actions were taken before");
            let said = Command::from(action).spelled(game.view().rules());
            let score = game.view().outcome().map(|_| format!("\n{}", self.score()));
            let story = narrate::latest(game.view()) + &score.unwrap_or_default();
            self.transcript.push(Some(said), story, Kind::Story);
        }
    }
}

pub(super) fn refusal(why: NoSuchCave) -> String {
    format!("{}.", crate::text::prose::capitalised(&why.to_string()))
}
