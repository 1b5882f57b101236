"""A short simulation, and proof that its checker can fail."""

from functools import partial

import pytest

from kalends.application.agents import roster
from kalends.application.notifications import queueing
from kalends.application.scheduling import slots
from kalends.domain import placement
from kalends.domain.jobs import admission
from kalends.domain.jobs.aggregate import ScheduledExecution
from kalends.domain.jobs.policies import Permit
from kalends.domain.jobs.status import Status
from kalends.domain.schedules.timetable import Timetable
from kalends.projections import ready_runs
from kalends.wiring import Installation
from tests.simulation.long_run import FATES, emptied, gather, simulate
from tests.simulation.machine import Machine
from tests.simulation.model import LIVE
from tests.simulation.pipelines import PipelineMachine
from tests.simulation.rules import DELIVERY_FIGURES, FIGURES, NODE_FIGURES
from tests.support import checker
from tests.support.harness import instants
from tests.support.stores import raw


@pytest.mark.slow
def test_every_slot_of_a_random_history_has_exactly_one_fate():
    least = dict.fromkeys((*FIGURES, *DELIVERY_FIGURES, *NODE_FIGURES), 0)
    gather(least | dict.fromkeys(FATES, 100), lambda seed: simulate(seed, examples=8, steps=20))


_count, _loads = Timetable.count, roster.loads
PLANTED = {
    "a gap is miscounted": (Timetable, "count", lambda *given: _count(*given) * 2),
    "a group is ignored": (Status, "of", lambda state, until, group: Status(state, until, state)),
    "windows are ignored": (admission, "window_verdict", lambda *given: Permit()),
    "a change forgets overdue slots": (slots, "settle_overdue_slots", lambda tx, job: None),
    "an outage is taken for lateness": (ScheduledExecution, "record_gap", lambda *given: None),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", PLANTED)
def test_the_simulation_catches_a_fault_planted_in_the_scheduler(monkeypatch, fault):
    monkeypatch.setattr(*PLANTED[fault])
    with pytest.raises(AssertionError):
        [simulate(seed, examples=4, steps=25, machine=Machine) for seed in range(1, 30)]


def test_the_simulation_catches_runs_that_wait_for_a_pool_with_room(monkeypatch):
    monkeypatch.setattr(ready_runs, "_in_pools", lambda *given: ())
    with pytest.raises(AssertionError, match="stuck"):
        simulate(1, examples=60, steps=10, machine=PipelineMachine)


PLANTED_FOR_NODES = {
    "on the wrong node": (placement, "_codes", lambda labels: frozenset("x" for _ in labels)),
    "too many": (roster, "loads", lambda tx: dict.fromkeys(_loads(tx), -9)),
    "the successes of": (queueing, "_queue", lambda *given: None),
}


@pytest.mark.slow
@pytest.mark.parametrize("finding", PLANTED_FOR_NODES)
def test_the_simulation_catches_a_misplaced_run_or_a_missing_message(monkeypatch, finding):
    monkeypatch.setattr(*PLANTED_FOR_NODES[finding])
    with pytest.raises(AssertionError, match=finding):
        [simulate(seed, examples=8, steps=10) for seed in range(1, 30)]


@pytest.fixture
def expected(k):
    [job] = k.sql("CREATE JOB a SCHEDULE EVERY 1h CALL noop()").rows
    k.run_until("03:00")
    fates = {job["job_uuid"]: dict.fromkeys(instants("01:00", "02:00", "03:00"), LIVE)}
    check(k, fates)
    return fates


def check(k, fates):
    evidence = checker.Evidence.of(k.kalends, [])
    checker.check_slots(evidence, fates)
    checker.check_runs(evidence)
    with Installation(k.home) as kalends:
        checker.check_views(kalends.store)


def test_the_checker_catches_a_double_firing(k, expected):
    k.jump_to("02:30")
    k.sql("ALTER SYSTEM RESET WATERMARKS")
    k.run_until("03:00")
    with pytest.raises(AssertionError, match="several fates"):
        check(k, expected)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("DELETE FROM event_log WHERE topic = 'job.triggered' AND version = 3", "unaccounted for"),
        ("DELETE FROM event_log WHERE topic = 'run.finished'", "unlike its row|twice at once"),
        ("UPDATE run_rows SET odate = '2000-01-01'", "rebuilt views differ"),
    ],
)
def test_the_checker_catches_a_lost_event_or_an_edited_row(k, expected, damage, finding):
    raw(k.home, damage)
    with pytest.raises(AssertionError, match=finding):
        check(k, expected)


def test_a_random_history_on_postgres_keeps_the_promises_too(postgres_url):
    trial = partial(simulate, examples=3, steps=15, store=lambda: emptied(postgres_url))
    gather({"triggered": 10, "gap": 10}, trial)
