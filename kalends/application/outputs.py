"""Checks the outputs that an agent or a reporter has sent."""

from collections.abc import Mapping

from kalends.domain.errors import Code, KalendsError
from kalends.domain.run_values import RunValues, output_added, plain_value
from kalends.language.tokens import check_storable


def checked_outputs(sent: Mapping[str, object]) -> RunValues:
    outputs: RunValues = {}
    for name, value in sent.items():
        if not isinstance(value, str | int | float):
            message = f"output {name[:70]!r} must be a string, a number or a boolean"
            raise KalendsError(Code.INVALID, message)
        check_storable(str(value))
        outputs = output_added(outputs, name, plain_value(name, value))
    return outputs
