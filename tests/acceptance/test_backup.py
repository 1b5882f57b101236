"""`kalends backup` and `kalends restore`, and what a kill does to them and to a replay."""

import shutil
import stat

import pytest

from tests.support.harness import Harness, instants
from tests.support.nats import relay_status
from tests.support.needs import wait_for
from tests.support.processes import KALENDS, Background, Serve, default_home, kalends, sql, values
from tests.support.stores import dump, raw

pytestmark = pytest.mark.slow

ENABLE = "ALTER SYSTEM SET scheduler.enabled = true"


def test_a_restored_store_has_it_all_and_starts_nothing_until_it_is_enabled(live, tmp_path):
    live.sql("""CREATE JOB a SCHEDULE EVERY 1m EXEC 'echo hello';
                CREATE JOB slow SCHEDULE AT NOW RETRY_BACKOFF 1s CALL work(9000, 0)""")
    live.run_until("00:20")
    kalends("backup", tmp_path / "b.db", "--home", live.home)
    assert stat.S_IMODE((tmp_path / "b.db").stat().st_mode) == 0o600
    kalends("restore", tmp_path / "b.db", "--home", tmp_path / "new", "--author", "ops")
    k = Harness(tmp_path / "new", start="2099-01-01 00:00:30")
    with k.kalends:
        *kept, disabled, lost, _ = k.events()
        assert kept == live.events()
        assert disabled["data"]["subject"]["content"]["author"]["id"] == "ops"
        assert lost["data"]["customData"]["errorKind"] == "lost"
        assert k.runs("a", "result_data") == ["hello\n"] * 20
        k.sql("ALTER JOB slow SET CALL noop(); EXECUTE JOB slow")
        k.run_until("2099-01-01 00:05:30")
        assert (len(k.runs("a")), k.runs("slow", "state")) == (20, ["PENDING", "COMPLETED"])
        k.sql(f"CANCEL JOB RUN '{k.runs('slow', 'job_run_uuid')[0]}'; {ENABLE}")
        k.run_until("2099-01-01 00:05:30")
        assert k.runs("a") == instants("2099-01-01 00:05")
    kalends("replay", "--check", "--home", tmp_path / "new")


def test_enabling_a_restored_store_lets_its_waiting_runs_start(k, tmp_path):
    k.sql("""CREATE JOB a SCHEDULE EVERY 100d CALL noop(); EXECUTE JOB a;
             CREATE JOB b SCHEDULE EVERY 100d DEADLINE 1m CALL noop(); EXECUTE JOB b""")
    kalends("backup", tmp_path / "b.db", "--home", k.home)
    kalends("restore", tmp_path / "b.db", "--home", tmp_path / "new")
    restored = Harness(tmp_path / "new")
    with restored.kalends:
        restored.run_until("01:00")
        assert restored.runs("a", "state") == restored.runs("b", "state") == ["PENDING"]
        restored.sql(ENABLE)
        restored.run_until("01:00")
        assert restored.runs("a", "state") + restored.runs("b", "state") == [
            "COMPLETED",
            "CANCELLED",
        ]


@pytest.mark.parametrize("later_events", [0, 1, 5])
def test_a_stream_that_is_ahead_of_the_backup_is_reported_and_left_alone(
    tmp_path, nats_server, later_events
):
    sql("CREATE JOB a SCHEDULE EVERY 1d TARGET build 'x'")
    with Serve("--nats", nats_server.url) as serve:
        kalends("backup", tmp_path / "b.db")
        sql("EXECUTE JOB a;" * later_events)
        assert serve.stop() == 0
    published = nats_server.envelopes()
    assert len(published) == 1 + later_events
    kalends("restore", tmp_path / "b.db", "--home", tmp_path / "new")
    restored = Harness(tmp_path / "new", config={"nats": {"url": nats_server.url}})
    with restored.kalends:
        restored.run_until("00:00")
        halted = relay_status(restored.kalends)["state"] == "HALTED"
        assert halted == bool(later_events)
        assert nats_server.envelopes() == (published if halted else restored.events())


@pytest.fixture
def backup(k, tmp_path):
    k.sql("CREATE JOB a SCHEDULE EVERY 1m TARGET build 'x'")
    k.run_until("05:00")
    kalends("backup", tmp_path / "b.db", "--home", k.home)
    return tmp_path / "b.db"


def overwrite(path, offset):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 8192)


