"""Dumps with every built-in plugin on, beside conftest and jq with one rule, and the demo."""

import tempfile

from measure import UPCHECK, WHOLE, WORK, Command, cluster, median, middle, once, row

RULE = """package main

deny contains item.metadata.name if {
    some item in input.items
    item.kind == "PodDisruptionBudget"
    item.status.disruptionsAllowed == 0
}
"""
FILTER = '.items[] | select(.kind == "PodDisruptionBudget" and .status.disruptionsAllowed == 0)'


def run() -> None:
    policy = WORK / "policy.rego"
    policy.write_text(RULE)
    costs = {}
    for form, pods, nodes in [
        ("json", 15_000, 500),
        ("yaml", 15_000, 500),
        ("json", 150_000, 5000),
    ]:
        dump = cluster(form, pods, nodes)
        work = f"{form.upper()}, {pods:,} pods, {dump.stat().st_size / 2**20:.0f} MiB"
        ours = costs[form, pods] = median([UPCHECK, "-q", "--from", dump, *WHOLE], runs=5)
        if pods < 100_000:
            row(work, ours, "conftest", once(["conftest", "test", "--policy", policy, dump]))
        else:
            row(work, ours, "jq", once(["jq", FILTER, dump]))
            row(work, ours, "upcheck on 15,000", costs[form, 15_000])


def demo() -> None:
    command: Command = [UPCHECK, "-q", "demo"]
    warm = median(command, runs=31)
    row("The demo", warm, "kubectl", median(["kubectl", "version", "--client"], runs=31))
    # Each run gets a new folder. Not even root can make one below /dev/null.
    with tempfile.TemporaryDirectory() as folder:
        empty = [once(["env", f"XDG_CACHE_HOME={folder}/{run}", *command]) for run in range(31)]
    row("The demo, with an empty cache", middle(empty), "a warm run", warm)
    unwritable = median(["env", "XDG_CACHE_HOME=/dev/null/cache", *command], runs=31)
    row("The demo, with a cache that cannot be written", unwritable, "a warm run", warm)
