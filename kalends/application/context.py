"""What the statements of one script share while it runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kalends.application.execution import Executor
from kalends.application.ids import new_id
from kalends.application.ports import Reading, Transaction
from kalends.application.queries import no_such
from kalends.application.result import Result
from kalends.domain.actors import Actor, Change
from kalends.domain.definition import Dependency
from kalends.domain.instants import Instant
from kalends.domain.job import ScheduledExecution
from kalends.language.statements import Command, Name


class Caller(NamedTuple):
    """The operating system's user, and the person to whom they attribute their changes."""

    principal: str
    author: str


@dataclass
class Context:
    tx: Transaction
    caller: Caller
    executor: Callable[[], Executor]
    received: Instant  # when the script arrived, before it waited for the lock
    result: Result = field(default_factory=Result)
    # By name key: jobs that a later statement creates, with the ids kept for them.
    coming_jobs: dict[str, Dependency] = field(default_factory=dict)
    coming_windows: dict[str, str] = field(default_factory=dict)
    resumed: list[str] = field(default_factory=list)
    # The offset of the statement that last defined each job, in order.
    defined: dict[str, int] = field(default_factory=dict)

    @cached_property
    def actor(self) -> Actor:
        return actor_of(self.tx, self.caller)

    def change(self, command: Command) -> Change:
        return Change(self.actor, command.reason)

    def reply(self, message: str, *rows: dict[str, object]) -> None:
        self.result.messages.append(message)
        self.result.rows = list(rows)
        self.result.columns = list(rows[0]) if rows else []

    def warn(self, warning: str) -> None:
        self.result.warnings.append(warning)


def actor_of(tx: Transaction, caller: Caller) -> Actor:
    return Actor(
        caller.author, caller.principal, tx.system.local_users.get(caller.principal) or new_id()
    )


def register(tx: Transaction, actor: Actor) -> None:
    """A principal becomes a user with its first change."""
    if actor.principal not in tx.system.local_users:
        tx.system.add_local_user(actor.principal_id, actor.principal, tx.now)
        tx.save(tx.system)


def find_job(reading: Reading, name: Name) -> ScheduledExecution:
    job_id = reading.catalog.job_id(name.text)
    if job_id is None:
        raise no_such("job", name.text, reading.catalog.job_names(), name.offset)
    return reading.job(job_id)
