"""Typed, streaming reads of the snapshot."""

from __future__ import annotations

import builtins
import copy
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any, Generic, TypeVar, overload

from ._context import Before, Context
from ._decode import DecodeError, Decoder, decoder, kebab_case
from ._errors import Unknown, Unread
from ._host import Host, ReadError, text
from ._object import Json, Object, ObjectRef, identify
from .k8s import Meta, Version

T = TypeVar("T")


@dataclass
class Known(Generic[T]):
    """The objects of a need that could be read, and whether those are all of them."""

    objects: list[T]
    complete: bool
    """Conclude that something is absent only if this is true."""


class Unanswered(Enum):
    """Why one key of `Cluster.lookup` has no answer."""

    NOT_ALLOWED = "not allowed"
    """The user has not allowed it. The vote is unknown if the need is required."""
    FAILED = "failed"
    """It was refused, timed out or was not valid. The vote is unknown, whatever the rule does."""


class Cluster:
    """One cluster's snapshot, and the upgrade that is being checked.

    Each read takes the dataclass to read into. Without one, it gives plain dicts.
    """

    def __init__(self, host: Host, context: Context, doubts: set[str]) -> None:
        self._host = host
        self._context = context
        self._doubts = doubts
        # The needs that were reported. Each report counts against the output limit.
        self._missing: set[str] = set()

    @overload
    def read(self, need: str) -> Objects[Json]: ...
    @overload
    def read(self, need: str, into: type[T]) -> Objects[T]: ...
    def read(self, need: str, into: type[Any] = dict) -> Objects[Any]:
        """Streams a need, sorted by `namespace/name`.

        A partial need yields the objects that are known and makes the vote unknown. Use this for a
        rule that checks each object separately. To conclude that an object does not exist, use
        `list`, or call `Objects.finish` after the loop.
        """
        decode = decoder(into)
        try:
            return Objects(self, need, self._host.open(text(need)), decode)
        except ReadError as error:
            raise _unread(need, error.message) from None

    @overload
    def list(self, need: str) -> builtins.list[Json]: ...
    @overload
    def list(self, need: str, into: type[T]) -> builtins.list[T]: ...
    def list(self, need: str, into: type[Any] = dict) -> builtins.list[Any]:
        """Every object of a need. If there may be more, this stops the rule."""
        stream = self.read(need, into)
        objects = [*stream]
        stream.finish()
        return objects

    @overload
    def known(self, need: str) -> Known[Json]: ...
    @overload
    def known(self, need: str, into: type[T]) -> Known[T]: ...
    def known(self, need: str, into: type[Any] = dict) -> Known[Any]:
        """Whatever can be read of a need, for rules that continue without it."""
        try:
            stream = self.read(need, into)
        except Unread:
            return Known([], complete=False)
        objects = [*stream]
        return Known(objects, complete=stream._error is None)

    @overload
    def lookup(self, need: str, keys: Iterable[str]) -> builtins.list[Json | Unanswered]: ...
    @overload
    def lookup(
        self, need: str, keys: Iterable[str], into: type[T]
    ) -> builtins.list[T | Unanswered]: ...
    def lookup(self, need: str, keys: Iterable[str], into: type[Any] = dict) -> builtins.list[Any]:
        """Asks for facts from outside the snapshot's objects: one answer for each key, in order."""
        if isinstance(keys, str):
            raise TypeError("lookup takes a list of keys, not one string")
        decode = decoder(into)

        def parse(answer: str | ReadError) -> Any:
            if isinstance(answer, ReadError):
                return Unanswered.NOT_ALLOWED if answer.code == "not-granted" else Unanswered.FAILED
            try:
                return decode(json.loads(answer))
            except (DecodeError, json.JSONDecodeError):
                self.doubt(f"an answer of {need} does not fit its type")
                return Unanswered.FAILED

        return [parse(it) for it in self._host.lookup(text(need), [text(key) for key in keys])]

    @overload
    def settings(self) -> Json: ...
    @overload
    def settings(self, into: type[T]) -> T: ...
    def settings(self, into: type[Any] = dict) -> Any:
        """This plugin's table under `[settings]` in `upcheck.toml`. Its keys are in kebab-case."""
        try:
            return decoder(into, kebab_case)(copy.deepcopy(self._context.settings))
        except DecodeError as error:
            raise Unknown(f"its settings are not valid: they have {error}") from None

    @property
    def current(self) -> Version:
        """The version that the API server runs. If it is not known, this stops the rule."""
        if self._context.current is None:
            raise Unknown("the cluster's version is not known")
        return self._context.current

    @property
    def target(self) -> Version:
        """The version to upgrade to. It has no patch unless the user gave one."""
        if self._context.target is None:
            raise Unknown("the target version is not known")
        return self._context.target

    @property
    def openshift_target(self) -> str | None:
        """The OpenShift version that `target` follows from, if the user named one."""
        return self._context.openshift_target

    @property
    def plan_start(self) -> Version | None:
        """In a later hop of `upcheck plan`, the version that the cluster really runs.

        The snapshot still shows that one, so assume that the hops up to `current` were done.
        """
        hop = self._context.hop
        return hop.start if hop is not None and hop.index > 0 else None

    @property
    def before(self) -> Before | None:
        """In `upcheck verify --before`, the snapshot that needs with `before = true` come from."""
        return self._context.before

    def is_accepted(self, need: str) -> bool:
        """Whether the user accepts a gap in this need, and wants the rule to continue."""
        return need in self._context.needs and self._context.needs[need].accepted

    @property
    def distribution(self) -> str | None:
        """`eks`, `gke`, `k3s` or `rke2`, where the API server's version says so."""
        return self._context.distribution

    @property
    def now(self) -> datetime | None:
        """The time of the upgrade: `--at`, or else `taken_at`. Use it for expiries and freezes."""
        return self._context.taken_at

    @property
    def taken_at(self) -> datetime | None:
        """When the snapshot was taken. Use it to measure how long a state has lasted.

        A dump with no timestamp in it has no time.
        """
        return self._context.collected_at

    @property
    def is_absent(self) -> bool:
        """Whether only planned manifests are being checked (`--no-cluster`)."""
        return self._context.no_cluster

    def is_in_flux(self, referrer: Meta) -> bool:
        """Whether an object is being deleted, or was created while the snapshot was taken.

        A snapshot is not atomic, so an object that it refers to may be missing only for that
        reason. Report that as a warning.
        """
        start, created = self._context.started_at, referrer.creation_timestamp
        is_new = start is not None and created is not None and created > start
        return is_new or referrer.deletion_timestamp is not None

    def doubt(self, reason: str) -> None:
        """Makes the vote unknown and lets the rule continue, as when it cannot check one object."""
        self._doubts.add(text(reason))

    def missing(self, need: str, why: str) -> Unread:
        """Says why a blocker may depend on an incomplete optional need, or an unanswered lookup.

        Unless the user has accepted the gap, the vote becomes unknown and the gap counts as
        required. Raise the result to end the rule, or ignore it to continue.
        """
        if need not in self._missing:
            self._missing.add(need)
            self._host.missing(text(need), text(why))
        return _unread(need, why)


