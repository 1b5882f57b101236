"""The relay on a cluster of JetStream servers."""

from datetime import UTC, datetime

import pytest
from nats.js.errors import APIError

from kalends import Kalends, ManualClock
from kalends.adapters.config.model import NatsConfig
from kalends.adapters.nats.reader import StreamReader
from tests.support.nats import NatsCluster, envelope_of, relay_status
from tests.support.needs import wait_for
from tests.support.stores import raw

pytestmark = pytest.mark.slow

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def open_on(url, home, **nats):
    k = Kalends.open(home, config={"nats": {"url": url, **nats}}, clock=ManualClock(NOW))
    k.sql("CREATE JOB a SCHEDULE EVERY 1d TARGET build 'x'")
    return k


def replicas_on(server):
    return server.jetstream(lambda js: js.stream_info("KALENDS")).config.num_replicas


@pytest.mark.parametrize("lost", ["the stream's leader", "the relay's server"])
def test_the_stream_equals_the_log_after_one_of_three_servers_is_killed(tmp_path, lost):
    with NatsCluster(tmp_path) as cluster:
        with open_on(cluster.url, tmp_path / "home") as k:
            k.start()
            wait_for(lambda: relay_status(k)["published_position"])
        leader = cluster.servers[wait_for(cluster.stream).cluster.leader]
        follower, other = (server for server in cluster.servers.values() if server is not leader)
        url = ",".join(server.url for server in (follower, other, leader))
        victim = follower if lost == "the relay's server" else leader
        with Kalends.open(tmp_path / "home", config={"nats": {"url": url}}) as k:
            k.start()
            wait_for(lambda: relay_status(k)["url"] == follower.url)
            k.sql("EXECUTE JOB a;" * 400)
            wait_for(lambda: cluster.stream().state.last_seq > 1)
            victim.kill()
            k.sql("EXECUTE JOB a;" * 20)
            wait_for(lambda: relay_status(k)["backlog"] == 0, seconds=60)
            assert replicas_on(cluster.survivor) == 3
            assert cluster.survivor.envelopes() == list(k.events())


def test_replicas_are_asked_for_no_id_and_strangers_still_displace_no_event(tmp_path):
    with NatsCluster(tmp_path) as cluster, open_on(cluster.url, tmp_path / "home") as k:
        k.sql("EXECUTE JOB a;" * 200)
        k.start()
        wait_for(cluster.stream)
        server = cluster.survivor

        def interrupt():
            server.jetstream(lambda js: js.publish("kalends.note", b"hello"))
            return relay_status(k)["backlog"] == 0

        wait_for(interrupt)
        ours = [each for each in server.messages() if each.subject != "kalends.note"]
        assert [envelope_of(each) for each in ours] == list(k.events())
        assert not any("Nats-Expected-Last-Msg-Id" in each.headers for each in ours)


def test_an_event_that_a_cluster_once_refused_does_not_wait_out_the_duplicate_window(tmp_path):
    with NatsCluster(tmp_path) as cluster, open_on(cluster.url, tmp_path / "home") as k:
        k.run_until(NOW)
        k.sql("DROP JOB a")
        headers = {"Nats-Msg-Id": list(k.events())[-1]["id"], "Nats-Expected-Last-Sequence": "99"}
        with pytest.raises(APIError, match="wrong last sequence"):
            cluster.survivor.jetstream(lambda js: js.publish("kalends.x", b"", headers=headers))
        k.start()
        wait_for(lambda: relay_status(k)["backlog"] == 0)
        assert cluster.survivor.envelopes() == list(k.events())


def test_a_purged_stream_goes_on_though_another_server_gives_another_time_for_it(tmp_path):
    with NatsCluster(tmp_path) as cluster, open_on(cluster.url, tmp_path / "home") as k:
        k.start()
        wait_for(lambda: relay_status(k)["backlog"] == 0)
        k.stop()
        cluster.survivor.jetstream(lambda js: js.purge_stream("KALENDS"))
        raw(tmp_path / "home", "UPDATE relay_status SET stream_created = 'as another server said'")
        k.sql("DROP JOB a")
        k.run_until(NOW)
        assert cluster.survivor.envelopes() == list(k.events())[1:]


def test_the_stream_is_read_with_one_of_three_servers_down(tmp_path):
    def read(reader):
        return [delivery.number for batch in reader.backlog() for delivery in batch]

    with NatsCluster(tmp_path) as cluster:
        with open_on(cluster.url, tmp_path / "home") as k:
            k.start()
            wait_for(lambda: relay_status(k)["backlog"] == 0)
        cluster.servers[wait_for(cluster.stream).cluster.leader].kill()
        for _ in range(3):
            with StreamReader(cluster.url, NatsConfig(), tmp_path) as reader:
                assert read(reader) == [1]


def test_a_cluster_too_small_for_three_replicas_gets_one_and_a_warning(tmp_path, caplog):
    with NatsCluster(tmp_path, size=2) as cluster, open_on(cluster.url, tmp_path / "home") as k:
        k.start()
        wait_for(lambda: relay_status(k)["backlog"] == 0)
        assert replicas_on(cluster.survivor) == 1
    assert "Stream KALENDS has one replica" in caplog.text


def test_a_lone_server_gets_one_replica_and_no_warning(tmp_path, nats_server, caplog):
    with open_on(nats_server.url, tmp_path) as k:
        k.run_until(NOW)
    assert replicas_on(nats_server) == 1
    assert "replica" not in caplog.text


def test_replicas_that_were_asked_for_are_waited_for(tmp_path, nats_server, caplog):
    with open_on(nats_server.url, tmp_path, replicas=3) as k:
        k.run_until(NOW)
        assert "cannot have 3 replicas" in relay_status(k)["last_error"]
    assert "lower nats.replicas" in caplog.text
    assert nats_server.messages() == []
