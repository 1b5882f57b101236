"""The `Approval` aggregate: one request, bound to a job's revision and its policies."""

from typing import Any, Self

from kalends.domain.actors import Change
from kalends.domain.approvals import events
from kalends.domain.approvals.events import ApprovalStatus
from kalends.domain.approvals.policies import ApprovalPolicy, seats_filled
from kalends.domain.base import Aggregate
from kalends.domain.errors import Code, KalendsError
from kalends.domain.instants import SECOND, Instant
from kalends.domain.values import name_key


class Approval(Aggregate):
    TOPIC = "approval"

    def __init__(self, request: events.ApprovalRequested) -> None:
        self.subject, self.policies = request.subject, request.policies
        self.excluded, self.expires_at = request.excluded, request.expires_at
        self.status = ApprovalStatus.PENDING
        self.approvers: dict[str, tuple[str, ...]] = {}  # their roles, by their names

    @classmethod
    def request(
        cls, id: str, policies: tuple[ApprovalPolicy, ...], now: Instant, **fields: Any
    ) -> Self:
        limits = (each.expires_after for each in policies if each.expires_after is not None)
        expires_at = min((now + seconds * SECOND for seconds in limits), default=None)
        fields |= {"policies": policies, "expires_at": expires_at}
        return cls._begin(events.ApprovalRequested, id, now, **fields)

    @property
    def missing(self) -> int:
        """How many more must approve."""
        required = sum(policy.required for policy in self.policies)
        return required - seats_filled(self.policies, list(self.approvers.values()))

    def awaits(self, name: str) -> bool:
        """Whether that user may still approve it, given a role."""
        return name_key(name) not in (*self.excluded, *map(name_key, self.approvers))

    def is_for(self, revision: int, policies: tuple[ApprovalPolicy, ...]) -> bool:
        return (self.subject.revision, self.policies) == (revision, policies)

    def answer(self, approves: bool, roles: tuple[str, ...], change: Change, now: Instant) -> None:
        """One rejection closes it. Whoever may not approve it may still reject it."""
        name = change.actor.principal
        if self.status is not ApprovalStatus.PENDING:
            raise KalendsError(Code.REFUSED, f"approval {self.id} is already {self.status}")
        if self.expires_at is not None and self.expires_at <= now:
            raise KalendsError(Code.REFUSED, f"approval {self.id} has expired")
        if approves and name_key(name) in self.excluded:
            message = f"user {name} may not approve what they asked for, or a change of their own"
            raise KalendsError(Code.PERMISSION, message)
        if approves and name_key(name) in map(name_key, self.approvers):
            raise KalendsError(Code.REFUSED, f"user {name} has already approved it")
        fields = {"approves": approves, "roles": roles, "change": change}
        self._record(events.ApprovalAnswered, now, subject=self.subject, **fields)
        if not approves:
            because = f": {change.reason}" if change.reason else ""
            self.close(ApprovalStatus.REJECTED, f"rejected by {name}{because}", now, change)
        elif not self.missing:
            detail = f"approved by {', '.join(self.approvers)}"
            self.close(ApprovalStatus.APPROVED, detail, now, change)

    def close(
        self, status: ApprovalStatus, detail: str, now: Instant, change: Change | None = None
    ) -> None:
        if self.status is ApprovalStatus.PENDING:
            fields = {"status": status, "detail": detail, "change": change}
            self._record(events.ApprovalClosed, now, subject=self.subject, **fields)
