"""Checks and records an agent's report."""

from msgspec.structs import replace

from kalends.application.agents import roster
from kalends.application.agents.messages import AgentReport
from kalends.application.outputs import checked_outputs
from kalends.application.ports.store import Transaction
from kalends.application.scheduling import followers
from kalends.application.scheduling.attempts import AttemptUpdate, record_updates
from kalends.domain.errors import KalendsError
from kalends.domain.limits import LARGEST_OUTPUT
from kalends.domain.run_values import INTEGERS
from kalends.domain.runs.messages import short_message
from kalends.domain.runs.outcome import ErrorKind, Outcome

_CODES = range(-(2**31), 2**31)


def take_report(tx: Transaction, node_id: str, report: AgentReport) -> None:
    own = set(tx.catalog.runs_on(node_id))
    record_updates(tx, own, [_within_limits(e) for e in report.updates if e.run_id in own])
    followers.fire_followers(tx)
    if report.ended:
        roster.remove(tx, node_id)


def _within_limits(update: AttemptUpdate) -> AttemptUpdate:
    """An agent keeps to them by itself. A refusal would only have a faulty one try for ever."""
    return replace(
        update,
        output=update.output and update.output[:LARGEST_OUTPUT].replace("\0", "\ufffd"),
        stuck=_checked(update.stuck) if update.stuck else None,
        outcome=_checked(update.outcome) if update.outcome else None,
    )


def _checked(outcome: Outcome) -> Outcome:
    try:
        outputs = checked_outputs(outcome.outputs)
    except KalendsError as error:
        return Outcome(ErrorKind.EXCEPTION, short_message(f"its agent sent bad outputs: {error}"))
    code, rows = outcome.code, outcome.rows_affected
    return Outcome(
        outcome.error,
        short_message(outcome.message),
        code if code is not None and code in _CODES else None,
        rows if rows is not None and rows in INTEGERS else None,
        outputs,
    )
