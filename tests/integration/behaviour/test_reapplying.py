"""Applying a file at every start."""

import pytest

from kalends import KalendsError
from kalends.application.script import Script
from kalends.wiring import Installation
from tests.support.needs import shared

BODY = "TARGET build 'x'"
ONCE = f"CREATE JOB a SCHEDULE AT '2027-01-04 00:00:01' {BODY}"
FILES = [
    f"CREATE JOB a SCHEDULE AT NOW + 1s ON COMPLETION DROP {BODY}",
    f"CREATE JOB a SCHEDULE AT NOW {BODY}",
    f"CREATE JOB a SCHEDULE EVERY 1d STARTS NOW ENDS NOW + 9d {BODY}",
    f"CREATE JOB a SCHEDULE EVERY 1d PAUSED UNTIL NOW + 1s {BODY}",
    f"CREATE JOB a SCHEDULE EVERY 1d PAUSED UNTIL '2027-01-04 00:00:01' {BODY}",
    f"DROP JOB a; {ONCE}",
    f"{ONCE}; DROP JOB a; ALTER SYSTEM SET scheduler.enabled = off;"
    " ALTER SYSTEM SET scheduler.enabled = on",
    f"CREATE JOB a SCHEDULE EVERY 1h ENDS NOW + 1d {BODY}; ALTER JOB a SET SCHEDULE EVERY 2h",
    f"{ONCE} ON COMPLETION DROP; ALTER JOB a SET TIMEOUT 5m RESET DESCRIPTION",
    f"CREATE JOB b SCHEDULE EVERY 1d DEPENDS ON a {BODY}; {ONCE} ON COMPLETION DROP",
    "CREATE CHANGE WINDOW w FREEZE FROM NOW TO NOW + 1h",
]


def apply(k, text):
    with Installation(k.home, store=k.store, clock=k.clock) as kalends:
        kalends.run(Script(text, reapplying=True), None)


def log_length(k):
    return k.values("SELECT count(*) FROM log")[0]


@pytest.mark.parametrize("text", FILES)
def test_the_second_time_records_nothing_and_fires_nothing(k, text):
    apply(k, text)
    k.run_until("00:00:30")
    before = log_length(k)
    assert before > 1
    apply(k, text)
    k.run_until("00:01")
    assert log_length(k) == before


def test_a_script_of_every_kind_of_change_applies_as_its_net_effect(k):
    text = shared("cases/jobs.sql").read_text()
    apply(k, text)
    applied, before = k.values("SELECT ddl FROM sys.jobs ORDER BY job_name"), log_length(k)
    apply(k, text)
    assert log_length(k) == before
    k.sql(
        "".join(f"DROP JOB {name} CASCADE;" for name in k.values("SELECT job_name FROM sys.jobs"))
    )
    k.sql(text)
    assert k.values("SELECT ddl FROM sys.jobs ORDER BY job_name") == applied


@pytest.mark.parametrize("statement", ["ALTER JOB a SET PAUSED", "ARCHIVE JOB a"])
def test_an_operators_pause_or_archive_stays(k, statement):
    text = f"CREATE JOB a SCHEDULE EVERY 1h ENABLED {BODY}"
    apply(k, text)
    k.sql(statement)
    apply(k, text.replace("1h", "2h"))
    assert k.job("a", "state") in statement.replace("ARCHIVE", "ARCHIVED")


@pytest.mark.parametrize(
    "statement",
    ["ALTER JOB a RENAME TO b", "ALTER JOB other SET TIMEOUT 1m", "EXECUTE JOB a", "RESTORE JOB a"],
)
def test_what_is_not_safe_to_repeat_is_refused(k, statement):
    with pytest.raises(KalendsError, match=r"line 2.*not safe to repeat"):
        apply(k, f"{ONCE};\n{statement}")


def test_a_file_does_not_lift_an_operators_stop(k):
    k.sql("ALTER SYSTEM SET scheduler.enabled = false")
    apply(k, "ALTER SYSTEM SET scheduler.enabled = true")
    assert k.values("SELECT value FROM sys.settings WHERE name = 'scheduler.enabled'") == ["false"]


def test_an_unrelated_job_that_once_had_the_name_is_no_reason_to_skip_one(k):
    k.sql(f"{ONCE}; ALTER JOB a RENAME TO b")
    apply(k, f"CREATE JOB a SCHEDULE AT NOW + 5m ON COMPLETION DROP {BODY}")
    assert k.job("a", "state") == "ENABLED"


def test_if_not_exists_yields_to_an_earlier_statement_of_the_file(k):
    apply(k, f"{ONCE}; CREATE JOB IF NOT EXISTS a SCHEDULE EVERY 1h {BODY}")
    assert k.job("a", "schedule_kind") == "AT"
