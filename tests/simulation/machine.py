"""A Hypothesis state machine: random statements, bodies, restarts and clock steps."""

import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from kalends import KalendsError
from tests.simulation import model
from tests.simulation.calendar_model import OnCalendar
from tests.simulation.choices import (
    CALENDARS,
    GROUPS,
    HOUR,
    MINUTE,
    SECOND,
    STARTS,
    bodies,
    extras,
    picks,
    schedules,
    spans,
)
from tests.simulation.rules.nodes import HOSTS
from tests.simulation.world import CONFIG, FAILURE, World
from tests.support import checker
from tests.support.evidence import archive_away, redact, seal
from tests.support.harness import content, ms


class Machine(RuleBasedStateMachine):
    def __init__(self, tally, store=None):
        """`tally` counts the fates, over all examples."""
        super().__init__()
        self.tally, self.store = tally, store
        self.home = Path(tempfile.mkdtemp(prefix="kalends-simulation-"))
        self.world = None
        self.jobs, self.gone = {}, []
        self.groups, self.freezes, self.days = {}, [], CALENDARS[0]
        self.forgotten, self.may_overlap, self.fixed_delay = set(), set(), set()
        self.enabled, self.live_since, self.serial = True, 0, 0
        self.latest = 0  # the furthest that the clock has been

    @initialize(start=st.sampled_from(STARTS), data=st.data())
    def begin(self, start, data):
        self.world = World(self.home, ms(start), self.store)
        self.sql("CREATE CHANGE WINDOW quarters ALLOW CRON '*/15 * * * *' FOR 10m")
        self.sql(f"CREATE CALENDAR cal {self.days}")
        self.start_scheduler()
        self.populate(data)

    def populate(self, data):
        for _ in range(3):
            self.create_job(data)

    def more_clauses(self, draw, body):
        """For a subclass: those of a new job."""
        return ""

    @rule(data=st.data())
    def create_job(self, data):
        self.add_job(data.draw, self.resolved(data.draw(schedules)))

    def add_job(self, draw, schedule, body=None):
        now, group = self.world.now, draw(st.sampled_from([None, *GROUPS]))
        body = body or draw(bodies)
        if len(self.jobs) >= 8 or self.groups.get(group) == "ARCHIVED":
            return
        overlap = draw(st.sampled_from(["SKIP", "SKIP", "QUEUE", "ALLOW", "REPLACE"]))
        catch_up = draw(st.sampled_from(["NONE", "LAST", "LAST", "ALL"]))
        jitter, upstream = draw(st.sampled_from([None, None, 20])), self.pick(draw(picks))
        self.serial += 1
        [row] = self.sql(
            f"CREATE JOB j{self.serial} SCHEDULE {schedule} OVERLAP {overlap} CATCH_UP {catch_up}"
            f" MAX_RETRIES 2 RETRY_BACKOFF 40s JITTER {jitter or 0} {draw(extras)}"
            f" {f'GROUP {group}' if group else ''}"
            f" {f'DEPENDS ON {upstream}' if draw(picks) > 75 and upstream else ''}"
            f" {self.more_clauses(draw, body)} {body}"
        )
        job = model.Job(row["job_uuid"], schedule, now, now, catch_up, jitter, group)
        job.group_state = self.groups.get(group, "ENABLED")
        self.jobs[f"j{self.serial}"] = job
        if overlap == "ALLOW":
            self.may_overlap.add(job.uuid)
        self.react()

    @precondition(lambda self: not self.fixed_delay)
    @rule(body=bodies)
    def create_fixed_delay_job(self, body):
        [row] = self.sql(f"CREATE JOB delayed SCHEDULE EVERY 2m AFTER COMPLETION {body}")
        self.fixed_delay.add(row["job_uuid"])
        self.react()

    @rule(pick=picks, schedule=schedules)
    def reschedule(self, pick, schedule):
        if (name := self.pick(pick)) and not self.jobs[name].archived:
            schedule = self.resolved(schedule)
            reset = "" if isinstance(schedule, OnCalendar) else "RESET CALENDAR"
            self.sql(f"ALTER JOB {name} SET SCHEDULE {schedule} {reset}")
            self.changed(name, schedule=schedule)

    @rule(days=st.sampled_from(CALENDARS))
    def replace_calendar(self, days):
        self.sql(f"CREATE OR REPLACE CALENDAR cal {days}")
        self.days = days
        for job in self.jobs.values():
            if isinstance(job.schedule, OnCalendar) and job.schedule.days != days:
                job.change(self.world.now, schedule=self.resolved(job.schedule))
        self.react()

    @rule(pick=picks, state=st.sampled_from(["PAUSED", "DISABLED", *["ENABLED"] * 3]), span=spans)
    def set_state(self, pick, state, span):
        if (name := self.pick(pick)) and not self.jobs[name].archived:
            until = self.world.now + span if state == "PAUSED" and pick % 2 else None
            tail = f"UNTIL '{model.moment(until)}'" if until else ""
            self.sql(f"ALTER JOB {name} SET STATE = {state} {tail}")
            self.changed(name, state=state, until=until)

    @rule(pick=picks)
    def archive_or_restore(self, pick):
        if (name := self.pick(pick)) and self.jobs[name].group_state != "ARCHIVED":
            restoring = self.jobs[name].state == "ARCHIVED"
            self.sql(f"{'RESTORE' if restoring else 'ARCHIVE'} JOB {name}")
            self.changed(name, state="PAUSED" if restoring else "ARCHIVED")

    @rule(
        group=st.sampled_from(GROUPS),
        state=st.sampled_from(["ENABLED"] * 2 + ["PAUSED", "ARCHIVED"]),
    )
    def set_group_state(self, group, state):
        if members := [job for job in self.jobs.values() if job.group == group]:
            self.sql(f"ALTER JOB GROUP {group} SET STATE = {state}")
            self.groups[group] = state
            for job in members:
                job.change(self.world.now, group_state=state)
            self.react()

    @rule(pick=picks, keep=st.booleans())
    def drop_job(self, pick, keep):
        if len(self.jobs) > 3:
            name = self.pick(pick)
            self.sql(f"DROP JOB {name} {'KEEP HISTORY' * keep} CASCADE")
            self.gone.append(job := self.jobs.pop(name))
            job.drop(self.world.now)
            if not keep:
                self.forgotten.add(job.uuid)
            self.react()

    @rule(pick=picks, what=st.sampled_from(["EXECUTE", "BACKFILL", "CANCEL"]))
    def act_by_hand(self, pick, what):
        runs = self.sql("SELECT job_run_uuid FROM sys.job_runs WHERE completed_at IS NULL")
        statement = {
            "EXECUTE": f"EXECUTE JOB {self.pick(pick)}",
            "BACKFILL": f"BACKFILL JOB {self.pick(pick)} FROM NOW - 10m TO NOW",
            "CANCEL": f"CANCEL JOB RUN '{runs[pick % len(runs)]['job_run_uuid'] if runs else ''}'",
        }[what]
        with suppress(KalendsError):  # none of these changes a slot's fate, granted or refused
            self.sql(statement)
        self.react()

    @rule(lead=spans, span=spans)
    def freeze(self, lead, span):
        start = self.world.now + lead
        self.freezes.append((self.world.installation.store.head(), start, start + span))
        self.sql(
            f"CREATE CHANGE WINDOW f{len(self.freezes)} FREEZE FROM '{model.moment(start)}'"
            f" TO '{model.moment(start + span)}' FOR ALL JOBS"
        )
        self.react()

    @rule()
    def shorten_retention(self):
        self.sql("ALTER SYSTEM SET scheduler.job_history_retention_days = 1")
        self.react()

    @rule(span=spans)
    def disable_for_a_while(self, span):
        self.sql("ALTER SYSTEM SET scheduler.enabled = false")
        self.enabled = False
        self.react()
        self.let_time_pass(span)
        self.sql("ALTER SYSTEM RESET scheduler.enabled")
        self.enabled, self.live_since = True, self.world.now
        self.react()

    @rule(span=spans, again=spans)
    def let_time_pass(self, span, again=0):
        """Firing must need no segment."""
        end = self.world.now + span + again
        with archive_away(self.world.installation.store.archive.folder):
            self.world.live_until(end) if self.world.scheduler else self.world.set_clock(end)
            self.react()

    @rule(age=st.sampled_from([0, 0, MINUTE, HOUR]))
    def seal_the_old_log(self, age):
        self.tally["segments"] += len(seal(self.world, self.world.now + 1 - age).segments)

    @rule()
    def redact_the_failures_message(self):
        # No precondition: those must be alike each time, and the scheduler's order is not.
        if not self.world.has_failures:
            return
        self.world.has_failures = False
        try:
            self.tally["events redacted"] += redact(self.world, FAILURE).events
        except KalendsError as error:
            if "is open, and has the text" not in error.message:
                raise
        self.react()

    @rule(span=spans)
    def be_live(self, span):
        if not self.world.scheduler:
            self.start_scheduler()
        self.let_time_pass(span + 20 * MINUTE)

    @rule(crash=st.booleans(), down=st.sampled_from([0, 45 * SECOND, 20 * MINUTE, 26 * HOUR]))
    def stop_scheduler(self, crash, down):
        if self.world.scheduler:
            self.world.stop(crash=crash)
        self.world.set_clock(self.world.now + down)

    @precondition(lambda self: not self.world.scheduler)
    @rule()
    def start_scheduler(self):
        self.live_since = self.world.now
        self.world.start()
        self.react()

    @precondition(lambda self: self.world.scheduler)
    @rule(
        step=st.sampled_from(
            [29 * SECOND, MINUTE, 5 * MINUTE, 8 * HOUR, -20 * SECOND, -40 * MINUTE]
        )
    )
    def step_the_clock(self, step):
        now = self.world.now + step
        self.live_since = now if step > 0 else min(self.live_since, now)
        self.world.set_clock(now)
        self.react(doubtful_since=now - 30 * SECOND)

    def teardown(self):
        try:
            if self.world is not None:
                self.check()
        finally:
            if self.world is not None:
                self.world.close()
            shutil.rmtree(self.home)

    def check(self):
        if not self.world.scheduler:
            self.start_scheduler()
        self.let_time_pass(MINUTE)
        store = self.world.installation.store
        evidence = checker.Evidence.of(self.world.kalends, self.world.bodies)
        for job in self.jobs.values():
            job.close(self.world.now)
        jobs = [*self.jobs.values(), *self.gone]
        verdicts = checker.check_slots(evidence, {job.uuid: job.expected for job in jobs})
        checker.check_listing(store, verdicts, checker.slots_that_waited(evidence))
        checker.check_runs(
            evidence,
            forgotten_jobs=self.forgotten,
            pruned_before=self.latest - 24 * HOUR,
            may_overlap=self.may_overlap,
            most_at_once=CONFIG["scheduler"]["max_concurrent_jobs"],
            agents=HOSTS,
        )
        checker.check_events(evidence.events, validate_every=5)
        checker.check_views(store)
        self.check_freezes(evidence)
        self.check_catalog()
        for slots in verdicts.values():
            self.tally.update(slots.values())
        misses = evidence.of_kind("scheduledexecution.missed")
        self.tally.update(f"missed for {content(event)['reason']}" for event in misses)
        return evidence

    def check_freezes(self, evidence):
        for event in evidence.of_kind("scheduledexecution.triggered", "taskrun.started"):
            for declared, start, end in self.freezes:
                frozen = start <= checker.instant(event["time"]) < end
                assert not frozen or int(event["sequence"]) <= declared, f"in a freeze: {event}"

    def check_catalog(self):
        """Every acknowledged statement has left its mark."""
        rows = self.sql("SELECT job_name, state FROM sys.jobs WHERE job_name <> 'delayed'")
        assert {row["job_name"] for row in rows} == set(self.jobs)
        for row in rows:
            job = self.jobs[row["job_name"]]
            assert (row["state"] == "ARCHIVED") == job.archived
            assert isinstance(job.schedule, model.At) or (row["state"] == "ENABLED") == job.may_fire

    def sql(self, text):
        return self.world.kalends.sql(text).rows

    def pick(self, number):
        return sorted(self.jobs)[number % len(self.jobs)] if self.jobs else None

    def resolved(self, schedule):
        if isinstance(schedule, OnCalendar):
            return replace(schedule, days=self.days)
        return model.At(self.world.now + schedule) if isinstance(schedule, int) else schedule

    def changed(self, name, **change):
        self.jobs[name].change(self.world.now, **change)
        self.react()

    def react(self, doubtful_since=None):
        """Let the scheduler, if there is one, see the present. The model sees it too."""
        self.world.settle()
        self.latest = max(self.latest, self.world.now)
        for job in self.jobs.values() if self.world.scheduler else ():
            job.end_pause(self.world.now)
            if self.enabled:
                since = self.live_since
                job.scheduler_sees(self.world.now, since, doubtful_since or since)
