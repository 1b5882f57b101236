"""The options that commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

if TYPE_CHECKING:
    from kalends.wiring import Installation


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"


def _path(text: str) -> Path:
    # An unset shell variable gives an empty path, which would mean the working directory.
    if not text:
        raise BadParameter("the path is empty")
    return Path(text)


Home = Annotated[
    Path | None,
    Option(
        metavar="DIR",
        parser=_path,
        help="The data folder. Default: KALENDS_HOME, else the user's own.",
    ),
]
ConfigFile = Annotated[
    Path | None, Option(metavar="FILE", parser=_path, help="Default: kalends.yaml in the home.")
]
StoreLocation = Annotated[
    str | None,
    Option(metavar="PATH|URL", help="Default: KALENDS_STORE, else kalends.db in the home."),
]
Author = Annotated[
    str | None,
    Option(metavar="NAME", help="Whose change this is. Default: KALENDS_AUTHOR, else your login."),
]
RowFormat = Annotated[Format, Option(help="How to print rows.")]


def installation(
    home: Path | None, config: Path | None, store: str | None, nats_url: str | None = None
) -> "Installation":
    from kalends.wiring import Installation

    return Installation(home, config=config, store=store, nats_url=nats_url)
