"""Foresees an agent's percepts in rooms that it has been in, which saves asking the arena for them."""

from __future__ import annotations

# Stench, breeze, glitter, bump and scream.
Percepts = tuple[bool, ...]


class Reckoning:
    """One game so far. Rooms and directions are complex numbers, with the start at 0."""

    def __init__(self) -> None:
        self.at = 0j
        self.facing = 1 + 0j
        self.rooms: dict[complex, Percepts] = {}
        self.walls: set[complex] = set()
        self.is_exploring = False
        self.has_arrow = True

    def perceive(self, percepts: Percepts) -> None:
        """Takes in what could not be foreseen."""
        stench, breeze, glitter, bump, _ = percepts
        if self.is_exploring and bump:
            self.walls.add(self.at + self.facing)
        elif self.is_exploring:
            self.at += self.facing
        self.is_exploring = False
        self.rooms[self.at] = (stench, breeze, glitter, False, False)

    def foresee(self, action: str) -> Percepts | None:
        """Follows an action, and gives the next percepts if they are certain."""
        here = self.rooms[self.at]
        if action == "L":
            self.facing *= 1j
        elif action == "R":
            self.facing *= -1j
        elif action == "F":
            ahead = self.at + self.facing
            if ahead in self.rooms:
                self.at = ahead
                return self.rooms[ahead]
            if ahead in self.walls:
                return (*here[:3], True, False)
            self.is_exploring = True
            return None
        elif action == "G":
            here = self.rooms[self.at] = (*here[:2], False, False, False)
        elif action == "S" and self.has_arrow:
            self.has_arrow = False
            return None
        elif action == "C" and self.at == 0:
            return None
        return here
