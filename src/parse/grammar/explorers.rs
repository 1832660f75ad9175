//! Whatever is said of a chalk cave's explorer: a pencilled opinion, or an accusation.

use super::parts::{Mood, Part};
use super::{Context, Parsed};
use crate::chalk::Trust;
use crate::parse::misread::Misread;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Doubt};

pub fn read(part: &Part, context: &mut Context) -> Parsed {
    let mut clause = part.clause.clone();
    let named =
        clause.take(|token| if let Word::Explorer(one) = token.word { Some(one) } else { None });
    let explorer = named.ok_or(Misread::NoCommand)?;
    let trust =
        clause.take(|token| if let Word::Trust(trust) = token.word { Some(trust) } else { None });
    let command = if clause.skip(&[Word::Verb(Verb::Accuse)]) && trust != Some(Trust::Trusted) {
        Some(Command::Accuse(explorer))
    } else if clause.skip(&[Word::Verb(Verb::Unmark)]) {
        Some(Command::Judge(explorer, None))
    } else {
        // “Don’t trust Kipper”, “Kipper isn’t lying”.
        let is_denied = trust.is_some() && clause.skip(&[Word::Negation]);
        trust.map(|trust| {
            Command::Judge(explorer, Some(if is_denied { trust.opposite() } else { trust }))
        })
    };
    if part.mood == Mood::Question {
        context.doubt(Doubt::Question);
        clause.skip(&[Word::Ask]);
    }
    clause.skip(&[Word::Verb(Verb::Mark), Word::Be, Word::Request]);
    clause.complete(command, Verb::Accuse, "Say “trust”, “suspect” or “accuse”, and the name.")
}
