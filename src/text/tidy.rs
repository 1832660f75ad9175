//! What is done to a line's tokens before the grammar sees them, so that it can stay strict.

use super::word::{Token, Verb, Word};
use super::{Command, GameCommand, Observation, Thing};
use crate::cave::{Direction, Way};

pub fn tidy(tokens: &mut Vec<Token>) {
    drop_second_thoughts(tokens);
    drop_lead_in(tokens);
    find_free_adjectives(tokens);
    part_bare_run(tokens);
}

/// “Go north, no wait, south” keeps only its verb from before the change of mind.
fn drop_second_thoughts(tokens: &mut Vec<Token>) {
    let Some(at) = tokens.iter().rposition(|token| token.word == Word::Rethink) else { return };
    let is_verb = |token: &&Token| matches!(token.word, Word::Verb(_));
    let rest = tokens.split_off(at + 1);
    let rest: Vec<Token> = rest.into_iter().skip_while(|token| is_pause(token.word)).collect();
    let is_bare_place = rest.iter().any(|token| matches!(token.word, Word::Way(_) | Word::Room(_)))
        && !rest.iter().any(|token| is_verb(&token));
    let verb = tokens.iter().rfind(is_verb).filter(|_| is_bare_place).cloned();
    *tokens = verb.into_iter().chain(rest).collect();
    if tokens.is_empty() {
        tokens.push(Token { word: Word::No, text: "no".into() });
    }
}

/// “No, go west”, “wait, where am I” and “right, go north” begin with a word that is only a noise.
fn drop_lead_in(tokens: &mut Vec<Token>) {
    const WAIT: Word = Word::Topic(Command::Game(GameCommand::Observe(Observation::Wait)));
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
        Word::No => second.word == Word::Comma && rest.iter().any(opens_sentence),
        Word::Way(Way::Right) => {
            second.word == Word::Comma
                && rest.first().is_some_and(|next| next.word == Word::Subject)
        }
        _ => false,
    };
    if is_lead_in {
        tokens.remove(at);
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
                | Word::Unclear(..)
                | Word::Adjective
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
        let comma = Token { word: Word::Comma, text: ",".into() };
        *tokens = tokens.drain(after_verb..).flat_map(|step| [step, comma.clone()]).collect();
    }
}
