//! Remarks that come before or after an order: “that was fun, play again”.

use super::Thing;
use super::word::{Token, Verb, Word};
use crate::world::Mark;

/// A part of a line that holds one of these tells how things are, and orders nothing.
const STATING: &str =
    "is was are its thats im i_am ive looks seems smells feels sounds stinks like hate love";

/// Takes out the remarks, if the line also has an order. Returns whether one may have taken it back.
pub fn drop_chatter(tokens: &mut Vec<Token>) -> bool {
    let ends_part = |token: &Token| token.word == Word::Comma || token.text == ".";
    let parts: Vec<&[Token]> = tokens.split_inclusive(ends_part).collect();
    let Some(first_order) = parts.iter().position(|part| is_order(part)) else { return false };
    let (mut kept, mut may_retract) = (Vec::new(), false);
    for (at, part) in parts.into_iter().enumerate() {
        let is_negated = part.iter().any(|token| token.word == Word::Negation);
        let is_chatter = is_remark(part) || at < first_order && is_preamble(part);
        if is_chatter && !is_negated {
            may_retract |= at > first_order && !is_reassuring(part);
            kept.push(Token { word: Word::Comma, text: ",".into() });
        } else if !is_afterthought(part) {
            kept.extend_from_slice(part);
        }
    }
    *tokens = kept;
    may_retract
}

/// “…, it looks safe”.
fn is_reassuring(part: &[Token]) -> bool {
    let has_place = part.iter().any(|token| matches!(token.word, Word::Way(_) | Word::Room(_)));
    !has_place && part.iter().any(|token| token.word == Word::Mark(Mark::Safe))
}

fn is_order(part: &[Token]) -> bool {
    let commands =
        |word| matches!(word, Word::Verb(_) | Word::Topic(_) | Word::Way(_) | Word::Home);
    !is_remark(part) && part.iter().any(|token| commands(token.word))
}

/// “Too risky,” and “got him now,” say nothing that the order after them could depend on.
fn is_preamble(part: &[Token]) -> bool {
    let matters = |token: &Token| {
        token.text == "?"
            || matches!(
                token.word,
                Word::Verb(_)
                    | Word::Topic(_)
                    | Word::Way(_)
                    | Word::Room(_)
                    | Word::NoSuchRoom
                    | Word::Number(_)
                    | Word::Hedge
                    | Word::Unclear(..)
                    | Word::Diagonal
                    | Word::Up
                    | Word::Down
                    | Word::Out
                    | Word::Home
                    | Word::Again
                    | Word::Shot
                    | Word::Step
                    | Word::Straight
                    | Word::Around
                    | Word::Thing(Thing::Arrow | Thing::Bow)
            )
    };
    // One word alone may well be a command, such as “i”, or one that was mistyped.
    let is_one_strange_word = part.len() == 2
        && matches!(part[0].word, Word::Unknown | Word::Subject | Word::No | Word::Oops);
    part.len() > 1 && !is_one_strange_word && !part.iter().any(matters)
}

/// The end of “C3 is a pit, mark it”.
fn is_afterthought(part: &[Token]) -> bool {
    matches!(part, [verb, it] if verb.word == Word::Verb(Verb::Mark) && it.word == Word::It)
}

fn is_remark(part: &[Token]) -> bool {
    let has = |wanted: fn(Word) -> bool| part.iter().any(|token| wanted(token.word));
    let states =
        |token: &Token| STATING.split(' ').any(|word| word.replace('_', " ") == token.text);
    let is_question = part[0].word == Word::Ask || part.iter().any(|token| token.text == "?");
    let has_place = has(|word| matches!(word, Word::Way(_) | Word::Room(_)));
    let is_note = has(|word| matches!(word, Word::Room(_))) && has(|word| word.as_mark().is_some());
    let is_more = has(|word| match word {
        Word::Verb(verb) => !matches!(verb, Verb::Smell | Verb::Listen),
        word => matches!(word, Word::Topic(_) | Word::Hedge | Word::What | Word::Why),
    });
    // “I’m off north” states nothing.
    let is_going = has_place && has(|word| word == Word::Subject);
    part.iter().any(states) && !(is_question || is_note || is_more || is_going)
}
