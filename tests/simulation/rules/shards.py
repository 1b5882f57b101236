"""Parents and their children, re-runs, and the daily figures."""

import re
from collections import Counter, defaultdict

from tests.simulation.rules.record import end_of, keep_up
from tests.support.checker import TRIGGERED, content, custom, run_of, waits_its_turn


def check_families(record):
    """A run has one child for each of its shards, lasts as long as they, and sums them up."""
    shards, wanted, children = {}, {}, defaultdict(dict)
    started, ended = set(), {}
    for event, what, jobs in record.walk():
        data = custom(event)
        if what.startswith("kalends-shard."):
            keep_up(shards, event)
        elif what == TRIGGERED and (job := jobs[event["subject"]]).has_body:
            if job.nodes and job.nodes.startswith("EVERY"):
                continue  # the log does not say which nodes were there
            chosen = _chosen(job.partition, shards)
            if chosen and (earlier := children.get(data.get("rerunOf"))):
                chosen &= {name for run, name in earlier.items() if ended[run] != "COMPLETED"}
                assert chosen, f"a re-run with no shard left: {event}"
            wanted[run_of(event)] = chosen
        elif what == "taskrun.queued" and "parentRun" in data and data["attempt"] == 1:
            assert data["parentRun"] not in ended, f"a parent ended before its child: {event}"
            children[data["parentRun"]][run_of(event)] = data["shard"]
        elif what == "taskrun.started":
            started.add(run_of(event))
            assert data.get("parentRun", run_of(event)) in started, f"before its parent: {event}"
        if end := end_of(event, what, jobs):
            ended[end.run] = end.state
            if states := {ended.get(child) for child in children.get(end.run, ())}:
                assert None not in states, f"a parent ended before its child: {event}"
                complete = states == {"COMPLETED"}
                assert (end.state == "COMPLETED") == complete, f"unlike its children: {event}"
    for run, chosen in wanted.items():
        got = sorted(children.get(run, {}).values())
        assert got == sorted(chosen), f"run {run} has the shards {got}, not {sorted(chosen)}"
    for parent, own in children.items():
        assert parent in ended or own.keys() - ended.keys(), f"{parent} outlasts its children"
        _check_rows(record, parent, own)
    return {"parents": len(children), "children": sum(map(len, children.values()))}


def check_reruns(record):
    """A re-run is of the same job and slot, and keeps the values that it still has a use for."""
    fired, count = {}, 0
    for event, what, _ in record.walk():
        if what != TRIGGERED and not waits_its_turn(event):
            continue
        fired[run := run_of(event)] = event
        if original := custom(event).get("rerunOf"):
            count, first = count + (what == TRIGGERED), fired[original]
            assert _occasion(event) == _occasion(first), f"a re-run of another slot: {event}"
            then, now = (custom(each).get("parameters", {}) for each in (first, event))
            same = all(now.get(name, value) == value for name, value in then.items())
            assert same, f"a re-run with other values: {event}"
        assert run not in record.runs or record.runs[run]["rerun_of"] == original
    return {"re-runs": count}


def check_daily(record, forgotten_jobs):
    """Each ended run counts once, and no child does."""
    ends = filter(None, (end_of(*step) for step in record.walk()))
    wanted = Counter(
        (end.job, end.state.lower())
        for end in ends
        if end.parent is None and end.job not in forgotten_jobs
    )
    got = Counter()
    for row in record.daily:
        for state in ("completed", "failed", "cancelled"):
            got[row["job_uuid"], state] += row[state]
    assert got == wanted, f"sys.job_daily has {got - wanted} too many, and lacks {wanted - got}"


def _check_rows(record, parent, children):
    assert parent not in record.attempted, f"the parent {parent} has an attempt"
    assert not record.runs.get(parent, {}).get("assigned_node_uuid"), f"{parent} has a node"
    for child in children.keys() & record.runs.keys():
        row = record.runs[child]
        assert (row["parent_run_uuid"], row["shard_name"]) == (parent, children[child])


def _occasion(event):
    return event["subject"], content(event)["scheduledTime"]


def _chosen(rule, shards):
    """Of DYNAMIC rules it knows only that one label has one value."""
    if rule is None:
        return set()
    if rule == "ALL_SHARDS":
        return set(shards)
    if rule.startswith(("SINGLE_SHARD", "SHARD_SET")):
        return set(re.findall(r"'(\w+)'", rule)) & shards.keys()
    label, value = re.fullmatch(r"DYNAMIC \(?(\w+) = '(\w+)'\)?", rule).groups()
    return {name for name, shard in shards.items() if shard["labels"].get(label) == value}
