"""A Q-learner for one walled world. It knows nothing of breezes: it learns by falling.

Watch it improve with:
    wumpus arena --agent-cmd "python3 examples/learner.py" --course uci --seed 3 --games 1 --tries 100 --warm-up 90
Given a file's name, it reads its table from there and saves it at the end.
"""

import json
import sys
from pathlib import Path

STEPS = {"go north": (0, 1), "go east": (1, 0), "go south": (0, -1), "go west": (-1, 0)}
ACTIONS = [*STEPS, "take", "climb"]
DISCOUNT = 0.9
# An untried action is taken to be as good as winning, so it gets tried.
HOPE = 1000.0

Table = dict[str, dict[str, float]]


class Learner:
    """One game. The world does not change, so one look at an action's result replaces its old value."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.x = self.y = 0
        self.has_gold = self.saw_glitter = False
        self.last_action = ""

    def values(self) -> dict[str, float]:
        return self.table.setdefault(f"{self.x},{self.y},{self.has_gold}", dict.fromkeys(ACTIONS, HOPE))

    def act(self, percepts: list[str]) -> str:
        before = self.values()
        if self.last_action in STEPS and "bump" not in percepts:
            self.x += STEPS[self.last_action][0]
            self.y += STEPS[self.last_action][1]
        self.has_gold |= self.last_action == "take" and self.saw_glitter
        self.saw_glitter = "glitter" in percepts
        now = self.values()
        if self.last_action:
            before[self.last_action] = DISCOUNT * max(now.values())
        self.last_action = max(ACTIONS, key=lambda action: now[action])
        return self.last_action

    def end(self, score: int) -> None:
        self.values()[self.last_action] = score


def main() -> None:
    file = Path(sys.argv[1]) if len(sys.argv) > 1 else None
    table: Table = json.loads(file.read_text()) if file and file.exists() else {}
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            learner = Learner(table)
        elif message["type"] == "turn":
            print(json.dumps({"action": learner.act(message["percepts"])}), flush=True)
        elif message["type"] == "end":
            learner.end(message["score"])
    if file:
        file.write_text(json.dumps(table))


if __name__ == "__main__":
    main()
