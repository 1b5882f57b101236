"""`kalends jobs`, `runs`, `logs` and `status`."""

import sys
from typing import Annotated

from typer import Argument, Option

from kalends.cli import options
from kalends.cli.options import Format
from kalends.cli.output import cell_text, harmless, note, print_rows, say

_JOB_COLUMNS = ("job_name", "state", "schedule", "schedule_tz", "next_run_time", "last_run")
_RUN_COLUMNS = (
    "job_run_uuid",
    "job_name",
    "scheduled_time",
    "state",
    "duration_ms",
    "result_message",
)


def jobs(
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """List the jobs."""
    from kalends.application import queries

    with options.installation(home, config, store) as kalends:
        empty = f"There are no jobs in {kalends.store.name}."
        print_rows(*queries.jobs(kalends.store), format, brief=_JOB_COLUMNS, empty=empty)


def runs(
    job: Annotated[str | None, Argument(help="Only this job's.")] = None,
    limit: Annotated[int, Option("--limit", "-n", min=1, max=10**9, help="How many.")] = 20,
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """List the latest runs, newest first."""
    from kalends.application import queries

    with options.installation(home, config, store) as kalends:
        found = queries.runs(kalends.store, job, limit)
    print_rows(*found, format, brief=_RUN_COLUMNS, empty="There are no runs.")


def logs(
    run: Annotated[str, Argument(help="A run's uuid, or a job's name for its latest run.")],
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Show the output of each attempt of a run."""
    from kalends.application import queries

    with options.installation(home, config, store) as kalends:
        found = queries.run(kalends.store, run)
        attempts = queries.attempts(kalends.store, found["job_run_uuid"])
    if format is not Format.TABLE:
        print_rows(*attempts, format)
        return
    for attempt in attempts.rows:
        started = cell_text("started_at", attempt["started_at"])
        note(f"-- {found['job_name']}, attempt {attempt['attempt']}, {started}: {outcome(attempt)}")
        print_output(attempt["result_data"])
    if not attempts.rows or attempts.rows[-1]["state"] != found["state"]:
        note(f"-- {found['job_name']}: {outcome(found)}")


def status(
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Show the state of the scheduler and the relay."""
    from kalends.application import queries

    with options.installation(home, config, store) as kalends:
        facts = {"store": kalends.store.name, **queries.status(kalends.store)}
    if format is not Format.TABLE:
        print_rows(list(facts), [facts], format)
        return
    width = max(map(len, facts))
    for name, value in facts.items():
        if value is not None and not name.endswith("_utc"):
            say(f"{name:<{width}}  {cell_text(name, value)}")


def outcome(row: dict[str, object]) -> str:
    return f"{row['state']}" + (f", {row['result_message']}" if row["result_message"] else "")


def print_output(output: str | None) -> None:
    if output:
        text = harmless(output.replace("\r\n", "\n"))
        print(text, end="" if text.endswith("\n") else "\n")
        sys.stdout.flush()
