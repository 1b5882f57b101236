"""The promises hold while serve and NATS are killed at random moments.

KALENDS_KILL_SECONDS lengthens the test, KALENDS_KILL_SEED varies it, and -s prints its figures.
"""

import os
import signal
import threading
from collections import Counter
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack
from itertools import count, cycle
from random import Random

import pytest

from kalends.wiring import Installation
from tests.support.needs import wait_for
from tests.support.processes import Serve, default_home, kalends
from tests.support.workload import RETRIES, SHELL, Workload

pytestmark = pytest.mark.slow

SECONDS = int(os.environ.get("KALENDS_KILL_SECONDS", "20"))
SEED = os.environ.get("KALENDS_KILL_SEED", "1")

JOBS = {
    "shell": f"{SHELL.format(0.5)} OVERLAP = ALLOW {RETRIES}",
    "python": f"CALL witness(0.5) OVERLAP = ALLOW {RETRIES}",
    "slow": f"{SHELL.format(1.5)} OVERLAP = SKIP {RETRIES}",
    "replaced": f"CALL witness(1.5) OVERLAP = REPLACE {RETRIES}",
    "every_slot": f"CALL witness(0.05) CATCH_UP = ALL OVERLAP = QUEUE {RETRIES}",
    "last_slot": f"{SHELL.format(0.1)} CATCH_UP = LAST {RETRIES}",
    "at_most_once": f"{SHELL.format(0.9)} MAX_RETRIES = 0",
}


def kill_serve(config, over, stack):
    """Serves stay on `stack`, so that what they orphan is left for the next one to end."""
    random, kills = Random(f"{SEED} serve"), Counter()
    longest = {"starting": 0.8, "taking over": 0.1, "working": 3}
    for phase in cycle(("starting", "working", "taking over", "working")):
        serve = stack.enter_context(Serve("--config", config, wait=phase != "starting"))
        over.wait(random.uniform(0, longest[phase]))
        serve.kill()
        assert serve.wait() == -signal.SIGKILL, serve.err
        kills[phase] += 1
        if kills.total() == 2:  # a restart can be too quick to leave a gap
            over.wait(2.5)
        if over.is_set():
            break
    return kills


def kill_nats(server, over):
    random, kills = Random(f"{SEED} nats"), 0
    while not over.wait(random.uniform(0.2, 4)):
        server.kill()
        kills += 1
        over.wait(random.uniform(0, 1))
        server.start()
    return kills


def send_statements(workload, over):
    numbers = count()

    def send(text):
        kalends("sql", text) if next(numbers) % 20 == 0 else workload.client.sql(text)

    workload.send_statements(send, Random(f"{SEED} client"), over)


@pytest.fixture
def workload():
    with Installation(default_home()) as installation:
        yield Workload(installation)


@pytest.mark.timeout(SECONDS + 180)
def test_nothing_is_lost_or_done_twice_while_serve_and_nats_are_killed(workload, nats_server):
    workload.client.sql(";".join(workload.create(*job, SECONDS) for job in JOBS.items()))
    config = default_home() / "serve.yaml"
    config.write_text(f"procedures: [witnesses]\nnats: {{url: '{nats_server.url}'}}")

    over = threading.Event()
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            try:
                tasks = (
                    pool.submit(kill_serve, config, over, stack),
                    pool.submit(kill_nats, nats_server, over),
                    pool.submit(send_statements, workload, over),
                )
                wait(tasks, SECONDS, FIRST_EXCEPTION)
            finally:
                over.set()
        serve_kills, nats_kills, _ = (task.result() for task in tasks)
        with Serve("--config", config) as serve:
            wait_for(workload.has_settled, 90)
            assert serve.stop() == 0

    events, fates, runs, completed, lost = workload.check(nats_server.envelopes())
    assert kalends("events").envelopes == events
    assert workload.in_doubt == []

    statements = len(workload.acknowledged)
    print(f"\n{SECONDS} s, seed {SEED}. Kills of serve: {dict(serve_kills)}, of NATS: {nats_kills}")
    print(f"Statements: {statements}, events: {len(events)}, slots: {dict(fates)}")
    print(f"Runs: {runs}, attempts completed: {completed}, lost: {lost}")
    assert len(serve_kills) == 3
    assert nats_kills >= 2
    assert min(statements, fates["triggered"], completed) >= 10
    assert min(fates["gap"], lost) > 0
