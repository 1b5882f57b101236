"""The one place that puts the parts together. What a quick command does not need loads late."""

import logging
import os
import sys
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace
from platformdirs import user_data_path

from kalends.adapters.clock import SystemClock
from kalends.adapters.config import Config
from kalends.adapters.identity import local_caller
from kalends.adapters.nats.urls import check_nats_url
from kalends.adapters.store.location import expanded, store_path
from kalends.adapters.store.sqlite_store import SqliteStore
from kalends.application.execution import Executor
from kalends.application.ports import Clock
from kalends.application.result import Result
from kalends.domain.errors import Code, KalendsError

if TYPE_CHECKING:
    from kalends.adapters.cdevents.feed import EventFeed
    from kalends.application.script import Script
    from kalends.runtime.service import Companion, Service

log = logging.getLogger("kalends")

DEFAULT_SOURCE = "/kalends"
PathLike = str | os.PathLike[str]


class Installation:
    """A home, its configuration and its store. Arguments come first, then the environment."""

    def __init__(
        self,
        home: PathLike | None = None,
        *,
        store: PathLike | None = None,
        config: PathLike | Mapping[str, Any] | None = None,
        clock: Clock | None = None,
        nats_url: str | None = None,
    ) -> None:
        home = home or os.environ.get("KALENDS_HOME") or user_data_path("kalends")
        self.home = expanded(Path(home)).absolute()
        self.clock = clock or SystemClock()
        self._module_folder = self.home
        self.config = self._load(config)
        if url := nats_url or os.environ.get("KALENDS_NATS_URL"):
            check_nats_url(url)
            self.config = replace(self.config, nats=replace(self.config.nats, url=url))
        location = os.fspath(store or os.environ.get("KALENDS_STORE") or "") or self.config.store
        self._store_path = store_path(location, self.home)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def exists(self) -> bool:
        """Asking for the store makes it."""
        return self._store_path.exists()

    def existing_store(self) -> SqliteStore:
        """For commands to which a new, empty store would give a misleading answer."""
        if not self.exists:
            hint = "Check --home and --store."
            raise KalendsError(Code.NOT_FOUND, f"there is no store {self._store_path}", hint=hint)
        return self.store

    @cached_property
    def store(self) -> SqliteStore:
        source = self.config.source
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            store = SqliteStore(
                self._store_path, self.clock, source or DEFAULT_SOURCE, self.config.scheduler
            )
        except OSError as error:
            raise KalendsError(
                Code.STORE, f"cannot use {error.filename}: {error.strerror}"
            ) from None
        if source not in (None, store.source):
            text = "source %s is ignored: this store was made with %s, and its events keep that"
            log.warning(text, source, store.source)
        return store

    @cached_property
    def executor(self) -> Executor:
        from kalends.adapters.executors.router import Executors

        self._import_procedures()
        return Executors(self.home, self._store_path, self.config.databases, self.config.secrets)

    @cached_property
    def service(self) -> "Service":
        from kalends.runtime.scheduler import Scheduler
        from kalends.runtime.service import Service

        executor, companions = self.executor, list(self._companions())
        scheduler = Scheduler(self.store, self.clock, executor, self.config.scheduler)
        return Service(self.store, self.clock, scheduler, companions)

    @cached_property
    def feed(self) -> "EventFeed":
        from kalends.adapters.cdevents.feed import EventFeed

        return EventFeed(self.store, self.config.nats)

    def run(self, script: "Script", author: str | None, received: int | None = None) -> Result:
        caller = local_caller(author)
        received = self.clock.instant() if received is None else received
        return script.run(self.store, caller, lambda: self.executor, received)

    def close(self) -> None:
        made = vars(self)
        try:
            if "service" in made:
                self.service.close()
        finally:
            if "store" in made:
                self.store.close()

    def _load(self, config: PathLike | Mapping[str, Any] | None) -> Config:
        if config is None and not os.path.lexists(self.home / "kalends.yaml"):
            return Config()
        from kalends.adapters.config_file import config_from, load_config

        if isinstance(config, Mapping):
            return config_from(config)
        path = self.home / "kalends.yaml" if config is None else expanded(Path(config))
        self._module_folder = path.absolute().parent
        return load_config(path)

    def _import_procedures(self) -> None:
        if self.config.procedures and str(self._module_folder) not in sys.path:
            sys.path.append(str(self._module_folder))
        for module in self.config.procedures:
            try:
                import_module(module)
            except Exception as error:
                raise KalendsError(
                    Code.CONFIG,
                    f"cannot import {module}, named in procedures: {type(error).__name__}: {error}",
                    hint=f"It must be installed, on PYTHONPATH, or in {self._module_folder}.",
                ) from error

    def _companions(self) -> Iterator["Companion"]:
        nats = self.config.nats
        if nats.url is not None:
            from kalends.adapters.nats.local_server import check_local_server
            from kalends.adapters.nats.relaying import relaying

            if nats.url == "local":
                check_local_server()
            yield partial(relaying, self.store, nats, self.home)
