"""Reads a command's input, from a file or from standard input."""

import sys
from pathlib import Path

from typer import BadParameter

from kalends.cli.output import note


def read_source(file: Path | None) -> tuple[str, str | None]:
    """The text, and the name that errors give it. No file, or `-`, means standard input."""
    from kalends.domain.limits import LARGEST_SCRIPT
    from kalends.language.files import decode, read_text

    if file is not None and str(file) != "-":
        return read_text(file), str(file)
    if sys.stdin is None:
        raise BadParameter("standard input is closed, so give statements or a file")
    if sys.stdin.isatty():
        note("Type statements, then Ctrl-D on a line of its own.")
    return decode(sys.stdin.buffer.read(LARGEST_SCRIPT + 1), "standard input"), None
