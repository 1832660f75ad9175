:- dynamic number_now/1, retreat/1, has_gold/0.

% It forgets nothing, as if each world had a process of its own.
init_agent :-
    writeln(starting),
    assertz(number_now(1)).

run_agent(Percept, Action) :-
    foldl(weigh, Percept, [1, 2, 4, 8, 16], 0, Bits),
    retract(number_now(Old)),
    Number is (Old * 75 + 74 + Bits) mod 65537,
    assertz(number_now(Number)),
    print(Percept),
    choose(Percept, Number, Action).

weigh(yes, Weight, Before, After) :- After is Before + Weight.
weigh(no, _, Sum, Sum).

choose([_, _, yes, _, _], _, grab) :- assertz(has_gold).
choose(_, _, Action) :- retract(retreat(Action)).
choose([Stench, Breeze|_], Number, turnleft) :-
    memberchk(yes, [Stench, Breeze]),
    Number mod 16 =\= 0,
    assertz(retreat(turnleft)),
    assertz(retreat(goforward)).
choose(_, Number, climb) :- has_gold, Number mod 2 =:= 0.
choose(_, Number, Action) :-
    Pick is Number mod 13,
    (   Pick < 6
    ->  Action = goforward
    ;   Rest is Pick - 6,
        nth0(Rest, [turnleft, turnleft, turnright, turnright, shoot, grab, dither], Action)
    ).
