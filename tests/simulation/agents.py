"""An agent on the manual clock. It speaks to the real hub, and its bodies only take time."""

import json
from itertools import count
from typing import NamedTuple

from kalends.application.agents import roster
from kalends.application.agents.identity import node_id_of
from kalends.application.agents.messages import AgentReport, HeldAttempt, Poll
from kalends.application.scheduling.attempts import AttemptUpdate
from kalends.domain.runs.outcome import ErrorKind, Outcome
from kalends.runtime.agent_hub import OpenPoll
from tests.simulation.rules.nodes import CAPACITY
from tests.simulation.world import FAILURE
from tests.support.incoming import client_of


class _Held(NamedTuple):
    attempt: int
    due: int
    outcome: Outcome


class Agent:
    def __init__(self, world, host):
        self._world, self._labels = world, {"host": host, "role": "db"}
        [row] = world.kalends.sql(
            f"CREATE USER {host} SERVICE; GRANT RUN AGENT (host = '{host}', role = 'db') TO {host};"
            f" CREATE TOKEN {host} FOR {host}"
        ).rows
        self._token, self._starts = row["token"], map(str, count())
        self._instance, self._killed = next(self._starts), []
        self._held, self._hub, self._poll, self._woken = {}, None, None, False
        self.away = False

    def dues(self):
        return () if self.away else (each.due for each in self._held.values())

    def act(self):
        """Says whether it had anything to tell or ask."""
        world = self._world
        hub = world.scheduler.agents
        over = [run for run, e in self._held.items() if world.hurried or e.due <= world.now]
        if self.away or not (over or self._woken or hub is not self._hub):
            return False
        access = client_of(world, self._token).access
        while self._killed:
            hub.report(access, AgentReport(self._killed.pop(), ended=True))
        if ended := {run: self._held.pop(run) for run in over}:
            updates = [AttemptUpdate(run, e.attempt, outcome=e.outcome) for run, e in ended.items()]
            hub.report(access, AgentReport(self._instance, updates))
            world.has_failures |= any(each.outcome.error for each in ended.values())
        held = [HeldAttempt(run, each.attempt) for run, each in self._held.items()]
        host, self._hub, self._poll = self._labels["host"], hub, OpenPoll(self._wake)
        poll = Poll(self._instance, "home", host, 1, self._labels, CAPACITY, held)
        orders = hub.open(self._poll, access, poll)
        self._woken = bool(orders.start or orders.stop)
        if self._woken:
            hub.close(self._poll)
        for stop in orders.stop:
            self._held[stop.run_id] = _Held(stop.attempt, world.now, stop.outcome)
        for start in orders.start:
            self._begin(start)
        return True

    def go_away(self, *, killed):
        """One that is only cut off goes on with its bodies."""
        if self._hub is not None:
            self._hub.close(self._poll)
        self._hub, self.away = None, True
        if killed:
            self._killed.append(self._instance)
            self._instance, self._held = next(self._starts), {}

    def lose_its_lease(self):
        with client_of(self._world, self._token).access.read() as (_, rights):
            instances = (*self._killed, self._instance)
            node_ids = [node_id_of(rights.account, each) for each in instances]
        with self._world.installation.store.write() as tx:
            for node_id in node_ids:
                roster.remove(tx, node_id)

    def _wake(self):
        self._woken = True

    def _begin(self, order):
        world = self._world
        world.bodies.append((order.run_id, order.attempt))
        arguments = json.loads(bytes(order.task))["definition"]["body"]["arguments"]
        seconds, failures = map(int, arguments.split(","))
        fails = order.attempt <= failures and not world.hurried
        outcome = Outcome(ErrorKind.EXCEPTION, FAILURE) if fails else Outcome()
        self._held[order.run_id] = _Held(order.attempt, world.now + seconds * 1000, outcome)
