"""Kubernetes semantics that most rules need. `sdk/vectors` keeps them the same in every SDK."""

from .meta import Condition, Meta, OwnerRef
from .quantity import Quantity
from .selector import LabelSelector, Requirement
from .version import Version

__all__ = ["Condition", "LabelSelector", "Meta", "OwnerRef", "Quantity", "Requirement", "Version"]
