"""Reports findings to the host."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Literal, TypedDict, get_args

from ._host import Finding, Host, Severity, text
from ._object import Json, ObjectRef, Subject

if TYPE_CHECKING:
    from typing_extensions import Unpack

Phase = Literal["addons", "control-plane", "nodes"]
"""The step of an upgrade that a finding must be fixed before."""


class Details(TypedDict, total=False):
    """The optional parts of a finding."""

    key: str | None
    """Distinguishes one rule's findings for one subject. Keep it stable: it is part of the id."""
    related: Iterable[Subject]
    """Other objects that are involved."""
    evidence: str | Iterable[str]
    """The facts that support the finding."""
    remedy: str | None
    """Replaces the rule's general remedy with one for this subject."""
    phase: Phase | None
    """Moves the finding to an earlier phase than its rule's. The host ignores a later one."""
    pending: bool
    """In the phase `verify`: a part of the upgrade that is not over, and no regression."""
    at: Subject | None
    """Points at a planned manifest other than the subject."""


class Report:
    """Takes the findings of one rule. A subject of `None` is the cluster as a whole."""

    def __init__(self, host: Host, rule: str) -> None:
        self._host = host
        self._rule = rule
        self._blocked = False

    def blocker(self, subject: Subject | None, message: str, **details: Unpack[Details]) -> None:
        """The upgrade fails, hangs, causes an outage, or makes a Helm release unusable."""
        self.add("blocker", subject, message, **details)

    def warning(self, subject: Subject | None, message: str, **details: Unpack[Details]) -> None:
        """A risk."""
        self.add("warning", subject, message, **details)

    def info(self, subject: Subject | None, message: str, **details: Unpack[Details]) -> None:
        self.add("info", subject, message, **details)

    def add(
        self, severity: Severity, subject: Subject | None, message: str, **details: Unpack[Details]
    ) -> None:
        """A finding whose severity the rule computes."""
        self._emit(severity, subject, message, details, {})

    def unchecked(self, what: str, **details: Unpack[Details]) -> None:
        """Names something that could matter on this cluster and could not be checked.

        Use a few words, such as "2 webhooks behind a URL". It is listed under the verdict, and
        changes no vote.
        """
        self._emit("info", None, what, {"key": what, **details}, {"unchecked": True})

    def manual_step(self, step: str, **details: Unpack[Details]) -> None:
        """One line to carry out by hand on this hop, for what the API cannot show.

        `upcheck plan` lists it among its steps. It changes no vote.
        """
        self._emit("info", None, step, {"key": step, **details}, {"manual": True})

    def _emit(
        self,
        severity: Severity,
        subject: Subject | None,
        message: str,
        details: Details,
        extra: Json,
    ) -> None:
        _check("severity", severity, get_args(Severity))
        for name in details:
            _check("keyword", name, tuple(Details.__annotations__))
        reference = None if subject is None else ObjectRef.of(subject)
        key, remedy = details.get("key"), details.get("remedy")
        evidence = details.get("evidence", ())
        if details.get("pending"):
            extra = extra | {"pending": True}
        finding = Finding(
            rule=self._rule,
            severity=severity,
            message=text(message),
            subject=reference,
            key=None if key is None else text(key),
            related=[ObjectRef.of(it) for it in details.get("related", ())],
            evidence=[text(it) for it in ([evidence] if isinstance(evidence, str) else evidence)],
            remedy=None if remedy is None else text(remedy),
            extra=json.dumps(extra | _extra(details.get("phase"), details.get("at") or reference)),
        )
        self._host.emit(finding)
        self._blocked |= severity == "blocker"


def _extra(phase: Phase | None, at: Subject | None) -> Json:
    extra: Json = {}
    if phase is not None:
        _check("phase", phase, get_args(Phase))
        extra["phase"] = phase
    if at is not None and (location := ObjectRef.of(at).location):
        extra["location"] = asdict(location)
    return extra


def _check(what: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise ValueError(f"the {what} {value!r} is not one of {', '.join(allowed)}")
