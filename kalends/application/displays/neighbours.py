"""The jobs around one in the graph of dependencies."""

from typing import NamedTuple

from kalends.application.displays.outcomes import outcomes
from kalends.application.sight import Sight
from kalends.domain.job import ScheduledExecution
from kalends.domain.standing import shown_state

_DEPTH = 2
_WIDTH = 6


class Neighbour(NamedTuple):
    """One that the user may not see has no id, name or state of its own."""

    job_id: str | None
    name: str
    state: str | None
    last_fate: str | None


class Graph(NamedTuple):
    """`layers` run from upstream to downstream. Keys are jobs' ids, and are not for showing."""

    layers: list[dict[str, Neighbour]]
    edges: list[tuple[str, str]]
    left_out: int


def neighbours(sight: Sight, job: ScheduledExecution) -> Graph:
    reading = sight.reading

    def upstream(job_id: str) -> list[str]:
        return [each.job_id for each in reading.job(job_id).definition.depends_on]

    layers, placed, left_out = {0: [job.id]}, {job.id}, 0
    for step, beside in ((-1, upstream), (1, reading.catalog.dependants)):
        for depth in range(step, step * (_DEPTH + 1), step):
            nearer = filter(sight.sees, layers[depth - step])
            found = [
                *dict.fromkeys(id for each in nearer for id in beside(each) if id not in placed)
            ]
            layers[depth], left_out = found[:_WIDTH], left_out + len(found[_WIDTH:])
            placed.update(layers[depth])
    edges = [
        (before, job_id)
        for job_id in sorted(placed)
        for before in upstream(job_id)
        if before in placed and (sight.sees(before) or sight.sees(job_id))
    ]
    shown = [{id: _neighbour(sight, id) for id in ids} for _, ids in sorted(layers.items()) if ids]
    return Graph(shown, edges, left_out)


def _neighbour(sight: Sight, job_id: str) -> Neighbour:
    job = sight.reading.job(job_id)
    if not sight.sees(job_id):
        return Neighbour(None, sight.name_of(job), None, None)
    last = [each.fate for each in outcomes(sight.reading, job_id, 1)]
    return Neighbour(job_id, job.name, shown_state(job.status, job.cursor), next(iter(last), None))
