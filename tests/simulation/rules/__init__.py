"""The checker's rules for shards, pools, followers, waiting, events, outcomes and approvals.

They judge from the published events, the views and the test's notes of what it sent, and use none
of the product's decisions.
"""

from collections import Counter

from tests.simulation.rules.approvals import check_approvals
from tests.simulation.rules.deferrals import check_deferrals, check_windows
from tests.simulation.rules.followers import check_followers
from tests.simulation.rules.incoming import check_incoming
from tests.simulation.rules.outcomes import check_outcomes
from tests.simulation.rules.pools import check_pools
from tests.simulation.rules.record import Record
from tests.simulation.rules.shards import check_daily, check_families, check_reruns

FIGURES = (
    "parents",
    "children",
    "re-runs",
    "starts in a pool",
    "starts that filled a pool",
    "causes",
    "causes missed",
    "deferred firings",
    "deferred firings missed",
)
DELIVERY_FIGURES = (
    "events sent",
    "events sent again",
    "event matches forbidden",
    "event matches triggered",
    "event matches missed",
    "queued hand-offs",
    "hand-offs sent again",
    "awaited attempts",
    "awaited attempts timed out",
    "reports that stood",
    "reports that were late",
    "requests approved",
    "requests rejected",
    "requests expired",
    "requests cancelled",
    "covered slots approved",
    "covered firings approved",
    "covered firings overridden",
)
NODE_FIGURES = (
    "starts on an agent",
    "starts of a child on its own node",
    "attempts lost with an agent",
    "successes told",
)


def check_pipelines(kalends, events, forgotten_jobs=(), deliveries=(), reports=()):
    """Raises if a rule is broken. Otherwise counts what the rules were put to."""
    return check_record(Record(kalends, events, deliveries, reports), forgotten_jobs)


def check_record(record, forgotten_jobs=()):
    figures = Counter()
    for check in (check_families, check_reruns, check_pools, check_followers, check_deferrals):
        figures.update(check(record))
    for check in (check_incoming, check_outcomes, check_approvals):
        figures.update(check(record))
    check_windows(record)
    check_daily(record, forgotten_jobs)
    return figures