def _unread(need: str, message: str) -> Unread:
    return Unread(f"could not read {need}: {message}")


class Objects(Iterator[T]):
    """A stream of one need's objects. See `Cluster.read`."""

    def __init__(self, cluster: Cluster, need: str, pages: Iterator[str], decode: Decoder) -> None:
        self._cluster = cluster
        self._need = need
        self._pages = pages
        self._page: Iterator[Json] = iter(())
        self._decode = decode
        self._only: tuple[str, str] | None = None
        self._error: Unknown | Unread | None = None

    def of_kind(self, group: str, kind: str) -> Objects[T]:
        """Keeps one kind of a need that holds many, such as the planned manifests."""
        self._only = (group, kind)
        return self

    def finish(self) -> None:
        """Reads to the end, and stops the rule if the need may have an object that was not seen."""
        for _ in self:
            pass
        if self._error:
            raise self._error

    def __next__(self) -> T:
        while True:
            for source in self._page:
                if self._only:
                    reference = ObjectRef.of(source)
                    if (reference.group, reference.kind) != self._only:
                        continue
                try:
                    value: T = self._decode(source)
                except DecodeError as error:
                    self._skip(source, error)
                    continue
                if isinstance(value, Object):
                    identify(value, source)
                return value
            try:
                # The end of the pages is the end of this stream.
                self._page = iter(json.loads(next(self._pages)))
            except ReadError as error:
                self._error = _unread(self._need, error.message)
                self._pages = iter(())

    def _skip(self, source: Json, error: DecodeError) -> None:
        if self._error is None:
            reason = f"{ObjectRef.of(source)} has {error}"
            self._cluster.doubt(reason)
            self._error = Unknown(reason)
