"""One step of a scheduler: a single transaction, and then the launching of what it started.

It records the outcomes that have come in, fires what is due and starts what is ready, so under
load many runs share one fsync. Only the leader fires slots and does upkeep. Every node takes runs.

A step that fails is made again. On PostgreSQL it may have been committed all the same, so an
outcome counts only if its attempt is still running, and attempts that it may have started are
launched once the next step has seen them in the log. So are those of a step that was slow to
return: its node may have been frozen, and taken for dead. Whatever runs here, and the log no longer
assigns to this node, is stopped.
"""

import logging
import time
from math import ceil

from kalends.application.agents.assignment import assign_runs
from kalends.application.agents.orders import FENCED
from kalends.application.ports.executor import Executor, Task
from kalends.application.ports.store import NodeRole, Store, Transaction
from kalends.application.scheduling import deferrals, followers, passes
from kalends.application.scheduling.attempts import record_updates
from kalends.domain.instants import END_OF_TIME, SECOND, Instant
from kalends.domain.runs.outcome import ErrorKind, Outcome
from kalends.domain.system.settings import Settings
from kalends.runtime.agent_hub import AgentHub
from kalends.runtime.liveness import Liveness
from kalends.runtime.logging import log_events
from kalends.runtime.preloading import Preloading
from kalends.runtime.retention import Retention
from kalends.runtime.workers import Workers

log = logging.getLogger("kalends.scheduler")

# How long a node leaves runs beyond its share to its peers, and waits to be back in touch.
_PATIENCE = 150
# A node that is in touch cannot be expelled this soon, even on the shortest lease.
_SURE_SECONDS = 1


