//! What is done to a line's tokens before the grammar sees them, so that it can stay strict.

use super::word::{Token, Verb, Word};
use super::{Command, Observation, Thing};
use crate::world::{Direction, Mark, Way};

pub fn tidy(tokens: &mut Vec<Token>) {
    drop_second_thoughts(tokens);
    drop_lead_in(tokens);
    settle_double_meanings(tokens);
    join_aim_and_shot(tokens);
    part_marked_rooms(tokens);
    find_free_adjectives(tokens);
    part_bare_run(tokens);
    tokens.push(Token::new(Word::Then, "."));
}

/// “Go north, no wait, south” keeps only its verb from before the change of mind.
fn drop_second_thoughts(tokens: &mut Vec<Token>) {
    let corrects = |at: &usize| {
        let follows_comma = *at > 0 && tokens[at - 1].word == Word::Comma && at + 1 < tokens.len();
        tokens[*at].word == Word::Rethink
            || follows_comma
                && ["actually", "sorry", "instead"].contains(&tokens[*at].text.as_str())
    };
    let Some(at) = (0..tokens.len()).rfind(corrects) else { return };
    if tokens[..at]
        .iter()
        .any(|token| matches!(token.word, Word::Unknown | Word::Negation | Word::Hedge))
    {
        return;
    }
    let is_verb = |token: &&Token| matches!(token.word, Word::Verb(_));
    let rest = tokens.split_off(at + 1);
    let rest: Vec<Token> = rest.into_iter().skip_while(|token| is_pause(token.word)).collect();
    let is_bare_place = rest.iter().any(|token| matches!(token.word, Word::Way(_) | Word::Room(_)))
        && !rest
            .iter()
            .any(|token| is_verb(&token) || matches!(token.word, Word::Ask | Word::Unknown));
    let verb = tokens.iter().rfind(is_verb).filter(|_| is_bare_place).cloned();
    *tokens = verb.into_iter().chain(rest).collect();
    if tokens.is_empty() {
        tokens.push(Token::new(Word::No, "no"));
    }
}

/// “No, go west”, “wait, where am I” and “right, go north” begin with a word that is only a noise.
fn drop_lead_in(tokens: &mut Vec<Token>) {
    const WAIT: Word = Word::Topic(Command::Observe(Observation::Wait));
    let is_noise = Word::is_noise;
    let at = tokens.iter().take_while(|token| is_noise(token.word) || is_pause(token.word)).count();
    let [first, second, rest @ ..] = &tokens[at..] else { return };
    let says_more = |tokens: &[Token]| {
        tokens.iter().any(|token| !is_noise(token.word) && !is_pause(token.word))
    };
    let opens_sentence = |token: &Token| {
        matches!(
            token.word,
            Word::Verb(_)
                | Word::Subject
                | Word::Intent
                | Word::Request
                | Word::Be
                | Word::Ask
                | Word::What
                | Word::Why
                | Word::Topic(_)
        )
    };
    let is_lead_in = match first.word {
        WAIT if first.text == "wait" => {
            says_more(&tokens[at + 1..])
                && !matches!(second.word, Word::And | Word::Here)
                && second.text != "then"
                && (second.word == Word::Comma || opens_sentence(second) || is_noise(second.word))
        }
        Word::No => {
            (second.word == Word::Comma || first.text != "no")
                && tokens[at + 1..].iter().any(opens_sentence)
        }
        Word::Way(Way::Right) => {
            second.word == Word::Comma
                && rest.first().is_some_and(|next| {
                    matches!(
                        next.word,
                        Word::Subject | Word::Intent | Word::Be | Word::Interjection
                    )
                })
        }
        _ => false,
    };
    if is_lead_in {
        tokens.remove(at);
        drop_lead_in(tokens);
    }
}

