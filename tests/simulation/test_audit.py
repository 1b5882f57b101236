"""Over random histories, the events alone give the slots that `sys.job_gaps` holds."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import rule

from kalends import KalendsError
from kalends.adapters.os_user import local_caller
from kalends.application.audit.slot_tracker import SlotTracker
from kalends.application.history.from_log import read_history
from tests.integration.audit.auditing import assert_same_slots, audited, gaps_found, gaps_recorded
from tests.simulation.choices import GROUPS, MINUTE, picks, spans
from tests.simulation.deliveries import DeliveryMachine
from tests.simulation.long_run import drive, gather

pytestmark = pytest.mark.slow

# The model knows none of these, so this machine does not check the slots against it.
CHANGES = [
    "ALTER JOB {job} SET DESCRIPTION = 'take {number}'",
    "ALTER JOB {job} SET JITTER = {number}s",
    "ALTER JOB {job} SET TIME ZONE 'Asia/Kolkata'",
    "ALTER JOB {job} SET STATE = PAUSED UNTIL NOW + {number}m",
    "ALTER JOB {job} SET SCHEDULE EVERY 3m AFTER COMPLETION",
    "ALTER JOB delayed SET STATE = PAUSED UNTIL NOW + {number}m",
    "ALTER JOB delayed SET STATE = ENABLED",
    "ALTER JOB delayed SET SCHEDULE EVERY {number}m AFTER COMPLETION",
    "CREATE JOB brief{number} SCHEDULE AT NOW + {number}m ON COMPLETION DROP CALL work(20, 1)",
]


class AuditedMachine(DeliveryMachine):
    def populate(self, data):
        super().populate(data)
        self.correct_the_clock(data.draw(spans))

    @rule(pick=picks, change=st.sampled_from(CHANGES), number=st.integers(1, 90))
    def change_something_else(self, pick, change, number):
        with suppress(KalendsError):
            self.sql(change.format(job=self.pick(pick), number=number))
        self.react()

    @rule(pick=picks, span=spans, state=st.sampled_from(["PAUSED", "ENABLED"]))
    def pause_a_job_and_then_set_its_group(self, pick, span, state):
        pick |= 1  # an odd pick gives the pause an UNTIL
        name = self.pick(pick)
        if not self.jobs[name].archived and self.jobs[name].group in GROUPS:
            self.set_state(pick, "PAUSED", span)
            self.set_group_state(self.jobs[name].group, state)

    @rule(down=spans, pick=picks, change=st.sampled_from(CHANGES), number=st.integers(1, 9))
    def change_during_an_outage(self, down, pick, change, number):
        self.stop_scheduler(crash=True, down=down)
        self.change_something_else(pick, change, number)
        self.let_time_pass(down)
        self.start_scheduler()

    @rule(back=spans)
    def correct_the_clock(self, back):
        self.world.set_clock(self.world.now - back)
        self.sql("ALTER SYSTEM RESET WATERMARKS")
        self.react()

    def react(self, doubtful_since=None):
        self.world.settle()
        self.latest = max(self.latest, self.world.now)

    def changed(self, name, **change):
        job = self.jobs[name]
        job.state = change.get("state", job.state)
        self.react()

    def check(self):
        if not self.world.scheduler:
            self.start_scheduler()
        # A gap that the clock has stepped back from shows only once the clock has passed it again.
        self.let_time_pass(max(self.latest - self.world.now, 0) + 2 * MINUTE)
        kalends = self.world.kalends
        events, recorded = list(kalends.events()), gaps_recorded(kalends)
        auditor = audited(events)
        assert auditor.findings.kept == []
        assert_same_slots(gaps_found(auditor, self.world.now), recorded)
        self.check_stories(auditor)
        self.check_rules(events)
        self.check_without_the_start(events[len(events) // 3 :], recorded)
        self.tally.update(gaps=len(recorded), rewinds=sum("rewound" in e["type"] for e in events))

    def check_stories(self, auditor):
        with self.world.installation.client(local_caller(None)).access.read() as visible:
            for job_id, job in auditor.jobs.items():
                told = read_history(visible, job_id, self.world.now).history
                assert vars(job.history) | {"gaps": None} == vars(told) | {"gaps": None}

    def check_without_the_start(self, events, recorded):
        """It finds less, but nothing false."""
        auditor = audited(events, first_number=1000)
        assert auditor.findings.kept == []
        starts = {gap[:2] for gap in recorded}
        assert {gap[:2] for gap in gaps_found(auditor, self.world.now)} <= starts


def simulate(number, examples):
    tally = Counter()
    drive(lambda: AuditedMachine(tally), number, examples, steps=20)
    return tally


def test_the_auditor_finds_exactly_the_gaps_of_a_random_history():
    least = dict.fromkeys(("parents", "causes", "deferred firings", "re-runs"), 0)
    gather(least | {"gaps": 20, "rewinds": 5}, lambda seed: simulate(seed, examples=8))


@pytest.mark.slow
def test_the_simulation_catches_an_auditor_that_overlooks_the_gaps_before_a_change(monkeypatch):
    monkeypatch.setattr(SlotTracker, "_settle", lambda *given: None)
    with pytest.raises(AssertionError, match=r"gap|is not"):
        simulate(1, examples=60)
