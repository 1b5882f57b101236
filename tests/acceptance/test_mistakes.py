"""A user's mistake gets a message on standard error and an exit status, never a traceback."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.needs import missing
from tests.support.processes import KALENDS, default_home, kalends, sql

NOT_UTF8 = os.fsdecode(b"\xff")
REFUSED = {
    "missing script": (["sql", "-f", "absent.sql"], "cannot read absent.sql"),
    "missing configuration": (["jobs", "--config", "absent.yaml"], "cannot read absent.yaml"),
    "bad statement": (["sql", "SELECT 1;\nSELECT * FROM sys.job"], "line 2, column 15"),
    "bad author": (["sql", "DROP JOB report", "--author", "a\nb"], "one line of text"),
    "bad zone": (["next", "@daily", "--tz", "Berlin"], "Did you mean Europe/Berlin?"),
    "bad time": (["next", "@daily", "--after", "soon"], "'soon' is not a time"),
    "bad cron": (["next", "61 * * * *"], "the minute must be from 0 to 59"),
    "runs of no job": (["runs", "reprot"], "Did you mean report?"),
    "events of no job": (["events", "--job", "reprot"], "Did you mean report?"),
    "logs of no job": (["logs", "reprot"], "Did you mean report?"),
    "logs of no run": (["logs", "0123abcd"], "there is no run or job 0123abcd"),
    "runs of bytes": (["runs", NOT_UTF8], "not valid UTF-8"),
    "logs of bytes": (["logs", NOT_UTF8], "not valid UTF-8"),
    "next of bytes": (["next", NOT_UTF8], "not valid UTF-8"),
    "home of no user": (["jobs", "--home", "~no-such-user/k"], "no home folder is known"),
    "home in a file": (["next", "@daily", "--home", "file/home"], "Not a directory"),
    "home is a file": (["jobs", "--home", "file"], "it is not a folder"),
}
MISUSED = {
    "no such command": ["job"],
    "no such format": ["jobs", "--format", "xml"],
    "text and file": ["sql", "SELECT 1", "-f", "file"],
    "empty home": ["jobs", "--home", ""],
    "override with no reason": ["run", "report", "--override-window"],
}


@pytest.fixture
def folder(tmp_path):
    sql("CREATE JOB report SCHEDULE = EVERY 1h EXEC 'true'")
    (tmp_path / "file").touch()
    return tmp_path


def refusal(*arguments, **options):
    done = kalends(*arguments, status=1, **options)
    assert done.out == ""
    assert done.err.startswith("error: ")
    return done.err


@pytest.mark.parametrize("mistake", REFUSED)
def test_a_refusal_says_why_and_exits_with_1(folder, mistake):
    arguments, why = REFUSED[mistake]
    assert why in refusal(*arguments, cwd=folder)


@pytest.mark.parametrize("mistake", MISUSED)
def test_wrong_usage_exits_with_2(folder, mistake):
    done = kalends(*MISUSED[mistake], status=2, cwd=folder)
    assert done.out == ""
    assert done.err.startswith("Usage: kalends")


def test_sql_with_its_standard_input_closed_asks_for_statements():
    done = kalends("sql", status=2, program=("sh", "-c", '"$@" <&-', "sh", *KALENDS))
    assert "standard input is closed" in done.err


def test_run_of_an_unknown_job_does_not_show_the_statement_that_it_builds(folder):
    expected = "error: there is no job named reprot\nDid you mean report?\n"
    assert refusal("run", "reprot") == expected


def test_a_home_that_cannot_be_written_is_refused():
    default_home().mkdir(mode=0o500)
    program = KALENDS
    if os.geteuid() == 0:  # root may write anywhere, unless it gives that power up
        setpriv = shutil.which("setpriv") or missing("setpriv")
        program = (setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override", *KALENDS)
    assert "Permission denied" in refusal("jobs", program=program)


def test_a_store_that_is_garbage_is_refused_and_left_alone():
    default_home().mkdir()
    store, garbage = default_home() / "kalends.db", b"not a database\n" * 100
    store.write_bytes(garbage)
    assert f"{store}: file is not a database" in refusal("jobs")
    assert store.read_bytes() == garbage


def test_another_program_s_database_is_refused_and_left_alone():
    default_home().mkdir()
    store = default_home() / "kalends.db"
    with closing(sqlite3.connect(store)) as connection:
        connection.execute("CREATE TABLE recipes (name TEXT)")
    before = store.read_bytes()
    assert "not a Kalends store" in refusal("serve")
    assert store.read_bytes() == before
