"""The commands and the HTTP routes, as one line for each thing that a program may rely on.

`python -m tests.compatibility.surface` adds today's lines to the list, and takes none away.
"""

from pathlib import Path
from unittest.mock import patch

from fastapi import FastAPI
from typer.main import get_command

from kalends.cli.main import app
from kalends.web import app as web

LIST = Path(__file__).with_name("surface.txt")
# A line that says so of something new is the one kind of addition that breaks a program.
REQUIRED = " is required"


def recorded():
    return set(LIST.read_text().splitlines())


def offered():
    return {*_command_lines("kalends", get_command(app)), *_route_lines(_openapi())}


def record():
    lines = offered() | (recorded() if LIST.exists() else set())
    LIST.write_text("".join(f"{line}\n" for line in sorted(lines)))


def _command_lines(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each) + 1}"]
        else:
            spellings = [o + " VALUE" * (not each.is_flag) for o in each.opts + each.secondary_opts]
        for spelling in spellings:
            choices = getattr(each.type, "choices", ())
            yield from _lines(f"{name} {spelling}", each.required, choices)
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _command_lines(f"{name} {word}", subcommand)


def _openapi():
    made = FastAPI()
    with patch.object(web, "FastAPI", return_value=made):
        web.application(None)
    return made.openapi()


def _route_lines(openapi):
    schemas = openapi["components"]["schemas"]
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield route
            for each in operation.get("parameters", ()):
                yield from _lines(f"{route} {each['in']} {each['name']}", each.get("required"))
            for shape in _shapes(operation.get("requestBody", {}), schemas):
                for name, field in shape.get("properties", {}).items():
                    choices = [c for form in _forms(field, schemas) for c in form.get("enum", ())]
                    required = name in shape.get("required", ())
                    yield from _lines(f"{route} body {name}", required, choices)
            for status, response in operation["responses"].items():
                for shape in _shapes(response, schemas) if status.startswith("2") else ():
                    yield from (f"{route} gives {name}" for name in shape.get("properties", ()))


def _shapes(message, schemas):
    return _forms(message.get("content", {}).get("application/json", {}).get("schema", {}), schemas)


def _forms(schema, schemas):
    if "$ref" in schema:
        return _forms(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    return [form for each in schema.get("anyOf", ()) for form in _forms(each, schemas)] or [schema]


def _lines(name, required, choices=()):
    return [name, *[name + REQUIRED] * bool(required), *(f"{name} = {each}" for each in choices)]


if __name__ == "__main__":
    record()
