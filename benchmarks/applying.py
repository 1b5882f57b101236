"""Times `kalends apply` as a process, for two sizes of file. See docs/performance.md."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def declarations(jobs: int, timeout: str) -> str:
    """Every tenth job depends on the one before it."""
    return "".join(
        f"CREATE JOB job_{n} SCHEDULE = CRON '{n % 60} {n // 60 % 24} * * *'"
        f" TIME ZONE 'Europe/Berlin' TIMEOUT = {timeout} LABELS (team = 't{n % 50}')"
        + f" DEPENDS ON job_{n - 1}" * (n % 10 == 9)
        + f" AS 'DELETE FROM readings WHERE sensor = {n}';\n"
        for n in range(jobs)
    )


def seconds_to_apply(home: str, text: str, expected: str) -> float:
    (file := Path(home, "jobs.sql")).write_text(text)
    command = [sys.executable, "-m", "kalends", "apply", "--home", home, "-f", str(file)]
    start = time.perf_counter()
    done = subprocess.run([*command, "--set", "all", "--prune"], capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    if expected not in done.stdout:
        raise SystemExit(f"Expected {expected!r}, and got: {done.stdout[-200:]}{done.stderr}")
    return elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, nargs="+", default=[10_000, 100_000])
    for jobs in parser.parse_args().jobs:
        with tempfile.TemporaryDirectory() as home:
            new = seconds_to_apply(home, declarations(jobs, "5m"), f"{jobs:,} created")
            same = seconds_to_apply(home, declarations(jobs, "5m"), "Nothing to change")
            changed = seconds_to_apply(home, declarations(jobs, "6m"), f"{jobs:,} changed")
        print(f"{jobs:,} jobs: new {new:.1f} s, unchanged {same:.1f} s, changed {changed:.1f} s")


if __name__ == "__main__":
    main()
