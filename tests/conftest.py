import gc

import pytest

pytest.register_assert_rewrite("tests.support", "tests.simulation")
pytest_plugins = [
    "tests.support.harness",
    "tests.support.live",
    "tests.support.nats",
    "tests.support.postgres",
    "tests.support.served",
    "tests.support.smtp",
]
_SLOW_FOLDERS = ("tests/browser/", "tests/cluster/")


def pytest_itemcollected(item):
    if item.nodeid.startswith(_SLOW_FOLDERS):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """The collector would walk all the tests' modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
