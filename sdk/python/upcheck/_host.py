"""The interface of the host. It uses no generated bindings, so it can be imported anywhere."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from ._object import ObjectRef

Severity = Literal["info", "warning", "blocker"]
Verdict = Literal["ready", "not-ready", "unknown", "not-applicable"]


@dataclass
class ReadError(Exception):
    code: str
    message: str


@dataclass
class Finding:
    rule: str
    severity: Severity
    message: str
    subject: ObjectRef | None
    key: str | None
    related: list[ObjectRef]
    evidence: list[str]
    remedy: str | None
    extra: str


class Host(Protocol):
    def context(self) -> str: ...

    def open(self, need: str) -> Iterator[str]:
        """The pages of a need. Both opening and iterating can raise `ReadError`."""

    def lookup(self, need: str, keys: list[str]) -> list[str | ReadError]: ...

    def emit(self, finding: Finding) -> None: ...

    def missing(self, need: str, why: str) -> None: ...


def text(value: object) -> str:
    """Makes a string of valid Unicode. Any other value traps in the bindings, and ends the run."""
    return str(value).encode(errors="backslashreplace").decode()


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr)


#: In a component, the host's log takes its place.
write_log: Callable[[str], None] = _to_stderr


def log(message: object) -> None:
    """Writes a line that `upcheck -v` shows."""
    write_log(text(message))
