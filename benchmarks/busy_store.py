"""A store with a long history, written by the real scheduler on a manual clock."""

import logging
import os
import shutil
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks import bodies
from kalends import Kalends, ManualClock

JOBS = 10_000
_HOT_JOBS = 4  # every 10 s. The others are hourly
_RUNS_AN_HOUR = JOBS - _HOT_JOBS + _HOT_JOBS * 360


def busy_store(home: Path, runs: int) -> None:
    """Its history ends about now. A folder named in KALENDS_BENCH_CACHE keeps it for next time."""
    cache = os.environ.get("KALENDS_BENCH_CACHE")
    kept = Path(cache, f"busy-{runs}") if cache else home
    if not (kept / "kalends.db").exists():
        print(f"Writing {runs:,} runs of {JOBS:,} jobs...", file=sys.stderr)
        _fill(unfinished := kept.with_name(f"{kept.name}.unfinished"), runs)
        unfinished.rename(kept)
    if kept != home:
        shutil.copytree(kept, home)


def _fill(home: Path, runs: int) -> None:
    logging.getLogger("kalends").setLevel(logging.ERROR)  # or each failure is told of
    shutil.rmtree(home, ignore_errors=True)
    span = timedelta(hours=runs / _RUNS_AN_HOUR * 1.001, minutes=1)
    clock = ManualClock((end := datetime.now(UTC)) - span)
    with Kalends.open(home, clock=clock) as k:
        k.sql("".join(map(_job, range(JOBS))))
        k.run_until(end)


def _job(n: int) -> str:
    schedule = "EVERY 10s" if n < _HOT_JOBS else f"CRON '{n % 60} * * * *'"
    return (
        f"CREATE JOB job_{n} SCHEDULE = {schedule} GROUP g{n % 20} LABELS (team = 't{n % 50}')"
        + f" DEPENDS ON job_{n - 60}" * (n % 100 == 99)
        + f" MAX_RETRIES = 0 CALL {bodies.work.__name__}({int(n % 50 == 7)});"
    )
