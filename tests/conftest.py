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
_SLOW = (
    "tests/acceptance/test_agents.py",
    "tests/acceptance/test_kills.py",
    "tests/browser/",
    "tests/cluster/",
    "tests/integration/nats/test_cluster.py",
    "tests/simulation/test_simulation.py::test_every_slot_of_a_random_history",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(_SLOW):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """The collector would walk all the tests' modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
