"""A host in memory, which serves one object a page."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from upcheck import Cluster, Json
from upcheck._context import Context
from upcheck._decode import decoder
from upcheck._host import Finding, ReadError
from upcheck._runner import Rule, Vote, run


def pod(name: str, **fields: object) -> Json:
    metadata = {"namespace": "shop", "name": name}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, **fields}


@dataclass
class FakeHost:
    #: A need that is not here is forbidden.
    needs: dict[str, list[Json]] = field(default_factory=dict)
    partial: bool = False
    answers: dict[str, str | ReadError] = field(default_factory=dict)
    facts: Json = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    doubts: set[str] = field(default_factory=set)
    missing_needs: list[tuple[str, str]] = field(default_factory=list)

    def context(self) -> str:
        return json.dumps(self.facts)

    def open(self, need: str) -> Iterator[str]:
        if need not in self.needs:
            raise ReadError("forbidden", "no access")
        return self._pages(need)

    def _pages(self, need: str) -> Iterator[str]:
        yield from (json.dumps([item]) for item in self.needs[need])
        if self.partial:
            raise ReadError("partial", "there may be more")

    def lookup(self, need: str, keys: list[str]) -> list[str | ReadError]:
        return [self.answers[key] for key in keys]

    def emit(self, finding: Finding) -> None:
        self.findings.append(finding)

    def missing(self, need: str, why: str) -> None:
        self.missing_needs.append((need, why))

    def cluster(self) -> Cluster:
        return Cluster(self, decoder(Context)(self.facts), self.doubts)

    def run(self, **rules: Rule) -> Vote:
        self.facts = {"rules": list(rules)} | self.facts
        return run(self, rules, str(Path(__file__).parent))
