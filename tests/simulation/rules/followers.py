"""Each ended run of a followed job has exactly one fate in each follower."""

from collections import Counter, defaultdict

from tests.simulation.rules.record import end_of
from tests.support.checker import DEFERRED, MISSED, TRIGGERED, custom, run_of


def check_followers(record):
    """A cause fires its follower, is deferred or is missed, at the instant at which it ends.

    Or else it is no cause of that follower's, or is a success that waits for the other jobs'.
    """
    owed, succeeded = defaultdict(dict), defaultdict(set)  # by follower
    followers, between_attempts, failing_parents, figures = {}, set(), set(), Counter()
    for event, what, jobs in record.walk():
        subject, data = event["subject"], custom(event)
        if what in (TRIGGERED, MISSED, DEFERRED):
            if "causedBy" in data:
                _answer(record, event, what, owed[subject], figures)
        elif subject in jobs:
            job = followers[subject] = jobs[subject]
            succeeded[subject] &= job.follows
            # A follower hears of a statement's causes at its end, when it may no longer listen.
            for run, (cause, time) in list(owed[subject].items()):
                if time == event["time"] and (job.removed or cause not in job.follows):
                    del owed[subject][run]
            if job.removed or not job.follows:
                del followers[subject]
        elif what == "taskrun.queued" and data["attempt"] > 1:
            between_attempts.add(run_of(event))
        elif what == "taskrun.started":
            between_attempts.discard(run_of(event))
        if (end := end_of(event, what, jobs)) is None:
            continue
        failed = end.state == "FAILED" or end.run in between_attempts or end.run in failing_parents
        if end.parent is None:
            for id, job in followers.items():
                if end.job in job.follows and _fires(job, end, failed, succeeded[id]):
                    owed[id][end.run] = end.job, event["time"]
                    succeeded[id].clear()
        elif failed:
            failing_parents.add(end.parent)
    unanswered = {follower: list(runs) for follower, runs in owed.items() if runs}
    assert not unanswered, f"causes with no fate: {unanswered}"
    return figures


def _fires(follower, end, failed, succeeded):
    if follower.ending != "SUCCEEDS":
        return failed or follower.ending == "FINISHES"
    if end.state != "COMPLETED":
        return False
    succeeded.add(end.job)
    return succeeded == follower.follows


def _answer(record, event, what, owed, figures):
    data = custom(event)
    cause = data["causedBy"]
    if not data.get("deferred"):
        assert cause["runId"] in owed, f"a second fate, or one with no cause: {event}"
        assert owed.pop(cause["runId"]) == (cause["jobId"], event["time"]), f"late: {event}"
        figures["causes"] += 1
    figures["causes missed"] += what == MISSED
    if row := record.runs.get(run_of(event)):
        assert row["caused_by"] == cause["runId"], f"its row names another cause: {event}"
