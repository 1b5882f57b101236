"""The events and the rows that the rules read, with each job as it stood at each event."""

import re
from typing import NamedTuple

from tests.support.checker import TRIGGERED, content, custom, meaning, run_of

REVISED = {
    f"{subject}.{predicate}"
    for subject in ("scheduledexecution", "kalends-job")
    for predicate in ("created", "modified")
}
_REMOVED = ("scheduledexecution.canceled", "kalends-job.removed")
_UNITS = {"s": 1000, "m": 60_000, "h": 3_600_000}
_STATES = {"success": "COMPLETED", "failure": "FAILED", "error": "FAILED", "cancel": "CANCELLED"}


class Job(NamedTuple):
    has_body: bool
    group: str | None
    follows: frozenset
    ending: str | None
    pools: frozenset
    windows: frozenset
    partition: str | None
    nodes: str | None
    removed: bool  # archived or dropped
    revision: int
    schedule: dict
    target: dict
    timeout: int  # in milliseconds


class End(NamedTuple):
    run: str
    job: str
    state: str
    parent: str | None = None


class Record:
    def __init__(self, kalends, events, deliveries=(), reports=()):
        """`deliveries` and `reports` are the test's own notes of what it sent."""

        def rows(query):
            return kalends.sql(query).rows

        self.events, self.deliveries, self.reports = events, list(deliveries), list(reports)
        columns = "state, assigned_node_uuid, parent_run_uuid, shard_name, caused_by, rerun_of"
        runs = rows(f"SELECT job_run_uuid, {columns} FROM sys.job_runs")
        self.runs = {row["job_run_uuid"]: row for row in runs}
        attempts = rows("SELECT job_run_uuid, attempt, state, error_kind FROM sys.job_attempts")
        self.attempts = {(row["job_run_uuid"], row["attempt"]): row for row in attempts}
        self.attempted = {run for run, _ in self.attempts}
        self.daily = rows("SELECT job_uuid, completed, failed, cancelled FROM sys.job_daily")
        self.pools = rows("SELECT pool_name, size, running FROM sys.pools")
        history = rows("SELECT job_uuid, revision, ddl FROM sys.job_history WHERE ddl IS NOT NULL")
        self._ddl = {(row["job_uuid"], row["revision"]): row["ddl"] for row in history}

    def walk(self):
        """Each event, with its kind and the jobs by uuid as they stand after it."""
        jobs = {}
        for event in self.events:
            what, subject = meaning(event), event["subject"]
            if what in REVISED:
                jobs[subject] = _job(event, self._ddl[subject, custom(event)["revision"]])
            elif what in _REMOVED:
                jobs[subject] = jobs[subject]._replace(removed=True)
            yield event, what, jobs


def end_of(event, what, jobs):
    """The end of a run, if the event is one. A hand-off that awaits nothing ends as it fires."""
    awaits = custom(event).get("awaitsOutcome")
    if what == TRIGGERED and not (awaits or jobs[event["subject"]].has_body):
        return End(run_of(event), event["subject"], "COMPLETED")
    if what != "taskrun.finished" or "retryAt" in (data := custom(event)):
        return None
    state = _STATES[content(event)["outcome"]]
    return End(run_of(event), data["jobId"], state, data.get("parentRun"))


def keep_up(things, event):
    """Follows the events of pools, shards, windows or policies, by name."""
    if (after := content(event)["after"]) is None:
        del things[event["subject"]]
    else:
        things[event["subject"]] = after


def keep_up_grants(grants, event):
    """`grants` is a set of a user's name with a role's name or a job's uuid."""
    told = content(event)
    on = told.get("objectName" if told["privilege"] == "ROLE" else "objectId")
    (grants.add if meaning(event).endswith("granted") else grants.discard)((told["grantee"], on))


def _job(event, ddl):
    def clause(keyword):
        found = re.search(rf"^\s*{keyword} (.*?);?$", ddl, re.MULTILINE)
        return found and found[1]

    def names(keyword):
        return frozenset(re.findall(r"\w+", clause(keyword) or ""))

    data = custom(event)
    schedule, timeout = data["schedule"], re.findall(r"(\d+)(\w)", clause("TIMEOUT =") or "")
    return Job(
        "body" in data,
        data.get("group"),
        frozenset(job["id"] for job in schedule.get("jobs", ())),
        schedule.get("ending"),
        names("POOL"),
        names("CHANGE WINDOW"),
        clause("PARTITION BY"),
        clause("ON(?= NODES| EVERY NODE)"),
        data["state"] == "ARCHIVED",
        data["revision"],
        schedule,
        content(event)["target"],
        sum(int(amount) * _UNITS[unit] for amount, unit in timeout),
    )
