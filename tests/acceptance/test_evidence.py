"""Checkpoints, receipts, sealing and redaction as commands, beside a server, and under kills."""

import os
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import httpx
import pytest

from kalends.adapters.evidence.notes import Checkpoint
from tests.support.checker import check_views
from tests.support.evidence import busy_day, receipt, redact, rewrite_history, seal, verify
from tests.support.harness import Harness
from tests.support.metrics import store_of
from tests.support.needs import free_port, program, wait_for
from tests.support.processes import Serve, default_home, kalends, sql, values

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
SEAL = ("seal", "--before", "2100-01-01")
REDACT = ("redact", "--reason", "Leaked", "--yes")


@pytest.fixture
def k():
    with (k := Harness(default_home())).kalends:
        k.run = busy_day(k)
        yield k


def test_a_receipt_is_checked_with_nothing_but_a_key_however_it_was_saved(k, tmp_path):
    text, key = (
        kalends("prove", "deploy", "--run", k.run[-8:]).out,
        kalends("checkpoint", "--key").out,
    )
    (empty := tmp_path / "empty").mkdir()
    options = {"cwd": empty, "env": {"KALENDS_HOME": str(empty / "none"), "LC_ALL": "C"}}
    (empty / "key").write_text(f"# ours\r\n{key}", encoding="utf-8-sig")
    said = set()
    for encoding, newline in [("utf-8", "\n"), ("utf-16", " \r\n")]:
        (empty / "r").write_bytes(f"{text}\n".replace("\n", newline).encode(encoding))
        for given in (key.strip(), "key"):
            said.add(kalends("verify", "--receipt", "r", "--key", given, **options).out)
    [words] = said
    assert ("approved by bob" in words, "attempt 1 failed" in words) == (True, True)
    assert sorted(each.name for each in empty.iterdir()) == ["key", "r"]
    (empty / "r").write_text(text.replace("index ", "index 1", 1))
    refusal = kalends("verify", "--receipt", "r", "--key", "key", status=1, **options)
    assert (refusal.out, "so it was altered" in refusal.err) == ("", True)
    assert "no verifier key" in kalends("verify", "--receipt", "r", "--key", key[:-9], status=1).err


def test_a_kept_checkpoint_catches_a_rewritten_chain_and_a_lost_tail(k, tmp_path):
    (kept := tmp_path / "kept").write_text(kalends("checkpoint").out)
    k.sql("CREATE POOL later SIZE 1")
    assert "The log extends" in kalends("verify", "--checkpoint", kept).out
    rewrite_history(k, "alice", "mallory")
    kalends("verify")
    assert "was rewritten" in kalends("verify", "--checkpoint", kept, status=1).err
    with store_of(k).write() as tx:
        tx.sql.execute("DELETE FROM event_log WHERE position > 50")
    assert "was cut short" in kalends("verify", "--checkpoint", kept, status=1).err
    k.kalends.close()


def test_serve_signs_publishes_apart_and_fills_a_stream_from_segments(nats_server):
    with (k := Harness(default_home(), start="2026-01-01 00:00")).kalends:
        k.sql("CREATE JOB a SCHEDULE EVERY 1m ENDS NOW + 9m CALL noop()")
        k.run_until("2026-01-01 01:00")
        [token] = k.sql("CREATE USER ann; CREATE TOKEN t FOR ann").rows
        seal(k)
        events = k.events()
    address, audit = f"127.0.0.1:{free_port()}", ("audit", "--nats", nats_server.url)
    headers = {"Authorization": f"Bearer {token['token']}"}

    def published(jetstream):
        return jetstream.get_last_msg("KALENDS_CHECKPOINTS", "kalends_checkpoints.signed")

    def streams(jetstream):
        return jetstream.streams_info()

    with Serve("--nats", nats_server.url, "--http", address) as serve:
        wait_for(
            lambda: sum(each.state.messages > 0 for each in nats_server.jetstream(streams)) == 2
        )
        note = nats_server.jetstream(published).data.decode()
        assert httpx.get(f"http://{address}/v1/checkpoint", headers=headers).text == note
        remote = {"KALENDS_SERVER": f"http://{address}", "KALENDS_TOKEN": token["token"]}
        assert kalends("checkpoint", env=remote).out == note == kalends("checkpoint").out
        assert serve.stop() == 0
    assert nats_server.envelopes() == events
    kalends("verify", "--nats", nats_server.url)
    key = kalends("checkpoint", "--key").out.strip()
    assert "Checked 1 checkpoint, by the key that was given" in kalends(*audit, "--key", key).err
    forged = note.replace(f"\n{Checkpoint.parse(note).size}\n", "\n999\n").encode()
    nats_server.jetstream(lambda js: js.publish("kalends_checkpoints.signed", forged))
    assert "its signature does not hold" in kalends(*audit, "--key", key, status=1).out


def test_serve_says_loudly_that_it_will_not_sign_and_fires_on(k):
    kalends("checkpoint")
    rewrite_history(k, "alice", "mallory")
    k.kalends.close()
    with Serve() as serve:
        serve.wait_to_say("ERROR   Cannot sign a checkpoint: the log is not signed")
        sql("CREATE JOB a SCHEDULE MANUAL EXEC 'echo fired'; EXECUTE JOB a")
        wait_for(lambda: "fired\n" in values("SELECT result_data FROM sys.job_runs"))


