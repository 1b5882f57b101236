"""Whether a long history slows a store down."""

import time
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import firing, resources
from benchmarks.busy_store import busy_store
from benchmarks.commands import in_turns, seconds
from benchmarks.rig import Rig
from kalends import Kalends, ManualClock

_LAST_TEN = (
    "SELECT * FROM sys.job_runs ORDER BY started_at DESC LIMIT 10",
    "SELECT * FROM sys.job_runs WHERE job_uuid = (SELECT job_uuid FROM sys.jobs"
    " WHERE job_name = 'job_0') ORDER BY position DESC LIMIT 10",
)


class Speed(NamedTuple):
    """In seconds, each."""

    start_up: float
    firing: float


def write_backlog(home: Path) -> None:
    """40,100 events, of 100 jobs and their runs."""
    clock = ManualClock(datetime.now(UTC) - timedelta(hours=2))
    schedule = "SCHEDULE EVERY 1m ENDS NOW + 100m"
    with Kalends.open(home, clock=clock) as k:
        k.sql("".join(f"CREATE JOB j{n} {schedule} CALL noop();" for n in range(100)))
        k.run_until(clock.now() + timedelta(minutes=100))


def prepare(rig: Rig, runs: int) -> float:
    """Gives the bytes on disk for each run. Then the jobs are paused, and the relay and the
    checkpoints' tree caught up, as in a store that has been served."""
    busy_store(rig.home, runs)
    size = (rig.home / "kalends.db").stat().st_size / rig.value("SELECT count(*) FROM sys.job_runs")
    groups = rig.sql("SELECT group_name FROM sys.job_groups")
    rig.sql("".join(f"ALTER JOB GROUP {row['group_name']} SET STATE = PAUSED;" for row in groups))
    seconds(None, "", "checkpoint", "--home", rig.home)
    rig.publish_from_here()
    return size


def speed(rig: Rig) -> Speed:
    began = time.monotonic()
    with rig.serving() as serve:
        start_up = resources.seconds_until_ready(serve, began)
    jobs = firing.BURST // 5
    return Speed(start_up, jobs / firing.burst(rig, lead=12, jobs=jobs))


def last_ten(short: Rig, long: Rig) -> tuple[float, ...]:
    """Seconds to list them, of all jobs and then of one, in each store."""

    def timed(k: Kalends) -> float:
        began = time.perf_counter()
        if any(len(k.sql(query).rows) != 10 for query in _LAST_TEN):
            raise SystemExit("There are not ten runs to list.")
        return time.perf_counter() - began

    with Kalends.open(short.home) as one, Kalends.open(long.home) as other:
        return in_turns(50, partial(timed, one), partial(timed, other))
