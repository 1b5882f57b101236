"""The commands work on PostgreSQL, and give the answers that they give on SQLite."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from kalends import Kalends, KalendsError
from tests.integration.store.postgres.operating import raw, views_in
from tests.support.harness import at
from tests.support.incoming import deliver, finished
from tests.support.live import Live
from tests.support.needs import wait_for
from tests.support.postgres import PASSWORD
from tests.support.processes import Serve, kalends
from tests.support.rows import without_timestamps

pytestmark = pytest.mark.slow

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
JOBS = """
ALTER SYSTEM SET scheduler.default_max_retries = 1;
CREATE CHANGE WINDOW quiet FREEZE FROM '2027-01-04 03:30' TO '2027-01-04 04:30' FOR ALL JOBS;
CREATE JOB Load SCHEDULE EVERY 1h GROUP etl LABELS (team = 'dätä') CALL work(7, 0);
CREATE JOB flaky SCHEDULE CRON '20 * * * *' DEPENDS ON Load ONCE PER DAY CALL work(3, 5);
CREATE JOB echo SCHEDULE EVERY 2h DESCRIPTION 'is it 100%? $1' EXEC 'echo héllo; exit 3';
CREATE JOB hung SCHEDULE EVERY 90m TIMEOUT NONE CALL work(99999, 0);
CREATE JOB far SCHEDULE AT '9000-01-01 00:00:00' TARGET build 'x';
CREATE USER ci SERVICE; CREATE ROLE ops; GRANT ops TO ci; GRANT EXECUTE ON JOB echo TO ops;
CREATE TOKEN deploy FOR ci; CREATE POOL p SIZE 1; CREATE SHARD s LABELS (a = 'b');
CREATE CALENDAR c HOLIDAYS 'DE';
CREATE APPROVAL POLICY p REQUIRE 1 FROM ops FOR TARGET build 'x';
CREATE JOB sent SCHEDULE AT NOW POOL p TARGET build 'y' AWAIT OUTCOME"""


def test_each_command_works_on_a_postgresql_store(store, tmp_path):
    def run(*arguments):
        done = kalends(*arguments, "--store", store)
        assert PASSWORD not in done.out + done.err
        return done.out

    (tmp_path / "jobs.sql").write_text("CREATE JOB hello SCHEDULE EVERY 1h EXEC 'echo hi there'")
    with Serve("--store", store, "--apply", tmp_path / "jobs.sql") as serve:
        assert "hi there" in run("run", "hello", "--wait")
        wait_for(lambda: json.loads(run("status", "--format", "json"))[0]["scheduler"] == "running")
        assert serve.stop() == 0
        assert PASSWORD not in serve.err
    assert "hi there" in run("run", "hello", "--wait")
    [(run_id,), _] = raw(store, "SELECT job_run_uuid FROM sys.job_runs")
    expected = {
        ("sql", "SHOW CREATE JOB hello"): "echo hi there",
        ("sql", "--as-of", "3", "SELECT job_name FROM sys.jobs"): "hello",
        ("jobs",): "COMPLETED",
        ("runs", "hello", "-n", "5"): run_id,
        ("logs", run_id[-8:]): "hi there",
        ("status",): "not running",
        ("next", "hello"): "+00:00",
        ("agenda",): "hello",
        ("slots", "hello", "--to", "NOW + 2h"): "pending",
        ("history", "hello"): "hello",
        ("events", "--job", "hello"): "taskrun.finished",
        ("replay", "--check"): "The views are what the log gives.",
    }
    with ThreadPoolExecutor(2) as pool:
        answers = dict(zip(expected, pool.map(lambda line: run(*line), expected), strict=True))
    assert {line: out for line, out in answers.items() if expected[line] not in out} == {}


def rows_after_a_history(home, store, views):
    live = Live(home, store)
    with closing(live.world):
        live.sql(JOBS, author="alice")
        live.run_until("05:10")
        live.restart(at="09:10")
        live.sql("ALTER JOB echo SET TIMEOUT 5m REASON 'slow'; EXECUTE JOB echo", author="bob")
        live.run_until("10:40")
        deliver(live.client, finished("failure", live.runs("sent", "job_run_uuid")[0], id="e"))
        found = {view: live.sql(f"SELECT * FROM sys.{view}").rows for view in views}
    found = {view: without_timestamps(rows) for view, rows in found.items()}
    for node in found["nodes"]:
        del node["heartbeat_at"], node["lease_expires_at"]
    return {view: sorted(UUID.sub("id", repr(row)) for row in rows) for view, rows in found.items()}


def test_one_history_gives_the_same_rows_in_every_view_on_both_stores(k, tmp_path):
    views = views_in(k.store)
    raw(k.store, "DROP SCHEMA sys, kalends CASCADE")
    on_postgres = rows_after_a_history(tmp_path / "a", k.store, views)
    on_sqlite = rows_after_a_history(tmp_path / "b", None, views)
    for view in views:
        assert on_postgres[view] == on_sqlite[view], view
    not_from_the_log = {"relay_set_aside", "notifications", "segments"}
    assert {view for view in views if not on_sqlite[view]} == not_from_the_log


def test_a_readable_time_keeps_its_milliseconds_far_in_the_future(k):
    k.sql("CREATE JOB a SCHEDULE EVERY 1h CALL noop()")
    for fraction in range(120, 130):
        raw(k.store, f"UPDATE kalends.job_cursors SET next_run_time = 221845392000{fraction}")
        assert k.job("a", "next_run_time_utc") == f"9000-01-01T00:00:00.{fraction}Z"


def test_each_instant_has_a_real_timestamp_beside_it(k):
    k.sql("CREATE JOB a SCHEDULE AT '2027-01-04 00:01:00.123' CALL noop()")
    k.run_until("00:02")
    query = "SELECT scheduled_time_ts FROM sys.job_runs WHERE scheduled_time_ts > '2026-12-01'"
    assert raw(k.store, query) == [(at("00:01:00.123"),)]
    columns = "SELECT table_name, column_name FROM information_schema.columns"
    columns += " WHERE table_schema = 'sys' AND"
    instants = raw(k.store, f"{columns} column_name ~ '_(at|time|slot|until)$'")
    twins = raw(k.store, f"{columns} data_type = 'timestamp with time zone'")
    assert {(view, f"{name}_ts") for view, name in instants} - set(twins) == set()


def test_a_query_may_use_postgresql_s_own_syntax_and_types(k):
    k.sql("CREATE JOB a SCHEDULE EVERY 1h LABELS (team = 'x') CALL noop()")
    query = """SELECT labels ->> 'team', labels::jsonb ? 'team', 7 % 4, 1.5, $$a;b$$, ARRAY[1],
        DATE '2027-01-02', '\\x00ff'::bytea, NULL FROM sys.jobs WHERE job_name LIKE '%a'"""
    assert k.values(query) == [("x", True, 3, 1.5, "a;b", "{1}", "2027-01-02", b"\0\xff", None)]


@pytest.mark.parametrize(
    ("query", "code", "column", "hint"),
    [
        ("SELECT 'é', 1 FROM sys.job", "not_found", 20, "Did you mean sys.jobs?"),
        ("SELECT job_nam FROM sys.jobs", "not_found", 8, "job_name"),
        ("SELECT strftime('%s', 'now')", "not_found", 8, "PostgreSQL's dialect"),
        ("SELECT 1 FROM FROM", "syntax", 15, "PostgreSQL's dialect"),
        ("SELECT 1 FROM sys.jobs WHERE revision = 'x'", "invalid", 41, "PostgreSQL's dialect"),
    ],
)
def test_a_mistake_in_a_query_has_its_place_and_a_hint_and_changes_nothing(
    k, query, code, column, hint
):
    for before in ("SELECT 1;", "CREATE JOB a SCHEDULE EVERY 1h CALL noop();"):
        with pytest.raises(KalendsError) as refusal:
            k.sql(f"{before}\n{query}")
        error = refusal.value
        assert (error.code, error.line, error.column) == (code, 2, column)
        assert hint in error.hint
    assert k.values("SELECT count(*) FROM sys.jobs") == [0]


def test_a_query_cannot_write_or_leave_anything_on_its_connection(k):
    before = raw(k.store, "SELECT * FROM kalends.event_log")
    for query in (
        "WITH gone AS (DELETE FROM kalends.event_log RETURNING 1) SELECT * FROM gone",
        "WITH one AS (SELECT 1) UPDATE event_log SET state = ''",
        "SELECT 1 INTO stray",
        "SELECT * FROM event_log FOR UPDATE",
    ):
        with pytest.raises(KalendsError, match="a query may only read"):
            k.sql(query)
    with pytest.raises(KalendsError, match="must be set before any query"):
        k.sql("SELECT set_config('transaction_read_only', 'off', false)")
    k.sql("SELECT set_config('default_transaction_read_only', 'on', false), pg_advisory_lock(1)")
    assert raw(k.store, "SELECT * FROM kalends.event_log") == before
    assert raw(k.store, "SELECT pg_try_advisory_lock(1)") == [(True,)]
    k.sql("CREATE JOB a SCHEDULE EVERY 1h CALL noop()")


def test_openers_that_race_make_one_store(store, tmp_path):
    start = Barrier(12)

    def open_and_create(n):
        start.wait()
        with Kalends.open(tmp_path / str(n), store=store) as k:
            k.sql(f"CREATE JOB j{n} SCHEDULE EVERY 1h EXEC 'true'")

    with ThreadPoolExecutor(start.parties) as pool:
        list(pool.map(open_and_create, range(start.parties)))
    assert raw(store, "SELECT count(*) FROM sys.jobs") == [(12,)]
    assert raw(store, "SELECT count(*) FROM kalends.store_format") == [(1,)]
    kalends("replay", "--check", "--store", store)