def test_segments_that_a_restored_store_does_not_list_are_named(k, tmp_path):
    kalends(*SEAL)
    kalends("backup", tmp_path / "b.db")
    elsewhere = ("--store", tmp_path / "again.db")
    assert "not this store's" not in kalends(*REDACT, input="hunter2").err
    assert "not this store's" in kalends("restore", tmp_path / "b.db", *elsewhere).err
    assert "No redaction reaches them" in kalends(*REDACT, *elsewhere, input="hunter2").err


def holders(home, text):
    search = f"grep -rl {text} .; for f in archive/*; do zstd -qdc $f | grep -c {text}; done"
    program("zstd")
    said = subprocess.run(search, shell=True, cwd=home, capture_output=True, text=True).stdout
    return set(said.split()) - {"0"}


def test_redact_shows_where_and_leaves_no_byte_beside_a_busy_scheduler():
    sql("CREATE JOB busy SCHEDULE EVERY 1s EXEC 'true'")
    with Serve():
        sql("CREATE JOB a SCHEDULE AT NOW EXEC 'echo hunter2'")
        wait_for(lambda: "hunter2\n" in values("SELECT result_data FROM sys.job_runs"))
        assert "present definition" in kalends(*REDACT, input="hunter2", status=1).err
        sql("ALTER JOB a SET EXEC 'true'")
        kalends(*SEAL)
        shown = kalends(*REDACT[:-1], input="hunter2\r\n".encode("utf-16")).out
        assert ("job.created" in shown, "hunter2" in shown, "With --yes" in shown) == (
            True,
            False,
            True,
        )
        assert holders(default_home(), "hunter2")
        assert "Removed it from 2 events and 1 other row" in kalends(*REDACT, input="hunter2\n").out
        assert holders(default_home(), "hunter2") == set()
        assert "Reason: Leaked" in " ".join(kalends("verify").out.split())
    for text, words in [("", "at least 4"), ("****", "at least 4"), ("Leak", "the reason holds")]:
        assert words in kalends(*REDACT, input=text, status=1).err


@pytest.mark.parametrize("command", [SEAL, REDACT], ids=lambda command: command[0])
def test_a_kill_at_any_step_loses_nothing_and_a_second_run_finishes(k, tmp_path, command):
    if command == REDACT:
        seal(k, 1_799_022_600_000)  # 00:30
    events, head = k.events(), verify(k)
    k.kalends.close()
    for step in count(1):
        home = shutil.copytree(k.home, tmp_path / f"killed{step}")
        dying = (sys.executable, HERE / "dying_command.py", str(step))
        done = kalends(*command, "--home", home, program=dying, input="no luck", status=None)
        with (after := Harness(home)).kalends:
            assert verify(after).position >= head.position
            assert [e["chainhash"] for e in after.events()[: len(events)]] == [
                e["chainhash"] for e in events
            ]
            check_views(store_of(after))
            seal(after) if command == SEAL else redact(after, "no luck")
            listed = after.values("SELECT file_name FROM sys.segments ORDER BY 1")
        assert sorted(each.name for each in (home / "archive").iterdir()) == listed
        assert command == SEAL or holders(home, "no.luck") == set()
        if done.status != -signal.SIGKILL:
            break
    assert (done.status, step > 6) == (0, True)


@pytest.mark.soak
def test_a_verifier_that_we_did_not_write_accepts_ours_and_refuses_altered_ones(tmp_path):
    """Go's golang.org/x/mod/sumdb, from Debian's golang-golang-x-mod-dev."""
    env = {"GOPATH": "/usr/share/gocode", "GO111MODULE": "off", "GOCACHE": str(tmp_path / "go")}
    build = [program("go"), "build", "-o", tmp_path / "check", HERE / "check_receipt.go"]
    subprocess.run(build, env=os.environ | env, check=True)
    with (k := Harness(default_home())).kalends:
        run = busy_day(k)
        k.run_until("2027-01-06 00:00")
        seal(k, 1_799_100_000_000)
        key, positions = k.client.verifier_key().strip(), (1, 2, 1024, 1025, 2048, k.head())
        receipts = [receipt(k, position=each) for each in positions]
        receipts.append(receipt(k, job="deploy", run=run))

    def holds(text, key=key):
        done = subprocess.run([tmp_path / "check", key], input=text.encode(), capture_output=True)
        return done.returncode == 0

    assert [holds(each) for each in receipts] == [True] * len(receipts)
    lines = receipts[2].split("\n")
    for number, line in enumerate(lines):
        at = len(line) - (1 if line[-1:].isdigit() and len(line) < 12 else 9)
        altered = line[:at] + ("1" if line[at : at + 1] != "1" else "2") + line[at + 1 :]
        assert not holds("\n".join([*lines[:number], altered, *lines[number + 1 :]])), line
    with (other := Harness(tmp_path / "other")).kalends:
        assert not holds(receipts[0], other.client.verifier_key().strip())
