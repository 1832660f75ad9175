"""A solution to each of the workshop's goals, with only what that goal's nudge and the earlier ones say."""

import itertools
import json
import sys

GOAL = 5
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def ways_from(room, cave):
    rooms = {way: (room[0] + down, room[1] + right) for way, (down, right) in STEPS.items()}
    wrapped = {way: (row % cave["height"], column % cave["width"]) for way, (row, column) in rooms.items()}
    return {way: room for way, room in wrapped.items() if cave["wraps"] or room == rooms[way]}


class Agent:
    def __init__(self, cave):
        rooms = list(itertools.product(range(cave["height"]), range(cave["width"])))
        self.is_classic = cave["wraps"]
        self.ways = {room: ways_from(room, cave) for room in rooms}
        self.around = {room: set(ways.values()) for room, ways in self.ways.items()}
        self.visited, self.safe, self.breezes = [], set(), []
        self.pits, self.lairs = set(rooms), set(rooms)
        self.pairs, self.shot = [], set()

    def learn(self, here, percepts):
        self.visited.append(here)
        self.pits.discard(here)
        if "breeze" in percepts:
            self.breezes.append(self.around[here])
        else:
            self.pits -= self.around[here]
        if "stench" not in percepts:
            self.lairs -= self.around[here]
        elif GOAL >= 3:
            self.lairs &= self.around[here]
        self.lairs.discard(here)
        if "breeze" not in percepts and "stench" not in percepts:
            self.safe |= self.around[here]
        if GOAL >= 3 and self.is_classic:
            pairs = itertools.combinations(sorted(self.pits), 2)
            self.pairs = [(a, b) for a, b in pairs if all(a in near or b in near for near in self.breezes)]
            self.pits = {room for pair in self.pairs for room in pair}

    def line_of_fire(self, room, way):
        rooms = [room]
        while way in self.ways[rooms[-1]] and (len(rooms) < 2 or not self.is_classic):
            rooms.append(self.ways[rooms[-1]][way])
        return set(rooms)

    def risk(self, room):
        pit = sum(room in pair for pair in self.pairs) / len(self.pairs)
        return 1 - (1 - pit) * (1 - (room in self.lairs) / max(len(self.lairs), 1))

    def act(self, here, percepts, turn):
        if self.shot:
            self.lairs = set() if "scream" in percepts else self.lairs - self.shot
            self.shot = set()
        if here not in self.visited:
            self.learn(here, percepts)
        if "glitter" in percepts:
            return "take"
        frontier = sorted(set().union(*(self.around[room] for room in self.visited)) - set(self.visited))
        safe = [room for room in frontier if room in self.safe or GOAL >= 2 and room not in self.pits | self.lairs]
        if safe and not turn["gold"]:
            return self.towards(here, safe)
        blocked = [room for room in frontier if room in self.lairs - self.pits]
        if GOAL >= 4 and blocked and turn["arrows"] and not turn["gold"]:
            for way, room in self.ways[here].items():
                if room == blocked[0]:
                    self.shot = self.line_of_fire(room, way)
                    return f"shoot {way}"
            return self.towards(here, self.around[blocked[0]] & set(self.visited))
        if GOAL >= 5 and not turn["gold"] and self.risk(best := min(frontier, key=self.risk)) < 0.45:
            return self.towards(here, [best])
        return "climb" if here == self.visited[0] else self.towards(here, self.visited[:1])

    def towards(self, here, targets):
        queue, seen = [(here, "")], {here}
        for room, first in queue:
            for way, neighbour in self.ways[room].items():
                if neighbour in targets:
                    return f"go {first or way}"
                if neighbour in self.visited and neighbour not in seen:
                    seen.add(neighbour)
                    queue.append((neighbour, first or way))


for message in map(json.loads, sys.stdin):
    if message["type"] == "start":
        agent = Agent(message)
    elif message["type"] == "turn":
        print(json.dumps({"action": agent.act(tuple(message["at"]), message["percepts"], message)}), flush=True)
