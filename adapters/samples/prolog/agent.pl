% Shows that this machine can run an agent in Prolog.
init_agent.

run_agent(_, Action) :-
    last([climb], Action).
