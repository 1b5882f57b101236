"""Prints the table in docs/performance.md. All of it takes about 80 minutes."""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from benchmarks import applying, firing, history, peers, resources
from benchmarks.commands import Release, fill, in_turns, seconds
from benchmarks.rig import Rig, SlowSetUp, rig
from tests.support.earlier import earlier_release
from tests.support.postgres import running_postgres

_T = TypeVar("_T")
Row = tuple[str, str, str, bool]
Rows = Iterator[Row]
TRIALS = 3


def medians(*trials: Callable[[], tuple[float, ...]]) -> list[float]:
    """They take turns, so that a slow spell of the machine falls on all of them."""
    rounds = []
    for _ in range(TRIALS):
        rounds.append([figure for trial in trials for figure in _once_set_up(trial)])
        print("  trial:", *(f"{figure:.4g}" for figure in rounds[-1]), file=sys.stderr, flush=True)
    return [statistics.median(figures) for figures in zip(*rounds, strict=True)]


def _once_set_up(trial: Callable[[], _T]) -> _T:
    """One stall of the machine should not end a run of an hour."""
    try:
        return trial()
    except SlowSetUp as error:
        print(" ", error, "Trying once more.", file=sys.stderr, flush=True)
        return trial()


def apart(work: Callable[..., _T], *arguments: object) -> tuple[_T]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return (pool.submit(work, *arguments).result(),)


def _both_releases(trial: Callable[[Release], tuple[float, ...]], *others: Callable) -> list[float]:
    """Today's figures, release 0.1's, and the peers'."""
    with tempfile.TemporaryDirectory() as folder:
        return medians(partial(trial, None), partial(trial, earlier_release(folder)), *others)


def _burst_row(title: str, target: float, ours: Callable, name: str, *peer: object) -> Row:
    own, before, theirs = _both_releases(ours, partial(apart, *peer))
    result = f"{own:,.0f} runs/s, {own / theirs:.2f} times {name}'s {theirs:,.0f}."
    wanted = "As fast" if target == 1 else f"{target} times"
    return title, f"{result} Release 0.1: {before:,.0f}", wanted, own >= target * theirs


def sqlite() -> Rows:
    def ours(once: bool, release: Release) -> tuple[float]:
        with rig(release=release) as kalends:
            return (firing.burst(kalends, lead=17, once=once),)

    for once, kind, target in ((False, "recurring", 3), (True, "one-time", 1.5)):
        title, trial = f"A burst of {kind} jobs, on SQLite", partial(ours, once)
        yield _burst_row(title, target, trial, "APScheduler", peers.apscheduler_burst, once)


def _on_postgres(workers: int, release: Release = None) -> tuple[float]:
    with running_postgres(**peers.POSTGRES) as server, rig(server.url(), release) as kalends:
        kalends.sql(f"ALTER SYSTEM SET scheduler.max_concurrent_jobs = {workers}")
        return (firing.burst(kalends, lead=24),)


def postgres() -> Rows:
    for workers, target in ((10, 1), (100, 0.35)):
        title = f"A burst on PostgreSQL, with {workers} workers"
        trial = partial(_on_postgres, workers)
        yield _burst_row(title, target, trial, "PgQueuer", peers.pgqueuer_burst, workers)


def schedulers() -> Rows:
    others = (partial(apart, peer) for peer in (peers.procrastinate_burst, peers.pg_cron_burst))
    own, *theirs = medians(partial(_on_postgres, 10), *others)
    result = f"{own:,.0f} runs/s, {own / max(theirs):.2f} times the faster of"
    result += " Procrastinate's {:,.0f} and pg_cron's {:,.0f}".format(*theirs)
    yield "The same with 10 workers, beside schedulers", result, "2 times", own >= 2 * max(theirs)


def lateness() -> Rows:
    def ours() -> tuple[float, ...]:
        with rig() as kalends:
            return tuple(map(firing.p99, firing.lateness(kalends)))

    body, heard, theirs = medians(ours, lambda: (firing.p99(*apart(peers.apscheduler_lateness)),))
    result = f"{body:.1f} ms, {body / theirs:.2f} times APScheduler's {theirs:.1f}"
    met = body < 10 and body <= 1.5 * theirs
    yield "Slot to body start, p99", result, "Under 10 ms, and 1.5 times", met
    yield "Slot to `triggered` at a subscriber, p99", f"{heard:.1f} ms", "Under 25 ms", heard < 25


