from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from .._object import ObjectRef


@dataclass(slots=True)
class OwnerRef:
    api_version: str = ""
    kind: str = ""
    name: str = ""
    uid: str = ""
    controller: bool = False


@dataclass(slots=True)
class Meta:
    """An object's `metadata`.

    Only `name`, `namespace` and `uid` are present without being listed in the need's `fields`.
    """

    name: str = ""
    namespace: str = ""
    """Empty for a cluster-scoped object."""
    uid: str = ""
    labels: dict[str, str] = field(default_factory=dict)
    annotations: dict[str, str] = field(default_factory=dict)
    owner_references: list[OwnerRef] = field(default_factory=list)
    creation_timestamp: datetime | None = None
    deletion_timestamp: datetime | None = None

    @property
    def controller(self) -> OwnerRef | None:
        """The owner that manages this object."""
        return next((owner for owner in self.owner_references if owner.controller), None)

    @property
    def workload(self) -> ObjectRef | None:
        """The pod's Deployment, or else its controller.

        Use it as a subject, so that a finding stays the same after restarts and rollouts. It needs
        the pod's `ownerReferences` and its label `pod-template-hash`.
        """
        owner = self.controller
        if owner is None or owner.kind == "Node":
            return None
        digest = self.labels.get("pod-template-hash")
        if owner.kind == "ReplicaSet" and digest is not None and owner.name.endswith(f"-{digest}"):
            name = owner.name.removesuffix(f"-{digest}")
            return ObjectRef("apps/v1", "Deployment", self.namespace, name)
        return ObjectRef(owner.api_version, owner.kind, self.namespace, owner.name)


@dataclass(slots=True)
class Condition:
    """An entry of `status.conditions`."""

    type: str = ""
    status: str = ""
    reason: str = ""
    message: str = ""
    last_transition_time: datetime | None = None

    @staticmethod
    def find(conditions: Iterable[Condition], type: str) -> Condition | None:
        return next((condition for condition in conditions if condition.type == type), None)

    @property
    def is_true(self) -> bool:
        return self.status == "True"
