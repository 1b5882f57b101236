"""Several files, read as one script."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from kalends.domain.errors import KalendsError
from kalends.language import tokens

# It ends a last line that is a comment, and a last statement that has no semicolon.
_JOINT = "\n;\n"


class Source(NamedTuple):
    text: str
    origin: str | None = None


class Sources:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self.text = _JOINT.join(source.text for source in sources)
        # So that no file's quote closes a string that an earlier file left open.
        for text, origin in sources[:-1]:
            try:
                list(tokens.statements(text))
            except KalendsError as error:
                raise error.locate(text, origin) from None

    @contextmanager
    def located(self) -> Iterator[None]:
        """Turn an error's offset in `text` into a place in one of the files."""
        try:
            yield
        except KalendsError as error:
            for text, origin in self._sources:
                if error.offset is None or error.offset <= len(text):
                    raise error.locate(text, origin) from None
                error.offset -= len(text) + len(_JOINT)
            raise