def apply() -> Rows:
    figures = _both_releases(applying.new_and_unchanged)
    for index, title in ((0, "all new"), (2, "none changed")):
        took, waited, _, _, before, waited_before = figures[index : index + 6]
        result = f"{took:.0f} s, {took / before:.2f} times release 0.1's {before:.0f}."
        result += f" Firing waits {waited:.0f} s, against {waited_before:.0f}"
        yield f"`apply` of 100,000 jobs, {title}", result, "0.5 times", took <= before / 2


def replay() -> Rows:
    def rate(release: Release, home: Path) -> tuple[float]:
        return (4 * runs / seconds(release, "Replayed", "replay", "--check", "--home", home),)

    runs = 100_000
    with tempfile.TemporaryDirectory() as folder:
        stores = [(None, Path(folder, "new")), (earlier_release(folder), Path(folder, "old"))]
        for release, home in stores:
            fill(release, home, runs)
        own, before = medians(*(partial(rate, *each) for each in stores))
    result = f"{own:,.0f} events/s, {own / before:.2f} times release 0.1's {before:,.0f}"
    yield "`replay --check`", result, "2 times", own >= 2 * before


def backlog() -> Rows:
    def trial() -> tuple[float]:
        with rig() as kalends:
            history.write_backlog(kalends.home)
            return (resources.drain(kalends),)

    [rate] = medians(trial)
    yield "Relay draining a backlog", f"{rate:,.0f} events/s", "5,000", rate >= 5000


def idle() -> Rows:
    with rig() as kalends:
        resources.create_idle_jobs(kalends, 100_000)
        kalends.publish_from_here()
        ready, core, memory = medians(partial(resources.idle, kalends))
    result = f"{core:.2f}% of a core, {memory:.0f} MB, ready in {ready:.1f} s"
    yield "100,000 idle jobs", result, "1%, 200 MB, 2 s", core < 1 and memory < 200 and ready < 2


def past() -> Rows:
    with rig() as short, rig() as long:
        history.prepare(short, 10_000)
        size = history.prepare(long, 1_000_000)
        speeds = (partial(history.speed, each) for each in (short, long))
        figures = medians(*speeds, partial(history.last_ten, short, long))
    start, fire, late_start, late_fire, listed, late_listed = figures
    ratios = (late_start / start, late_fire / fire, late_listed / listed)
    result = "Start-up {:.2f}, firing {:.2f}, last 10 runs {:.2f} times as long".format(*ratios)
    yield "1,000,000 past runs against 10,000", result, "1.3 times", max(ratios) <= 1.3
    yield "Disk for a run, log and views", f"{size:,.0f} bytes", "Under 2.5 KB", size < 2500


def commands() -> Rows:
    def timers(release: Release, kalends: Rig) -> list[Callable[[], float]]:
        resources.create_idle_jobs(kalends, 100)
        asked = (["Usage", "--help"], ["j99", "jobs", "--home", kalends.home])
        return [partial(seconds, release, *each) for each in asked]

    with tempfile.TemporaryDirectory() as folder:
        earlier = earlier_release(folder)
        with rig() as new, rig(release=earlier) as old:
            figures = medians(partial(in_turns, 15, *timers(None, new), *timers(earlier, old)))
    usage, jobs, *before = (1000 * figure for figure in figures)
    result = "{:.0f} ms; {:.0f} ms. Release 0.1: {:.0f}; {:.0f}".format(usage, jobs, *before)
    yield "`kalends --help`; `kalends jobs`", result, "150 ms; 500 ms", usage < 150 and jobs < 500


def steady() -> Rows:
    with rig() as kalends:
        readings = resources.steady(kalends, minutes=10)
    print("  each minute:", *(f"{mb:.0f}/{files}" for mb, files in readings), file=sys.stderr)
    early, last = readings[2], readings[-1]
    result = f"From minute 3 to 10: {early.megabytes:.0f} to {last.megabytes:.0f} MB,"
    result += f" {early.descriptors} to {last.descriptors} file handles"
    flat = last.megabytes < 1.05 * early.megabytes and last.descriptors <= early.descriptors
    yield "Ten minutes of steady load", result, "Flat", flat


def main() -> None:
    every = [sqlite, postgres, schedulers, lateness, apply, replay]
    every += [backlog, idle, past, commands, steady]
    measures = {measure.__name__: measure for measure in every}
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=measures, default=measures)
    chosen = parser.parse_args().only
    print("| Measure | Result | Target | Met |\n|---|---|---|---|", flush=True)
    for name in chosen:
        for *cells, met in measures[name]():
            print("|", " | ".join([*cells, "Yes" if met else "No"]), "|", flush=True)


if __name__ == "__main__":
    main()
