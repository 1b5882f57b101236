"""`kalends verify`, on stores that someone has tampered with."""

import os
import sqlite3
from contextlib import closing

import psycopg
import pytest

from kalends import Kalends
from kalends.adapters.store import chain
from tests.support.harness import Harness
from tests.support.needs import free_port, wait_for
from tests.support.processes import Serve, default_home, kalends, sql, values

pytestmark = pytest.mark.slow

EDIT = "UPDATE event_log SET state = replace(state, 'alice', 'mallory') WHERE position = 2"


def make_store(**nats):
    k = Harness(default_home(), config={"nats": nats})
    with k.kalends:
        k.sql("CREATE JOB j SCHEDULE EVERY 1h CALL noop()", author="alice")
        k.run_until("03:00")


def tamper(script=""):
    """Gives the log's last position and hash."""
    with closing(sqlite3.connect(default_home() / "kalends.db")) as connection:
        connection.executescript(script)
        return connection.execute(
            "SELECT MAX(position), lower(hex(chain)) FROM event_log"
        ).fetchone()


def rehash():
    with closing(sqlite3.connect(default_home() / "kalends.db")) as connection, connection:
        previous = chain.GENESIS
        for position, *event, _, _ in connection.execute(
            "SELECT * FROM event_log ORDER BY 1"
        ).fetchall():
            digest = chain.digest_of(*event)
            previous = chain.link(previous, digest)
            update = "UPDATE event_log SET digest = ?, chain = ? WHERE position = ?"
            connection.execute(update, (digest, previous, position))


def said(finished):
    return " ".join(finished.out.split())


def test_a_whole_log_passes_with_its_head_and_what_that_does_not_prove():
    make_store()
    position, head = tamper()
    told = said(kalends("verify"))
    assert f"whole through position {position}. Hash: {head}" in told
    assert "unless every later hash was worked out again or the log was cut short" in told


@pytest.mark.parametrize(
    ("damage", "position"),
    [
        (EDIT, 2),
        ("DELETE FROM event_log WHERE position = 5", 5),
        (
            "UPDATE event_log SET position = 99 WHERE position = 5;"
            "UPDATE event_log SET position = 5 WHERE position = 6;"
            "UPDATE event_log SET position = 6 WHERE position = 99",
            5,
        ),
        ("UPDATE event_log SET state = 'not json' WHERE position = 1", 1),
        ("UPDATE event_log SET state = CAST(x'ff' AS TEXT) WHERE position = 7", 7),
    ],
    ids=["edited", "deleted", "reordered", "unopenable", "unreadable"],
)
def test_an_edited_a_deleted_or_a_reordered_event_is_named_by_its_position(damage, position):
    make_store()
    tamper(damage)
    failed = kalends("verify", "--format", "json", status=1)
    assert f"the log is damaged at position {position}:" in failed.err
    assert failed.rows[0]["first_bad_position"] == position


def test_a_truncated_file_is_read_as_far_as_it_goes():
    with Kalends.open(default_home()) as k:
        for n in range(200):
            k.sql(f"CREATE JOB j{n} SCHEDULE EVERY 1h TARGET a 'b'")
    store = default_home() / "kalends.db"
    os.truncate(store, store.stat().st_size * 3 // 4)
    assert 1 < kalends("verify", "--format", "json", status=1).rows[0]["first_bad_position"] < 200


def test_a_cut_tail_passes_alone_and_fails_against_the_stream(nats_server):
    make_store(url=nats_server.url)
    tamper("DELETE FROM event_log WHERE position > 8")
    kalends("verify")
    failed = kalends("verify", "--nats", nats_server.url, status=1)
    assert "the log ends at position 8, but stream KALENDS goes on" in failed.err


def test_a_rehashed_log_passes_alone_and_fails_against_the_stream(nats_server):
    make_store(url=nats_server.url, mode="structured")
    tamper(EDIT)
    rehash()
    kalends("verify")
    failed = kalends("verify", "--nats", nats_server.url, status=1)
    assert "differs from stream KALENDS at position 2" in failed.err


def test_it_says_how_much_of_the_log_the_stream_does_not_cover(nats_server):
    make_store(url=nats_server.url, stream="OTHER")
    covered = int(nats_server.envelopes("OTHER")[-1]["sequence"])
    sql("ALTER JOB j SET STATE = PAUSED; DROP JOB j")
    told = said(kalends("verify", "--nats", nats_server.url, "--stream", "OTHER"))
    assert f"agrees with stream OTHER through position {covered} " in told
    assert "later events of the log, with 2 waiting to be published" in told


def test_an_absent_missing_or_empty_stream_is_no_pass(nats_server):
    make_store()
    nobody = f"nats://127.0.0.1:{free_port()}"
    assert "cannot read stream" in kalends("verify", "--nats", nobody, status=1).err
    assert "there is no stream" in kalends("verify", "--nats", nats_server.url, status=1).err
    assert nats_server.jetstream(lambda js: js.streams_info()) == []
    nats_server.jetstream(lambda js: js.add_stream(name="KALENDS", subjects=["kalends.>"]))
    assert "vouches for nothing" in kalends("verify", "--nats", nats_server.url, status=1).err


def test_it_makes_no_store_and_refuses_a_file_that_is_none(tmp_path):
    assert "there is no store" in kalends("verify", status=1).err
    assert not default_home().exists()
    (tmp_path / "junk").write_text("junk" * 100)
    assert "not a database" in kalends("verify", "--store", tmp_path / "junk", status=1).err


def test_a_stream_that_moves_on_during_the_check_is_no_finding(nats_server):
    sql("".join(f"CREATE JOB j{n} SCHEDULE EVERY 1s TARGET a 'b';" for n in range(100)))
    with Serve("--nats", nats_server.url):
        wait_for(lambda: values("SELECT published_position FROM sys.relay")[0])
        check = ("verify", "--nats", nats_server.url, "--format", "json")
        first = kalends(*check).rows[0]["covered_position"]
        wait_for(lambda: kalends(*check).rows[0]["covered_position"] > first)


def test_on_postgres_a_cut_tail_and_an_edit_are_found_too(tmp_path, postgres_url, nats_server):
    assert "there is no store" in kalends("verify", "--store", postgres_url, status=1).err
    k = Harness(tmp_path, store=postgres_url, config={"nats": {"url": nats_server.url}})
    with k.kalends:
        k.sql("CREATE JOB a SCHEDULE EVERY 1h CALL noop()")
        k.run_until("03:00")
    verify = ("verify", "--store", postgres_url)
    assert "through position 15" in kalends(*verify, "--nats", nats_server.url).out
    with psycopg.connect(postgres_url, autocommit=True) as intruder:
        intruder.execute("DELETE FROM kalends.event_log WHERE position > 11")
        kalends(*verify)
        assert "ends at position 11" in kalends(*verify, "--nats", nats_server.url, status=1).err
        intruder.execute("UPDATE kalends.event_log SET state = '{}' WHERE position = 1")
        assert "damaged at position 1:" in kalends(*verify, status=1).err
