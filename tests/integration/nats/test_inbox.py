"""The events of `nats.inbox` come through a durable consumer of a real server."""

from contextlib import contextmanager
from datetime import timedelta

import pytest

from kalends import Kalends, KalendsError
from kalends.adapters.nats import inbox_consumer, inbox_loop
from kalends.domain.errors import StoreUnavailable
from tests.support.incoming import MODES, PUBLISHED, cdevent, message
from tests.support.nats import nats_server_program, relay_status, with_jetstream
from tests.support.needs import wait_for
from tests.support.rows import plain

SETUP = f"""CREATE USER ci SERVICE; CREATE JOB j SCHEDULE ON EVENT '{PUBLISHED}'
    PARAMETERS (a TEXT FROM 'subject.id') TARGET build 'x'; GRANT EXECUTE ON JOB j TO ci"""


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(inbox_consumer, "ACK_SECONDS", 1)
    monkeypatch.setattr(inbox_loop, "_LONGEST_RETRY_SECONDS", 0.2)


@pytest.fixture
def opened(tmp_path, nats_server):
    nats_server.jetstream(lambda js: js.add_stream(name="CI", subjects=["ci.>"]))

    @contextmanager
    def open_store(setup="", url=nats_server.url, **inbox):
        config = {"nats": {"url": url, "inbox": {"stream": "CI", "user": "ci"} | inbox}}
        with Kalends.open(tmp_path, config=config) as kalends:
            if setup:
                kalends.sql(setup)
            kalends.start()
            yield kalends

    return open_store


def publish(server, name, mode="binary", subject="ci.x", headers=(), **context):
    sent = message(cdevent(subject=name, **context), mode)
    headers = sent.headers | dict(headers)
    with_jetstream(server.url, lambda js: js.publish(subject, sent.body, headers=headers))


def values(k, query):
    return plain(k.sql(query).rows)


def fired(k, count):
    query = "SELECT parameters FROM sys.job_runs ORDER BY position"
    wait_for(lambda: len(values(k, query)) >= count)
    return "".join(text[7:-2] for text in values(k, query))


def unacknowledged(server):
    [consumer] = server.jetstream(lambda js: js.consumers_info("CI"))
    return consumer.num_ack_pending + consumer.num_pending


def test_events_in_each_mode_fire_in_order_and_once_through_restarts(opened, nats_server):
    deliveries = "SELECT deliveries FROM sys.inbox WHERE event_id = 'a'"
    publish(nats_server, "a", id="a")
    with opened(SETUP) as k:
        for name, mode in zip("bcd", MODES, strict=True):
            publish(nats_server, name, mode)
        assert fired(k, 4) == "abcd"
        nats_server.stop()
        nats_server.start()
        publish(nats_server, "e")
        assert fired(k, 5) == "abcde"
        # The server may have stopped before an acknowledgement, and then it delivers again.
        wait_for(lambda: not unacknowledged(nats_server))
        [before] = values(k, deliveries)
    publish(nats_server, "a", id="a")
    publish(nats_server, "f")
    with opened() as k:
        assert fired(k, 6) == "abcdef"
        assert values(k, deliveries) == [before + 1]
        assert values(k, "SELECT DISTINCT requested_by FROM sys.job_runs") == ["ci"]
        wait_for(lambda: not unacknowledged(nats_server))


def test_a_malformed_or_replayed_message_is_set_aside_and_the_rest_go_on(opened, nats_server):
    nats_server.jetstream(lambda js: js.publish("ci.x", b"\xff not JSON"))
    publish(nats_server, "a", headers={"Kalends-Replayed": "true"})
    publish(nats_server, "b")
    with opened(SETUP) as k:
        assert fired(k, 1) == "b"
        fates = dict(values(k, "SELECT fate, detail FROM sys.inbox"))
    assert fates.keys() == {"malformed", "ignored", "fired"}
    assert fates["malformed"].startswith("on 'ci.x', the event is malformed: the event is not JSON")


def test_nothing_is_acknowledged_before_its_commit_and_the_order_holds(
    opened, nats_server, monkeypatch
):
    receive, tries = inbox_loop.receive, []

    def fails_once(tx, sender, events):
        tries.append(receive(tx, sender, events))
        if len(tries) == 1:
            publish(nats_server, "c")
            raise StoreUnavailable("the disk is full")

    monkeypatch.setattr(inbox_loop, "receive", fails_once)
    for name in "ab":
        publish(nats_server, name)
    with opened(SETUP) as k:
        assert fired(k, 3) == "abc"


def test_only_its_subjects_count_and_they_can_be_changed(opened, nats_server):
    for subject in ("ci.b.1.2", "ci.c.1", "ci.a"):
        publish(nats_server, subject[3], subject=subject)
    with opened(SETUP, subjects="ci.a") as k:
        assert fired(k, 1) == "a"
    for subject in ("ci.b.1.2", "ci.c.1", "ci.b.1", "ci.a"):
        publish(nats_server, subject[3], subject=subject)
    with opened(subjects=["ci.a", "ci.b.*"]) as k:
        assert fired(k, 3) == "aba"
    for subject in ("ci.a", "ci.c.1.2"):
        publish(nats_server, subject[3], subject=subject)
    with opened(subjects=["ci.c.>"]) as k:
        assert fired(k, 4) == "abac"


@pytest.mark.parametrize(
    ("setup", "cure", "words"),
    [
        ("", SETUP, "there is no service user ci"),
        (
            f"{SETUP}; ALTER SYSTEM SET scheduler.enabled = false",
            "ALTER SYSTEM RESET scheduler.enabled",
            "scheduler.enabled is false",
        ),
    ],
    ids=["user", "disabled"],
)
def test_events_wait_in_the_stream_while_none_could_fire(
    opened, nats_server, caplog, setup, cure, words
):
    publish(nats_server, "a")
    with opened(setup) as k:
        health = k._installation.service.health
        wait_for(lambda: words in caplog.text and health.inbox_fault == words)
        k.sql(cure)
        assert fired(k, 1) == "a"
        wait_for(lambda: health.inbox_fault is None)


def test_a_message_that_is_older_than_the_retention_fires_nothing(opened, nats_server, monkeypatch):
    publish(nats_server, "a")
    later = inbox_loop.to_instant
    monkeypatch.setattr(inbox_loop, "to_instant", lambda time: later(time - timedelta(days=31)))
    with opened(SETUP) as k:
        assert wait_for(lambda: values(k, "SELECT fate FROM sys.inbox")) == ["ignored"]


def test_the_local_server_gets_the_stream(opened):
    nats_server_program()
    with opened(SETUP, url="local", subjects="ci.>") as k:
        wait_for(lambda: (relay_status(k)["url"] or "").startswith("nats://127.0.0.1:"))
        url = relay_status(k)["url"]
        wait_for(lambda: len(with_jetstream(url, lambda js: js.streams_info())) == 2)
        sent = message(cdevent(subject="a"))
        with_jetstream(url, lambda js: js.publish("ci.x", sent.body, headers=sent.headers))
        assert fired(k, 1) == "a"


@pytest.mark.parametrize("inbox", [{"subjects": "ci.>.x"}, {"subjects": []}, {"stream": "a.b"}])
def test_a_wrong_configuration_is_refused_by_its_key(opened, inbox):
    with pytest.raises(KalendsError, match=rf"nats\.inbox\.{next(iter(inbox))}"), opened(**inbox):
        pass
