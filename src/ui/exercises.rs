//! The state of the exercises: the set in hand, the student's work on it, and what they were last told.

use std::rc::Rc;

use crate::coach::exercises::{ExerciseSet, Judgement, Question, QuestionId, Response};
use crate::reason::logic::Verdict;
use crate::store::{QuestionWork, SavedExercises, Store};
use crate::ui::scene::Scene;
use crate::words::exercises::{self as words, Account};
use crate::world::formats::fields::FieldError;
use crate::world::{Mark, Notes, Room};

/// Of any one field. A conversion is the longest answer, and needs a tenth of this.
pub const MOST_CHARACTERS: usize = 4000;

/// One question of a set.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub set: ExerciseSet,
    pub at: usize,
}

#[derive(Clone, Default, PartialEq)]
pub struct Exercises {
    pub saved: Rc<SavedExercises>,
    /// The question that was last shown.
    pub open: Option<OpenQuestion>,
}

#[derive(Clone, PartialEq)]
pub struct OpenQuestion {
    pub place: Place,
    pub question: Rc<Question>,
    pub work: QuestionWork,
    pub remark: Option<Remark>,
    /// The answer that was last found wrong. To check it again is no new mistake.
    last_wrong: Option<Response>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub account: Account,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Right,
    Wrong,
    Plain,
}

#[derive(Clone, Debug)]
pub enum ExerciseInput {
    Touch(Room),
    /// A model or a clause, by its place.
    Pick(usize),
    Verdict(Verdict),
    Write(String),
    Weigh(usize, String),
    Check,
    Nudge,
    ShowAnswer,
}

impl Place {
    pub fn first_of(set: ExerciseSet) -> Self {
        Self { set, at: 0 }
    }

    pub fn id(&self) -> QuestionId {
        self.set.questions()[self.at]
    }

    /// What follows the `#`.
    pub fn address(&self) -> String {
        match self.at {
            0 => self.set.to_link(),
            at => format!("{}&question={}", self.set.to_link(), at + 1),
        }
    }

    pub fn from_link(link: &str) -> Result<Self, FieldError> {
        let set = ExerciseSet::from_link(link)?;
        let place = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < set.questions().len())
        };
        let at = ExerciseSet::fields_of(link)?.parsed("question", place)?.unwrap_or(0);
        Ok(Self { set, at })
    }
}

impl Exercises {
    /// An import or another tab may have changed what storage holds.
    pub fn load(&mut self, store: &mut Store) {
        self.saved = Rc::new(store.load("").unwrap_or_default());
        if let Some(open) = &mut self.open {
            let work = self.saved.work(open.place.id());
            if std::mem::replace(&mut open.work, work) != open.work {
                open.remark = None;
            }
        }
    }

    pub fn go_to(&mut self, place: &Place) {
        if self.open.as_ref().is_none_or(|open| open.place != *place) {
            self.open = Some(OpenQuestion {
                place: place.clone(),
                question: Question::deal(place.id()).into(),
                work: self.saved.work(place.id()),
                remark: None,
                last_wrong: None,
            });
        }
    }

    pub fn update(&mut self, input: ExerciseInput, store: &mut Store) {
        self.load(store);
        let Some(open) = &mut self.open else { return };
        let before = open.work.clone();
        open.update(input);
        if open.work != before {
            let saved = Rc::make_mut(&mut self.saved);
            saved.keep(open.place.set.to_link(), open.place.id(), open.work.clone());
            store.save("", saved);
        }
    }

    /// The first question of `set` that is not solved, after the one at `after` and then round again.
    pub fn next_unsolved(&self, set: &ExerciseSet, after: Option<usize>) -> Option<Place> {
        let ids = set.questions();
        let start = after.map_or(0, |at| at + 1);
        let mut places = (start..start + ids.len()).map(|at| at % ids.len());
        places.find(|&at| !self.saved.work(ids[at]).solved).map(|at| Place { set: set.clone(), at })
    }

    /// The latest first.
    pub fn sets(&self) -> impl Iterator<Item = ExerciseSet> {
        self.saved.sets.iter().rev().filter_map(|link| ExerciseSet::from_link(link).ok())
    }
}

impl OpenQuestion {
    fn update(&mut self, input: ExerciseInput) {
        let (response, question) = (&mut self.work.response, &*self.question);
        match input {
            ExerciseInput::ShowAnswer => self.help(words::solution(question)),
            _ if self.work.solved => {}
            ExerciseInput::Check => self.check(),
            ExerciseInput::Nudge => {
                if let Question::Refutation(refutation) = question
                    && let Some(parents) = refutation.nudge(response)
                {
                    self.help(words::nudge(parents).into());
                }
            }
            ExerciseInput::Touch(room) => {
                if let Question::Safety(safety) = question
                    && !safety.board.survey.visited.contains(room)
                {
                    toggle(response, safety.place_of(room));
                }
            }
            ExerciseInput::Pick(place) => {
                // A third clause begins another pair.
                let is_third = response.picks.len() == 2 && !response.picks.contains(&place);
                if is_third && matches!(question, Question::Refutation(_)) {
                    response.picks.clear();
                }
                toggle(response, place);
            }
            ExerciseInput::Verdict(verdict) => response.verdict = Some(verdict),
            ExerciseInput::Write(text) => response.text = text,
            ExerciseInput::Weigh(place, text) => drop(response.weights.insert(place, text)),
        }
    }

    fn help(&mut self, account: Account) {
        self.work.helped |= !self.work.solved;
        self.remark = Some(Remark { tone: Tone::Plain, account });
    }

    fn check(&mut self) {
        let work = &mut self.work;
        let mut judgement = self.question.check(&work.response);
        if let Judgement::Resolved(parents) = judgement {
            let resolved = [&work.response.resolved[..], &[parents]].concat();
            work.response = Response { resolved, ..Response::default() };
            if self.question.check(&work.response) == Judgement::Right {
                judgement = Judgement::Right;
            }
        }
        let tone = match judgement {
            Judgement::Right | Judgement::Resolved(_) => Tone::Right,
            Judgement::Wrong(_) => Tone::Wrong,
            Judgement::Unfinished(_) => Tone::Plain,
        };
        work.solved = judgement == Judgement::Right;
        if tone == Tone::Wrong && self.last_wrong.as_ref() != Some(&work.response) {
            work.mistakes = work.mistakes.saturating_add(1);
            self.last_wrong = Some(work.response.clone());
        }
        self.remark = Some(Remark { tone, account: words::feedback(&self.question, &judgement) });
    }

    /// The map, of a question that is answered on one.
    pub fn scene(&self) -> Option<Scene> {
        let Question::Safety(safety) = &*self.question else { return None };
        let mut scene = Scene::of_survey(&safety.board.clues());
        scene.taps = safety.board.survey.unvisited();
        scene.overlays.spotlight.named = scene.taps;
        let mut notes = Notes::default();
        safety.picked(&self.work.response).iter().for_each(|room| notes.write(room, Mark::Safe));
        scene.write_notes(&notes, false);
        Some(scene)
    }
}

fn toggle(response: &mut Response, place: usize) {
    if !response.picks.remove(&place) {
        response.picks.insert(place);
    }
}
