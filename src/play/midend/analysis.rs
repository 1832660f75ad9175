//! What waits for the analyst: lines that asked for help or a cave, and games to be rated.

use super::progress::{Line, Need, Progress};
use super::waiting::{Asker, Pending};
use crate::chalk::ChalkCave;
use crate::coach::{Analyst, Answer, Failure, Query};
use crate::parse::Command;
use crate::play::{Beat, Midend, Refused, Reply, Ticket, Wanted};
use crate::store::{Finished, Mode};
use crate::world::{Layout, Replay};

/// Older games get theirs the next time.
const RATED_AT_ONCE: usize = 20;

impl Midend {
    /// What it wants answered, oldest first. A query that leaves this list is cancelled.
    pub fn queries(&self) -> &[Pending] {
        &self.waiting.pending
    }

    pub fn is_dealing(&self) -> bool {
        self.waiting.deal().is_some()
    }

    /// Takes the answer to one of its `queries`, and goes on with whatever waited for it.
    pub fn receive(&mut self, ticket: Ticket, answer: Result<Answer, Failure>) -> Reply {
        let moved = self.sync();
        let Some(at) = self.queries().iter().position(|pending| pending.ticket == ticket) else {
            return moved;
        };
        match self.waiting.pending.remove(at).asker {
            Asker::Line { need, mut line, echo: mut reply } => {
                let wanted = need.wanted();
                let beats = answer.and_then(|answer| self.meet(need, answer));
                let beats = beats.unwrap_or_else(|failure| vec![Beat::Failed(wanted, failure)]);
                self.save();
                line.conclude(beats, &mut reply);
                self.run(line, &mut reply);
                reply
            }
            Asker::Rating { game_id } => {
                let rated = self.store_rating(&game_id, answer);
                self.unprompted(moved.beats.into_iter().chain(rated))
            }
        }
    }

    /// Finishes `reply` for a front end that has the analyst at hand. Ratings are left waiting.
    pub fn settle(&mut self, mut reply: Reply, analyst: &mut Analyst) -> Reply {
        while let Some(pending) = self.queries().iter().find(|pending| pending.is_urgent()) {
            let later = self.receive(pending.ticket, analyst.answer(&pending.query));
            reply.typed = reply.typed.or(later.typed);
            reply.beats.extend(later.beats);
        }
        reply
    }

    /// The reply to a choice of cave that was made outside the story.
    pub(super) fn reply_to_choice(&mut self, choice: Result<Progress, Refused>) -> Reply {
        let progress = choice.unwrap_or_else(|why| Beat::Refused(why).into());
        let mut reply = self.unprompted(progress.beats);
        if let Some(need) = progress.need {
            // The latest choice is the one that counts.
            self.waiting.cancel_lines();
            self.suspend(need, None, Line::default(), &mut reply);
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
        } else if need.wanted() == Wanted::Cave && line.rest.is_empty() {
            echo.commands.clear();
        }
        self.waiting.add(need.query(&self.chance), Asker::Line { need, line, echo });
    }

    fn meet(&mut self, need: Need, answer: Answer) -> Result<Vec<Beat>, Failure> {
        let help = match (need, answer) {
            (Need::FairCave(mode, _), Answer::Deal(Ok(code))) => {
                let layout = Layout::from_code(&code).or(Err(Failure::Unreadable))?;
                return Ok(vec![self.open_dealt(mode, layout)]);
            }
            (Need::ChalkCave(destination, venture, _), Answer::Deal(Ok(code))) => {
                let cave = ChalkCave::from_code(&code).or(Err(Failure::Unreadable))?;
                return Ok(self.resume_or_begin(destination, venture, cave).beats);
            }
            (_, Answer::Deal(Err(why))) => {
                return Ok(vec![Beat::Refused(Refused::NoSuchCave(why))]);
            }
            (_, Answer::Hint(advice)) => {
                Beat::Hinted(self.chance.next_hint_step(), advice, self.chance.view().outline())
            }
            (_, Answer::Why(explanation)) => Beat::Explained(explanation),
            (_, Answer::Marks(checks)) => Beat::MarksChecked(checks),
            _ => return Err(Failure::Unreadable),
        };
        // The game counts as aided only now that help has been given.
        self.chance.aided = true;
        Ok(vec![help])
    }

    /// For help that is had elsewhere, as in the logic lab.
    pub fn accept_aid(&mut self) -> Reply {
        let moved = self.sync();
        if !self.chance.is_over() {
            self.chance.aided = true;
            self.save();
        }
        moved
    }

    pub(super) fn rate_game_in_hand(&mut self) {
        if self.chance.mode.optimum().is_some() {
            let query = Query::Review(Replay::of(&self.chance.game));
            self.waiting.add(query, Asker::Rating { game_id: self.chance.id.clone() });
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
            self.waiting.add(Query::Review(replay), Asker::Rating { game_id });
        }
    }

    fn store_rating(&mut self, game_id: &str, answer: Result<Answer, Failure>) -> Option<Beat> {
        match answer {
            Ok(Answer::Review(review)) => {
                let mut game = self.profile.store.load::<Finished>(game_id)?;
                game.given_up = Some((review.given_up() * 100.0).round() as i64);
                self.profile.store.save(game_id, &game);
            }
            // A damaged replay has no rating, and trying again would not give it one.
            Ok(_) | Err(Failure::Unreadable) => {}
            Err(failure) => return Some(Beat::Failed(Wanted::Rating, failure)),
        }
        self.queries().iter().all(Pending::is_urgent).then_some(Beat::Rated)
    }
}
