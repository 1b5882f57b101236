"""Three servers, one behind PgBouncer, three agents, PostgreSQL and NATS under faults.

The seed fixes the order and the lengths of the faults, but not what each of them interrupts.
"""

import argparse
import re
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random

from kalends.wiring import Installation
from tests.cluster import agents, deliveries, pipelines
from tests.cluster.faults import LEASES_TO_RESUME, Faults, Machine
from tests.simulation.rules import check_pipelines
from tests.support import checker
from tests.support.harness import content
from tests.support.nats import NatsServer
from tests.support.needs import wait_for
from tests.support.pooler import Pooler
from tests.support.postgres import running_postgres
from tests.support.workload import RETRIES, SHELL, Workload

NODES = 3
OTHER_JOBS = (*pipelines.NAMES, *deliveries.NAMES, *agents.NAMES)
FAULTS_AT_ONCE = 2
# Whatever the number of jobs. Two cores keep up with this while they also start nodes.
SLOTS_A_SECOND = 10
KINDS = {
    "shell": f"{SHELL.format(0.3)} OVERLAP = ALLOW {RETRIES}",
    "python": f"CALL witness(0.5) OVERLAP = ALLOW {RETRIES}",
    "slow": f"CALL witness(4) OVERLAP = SKIP {RETRIES}",
    "replaced": f"CALL witness(1.5) OVERLAP = REPLACE {RETRIES}",
    "every_slot": f"CALL witness(0.05) CATCH_UP = ALL OVERLAP = QUEUE {RETRIES}",
    "last_slot": f"{SHELL.format(0.1)} CATCH_UP = LAST {RETRIES}",
    "at_most_once": "CALL witness(0.9) MAX_RETRIES = 0",
    "on_leader": f"CALL witness(0.2) CLASS = LEADER_ONLY {RETRIES}",
    "no_backoff": "CALL witness(0.3) MAX_RETRIES = 3 RETRY_BACKOFF = 0s",
}


def definitions(workload, jobs):
    """The first of each kind is due every second or two, so that its policy comes into play."""
    every = max(1, round(jobs / SLOTS_A_SECOND))
    for number, (kind, clauses) in enumerate(islice(cycle(KINDS.items()), jobs)):
        if number < len(KINDS):
            yield workload.create(kind, clauses, 86_400, 1 if kind == "replaced" else 2)
        else:
            yield workload.create(f"{kind}_{number}", clauses, 86_400, every, number % every)


def inflict(faults, wanted, seed):
    """Dealt from a shuffled deck, so that even a short run has many kinds."""
    random, deck, going, alone = Random(f"{seed} faults"), [], [], False
    with ThreadPoolExecutor(FAULTS_AT_ONCE) as pool:
        while (done := faults.counts.total()) < wanted:
            if len(going) < min(FAULTS_AT_ONCE, wanted - done):
                deck = deck or random.sample(faults.deck(), len(faults.deck()))
                if not going or not (alone or faults.comes_alone(deck[-1][0])):
                    alone, own = faults.comes_alone(deck[-1][0]), Random(random.random())
                    going.append(pool.submit(faults.inflict, *deck.pop(), own))
                    time.sleep(random.uniform(0, 2.5))
            time.sleep(0.05)
            faults.supervise()
            for over in [fault for fault in going if fault.done()]:
                going.remove(over)
                over.result()
        for fault in going:
            fault.result()


