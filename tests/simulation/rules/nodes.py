"""An attempt starts only on a node that its job names, and no agent has more than it can take."""

from collections import Counter

from tests.support.checker import custom, run_of

HOSTS, CAPACITY = ("db1", "db2"), 2


def check_nodes(record):
    own_host, running, figures = {}, {}, Counter()
    for event, what, jobs in record.walk():
        data = custom(event)
        if what == "taskrun.queued" and data.get("shard") in HOSTS:
            own_host[run_of(event)] = data["shard"]
        elif what == "taskrun.started" and (host := data.get("host")):
            rule = jobs[data["jobId"]].nodes
            named = [each for each in HOSTS if rule and (each in rule or "role" in rule)]
            allowed = [own_host[run]] if (run := run_of(event)) in own_host else named
            assert host in allowed if allowed else host not in HOSTS, f"on the wrong node: {event}"
            if host in HOSTS:
                running[event["subject"]] = host
                assert list(running.values()).count(host) <= CAPACITY, f"too many: {event}"
                figures["starts on an agent"] += 1
                figures["starts of a child on its own node"] += run in own_host
        elif what == "taskrun.finished" and running.pop(event["subject"], None):
            figures["attempts lost with an agent"] += data.get("errorKind") == "lost"
    return figures
