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

from kalends import Kalends
from kalends.wiring import Installation
from tests.support import checker
from tests.support.needs import wait_for
from tests.support.processes import Serve, default_home, kalends, sql, values

SECONDS = int(os.environ.get("KALENDS_KILL_SECONDS", "20"))
SEED = os.environ.get("KALENDS_KILL_SEED", "1")

PROCEDURES = """
from kalends import procedure

@procedure
def witness(run, seconds):
    with open(run.env["WITNESS"], "a") as file:
        file.write(f"{run.job_run_uuid} {run.attempt} {run.scheduled_time.isoformat()}\\n")
    run.wait(seconds)
"""
SHELL = (
    'EXEC \'echo $KALENDS_JOB_RUN_UUID $KALENDS_ATTEMPT $KALENDS_SCHEDULED_TIME >> "$WITNESS";'
    " sleep {}'"
)
RETRIES = "MAX_RETRIES = 2 RETRY_BACKOFF = 1s"
JOBS = {
    "shell": f"{SHELL.format(0.5)} OVERLAP = ALLOW {RETRIES}",
    "python": f"CALL witness(0.5) OVERLAP = ALLOW {RETRIES}",
    "slow": f"{SHELL.format(1.5)} OVERLAP = SKIP {RETRIES}",
    "replaced": f"CALL witness(1.5) OVERLAP = REPLACE {RETRIES}",
    "every_slot": f"CALL witness(0.05) CATCH_UP = ALL OVERLAP = QUEUE {RETRIES}",
    "last_slot": f"{SHELL.format(0.1)} CATCH_UP = LAST {RETRIES}",
    "at_most_once": f"{SHELL.format(0.9)} MAX_RETRIES = 0",
}


def create(name, clauses, seconds):
    """Its slots are the whole seconds from now until it ends."""
    schedule = f"SCHEDULE = EVERY 1s STARTS '2020-01-01' ENDS NOW + {seconds}s"
    return f"CREATE JOB {name} {schedule} ENV (WITNESS = '{default_home()}/witness') {clauses}"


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


def send_statements(over):
    """The reasons of those that were acknowledged. Each statement has its own."""
    random, acknowledged = Random(f"{SEED} client"), []
    with Kalends.open(default_home()) as client:
        for number in count():
            if over.wait(random.uniform(0, 0.3)):
                break
            statement = random.choice(
                [
                    create(f"brief_{number}", f"{SHELL.format(0)} {RETRIES}", 2),
                    f"ALTER JOB shell SET DESCRIPTION = 'number {number}'",
                    "EXECUTE JOB shell",
                    "EXECUTE JOB python",
                ]
            )
            text = f"{statement} REASON 'statement {number}'"
            kalends("sql", text) if number % 20 == 0 else client.sql(text)
            acknowledged.append(f"statement {number}")
    return acknowledged


def has_settled():
    return values("""
        SELECT (SELECT COUNT(*) FROM sys.jobs WHERE next_run_time IS NOT NULL),
            (SELECT COUNT(*) FROM sys.job_runs WHERE state IN ('PENDING', 'RUNNING')),
            (SELECT backlog FROM sys.relay)
    """) == [(0, 0, 0)]


def expected_slots():
    jobs = values("SELECT job_uuid, created_at, ends_at FROM sys.jobs")
    fates = {"triggered", "missed", "gap"}
    return {
        job: dict.fromkeys(range(created + -created % 1000, ends + 1, 1000), fates)
        for job, created, ends in jobs
    }


def witnessed():
    """The run and attempt of each body that began. Each must have been told its run's slot."""
    slots = dict(values("SELECT job_run_uuid, scheduled_time FROM sys.job_runs"))
    lines = [line.split() for line in (default_home() / "witness").read_text().splitlines()]
    assert all(checker.instant(slot) == slots[run] for run, _, slot in lines)
    return [(run, int(attempt)) for run, attempt, _ in lines]


@pytest.mark.timeout(SECONDS + 180)
def test_nothing_is_lost_or_done_twice_while_serve_and_nats_are_killed(nats_server):
    sql(";".join(create(name, clauses, SECONDS) for name, clauses in JOBS.items()))
    # Serve alone imports the procedures: registering them here would reach other tests.
    config = default_home() / "serve.yaml"
    config.write_text(f"procedures: [witnesses]\nnats: {{url: '{nats_server.url}'}}")
    (default_home() / "witnesses.py").write_text(PROCEDURES)

    over = threading.Event()
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            try:
                tasks = (
                    pool.submit(kill_serve, config, over, stack),
                    pool.submit(kill_nats, nats_server, over),
                    pool.submit(send_statements, over),
                )
                wait(tasks, SECONDS, FIRST_EXCEPTION)
            finally:
                over.set()
        serve_kills, nats_kills, acknowledged = (task.result() for task in tasks)
        with Serve("--config", config) as serve:
            wait_for(has_settled, 90)
            assert serve.stop() == 0

    with Installation(default_home()) as installation:
        evidence = checker.Evidence.of(Kalends(installation), witnessed())
        checker.check_views(installation.store)
    assert nats_server.envelopes() == kalends("events").envelopes == evidence.events
    reasons = (event["data"]["customData"].get("reason") for event in evidence.events)
    assert [reason for reason in reasons if reason] == acknowledged
    verdicts = checker.check_slots(evidence, expected_slots())
    overlapping = values("SELECT job_uuid FROM sys.jobs WHERE overlap = 'ALLOW'")
    checker.check_runs(evidence, may_overlap=overlapping)
    checker.check_events(evidence.events, validate_every=10)
    attempts = "SELECT job_run_uuid, attempt FROM sys.job_attempts WHERE"
    succeeded = values(f"{attempts} state = 'COMPLETED'")
    lost = values(f"{attempts} error_kind = 'lost'")
    assert set(succeeded) <= set(evidence.bodies)
    assert values(f"{attempts} job_name = 'at_most_once' AND attempt > 1") == []

    fates = Counter(fate for slots in verdicts.values() for fate in slots.values())
    print(f"\n{SECONDS} s, seed {SEED}. Kills of serve: {dict(serve_kills)}, of NATS: {nats_kills}")
    print(f"Statements: {len(acknowledged)}, events: {len(evidence.events)}, slots: {dict(fates)}")
    print(f"Runs: {len(evidence.runs)}, attempts completed: {len(succeeded)}, lost: {len(lost)}")
    assert len(serve_kills) == 3
    assert nats_kills >= 2
    assert min(len(acknowledged), fates["triggered"], len(succeeded)) >= 10
    assert min(fates["gap"], len(lost)) > 0