def fault_run(folder, *, faults, jobs, seed, lease):
    """Gives the lines of its figures. A broken promise is an AssertionError."""
    with ExitStack() as stack:
        postgres = stack.enter_context(running_postgres(fsync="on"))
        pooler = stack.enter_context(Pooler(postgres))
        nats = stack.enter_context(NatsServer(folder / "nats"))
        workload = Workload(stack.enter_context(Installation(folder, store=postgres.url())))
        config = folder / "serve.yaml"
        config.write_text(
            f"lease_seconds: {lease}\nprocedures: [witnesses]\n"
            f"nats: {{url: '{nats.url}', inbox: {deliveries.INBOX}}}"
        )
        lives = stack.enter_context(ExitStack())
        machines = [
            Machine(lives, postgres, folder / f"node{n}", config, None if n else pooler)
            for n in range(NODES)
        ]
        ports = [machine.port for machine in machines]
        hosts = [
            agents.AgentHost(lives, workload, folder / host, host, ports[n:] + ports[:n])
            for n, host in enumerate(agents.ROLES)
        ]
        stack.callback(keep_logs, folder, [*machines, *hosts])
        injector = Faults(machines, hosts, postgres, pooler, nats, workload, lease)

        def all_serve():
            injector.supervise()
            pids = set(workload.values("SELECT pid FROM sys.nodes WHERE kind = 'server'"))
            return pids == {machine.serve.process.pid for machine in machines}

        wait_for(all_serve, 60)
        outside = deliveries.Outside(workload, nats)
        workload.client.sql(
            ";".join(
                [
                    *definitions(workload, jobs),
                    *pipelines.statements(workload),
                    *agents.statements(workload),
                ]
            )
        )
        began, over = time.time(), threading.Event()
        senders = [partial(workload.send_statements, workload.client.sql), *outside.senders()]
        with ThreadPoolExecutor(len(senders)) as pool:
            clients = [
                pool.submit(sender, Random(f"{seed} client {number}"), over)
                for number, sender in enumerate(senders)
            ]
            try:
                inflict(injector, faults, seed)
            finally:
                over.set()
            for client in clients:
                client.result()
        ended = time.time()

        wait_for(all_serve, 60)
        workload.end_schedules()
        wait_for(lambda: all_serve() and outside.inbox_is_empty(), 60)
        wait_for(lambda: all_serve() and workload.has_settled(), 120)
        for host in hosts:
            assert host.process.stop() == 0, host.process.err
        for machine in machines:
            assert machine.serve.stop() == 0, machine.serve.err
        findings = workload.check(nats.envelopes())
        checked = check_pipelines(workload.client, findings.events, (), *outside.sent())
        said = "".join(life.err for machine in machines for life in machine.lives)
        named = set(re.findall(r"Lost: .* \(run (.*)\)", said))
        assert workload.lost_firings_that_ran() <= named, "a firing was lost without a word"
        pause, at = longest_pause(findings.events, began, ended, injector.outages)
        assert pause <= LEASES_TO_RESUME * lease, f"nothing fired for {pause:.1f} s from {at}"
        return [
            f"Seed {seed}: {NODES} nodes, {jobs} + {len(OTHER_JOBS)} jobs,"
            f" a lease of {lease} s, {ended - began:.0f} s",
            f"Longest time with no firing, the store's outages aside: {pause:.1f} s",
            *figures(workload, injector, machines, said, findings),
            *pipelines.lines(checked),
            *outside.lines(checked),
            *agents.lines(workload, folder),
        ]


def longest_pause(events, began, ended, outages):
    """In seconds, and when it began. A firing by hand does not count, since it needs no node."""
    timed = (e for e in events if content(e).get("trigger") == {"type": "schedule"})
    fired = (checker.instant(event["time"]) / 1000 for event in timed)
    times = sorted([began, ended, *(time for time in fired if began < time < ended)])
    return max(
        (b - a - sum(max(0, min(b, end) - max(a, start)) for start, end in outages), time.ctime(a))
        for a, b in pairwise(times)
    )


def keep_logs(folder, machines):
    for number, machine in enumerate(machines):
        (folder / f"node{number}.log").write_text("\n".join(life.err for life in machine.lives))


def figures(workload, injector, machines, said, findings):
    yield f"Faults: {injector.counts.total()}"
    for (fault, role), count in sorted((+injector.counts).items()):
        yield f"  {count:3} {fault}" + (f", {role}" if role in ("leader", "follower") else "")
    yield (
        f"Nodes expelled: {said.count('has let its lease run out')},"
        f" stalled lock holders ended: {said.count('had gone silent')},"
        f" starts that found no store: {sum(machine.failed_starts for machine in machines)}"
    )
    yield (
        f"Events that the database lost: {workload.lost_events},"
        f" firings among them that had run, all named: {len(workload.lost_firings_that_ran())}"
    )
    doubtful = set(workload.in_doubt)
    undone = doubtful.intersection(workload.acknowledged)
    yield (
        f"Statements acknowledged: {len(workload.acknowledged)}, lost with the database's commits:"
        f" {len(undone)}, failed: {len(doubtful - undone)}"
    )
    yield f"Slots: {findings.fates.total()} {dict(findings.fates)}"
    yield f"Runs: {findings.runs}, attempts completed: {findings.completed}, lost: {findings.lost}"
    late = workload.values(
        "SELECT a.started_at - scheduled_time, a.job_name FROM sys.job_attempts AS a"
        " JOIN sys.job_runs USING (job_run_uuid) WHERE a.attempt = 1 AND a.started_at IS NOT NULL"
        f" AND a.job_name NOT IN {OTHER_JOBS}"
    )
    median, (worst, job) = statistics.median(wait for wait, _ in late), max(late)
    yield f"From slot to start: median {median:.0f} ms, worst {worst} ms, of job {job}"
    yield f"Events, in the log and in the stream alike: {len(findings.events)}"
    yield "No other slot was lost or fired twice, no run had two outcomes, no body ran twice."


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.cluster.fault_run", description=__doc__)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=200)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--lease", type=int, default=3, help="in seconds")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new one, for nodes' logs")
    options = vars(parser.parse_args())
    if options["jobs"] < len(KINDS):
        parser.error(f"--jobs must be at least {len(KINDS)}, one of each kind")
    with tempfile.TemporaryDirectory(prefix="kalends-faults-") as scratch:
        folder = options.pop("keep") or Path(scratch)
        print(*fault_run(folder.absolute(), **options), sep="\n")


if __name__ == "__main__":
    main()
