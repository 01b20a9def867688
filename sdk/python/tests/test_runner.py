import json
import re
import sys
from collections.abc import Iterator
from typing import Any

import pytest
from fake_host import FakeHost, pod

from upcheck import Cluster, NotApplicable, Report, rule
from upcheck._runner import Vote


def quiet(cluster: Cluster, report: Report) -> None:
    pass


def blocks(cluster: Cluster, report: Report) -> None:
    report.blocker(None, "no")


def elsewhere(cluster: Cluster, report: Report) -> None:
    raise NotApplicable("not here")


def test_doubt_outranks_blockers_which_outrank_not_applying() -> None:
    assert FakeHost().run(a=blocks, b=lambda c, _: c.doubt("a gap")) == Vote("unknown", "a gap")
    assert FakeHost().run(a=blocks, b=elsewhere) == Vote("not-ready")
    assert FakeHost().run(a=elsewhere) == Vote("not-applicable", "not here")
    assert FakeHost().run(a=elsewhere, b=quiet) == Vote("ready")


def test_a_reason_shows_three_doubts() -> None:
    def doubts(cluster: Cluster, report: Report) -> None:
        for reason in "edcbaa":
            cluster.doubt(reason)

    assert FakeHost().run(a=doubts).reason == "a; b; c; and 2 more"


def test_a_rule_cannot_go_missing() -> None:
    host = FakeHost(facts={"rules": ["a"], "skippedRules": ["c"]})
    assert host.run(b=blocks, c=blocks).reason == (
        "the manifest has no [rules.b]; the manifest's rule a has no function that is marked @rule"
    )
    assert not host.findings


def test_a_rule_cannot_replace_another() -> None:
    rule(quiet)
    with pytest.raises(ValueError, match="two functions implement the rule quiet"):
        rule(quiet)


def test_an_exception_shows_the_authors_line(capsys: pytest.CaptureFixture[str]) -> None:
    def buggy(cluster: Cluster, report: Report) -> None:
        json.loads("")

    host = FakeHost()
    vote = host.run(a=buggy, b=lambda *_: sys.exit(), c=blocks)
    place = f"test_runner.py:{buggy.__code__.co_firstlineno + 1}"
    assert re.match(f"the rule a raised JSONDecodeError: .* at {place}; the rule b", vote.reason)
    assert (vote.verdict, len(host.findings)) == ("unknown", 1)
    assert 'json.loads("")' in capsys.readouterr().err


def test_a_generator_is_no_rule() -> None:
    def lazy(cluster: Cluster, report: Report) -> Iterator[str]:
        yield "a finding"

    assert "plain function" in FakeHost().run(a=lazy).reason  # type: ignore[arg-type]


def test_every_part_of_a_finding() -> None:
    planned = pod("b") | {"$location": {"file": "a.yaml", "line": 3}}
    host = FakeHost()
    host.run(
        a=lambda _, report: report.info(planned, "\ud800", evidence="one", related=[pod("a")]),
        b=lambda _, report: report.info(
            pod("a"), "", key="k", remedy="r", phase="addons", at=planned
        ),
    )
    a, b = host.findings
    assert (a.message, a.evidence, str(a.related[0])) == ("\\ud800", ["one"], "Pod shop/a")
    assert (b.rule, b.key, b.remedy) == ("b", "k", "r")
    assert json.loads(a.extra) == {"location": planned["$location"]}
    assert json.loads(b.extra) == {"location": planned["$location"], "phase": "addons"}


@pytest.mark.parametrize("wrong", [{"evidense": "a"}, {"phase": "node"}, {"related": ["web"]}])
def test_a_mistaken_finding_is_refused(wrong: Any) -> None:
    host = FakeHost()
    assert host.run(a=lambda _, report: report.info(None, "", **wrong)).verdict == "unknown"
    assert not host.findings
