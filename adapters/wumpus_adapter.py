"""Runs a student's Python agent for the arena: wumpus_adapter.py uci|holder SEED.

It starts in the student's folder. src/cli/arena/adapter.rs describes what is said.
"""

from __future__ import annotations

import importlib
import itertools
import os
import sys
from time import monotonic

from wumpus_chance import make_repeatable
from wumpus_reckoning import Percepts, Reckoning

# Importing typing would take a third of Python's start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TextIO

PERCEPTS = {"".join(bits): tuple(bit == "1" for bit in bits) for bits in itertools.product("01", repeat=5)}
# Seconds between signs of life, while a slow agent takes many turns in one answer.
PULSE = 0.02
# A call of exit() is one too.
STUDENTS_ERRORS = (Exception, SystemExit)


class Uci:
    """A new MyAI plays each game."""

    def __init__(self) -> None:
        self.make_agent = importlib.import_module("MyAI").MyAI
        actions = importlib.import_module("Agent").Agent.Action
        # An action's letter is the initial of its last word.
        self.letters: dict[int, str] = {id(action): action.name.split("_")[-1][:1] for action in actions}
        self.agent: Any = None

    def begin_world(self) -> None:
        pass

    def begin_game(self) -> None:
        self.agent = self.make_agent()

    def act(self, percepts: Percepts) -> str:
        return self.letters.get(id(self.agent.getAction(*percepts)), "?")

    def end_game(self, score: int) -> None:
        pass

    def end_world(self) -> None:
        pass


class Holder:
    """The functions of PyAgent.py, which is the student's own or leads to their Agent.py."""

    def __init__(self) -> None:
        self.module = importlib.import_module("PyAgent")
        self.letters = dict(enumerate("FLRGSC"))

    def begin_world(self) -> None:
        self.module.PyAgent_Constructor()

    def begin_game(self) -> None:
        self.module.PyAgent_Initialize()

    def act(self, percepts: Percepts) -> str:
        return self.letters.get(self.module.PyAgent_Process(*map(int, percepts)), "?")

    def end_game(self, score: int) -> None:
        self.module.PyAgent_GameOver(score)

    def end_world(self) -> None:
        self.module.PyAgent_Destructor()


def described(error: BaseException) -> str:
    """The error on one line, with the last place in the student's own files that it passed."""
    place = ""
    trace = error.__traceback__
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file.startswith(os.getcwd()):
            place = f" ({os.path.basename(file)}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return " ".join(f"{type(error).__name__}: {error}".split())[:200] + place


def error_in(step: Callable[..., None], *arguments: int) -> str:
    try:
        step(*arguments)
    except STUDENTS_ERRORS as error:
        return described(error)
    return ""


def take_turns(course: Uci | Holder, reckoning: Reckoning, percepts: Percepts, most: int, wire: TextIO) -> str:
    """Asks for actions until what the agent perceives next is news."""
    reckoning.perceive(percepts)
    letters = ""
    pulse_due = monotonic() + PULSE
    try:
        for _ in range(most):
            letter = course.act(percepts)
            letters += letter
            foreseen = reckoning.foresee(letter)
            if foreseen is None:
                break
            percepts = foreseen
            if monotonic() > pulse_due:
                wire.write("\n")
                pulse_due = monotonic() + PULSE
    except STUDENTS_ERRORS as error:
        return f"{letters}!{described(error)}"
    return letters


def serve(course: Uci | Holder, questions: TextIO, wire: TextIO) -> None:
    reckoning = Reckoning()
    world_error = game_error = ""
    for question in questions:
        kind, *rest = question.split()
        if kind == "turn" and game_error:
            wire.write(f"!{game_error}\n")
        elif kind == "turn":
            wire.write(take_turns(course, reckoning, PERCEPTS[rest[0]], int(rest[1]), wire) + "\n")
        elif kind == "world":
            world_error = error_in(course.begin_world)
        elif kind == "game":
            game_error = world_error or error_in(course.begin_game)
            reckoning = Reckoning()
        # The score is settled by now, so an error in these two costs nothing.
        elif kind == "end":
            error_in(course.end_game, int(rest[0]))
        elif kind == "leave":
            error_in(course.end_world)


def run(name: str, questions: TextIO, wire: TextIO) -> None:
    try:
        course = Uci() if name == "uci" else Holder()
    except STUDENTS_ERRORS as error:
        wire.write(f"!{described(error)}\n")
        return
    wire.write("ready\n")
    serve(course, questions, wire)


def main() -> None:
    name, seed = sys.argv[1:]
    del sys.argv[1:]
    make_repeatable(int(seed))
    # The student's copies of the course's files come before our stand-ins.
    sys.path[:1] = [os.getcwd(), os.path.join(sys.path[0], name)]
    with open(os.dup(0)) as questions, open(os.dup(1), "w", buffering=1, errors="replace") as wire:
        # The student's print and input must not reach the arena.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        run(name, questions, wire)


if __name__ == "__main__":
    main()
