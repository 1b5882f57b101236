"""`kalends sql`."""

import re
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from kalends.application.result import Result
from kalends.cli import options
from kalends.cli.options import Format
from kalends.cli.output import print_result
from kalends.cli.progress import progress_bar
from kalends.cli.reading import read_source

if TYPE_CHECKING:
    from kalends.application.script import Script
    from kalends.wiring import Installation


def sql(
    text: Annotated[str | None, Argument(help="Statements. Default: standard input.")] = None,
    file: Annotated[
        Path | None, Option("--file", "-f", metavar="FILE", help="Read them from a file.")
    ] = None,
    as_of: Annotated[
        str | None,
        Option(metavar="TIME", help="Query the views as they stood at a time or a log position."),
    ] = None,
    author: options.Author = None,
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
    server: options.Server = None,
) -> None:
    """Run statements, and print the last one's rows."""
    since = time.monotonic() if text is not None else None
    if text is not None and text.startswith("-") and len(text.split()) == 1:
        raise BadParameter(f"no such option: {text}")
    if text is not None and file is not None:
        raise BadParameter("give statements or a file, not both")
    client = options.remote(server, home, config, store, author, as_of)
    text, origin = read_source(file) if text is None else (text, None)
    if client is not None:
        with closing(client):
            result = client.sql(text, origin)
    else:
        from kalends.application.script import Script

        script = Script(text, origin)
        with options.installation(home, config, store) as kalends:
            if as_of is None:
                result = kalends.run(script, author, since)
            else:
                result = _query_the_past(kalends, script, as_of)
    print_result(result, format)


def _query_the_past(kalends: "Installation", script: "Script", moment: str) -> Result:
    from kalends.adapters.store.past import past
    from kalends.domain.zones import UTC_ZONE
    from kalends.language.literals import Timestamp, parse_timestamp

    script.require_only_queries()
    # So that the temporary file goes on SIGTERM too.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    instant, position = None, 0
    if re.fullmatch(r"[0-9]{1,18}", moment):
        position = int(moment)
    else:
        instant = Timestamp(parse_timestamp(moment)).resolve(UTC_ZONE, kalends.clock.instant())
    with (
        progress_bar("Replaying") as bar,
        past(kalends.existing_store(), time=instant, position=position, progress=bar) as views,
    ):
        return script.ask(views)
