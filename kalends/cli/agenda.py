"""`kalends slots` and `kalends agenda`."""

from itertools import islice
from operator import itemgetter
from typing import Annotated

from typer import Argument, Option

from kalends.cli import options
from kalends.cli.options import Format
from kalends.cli.output import print_rows, warn
from kalends.domain.errors import Code, KalendsError
from kalends.domain.instants import DAY

_MOST_SLOTS = 1_000_000


def slots(
    job: Annotated[str, Argument(help="The job's name. A dropped job's works too.")],
    start: Annotated[
        str, Option("--from", metavar="TIME", help="In the job's zone, unless it has an offset.")
    ] = "NOW - 1d",
    last: Annotated[str, Option("--to", metavar="TIME", help="Included.")] = "NOW",
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Show each slot of a job with its fate."""
    from kalends.application.fates import SlotFate, fates
    from kalends.application.queries import job_ids_named
    from kalends.language.literals import Timestamp, parse_timestamp

    bounds = [Timestamp(parse_timestamp(text)) for text in (start, last)]
    with options.installation(home, config, store) as kalends, kalends.store.read() as reading:
        found, now = reading.job(job_ids_named(reading, job)[0]), kalends.clock.instant()
        low, high = (bound.resolve(found.definition.zone, now) for bound in bounds)
        if high < low:
            raise KalendsError(Code.INVALID, "--to is before --from")
        rows = list(islice(fates(reading.log, found.id, low, high + 1), _MOST_SLOTS + 1))
    if len(rows) > _MOST_SLOTS:
        message = f"a listing is limited to {_MOST_SLOTS:,} slots"
        raise KalendsError(Code.LIMIT, message, hint="Bring --from and --to closer.")
    empty = f"Job {found.name} has no slot between these times."
    print_rows(
        SlotFate._fields,
        [row._asdict() for row in sorted(rows, key=itemgetter(0))],
        format,
        empty=empty,
    )


def agenda(
    job: Annotated[str | None, Argument(help="Only this job's.")] = None,
    days: Annotated[int, Option(min=1, max=36_500, help="How far to look ahead.")] = 7,
    limit: Annotated[int, Option("--limit", "-n", min=1, max=_MOST_SLOTS, help="Slots.")] = 1000,
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Show what will fire, and warn of what a window forbids."""
    from kalends.application.agenda import agenda as upcoming
    from kalends.application.queries import job_ids_named
    from kalends.domain.policies import Refusal
    from kalends.language.wording import local_time

    with options.installation(home, config, store) as kalends, kalends.store.read() as reading:
        now, enabled = kalends.clock.instant(), reading.settings().enabled
        only = None if job is None else job_ids_named(reading, job)[0]
        items = list(islice(upcoming(reading, now, now + days * DAY, only), limit + 1))
    rows: list[dict[str, object]] = []
    forbidden: dict[str, str] = {}
    for slot, name, zone, verdict in items[:limit]:
        when = local_time(slot, zone)
        if isinstance(verdict, Refusal):
            forbidden.setdefault(name, f"job {name} will miss {when}: {verdict.detail}")
        else:
            row = {"scheduled_time": slot, "job_name": name, "local": when}
            rows.append(row | {"change_window": verdict.window})
    columns = ["scheduled_time", "job_name", "local", "change_window"]
    print_rows(columns, rows, format, empty="Nothing will fire in that time.")
    warn(forbidden.values())
    if len(items) > limit:
        warn([f"these are the first {limit:,} slots; name a job, or raise --limit"])
    if not enabled:
        warn(["scheduler.enabled is false, so nothing fires until it is set to true"])
