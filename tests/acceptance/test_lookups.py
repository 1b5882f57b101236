"""What the commands that only read print, and where."""

import csv
import io
import signal

import pytest

from tests.support.harness import Harness, kind, ms
from tests.support.needs import wait_for
from tests.support.processes import KALENDS, Background, default_home, kalends, sql


@pytest.fixture
def history():
    """`report` has completed twice, and `broken` has failed two attempts."""
    k = Harness(default_home())
    k.sql("""
        CREATE JOB report SCHEDULE = CRON '0 1,2 * * *' TIME ZONE 'UTC' EXEC 'echo all is well';
        CREATE JOB broken SCHEDULE = AT '2027-01-04 00:30' MAX_RETRIES = 1
            EXEC 'echo try $KALENDS_ATTEMPT; exit 3';
    """)
    k.run_until("02:30")
    yield k
    k.kalends.close()


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.mark.parametrize(
    ("command", "column", "expected"),
    [
        (["jobs"], "last_run", ["FAILED", "COMPLETED"]),
        (["runs"], "job_name", ["report", "report", "broken"]),
        (["logs", "broken"], "result_data", ["try 1\n", "try 2\n"]),
        (["status"], "scheduler", ["not running"]),
        (["sql", "SELECT job_name FROM sys.jobs ORDER BY 1"], "job_name", ["broken", "report"]),
        (
            ["next", "30 2 * * *", "--tz", "America/New_York", "--after", "2026-03-08", "-n", "2"],
            "local",
            ["2026-03-08T03:00:00-04:00", "2026-03-09T02:30:00-04:00"],
        ),
    ],
    ids=["jobs", "runs", "logs", "status", "sql", "next"],
)
def test_a_command_prints_the_same_rows_in_each_format(history, command, column, expected):
    as_json = kalends(*command, "--format", "json")
    as_csv = kalends(*command, "--format", "csv")
    table = kalends(*command)
    assert [row[column] for row in as_json.rows] == expected
    assert [row[column] for row in csv_rows(as_csv.out)] == expected
    assert list(csv_rows(as_csv.out)[0]) == list(as_json.rows[0])
    assert all(value in table.out for value in expected)
    assert as_json.err == as_csv.err == ""


def test_a_table_shows_an_instant_as_a_time_and_json_as_it_is_stored(history):
    assert "2027-01-04 02:00:00Z" in kalends("runs", "report", "-n", "1").out
    [row] = kalends("runs", "report", "-n", "1", "--format", "json").rows
    assert row["scheduled_time"] == ms("02:00")


def test_logs_takes_the_end_of_a_uuid_and_prints_only_the_output_on_standard_output(history):
    [run_id] = history.runs("broken", "job_run_uuid")
    logs = kalends("logs", run_id[-8:])
    assert logs.out == "try 1\ntry 2\n"
    assert "attempt 2" in logs.err


def test_with_no_rows_standard_output_holds_nothing_but_the_format_s_frame():
    assert kalends("runs")[1:] == ("", "There are no runs.\n")
    assert kalends("jobs", "--format", "json").rows == []
    assert kalends("sql", "--format", "csv").out == ""


def test_next_takes_a_job_s_name_and_warns_if_it_will_not_fire(history):
    history.sql("ALTER JOB report SET STATE = PAUSED")
    slots = kalends("next", "report", "--after", "2030-01-01", "-n", "1", "--format", "json")
    assert [row["utc"] for row in slots.rows] == ["2030-01-01T01:00:00Z"]
    assert "PAUSED" in slots.err


def test_next_makes_no_home():
    assert len(kalends("next", "@daily", "--format", "json").rows) == 5
    assert not default_home().exists()


def test_events_prints_the_log_or_one_job_s_part_of_it(history):
    events = history.events()
    assert kalends("events").envelopes == events
    of_report = [e for e in events if e["data"]["customData"]["jobName"] == "report"]
    assert kalends("events", "--job", "report").envelopes == of_report != events


def test_events_follows_the_log_until_it_is_interrupted():
    sql("CREATE JOB first SCHEDULE = EVERY 1h EXEC 'true'")
    with Background(*KALENDS, "events", "--follow") as follower:
        wait_for(lambda: "first" in follower.out)
        sql("CREATE JOB second SCHEDULE = EVERY 1h EXEC 'true'")
        wait_for(lambda: "second" in follower.out)
        assert follower.stop(signal.SIGINT) == 130
    assert [kind(e) for e in kalends("events").envelopes] == ["scheduledexecution.created"] * 2


def test_control_characters_stay_text_in_every_format():
    query = "SELECT 'a' || char(27) || '[2J' || char(155, 13, 8238) AS \"b\x1b\""
    for format in ("table", "csv"):
        out = kalends("sql", query, "--format", format).out
        assert r"a\x1b[2J\x9b\r\u202e" in out
        assert "\x1b" not in out
    as_json = kalends("sql", query, "--format", "json")
    assert as_json.rows == [{"b\x1b": "a\x1b[2J\x9b\r\u202e"}]
    assert as_json.out.strip().isprintable()


def test_control_characters_in_a_body_s_output_stay_text():
    sql(r"CREATE JOB loud SCHEDULE = EVERY 1h EXEC 'printf ''\033[2Jgone''; exit 1' MAX_RETRIES 0")
    for done in (kalends("run", "loud", "--wait", status=1), kalends("logs", "loud")):
        assert done.out == "\\x1b[2Jgone\n"
        assert "\x1b" not in done.err


def test_a_formula_stays_text_in_csv_and_a_negative_number_stays_a_number():
    query = "SELECT '=1+1' AS \"@a\", '+1' b, '-1' c, ' =1' d, char(9) || '=1' e, -1 f"
    [row] = csv_rows(kalends("sql", query, "--format", "csv").out)
    assert row == {"'@a": "'=1+1", "b": "'+1", "c": "'-1", "d": "' =1", "e": "'\t=1", "f": "-1"}


def test_a_character_that_the_terminal_s_encoding_lacks_is_spelled_out():
    assert r"\u65e5" in kalends("sql", "SELECT '日' AS day", env={"PYTHONIOENCODING": "ascii"}).out


def test_the_help_of_each_command_fits_on_its_line():
    commands = kalends("--help", env={"COLUMNS": "80"}).out.partition("Commands:")[2]
    assert "serve" in commands
    assert "..." not in commands
