"""The SQLite store: the log and its views in one file, in WAL mode with synchronous=FULL.

Writers take the lock with BEGIN IMMEDIATE before they read anything, so each decides on the
latest state. Threads of one process share one write connection. Readers never wait for a writer.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from msgspec.structs import asdict

from kalends.adapters.store import sqlite_file, sqlite_queries
from kalends.adapters.store.cache import AggregateCache
from kalends.adapters.store.scheduler_lock import SchedulerLock
from kalends.adapters.store.session import ReadSession, WriteSession
from kalends.adapters.store.sqlite_file import Connection, store_errors
from kalends.application.ids import new_id
from kalends.application.ports import Clock, Table
from kalends.domain.errors import Code, KalendsError
from kalends.domain.settings import Settings
from kalends.domain.system import System


class SqliteStore:
    def __init__(self, path: Path, clock: Clock, source: str, file_settings: Settings) -> None:
        """`source` counts only if the store is new."""
        self.path = path = path.resolve()
        self._clock = clock
        self._file_settings = file_settings
        self._lock = SchedulerLock(path)
        self._cache = AggregateCache()
        self._write_lock = threading.Lock()
        self._readers: list[Connection] = []
        self._listeners: list[Callable[[], None]] = []
        self._closed = False
        sqlite_file.touch(path)
        with store_errors(path), ExitStack() as on_failure:
            self._writer = sqlite_file.connect(path)
            on_failure.callback(self.close)
            if sqlite_file.is_blank(self._writer, path):
                self._found(source)
            elif self._writer.rows("PRAGMA journal_mode") != [("wal",)]:  # such as a backup
                sqlite_file.insist(self._writer, "PRAGMA journal_mode = WAL")
            self._writer.executescript("PRAGMA busy_timeout = 0; PRAGMA cache_size = -32768")
            with self.read() as reading:
                self.source = reading.system.source
                outdated = reading.file_settings() != asdict(file_settings)
            # While a scheduler runs, its file is the one that counts.
            if outdated and not self.has_scheduler():
                self._keep_file_settings()
            on_failure.pop_all()

    @contextmanager
    def read(self) -> Iterator[ReadSession]:
        with self._reader() as connection:
            connection.execute("BEGIN")
            try:
                yield ReadSession(connection, self.has_scheduler)
            finally:
                connection.rollback()

    @contextmanager
    def write(self) -> Iterator[WriteSession]:
        with self._write_lock:
            with self._transaction():
                now = self._clock.instant()
                session = WriteSession(self._writer, self.has_scheduler, self._cache, now)
                yield session
            session.committed()
        if session.appended:
            for listener in list(self._listeners):
                listener()

    def head(self) -> int:
        with self._reader() as connection:
            head: int = connection.rows("SELECT MAX(position) FROM log")[0][0]
        return head

    @contextmanager
    def on_append(self, listener: Callable[[], None]) -> Iterator[None]:
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    def select(self, query: str, *parameters: object) -> Table:
        self._require_open()
        with store_errors(self.path):
            return sqlite_queries.select(self.path, self._clock.instant(), query, parameters)

    def check_select(self, query: str) -> None:
        explain = "EXPLAIN "
        try:
            self.select(explain + query)
        except KalendsError as error:
            error.offset = max(0, (error.offset or 0) - len(explain))
            raise

    @contextmanager
    def scheduling(self) -> Iterator[None]:
        with self._lock.held():
            self._keep_file_settings()
            with self.write() as session:
                session.announce(None)
            yield

    def has_scheduler(self) -> bool:
        return self._lock.is_held()

    def close(self) -> None:
        with self._write_lock:
            self._closed = True
            for connection in (*self._readers, self._writer):
                connection.close()
            self._readers.clear()

    def _found(self, source: str) -> None:
        sqlite_file.insist(self._writer, "PRAGMA journal_mode = WAL")
        with self._transaction():
            # Another process may have won the race to make it.
            if sqlite_file.is_blank(self._writer, self.path):
                sqlite_file.create_schema(self._writer)
                now = self._clock.instant()
                session = WriteSession(self._writer, self.has_scheduler, self._cache, now)
                session.save(System.found(new_id(), source, now))
                session.keep_file_settings(self._file_settings)

    def _keep_file_settings(self) -> None:
        with self.write() as session:
            session.keep_file_settings(self._file_settings)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._require_open()
        with store_errors(self.path):
            sqlite_file.insist(self._writer, "BEGIN IMMEDIATE")
            try:
                yield
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise

    @contextmanager
    def _reader(self) -> Iterator[Connection]:
        self._require_open()
        with store_errors(self.path):
            try:
                connection = self._readers.pop()
            except IndexError:
                connection = sqlite_file.connect(self.path)
            try:
                yield connection
            finally:
                self._readers.append(connection)

    def _require_open(self) -> None:
        if self._closed:
            raise KalendsError(Code.REFUSED, "this Kalends has been closed")
