"""Checks the promises against what a store holds. The simulation and the kill test share it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime

from kalends.adapters.store.maintenance.replay import replay
from kalends.application.history.slot_fates import slot_fates
from tests.support.harness import content, kind
from tests.support.upstream import validate_cdevent

TRIGGERED, MISSED = "scheduledexecution.triggered", "scheduledexecution.missed"
DEFERRED, REPORTED = "kalends-job.deferred", "kalends-run.reported"
RESENT = "resent"  # the `triggered` of a hand-off's retry, which is no new firing


@dataclass
class Evidence:
    events: list  # the log, as CloudEvents
    gaps: list  # (job_uuid, first_slot, last_slot, slot_count)
    runs: dict  # job_run_uuid -> (job_uuid, state)
    bodies: list  # (job_run_uuid, attempt), as each body noted itself

    @classmethod
    def of(cls, kalends, bodies):
        gaps = kalends.sql("SELECT job_uuid, first_slot, last_slot, slot_count FROM sys.job_gaps")
        runs = kalends.sql("SELECT job_run_uuid, job_uuid, state FROM sys.job_runs")
        return cls(
            list(kalends.events()),
            [tuple(row.values()) for row in gaps.rows],
            {row["job_run_uuid"]: (row["job_uuid"], row["state"]) for row in runs.rows},
            list(bodies),
        )

    def of_kind(self, *kinds):
        return [event for event in self.events if meaning(event) in kinds]


def instant(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


def custom(event):
    return event["data"].get("customData", {})


def meaning(event):
    """Its kind, or RESENT."""
    what = kind(event)
    return RESENT if what == TRIGGERED and "attempt" in custom(event) else what


def waits_its_turn(event):
    """Whether it announces a hand-off whose run is open, but which has not been sent."""
    return kind(event) == DEFERRED and custom(event)["detail"] == "its run waits for its turn"


def run_of(event):
    """Of an attempt's event or a decision. A miss has one only if it had waited."""
    if kind(event).startswith(("taskrun", REPORTED)):
        return event["subject"].partition("/")[0]
    return content(event).get("triggeredExecution", {}).get("id") or custom(event).get("runId")


def trigger_of(event):
    return content(event).get("trigger", {}).get("type") or custom(event).get("trigger", "schedule")


def slots_that_waited(evidence):
    """As (job_uuid, slot)."""
    return {
        (event["subject"], instant(content(event)["scheduledTime"]))
        for event in evidence.of_kind(DEFERRED)
        if trigger_of(event) == "schedule"
    }


def check_slots(evidence, expected):
    """Each slot has exactly one fate, which is one that it may have, and nothing else has any.

    `expected` is {job_uuid: {slot: allowed fates}}. Gives {job_uuid: {slot: fate}}. A slot is
    `pending` while it waits for a window, which it may do only where it may be triggered.
    """
    found = defaultdict(lambda: defaultdict(list))
    for event in evidence.of_kind(TRIGGERED, MISSED, DEFERRED):
        if trigger_of(event) == "schedule":
            slot = instant(content(event)["scheduledTime"])
            fates = found[event["subject"]][slot]
            if custom(event).get("deferred") and "pending" in fates:
                fates.remove("pending")
            else:
                assert instant(event["time"]) >= slot, f"decided early: {event}"
            fates.append("pending" if kind(event) == DEFERRED else kind(event).partition(".")[2])
    for job, first, last, count in evidence.gaps:
        if job in expected:
            slots = [slot for slot in expected[job] if first <= slot <= last]
            assert (slots[:1], slots[-1:], len(slots)) == ([first], [last], count), (
                f"the gap {first}..{last} of {count} is not a range of the slots of {job}"
            )
            for slot in slots:
                found[job][slot].append("gap")
    for job, slots in found.items():
        for slot, got in slots.items():
            assert len(got) == 1, f"slot {slot} of {job} has several fates: {got}"
            assert job not in expected or slot in expected[job], f"{slot} is no slot of {job}"
    verdicts, waited = {}, slots_that_waited(evidence)
    for job, slots in expected.items():
        verdicts[job] = {slot: next(iter(found[job][slot]), "suspended") for slot in slots}
        for slot, fate in verdicts[job].items():
            said = "unaccounted for" if fate == "suspended" else fate
            allowed = ("triggered" if (job, slot) in waited else fate) in slots[slot]
            assert allowed, f"slot {slot} of {job} is {said}, not {set(slots[slot])}"
    return verdicts


