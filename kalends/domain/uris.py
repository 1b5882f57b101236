"""Checks the URIs that go into events, when they are typed rather than when they are sent."""

from rfc3986_validator import validate_rfc3986

from kalends.domain.errors import Code, KalendsError
from kalends.domain.limits import LONGEST_TEXT, check_limit


def check_source(source: str) -> None:
    check_limit(len(source), LONGEST_TEXT, "a source", "characters")
    if not source or not source.isprintable() or not validate_rfc3986(source, "URI_reference"):
        raise KalendsError(
            Code.INVALID,
            f"the source {source[:60]!r} is not a URI reference",
            hint="Write it like /prod/deploys, and percent-encode spaces and accents.",
        )
