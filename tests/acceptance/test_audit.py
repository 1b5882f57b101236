"""`kalends audit`, through a real NATS server."""

import json
import signal
from datetime import UTC, datetime, timedelta

import pytest

from tests.integration.audit.auditing import assert_same_slots
from tests.support.harness import Harness, ms
from tests.support.nats import NatsServer
from tests.support.needs import wait_for
from tests.support.processes import KALENDS, Background, Serve, default_home, kalends, sql, values

pytestmark = pytest.mark.slow

USER = 'authorization { user: "kal", password: "s3cret" }'


def publish_a_day(home, *, outage=True, **nats):
    k = Harness(home, config={"nats": nats})
    with k.kalends:
        k.sql("CREATE JOB j SCHEDULE CRON '0 * * * *' CALL noop() REASON 'Needed'", author="alice")
        k.run_until("01:00")
        k.sql("ALTER JOB j SET MAX_RETRIES = 7", author="bob")
        if outage:
            k.jump_to("04:10")
        k.run_until("05:00")


def findings(finished):
    return [row for row in finished.rows if row["finding"]]


def test_after_an_outage_and_a_pause_the_stream_alone_shows_the_slots_of_job_gaps(
    tmp_path, nats_server
):
    home = tmp_path / "scheduler"

    def latest(job):
        query = f"SELECT MAX(scheduled_time) FROM sys.job_runs WHERE job_name = '{job}'"
        return values(query, home)[0] or 0

    def now():
        return datetime.now(UTC).timestamp() * 1000

    with Serve("--home", home, "--nats", nats_server.url) as serve:
        sql("CREATE JOB steady SCHEDULE EVERY 1s CATCH_UP NONE AS 'SELECT 1'", home)
        sql("CREATE JOB resting SCHEDULE EVERY 1s TARGET deployment 'x'", home)
        wait_for(lambda: latest("resting"))
        sql("ALTER JOB resting SET STATE = PAUSED", home)
        serve.kill()
    wait_for(lambda: now() > latest("steady") + 2000)
    with Serve("--home", home, "--nats", nats_server.url) as serve:
        sql("ALTER JOB resting SET STATE = ENABLED", home)
        resumed = now()
        wait_for(lambda: min(latest("resting"), latest("steady")) > resumed)
        assert serve.stop() == 0

    found = findings(kalends("audit", "--nats", nats_server.url, "--format", "json", status=1))
    assert {(row["fact"], row["job_name"]) for row in found} == {("gap", "steady")}
    assert_same_slots(
        [(row["job_uuid"], row["first_slot"], row["last_slot"], row["total"]) for row in found],
        values("SELECT job_uuid, first_slot, last_slot, slot_count FROM sys.job_gaps", home),
    )
    assert not default_home().exists()


@pytest.mark.parametrize(("mode", "types"), [("binary", "custom"), ("structured", "standard")])
def test_it_tells_a_jobs_story_as_history_does_in_any_mode(nats_server, mode, types):
    publish_a_day(default_home(), url=nats_server.url, mode=mode, draft_types=types)
    story, _, verdict = kalends(
        "audit", "--nats", nats_server.url, "--job", "j", status=1
    ).out.partition("\n\n")
    assert kalends("history", "j").out.startswith(story + "\nNext ")
    assert "gap: job j: 2 slots, 2027-01-04 02:00:00Z to 2027-01-04 03:00:00Z" in verdict


def test_a_clean_stream_passes_until_the_horizon_is_moved_past_its_end(tmp_path, nats_server):
    publish_a_day(tmp_path / "home", outage=False, url=nats_server.url)
    told = kalends("audit", "--nats", nats_server.url).out
    assert "before its last event, at 2027-01-04 05:00:00Z" in told
    assert told.endswith("No findings.\n")
    later = ("--until", "2027-01-04 08:30", "--format", "json")
    [gap] = findings(kalends("audit", "--nats", nats_server.url, *later, status=1))
    assert (gap["first_slot"], gap["total"]) == (ms("06:00"), 3)


def test_deleted_messages_and_a_strangers_are_findings_but_an_expired_start_is_not(
    tmp_path, nats_server
):
    publish_a_day(tmp_path / "home", outage=False, url=nats_server.url)
    nats_server.jetstream(lambda js: js.purge_stream("KALENDS", seq=3))
    assert "The stream's start is gone" in kalends("audit", "--nats", nats_server.url).out

    async def meddle(jetstream):
        await jetstream.delete_msg("KALENDS", 4)
        await jetstream.publish("kalends.hello", b"\xff\x1b")
        last = await jetstream.publish("kalends.hello", b"{}")
        await jetstream.delete_msg("KALENDS", last.seq)

    nats_server.jetstream(meddle)
    told = kalends("audit", "--nats", nats_server.url, status=1).out
    assert "hole: message 5: events are missing after position" in told
    assert "the stream's end was deleted" in told
    assert told.endswith("Found 1 foreign message, 2 holes.\n")


def test_it_takes_the_stream_and_the_credentials_from_a_file(tmp_path):
    settings = {"stream": "PROD", "user": "kal"}
    with NatsServer(tmp_path / "nats", USER) as server:
        publish_a_day(tmp_path / "h", outage=False, url=server.url, password="s3cret", **settings)
        assert "credentials" in kalends("audit", "--nats", server.url, status=1).err
        (tmp_path / "secret").write_text("s3cret\n")
        config = tmp_path / "audit.yaml"
        config.write_text(json.dumps({"nats": settings | {"password": {"file": "secret"}}}))
        assert "stream PROD" in kalends("audit", "--nats", server.url, "--config", config).out


def test_a_missing_or_empty_stream_is_no_pass(nats_server):
    assert "there is no stream" in kalends("audit", "--nats", nats_server.url, status=1).err
    nats_server.jetstream(lambda js: js.add_stream(name="KALENDS", subjects=["kalends.>"]))
    assert "is empty" in kalends("audit", "--nats", nats_server.url, status=1).err


def test_following_raises_the_alarm_by_the_clock_and_outlasts_the_server(tmp_path, nats_server):
    start = datetime.now(UTC).replace(microsecond=0) - timedelta(minutes=150)
    k = Harness(tmp_path / "home", start.isoformat(), config={"nats": {"url": nats_server.url}})
    with k.kalends:
        k.sql("CREATE JOB j SCHEDULE EVERY 1h TARGET deployment 'x'")
        k.kalends.run_until(start)
        with Background(*KALENDS, "audit", "--nats", nats_server.url, "--follow") as audit:
            wait_for(lambda: "overdue: job j has had no event for the slot" in audit.out)
            nats_server.stop()
            audit.wait_to_say("No slot is judged until it is back")
            nats_server.start()
            k.clock.advance(timedelta(minutes=150))
            k.kalends.run_until(k.clock.now())
            wait_for(lambda: "gap: job j: 1 slot" in audit.out)
            assert audit.stop(signal.SIGINT) == 1
            assert len(audit.out.splitlines()) == 2
