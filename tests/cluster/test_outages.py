"""The database, or the way to it, fails."""

import signal
import time
from types import SimpleNamespace

import pytest

from kalends.application.scheduling import completion
from kalends.domain.runs.outcome import ErrorKind, Outcome
from kalends.runtime import rescue, suspicion
from tests.cluster.nodes import Cluster
from tests.support.needs import wait_for
from tests.support.postgres import running_postgres
from tests.support.processes import is_alive


def test_a_short_restart_of_the_database_costs_no_running_job_and_no_node(tmp_path):
    with (
        running_postgres() as postgres,
        Cluster(tmp_path, postgres.port, postgres.url()) as cluster,
    ):
        nodes = cluster.process(), cluster.process()
        body = cluster.start_held()
        postgres.restart()
        cluster.create("between")
        assert is_alive(body.pid)

        # This time the body ends while there is nowhere to record it.
        postgres.crash(signal.SIGKILL)
        cluster.release()
        wait_for(lambda: not is_alive(body.pid))
        postgres.start()
        cluster.sql("EXECUTE JOB between")
        cluster.wait_for_runs_to_end()
        assert cluster.attempts("state") == ["COMPLETED", "COMPLETED"]
        assert [node.stop() for node in nodes] == [0, 0]
        cluster.check()


@pytest.mark.parametrize("topic", ["job.triggered", "run.started", "run.finished"])
def test_a_commit_whose_reply_is_lost_counts_once(cluster, topic):
    proxy = cluster.proxy()
    node = cluster.threads(proxy)
    proxy.after_commit_of(topic, proxy.cut)
    cluster.create("j", "MAX_RETRIES = 0", "SCHEDULE = AT NOW + 1s")
    cluster.wait_for_bodies(1)
    wait_for(lambda: proxy.commits_caught)
    cluster.wait_for_runs_to_end()
    node.service.stop()
    assert cluster.attempts() == [("COMPLETED", node.id)]
    assert len(cluster.bodies()) == 1
    cluster.check()


def test_a_node_that_is_cut_off_stops_its_work_unprompted(cluster):
    proxy = cluster.proxy()
    node = cluster.threads(proxy, lease_seconds=3)
    body = cluster.start_held()
    proxy.stall()
    wait_for(lambda: not is_alive(body.pid))
    proxy.resume()
    cluster.release()
    cluster.wait_for_runs_to_end()
    assert cluster.attempts() == [("lost", node.id), ("COMPLETED", node.id)]


def test_an_attempt_that_was_rescued_before_its_node_heard_of_its_start_never_begins(cluster):
    proxy = cluster.proxy()
    late = cluster.threads(proxy)
    proxy.after_commit_of("run.started", proxy.stall)
    cluster.create("held", "MAX_RETRIES = 1 RETRY_BACKOFF = 0s", held=True)
    cluster.sql("EXECUTE JOB held")
    wait_for(lambda: proxy.commits_caught)
    stalled_at = cluster.now()
    survivor = cluster.threads()
    cluster.age(late)
    cluster.wait_for_bodies(1)
    wait_for(lambda: cluster.now() > stalled_at + 2000)  # the shortest lease

    proxy.resume()
    wait_for(lambda: late.id in cluster.values("SELECT node_uuid FROM sys.nodes"))
    cluster.release()
    late.service.stop()
    cluster.wait_for_runs_to_end()
    assert [body.attempt for body in cluster.bodies()] == [2]
    assert cluster.attempts() == [("lost", late.id), ("COMPLETED", survivor.id)]


def test_a_node_stops_an_attempt_that_the_log_says_is_over(cluster):
    """As when it joins again between the launch of an attempt and its rescue."""
    cluster.threads()
    body = cluster.start_held()
    with cluster.store.write() as tx:
        run = tx.run(body.run)
        run.finish(1, Outcome(ErrorKind.LOST), None, tx.now)
        completion.save_run(tx, run)
    wait_for(lambda: not is_alive(body.pid))


def test_outcomes_from_an_outage_longer_than_the_lease_are_not_taken_for_lost(
    tmp_path, monkeypatch
):
    """The rescuer's clock is set by hand, so that a slow machine cannot use up the grace."""
    clock, passes, run_pass = SimpleNamespace(now=0), [], rescue.Rescuer.run_pass

    def counted_pass(rescuer):
        run_pass(rescuer)
        passes.append(rescuer)

    def wait_for_two_whole_passes():  # it takes two to expel a node, and one may be under way
        before = len(passes)
        wait_for(lambda: len(passes) >= before + 3)

    monkeypatch.setattr(suspicion, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(rescue.Rescuer, "run_pass", counted_pass)
    lease = 3
    with (
        running_postgres() as postgres,
        Cluster(tmp_path, postgres.port, postgres.url()) as cluster,
    ):
        slow_way = cluster.proxy()
        _, slow = (
            cluster.threads(proxy, lease_seconds=lease, scheduler={"max_concurrent_jobs": 1})
            for proxy in (None, slow_way)
        )
        cluster.create("held", "OVERLAP = ALLOW MAX_RETRIES = 0", held=True)
        cluster.sql("EXECUTE JOB held; EXECUTE JOB held")
        cluster.wait_for_bodies(2)
        wait_for(lambda: passes)
        slow_way.stall()
        cluster.release()
        postgres.stop()
        leases_end = time.time() + lease
        wait_for(lambda: time.time() > leases_end)
        clock.now += lease

        postgres.start()
        wait_for(lambda: set(cluster.attempts("state")) != {"RUNNING"})
        wait_for_two_whole_passes()
        clock.now += 1  # within the grace
        wait_for_two_whole_passes()
        assert slow.id in rescue.expired_nodes(cluster.store), "it was expelled within the grace"
        slow_way.resume()
        cluster.wait_for_runs_to_end()
        assert cluster.attempts("state") == ["COMPLETED", "COMPLETED"]
