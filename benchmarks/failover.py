"""Measures how long after its leader's end another node fires, with the default lease."""

import argparse
import random
import signal
import statistics
import tempfile
import time
from contextlib import ExitStack

from kalends import Kalends
from tests.support.needs import wait_for
from tests.support.postgres import running_postgres
from tests.support.processes import Serve

TARGETS = {signal.SIGKILL: 10, signal.SIGTERM: 1}
# Spread over the second, so that little of what is measured is the wait for a slot.
JOBS = 20


def trial(url: str, home: str, number: signal.Signals) -> float:
    """Seconds from the signal until a firing by a former follower can be seen."""
    with ExitStack() as stack:
        client = stack.enter_context(Kalends.open(home, store=url))

        def leaders() -> list[int]:
            rows = client.sql("SELECT pid FROM sys.nodes WHERE is_leader = 1").rows
            return [row["pid"] for row in rows]

        leader = stack.enter_context(Serve("--home", home, "--store", url))
        wait_for(leaders)
        for _ in range(2):
            stack.enter_context(Serve("--home", home, "--store", url))
        client.sql(
            "".join(
                f"CREATE JOB j{n} SCHEDULE = EVERY 1s"
                f" STARTS '2020-01-01 00:00:00.{n * 1000 // JOBS:03}' EXEC 'true';"
                for n in range(JOBS)
            )
        )
        time.sleep(1 + random.random())  # at any point between two heartbeats
        assert leaders() == [leader.process.pid]
        signalled = time.time()
        leader.process.send_signal(number)
        wait_for(lambda: leaders() not in ([], [leader.process.pid]))
        # Only a firing after this is surely the new leader's, so the figure errs on the long side.
        [before] = client.sql("SELECT MAX(scheduled_time) AS slot FROM sys.job_runs").rows
        later = f"SELECT 1 FROM sys.job_runs WHERE scheduled_time > {before['slot']}"
        wait_for(lambda: client.sql(later).rows)
        return time.time() - signalled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=3)
    trials = parser.parse_args().trials
    with running_postgres(fsync="on") as postgres, tempfile.TemporaryDirectory() as home:
        for number, target in TARGETS.items():
            seconds = []
            for index in range(trials):
                name = f"trial_{number.value}_{index}"
                postgres.execute(f"CREATE DATABASE {name}")
                seconds.append(trial(postgres.url(name), home, number))
            print(
                f"{number.name} of the leader until another node fires:"
                f" median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"
                f" of {trials} (target {target} s)"
            )


if __name__ == "__main__":
    main()
