% Runs a student's Prolog agent for the arena, given its file and a seed.
% src/cli/arena/adapter.rs describes what is said.
:- module(wumpus_adapter, []).
:- use_module(library(prolog_wrap)).
:- use_module(library(readutil)).

% Prolog skips a clause that it cannot read, and what is left would be graded in silence.
:- dynamic misspelt/1.
:- multifile user:message_hook/3.
user:message_hook(error(syntax_error(_), Place), error, _) :-
    source_location(Path, _),
    arg(2, Place, Line),
    file_base_name(Path, File),
    format(string(Text), "syntax error (~w, line ~w)", [File, Line]),
    assertz(misspelt(Text)),
    fail.

main :-
    current_prolog_flag(argv, [File, SeedText]),
    take_streams,
    atom_number(SeedText, Seed),
    set_random(seed(Seed)),
    attempt(load_agent(File), Error),
    (   Error == none
    ->  answer(ready),
        serve_worlds
    ;   complain(Error)
    ).

% The student's printing and reading must not reach the arena.
take_streams :-
    set_stream(user_input, alias(wumpus_questions)),
    set_stream(user_output, alias(wumpus_wire)),
    set_stream(wumpus_wire, encoding(utf8)),
    prompt(_, ''),
    open_string("", Nothing),
    open_null_stream(Nowhere),
    set_stream(Nothing, alias(user_input)),
    set_stream(Nowhere, alias(user_output)),
    set_input(Nothing),
    set_output(Nowhere).

load_agent(File) :-
    load_files(user:File, []),
    forall(misspelt(Text), throw(Text)),
    % Agents often draw the course's simulator, which is not the one that is running.
    (   current_predicate(user:display_world/0)
    ->  wrap_predicate(user:display_world, wumpus_adapter, _, true)
    ;   assertz(user:display_world)
    ),
    forall(member(Name/Arity, [init_agent/0, run_agent/2]),
           (   current_predicate(user:Name/Arity)
           ->  true
           ;   existence_error(procedure, Name/Arity)
           )).

% What an agent asserts in one world is gone in the next.
serve_worlds :-
    repeat,
    question(Question),
    (   Question == end_of_file
    ->  !
    ;   snapshot(serve_world(init_agent, none)),
        fail
    ).

% Start is the goal that begins the next try, and Error what went wrong in the last one that ran.
serve_world(Start, Error) :-
    question(Question),
    (   Question = ["game"]
    ->  ask_agent(Start, [], NewError),
        (   current_predicate(user:restart_agent/0)
        ->  serve_world(restart_agent, NewError)
        ;   serve_world(init_agent, NewError)
        )
    ;   Question = ["turn", Bits, _]
    ->  take_turn(Bits, Error),
        serve_world(Start, Error)
    ;   Question = ["end", _]
    ->  serve_world(Start, Error)
    ;   true
    ).

take_turn(Bits, none) :-
    !,
    string_chars(Bits, Digits),
    maplist(percept, Digits, Percept),
    ask_agent(run_agent, [Percept, Action], Error),
    (   Error \== none
    ->  complain(Error)
    ;   atom(Action),
        letter(Action, Letter)
    ->  answer(Letter)
    ;   answer(?)
    ).
take_turn(_, Error) :-
    complain(Error).

percept('0', no).
percept('1', yes).

letter(goforward, 'F').
letter(turnleft, 'L').
letter(turnright, 'R').
letter(grab, 'G').
letter(shoot, 'S').
letter(climb, 'C').

ask_agent(Name, Arguments, Error) :-
    Goal =.. [Name|Arguments],
    attempt(user:Goal, Error).

% Error is none, or says why Goal did not succeed.
attempt(Goal, Error) :-
    (   catch((Goal, Error = none), Thrown, described(Thrown, Error))
    ->  true
    ;   strip_module(Goal, _, Plain),
        numbervars(Plain, 0, _, [singletons(true)]),
        format(string(Error), "~p failed", [Plain])
    ).

described(Text, Text) :-
    string(Text),
    !.
described(error(Formal, _), Text) :-
    !,
    described(Formal, Text).
described(Thrown, Text) :-
    format(string(Text), "~W", [Thrown, [quoted(true), max_depth(8)]]).

question(Question) :-
    read_line_to_string(wumpus_questions, Line),
    (   Line == end_of_file
    ->  Question = Line
    ;   split_string(Line, " ", "", Question)
    ).

complain(Error) :-
    atom_concat(!, Error, Line),
    answer(Line).

answer(Line) :-
    writeln(wumpus_wire, Line),
    flush_output(wumpus_wire).
