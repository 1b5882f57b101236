"""An idle leader loads the jobs of the coming slot, a batch in each step."""

import pytest

from kalends.adapters.store.session import WriteSession
from kalends.runtime import preloading
from tests.support.harness import Harness, ms


@pytest.fixture
def loads(k, monkeypatch):
    """When jobs were read from the store, and how many. Seven are due at 01:00."""
    k.sql("".join(f"CREATE JOB j{n} SCHEDULE CRON '0 1 * * *' CALL noop();" for n in range(7)))
    k.restart()
    seen, load = [], WriteSession._load_jobs

    def noted(tx, ids):
        seen.append((tx.now, len(set(ids))))
        load(tx, ids)

    monkeypatch.setattr(WriteSession, "_load_jobs", noted)
    monkeypatch.setattr(preloading, "CROWD_BATCH", 4)
    return seen


def test_jobs_are_loaded_shortly_before_their_slot_and_not_again(k, loads):
    k.jump_to("00:59:00")
    k.run_until("00:59:55")
    assert loads == []
    k.run_until("01:00")
    assert loads == [(ms("00:59:55"), 4), (ms("00:59:55"), 3)]
    assert k.values("SELECT scheduled_time FROM sys.job_runs") == [ms("01:00")] * 7


def test_what_another_process_changes_after_the_loading_counts(k, loads, monkeypatch):
    def change_after_loading(target):
        if target == ms("01:00") > k.clock.instant():
            assert len(loads) == 2
            other = Harness(k.home, "00:59:58", store=k.store)
            with other.kalends:
                other.sql("ALTER JOB j0 SET TIMEOUT 5m")
                other.sql("DROP JOB j1")
        return skip_to(target)

    skip_to = k.clock.skip_to
    monkeypatch.setattr(k.clock, "skip_to", change_after_loading)
    k.jump_to("00:59:55")
    k.run_until("01:00")
    assert (k.runs("j0", "job_revision"), k.runs("j1"), k.runs("j2", "job_revision")) == (
        [2],
        [],
        [1],
    )
