"""`kalends replay` and `kalends sql --as-of`."""

import pytest

from kalends.adapters.store.maintenance.replay import replay
from tests.support.harness import ms
from tests.support.needs import wait_for
from tests.support.processes import Serve, kalends, sql, values
from tests.support.stores import dump, raw

pytestmark = pytest.mark.slow


@pytest.fixture
def history(k, monkeypatch):
    monkeypatch.setenv("KALENDS_HOME", str(k.home))
    k.sql("""CREATE JOB a SCHEDULE EVERY 1h EXEC 'echo $KALENDS_SCHEDULED_TIME | tee -a ran';
             CREATE JOB gone SCHEDULE EVERY 1h TARGET build 'x'""")
    k.run_until("02:30")
    k.sql("ALTER JOB a SET DESCRIPTION 'later'; DROP JOB gone")
    k.run_until("20:30")
    return k


def test_a_replay_of_sound_views_changes_runs_and_publishes_nothing(history, nats_server):
    before, ran = dump(history.home), (history.home / "ran").read_text()
    for options in ((), ("--check",)):
        done = kalends("replay", *options, env={"KALENDS_NATS_URL": nats_server.url})
        assert done.out == "Replayed 90 events. The views are what the log gives.\n"
    assert (dump(history.home), (history.home / "ran").read_text()) == (before, ran)
    assert nats_server.envelopes() == []


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE history_rows SET author = 'x' WHERE position = 2", "author is 'x', not"),
        ("DELETE FROM run_rows WHERE position > 80", "the row is missing"),
        ("INSERT INTO dependency_rows VALUES ('x', 'y', 0)", "the log gives no such row"),
        ("DROP TABLE gap_rows", "it is missing"),
        ("DROP VIEW job_misses", "it is missing"),
        ("ALTER TABLE run_rows ADD COLUMN extra", "it was redefined"),
        ("CREATE TRIGGER t AFTER INSERT ON event_log BEGIN SELECT 1; END", "no such trigger"),
        ("UPDATE job_rows SET owner = CAST(x'ff' AS TEXT)", "it cannot be read"),
        ("UPDATE snapshots SET state = replace(state, 'echo', 'rm')", "not what the events give"),
    ],
)
def test_damage_to_the_views_is_found_and_repaired(history, damage, finding):
    sound = dump(history.home)
    raw(history.home, damage)
    for _ in range(2):  # checking repairs nothing
        assert finding in kalends("replay", "--check", status=1).out
    assert "Repaired" in kalends("replay").out
    assert kalends("replay", "--check", "--format", "json").rows == []
    assert dump(history.home) | {"snapshots": []} == sound | {"snapshots": []}


def test_a_repair_takes_in_what_a_wrong_row_spoils_while_the_log_is_read(history, monkeypatch):
    monkeypatch.setattr("kalends.adapters.store.maintenance.scratch.PROGRESS_EVERY", 50)
    history.sql("EXECUTE JOB a")
    raw(history.home, "UPDATE run_rows SET odate = '1999-01-01' WHERE state = 'PENDING'")
    store = history.kalends._installation.store
    replay(store, repair=True, progress=lambda *_: history.run_until("20:31"))
    assert history.runs("a", "state")[-1] == "COMPLETED"
    assert replay(store, repair=False).first == []


def test_a_damaged_log_is_not_believed(history):
    raw(
        history.home, "UPDATE event_log SET state = replace(state, 'echo', 'rm') WHERE position = 2"
    )
    before = dump(history.home)
    assert "damaged at position 2" in kalends("replay", status=1).err
    assert dump(history.home) == before


def test_a_view_that_was_replaced_by_a_table_is_put_back(history):
    raw(history.home, "DROP VIEW jobs")
    raw(history.home, "CREATE TABLE jobs (job_name)")
    kalends("replay")
    assert values("SELECT job_name FROM sys.jobs") == ["a"]


def test_the_views_of_a_log_that_was_cut_short_are_not_erased_unasked(history):
    raw(history.home, "DELETE FROM event_log WHERE position > 50")
    before = dump(history.home)
    assert "cut short" in kalends("replay", status=1).err
    assert dump(history.home) == before
    assert "Repaired" in kalends("replay", "--force").out


def test_as_of_is_not_misled_by_a_clock_that_later_stepped_back(history):
    history.jump_to("2020-01-01")
    history.sql("ALTER JOB a SET DESCRIPTION 'in the wrong year'")
    done = kalends("sql", "--as-of", "2027-01-04 01:30", "SELECT job_name FROM sys.jobs")
    assert "gone" in done.out
    assert "more than once" in done.err


def test_a_repair_beside_a_busy_scheduler_leaves_sound_views(tmp_path):
    sql("".join(f"CREATE JOB j{n} SCHEDULE EVERY 1s AS 'SELECT 1';" for n in range(20)))
    with Serve() as serve:
        wait_for(lambda: values("SELECT count(*) > 20 FROM sys.job_runs") == [1])
        raw(tmp_path / "default-home", "UPDATE job_rows SET owner = 'x'")
        assert "Repaired 20 differences" in kalends("replay").out
        [runs] = values("SELECT count(*) FROM sys.job_runs")
        wait_for(lambda: values("SELECT count(*) FROM sys.job_runs")[0] > runs)
        kalends("replay", "--check")
        assert serve.stop() == 0


def as_of(moment, query):
    rows = kalends("sql", "--as-of", moment, query, "--format", "json").rows
    return [tuple(row.values()) for row in rows]


def test_as_of_shows_the_views_as_they_stood_dropped_jobs_and_output_included(history):
    jobs = "SELECT job_name, description, next_run_time FROM sys.jobs ORDER BY 1"
    assert as_of("2027-01-04 02:29", jobs) == [
        ("a", None, ms("03:00")),
        ("gone", None, ms("03:00")),
    ]
    assert as_of("2027-01-04T03:30+01:00", jobs) == [("a", "later", ms("03:00"))]
    assert as_of("2", jobs) == [("a", None, ms("01:00"))]
    runs = "SELECT result_data, CURRENT_TIMESTAMP FROM sys.job_runs WHERE job_name = 'a'"
    assert as_of("2027-01-04 01:30", runs) == [("2027-01-04T01:00:00Z\n", "2027-01-04 01:30:00")]
    assert "TARGET build" in as_of("2027-01-04 01:30", "SHOW CREATE JOB gone")[0][0]


@pytest.mark.parametrize(
    ("moment", "script", "refusal"),
    [
        ("2027-01-04 01:00", "DROP JOB a", "the past can only be queried"),
        ("2020-01-01", "SELECT 1", "the store was made later than that"),
        ("2027", "SELECT 1", "positions are 1 to 90"),
        ("last week", "SELECT 1", "is not a time"),
    ],
)
def test_as_of_refuses_a_change_and_a_moment_that_the_log_does_not_have(
    history, moment, script, refusal
):
    assert refusal in kalends("sql", "--as-of", moment, script, status=1).err


@pytest.mark.parametrize(
    "command", [("replay",), ("backup", "x.db"), ("sql", "--as-of", "1", "SELECT 1")]
)
def test_a_mistyped_home_is_not_taken_for_an_empty_store(tmp_path, command):
    assert "there is no store" in kalends(*command, status=1, cwd=tmp_path).err
    assert list(tmp_path.iterdir()) == []
