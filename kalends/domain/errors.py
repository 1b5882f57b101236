"""The one root error, with stable codes and an optional place in the user's text."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Self
from unicodedata import category, east_asian_width

_EXCERPT_WIDTH = 100


class Code(StrEnum):
    SYNTAX = "syntax"
    INVALID = "invalid"
    LIMIT = "limit"
    NOT_FOUND = "not_found"
    EXISTS = "exists"
    CONFLICT = "conflict"
    REFUSED = "refused"
    UNAUTHENTICATED = "unauthenticated"
    PERMISSION = "permission"
    CONFIG = "config"
    STORE = "store"


class KalendsError(Exception):
    """A refusal. `code` is stable; `line` and `column` count from 1, where there is a place."""

    def __init__(
        self, code: Code, message: str, *, hint: str | None = None, offset: int | None = None
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.hint = hint
        self.offset = offset
        self.line: int | None = None
        self.column: int | None = None
        self._place = ""
        self._excerpt = ""

    def locate(self, text: str, origin: str | None = None) -> Self:
        """Turn the offset into a line, a column and an excerpt of `text`."""
        if self.offset is None or self.line is not None:
            return self
        start = text.rfind("\n", 0, self.offset) + 1
        end = text.find("\n", self.offset)
        self.line = text.count("\n", 0, start) + 1
        self.column = self.offset - start + 1
        self._place = f"{origin + ', ' if origin else ''}line {self.line}, column {self.column}: "
        left = max(start, self.offset - _EXCERPT_WIDTH + 30)
        right = min(len(text) if end < 0 else end, left + _EXCERPT_WIDTH)
        shown = "".join(c if c.isprintable() else " " for c in text[left:right])
        indent = sum(map(_cells, shown[: self.offset - left]))
        self._excerpt = f"\n  {shown.rstrip()}\n  {' ' * indent}^"
        return self

    def unlocated(self) -> Self:
        self.offset = self.line = self.column = None
        self._place = self._excerpt = ""
        return self

    def __str__(self) -> str:
        hint = f"\n{self.hint}" if self.hint else ""
        return f"{self._place}{self.message}{self._excerpt}{hint}"


class StoreError(KalendsError):
    """Users see the code `store` for both kinds. Only a retry loop needs to tell them apart."""

    def __init__(self, message: str, *, hint: str | None = None) -> None:
        super().__init__(Code.STORE, message, hint=hint)
        self.args = (message,)  # for pickle


class StoreUnavailable(StoreError):
    """An outage, which is worth a retry."""


class StoreDamaged(StoreError):
    """The store does not hold what Kalends put there, and no retry will change that."""


def _cells(character: str) -> int:
    """How wide a terminal draws it."""
    if category(character) in ("Mn", "Me"):
        return 0
    return 2 if east_asian_width(character) in ("W", "F") else 1


class placed:  # a class, which is cheaper to enter than a generator
    """Give errors that have no place yet this one."""

    def __init__(self, offset: int) -> None:
        self._offset = offset

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, KalendsError) and error.offset is None:
            error.offset = self._offset


def near_miss(word: str, known: Iterable[str]) -> str | None:
    """A hint that names the known word most like `word`, if one is close."""
    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:300], spellings, n=1, cutoff=0.65)
    return f"Did you mean {spellings[close[0]]}?" if close else None