class Stepper:
    """Lives for one spell as a node. With `only_run` it starts that run and does nothing else."""

    def __init__(
        self,
        store: Store,
        workers: Workers,
        executor: Executor,
        settings: Settings,
        agents: AgentHub,
        live_since: Instant,
        only_run: str | None = None,
    ) -> None:
        self._store, self._workers, self._file_settings = store, workers, settings
        self._executor, self._only_run = executor, only_run
        self._retention, self._preloading = Retention(), Preloading()
        self._unlaunched: list[Task] = []
        self._agents = agents
        self._unwoken: set[str] = set()  # the agents with orders that may have been committed
        self._sharing_until: Instant | None = None
        self._crowded = False
        self._losses = store.losses
        self.liveness = Liveness(live_since)
        self.role = NodeRole()
        self.last_to_lead = False  # it leads, or no one has since it did
        self.next_work: Instant = 0
        self.head = self.idle_steps = 0

    def step(self, *, working: bool = True, through: Instant = END_OF_TIME) -> None:
        workers, node_id = self._workers, self._store.node_id
        with self._store.write() as tx:
            if self._losses != self._store.losses:
                self._losses = self._store.losses
                self.liveness.commits_lost(tx.now)
            ended, stuck, _ = news = workers.news()
            alive = workers.alive() - {attempt.task.run_id for attempt, _ in ended}
            ours = set(tx.catalog.runs_on(node_id) if ended or alive or self._unlaunched else ())
            record_updates(tx, ours, news.updates())
            tasks = [
                task
                for task in self._unlaunched
                if task.run_id in ours and tx.run(task.run_id).is_running(task.attempt)
            ]
            released = {attempt for attempt, _ in ended if not attempt.stuck}.union(stuck)
            settings = self._file_settings.overridden(tx.system.overrides)
            checked_in = time.monotonic()
            role = self._check_in(tx, settings, working=working)
            self.next_work = END_OF_TIME
            if not role.in_touch and (working or tasks):
                self.next_work = tx.now + _PATIENCE
            elif tasks:  # it does no more, so that it is quick enough to launch them
                self.next_work = min(tx.now, through)
            elif working:
                free = settings.max_concurrent_jobs - workers.busy + len(released)
                takes = passes.RunFilter(node_id, self._store.identity, role, self._only_run, alive)
                tasks = self._work(tx, settings, role, takes, free, through)
            if followers.fire_followers(tx):
                self.next_work = min(tx.now, through)
            may_stop = (ours and (alive or self._unlaunched)) or self._agents.any_busy
            stopping = tx.catalog.stopping_runs() if may_stop else []
            stops = [tx.run(run_id) for run_id, node in stopping if node == node_id]
            self._unwoken |= self._agents.still_to_stop(stopping)
            head, self._unlaunched = tx.log.head(), tasks
        self.head, self.idle_steps = head, 0 if tx.appended else self.idle_steps + 1
        self._set_role(role)
        workers.recorded(news)
        self._agents.wake(self._unwoken)
        self._unwoken = set()
        if role.in_touch and time.monotonic() - checked_in < _SURE_SECONDS:
            self._unlaunched = []
            for task in tasks:
                workers.launch(task)
        elif role.in_touch and tasks:
            self.next_work = min(tx.now, through)
        longest = tx.now + settings.polling_interval_seconds * SECOND
        self.liveness.meant_to_wake = max(tx.now, min(self.next_work, longest))
        for run in stops:
            workers.stop(run.id, run.stop_outcome or Outcome(ErrorKind.CANCELLED))
        for run_id in alive - ours:
            workers.stop(run_id, FENCED)
        log_events(tx.appended)

    def _check_in(self, tx: Transaction, settings: Settings, *, working: bool) -> NodeRole:
        candidate = working and self._only_run is None
        self.liveness.observe(tx, firing=candidate and settings.enabled)
        procedures = self._executor.procedures()
        role = tx.roster.check_in(self.liveness.live_since, procedures, candidate=candidate)
        if role.leads and not self.role.leads:
            self.liveness.take_over(tx.now, tx.roster.live_since())
        return role

    def _set_role(self, role: NodeRole) -> None:
        if role.leads != self.role.leads and (role.peers or role.led_by_another):
            log.info("This node %s", "leads" if role.leads else "no longer leads")
        self.role = role
        self.last_to_lead = role.leads or (self.last_to_lead and not role.led_by_another)

    def _work(
        self,
        tx: Transaction,
        settings: Settings,
        role: NodeRole,
        takes: passes.RunFilter,
        free: int,
        through: Instant,
    ) -> list[Task]:
        live_since = self.liveness.live_since if role.leads else None
        # A restored store stays as it was restored, for an operator to look through.
        held = bool(tx.system.held_through)
        until, request = min(tx.now, through), None
        # One question in place of three, since on a server each is a round trip.
        slot, deferral, _, *expiries = tx.catalog.next_work(tx.now)
        waits_end = any(each is not None and each <= tx.now for each in (deferral, *expiries))
        if waits_end and not held:
            passes.expire(tx)
        if live_since is not None:
            if waits_end:
                deferrals.release_due(tx, until, passes.CROWD_BATCH)
            most = passes.CROWD_BATCH if self._crowded else passes.FIRING_BATCH
            due = waits_end or (slot is not None and slot <= until)
            self._crowded = due and passes.fire_due(tx, live_since, until, most)
        elif not held and (role.leads or self._only_run):
            request = deferrals.release_requests(tx, until, passes.CROWD_BATCH, self._only_run)
        followers.fire_followers(tx)
        tasks = passes.start_ready(tx, self._share(tx, role, free, takes), takes)
        if offers := self._agents.offers():
            self._unwoken |= assign_runs(tx, offers)
        slot, deferral, retry, *expiries = tx.catalog.next_work(tx.now)
        others = [retry] if held else [retry, *expiries]
        firings = (request,) if live_since is None else (slot, deferral)
        others += [due for due in firings if due is not None and due <= through]
        prunes = role.leads and not held and self.liveness.trusts_the_clock(tx.now)
        if prunes and self._retention.run_pass(tx, settings.job_history_retention_days):
            others.append(until)
        # Not in a step that does anything else, whose commit it would delay.
        if live_since is not None and slot is not None and not tx.appended:
            soon = until < slot <= min(through, tx.now + settings.polling_interval_seconds * SECOND)
            if soon and self._preloading.run_pass(tx, slot):
                others.append(until)
        times = (each for each in (*others, self._sharing_until) if each is not None)
        self.next_work = min(times, default=END_OF_TIME)
        return tasks

    def _share(self, tx: Transaction, role: NodeRole, free: int, takes: passes.RunFilter) -> int:
        """How many runs to start. Peers get a moment to take theirs, and may fail to."""
        waited, self._sharing_until = self._sharing_until, None
        if not role.peers or free <= 0 or (waited is not None and tx.now >= waited):
            return free
        nodes = role.peers + 1
        ready = len(takes.ready(tx, free * nodes))
        running, own = len(tx.catalog.runs_on_servers()), len(tx.catalog.runs_on(takes.node_id))
        share = min(free, max(0, ceil((running + ready) / nodes) - own))
        if share < min(free, ready):
            self._sharing_until = waited or tx.now + _PATIENCE
        return share
