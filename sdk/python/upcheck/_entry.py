"""The module that componentize-py builds, and the only one that sees its bindings."""

from collections.abc import Iterator

from componentize_py_types import Err
from wit_world.exports import check
from wit_world.imports import report, snapshot

from . import _freeze, _host, _runner
from ._decode import DecodeError
from ._host import Finding, ReadError, text
from ._object import ObjectRef


class _Host:
    def context(self) -> str:
        return str(snapshot.context())

    def open(self, need: str) -> Iterator[str]:
        try:
            return _pages(snapshot.open(need))
        except Err as error:
            raise _read_error(error) from None

    def lookup(self, need: str, keys: list[str]) -> list[str | ReadError]:
        answers = snapshot.lookup(need, keys)
        return [_read_error(it) if isinstance(it, Err) else it.value for it in answers]

    def missing(self, need: str, why: str) -> None:
        report.missing(need, why)

    def emit(self, finding: Finding) -> None:
        report.emit(
            report.Finding(
                rule=finding.rule,
                severity=report.Severity[finding.severity.upper()],
                message=finding.message,
                subject=None if finding.subject is None else _host_ref(finding.subject),
                key=finding.key,
                related=[_host_ref(it) for it in finding.related],
                evidence=finding.evidence,
                remedy=finding.remedy,
                extra=finding.extra,
            )
        )


def _pages(cursor: snapshot.Cursor) -> Iterator[str]:
    with cursor:
        try:
            while (page := cursor.next()) is not None:
                yield page
        except Err as error:
            raise _read_error(error) from None


def _read_error(error: Err) -> ReadError:
    return ReadError(error.value.code, error.value.message)


def _host_ref(it: ObjectRef) -> report.ObjectRef:
    namespace = None if it.namespace is None else text(it.namespace)
    return report.ObjectRef(text(it.api_version), text(it.kind), namespace, text(it.name))


class Check:
    """componentize-py finds the exported interface by this name."""

    def run(self) -> check.Vote:
        _freeze.reseed()
        _host.write_log = report.log
        try:
            verdict, reason = _runner.run(_Host(), _runner.RULES, _PROJECT)
        except DecodeError as error:
            raise Err(f"the host's context is not valid: it has {error}") from None
        return check.Vote(check.Verdict[verdict.upper().replace("-", "_")], reason)


_PROJECT = _freeze.folder(_freeze.load("plugin"))
