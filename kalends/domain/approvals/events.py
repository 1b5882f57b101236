"""The events of a request for approval. Each names its job, so that it stands alone."""

from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import field

from kalends.domain.actors import Actor, Change
from kalends.domain.approvals.policies import ApprovalPolicy
from kalends.domain.base import Event, First, Published
from kalends.domain.instants import Instant
from kalends.domain.run_values import RunValues
from kalends.domain.values import Value

if TYPE_CHECKING:
    from kalends.domain.approvals.aggregate import Approval


class ApprovalStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Subject(Value, frozen=True):
    """What is to be approved: a revision's slots, or with `run_id` one firing or backfill."""

    job_id: str
    job_name: str
    revision: int
    run_id: str | None = None  # of a backfill, its first


class ApprovalEvent(Event, Published, frozen=True, kw_only=True):
    subject: Subject


class ApprovalRequested(First, ApprovalEvent, frozen=True, kw_only=True):
    TOPIC = "approval.requested"
    originator_topic: str = "approval"
    policies: tuple[ApprovalPolicy, ...]
    excluded: tuple[str, ...]  # the keys of the names of those who may not approve it
    requester: Actor | None = None  # none for a follower of a slot
    reason: str | None = None
    detail: str
    parameters: RunValues = field(default_factory=dict)
    expires_at: Instant | None = None


class ApprovalAnswered(ApprovalEvent, frozen=True, kw_only=True):
    TOPIC = "approval.answered"
    approves: bool
    change: Change
    roles: tuple[str, ...]  # the ids of the policies' roles that they held

    def apply(self, approval: "Approval") -> None:
        if self.approves:
            approval.approvers[self.change.actor.principal] = self.roles


class ApprovalClosed(ApprovalEvent, frozen=True, kw_only=True):
    TOPIC = "approval.closed"
    status: ApprovalStatus
    detail: str
    change: Change | None = None

    def apply(self, approval: "Approval") -> None:
        approval.status = self.status
