"""The process's log, on standard error: as lines of text, or of JSON."""

import json
import logging
from functools import lru_cache
from typing import TextIO

from kalends.cli.output import escaped
from kalends.domain.instants import SECOND, iso


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record) if record.exc_info else record.getMessage()
        text = escaped(text).replace("\n", "\n    ")
        return f"{_time(record.created).replace('T', ' ')} {record.levelname:<7} {text}"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": _time(record.created),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "about", {}),
        }
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return json.dumps(fields)


@lru_cache(maxsize=1)
def _time(created: float) -> str:
    return f"{iso(int(created) * SECOND)[:-1]}.{int(created % 1 * SECOND):03}Z"


class _Lines(logging.StreamHandler[TextIO]):
    """The records of one step are written together. Each but the last says that `more` follow."""

    def __init__(self) -> None:
        super().__init__()
        self._held: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._held.append(self.format(record))
            if not getattr(record, "more", False):
                lines, self._held = self._held, []
                self.stream.write("\n".join(lines) + "\n")
                self.flush()
        except Exception:
            self.handleError(record)


def log_to_stderr(level: int, format: str = "text") -> None:
    handler = _Lines()
    handler.setFormatter(_Json() if format == "json" else _Text())
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("kalends").setLevel(level)
