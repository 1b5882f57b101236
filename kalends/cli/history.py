"""`kalends history`."""

from typing import Annotated

from typer import Argument

from kalends.cli import options
from kalends.cli.options import Format
from kalends.cli.output import print_rows


def history(
    job: Annotated[str, Argument(help="A name that the job has or had, or its uuid.")],
    format: options.RowFormat = Format.TABLE,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Show who made and changed a job, and whether it fired."""
    from kalends.application.history import history as history_of
    from kalends.cli.answers import print_story
    from kalends.cli.facts import Fact, story_facts

    with (
        options.installation(home, config, store) as kalends,
        kalends.existing_store().read() as reading,
    ):
        story, outlook, namesakes = history_of(reading, job, kalends.clock.instant())
    if format is Format.TABLE:
        print_story(story, story.gaps, namesakes, outlook)
        return
    facts = [*story_facts(story, story.gaps), *(Fact("namesake", job, id) for id in namesakes)]
    print_rows(Fact._fields, [fact._asdict() for fact in facts], format)
