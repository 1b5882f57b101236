import pytest

from kalends.runtime import suspicion
from tests.cluster.nodes import Cluster


@pytest.fixture
def cluster(tmp_path, postgres_server, postgres_url, monkeypatch):
    monkeypatch.setattr(suspicion, "GRACE_SECONDS", 0)
    with Cluster(tmp_path, postgres_server.port, postgres_url) as cluster:
        yield cluster
