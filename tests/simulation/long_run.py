"""Simulates until enough causes have been checked: python -m tests.simulation.long_run"""

import argparse
import logging
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial

import psycopg
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.simulation.nodes import NodeMachine
from tests.support.postgres import running_postgres

FATES = ("triggered", "missed", "gap", "suspended")
OTHER_CAUSES = ("causes", *(f"event matches {end}" for end in ("triggered", "missed", "waiting")))


def drive(make_machine, number, examples, steps):
    """`number` is the seed."""
    run_state_machine_as_test(
        seed(number)(make_machine),
        settings=settings(
            max_examples=examples,
            stateful_step_count=steps,
            deadline=None,
            database=None,
            derandomize=False,
            report_multiple_bugs=False,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )


def simulate(number, examples, steps, store=lambda: None, machine=NodeMachine):
    """Raises if a promise is broken. Otherwise gives how many slots had each fate."""
    tally = Counter()
    drive(lambda: machine(tally, store()), number, examples, steps)
    return tally


def gather(least, trial):
    """Adds up trials until each figure is above its `least`. One seed would not do: Hypothesis
    also draws constants from the modules that happen to be loaded."""
    total = Counter()
    for number in range(1, 16):
        total += trial(number)
        if not (short := [name for name in least if total[name] <= least[name]]):
            return
    raise AssertionError(f"the histories have too few of: {short}")


def emptied(url):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("DROP SCHEMA IF EXISTS kalends, sys CASCADE")
    return url


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, default=1_000_000, help="with the other causes")
    parser.add_argument("--seed", type=int, default=1, help="the first of the seeds to use")
    parser.add_argument("--postgres", action="store_true", help="on a server of its own")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    began, number, total = time.monotonic(), arguments.seed, Counter()
    with ExitStack() as stack:
        options = {}
        if arguments.postgres:
            options["store"] = partial(emptied, stack.enter_context(running_postgres()).url())
        while (slots := sum(total[fate] for fate in FATES + OTHER_CAUSES)) < arguments.slots:
            print(f"seed {number}, after {slots:,} slots and other causes", flush=True)
            total += simulate(number, examples=20, steps=50, **options)
            number += 1
    took = time.monotonic() - began
    print(f"{slots:,} slots and other causes in {took:.0f} s, each with exactly one fate:")
    for name, count in sorted(total.items()):
        print(f"{count:>12,}  {name}")


if __name__ == "__main__":
    main()
