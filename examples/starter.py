"""A starter agent: it enters only the rooms next to a calm one, then goes home.

Grade it with:  wumpus arena --agent-cmd "python3 examples/starter.py" --games 1000
"""

import json
import sys

Room = tuple[int, int]
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
BACK = {"north": "south", "east": "west", "south": "north", "west": "east"}


class Explorer:
    """What the agent remembers of one game."""

    def __init__(self, width: int, height: int, wraps: bool) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.visited: set[Room] = set()
        self.way_home: list[str] = []

    def neighbours(self, room: Room) -> dict[str, Room]:
        rooms = {way: (room[0] + down, room[1] + right) for way, (down, right) in STEPS.items()}
        if self.wraps:
            return {way: (r % self.height, c % self.width) for way, (r, c) in rooms.items()}
        return {way: (r, c) for way, (r, c) in rooms.items() if 0 <= r < self.height and 0 <= c < self.width}

    def act(self, room: Room, percepts: list[str], has_gold: bool) -> str:
        self.visited.add(room)
        if "glitter" in percepts:
            return "take"
        if not has_gold and "breeze" not in percepts and "stench" not in percepts:
            for way, neighbour in self.neighbours(room).items():
                if neighbour not in self.visited:
                    self.way_home.append(BACK[way])
                    return f"go {way}"
        return f"go {self.way_home.pop()}" if self.way_home else "climb"


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            explorer = Explorer(message["width"], message["height"], message["wraps"])
        elif message["type"] == "turn":
            row, column = message["at"]
            action = explorer.act((row, column), message["percepts"], message["gold"])
            print(json.dumps({"action": action}), flush=True)


if __name__ == "__main__":
    main()
