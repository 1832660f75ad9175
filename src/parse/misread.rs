use super::word::{Token, Verb, Word};
use crate::world::formats::clipped;
use crate::world::{Refusal, RulesError};

/// Why a line was not taken as a command.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Misread {
    #[error("That line is over 1,000 characters. Say it in fewer.")]
    TooLong,
    #[error("Say what to do, such as “go north”, or type “help”.")]
    NoCommand,
    #[error("I don’t know the word “{0}”. Type “help” for some that I do.")]
    Unknown(String),
    #[error("By “{0}”, do you mean “{1}” or “{2}”?")]
    Unclear(String, &'static str, &'static str),
    #[error("I can’t fit “{0}” into that command, so I have done nothing.")]
    Stray(String),
    #[error("You said “{0}”, so I have done nothing. Tell me what you do want.")]
    Negated(String),
    #[error("With “{0}” in it, that isn’t a decision yet. Tell me one thing to do.")]
    Hedged(String),
    #[error(
        "“{0}” makes that a question, so I have done nothing. Say it as an order, or try “hint” \
         or “help”."
    )]
    Question(String),
    #[error(
        "That tells me how things are, so I have done nothing. Say what to do, or type “help”."
    )]
    Statement,
    #[error(
        "I have marked nothing. To make a note, say what a room holds: “mark north pit”, “wumpus” or “safe”."
    )]
    NoMark,
    #[error("“{0}” and “{1}” pull different ways. Pick one, or put “then” between them.")]
    Contradiction(String, String),
    #[error("Hints and proofs come only when you ask for them, so there is nothing to switch off.")]
    HelpIsOff,
    #[error("No tunnel runs diagonally. Go north, south, east or west, one at a time.")]
    Diagonal,
    #[error("The only way “down” is a pit, and those are found by accident.")]
    Down,
    #[error(
        "Your lamp doesn’t reach “{0}” of this room. Only the warnings here tell what is there."
    )]
    OutOfSight(String),
    #[error("This cave has no room “{0}”.")]
    NoSuchRoom(String),
    #[error("I can repeat something from 1 to 20 times, not “{0}”.")]
    TooMany(String),
    #[error("What about “{0}”? Put a verb in front, such as “look at”.")]
    NoVerb(String),
    #[error("I’m not sure what “{0}” stands for. Name it.")]
    NoReferent(String),
    #[error(
        "After “{0}”, I can’t tell whether you mean to walk. Say “go” to walk, or give the whole command."
    )]
    WhichVerb(String),
    #[error("There is no word to mend. After a misread word, “oops north” puts in the right one.")]
    NothingToMend,
    #[error(
        "“{0}” is missing something there, so I have done nothing. Give one whole command at a time."
    )]
    Unfinished(String),
    #[error("“{0}” twice? To repeat a step, put a comma between them.")]
    Doubled(String),
    /// It was said for fun, and this is the answer.
    #[error("{0}")]
    Whimsy(&'static str),
    /// The verb waits for its object on the next line.
    #[error("{1}")]
    Incomplete(Verb, &'static str),
    #[error("{0}")]
    Refused(#[from] Refusal),
    #[error("No such cave: {0}.")]
    NoSuchCave(#[from] RulesError),
}

impl Misread {
    /// The complaint about a word that the grammar had no place for.
    pub fn about(token: &Token) -> Self {
        let text = clipped(&token.text);
        match token.word {
            Word::Unknown => Self::Unknown(text),
            Word::Unclear(one, other) => Self::Unclear(text, one, other),
            Word::NoSuchRoom => Self::NoSuchRoom(text.to_ascii_uppercase()),
            Word::Diagonal => Self::Diagonal,
            Word::Down => Self::Down,
            Word::Negation | Word::No => Self::Negated(text),
            Word::Hedge => Self::Hedged(text),
            _ => Self::Stray(text),
        }
    }

    /// The word that `oops` would replace.
    pub fn faulty_word(&self) -> Option<&str> {
        match self {
            Self::Unknown(word)
            | Self::Unclear(word, ..)
            | Self::Stray(word)
            | Self::NoSuchRoom(word) => Some(word),
            _ => None,
        }
    }
}
