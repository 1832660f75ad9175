"""A starter agent: it enters only the rooms next to a calm one, then goes home.

Grade it with:  wumpus arena --agent-cmd "python3 examples/starter.py" --games 1000
"""

from __future__ import annotations

import json
import sys

Room = tuple[int, int]
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
BACK = {"north": "south", "east": "west", "south": "north", "west": "east"}


class Explorer:
    """What the agent remembers of one game. It reckons its place from 0, 0, so percepts are all it needs."""

    def __init__(self, wrap: Room | None) -> None:
        self.wrap = wrap
        self.room = (0, 0)
        self.tried = {self.room}
        self.way_home: list[str] = []
        self.has_gold = False

    def beyond(self, way: str) -> Room:
        row, column = self.room[0] + STEPS[way][0], self.room[1] + STEPS[way][1]
        return (row % self.wrap[0], column % self.wrap[1]) if self.wrap else (row, column)

    def go(self, way: str) -> str:
        self.room = self.beyond(way)
        self.tried.add(self.room)
        return f"go {way}"

    def act(self, percepts: list[str]) -> str:
        if "bump" in percepts:
            self.room = self.beyond(self.way_home.pop())
        if "glitter" in percepts:
            self.has_gold = True
            return "take"
        if not self.has_gold and "breeze" not in percepts and "stench" not in percepts:
            for way in STEPS:
                if self.beyond(way) not in self.tried:
                    self.way_home.append(BACK[way])
                    return self.go(way)
        return self.go(self.way_home.pop()) if self.way_home else "climb"


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            explorer = Explorer((message["height"], message["width"]) if message.get("wraps") else None)
        elif message["type"] == "turn":
            print(json.dumps({"action": explorer.act(message["percepts"])}), flush=True)


if __name__ == "__main__":
    main()
