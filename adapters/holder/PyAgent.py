"""Stands in for the course's file, where a submission comes without it."""

import importlib
from typing import Any

from Percept import Percept

students_class = importlib.import_module("Agent").Agent
agent: Any = None


def PyAgent_Constructor() -> None:
    global agent
    agent = students_class()


def PyAgent_Initialize() -> None:
    agent.Initialize()


def PyAgent_Process(*bits: int) -> Any:
    percept = Percept()
    percept.stench, percept.breeze, percept.glitter, percept.bump, percept.scream = map(bool, bits)
    return agent.Process(percept)


def PyAgent_GameOver(score: int) -> None:
    agent.GameOver(score)


def PyAgent_Destructor() -> None:
    global agent
    agent = None
