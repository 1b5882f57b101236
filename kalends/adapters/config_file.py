"""Reads the configuration file, and places each mistake in it.

A password can be on any line, above all on a mistyped one, so no error shows a line of the file.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import msgspec
import yaml
from msgspec import inspect

from kalends.adapters.config import Config, SecretConfig
from kalends.adapters.database_urls import check_database_url
from kalends.adapters.nats.urls import check_nats_url
from kalends.adapters.store.location import check_store
from kalends.adapters.webhook.urls import check_webhook_url
from kalends.domain.errors import Code, KalendsError, near_miss
from kalends.domain.settings import expectation
from kalends.domain.uris import check_source
from kalends.language.files import read_text

_Keys = tuple[str, ...]
_Offsets = Mapping[_Keys, int]
_CHECKS: dict[str, Callable[[str], None]] = {
    "store": check_store,
    "source": check_source,
    r"nats\.url": check_nats_url,
    r"webhook\.url": check_webhook_url,
    r"databases\..*\.url": check_database_url,
}
_QUOTED = re.compile(r""" (?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")""")
_YAML_TOKEN = re.compile(r" '(?:<[a-z ]+>|[,:\]}])'")
_PLAIN_KEY = re.compile(r"[\w.-]{1,64}")


def load_config(path: Path) -> Config:
    text = ""
    try:
        text = read_text(path)
        return _from_yaml(text)
    except KalendsError as error:
        if error.locate(text).line is None:
            raise
        message = f"{path}, line {error.line}, column {error.column}: {error.message}"
        bare = KalendsError(Code.CONFIG, message, hint=error.hint)
        bare.line, bare.column = error.line, error.column
        raise bare from None


def config_from(values: Mapping[str, Any], offsets: _Offsets | None = None) -> Config:
    checked = _checked(values, inspect.type_info(Config), Config, (), offsets or {})
    return msgspec.convert(checked, Config)


def _from_yaml(text: str) -> Config:
    try:
        values, root = yaml.safe_load(text), yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        offset = error.problem_mark.index if error.problem_mark else 0
        problem = _QUOTED.sub(
            lambda found: found[0] if _YAML_TOKEN.fullmatch(found[0]) else "", error.problem or ""
        )
        raise _not_yaml(problem, text, offset) from None
    except yaml.reader.ReaderError as error:
        raise _not_yaml("it holds a control character", text, error.position) from None
    # PyYAML lets these out for a date that does not exist, or a value that belies its tag.
    except (ValueError, LookupError, AttributeError, RecursionError):
        raise _not_yaml("a value cannot be read", text, 0) from None
    return config_from({} if values is None else values, {(): 0, **dict(_offsets(root, ()))})


def _not_yaml(problem: str, text: str, offset: int) -> KalendsError:
    hint = "Check the indentation, and put quotes around a value that holds punctuation."
    if text.startswith("\t", offset):
        hint = "YAML is indented with spaces, not tabs."
    return KalendsError(Code.CONFIG, f"this is not valid YAML: {problem}", hint=hint, offset=offset)


def _offsets(node: yaml.Node | None, keys: _Keys) -> Iterator[tuple[_Keys, int]]:
    seen = set()
    for key, value in node.value if isinstance(node, yaml.MappingNode) and len(keys) < 5 else ():
        place, offset = (*keys, str(key.value)), key.start_mark.index
        if place in seen:
            raise KalendsError(Code.CONFIG, f"{_dotted(place)} is given twice", offset=offset)
        seen.add(place)
        yield place, offset
        yield from _offsets(value, place)


def _checked(value: Any, kind: inspect.Type, annotation: Any, keys: _Keys, at: _Offsets) -> Any:
    """Checks from the leaves up, so that an error names the innermost key that is wrong."""
    kinds = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    for each in kinds if isinstance(value, Mapping) else ():
        if isinstance(each, inspect.StructType):
            value = _section(value, each, keys, at)
        elif isinstance(each, inspect.DictType):
            value = _entries(value, each.value_type, get_args(annotation)[1], keys, at)
    with _about(keys, at):
        if isinstance(kind, inspect.LiteralType) and value not in kind.values:
            raise KalendsError(Code.CONFIG, f"expected {' or '.join(map(str, kind.values))}")
        if isinstance(kind, inspect.VarTupleType):
            _check_choices(value, kind.item_type)
        made = msgspec.convert(value, annotation)
        if isinstance(made, SecretConfig) and (made.env is None) == (made.file is None):
            raise KalendsError(Code.CONFIG, "set exactly one of env and file")
        for pattern, check in _CHECKS.items():
            if isinstance(made, str) and re.fullmatch(pattern, ".".join(keys), re.DOTALL):
                check(made)
    return value


def _check_choices(value: Any, kind: inspect.Type) -> None:
    if isinstance(kind, inspect.LiteralType) and not (
        isinstance(value, list | tuple) and all(item in kind.values for item in value)
    ):
        choices = ", ".join(map(str, kind.values))
        raise KalendsError(Code.CONFIG, f"expected a list with any of {choices}")


def _entries(
    values: Mapping[Any, Any], kind: inspect.Type, annotation: Any, keys: _Keys, at: _Offsets
) -> dict[str, Any]:
    checked = {}
    for name, item in values.items():
        # YAML reads {Authorization: ab,cd} as two entries, the second with no value.
        hidden = item is None and not isinstance(kind, inspect.StructType)
        place = (*keys, "" if hidden else str(name))
        checked[str(name)] = _checked(item, kind, annotation, place, at)
    return checked


def _section(
    values: Mapping[Any, Any], kind: inspect.StructType, keys: _Keys, at: _Offsets
) -> dict[str, Any]:
    """A key with no value keeps its default."""
    kinds = {field.name: field.type for field in kind.fields}
    annotations = {field.name: field.type for field in msgspec.structs.fields(kind.cls)}
    checked = {}
    for key, item in values.items():
        place = (*keys, str(key))
        if key not in kinds:
            close = near_miss(str(key), kinds)
            # YAML reads {password: ab,cd} as two keys, the second with no value.
            shown = place if close or item is not None else (*keys, "")
            hint = close or f"The keys here are {', '.join(kinds)}."
            message = f"unknown key {_dotted(shown)}"
            raise KalendsError(Code.CONFIG, message, hint=hint, offset=_offset(place, at))
        if item is not None:
            checked[key] = _checked(item, kinds[key], annotations[key], place, at)
    return checked


def _dotted(keys: _Keys) -> str:
    """With no space after its colon, a key takes in its value, which must not be shown."""
    return ".".join(key if _PLAIN_KEY.fullmatch(key) else "***" for key in keys)


def _offset(keys: _Keys, at: _Offsets) -> int | None:
    """A key that was merged in, or that YAML read as a truth value, takes its section's place."""
    return next((at[keys[:n]] for n in range(len(keys), -1, -1) if keys[:n] in at), None)


@contextmanager
def _about(keys: _Keys, at: _Offsets) -> Iterator[None]:
    lead = f"bad value for {_dotted(keys)}" if keys else "bad configuration"
    try:
        yield
    except msgspec.ValidationError as error:
        either = str(error).replace(" | null", "").replace(" | ", "` or `")
        message = f"{lead}: {expectation(msgspec.ValidationError(either))}"
        raise KalendsError(Code.CONFIG, message, offset=_offset(keys, at)) from None
    except KalendsError as error:
        message, offset = f"{lead}: {error.message}", _offset(keys, at)
        raise KalendsError(Code.CONFIG, message, hint=error.hint, offset=offset) from None
