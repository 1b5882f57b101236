import pytest

from tests.support.harness import Harness


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def store(request, kept, home):
    """A copy of the kept store, which nothing has opened yet."""
    if kept.database == "sqlite":
        return kept.copy_to_home(home)
    url = request.getfixturevalue("postgres_url")
    kept.load_into(request.getfixturevalue("postgres_server"), url)
    return url


@pytest.fixture
def k(kept, home, store):
    harness = Harness(home, kept.record["end"], store=store)
    with harness.kalends:
        yield harness
