"""Renews the leases of the agents that this server hears, and gives up on those that none does."""

import logging
from contextlib import suppress

from kalends.application.agents import roster
from kalends.application.ports.store import Store
from kalends.domain.errors import StoreUnavailable
from kalends.runtime.agent_hub import AgentHub
from kalends.runtime.background import BackgroundLoop
from kalends.runtime.logging import log_events
from kalends.runtime.suspicion import Suspicion

log = logging.getLogger("kalends.agents")

_PASSES_IN_A_LEASE = 5
_LEASES_TO_COME_BACK = 4


class AgentLeases(BackgroundLoop):
    """It runs beside an HTTP server. An agent is not to blame while it has had none to talk to."""

    THREAD_NAME = "kalends-agents"

    def __init__(self, store: Store, hub: AgentHub) -> None:
        super().__init__()
        self._store, self._hub = store, hub
        self._pause = hub.lease_seconds / _PASSES_IN_A_LEASE
        self._suspicion = Suspicion(2 * self._pause, longer_grace=hub.lease_seconds)
        self._stranded: dict[str, int] = {}  # for how many passes

    def run(self) -> None:
        while not self.stopping.wait(self._pause):
            with suppress(StoreUnavailable):  # which the scheduler reports
                self.run_pass()

    def run_pass(self) -> None:
        with self._store.read() as reading:
            any_agent, stranded = roster.any_enrolled(reading), roster.stranded_runs(reading)
        if any_agent:
            self._renew_and_expel()
        self._stranded = {run_id: self._stranded.get(run_id, 0) + 1 for run_id in stranded}
        most = _LEASES_TO_COME_BACK * _PASSES_IN_A_LEASE
        if overdue := [run_id for run_id, passes in self._stranded.items() if passes > most]:
            with self._store.write() as tx:
                still = roster.stranded_runs(tx)
                for run_id in filter(still.__contains__, overdue):
                    roster.fail_stranded(tx, run_id, still[run_id])
            log_events(tx.appended)
        self._suspicion.pass_ended()

    def _renew_and_expel(self) -> None:
        with self._store.write() as tx:
            roster.renew(tx, self._hub.take_heard())
            silent = roster.silent(tx)
            for node_id in sorted(self._suspicion.condemned(silent)):
                log.warning("The agent on %s is silent, and is taken for dead", silent[node_id])
                roster.remove(tx, node_id)
        log_events(tx.appended)
