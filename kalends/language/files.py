"""Reads a text file as people really save one."""

import codecs
from pathlib import Path

from kalends.domain.errors import Code, KalendsError
from kalends.domain.limits import LARGEST_SCRIPT

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(LARGEST_SCRIPT + 1), str(path))
    except OSError as error:
        code = Code.NOT_FOUND if isinstance(error, FileNotFoundError) else Code.INVALID
        raise KalendsError(code, f"cannot read {path}: {error.strerror}") from None


def decode(data: bytes, origin: str) -> str:
    if len(data) > LARGEST_SCRIPT:
        raise KalendsError(Code.LIMIT, f"{origin} is larger than the limit of 64 MiB")
    encoding = encoding_of(data)
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        readable = data.decode(encoding, errors="replace")
        raise KalendsError(
            Code.INVALID,
            f"this is not valid {error.encoding.upper()}",
            hint="Save the file as UTF-8.",
            offset=readable.index("\ufffd"),
        ).locate(readable, origin) from None


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero bytes of its first two ASCII characters.
    zeros = tuple(byte == 0 for byte in data[:4])
    unmarked = {(False, True, False, True): "utf-16-le", (True, False, True, False): "utf-16-be"}
    return next((name for shape, name in unmarked.items() if shape == zeros), "utf-8-sig")
