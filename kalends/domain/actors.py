"""Who made a change, and what caused a firing."""

from typing import Literal, TypeAlias

from kalends.domain.values import Value


class Actor(Value, frozen=True):
    """The `principal` is who the change was made as. The `author` only attributes it."""

    author: str
    principal: str
    principal_id: str
    auth_method: Literal["os", "token"] = "os"


class Change(Value, frozen=True):
    """The who and the why of a statement."""

    actor: Actor
    reason: str | None = None


class Scheduled(Value, frozen=True, tag="schedule"):
    """A slot came. Nobody is the author of that."""


class Manual(Value, frozen=True, tag="manual"):
    change: Change
    override_window: bool = False
    backfill: bool = False


Trigger: TypeAlias = Scheduled | Manual
SCHEDULED = Scheduled()
