"""Advice on failures that neither a webhook nor NATS would report."""

import pytest

from tests.integration.advice.advising import advice
from tests.support.harness import Harness
from tests.support.nats import relay_status
from tests.support.needs import wait_for
from tests.support.receiver import Receiver
from tests.support.stores import raw

RULE = "unreported_failures"
FAILING = "CREATE JOB a SCHEDULE EVERY 1h MAX_RETRIES 0 CALL fail()"


def test_it_takes_a_failure_of_a_job_that_may_fire(k):
    k.sql(f"{FAILING}; CREATE JOB b SCHEDULE EVERY 1h CALL noop()")
    assert advice(k, RULE) == []
    k.run_until("02:00")
    [row] = advice(k, RULE)
    assert (row["job_name"], row["fix"]) == (None, None)
    assert row["evidence"] == (
        "2 runs failed since 2026-12-20: a (2). No webhook is configured."
        " Nothing has ever been published to NATS."
    )
    assert "cannot see whether Prometheus" in row["remedy"]
    assert [each["job_name"] for each in advice(k, RULE, job="a")] == ["a"]
    assert advice(k, RULE, job="b") == []
    k.sql("ALTER JOB a SET PAUSED")
    assert advice(k, RULE) == []


@pytest.mark.parametrize(
    ("config", "rows"),
    [
        ({"webhook": {"url": "http://127.0.0.1/"}}, 0),
        ({"webhook": {"url": "http://127.0.0.1/", "events": ["gap"]}}, 1),
        ({"nats": {"url": "local"}}, 0),
    ],
)
def test_an_outlet_in_the_configuration_ends_it_if_it_takes_failures(k, config, rows):
    k.sql(FAILING)
    k.run_until("01:00")
    k.options["config"] = config
    k.restart()
    assert len(advice(k, RULE)) == rows


def test_the_webhook_of_a_scheduler_counts_until_runs_end_without_it(tmp_path):
    with Receiver() as receiver:
        k = Harness(tmp_path, config={"webhook": {"url": receiver.listen().url}})
        k.sql(FAILING)
        k.run_until("01:30")
        del k.options["config"]
        k.restart()
    with k.kalends:
        assert advice(k, RULE) == []
        k.run_until("02:30")
        assert "none has posted since 2027-01-04 02:00:00 UTC" in advice(k, RULE)[0]["evidence"]


def test_the_relay_of_a_scheduler_counts_until_runs_end_without_it(tmp_path, nats_server):
    k = Harness(tmp_path, config={"nats": {"url": nats_server.url}})
    k.sql(FAILING)
    k.run_until("01:30")
    wait_for(lambda: relay_status(k.kalends)["backlog"] == 0)
    del k.options["config"]
    k.restart()
    with k.kalends:
        assert advice(k, RULE) == []
        k.run_until("02:30")
        assert "to NATS since 2027-01-04 02:00:00 UTC" in advice(k, RULE)[0]["evidence"]


def test_a_relay_that_has_halted_reports_nothing(k):
    k.sql(FAILING)
    k.run_until("01:00")
    raw(k.home, "UPDATE relay_status SET state = 'HALTED'")
    k.options["config"] = {"nats": {"url": "local"}}
    k.restart()
    assert "The relay to NATS has halted" in advice(k, RULE)[0]["evidence"]
