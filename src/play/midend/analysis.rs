//! What waits for the analyst: lines that asked for help or a cave, and games to be rated.

use super::Midend;
use super::line::Line;
use crate::coach::{Answer, Failure, Query};
use crate::deal::Puzzle;
use crate::game::Replay;
use crate::play::beat::{Beat, Refused, Reply, Wanted};
use crate::play::session::Aid;
use crate::play::store::Finished;
use crate::play::{Mode, Session};
use crate::rules::Layout;
use crate::text::Command;

/// Older games get theirs the next time.
const RATED_AT_ONCE: usize = 20;

/// Names one query, from when it is asked until it is answered or no longer wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

/// What a command cannot finish without.
#[derive(Clone, Copy)]
pub enum Need {
    Aid(Aid),
    Cave(Mode, Puzzle),
}

/// A query that the mid-end wants answered.
pub struct Pending {
    pub ticket: Ticket,
    pub query: Query,
    purpose: Purpose,
}

enum Purpose {
    /// `echo` is the part of the line's reply that is still to be shown.
    Line {
        need: Need,
        line: Line,
        echo: Reply,
    },
    Rating {
        game_id: String,
    },
}

impl Pending {
    /// Whether the player is waiting for it.
    pub fn is_urgent(&self) -> bool {
        matches!(self.purpose, Purpose::Line { .. })
    }
}

#[derive(Default)]
pub struct Waiting {
    pending: Vec<Pending>,
    last_ticket: Ticket,
}

impl Waiting {
    fn add(&mut self, query: Query, purpose: Purpose) {
        self.last_ticket.0 += 1;
        self.pending.push(Pending { ticket: self.last_ticket, query, purpose });
    }

    pub fn is_dealing(&self) -> bool {
        self.pending.iter().any(|pending| matches!(pending.query, Query::Deal(_)))
    }

    fn is_rating(&self) -> bool {
        self.pending.iter().any(|pending| !pending.is_urgent())
    }

    pub fn cancel_lines(&mut self) {
        self.pending.retain(|pending| !pending.is_urgent());
    }

    /// Help with a position that the player has left would only mislead.
    pub fn cancel_outdated(&mut self, session: &Session) {
        self.pending.retain(|pending| match &pending.query {
            Query::Hint(asked) | Query::Why(asked, _) | Query::Marks(asked, _) => {
                *asked == Replay::of(&session.game)
            }
            _ => true,
        });
    }
}

impl Need {
    fn query(self, session: &Session) -> Query {
        let position = Replay::of(&session.game);
        match self {
            Self::Aid(Aid::Hint) => Query::Hint(position),
            Self::Aid(Aid::Proof(room)) => Query::Why(position, room),
            Self::Aid(Aid::MarkCheck) => Query::Marks(position, session.notes.iter().collect()),
            Self::Cave(_, puzzle) => Query::Deal(puzzle),
        }
    }

    fn wanted(self) -> Wanted {
        match self {
            Self::Aid(Aid::Hint) => Wanted::Hint,
            Self::Aid(Aid::Proof(_)) => Wanted::Proof,
            Self::Aid(Aid::MarkCheck) => Wanted::MarkCheck,
            Self::Cave(..) => Wanted::Cave,
        }
    }
}

impl Midend {
    /// What it wants answered, oldest first. A query that leaves this list is cancelled.
    pub fn queries(&self) -> &[Pending] {
        &self.waiting.pending
    }

    /// Takes the answer to one of its `queries`, and goes on with whatever waited for it.
    pub fn receive(&mut self, ticket: Ticket, answer: Result<Answer, Failure>) -> Reply {
        let moved = self.sync();
        let Some(at) = self.queries().iter().position(|pending| pending.ticket == ticket) else {
            return moved;
        };
        match self.waiting.pending.remove(at).purpose {
            Purpose::Line { need, mut line, echo: mut reply } => {
                let beat = answer.and_then(|answer| self.meet(need, answer));
                let beat = beat.unwrap_or_else(|failure| Beat::Failed(need.wanted(), failure));
                self.save();
                line.conclude(vec![beat], &mut reply);
                self.run(line, &mut reply);
                reply
            }
            Purpose::Rating { game_id } => {
                let rated = self.store_rating(&game_id, answer);
                self.unprompted(moved.beats.into_iter().chain(rated))
            }
        }
    }

