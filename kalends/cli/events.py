"""`kalends events`."""

import json
import sys
import time
from typing import Annotated

from typer import Option

from kalends.cli import options

_PAGE = 1000
_POLL_SECONDS = 0.1


def events(
    job: Annotated[
        str | None, Option(metavar="NAME", help="Only the jobs that bear or bore this name.")
    ] = None,
    follow: Annotated[bool, Option("--follow", help="Go on printing new events.")] = False,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Print the log as CloudEvents, one a line."""
    from kalends.application import queries

    with options.installation(home, config, store) as kalends:

        def wanted() -> list[str]:
            with kalends.store.read() as reading:
                return [] if job is None else queries.job_ids_named(reading, job)

        position = 0
        while True:
            page = kalends.feed.read(position, _PAGE)
            job_ids = wanted()
            for publication in page.publications:
                if job is None or publication.job_id in job_ids:
                    print(json.dumps(publication.envelope))
            if page.position == position:
                if not follow:
                    return
                sys.stdout.flush()
                time.sleep(_POLL_SECONDS)
            position = page.position
