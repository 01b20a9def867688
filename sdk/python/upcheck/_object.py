"""Objects as rules see them, and the references that findings carry."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
"""An object read without a type."""


@dataclass(frozen=True, slots=True)
class Location:
    """Where a planned manifest starts."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class ObjectRef:
    """The identity of a Kubernetes object, which does not have to exist."""

    api_version: str
    kind: str
    namespace: str | None
    name: str
    location: Location | None = None
    """Set for planned manifests. A finding takes it from its subject."""

    def __post_init__(self) -> None:
        if self.namespace == "":
            object.__setattr__(self, "namespace", None)

    @staticmethod
    def of(subject: Subject) -> ObjectRef:
        if isinstance(subject, ObjectRef):
            return subject
        if isinstance(subject, Object):
            return subject.reference
        if isinstance(subject, dict):
            return _reference(_identity(subject))
        name = type(subject).__name__
        raise TypeError(f"a {name} cannot be a subject: derive the dataclass from upcheck.Object")

    @property
    def group(self) -> str:
        """The API group; empty for the core group."""
        return self.api_version.rpartition("/")[0]

    @property
    def version(self) -> str:
        return self.api_version.rpartition("/")[2]

    def is_same_object(self, other: ObjectRef) -> bool:
        """Whether both name the same object, at any API version."""
        own = (self.group, self.kind, self.namespace, self.name)
        return own == (other.group, other.kind, other.namespace, other.name)

    def __str__(self) -> str:
        """`Deployment shop/web`, or `Node node-a`."""
        if self.namespace is None:
            return f"{self.kind} {self.name}"
        return f"{self.kind} {self.namespace}/{self.name}"


# Few objects become subjects, and a tuple costs far less to make than an ObjectRef.
_Identity: TypeAlias = tuple[str, str, str | None, str, Json | None]


class Object:
    """The base of a dataclass that can be a finding's subject, whatever fields it has."""

    __slots__ = ("_upcheck_identity",)

    @property
    def reference(self) -> ObjectRef:
        """Which object this was read from."""
        identity = getattr(self, "_upcheck_identity", None)
        if identity is None:
            raise TypeError(f"this {type(self).__name__} was not read from a need")
        return _reference(identity)


Subject: TypeAlias = Object | ObjectRef | Json
"""Anything that a finding can point at."""


def identify(value: Object, source: Json) -> None:
    # The dataclass may be frozen.
    object.__setattr__(value, "_upcheck_identity", _identity(source))


def _identity(source: Json) -> _Identity:
    # The host has checked the types of these fields, except in a fact, which can be any JSON.
    metadata = source.get("metadata")
    names = metadata if isinstance(metadata, dict) else {}
    return (
        source.get("apiVersion", ""),
        source.get("kind", ""),
        names.get("namespace"),
        names.get("name", ""),
        source.get("$location"),
    )


def _reference(identity: _Identity) -> ObjectRef:
    api_version, kind, namespace, name, at = identity
    if not all(isinstance(part, str) for part in (api_version, kind, namespace or "", name)):
        return ObjectRef("", "", None, "")
    location = Location(at["file"], at["line"]) if at else None
    return ObjectRef(api_version, kind, namespace, name, location)
