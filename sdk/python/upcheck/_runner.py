"""Runs a plugin's rules and works out its vote."""

import inspect
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from . import _crash
from ._cluster import Cluster
from ._context import Context
from ._decode import decoder
from ._errors import NotApplicable, Unknown, Unread
from ._host import Host, Verdict, log, text
from ._report import Report

Rule = Callable[[Cluster, Report], None]

RULES: dict[str, Rule] = {}

# A reason is one line of the report, so it shows only this many doubts.
_DOUBTS_SHOWN = 3


class Vote(NamedTuple):
    verdict: Verdict
    reason: str = ""


def rule(function: Rule) -> Rule:
    """Makes the function `stale_backup` the manifest's rule `stale-backup`.

    A rule that is only in the code, or only in the manifest, makes the vote unknown. This way, no
    check is skipped without notice.
    """
    name = function.__name__.replace("_", "-")
    if name in RULES:
        raise ValueError(f"two functions implement the rule {name}")
    RULES[name] = function
    return function


def run(host: Host, rules: Mapping[str, Rule], project: str) -> Vote:
    """`project` is the folder of the author's code."""
    context: Context = decoder(Context)(json.loads(host.context()))
    doubts: set[str] = set()
    cluster = Cluster(host, context, doubts)
    for name in context.rules:
        if name not in rules:
            cluster.doubt(f"the manifest's rule {name} has no function that is marked @rule")

    applied = blocked = False
    not_applicable = None
    for name, function in rules.items():
        if name not in context.rules:
            if name not in context.skipped_rules:
                cluster.doubt(f"the manifest has no [rules.{name}]")
            continue
        report = Report(host, name)
        try:
            _call(function, cluster, report)
            applied = True
        except Unread:
            applied = True
        except NotApplicable as reason:
            not_applicable = text(reason) if not_applicable is None else not_applicable
        except Unknown as reason:
            cluster.doubt(str(reason))
        except BaseException as error:  # Even sys.exit() must not stop the other rules.
            for line in _crash.trace(error).splitlines():
                log(line)
            cluster.doubt(f"the rule {name} raised {_crash.summary(error, project)}")
        blocked |= report._blocked
    return _vote(sorted(doubts), blocked, None if applied else not_applicable)


def _call(function: Callable[[Cluster, Report], object], cluster: Cluster, report: Report) -> None:
    result = function(cluster, report)
    # The body of such a function has not run, and the rule would pass without checking anything.
    if inspect.isgenerator(result) or inspect.iscoroutine(result) or inspect.isasyncgen(result):
        raise TypeError("a rule is a plain function, with no `async` or `yield`")


def _vote(doubts: list[str], blocked: bool, not_applicable: str | None) -> Vote:
    if doubts:
        reason = "; ".join(doubts[:_DOUBTS_SHOWN])
        if len(doubts) > _DOUBTS_SHOWN:
            reason += f"; and {len(doubts) - _DOUBTS_SHOWN} more"
        return Vote("unknown", reason)
    if blocked:
        return Vote("not-ready")
    if not_applicable is not None:
        return Vote("not-applicable", not_applicable)
    return Vote("ready")
