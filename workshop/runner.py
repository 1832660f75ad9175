"""Runs a student's script in the page as if it had pipes to `wumpus arena`."""

import io
import json
import random
import signal
import sys
import time
import traceback
import types
from collections import Counter
from collections.abc import Callable
from typing import Any

FILE = "agent.py"
# Characters that may be written between two lines of input.
FLOOD = 100_000
PATIENCE_SECONDS = 5


class Stop(BaseException):
    """Not an Exception, so that the script is unlikely to catch it."""

    line: int | None = None


class Watchdog:
    """Stops a turn that does not end, and finds the loop that is to blame."""

    def __init__(self) -> None:
        self.began: float | None = None
        # The script's calls that have not returned since the turn grew long, outermost first.
        self.stuck: list[types.FrameType] | None = None

    def begin_turn(self) -> None:
        self.began, self.stuck = time.monotonic(), None

    def tick(self, _signal: int, frame: types.FrameType | None) -> None:
        seconds = 0 if self.began is None else time.monotonic() - self.began
        if seconds < 1:
            return
        calls = [call for call, _ in traceback.walk_stack(frame) if call.f_code.co_filename == FILE][::-1]
        self.stuck = [call for call in calls if self.stuck is None or call in self.stuck]
        if seconds >= PATIENCE_SECONDS and self.stuck:
            stop = Stop(f"it was stopped after {PATIENCE_SECONDS} seconds on one turn. Look for a loop that never ends")
            stop.line = self.stuck[-1].f_lineno
            raise stop


class Output(io.TextIOBase):
    def __init__(self) -> None:
        self.flushed = self.waiting = ""

    def write(self, text: str) -> int:
        self.waiting += text
        if len(self.flushed) + len(self.waiting) > FLOOD:
            raise Stop(f"it printed over {FLOOD:,} characters in one turn")
        return len(text)

    def flush(self) -> None:
        self.flushed += self.waiting
        self.waiting = ""

    def reconfigure(self, **_: object) -> None:
        pass

    def take(self) -> str:
        taken, self.flushed = self.flushed, ""
        return taken


class Input(io.TextIOBase):
    def __init__(self, exchange: Callable[[str, str], str | None]) -> None:
        self.exchange = exchange
        self.has_ended = False

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        if self.has_ended:
            raise Stop("it went on reading after its input had ended")
        ERRORS.flush()
        line = self.exchange(OUTPUT.take(), ERRORS.take())
        WATCHDOG.begin_turn()
        self.has_ended = not line
        return f"{line}\n" if line else ""


# They serve every run, since a module such as logging keeps hold of them.
OUTPUT, ERRORS = Output(), Output()
WATCHDOG = Watchdog()
# worker.js sends it.
signal.signal(signal.SIGVTALRM, WATCHDOG.tick)


def play_for_uci(code: types.CodeType, stand_in: str, seed: int, pipes: Input) -> None:
    """Speaks our protocol for a MyAI."""
    course = sys.modules["Agent"] = types.ModuleType("Agent")
    exec(stand_in, vars(course))  # noqa: S102
    # The course's TURN_LEFT is our "turn left", and so on for all six.
    actions = {id(action): action.name.lower().replace("_", " ") for action in course.Agent.Action}
    sys.stdin, sys.stdout = io.StringIO(), sys.stderr
    random.seed(seed)
    student: dict[str, Any] = {"__name__": "MyAI"}
    exec(code, student)  # noqa: S102
    for message in map(json.loads, pipes):
        if message["type"] == "start":
            agent = student["MyAI"]()
        elif message["type"] == "turn":
            percepts = [name in message["percepts"] for name in ["stench", "breeze", "glitter", "bump", "scream"]]
            # The textbook has no dropping, so that spends a turn on nothing, as the course's engine does.
            action = actions.get(id(agent.getAction(*percepts)), "drop")
            print(json.dumps({"action": action}), file=OUTPUT, flush=True)


def described(error: BaseException) -> dict[str, object]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    message = str(error) if isinstance(error, Stop) else f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError):
        message += ". Only the standard library is here"
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    line = lines[-1] if lines else None
    if isinstance(error, RecursionError) and lines:
        # The last line is only where the stack happened to run out.
        line = Counter(lines).most_common(1)[0][0]
        message += ". This call leads back to itself again and again; what should end that?"
    if isinstance(error, Stop):
        line = error.line or line
    return {"message": message[:300], "line": line}


def run(source: str, uci_stand_in: str, seed: int, exchange: Callable[[str, str], str | None]) -> str:
    """Returns how it ended, as JSON. A MyAI comes with the text of the course's Agent.py."""
    pipes = Input(exchange)
    sys.stdin, sys.stdout, sys.stderr = pipes, OUTPUT, ERRORS
    sys.argv = [FILE]
    crash = None
    WATCHDOG.begin_turn()
    try:
        code = compile(source, FILE, "exec")
        if uci_stand_in:
            play_for_uci(code, uci_stand_in, seed, pipes)
        else:
            script = sys.modules["__main__"] = types.ModuleType("__main__")
            exec(code, vars(script))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        # Once its input has ended, it has given every answer.
        crash = None if pipes.has_ended else described(error)
    WATCHDOG.began = None
    ERRORS.flush()
    OUTPUT.flush()
    printed = ERRORS.take() + (OUTPUT.take() if crash else "")
    ended = json.dumps({"printed": printed, "crash": crash}, ensure_ascii=False)
    OUTPUT.flushed = OUTPUT.waiting = ""
    # Half of a surrogate pair would not be JSON.
    return ended.encode(errors="replace").decode()
