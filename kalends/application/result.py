"""What a script returns."""

from dataclasses import dataclass, field
from math import isfinite
from typing import Any


@dataclass
class Result:
    """`columns` and `rows` are the last statement's. `messages` say what each change did.

    `show_rows` is set where the rows are a query's or hold a token, and do not merely echo those.
    """

    columns: list[str] = field(default_factory=list)
    rows: list[dict[str, Any]] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    show_rows: bool = False


def plain(value: object) -> object:
    """A cell as JSON can hold it."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and not isfinite(value) else value
