"""PostgreSQL comes back without its last commits, as after failover to an asynchronous replica."""

from collections import Counter

import psutil
import pytest

from kalends import Kalends
from kalends.domain.instants import iso
from tests.cluster.nodes import Cluster
from tests.support import checker
from tests.support.needs import wait_for
from tests.support.postgres import running_postgres
from tests.support.processes import is_alive
from tests.support.receiver import Receiver, failing


@pytest.fixture
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def cluster(tmp_path, postgres):
    with Cluster(tmp_path, postgres.port, postgres.url()) as cluster:
        yield cluster


def test_a_node_names_the_lost_firings_repeats_none_by_itself_and_fires_on(cluster, postgres):
    node = cluster.process()
    cluster.create("tick", "OVERLAP = ALLOW CATCH_UP = NONE", "SCHEDULE = EVERY 1s")
    postgres.copy_to_replica()
    since = f"FROM sys.job_runs WHERE scheduled_time > {cluster.now()} AND state = 'COMPLETED'"
    wait_for(lambda: cluster.values(f"SELECT COUNT(*) {since}") >= [2])
    lost = cluster.values(f"SELECT scheduled_time, job_run_uuid {since}")
    postgres.fail_over_to_replica()

    node.wait_to_say("The store has lost commits")
    slots = wait_for(lambda: cluster.values(f"SELECT scheduled_time {since}"))
    for slot, run in lost:
        assert f"Lost: tick fired for {iso(slot)} (run {run})" in node.err
        assert slot not in slots
    assert node.stop() == 0
    kept = cluster.values("SELECT job_run_uuid FROM sys.job_runs")
    assert all(body.run in kept or f"(run {body.run})." in node.err for body in cluster.bodies())
    checker.check_views(cluster.store)


def test_an_attempt_of_a_run_that_was_lost_is_stopped(cluster, postgres):
    node = cluster.process()
    cluster.create("after")
    postgres.copy_to_replica()
    body = cluster.start_held()
    postgres.fail_over_to_replica()
    wait_for(lambda: not is_alive(body.pid))
    cluster.sql("EXECUTE JOB after")
    cluster.wait_for_runs_to_end()
    assert cluster.attempts("state") == ["COMPLETED"]
    assert node.stop() == 0


def test_an_attempt_whose_outcome_was_lost_does_not_stay_running(cluster, postgres):
    cluster.process()
    cluster.start_held("MAX_RETRIES = 0")
    postgres.copy_to_replica()
    cluster.release()
    cluster.wait_for_runs_to_end()
    postgres.fail_over_to_replica()
    cluster.wait_for_runs_to_end()
    assert cluster.attempts("error_kind") == ["lost"]
    assert Counter(body.job for body in cluster.bodies()) == {"held": 1}


def test_a_writer_forgets_its_cache_though_others_have_made_the_log_as_long_again(
    cluster, postgres, caplog
):
    cluster.create("j")
    postgres.copy_to_replica()
    cluster.sql("ARCHIVE JOB j")
    head = cluster.store.head()
    postgres.fail_over_to_replica()
    other = cluster.installation()
    while other.store.head() < head:
        Kalends(other).sql(f"CREATE JOB j{other.store.head()} SCHEDULE AT '2999-01-01' EXEC 'true'")
    cluster.sql("EXECUTE JOB j")
    assert "Lost: job.archived of j" in caplog.text


@pytest.mark.parametrize("restarted", [False, True])
def test_the_relay_halts_and_names_the_firings_that_only_the_stream_has(
    cluster, postgres, nats_server, restarted
):
    node = cluster.process({"nats": {"url": nats_server.url}})
    cluster.create("j")
    postgres.copy_to_replica()
    cluster.sql("EXECUTE JOB j")
    cluster.wait_for_runs_to_end()
    [(slot, run)] = cluster.values("SELECT scheduled_time, job_run_uuid FROM sys.job_runs")
    wait_for(lambda: cluster.values("SELECT state, backlog FROM sys.relay") == [("PUBLISHING", 0)])
    published = nats_server.envelopes()

    # Frozen, so that the log has grown past its old end by the relay's next look.
    processes = [psutil.Process(node.process.pid), *node.descendants()]
    for process in processes:
        process.suspend()
    postgres.fail_over_to_replica()
    for number in range(10):
        cluster.create(f"later_{number}")
    for process in processes:
        process.kill() if restarted else process.resume()
    if restarted:
        with cluster.store.write() as tx:
            tx.roster.expel(node.id)
        node = cluster.process({"nats": {"url": nats_server.url}})

    node.wait_to_say(f"Lost: j fired for {iso(slot)} (run {run}), as the stream shows")
    assert nats_server.envelopes() == published
    wait_for(lambda: cluster.values("SELECT state, backlog FROM sys.relay") == [("HALTED", 10)])

    assert node.stop() == 0
    nats_server.jetstream(lambda js: js.delete_stream("KALENDS"))
    cluster.process({"nats": {"url": nats_server.url}})
    wait_for(lambda: len(nats_server.messages()) == 11)
    replayed = ["Kalends-Replayed" in each.headers for each in nats_server.messages()]
    assert replayed == [True] + [False] * 10


def test_the_webhook_posts_the_alerts_that_take_the_positions_of_lost_events(cluster, postgres):
    with Receiver() as receiver:
        receiver.listen()
        node = cluster.process({"webhook": {"url": receiver.url}})
        postgres.copy_to_replica()
        cluster.sql(failing("a", "b", "c"))
        receiver.taken(3)
        postgres.fail_over_to_replica()
        node.wait_to_say("The store has lost commits")
        cluster.sql(failing("after"))
        assert receiver.names(4)[3:] == ["after"]
