from __future__ import annotations

import re
from dataclasses import dataclass

_VERSION = re.compile(r"v?(\d{1,10})\.(\d{1,10})(?:\.(\d{1,10})(?:\.|$|[-+_])|$|[-+_])", re.ASCII)


@dataclass(frozen=True, slots=True)
class Version:
    """A release of Kubernetes or of an add-on, such as `1.34` or `v1.34.2-eks-a1b2c3`.

    A suffix is dropped, because a vendor's build is not a pre-release. There is no `<`, because
    `1.34` is neither before nor after `1.34.2`. Compare `release` or use `is_before`.
    """

    major: int
    minor: int
    patch: int | None = None

    @staticmethod
    def parse(text: str) -> Version | None:
        match = _VERSION.match(text.strip())
        return Version(*(int(it) for it in match.groups() if it)) if match else None

    @property
    def release(self) -> tuple[int, int]:
        """Major and minor."""
        return (self.major, self.minor)

    def without_patch(self) -> Version:
        return Version(self.major, self.minor)

    def is_before(self, other: Version) -> bool:
        """Patches are compared only if both versions have one."""
        if self.patch is None or other.patch is None:
            return self.release < other.release
        return (self.release, self.patch) < (other.release, other.patch)

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}" + ("" if self.patch is None else f".{self.patch}")
