//! What is done to a line's tokens before the grammar sees them, so that it can stay strict.

use super::chatter::drop_chatter;
use super::word::{Token, Verb, Word};
use super::{Command, Doubt, Observation, Thing};
use crate::world::{Direction, Mark, Way};

/// Returns a doubt if it has passed over words that may have changed what was meant.
pub fn tidy(tokens: &mut Vec<Token>) -> Option<Doubt> {
    drop_second_thoughts(tokens);
    let may_retract = drop_chatter(tokens);
    drop_lead_in(tokens);
    drop_it_is(tokens);
    soften_polite_question(tokens);
    join_aim_and_shot(tokens);
    part_marked_rooms(tokens);
    find_free_adjectives(tokens);
    let may_misdirect = drop_strange_words_within_an_order(tokens);
    part_bare_run(tokens);
    (may_retract || may_misdirect).then_some(Doubt::Aside)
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
        tokens.push(Token { word: Word::No, text: "no".into() });
    }
}

/// “No, go west”, “wait, where am I” and “right, go north” begin with a word that is only a noise.
fn drop_lead_in(tokens: &mut Vec<Token>) {
    const WAIT: Word = Word::Topic(Command::Observe(Observation::Wait));
    let is_noise = |word: Word| matches!(word, Word::Filler | Word::Interjection | Word::Yes);
    let at = tokens.iter().take_while(|token| is_noise(token.word) || is_pause(token.word)).count();
    let [first, second, rest @ ..] = &tokens[at..] else { return };
    let says_more = |tokens: &[Token]| {
        tokens.iter().any(|token| !is_noise(token.word) && !is_pause(token.word))
    };
    let opens_sentence = |token: &Token| {
        matches!(token.word, Word::Verb(_) | Word::Subject | Word::Ask | Word::What)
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
                && rest.first().is_some_and(|next| next.word == Word::Subject)
        }
        _ => false,
    };
    if is_lead_in {
        tokens.remove(at);
        drop_lead_in(tokens);
    }
}

/// “South it is”.
fn drop_it_is(tokens: &mut Vec<Token>) {
    if let [.., place, it, is] = &tokens[..]
        && matches!(place.word, Word::Way(_) | Word::Room(_))
        && it.word == Word::It
        && is.text == "is"
    {
        tokens.truncate(tokens.len() - 2);
    }
}

/// “Can we go south please” is an order.
fn soften_polite_question(tokens: &mut [Token]) {
    let is_polite = tokens.iter().any(|token| token.text == "please");
    if let [first, ..] = tokens
        && ["can", "could", "may"].contains(&first.text.as_str())
        && is_polite
    {
        first.word = Word::Request;
    }
}

/// “Aim at B3 and fire” is one shot.
fn join_aim_and_shot(tokens: &mut Vec<Token>) {
    let find = |wanted: fn(Word) -> bool| tokens.iter().position(|token| wanted(token.word));
    if let Some(aim) = find(|word| word == Word::Verb(Verb::Face))
        && let Some(room) = find(|word| matches!(word, Word::Room(_)))
        && let Some(shot) = find(|word| word == Word::Verb(Verb::Shoot))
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
        let then = Token { word: Word::Then, text: ".".into() };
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
                | Word::Why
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

/// “Grab that pile of gold” is plain enough. It returns true for such as “go near B1”, which is not.
fn drop_strange_words_within_an_order(tokens: &mut [Token]) -> bool {
    let is_place = |word: Word| matches!(word, Word::Way(Way::Compass(_)) | Word::Room(_));
    let mut may_misdirect = false;
    for clause in tokens.split_mut(|token| token.word.is_joint()) {
        let has_place = clause.iter().any(|token| is_place(token.word));
        let verb = clause.iter().position(|token| matches!(token.word, Word::Verb(_)));
        let object = clause.iter().rposition(|token| {
            is_place(token.word) || matches!(token.word, Word::Thing(Thing::Gold | Thing::Exit))
        });
        let within = verb.zip(object).and_then(|(verb, object)| clause.get_mut(verb..object));
        for token in within.into_iter().flatten().filter(|token| token.word == Word::Unknown) {
            token.word = Word::Filler;
            may_misdirect |= has_place;
        }
    }
    may_misdirect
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
        let comma = Token { word: Word::Comma, text: ",".into() };
        *tokens = tokens.drain(after_verb..).flat_map(|step| [step, comma.clone()]).collect();
    }
}
