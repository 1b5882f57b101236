import pytest

from tests.cluster.nodes import Cluster


@pytest.fixture
def cluster(tmp_path, postgres_server, postgres_url):
    with Cluster(tmp_path, postgres_server.port, postgres_url) as cluster:
        yield cluster
