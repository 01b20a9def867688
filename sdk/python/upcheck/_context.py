"""The host's `context()`, as `wit/schemas/context.json` gives it."""

from dataclasses import dataclass
from datetime import datetime

from ._object import Json
from .k8s import Version


@dataclass
class Need:
    accepted: bool = False


@dataclass
class Hop:
    index: int
    start: Version


@dataclass
class Before:
    """The snapshot from before the upgrade."""

    version: Version | None
    taken_at: datetime | None


@dataclass
class Context:
    current: Version | None
    target: Version | None
    openshift_target: str | None
    hop: Hop | None
    before: Before | None
    distribution: str | None
    started_at: datetime | None
    taken_at: datetime | None
    collected_at: datetime | None
    rules: list[str]
    skipped_rules: list[str]
    needs: dict[str, Need]
    settings: Json
    no_cluster: bool = False