    /// Finishes `reply` for a front end that has the analyst at hand. Ratings are left waiting.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn settle(&mut self, mut reply: Reply, analyst: &mut crate::coach::Analyst) -> Reply {
        while let Some(pending) = self.queries().iter().find(|pending| pending.is_urgent()) {
            let later = self.receive(pending.ticket, analyst.answer(&pending.query));
            reply.typed = reply.typed.or(later.typed);
            reply.beats.extend(later.beats);
        }
        reply
    }

    /// Sets `line` aside until `need`, which `command` has, is met.
    pub(super) fn suspend(
        &mut self,
        need: Need,
        command: Option<Command>,
        line: Line,
        reply: &mut Reply,
    ) {
        let commands = command.into_iter().chain(line.rest.iter().copied()).collect();
        let mut echo = Reply { commands, ..Reply::unprompted(reply.rules, Vec::new()) };
        if reply.beats.is_empty() {
            echo.typed = reply.typed.take();
        } else if matches!(need, Need::Cave(..)) && line.rest.is_empty() {
            echo.commands.clear();
        }
        self.waiting.add(need.query(&self.session), Purpose::Line { need, line, echo });
    }

    /// The game counts as aided only now that help has been given.
    fn meet(&mut self, need: Need, answer: Answer) -> Result<Beat, Failure> {
        match (need, answer) {
            (Need::Cave(mode, puzzle), Answer::Deal(Ok(code))) => {
                let layout = Layout::from_code(&code).or(Err(Failure::Unreadable))?;
                Ok(self.open_dealt(mode, puzzle, layout))
            }
            (_, Answer::Deal(Err(why))) => Ok(Beat::Refused(Refused::NoSuchCave(why))),
            (Need::Aid(aid), Answer::Help(mut steps)) => {
                if matches!(aid, Aid::Hint) {
                    steps.truncate(self.session.count_hint());
                }
                let help = steps.pop().ok_or(Failure::Unreadable)?;
                self.session.aided = true;
                Ok(match aid {
                    Aid::Hint | Aid::Proof(_) => Beat::Helped(help),
                    Aid::MarkCheck => Beat::MarksChecked(help),
                })
            }
            _ => Err(Failure::Unreadable),
        }
    }

    /// For help that is had elsewhere, as in the logic lab.
    pub fn accept_aid(&mut self) -> Reply {
        let moved = self.sync();
        if !self.session.is_over() {
            self.session.aided = true;
            self.save();
        }
        moved
    }

    pub(super) fn rate_game_in_hand(&mut self) {
        if self.session.mode.optimum().is_some() {
            let query = Query::Verdict(Replay::of(&self.session.game));
            self.waiting.add(query, Purpose::Rating { game_id: self.session.id.clone() });
        }
    }

    /// Asks for the ratings that `games` lack, as when a tab closed before its last one came.
    pub fn rate(&mut self, games: &[Finished]) {
        self.waiting.pending.retain(Pending::is_urgent);
        let is_unrated = |game: &&Finished| {
            game.given_up.is_none()
                && Mode::from_key(&game.record).and_then(Mode::optimum).is_some()
        };
        let unrated = games.iter().rev().filter(is_unrated);
        let replays = unrated.filter_map(|game| Some((game.id.clone(), game.replay.clone()?)));
        for (game_id, replay) in replays.take(RATED_AT_ONCE) {
            self.waiting.add(Query::Verdict(replay), Purpose::Rating { game_id });
        }
    }

    fn store_rating(&mut self, game_id: &str, answer: Result<Answer, Failure>) -> Option<Beat> {
        match answer {
            Ok(Answer::Verdict(verdict)) => {
                let mut game = self.profile.store.load::<Finished>(game_id)?;
                game.given_up = Some((verdict.given_up * 100.0).round() as i64);
                self.profile.store.save(game_id, &game);
            }
            // A damaged replay has no rating, and trying again would not give it one.
            Ok(_) | Err(Failure::Unreadable) => {}
            Err(failure) => return Some(Beat::Failed(Wanted::Rating, failure)),
        }
        (!self.waiting.is_rating()).then_some(Beat::Rated)
    }
}
