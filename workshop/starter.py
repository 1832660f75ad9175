"""It explores the rooms that it thinks are safe, and brings gold home."""

import json
import sys
from typing import Any

Room = tuple[int, int]  # Row and column, from 0 at the top left.
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


class Agent:
    """A new one plays each game."""

    def __init__(self, cave: dict[str, Any]) -> None:
        self.cave = cave  # It has "width", "height", "pits" and "wraps".
        self.visited: list[Room] = []
        self.safe: set[Room] = set()

    def act(self, turn: dict[str, Any]) -> str:
        """Returns "go north", "shoot north", "take" or "climb".

        A turn has "at", "arrows", "gold" and "percepts": any of
        "breeze", "stench", "glitter", "bump" and "scream".
        """
        here, percepts = tuple(turn["at"]), turn["percepts"]
        if here not in self.visited:
            self.visited.append(here)
            if "breeze" not in percepts:
                self.safe.update(self.neighbours(here).values())
        print("At", here, "I sense", percepts)

        if "glitter" in percepts:
            return "take"
        unexplored = self.safe.difference(self.visited)
        if unexplored and not turn["gold"]:
            return self.towards(here, unexplored)
        home = self.visited[0]
        return "climb" if here == home else self.towards(here, {home})

    def marks(self) -> dict[str, list[Room]]:
        """What Watch draws on the map: "safe", "pit" and "wumpus"."""
        return {"safe": list(self.safe.difference(self.visited))}

    def neighbours(self, room: Room) -> dict[str, Room]:
        height, width = self.cave["height"], self.cave["width"]
        rooms = {}
        for way, (down, right) in STEPS.items():
            row, column = room[0] + down, room[1] + right
            is_inside = 0 <= row < height and 0 <= column < width
            if is_inside or self.cave["wraps"]:
                rooms[way] = (row % height, column % width)
        return rooms

    def towards(self, here: Room, targets: set[Room]) -> str:
        """The first step to the nearest target, through visited rooms."""
        queue, seen = [(here, "")], {here}
        for room, first_way in queue:
            for way, neighbour in self.neighbours(room).items():
                if neighbour in targets:
                    return f"go {first_way or way}"
                if neighbour in self.visited and neighbour not in seen:
                    seen.add(neighbour)
                    queue.append((neighbour, first_way or way))
        raise ValueError(f"no way leads from {here} to {targets}")


# This talks to the referee, here and under `wumpus arena`.
referee, sys.stdout = sys.stdout, sys.stderr
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        agent = Agent(message)
    elif message["type"] == "turn":
        answer = {"action": agent.act(message), "marks": agent.marks()}
        print(json.dumps(answer, default=list), file=referee, flush=True)
