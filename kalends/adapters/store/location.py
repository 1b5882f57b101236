"""Where the store is."""

from pathlib import Path

from kalends.domain.errors import Code, KalendsError

_SQLITE = "sqlite:///"


def check_store(store: str) -> None:
    if "://" in store and not store.startswith(_SQLITE):
        raise KalendsError(
            Code.CONFIG,
            f"a {store.partition('://')[0]}:// store is not supported",
            hint="The store is a SQLite file: give its path, or sqlite:///path.",
        )


def store_path(store: str | None, home: Path) -> Path:
    """A relative path is relative to the home."""
    check_store(store or "")
    return home / Path((store or "kalends.db").removeprefix(_SQLITE)).expanduser()
