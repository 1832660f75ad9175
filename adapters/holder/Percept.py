"""Stands in for the course's file, where a submission comes without it."""


class Percept:
    stench = breeze = glitter = bump = scream = False

    def set_percept(self, *percepts: bool) -> None:
        self.stench, self.breeze, self.glitter, self.bump, self.scream = percepts
