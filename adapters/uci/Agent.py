"""Stands in for the course's file, where a submission comes without it."""

from enum import Enum


class Agent:
    class Action(Enum):
        TURN_LEFT = 1
        TURN_RIGHT = 2
        FORWARD = 3
        SHOOT = 4
        GRAB = 5
        CLIMB = 6
