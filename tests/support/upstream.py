"""The CDEvents project's own schemas, as the outside judge of what Kalends publishes."""

import json
from functools import cache

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from tests.support.needs import shared


def validate_upstream(cdevent):
    """Raise jsonschema's ValidationError unless upstream's schema for its type accepts it."""
    _, family, subject, predicate, *_ = cdevent["context"]["type"].split(".")
    _validator("custom" if family == "cdeventsx" else subject + predicate).validate(cdevent)


def conformance_example(name):
    return json.loads(shared(f"cdevents/conformance/{name}.json").read_text())


@cache
def _validator(name):
    folder = shared("cdevents/schemas")
    schemas = {path.stem: json.loads(path.read_text()) for path in folder.rglob("*.json")}
    resources = [(schema["$id"], Resource.from_contents(schema)) for schema in schemas.values()]
    return Draft202012Validator(
        schemas[name],
        registry=Registry().with_resources(resources).crawl(),
        format_checker=Draft202012Validator.FORMAT_CHECKER,
    )
