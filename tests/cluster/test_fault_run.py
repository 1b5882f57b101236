"""The fault run's short form, which has each kind of fault once or twice."""

import pytest

from kalends.domain.instants import iso
from tests.cluster.agents import check_placement
from tests.cluster.fault_run import fault_run, longest_pause


@pytest.mark.timeout(400)
def test_nothing_is_lost_or_done_twice_by_three_nodes_under_random_faults(tmp_path):
    print(*fault_run(tmp_path, faults=31, jobs=30, seed="1", lease=3), sep="\n")


def test_a_pause_in_firing_counts_but_for_the_stores_outages():
    def fired(second, trigger):
        content = {"trigger": {"type": trigger}}
        return {"time": iso(second * 1000), "data": {"subject": {"content": content}}}

    events = [fired(1, "schedule"), fired(20, "manual"), fired(41, "schedule")]
    assert longest_pause(events, 0, 45, [(5, 15), (44, 45)])[0] == 30


@pytest.mark.parametrize(
    ("recorded", "noted"),
    [(("on_db", "web1"), None), (("shell", "db1"), None), (("on_db", "db1"), ("on_db", "db2"))],
)
def test_the_checker_catches_an_attempt_on_the_wrong_node(recorded, noted):
    attempts, bodies = ([(e[0], "run", 1, e[1])] if e else [] for e in (recorded, noted))
    with pytest.raises(AssertionError, match="node"):
        check_placement(attempts, bodies)
