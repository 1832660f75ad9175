"""Makes an agent's chances repeat. Run as wumpus_chance.py SEED SCRIPT, it then runs that script."""

import os
import random
import sys


def make_repeatable(seed: int) -> None:
    """Whatever asks the system for a fresh seed, as random.seed() and NumPy do, gets the next of a fixed series."""
    series = random.Random(f"fresh seeds after {seed}")
    set_seed = random.Random.seed

    def seed_from_series(self: random.Random, a: "int | None" = None, version: int = 2) -> None:
        set_seed(self, series.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_from_series  # type: ignore[method-assign,assignment]
    module = vars(random)
    module["seed"] = module["_inst"].seed
    module["_urandom"] = vars(os)["urandom"] = series.randbytes
    random.seed(seed)


if __name__ == "__main__":
    import runpy

    make_repeatable(int(sys.argv.pop(1)))
    sys.path[0] = os.getcwd()
    # A script that forgets to flush would seem to stall.
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    runpy.run_path(sys.argv.pop(), run_name="__main__")
