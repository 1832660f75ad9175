//! One graded game: refereed, and scored by the course's marking if there is one.

use std::fmt;

use super::marking::{Deeds, Marking};
use crate::coach::agents::Bot;
use crate::coach::referee::{Forfeit, Limits, Referee, Turn};
use crate::reason::solve::Exact;
use crate::world::{ARROW_COST, Action, DEATH_COST, Event, Game, Layout, Outcome};

#[derive(Clone, PartialEq)]
pub enum GameEnd {
    Played(Outcome),
    /// It reached the marking's limit, and keeps its score.
    Stopped,
    /// With the cause.
    Forfeited(String),
}

pub struct GradedGame {
    referee: Referee,
    marking: Option<Marking>,
    /// As a marking counts them: each turn is at least one, even if it does nothing.
    actions: i32,
    /// Turns whose answer was no action at all.
    passes: i32,
    forfeit: Option<String>,
}

impl GradedGame {
    pub fn for_program(layout: Layout, marking: Option<Marking>) -> Self {
        Self::new(layout, Limits::for_programs(layout.rules()), marking)
    }

    fn new(layout: Layout, mut limits: Limits, marking: Option<Marking>) -> Self {
        let nothing = Deeds { actions: 0, has_shot: false, has_died: false, has_won: false };
        if marking.is_some_and(|marking| marking.actions_left(&nothing).is_some()) {
            // The marking ends every game, and a long way round may still win.
            limits.idle_turns = usize::MAX;
        }
        let referee = Referee::new(layout, limits);
        Self { referee, marking, actions: 0, passes: 0, forfeit: None }
    }

    /// A built-in agent's whole game.
    pub fn of_bot(
        bot: &mut Bot,
        layout: Layout,
        marking: Option<Marking>,
        solver: &mut Exact,
    ) -> Self {
        let mut graded = Self::new(layout, Limits::for_library(layout.rules()), marking);
        while graded.ending().is_none() {
            let (action, _) = bot.step(graded.turn().view, solver);
            if let Err(forfeit) = graded.play([action]) {
                graded.forfeit(forfeit.to_string());
            }
        }
        graded
    }

    pub fn turn(&self) -> Turn<'_> {
        self.referee.turn()
    }

    /// `None` while it goes on.
    pub fn ending(&self) -> Option<GameEnd> {
        if let Some(cause) = &self.forfeit {
            Some(GameEnd::Forfeited(cause.clone()))
        } else if let Some(outcome) = self.turn().view.outcome() {
            Some(GameEnd::Played(outcome))
        } else {
            (self.turns_left() == 0).then_some(GameEnd::Stopped)
        }
    }

    /// How many turns of one plain action each it is sure to be allowed.
    pub fn turns_left(&self) -> usize {
        let marked = self.marking.and_then(|marking| marking.actions_left(&self.deeds()));
        marked.map_or(self.referee.idle_turns_left(), |left| left as usize)
    }

    /// Takes one turn's actions.
    pub fn play(&mut self, actions: impl IntoIterator<Item = Action>) -> Result<(), Forfeit> {
        let verdict = self.referee.take(actions);
        self.actions += self.actions_paid_for().max(1);
        verdict
    }

    /// Spends a turn on an answer that is no action, as the courses' engines do.
    pub fn pass(&mut self) -> Result<(), Forfeit> {
        self.passes += 1;
        self.play([])
    }

    pub fn has_begun(&self) -> bool {
        self.actions > 0
    }

    pub fn has_mostly_passed(&self) -> bool {
        2 * self.passes > self.actions
    }

    pub fn forfeit(&mut self, cause: String) {
        self.forfeit = Some(cause);
    }

    /// Takes back every move.
    pub fn rewind(&mut self) {
        self.referee.rewind();
        (self.actions, self.passes) = (0, 0);
    }

    pub fn score(&self) -> i32 {
        let view = self.turn().view;
        match self.marking {
            Some(marking) => marking.score(&self.deeds()),
            None if self.forfeit.is_some() && view.rules().has_gold() => view.score() - DEATH_COST,
            None => view.score(),
        }
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    fn deeds(&self) -> Deeds {
        let view = self.turn().view;
        Deeds {
            actions: self.actions,
            has_shot: view.arrows() == 0,
            has_died: self.forfeit.is_some() || view.outcome().is_some_and(Outcome::is_death),
            has_won: view.won(),
        }
    }

    /// In the last turn. The textbook charges a point for each, and the arrow besides.
    fn actions_paid_for(&self) -> i32 {
        let Turn { view, events_seen, .. } = self.turn();
        let points = |event: &Event| match event {
            Event::Paid(points) => *points,
            Event::Loosed => -ARROW_COST,
            _ => 0,
        };
        view.events()[events_seen..].iter().map(points).sum()
    }
}

impl GameEnd {
    pub fn forfeit(&self) -> Option<&str> {
        if let Self::Forfeited(cause) = self { Some(cause) } else { None }
    }

    /// A forfeit is scored as one.
    pub fn is_death(&self) -> bool {
        match self {
            Self::Played(outcome) => outcome.is_death(),
            Self::Stopped => false,
            Self::Forfeited(_) => true,
        }
    }
}

impl fmt::Display for GameEnd {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Played(outcome) => outcome.fmt(out),
            Self::Stopped => out.write_str("stopped"),
            Self::Forfeited(_) => out.write_str("forfeit"),
        }
    }
}