DAMAGE = {
    "malformed": lambda path: path.write_bytes(path.read_bytes()[:-20_000]),
    "not a usable backup": lambda path: overwrite(path, path.stat().st_size // 8192 * 4096),
    "not a database": lambda path: path.write_text("a,b\n" * 100),
    "it is empty": lambda path: path.write_bytes(b""),
    "there is no file": lambda path: path.unlink(),
    "not a Kalends store": lambda path: raw(path.parent, "PRAGMA application_id = 1", path.name),
    "Upgrade Kalends": lambda path: raw(path.parent, "PRAGMA user_version = 99", path.name),
    "damaged at position 500": lambda path: raw(
        path.parent, "UPDATE event_log SET occurred_at = 0 WHERE position = 500", path.name
    ),
}


@pytest.mark.parametrize("refusal", DAMAGE)
def test_a_damaged_or_foreign_file_is_refused_and_nothing_of_it_is_stored(backup, refusal):
    DAMAGE[refusal](backup)
    assert refusal in kalends("restore", backup, status=1).err
    assert values("SELECT count(*) FROM sys.event_log") == [1]


def test_a_store_with_a_damaged_page_in_its_views_can_still_be_backed_up(k, tmp_path):
    k.sql("CREATE JOB a SCHEDULE EVERY 1h TARGET build 'x'")
    k.run_until("03:00")
    k.kalends.close()
    [(page,)] = raw(k.home, "SELECT rootpage FROM sqlite_master WHERE name = 'run_rows'")
    with (k.home / "kalends.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    kalends("backup", tmp_path / "b.db", "--home", k.home)
    kalends("restore", tmp_path / "b.db")
    assert values("SELECT count(*) FROM sys.job_runs") == [3]


def test_neither_command_overwrites_anything(k, backup):
    before = (dump(k.home), backup.read_bytes())
    assert "already exists" in kalends("backup", backup, "--home", k.home, status=1).err
    assert "is not empty" in kalends("restore", backup, "--home", k.home, status=1).err
    assert "cannot write" in kalends("backup", backup / "x", "--home", k.home, status=1).err
    assert (dump(k.home), backup.read_bytes()) == before


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    k = Harness(tmp_path_factory.mktemp("large"))
    with k.kalends:
        k.sql("""CREATE JOB a SCHEDULE CRON '* * * * *' TARGET build 'x';
                 BACKFILL JOB a FROM NOW - 10000m TO NOW""")
    return k.home


def kill_once_it_has_written(path_pattern, folder, *command):
    def written():
        try:
            return any(path.stat().st_size > 100_000 for path in folder.glob(path_pattern))
        except FileNotFoundError:
            return False

    with Background(*KALENDS, *command) as process:
        while process.running and not written():
            pass
        process.kill()


def test_a_killed_backup_leaves_no_file_under_its_name(large, tmp_path):
    before = dump(large)
    target = tmp_path / "b.db"
    kill_once_it_has_written("b.db.*.partial", tmp_path, "backup", target, "--home", large)
    assert [path.suffix for path in tmp_path.glob("b.db*") if "journal" not in path.name] == [
        ".partial"
    ]
    assert dump(large) == before
    assert "position 20003" in kalends("backup", target, "--home", large).out


def test_a_killed_restore_leaves_an_empty_store_and_can_be_made_again(large, tmp_path):
    kalends("backup", tmp_path / "b.db", "--home", large)
    home = default_home()

    def killed_before_its_commit():
        shutil.rmtree(home, ignore_errors=True)
        sql("SELECT 1")
        kill_once_it_has_written("kalends.db-wal", home, "restore", tmp_path / "b.db")
        [events] = values("SELECT count(*) FROM sys.event_log")
        assert events in (1, 20_005)
        return events == 1

    wait_for(killed_before_its_commit, 120)
    kalends("restore", tmp_path / "b.db")
    assert values("SELECT count(*) FROM sys.job_runs") == [10_000]


def test_a_killed_replay_leaves_the_store_as_it_was_and_can_be_made_again(large):
    home = default_home()
    sound = dump(large)

    def killed_before_its_commit():
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(large, home)
        raw(home, "DELETE FROM run_rows WHERE position % 100 = 0 OR position % 100 = 1")
        damaged = dump(home)
        kill_once_it_has_written("kalends.db-wal", home, "replay")
        assert dump(home) in (damaged, sound)
        return dump(home) == damaged

    wait_for(killed_before_its_commit, 120)
    kalends("replay")
    assert dump(home) == sound
