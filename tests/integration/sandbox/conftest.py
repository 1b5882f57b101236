"""Most of these tests only read, so a module's share one store of each kind, and its workers."""

from contextlib import closing

import pytest

from tests.integration.sandbox.office import Office


@pytest.fixture(scope="module")
def sqlite_office(tmp_path_factory):
    with closing(Office(tmp_path_factory.mktemp("office"), None)) as office:
        yield office


@pytest.fixture(scope="module")
def postgres_office(tmp_path_factory, postgres_server):
    postgres_server.execute("CREATE DATABASE sandbox_office")
    url = postgres_server.url("sandbox_office")
    with closing(Office(tmp_path_factory.mktemp("office"), url)) as office:
        yield office
    postgres_server.execute("DROP DATABASE sandbox_office WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def office(request):
    return request.getfixturevalue(f"{request.param}_office")


@pytest.fixture
def own_office(tmp_path, both_stores):
    with closing(Office(tmp_path / "home", both_stores)) as office:
        yield office
