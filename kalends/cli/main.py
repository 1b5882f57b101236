"""The entry point: lists the commands, and turns errors into exit statuses.

Each command imports what it needs when it runs, so that `--help` and the look-ups start quickly.
"""

import logging
import os
import signal
import sys
from typing import Annotated

import typer

from kalends.cli import events, lookups, run, serve, slots, sql
from kalends.cli.output import note
from kalends.domain.errors import KalendsError

app = typer.Typer(
    help="A job scheduler that can say who scheduled what, whether it fired, and if not, why not.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(sql.sql)
app.command()(lookups.jobs)
app.command()(lookups.runs)
app.command()(lookups.logs)
app.command()(lookups.status)
app.command()(run.run)
app.command("next")(slots.next_slots)
app.command()(events.events)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"kalends {version('kalends')}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    logging.basicConfig(format="warning: %(message)s")


def main() -> None:
    try:
        try:
            app(prog_name="kalends")
        finally:
            sys.stdout.flush()
    except KalendsError as error:
        note(f"error: {error}")
        sys.exit(1)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)
