"""Times a command as a process, of today's code or of an earlier release's."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias

Release: TypeAlias = Mapping[str, str] | None  # the environment that imports an earlier one

PROGRAM = (sys.executable, "-P", "-m", "kalends")
_FILL = """
import sys
from datetime import UTC, datetime, timedelta
from kalends import Kalends, ManualClock, procedure
procedure("noop")(lambda run: None)
clock = ManualClock(datetime(2026, 1, 1, tzinfo=UTC))
with Kalends.open(sys.argv[1], clock=clock) as k:
    k.sql("".join(f"CREATE JOB job_{n} SCHEDULE EVERY 1m CALL noop();" for n in range(1000)))
    k.run_until(clock.now() + timedelta(minutes=int(sys.argv[2]) // 1000))
"""


def seconds(release: Release, expected: str, *arguments: str | Path) -> float:
    command = [*PROGRAM, *arguments]
    began = time.perf_counter()
    done = subprocess.run(command, env=release, capture_output=True, text=True)
    elapsed = time.perf_counter() - began
    if done.returncode or expected not in done.stdout:
        raise SystemExit(f"Expected {expected!r}, and got: {done.stdout[-200:]}{done.stderr}")
    return elapsed


def in_turns(rounds: int, *timers: Callable[[], float]) -> tuple[float, ...]:
    """Each one's median. What is brief would otherwise lie within one spell of the machine."""
    times = [[timer() for timer in timers] for _ in range(rounds)]
    return tuple(map(statistics.median, zip(*times, strict=True)))


def fill(release: Release, home: Path, runs: int) -> None:
    """Its scheduler makes the runs, of 1,000 jobs that do nothing, on a manual clock."""
    subprocess.run([sys.executable, "-P", "-c", _FILL, home, str(runs)], env=release, check=True)