/// Words whose part depends on their neighbours.
fn settle_double_meanings(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        let before = tokens[..at].iter().map(|token| token.word).rfind(|word| !word.is_noise());
        let (next, after) = (tokens.get(at + 1), tokens.get(at + 2));
        let is_before_verb = next.is_some_and(|next| matches!(next.word, Word::Verb(_)));
        let is_noun = matches!(
            before,
            Some(Word::Article | Word::Adjective | Word::Topic(Command::Undo | Command::Hint))
        );
        let is_note = tokens[..at].iter().any(|token| token.word.is_place())
            && (before == Some(Word::Be) || tokens[0].word == Word::Verb(Verb::Mark));
        tokens[at].word = match (tokens[at].text.as_str(), before) {
            ("n", Some(Word::Home | Word::Thing(_) | Word::It | Word::Way(_)))
                if is_before_verb =>
            {
                Word::And
            }
            ("shall" | "should", Some(Word::Subject)) => Word::Intent,
            ("turn on", _) if tokens[at..].iter().any(|token| token.word.is_place()) => {
                Word::Verb(Verb::Turn)
            }
            ("next", Some(Word::Way(_) | Word::Room(_)))
                if next.is_none_or(|next| next.word.is_joint()) =>
            {
                Word::Filler
            }
            // “Shoot the computer”.
            (_, Some(Word::Article))
                if tokens[at].word.is_noise()
                    && !tokens[at - 1].is_any("that this these those")
                    && next.is_none_or(|next| next.word.is_joint()) =>
            {
                Word::Unknown
            }
            // “I’m done exploring”.
            (text, _) if text.ends_with("ing") && has_had_enough(&tokens[..at]) => Word::Adjective,
            // “My friend left”.
            ("left", Some(Word::Article)) if tokens[at - 1].word.is_noise() => Word::Past,
            ("l", Some(Word::Verb(Verb::Turn | Verb::Go))) => Word::Way(Way::Left),
            ("r", Some(Word::Verb(Verb::Turn | Verb::Go))) => Word::Way(Way::Right),
            ("move" | "turn", _)
                if is_noun
                    && next.is_none_or(|next| !next.word.is_place() && next.word != Word::To) =>
            {
                Word::Step
            }
            ("help", _)
                if next.is_some_and(|next| next.text == "me")
                    && after.is_some_and(|verb| matches!(verb.word, Word::Verb(_))) =>
            {
                Word::Intent
            }
            ("until" | "before", Some(Word::Verb(Verb::Go) | Word::Thing(Thing::Myself)))
                if next.is_some_and(|next| next.word.is_place()) =>
            {
                Word::To
            }
            ("after" | "next", Some(Word::Comma | Word::Then)) if is_before_verb => Word::Then,
            ("clear" | "fine" | "ok" | "okay", Some(Word::Be | Word::Room(_) | Word::To))
                if is_note =>
            {
                Word::Mark(Mark::Safe)
            }
            ("ok" | "okay" | "fine", Some(Word::It)) if tokens[0].text == "is" => {
                Word::Mark(Mark::Safe)
            }
            ("record", _) if tokens[at..].iter().any(|token| token.word.is_place()) => {
                Word::Verb(Verb::Mark)
            }
            // “South it is”.
            ("it", Some(Word::Way(_) | Word::Room(_)))
                if next.is_some_and(|next| next.text == "is") =>
            {
                tokens[at + 1].word = Word::Filler;
                Word::Filler
            }
            _ => tokens[at].word,
        };
    }
}

fn has_had_enough(earlier: &[Token]) -> bool {
    let last = earlier.iter().rfind(|token| !token.is_any("of with"));
    let is_about_another = earlier.iter().any(|token| token.text.ends_with("you"));
    !is_about_another
        && last.is_some_and(|token| token.is_any("done finished enough tired bored scared afraid"))
}

/// “Aim at B3 and fire” is one shot.
fn join_aim_and_shot(tokens: &mut Vec<Token>) {
    let find = |wanted: fn(Word) -> bool| tokens.iter().position(|token| wanted(token.word));
    if let Some(aim) = find(|word| word == Word::Verb(Verb::Face))
        && let Some(room) = find(|word| matches!(word, Word::Room(_)))
        && let Some(shot) = find(|word| matches!(word, Word::Verb(Verb::Shoot | Verb::Send)))
        && tokens
            .get(aim + 1..room)
            .is_some_and(|between| between.iter().all(|token| !token.word.is_joint()))
        && tokens
            .get(room + 1..shot)
            .is_some_and(|between| between.iter().all(|token| token.word.is_joint()))
    {
        tokens[aim].word = Word::Verb(Verb::Shoot);
        tokens.drain(room + 1..=shot);
    }
}

