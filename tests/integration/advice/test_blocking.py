"""Advice on a job that depends on one which may not fire."""

import pytest

from tests.integration.advice.advising import advice, follow

HOURLY = "SCHEDULE CRON '30 * * * *'"


@pytest.fixture
def pair(k):
    k.sql(f"""CREATE JOB extract {HOURLY} GROUP etl CALL noop();
              CREATE JOB load {HOURLY} DEPENDS ON extract CALL noop()""")
    k.run_until("00:45")
    return k


def test_a_job_behind_a_paused_one_is_named_before_and_after_it_waits(pair):
    assert advice(pair) == []
    pair.sql("ALTER JOB extract SET PAUSED REASON 'Source is down'", author="alice")
    assert advice(pair)[0]["evidence"].endswith("The slot at 2027-01-04 01:30:00 UTC will wait.")
    pair.run_until("01:45")
    [row] = advice(pair)
    assert (row["rule"], row["job_name"]) == ("blocked_by_paused", "load")
    assert row["evidence"] == (
        'Job extract is paused, as alice left it at 2027-01-04 00:45:00 UTC: "Source is down".'
        " The run for 2027-01-04 01:30:00 UTC is waiting."
    )
    follow(pair, row)
    pair.run_until("02:45")
    assert pair.runs("load", "state")[-1] == "COMPLETED"


@pytest.mark.parametrize(
    ("halt", "fix"),
    [
        ("ALTER JOB extract SET DISABLED", "ALTER JOB extract SET STATE = ENABLED;"),
        ("ALTER JOB extract SET PAUSED UNTIL NOW + 2h", "ALTER JOB extract SET STATE = ENABLED;"),
        ("ALTER JOB GROUP etl SET STATE PAUSED", "ALTER JOB GROUP etl SET STATE = ENABLED;"),
        ("ARCHIVE JOB extract", "ALTER JOB load RESET DEPENDS ON;"),
        (
            f"CREATE JOB b {HOURLY} CALL noop(); ALTER JOB load SET DEPENDS ON extract, b;"
            ' ALTER JOB b RENAME TO "b 2"; ARCHIVE JOB extract',
            'ALTER JOB load SET DEPENDS ON "b 2";',
        ),
    ],
)
def test_each_kind_of_halt_has_its_fix(pair, halt, fix):
    pair.sql(halt)
    [row] = advice(pair)
    assert row["fix"] == fix
    follow(pair, row)


@pytest.mark.parametrize(
    "change",
    [
        "ALTER JOB extract SET PAUSED UNTIL NOW + 30m",
        "ALTER JOB extract SET PAUSED; ALTER JOB load SET PAUSED",
        "ALTER JOB extract SET SCHEDULE CRON '30 0 * * *' SET PAUSED",
    ],
)
def test_a_pause_that_holds_up_no_slot_is_left_alone(pair, change):
    pair.sql(change)
    assert advice(pair) == []


def test_a_job_that_was_paused_for_failing_is_not_to_be_resumed(pair):
    pair.sql("ALTER JOB extract SET MAX_RETRIES 0 SET CALL fail()")
    pair.run_until("03:45")
    [failing] = advice(pair)
    assert "depend on it will go on waiting" in failing["remedy"]
    follow(pair, failing)
    [blocked] = advice(pair)
    assert blocked["fix"].startswith("ALTER JOB load SET STATE = PAUSED")
    follow(pair, blocked)
    assert advice(pair) == []


def test_a_job_with_no_slot_left_is_named_while_its_last_run_waits(k):
    k.sql(f"""CREATE JOB extract {HOURLY} PAUSED CALL noop();
              CREATE JOB load SCHEDULE AT NOW + 1h DEPENDS ON extract CALL noop()""")
    k.run_until("02:00")
    assert [row["job_name"] for row in advice(k, "blocked_by_paused")] == ["load"]
