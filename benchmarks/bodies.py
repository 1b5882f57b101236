"""The procedures that `kalends serve` runs in the benchmarks."""

import atexit
import json
import os
import time
from pathlib import Path

from kalends import RunContext, procedure

_lateness: list[float] = []


@procedure
def noop(context: RunContext) -> None:
    pass


@procedure
def timed(context: RunContext) -> None:
    """The process leaves its figures in the file that LATENESS names."""
    _lateness.append(time.time() - context.scheduled_time.timestamp())


@procedure
def work(context: RunContext, fails: int = 0) -> None:
    if fails:
        raise RuntimeError("the report's source is not there")


if path := os.environ.get("LATENESS"):
    atexit.register(lambda: Path(path).write_text(json.dumps(_lateness)))
