"""A starter for the quiz. It reasons by unit propagation, which is sound but misses some of what follows.

Grade it with:  wumpus quiz --agent-cmd "python3 examples/reasoner.py" --boards 100
"""

import json
import sys

# A literal is a symbol such as "P1,2", or its opposite, "~P1,2". A clause says that one of its literals is true.
Clause = list[str]


def opposite(literal: str) -> str:
    return literal[1:] if literal.startswith("~") else "~" + literal


def is_contradictory(clauses: list[Clause]) -> bool:
    """Whether taking each clause's last remaining literal as true leaves some clause with none."""
    true: set[str] = set()
    while True:
        known = len(true)
        for clause in clauses:
            remaining = [literal for literal in clause if opposite(literal) not in true]
            if not remaining:
                return True
            if len(remaining) == 1:
                true.add(remaining[0])
        if len(true) == known:
            return False


def reply(kb: list[Clause], cnf: list[Clause], negation: list[Clause]) -> tuple[str, float]:
    """An answer, and the formula's probability."""
    if is_contradictory(kb + negation):
        return "entailed", 1.0
    if is_contradictory(kb + cnf):
        return "refuted", 0.0
    return "unknown", 0.5


def main() -> None:
    kb: list[Clause] = []
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "board":
            kb = message["kb"]
        elif message["type"] == "ask":
            answer, chance = reply(kb, message["cnf"], message["negation"])
            print(json.dumps({"id": message["id"], "answer": answer, "chance": chance}), flush=True)


if __name__ == "__main__":
    main()
