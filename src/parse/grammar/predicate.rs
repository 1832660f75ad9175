//! Finds a clause's verb, and hands the rest of the clause to that verb's rule.

use super::{Clause, Context, Parsed, deeds, inquiries, movement, subjects};
use crate::parse::misread::Misread;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Observation, Thing};
use crate::world::{Mark, Way};

impl Clause<'_> {
    /// Takes out the verb that carries the meaning: in “take a look”, the second.
    pub fn verb(&mut self, context: &Context) -> Parsed<Option<Verb>> {
        // Yob's own game had S for shoot.
        if context.is_yob() && self.head == "s" && self.any(|word| matches!(word, Word::Room(_))) {
            self.words.remove(0);
            return Ok(Some(Verb::Shoot));
        }
        let mut found: Option<(Verb, usize)> = None;
        while let Some((verb, at)) = self.next_verb() {
            let token = self.words.remove(at);
            let before = &self.words[found.map_or(0, |found| found.1)..at];
            let adjoins = before
                .iter()
                .all(|token| matches!(token.word, Word::To | Word::Subject | Word::Intent));
            let is_noun = before
                .last()
                .is_some_and(|token| matches!(token.word, Word::Article | Word::Adjective));
            let fits = match (found.map(|found| found.0), verb) {
                (None, _) => {
                    let after_thing = before.iter().any(
                        |token| matches!(token.word, Word::Thing(thing) if thing != Thing::Myself),
                    );
                    !is_noun && !after_thing
                        || self.has(Word::With)
                        || matches!(verb, Verb::Look | Verb::Show)
                }
                (
                    Some(Verb::Take | Verb::Make | Verb::Show),
                    Verb::Look | Verb::Turn | Verb::Face | Verb::Go,
                )
                | (
                    Some(Verb::Take | Verb::Make | Verb::Show),
                    Verb::Listen | Verb::Smell | Verb::Mark,
                )
                | (Some(Verb::Use), Verb::Shoot | Verb::Hit | Verb::Climb | Verb::Leave)
                | (Some(Verb::Shoot | Verb::Send), Verb::Hit)
                | (Some(Verb::Climb), Verb::Leave)
                | (Some(Verb::Turn), Verb::Face)
                | (Some(Verb::Look | Verb::Show), Verb::Show) => true,
                (Some(Verb::Show | Verb::Take), Verb::Make)
                | (Some(Verb::Smell), Verb::Look)
                | (Some(Verb::Unmark), Verb::Mark | Verb::Put) => true,
                (Some(Verb::Put), Verb::Face | Verb::Mark)
                | (Some(Verb::End), Verb::Play | Verb::Show) => true,
                (
                    Some(Verb::Take | Verb::Go | Verb::Show),
                    Verb::Take | Verb::Climb | Verb::Return,
                ) => true,
                (Some(Verb::Put | Verb::Drop | Verb::Use | Verb::Make), Verb::Plank) => true,
                (Some(first), _) if first == verb => true,
                (Some(Verb::Go | Verb::Play | Verb::Make), _) => adjoins,
                _ => false,
            };
            if !fits {
                self.words.push(token);
                return self.finish().map(|()| None);
            }
            self.head = &token.text;
            let keeps_first = matches!(
                found,
                Some((
                    Verb::Shoot | Verb::Send | Verb::Climb | Verb::Unmark | Verb::End | Verb::Smell,
                    _
                ))
            );
            found = Some((found.filter(|_| keeps_first).map_or(verb, |found| found.0), at));
        }
        Ok(match found.map(|found| found.0) {
            None | Some(Verb::Take | Verb::Make)
                if self.has(Word::Step) && subjects::topic_of(self).is_none() =>
            {
                Some(Verb::Go)
            }
            Some(Verb::Take | Verb::Make | Verb::Send) if self.has(Word::Shot) => Some(Verb::Shoot),
            None if self.head == "loot" => Some(Verb::Take),
            None | Some(Verb::Show)
                if self.has(Word::Thing(Thing::Gold))
                    && (self.has(Word::Intent) || ["give", "gimme"].contains(&self.head)) =>
            {
                Some(Verb::Take)
            }
            None if self.has(Word::Shot) && self.has(Word::Intent) => Some(Verb::Shoot),
            None if ["shot", "arrow"].contains(&self.head) && self.has_place() => Some(Verb::Shoot),
            verb => verb,
        })
    }

    fn next_verb(&self) -> Option<(Verb, usize)> {
        let verb = |word: Word| if let Word::Verb(verb) = word { Some(verb) } else { None };
        self.words.iter().enumerate().find_map(|(at, token)| Some((verb(token.word)?, at)))
    }
}

