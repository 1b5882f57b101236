"""`kalends run`."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Exit, Option

from kalends.cli import options
from kalends.cli.lookups import outcome, print_output
from kalends.cli.options import Format
from kalends.cli.output import note, print_rows, say, warn
from kalends.cli.serve import log_to_stderr, stop_on_signals
from kalends.domain.errors import Code, KalendsError

if TYPE_CHECKING:
    from kalends.wiring import Installation

_POLL_SECONDS = 0.05


def run(
    job: Annotated[str, Argument(help="The job's name.")],
    wait: Annotated[
        bool, Option("--wait", help="Wait for the outcome, and exit with 1 unless it completes.")
    ] = False,
    reason: Annotated[str | None, Option(metavar="TEXT", help="Why, for the record.")] = None,
    override_window: Annotated[
        bool, Option("--override-window", help="Ignore change windows. Needs --reason.")
    ] = False,
    author: options.Author = None,
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Run a job now."""
    from kalends.application.script import Script
    from kalends.language import printer

    if override_window and reason is None:
        raise BadParameter("it needs --reason", param_hint="--override-window")
    statement = f"EXECUTE JOB {printer.name(job)}" + " OVERRIDE WINDOW" * override_window
    statement += "" if reason is None else f" REASON {printer.string(reason)}"
    with options.installation(home, config, store) as kalends:
        with _without_the_statement():
            result = kalends.run(Script(statement), author)
        [row] = result.rows
        (say if format is Format.TABLE and not wait else note)(result.messages[0])
        if wait:
            row = _outcome(kalends, row["job_run_uuid"])
        elif row["state"] == "PENDING" and not kalends.store.has_scheduler():
            warn(["no scheduler is running, so it waits for kalends serve"])
    if format is not Format.TABLE:
        print_rows(list(row), [row], format)
    elif wait:
        print_output(row["result_data"])
        note(outcome(row))
    if wait and row["state"] != "COMPLETED":
        raise Exit(1)


@contextmanager
def _without_the_statement() -> Iterator[None]:
    """The user never typed it, so a place in it would only puzzle them."""
    try:
        yield
    except KalendsError as error:
        hint = error.hint
        if hint is not None and "OVERRIDE WINDOW" in hint:
            hint = "To run it all the same, add --override-window --reason '...'"
        raise KalendsError(error.code, error.message, hint=hint) from None


def _outcome(kalends: "Installation", run_id: str) -> dict[str, Any]:
    """With no scheduler there, this process runs the one run itself, and fires no slot."""
    from kalends.application import queries

    def look() -> dict[str, Any]:
        try:
            return queries.run(kalends.store, run_id)
        except KalendsError as error:
            if error.code is not Code.NOT_FOUND:
                raise
            raise KalendsError(error.code, "the job was dropped, and its run with it") from None

    told, serving = None, False
    while (row := look())["state"] in ("PENDING", "RUNNING"):
        if serving and not kalends.service.running:
            return look()  # its last step may have ended the run
        if not serving and not kalends.store.has_scheduler():
            serving = _serve_one(kalends, run_id)
        if row["result_message"] not in (None, told):
            note(told := row["result_message"])
        time.sleep(_POLL_SECONDS)
    return row


def _serve_one(kalends: "Installation", run_id: str) -> bool:
    log_to_stderr(logging.ERROR)
    try:
        kalends.service.start(lambda: stop_on_signals(kalends.service), only_run=run_id)
    except KalendsError as error:
        if error.code is not Code.CONFLICT:
            raise
        return False
    return True
