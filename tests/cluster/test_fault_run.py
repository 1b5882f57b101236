"""The fault run's short form. `python -m tests.cluster.fault_run` is the whole of it."""

import pytest

from tests.cluster.fault_run import fault_run


@pytest.mark.timeout(400)
def test_nothing_is_lost_or_done_twice_by_three_nodes_under_random_faults(tmp_path):
    print(*fault_run(tmp_path, faults=10, jobs=30, seed="1", lease=3), sep="\n")
