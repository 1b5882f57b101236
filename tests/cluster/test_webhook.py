"""The webhook on several nodes."""

from tests.support.metrics import scrape
from tests.support.needs import wait_for
from tests.support.receiver import Receiver, failing


def test_only_the_leader_posts_and_the_next_goes_on_where_it_stopped(cluster):
    with Receiver() as receiver:
        receiver.listen()
        first, second = (cluster.threads(webhook={"url": f"{receiver.url}/{n}"}) for n in (1, 2))
        cluster.sql(failing("sent"))
        receiver.taken(1)
        receiver.answer = 503
        cluster.sql(failing("waits"))
        wait_for(lambda: len(receiver.requests) > 1)
        assert {request.path for request in receiver.requests} == {"/hook/1"}
        assert scrape(first.store)["nodes_live"] == scrape(second.store)["nodes_live"] == 2
        first.service.stop()
        receiver.answer = 200
        assert receiver.names(2) == ["sent", "waits"]
        assert receiver.requests[-1].path == "/hook/2"
