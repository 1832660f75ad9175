//! What the checking of an answer finds.

use crate::coach::why::Explanation;
use crate::reason::logic::cnf::Rewrite;
use crate::reason::logic::parse::{self, SyntaxError};
use crate::reason::logic::{Board, Cave, Clause, Formula, Limit, Literal, Symbol, Verdict};
use crate::world::{Room, Rules, Survey};

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// These two clauses were rightly resolved.
    Resolved([usize; 2]),
    /// It is no answer yet, and counts against nobody.
    Unfinished(Lack),
    Wrong(WrongAnswer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    Blank,
    Verdict,
    TwoClauses,
    Unreadable(String, SyntaxError),
    TooLarge(Limit),
    TooManyLines(usize),
    /// A symbol that the question has no use for.
    Stranger(Symbol),
    /// Every line is right, and this step is still to be taken.
    Rewrite(Rewrite),
    /// The resolvent is right, but always true.
    Tautology,
    /// The resolvent is right, but already has this place.
    Repeat(usize),
    NoNumber(String),
    Precision,
}

/// A model is a value for each symbol that matters.
#[derive(Clone, Debug, PartialEq)]
pub enum WrongAnswer {
    /// The cave fits the clues, and kills in the room.
    Unsafe(Room, Cave),
    MissedSafe(Explanation),
    /// A line is counted from 1, where there are several.
    OtherMeaning {
        line: Option<usize>,
        model: Vec<Literal>,
        theirs_holds: bool,
    },
    ModelDoesNotFit(Vec<Literal>),
    ModelLeftOut(Vec<Literal>),
    /// With the models that show it.
    Verdict(Verdict, Vec<Vec<Literal>>),
    NothingToResolve([usize; 2]),
    /// Both parents are true in the model, and what was written is not.
    DoesNotFollow {
        model: Vec<Literal>,
        clashes: Vec<Symbol>,
        lost: Option<Literal>,
    },
    /// It follows, but is not the resolvent.
    NotTheResolvent {
        on: Symbol,
        extra: Option<Literal>,
    },
    Weight(Vec<Literal>),
    /// No weight has been given, so there is no telling where it went wrong.
    BareChance,
    /// The weights are right. They may leave out the prior of the room that is asked about.
    Normalisation {
        lacks_prior: bool,
    },
}

impl From<Lack> for Judgement {
    fn from(lack: Lack) -> Self {
        Self::Unfinished(lack)
    }
}

impl From<WrongAnswer> for Judgement {
    fn from(mistake: WrongAnswer) -> Self {
        Self::Wrong(mistake)
    }
}

impl From<Limit> for Judgement {
    fn from(limit: Limit) -> Self {
        Lack::TooLarge(limit).into()
    }
}

/// What a checker returns. The error is whatever it found first.
pub type Checked<T = ()> = Result<T, Judgement>;

pub fn blank_board() -> Board {
    Board::of(Survey::blank(Rules::TEXTBOOK))
}

pub fn read(text: &str) -> Checked<Formula> {
    if text.trim().is_empty() {
        return Err(Lack::Blank.into());
    }
    parse::formula(text, &blank_board())
        .map_err(|fault| Lack::Unreadable(text.into(), fault).into())
}

/// `None` unless `formula` is a disjunction of literals.
pub fn as_clause(formula: &Formula) -> Option<Clause> {
    match formula {
        Formula::Or(parts) => parts.iter().map(Formula::literal).collect(),
        _ => Some(Clause::from_iter([formula.literal()?])),
    }
}

/// A symbol that is not `known` is taken for a slip of the finger, unless it makes no difference.
pub fn compare(
    theirs: &Formula,
    right: &Formula,
    line: Option<usize>,
    is_known: impl Fn(Symbol) -> bool,
) -> Checked {
    let Some(model) = theirs.difference(right)? else { return Ok(()) };
    if let Some(stranger) = theirs.symbols().into_iter().find(|&symbol| !is_known(symbol)) {
        return Err(Lack::Stranger(stranger).into());
    }
    Err(WrongAnswer::OtherMeaning { line, theirs_holds: theirs.holds_in(&model), model }.into())
}
