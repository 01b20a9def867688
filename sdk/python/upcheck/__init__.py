"""Write upcheck plugins in Python.

A rule is a function that reads the needs of the manifest, and reports what it finds. It reads
objects into dataclasses that have only the fields that it uses. The SDK runs the rules and works
out the vote.

    @dataclass
    class Spec:
        unschedulable: bool = False

    @dataclass
    class Node(Object):
        spec: Spec

    @rule
    def node_cordoned(cluster: Cluster, report: Report) -> None:
        for node in cluster.read("nodes", Node):
            if node.spec.unschedulable:
                report.warning(node, "the node is cordoned, so evicted pods cannot move to it")
"""

from ._cluster import Cluster, Known, Objects, Unanswered
from ._command import command
from ._context import Before
from ._decode import Key
from ._errors import NotApplicable, Unknown, Unread
from ._host import Severity, log
from ._object import Json, Location, Object, ObjectRef, Subject
from ._report import Phase, Report
from ._runner import rule
from .k8s import Condition, LabelSelector, Meta, OwnerRef, Quantity, Requirement, Version

__all__ = [
    "Before",
    "Cluster",
    "Condition",
    "Json",
    "Key",
    "Known",
    "LabelSelector",
    "Location",
    "Meta",
    "NotApplicable",
    "Object",
    "ObjectRef",
    "Objects",
    "OwnerRef",
    "Phase",
    "Quantity",
    "Report",
    "Requirement",
    "Severity",
    "Subject",
    "Unanswered",
    "Unknown",
    "Unread",
    "Version",
    "command",
    "log",
    "rule",
]
