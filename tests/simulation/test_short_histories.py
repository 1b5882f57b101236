"""Histories that the simulation seldom deals, held to the same rules."""

import pytest

from tests.simulation.outsiders import Outsiders
from tests.simulation.rules import check_pipelines
from tests.support.incoming import finished

DEPLOY = "CREATE JOB deploy SCHEDULE MANUAL TARGET deployment 'x' AWAIT OUTCOME"
GUARD = "CREATE APPROVAL POLICY guard REQUIRE 1 FROM approvers FOR TARGET deployment 'x'"


def test_a_report_is_never_for_a_retry_that_was_cancelled_before_it_was_sent(k):
    users = Outsiders(k)
    [*_, run] = k.sql(f"{DEPLOY} MAX_RETRIES = 1; EXECUTE JOB deploy").rows
    users.report(run := run["job_run_uuid"], 1, "failure", "the first")
    k.sql(f"CANCEL JOB RUN '{run}'")
    users.send("ann", finished("success", run, "the second"))
    check_pipelines(k.kalends, k.events())


@pytest.mark.parametrize(
    "changes",
    [
        f"{GUARD.partition('TARGET')[0]} GROUP guarded; ALTER JOB deploy SET GROUP guarded",
        f"ALTER JOB deploy SET TARGET deployment 'y'; {GUARD}",
    ],
    ids=["its job comes under a policy", "its old target comes under a policy"],
)
def test_a_hand_off_that_waits_its_turn_is_not_sent_unapproved(k, changes):
    users = Outsiders(k)
    k.sql(f"{DEPLOY} OVERLAP = QUEUE; EXECUTE JOB deploy; EXECUTE JOB deploy")
    k.sql(changes)
    users.report(k.runs("deploy", "job_run_uuid")[0], 1, "success", "done")
    k.run_until("00:01")
    check_pipelines(k.kalends, k.events())


def test_a_parent_that_is_cancelled_after_a_child_has_failed_is_a_cause_of_fails(k):
    k.sql("""CREATE SHARD a; CREATE JOB sweep SCHEDULE MANUAL PARTITION BY ALL_SHARDS CALL fail(2);
        CREATE JOB mend SCHEDULE AFTER JOB sweep FAILS CALL noop(); EXECUTE JOB sweep""")
    k.run_until("00:00:01")
    [parent] = k.values("SELECT job_run_uuid FROM sys.job_runs WHERE shard_count > 0")
    k.sql(f"CANCEL JOB RUN '{parent}'")
    assert check_pipelines(k.kalends, k.events())["causes"] == 1
