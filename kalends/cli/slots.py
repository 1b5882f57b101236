"""`kalends next`."""

from itertools import islice
from typing import Annotated

from typer import Argument, Option

from kalends.cli import options
from kalends.cli.options import Format
from kalends.cli.output import note, print_rows
from kalends.domain.errors import KalendsError
from kalends.domain.instants import iso


def next_slots(
    schedule: Annotated[str, Argument(metavar="CRON|JOB", help="A cron expression or a job.")],
    tz: Annotated[str | None, Option(metavar="ZONE", help="Default: UTC, or the job's.")] = None,
    after: Annotated[str | None, Option(metavar="TIME", help="Default: now.")] = None,
    count: Annotated[int, Option("--count", "-n", min=1, max=100_000, help="How many.")] = 5,
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Show the next slots of a cron expression or a job."""
    from kalends.application import forecast
    from kalends.domain.zones import local, zone_named
    from kalends.language.literals import Timestamp, parse_timestamp
    from kalends.language.wording import schedule_in_words

    zone = None if tz is None else zone_named(tz)
    with options.installation(home, config, store) as kalends:
        try:
            outlook = forecast.outlook(kalends.store if kalends.exists else None, schedule, zone)
        except KalendsError as error:
            raise error.locate(schedule) from None
        now = kalends.clock.instant()
    timetable = outlook.timetable
    zone = zone or timetable.zone
    start = now if after is None else Timestamp(parse_timestamp(after)).resolve(zone, now)
    slots = islice(timetable.slots(max(start + 1, outlook.start if after is None else 0)), count)
    rows = [{"utc": iso(slot), "local": local(zone, slot).isoformat()} for slot in slots]
    if format is Format.TABLE:
        words = schedule_in_words(timetable.schedule, timetable.zone)
        note(words[0].upper() + words[1:] + ".")
    for remark in outlook.remarks:
        note(f"warning: {remark}")
    print_rows(["utc", "local"], rows, format, empty="No slot is left.")
