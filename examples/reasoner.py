"""A starter for the quiz. It chains forward from the clues, which is sound but misses some of what follows.

Grade it with:  wumpus quiz --agent-cmd "python3 examples/reasoner.py" --boards 100
"""

import json
import sys

# A literal is a symbol such as "P1,2", or its opposite, "~P1,2". A clause says that one of its literals is true.
Clause = list[str]


def opposite(literal: str) -> str:
    return literal[1:] if literal.startswith("~") else "~" + literal


def facts_of(kb: list[Clause]) -> set[str]:
    """The literals that are true because all the others in some clause are false."""
    facts: set[str] = set()
    while True:
        known = len(facts)
        for clause in kb:
            remaining = [literal for literal in clause if opposite(literal) not in facts]
            if len(remaining) == 1:
                facts.add(remaining[0])
        if len(facts) == known:
            return facts


def reply(facts: set[str], cnf: list[Clause]) -> tuple[str, float]:
    """An answer, and the formula's probability. Resolution and model counting would do better."""
    if all(any(literal in facts for literal in clause) for clause in cnf):
        return "entailed", 1.0
    if any(all(opposite(literal) in facts for literal in clause) for clause in cnf):
        return "refuted", 0.0
    return "unknown", 0.5


def main() -> None:
    facts: set[str] = set()
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "board":
            facts = facts_of(message["kb"])
        elif message["type"] == "ask":
            answer, chance = reply(facts, message["cnf"])
            print(json.dumps({"id": message["id"], "answer": answer, "chance": chance}), flush=True)


if __name__ == "__main__":
    main()
