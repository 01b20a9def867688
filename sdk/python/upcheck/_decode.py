"""Turns JSON values into a rule's own types. Each type is inspected once, to make a decoder."""

import dataclasses
import re
import types
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from enum import Enum
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from .k8s import Quantity, Version

Decoder = Callable[[Any], Any]
#: The keys that may hold a field of this name.
Naming = Callable[[str], tuple[str, ...]]


@dataclasses.dataclass(frozen=True)
class Key:
    """Names a field's JSON key, as in `Annotated[str, Key("x-kubernetes-map-type")]`."""

    name: str


class DecodeError(Exception):
    """A value does not fit its type. The error names the field, but never quotes the data."""

    def __init__(self, expected: str | None) -> None:
        #: None if the field is missing.
        self.expected = expected
        self.path: list[str] = []

    def __str__(self) -> str:
        path = ".".join(reversed(self.path))
        if self.expected is None:
            return f"a missing field `{path}`"
        return f"a field that is not {self.expected}" + (f" (`{path}`)" if path else "")


_ACRONYMS = {
    word.lower(): word
    for word in (
        *("API", "CA", "CIDR", "CIDRs", "CPU", "DNS", "FQDN", "HTTP", "ID", "IDs", "IO", "IP"),
        *("IPC", "IPs", "PID", "TLS", "TTL", "UID", "URI", "URL", "URLs", "UUID"),
    )
}


def camel_case(name: str) -> tuple[str, ...]:
    """Kubernetes writes `podIP` where others write `podIp`, so this returns both forms."""
    first, *rest = name.rstrip("_").split("_")
    words = [word[:1].upper() + word[1:] for word in rest]
    plain = first + "".join(words)
    capitals = first + "".join(_ACRONYMS.get(word.lower(), word) for word in words)
    return (plain,) if plain == capitals else (capitals, plain)


def kebab_case(name: str) -> tuple[str, ...]:
    return (name.rstrip("_").replace("_", "-"),)


def decoder(hint: Any, naming: Naming = camel_case) -> Decoder:
    """A function that returns a `hint` or raises `DecodeError`."""
    origin, args = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        return decoder(args[0], naming)
    if origin in _SCALARS:
        return _SCALARS[origin]
    if origin in (Union, types.UnionType):
        return _union([decoder(arg, naming) for arg in args])
    if origin in (list, Sequence):
        return _list(decoder(args[0] if args else Any, naming))
    if origin in (dict, Mapping) and (not args or args[0] is str):
        return _dict(decoder(args[1] if args else Any, naming))
    if origin is Literal:
        return _choice([(arg, arg) for arg in args])
    if isinstance(origin, type) and issubclass(origin, Enum):
        return _choice([(member.value, member) for member in origin])
    if isinstance(origin, type) and dataclasses.is_dataclass(origin):
        return _RECORDS.get((origin, naming)) or _record(origin, naming)
    raise TypeError(f"cannot read JSON as {hint!r}: use a dataclass, list, dict or plain value")


def _unchanged(value: Any) -> Any:
    return value


def _exactly(kind: type, expected: str) -> Decoder:
    def decode(value: Any) -> Any:
        # isinstance would count True as an integer.
        if type(value) is kind:
            return value
        raise DecodeError(expected)

    return decode


def _parsed(kinds: tuple[type, ...], parse: Decoder, expected: str) -> Decoder:
    def decode(value: Any) -> Any:
        parsed = parse(value) if type(value) in kinds else None
        if parsed is None:
            raise DecodeError(expected)
        return parsed

    return decode


_RFC_3339 = re.compile(r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([+-]\d\d:\d\d))")


def _timestamp(text: str) -> datetime | None:
    # Python 3.10 reads neither `Z` nor nanoseconds, and later ones accept a time with no zone.
    match = _RFC_3339.fullmatch(text.upper())
    if not match:
        return None
    seconds, fraction, zone = match.groups("")
    try:
        return datetime.fromisoformat(f"{seconds}.{fraction[:6]:0<6}{zone or '+00:00'}")
    except ValueError:
        return None


