"""Measures a burst of runs, and how late an idle scheduler starts one. See docs/performance.md."""

import argparse
import statistics
import tempfile
import threading
import time
from datetime import UTC, datetime

from kalends import Kalends, RunContext, procedure

lateness: list[float] = []
started = threading.Semaphore(0)


@procedure
def noop(context: RunContext) -> None:
    lateness.append(time.time() - context.scheduled_time.timestamp())
    started.release()


def run_jobs(offsets: list[float], lead: float) -> tuple[float, list[float]]:
    """Seconds from the first slot until the last outcome is committed, and each body's lateness."""
    lateness.clear()
    with tempfile.TemporaryDirectory() as home, Kalends.open(home) as k:
        first = round(time.time() + lead)
        k.sql(
            "".join(
                f"CREATE JOB j{n} SCHEDULE = AT '{datetime.fromtimestamp(first + offset, UTC)}'"
                " CALL noop();"
                for n, offset in enumerate(offsets)
            )
        )
        k.start()
        if time.time() > first:
            raise SystemExit("Creating the jobs took so long that they were already due.")
        for _ in offsets:
            started.acquire()
        k.stop()
        elapsed = time.time() - first
        [done] = k.sql("SELECT count(*) AS n FROM sys.job_runs WHERE state = 'COMPLETED'").rows
        if done["n"] != len(offsets):
            raise SystemExit(f"Only {done['n']} of {len(offsets)} runs completed.")
    return elapsed, sorted(lateness)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    jobs, repeats = arguments.jobs, range(arguments.repeats)

    rates = [jobs / run_jobs([0] * jobs, lead=3 + jobs / 1000)[0] for _ in repeats]
    each = ", ".join(f"{rate:,.0f}" for rate in rates)
    print(f"{jobs:,} jobs due at once: {statistics.median(rates):,.0f} runs/s (median of {each})")

    _, late = run_jobs([n / 10 for n in range(200)], lead=3)
    median, p99 = statistics.median(late), statistics.quantiles(late, n=100)[98]
    print(f"Slot to body, 200 jobs over 20 s: median {median * 1e3:.1f} ms, p99 {p99 * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
