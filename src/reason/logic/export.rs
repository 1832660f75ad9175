//! A knowledge base for other programs: as clauses, as DIMACS, and as Prolog.
//!
//! With a question, the first two gain the clauses of its negation, so they have no model exactly
//! when it is entailed.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Board, Clause, Formula, Kind, KnowledgeBase, Limit, Statement, Symbol, cnf};

const ASK_IN_PROLOG: &str = "\
% ask(+Formula, -Answer): Answer is entailed, refuted or unknown.
% Connectives: ~ (not), * (and), + (or), =< (implies), =:= (if and only if).
ask(Formula, Answer) :-
    findall(Sentence, sentence(_, Sentence), Sentences),
    mapsubterms(means, Formula, Spelled),
    foldsubterms(variable, Sentences-Spelled, Known-Asked, [], _),
    maplist(sat, Known),
    (   taut(Asked, 1) -> Answer = entailed
    ;   taut(Asked, 0) -> Answer = refuted
    ;   Answer = unknown
    ).

variable(Symbol, Variable, Seen0, Seen) :-
    compound(Symbol),
    compound_name_arity(Symbol, Kind, _),
    memberchk(Kind, [p, w, b, s, ok, own]),
    (   memberchk(Symbol-Variable, Seen0) -> Seen = Seen0
    ;   Seen = [Symbol-Variable|Seen0]
    ).
";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Cnf,
    Dimacs,
    Prolog,
}

pub fn write(format: Format, board: &Board, question: Option<&Formula>) -> Result<String, Limit> {
    let asked = question.map(Formula::symbols).unwrap_or_default();
    let base = KnowledgeBase::of(board, &asked);
    Ok(match format {
        Format::Cnf => as_lines(&clauses(&base, question)?),
        Format::Dimacs => as_dimacs(board, &clauses(&base, question)?, question),
        Format::Prolog => as_prolog(board, question),
    })
}

fn clauses(base: &KnowledgeBase, question: Option<&Formula>) -> Result<Vec<Clause>, Limit> {
    let known = base.sentences.iter().map(|sentence| sentence.statement.clauses());
    let denied = question.map(|question| cnf::clauses(&question.opposite()));
    known.chain(denied).flatten_ok().collect()
}

fn as_lines(clauses: &[Clause]) -> String {
    let line =
        |clause: &Clause| clause.literals().iter().map(|literal| literal.ascii()).join(" | ");
    clauses.iter().map(|clause| line(clause) + "\n").collect()
}

fn as_dimacs(board: &Board, clauses: &[Clause], question: Option<&Formula>) -> String {
    // Every pit has a number, so that a clause can be added about any room.
    let pits = Kind::Pit.in_each(board.grid(), board.grid().rooms());
    let symbols: BTreeSet<Symbol> = clauses.iter().flat_map(Clause::symbols).chain(pits).collect();
    let numbers: BTreeMap<Symbol, isize> = symbols.into_iter().zip(1..).collect();
    let mut lines: Vec<String> =
        numbers.iter().map(|(symbol, number)| format!("c {number} {symbol}")).collect();
    if question.is_some() {
        lines.push("c The last clauses deny the question: unsatisfiable means entailed.".into());
    }
    lines.push(format!("p cnf {} {}", numbers.len(), clauses.len()));
    for clause in clauses {
        let signed = clause.literals().iter().map(|literal| {
            if literal.positive { numbers[&literal.symbol] } else { -numbers[&literal.symbol] }
        });
        lines.push(signed.chain([0]).join(" "));
    }
    lines.join("\n") + "\n"
}

fn as_prolog(board: &Board, question: Option<&Formula>) -> String {
    let base = KnowledgeBase::of(board, &BTreeSet::new());
    let mut text = String::from(
        "% A Wumpus world's knowledge base, for SWI-Prolog. Try: ask(~p(1,2), Answer).\n\
         :- use_module(library(clpb)).\n\
         :- use_module(library(terms)).\n\
         :- dynamic sentence/2, means/2.\n\n",
    );
    for (sentence, number) in base.sentences.iter().zip(1..) {
        let count = |least: usize, most: usize, symbols: &[Symbol]| {
            format!("card([{least}-{most}], [{}])", symbols.iter().map(atom).join(", "))
        };
        let body = match &sentence.statement {
            Statement::Formula(formula) => term(formula),
            Statement::AtLeast(least, symbols) => count(*least, symbols.len(), symbols),
            Statement::AtMost(most, symbols) => count(0, *most, symbols),
        };
        text += &format!("sentence({number}, {body}).\n");
    }
    text +=
        "\n% What would be sensed in the rooms that have not been visited, and what OK means.\n";
    let senses = if board.has_wumpus { &[Kind::Breeze, Kind::Stench][..] } else { &[Kind::Breeze] };
    let senses =
        senses.iter().flat_map(|kind| kind.in_each(board.grid(), board.survey.unvisited()));
    for symbol in senses.chain(Kind::Ok.in_each(board.grid(), board.grid().rooms())) {
        if let Some(meaning) = board.meaning(symbol) {
            text += &format!("means({}, {}).\n", atom(&symbol), term(&meaning));
        }
    }
    if let Some(question) = question {
        let question = term(question);
        text += &format!("\n% Try: question(Q), ask(Q, Answer).\nquestion({question}).\n");
    }
    text + "\n" + ASK_IN_PROLOG
}

fn atom(symbol: &Symbol) -> String {
    match symbol {
        Symbol::At { kind, x, y } => format!("{}({x},{y})", kind.letters().to_lowercase()),
        // A name has no quote or backslash in it.
        Symbol::Own(name) => format!("own('{}')", String::from_iter(name.plain())),
    }
}

fn term(formula: &Formula) -> String {
    let joined = |parts: &[Formula], sign| format!("({})", parts.iter().map(term).join(sign));
    match formula {
        Formula::Symbol(symbol) => atom(symbol),
        Formula::Not(inner) if matches!(**inner, Formula::Not(_)) => format!("~({})", term(inner)),
        Formula::Not(inner) => format!("~{}", term(inner)),
        _ if *formula == Formula::TRUE => "1".into(),
        _ if *formula == Formula::FALSE => "0".into(),
        Formula::And(parts) => joined(parts, " * "),
        Formula::Or(parts) => joined(parts, " + "),
        Formula::Implies(sides) => joined(&sides[..], " =< "),
        Formula::Iff(sides) => joined(&sides[..], " =:= "),
    }
}