_SCALARS: dict[Any, Decoder] = {
    Any: _unchanged,
    object: _unchanged,
    type(None): _exactly(type(None), "null"),
    str: _exactly(str, "a string"),
    int: _exactly(int, "an integer"),
    bool: _exactly(bool, "a boolean"),
    float: _parsed((int, float), float, "a number"),
    datetime: _parsed((str,), _timestamp, "a timestamp"),
    Version: _parsed((str,), Version.parse, "a version"),
    # The API server writes a string. A manifest may hold a bare number.
    Quantity: _parsed((str, int, float), lambda it: Quantity.parse(str(it).strip()), "a quantity"),
}


def _union(options: list[Decoder]) -> Decoder:
    null = _SCALARS[type(None)]
    nullable, options = null in options, [option for option in options if option is not null]

    def decode(value: Any) -> Any:
        if value is None and nullable:
            return None
        errors = []
        for option in options:
            try:
                return option(value)
            except DecodeError as error:
                if len(options) == 1:
                    raise
                errors.append(error)
        if any(it.path for it in errors):
            raise DecodeError("valid")
        raise DecodeError(" or ".join(str(it.expected) for it in errors))

    return decode


def _list(item: Decoder) -> Decoder:
    def decode(value: Any) -> Any:
        if type(value) is not list:
            raise DecodeError("a list")
        return [item(each) for each in value]

    return decode


def _dict(item: Decoder) -> Decoder:
    def decode(value: Any) -> Any:
        if type(value) is not dict:
            raise DecodeError("a map")
        return value if item is _unchanged else {key: item(each) for key, each in value.items()}

    return decode


def _choice(choices: list[tuple[Any, Any]]) -> Decoder:
    def decode(value: Any) -> Any:
        for written, meant in choices:
            if type(value) is type(written) and value == written:
                return meant
        raise DecodeError("one of " + ", ".join(str(written) for written, _ in choices))

    return decode


class _Field(NamedTuple):
    name: str
    key: str
    other_key: str | None
    decode: Decoder
    #: Gives the value of an absent field, unless the dataclass has a default.
    absent: Callable[[], Any] | None


_RECORDS: dict[tuple[type, Naming], Decoder] = {}


def _record(cls: type, naming: Naming) -> Decoder:
    fields: list[_Field] = []

    def decode(value: Any) -> Any:
        if type(value) is not dict:
            raise DecodeError("a map")
        arguments = {}
        for name, key, other_key, decode_field, absent in fields:
            found = value.get(key)
            if found is None and other_key:
                found = value.get(other_key)
            try:
                if found is not None:
                    arguments[name] = decode_field(found)
                elif absent:
                    arguments[name] = absent()
            except DecodeError as error:
                error.path.append(key)
                raise
        return cls(**arguments)

    # Registered before its fields are known, because a type may contain itself.
    registered = len(_RECORDS)
    _RECORDS[cls, naming] = decode
    try:
        hints = get_type_hints(cls, include_extras=True)
        fields += [_field(it, hints[it.name], naming) for it in dataclasses.fields(cls) if it.init]
    except Exception:
        # The types registered since may refer to this one, which has no fields.
        while len(_RECORDS) > registered:
            _RECORDS.popitem()
        raise
    return decode


def _field(field: "dataclasses.Field[Any]", hint: Any, naming: Naming) -> _Field:
    keys = naming(field.name)
    # Typing puts `| None` outside of an Annotated that is written inside it.
    for part in (hint, *get_args(hint)) if _is_optional(hint) else (hint,):
        keys = tuple(it.name for it in get_args(part) if isinstance(it, Key)) or keys
    if get_origin(hint) is Annotated:
        hint = get_args(hint)[0]
    decode = decoder(hint, naming)
    has_default = not (field.default is field.default_factory is dataclasses.MISSING)
    absent = None if has_default else _absent(hint, decode)
    return _Field(field.name, keys[0], keys[1] if len(keys) > 1 else None, decode, absent)


def _is_optional(hint: Any) -> bool:
    return get_origin(hint) in (Union, types.UnionType) and type(None) in get_args(hint)


def _absent(hint: Any, decode: Decoder) -> Callable[[], Any]:
    """Kubernetes leaves out what is empty, so an absent list, map or struct reads as empty."""
    origin = get_origin(hint) or hint
    if _is_optional(hint):
        return lambda: None
    if origin in (list, Sequence):
        return list
    if origin in (dict, Mapping):
        return dict
    if origin not in _SCALARS and dataclasses.is_dataclass(origin):
        return lambda: decode({})
    return _missing


def _missing() -> None:
    raise DecodeError(None)