pub fn command(verb: Option<Verb>, clause: &mut Clause, context: &mut Context) -> Parsed {
    if clause.words.iter().any(|token| token.is_any("im am are")) {
        clause.skip(&[Word::Be, Word::Adjective]);
    }
    if matches!(verb, None | Some(Verb::Look | Verb::Show))
        && let Some(command) = subjects::within_an_order(verb, clause)
    {
        return Ok(command);
    }
    if clause.says("move turn") && clause.says("back") && clause.head() == "take" {
        clause.skip(&[Word::Step, Word::Way(Way::Back), Word::Adjective]);
        return clause.finish().map(|()| Command::Undo);
    }
    if clause.has(Word::Thing(Thing::Gold))
        || !matches!(verb, None | Some(Verb::Look | Verb::Take | Verb::Drop))
    {
        clause.skip(&[Word::Thing(Thing::Myself)]);
    }
    if verb.is_none() && clause.has_place() && clause.skip(&[Word::Topic(Command::Explore)]) {
        return movement::walk(Verb::Go, clause, context);
    }
    if let Some(command) = inquiries::topic(verb, clause, context)? {
        return Ok(command);
    }
    let Some(verb) = verb else { return without_verb(clause, context) };
    let command = match verb {
        Verb::Leave | Verb::End if clause.skip(&[Word::Game]) => {
            clause.skip(&[Word::Here]);
            Command::Quit
        }
        Verb::Leave | Verb::End
            if ["exit", "play", "playing"].contains(&clause.head()) && clause.finish().is_ok() =>
        {
            Command::Quit
        }
        Verb::Play if clause.skip(&[Word::Game]) => Command::New,
        Verb::Make if clause.has(Word::Again) => return without_verb(clause, context),
        _ => return in_the_cave(verb, clause, context),
    };
    clause.finish().map(|()| command)
}

