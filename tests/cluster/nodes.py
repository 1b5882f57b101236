"""Nodes that share a database: real processes, or threads where it makes no difference.

Leases are long, so that a busy machine fails no node. A test that needs one to run out ages it.
"""

import json
import signal
from contextlib import ExitStack
from itertools import count
from typing import NamedTuple

from kalends import Kalends
from kalends.wiring import Installation
from tests.support import checker
from tests.support.needs import wait_for
from tests.support.processes import Serve
from tests.support.proxy import Proxy
from tests.support.rows import plain

LEASE = 120
BY_HAND = "SCHEDULE = AT '2999-01-01'"
_NOTE = "echo $KALENDS_JOB_NAME $KALENDS_JOB_RUN_UUID $KALENDS_ATTEMPT $$ >> $FOLDER/witness"
_HOLD = "while [ ! -e $FOLDER/released ]; do sleep 0.1; done"


class Body(NamedTuple):
    job: str
    run: str
    attempt: int
    pid: int


class Cluster(ExitStack):
    def __init__(self, folder, port, url):
        super().__init__()
        self.folder, self.url, self._port = folder, url, port
        self._homes = (folder / f"node{number}" for number in count())
        (folder / "witness").touch()
        self._installation = self.enter_context(Installation(folder / "client", store=url))
        self.client, self.store = Kalends(self._installation), self._installation.store

    def __exit__(self, *failure):
        self.release()
        return super().__exit__(*failure)

    def proxy(self):
        return self.enter_context(Proxy(self._port))

    def installation(self, proxy=None, clock=None, **config):
        config = {"lease_seconds": LEASE} | config
        node = Installation(next(self._homes), store=self._url(proxy), config=config, clock=clock)
        self.enter_context(node)
        if proxy is not None:
            self.callback(proxy.resume)
        return node

    def threads(self, proxy=None, **config):
        """A node in this process. The first to start leads."""
        node = self.installation(proxy, **config)
        node.service.start()
        node.id = node.store.node_id
        self._await(node)
        return node

    def process(self, config=(), **options):
        home = next(self._homes)
        home.mkdir()
        (home / "kalends.yaml").write_text(json.dumps({"lease_seconds": LEASE, **dict(config)}))
        node = self.enter_context(Serve("--home", home, "--store", self.url, **options))
        [node.id] = self.values(f"SELECT node_uuid FROM sys.nodes WHERE pid = {node.process.pid}")
        self._await(node)
        return node

    def sql(self, text):
        return self.client.sql(text)

    def values(self, query):
        return plain(self.sql(query).rows)

    def now(self):
        return self._installation.clock.instant()

    def leaders(self):
        return self.values("SELECT node_uuid FROM sys.nodes WHERE is_leader = 1")

    def create(self, name, clauses="", schedule=BY_HAND, *, held=False):
        """Its body notes itself. A held one then waits for `release`."""
        command = f"{_NOTE}; {_HOLD}" if held else _NOTE
        env = f"ENV (FOLDER = '{self.folder}')"
        self.sql(f"CREATE JOB {name} {schedule} {env} EXEC '{command}' {clauses}")

    def start_held(self, clauses="MAX_RETRIES = 1 RETRY_BACKOFF = 0s"):
        self.create("held", clauses, held=True)
        self.sql("EXECUTE JOB held")
        return self.wait_for_bodies(1)[0]

    def release(self):
        (self.folder / "released").touch()

    def bodies(self):
        lines = (line.split() for line in (self.folder / "witness").read_text().splitlines())
        return [Body(job, run, int(attempt), int(pid)) for job, run, attempt, pid in lines]

    def wait_for_bodies(self, number):
        wait_for(lambda: len(self.bodies()) >= number)
        return self.bodies()

    def attempts(self, columns="COALESCE(error_kind, state), assigned_node_uuid"):
        return self.values(f"SELECT {columns} FROM sys.job_attempts ORDER BY attempt, started_at")

    def wait_for_runs_to_end(self):
        query = "SELECT state FROM sys.job_runs WHERE state IN ('PENDING', 'RUNNING')"
        wait_for(lambda: not self.values(query))

    def freeze(self, node):
        """Never while it holds the log's lock, which has tests of its own."""
        with self.store.write():
            node.send(signal.SIGSTOP)

    def age(self, node):
        """As if a silent node had been so for its whole lease. Returns once it is expelled."""
        update = "UPDATE node_rows SET heartbeat_at = 0 WHERE node_uuid = ? RETURNING 1"

        def is_expelled():  # a last heartbeat may have been on its way
            with self.store.write() as tx:
                return not tx.sql.rows(update, (node.id,))

        wait_for(is_expelled)

    def check(self, expected_slots=None, may_overlap=()):
        evidence = checker.Evidence.of(self.client, [body[1:3] for body in self.bodies()])
        checker.check_runs(evidence, may_overlap=may_overlap)
        checker.check_views(self.store)
        return checker.check_slots(evidence, expected_slots or {})

    def check_that_each_second_fired(self):
        """Of jobs that have ended, are due at every whole second, and may overlap."""
        wait_for(lambda: set(self.values("SELECT next_run_time FROM sys.jobs")) == {None})
        self.wait_for_runs_to_end()
        jobs = self.values("SELECT job_uuid, created_at, ends_at FROM sys.jobs")
        expected = {
            job: dict.fromkeys(range(created + -created % 1000, ends + 1, 1000), ("triggered",))
            for job, created, ends in jobs
        }
        self.check(expected, may_overlap=expected)
        assert len(self.bodies()) == sum(map(len, expected.values()))

    def _url(self, proxy):
        return self.url.replace(f":{self._port}/", f":{proxy.port}/") if proxy else self.url

    def _await(self, node):
        query = "SELECT 1 FROM node_rows WHERE node_uuid = ? AND live_since IS NOT NULL"

        def has_stepped():
            with self.store.read() as reading:
                return reading.sql.rows(query, (node.id,))

        wait_for(has_stepped)


def each_second(seconds):
    return f"SCHEDULE = EVERY 1s STARTS '2020-01-01' ENDS NOW + {seconds}s"