def check_listing(store, verdicts, waited=()):
    """`kalends slots` tells the same story, the suspended slots included.

    Only the slots that `waited` for a window may get their fates out of turn.
    """
    with store.read() as reading:
        for job, slots in verdicts.items():
            rows = slot_fates(reading.log, job, 0, max(slots, default=0) + 1)
            listed = [row[:2] for row in rows]
            assert sorted(listed) == sorted(slots.items()), f"the listing of {job}"
            in_turn = [slot for slot, _ in listed if (job, slot) not in waited]
            assert in_turn == sorted(in_turn), f"the order of the listing of {job}"


def check_runs(
    evidence, *, forgotten_jobs=(), pruned_before=0, may_overlap=(), most_at_once=None, agents=()
):
    """Each firing has one run, whose attempts follow one another and each end once.

    So has each child of that run. OVERLAP goes by the parent, and only the children take workers.
    A hand-off that awaits its outcome takes none, and may have its run before it is triggered.
    `most_at_once` is for the server's workers, and leaves out the hosts that are `agents`.
    """
    fired, no_worker = Counter(), set()
    job_of = {run_of(e): e["subject"] for e in evidence.of_kind(DEFERRED) if waits_its_turn(e)}
    for event in evidence.of_kind(TRIGGERED):
        fired[run := run_of(event)] += 1
        job_of[run] = event["subject"]
        if custom(event).get("awaitsOutcome"):
            no_worker.add(run)
    assert set(fired.values()) <= {1}, "two firings share a run"
    parent_of = {}
    for event in evidence.of_kind("taskrun.queued"):
        if parent := custom(event).get("parentRun"):
            assert parent in fired, f"a child of a run that no firing made: {event}"
            parent_of[run_of(event)], job_of[run_of(event)] = parent, job_of[parent]
    no_worker.update(parent_of.values())
    never_fired = {run_of(event) for event in evidence.of_kind(DEFERRED)} - set(fired)
    kept = set(evidence.runs) - (never_fired - set(job_of))
    for run in never_fired.intersection(evidence.runs):
        assert evidence.runs[run][1] in ("PENDING", "CANCELLED"), f"run {run} was never fired"
    assert kept <= set(job_of), "sys.job_runs has a run that no firing made"
    assert not any(job_of[run] in forgotten_jobs for run in kept), "a dropped job's run is left"
    # Retention counts from a run's end, which a late report does not move.
    steps = (event for event in evidence.events if kind(event) != REPORTED)
    last_seen = {e["data"]["context"].get("chainId"): instant(e["time"]) for e in steps}
    for run in set(job_of) - kept:
        gone = job_of[run] in forgotten_jobs or last_seen[run] < pruned_before
        assert gone, f"run {run} is not in sys.job_runs"

    stories, live, started, working = defaultdict(str), Counter(), set(), set()
    for event in evidence.of_kind("taskrun.queued", "taskrun.started", "taskrun.finished"):
        run, _, number = event["subject"].partition("/")
        job, step = job_of[run], kind(event).partition(".")[2][0]
        assert int(number or 1) == stories[run].count("q") + (step == "q"), f"out of turn: {event}"
        if step == "s":
            assert run not in never_fired, f"it started, and was never fired: {event}"
            if run not in no_worker:
                started.add((run, int(number or 1)))
            live[job] += run not in parent_of
            if run not in no_worker and custom(event).get("host") not in agents:
                working.add(run)
            assert live[job] == 1 or job in may_overlap, f"{job} runs twice at once"
            assert most_at_once is None or len(working) <= most_at_once, "too many at once"
        elif step == "f" and stories[run].endswith("s"):
            live[job] -= run not in parent_of
            working.discard(run)
        stories[run] += step if content(event).get("outcome") in (None, "failure", "error") else "F"
    for run, story in stories.items():
        last = story.replace("qsf", "", story.count("q") - 1)
        assert last in ("q", "qs", "qF", "qsf", "qsF"), f"run {run} went {story}"
        if run in kept:
            is_open = evidence.runs[run][1] in ("PENDING", "RUNNING")
            assert is_open == (last in ("q", "qs")), f"run {run} went {story}, unlike its row"
    handed_off = kept - set(stories)
    assert {evidence.runs[run][1] for run in handed_off} <= {"COMPLETED"}, "a run has no attempt"
    assert len(set(evidence.bodies)) == len(evidence.bodies), "an attempt's body ran twice"
    assert set(evidence.bodies) <= started, "a body ran with no started event"


def check_events(events, *, validate_every=1):
    """They follow one another with no hole, and pass the schemas."""
    previous = 0
    for number, event in enumerate(events):
        assert int(event["prevsequence"]) == previous, f"a hole before {event['sequence']}"
        previous = int(event["sequence"])
        if number % validate_every == 0:
            validate_cdevent(event["data"])
    assert len({event["id"] for event in events}) == len(events), "two events share an id"


def check_views(store):
    assert replay(store, repair=False).first == [], "the rebuilt views differ"