/// “Mark B3 and C2 as pits” is a command for each room.
fn part_marked_rooms(tokens: &mut Vec<Token>) {
    let [verb, rest @ ..] = &tokens[..] else { return };
    let is_room = |token: &&Token| matches!(token.word, Word::Room(_));
    let listed = rest.iter().take_while(|token| is_room(token) || token.word.is_joint()).count();
    let (rooms, mark) = rest.split_at(listed);
    let is_one_mark = mark.iter().any(|token| token.word.as_mark().is_some())
        && mark.iter().all(|token| {
            matches!(token.word, Word::To | Word::Article) || token.word.as_mark().is_some()
        });
    if verb.word == Word::Verb(Verb::Mark)
        && is_one_mark
        && rooms.iter().any(|token| is_room(&token))
    {
        let then = Token::new(Word::Then, ".");
        let command = |room: &Token| {
            [&[verb.clone(), room.clone()], mark, std::slice::from_ref(&then)].concat()
        };
        *tokens = rooms.iter().filter(is_room).flat_map(command).collect();
    }
}

fn is_pause(word: Word) -> bool {
    matches!(word, Word::Comma | Word::Then)
}

/// Any word between “the” and a thing describes it: “this dark cavern”, “the enormous chest”.
fn find_free_adjectives(tokens: &mut [Token]) {
    let could_describe = |word: Word| {
        matches!(
            word,
            Word::Unknown
                | Word::Danger
                | Word::Past
                | Word::Interjection
                | Word::Unclear(..)
                | Word::Adjective
                | Word::Mark(Mark::Safe)
                | Word::Thing(Thing::Darkness | Thing::Rock)
        )
    };
    for start in 1..tokens.len() {
        let is_article = tokens[start - 1].word == Word::Article;
        if !is_article
            && !matches!(tokens[start - 1].word, Word::Verb(Verb::Look) | Word::Adjective)
        {
            continue;
        }
        let goes_on = |token: &&Token| {
            could_describe(token.word)
                || matches!(token.word, Word::Comma | Word::Way(Way::Compass(_)))
        };
        let end = start + tokens[start..].iter().take_while(goes_on).count();
        if tokens.get(end).is_some_and(|noun| matches!(noun.word, Word::Thing(_)))
            && tokens[end - 1].word != Word::Comma
            && !(tokens[end - 1].word == Word::Mark(Mark::Safe)
                && tokens[end].word == Word::Thing(Thing::Room))
        {
            for token in tokens[start..end].iter_mut().filter(|token| could_describe(token.word)) {
                token.word = Word::Adjective;
            }
        }
    }
}

/// “e e s” is three steps. “North east” is a diagonal, and “go north south” a slip.
fn part_bare_run(tokens: &mut Vec<Token>) {
    let after_verb =
        usize::from(tokens.first().is_some_and(|first| first.word == Word::Verb(Verb::Go)));
    let compass = |token: &Token| match token.word {
        Word::Way(Way::Compass(direction)) => Some(direction),
        _ => None,
    };
    let Some(run) = tokens[after_verb..].iter().map(compass).collect::<Option<Vec<_>>>() else {
        return;
    };
    let is_spelled_out = tokens.iter().skip(after_verb).any(|token| token.text.len() > 1);
    let is_run = match run[..] {
        [] | [_] => false,
        [first, second] if is_spelled_out && first != second => {
            matches!(first, Direction::East | Direction::West) && first.turns_to(second) == 1
        }
        _ => true,
    };
    if is_run {
        let comma = Token::new(Word::Comma, ",");
        *tokens = tokens.drain(after_verb..).flat_map(|step| [step, comma.clone()]).collect();
    }
}
