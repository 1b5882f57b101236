"""FINISH JOB RUN, by which the outcome of an awaited run is reported."""

from kalends.application.commands.context import Context
from kalends.application.outputs import checked_outputs
from kalends.application.requests import OutcomeRequest
from kalends.application.scheduling import outcomes
from kalends.domain.errors import Code, KalendsError
from kalends.domain.runs.messages import short_message
from kalends.domain.runs.outcome import OutcomeReport
from kalends.domain.uris import check_uri
from kalends.language import statements as s
from kalends.language.tokens import check_storable


def finish_run(context: Context, command: s.FinishRun) -> None:
    tx, (run_id, offset) = context.tx, command.run_id
    if tx.catalog.job_of_run(run_id) is None:
        raise KalendsError(Code.NOT_FOUND, f"there is no run {run_id}", offset=offset)
    run, change = outcomes.awaiting_run(tx, run_id), context.change(command)
    message = short_message(command.message or command.reason)
    report = OutcomeReport(command.succeeded, change, message, command.uri, command.outputs)
    stands = outcomes.take_report(tx, run, report, command.attempt)
    what = f"{'success' if command.succeeded else 'failure'} of run {run.id} of job {run.job_name}"
    late = "" if stands else ", beside the outcome that stands"
    row = {"job_run_uuid": run.id, "job_name": run.job_name, "state": run.state, "stands": stands}
    context.reply(f"Recorded the {what}{late}.", row)


def reporting_command(run_id: str, request: OutcomeRequest) -> s.FinishRun:
    outputs = checked_outputs(request.outputs or {})
    check_storable(run_id)
    if request.uri is not None:
        check_uri(request.uri)
    report = (request.outcome == "success", request.message, request.uri, outputs, request.attempt)
    return s.FinishRun(s.Name(run_id.lower()), *report)
