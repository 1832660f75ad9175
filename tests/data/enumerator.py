"""A reasoner for the quiz that tries every cave. It reads the clues, and checks the clauses against them."""

import itertools
import json
import sys


def holds(clauses, true):
    return all(any((literal.lstrip("~") in true) != literal.startswith("~") for literal in one) for one in clauses)


def caves(board):
    rooms = list(itertools.product(range(1, board["width"] + 1), range(1, board["height"] + 1)))
    clues = {(clue["x"], clue["y"]): clue for clue in board["visited"]}
    others = [room for room in rooms if room not in clues]
    sensed = {f"{sense[0].upper()}{x},{y}" for (x, y), clue in clues.items() for sense in clue if clue[sense] is True}
    for wumpus, *pits in itertools.product(others, *[[None, room] for room in others]):
        pits = [pit for pit in pits if pit]
        fits = all(
            clue[sense] == any(abs(x - a) + abs(y - b) == 1 for a, b in causes)
            for (x, y), clue in clues.items()
            for sense, causes in [("breeze", pits), ("stench", [wumpus])]
        )
        true = {f"W{wumpus[0]},{wumpus[1]}", *(f"P{x},{y}" for x, y in pits)}
        assert fits == holds(board["kb"], true | sensed)
        if fits:
            yield true, board["pit_chance"] ** len(pits) * (1 - board["pit_chance"]) ** (len(others) - len(pits))


for message in map(json.loads, sys.stdin):
    if message["type"] == "board":
        fitting = list(caves(message))
        continue
    assert all(holds(message["cnf"], true) != holds(message["negation"], true) for true, _ in fitting)
    weights = [weight for true, weight in fitting if holds(message["cnf"], true)]
    answer = "entailed" if len(weights) == len(fitting) else "unknown" if weights else "refuted"
    chance = sum(weights) / sum(weight for _, weight in fitting)
    print(json.dumps({"id": message["id"], "answer": answer, "chance": chance}), flush=True)
