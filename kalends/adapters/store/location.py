"""Where the store is."""

import re
import stat
from pathlib import Path

from kalends.domain.errors import Code, KalendsError

_SQLITE = "sqlite:///"
_FORMS = "The store is a SQLite file: give its path, or sqlite:///path."


def check_store(store: str) -> None:
    """No refusal quotes more than a scheme, since a URL may hold a password."""
    path = store.removeprefix(_SQLITE)
    if "://" in path:
        scheme = re.match(r"\w[\w+]*://", path)
        what = f"a {scheme.group()} store" if scheme else "this kind of store"
        raise KalendsError(Code.CONFIG, f"{what} is not supported", hint=_FORMS)
    if path in ("", ":memory:") or "\0" in path:
        raise KalendsError(Code.CONFIG, "the store must name a file", hint=_FORMS)


def store_path(store: str | None, home: Path) -> Path:
    """A relative path is relative to the home. Neither need exist yet."""
    store = store or "kalends.db"
    check_store(store)
    path = home / expanded(store.removeprefix(_SQLITE))
    if not stat.S_ISDIR(_mode(home) or stat.S_IFDIR):
        raise KalendsError(Code.STORE, f"cannot use {home} as the home: it is not a folder")
    if not stat.S_ISREG(_mode(path) or stat.S_IFREG):
        raise KalendsError(Code.STORE, f"cannot use {path} as the store: it is not a file")
    return path


def expanded(path: str | Path) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        message = f"cannot use {path}: no home folder is known for {Path(path).parts[0]}"
        raise KalendsError(Code.CONFIG, message) from None


def _mode(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None
    except OSError as error:
        raise KalendsError(Code.STORE, f"cannot use {path}: {error.strerror}") from None