fn in_the_cave(verb: Verb, clause: &mut Clause, context: &mut Context) -> Parsed<Command> {
    let is_homeward = clause.has(Word::Home) || clause.has(Word::Thing(Thing::Exit));
    let through = clause.has(Word::Thing(Thing::Tunnel)) || clause.has(Word::Thing(Thing::Exit));
    let is_led = clause.has(Word::Thing(Thing::Myself));
    match verb {
        Verb::Take if is_led && !clause.has(Word::Thing(Thing::Gold)) && clause.words.len() > 1 => {
            clause.skip(&[Word::Thing(Thing::Myself)]);
            movement::walk(Verb::Go, clause, context)
        }
        // “Bring the gold back to the ladder”.
        Verb::Take | Verb::Return if clause.has(Word::Thing(Thing::Gold)) && is_homeward => {
            clause.skip_things(&[Thing::Gold]);
            movement::walk(Verb::Go, clause, context)
        }
        Verb::Use if clause.has(Word::Thing(Thing::Arrow)) => deeds::shoot(verb, clause, context),
        Verb::Take | Verb::Use | Verb::Leave
            if clause.has_place() && (through || verb == Verb::Leave) =>
        {
            movement::walk(Verb::Go, clause, context)
        }
        // “Open the chest”.
        Verb::Play if clause.has(Word::Thing(Thing::Gold)) => deeds::take(clause, context),
        Verb::Put if clause.has_place() && clause.any(|word| word.as_mark().is_some()) => {
            deeds::mark(Verb::Mark, clause, context)
        }
        Verb::Take | Verb::Make
            if clause.has(Word::Way(Way::Left)) || clause.has(Word::Way(Way::Right)) =>
        {
            movement::walk(Verb::Go, clause, context)
        }
        Verb::Take | Verb::Use if clause.has(Word::Thing(Thing::Exit)) => movement::climb(clause),
        Verb::Take if clause.has(Word::Out) && !clause.has(Word::Thing(Thing::Gold)) => {
            movement::climb(clause)
        }
        Verb::Take
            if (is_homeward || clause.has_place())
                && clause.head().starts_with("get")
                && !clause.has(Word::Thing(Thing::Gold)) =>
        {
            movement::walk(Verb::Go, clause, context)
        }
        Verb::Leave if clause.has(Word::Thing(Thing::Gold)) && !clause.has(Word::With) => {
            clause.skip(&[Word::Way(Way::Back)]);
            deeds::drop(Verb::Drop, clause, context)
        }
        Verb::Put | Verb::Take if clause.words.len() > 1 && clause.skip(&[Word::Bag]) => {
            deeds::take(clause, context)
        }
        Verb::Look | Verb::Show if clause.has(Word::Bag) => {
            Ok(Command::Observe(Observation::Inventory))
        }
        Verb::Leave if clause.has(Word::Thing(Thing::Room)) => {
            movement::walk(Verb::Go, clause, context)
        }
        Verb::Leave | Verb::Climb => movement::climb(clause),
        Verb::Go | Verb::Enter | Verb::Return => movement::walk(verb, clause, context),
        Verb::Plank => movement::plank(clause, context),
        Verb::Accuse => clause.complete(None, verb, "Accuse whom? Name an explorer."),
        Verb::Face | Verb::Turn => movement::turn(verb, clause),
        Verb::Shoot | Verb::Hit | Verb::Send | Verb::Use => deeds::shoot(verb, clause, context),
        Verb::Draw => {
            clause.skip_things(&[Thing::Bow, Thing::Arrow]);
            clause.complete(None, verb, "Your bow is always ready. Say “shoot”, and which way.")
        }
        Verb::Take => deeds::take(clause, context),
        Verb::Drop | Verb::Put => deeds::drop(verb, clause, context),
        Verb::Unmark
            if clause.has(Word::Mark(Mark::Safe))
                && clause.has(Word::Thing(Thing::Room))
                && !clause.has_place() =>
        {
            movement::walk(Verb::Go, clause, context)
        }
        Verb::Mark | Verb::Unmark => deeds::mark(verb, clause, context),
        Verb::Look | Verb::Show => inquiries::look(verb, clause, context),
        Verb::Listen => inquiries::sense(Observation::Listen, clause),
        Verb::Smell => inquiries::sense(Observation::Smell, clause),
        Verb::Make if clause.has(Word::Number(180)) => movement::turn(Verb::Turn, clause),
        Verb::Make if clause.has(Word::Mark(Mark::Safe)) && !clause.has_place() => {
            movement::walk(Verb::Go, clause, context)
        }
        Verb::Make if clause.has(Word::Thing(Thing::Gold)) => deeds::take(clause, context),
        Verb::Make | Verb::Play | Verb::End => {
            clause.finish()?;
            Err(Misread::Stray(clause.head().into()))
        }
    }
}

fn without_verb(clause: &mut Clause, context: &mut Context) -> Parsed {
    let words: Vec<Word> = clause.words.iter().map(|token| token.word).collect();
    match words[..] {
        [Word::Subject] if clause.head() == "i" => return Ok(Observation::Inventory.into()),
        [Word::Number(180)] => return Ok(Command::Face(Way::Back)),
        [Word::Way(way @ (Way::Left | Way::Right))] => return Ok(Command::Face(way)),
        _ => {}
    }
    if clause.has(Word::Again) && !clause.has_place() {
        clause.skip(&[Word::It, Word::Adjective, Word::Step]);
        return clause.finish().map(|()| Command::Again);
    }
    // On its own, “back up” is a retreat and not a climb.
    if words == [Word::Way(Way::Back), Word::Up] {
        return Ok(Command::Go(Way::Back));
    }
    let goes = clause.has_place()
        || clause.any(|word| matches!(word, Word::Up | Word::Out | Word::Home | Word::Number(_)));
    if goes
        && (clause.has(Word::Intent) || !clause.has(Word::Subject))
        && !clause.any(|word| word.as_mark().is_some())
    {
        return movement::walk(Verb::Go, clause, context);
    } else if goes {
        return deeds::mark(Verb::Mark, clause, context);
    }
    let thing =
        clause.take(|token| matches!(token.word, Word::Thing(_)).then(|| token.text.clone()));
    clause.skip(&[Word::Adjective]);
    clause.finish()?;
    Err(thing.map_or(Misread::NoCommand, Misread::NoVerb))
}
