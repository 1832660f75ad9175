"""Shows that this machine can run an agent in Python."""

import importlib
from typing import Any


class MyAI:
    def getAction(self, *percepts: bool) -> Any:
        return importlib.import_module("Agent").Agent.Action.CLIMB
