"""A text rule that joins 10,000 objects with 10,000, beside one that only reads them."""

import json
from pathlib import Path

from measure import ROOT, UPCHECK, WHOLE, WORK, Cost, median

COUNT = 10_000
RULES = ROOT / "tests/text-rules/databases/databases.yaml"
JOIN = "budgets.exists(b, selects(b.spec.?selector, object.spec.template.metadata.labels))"
NO_JOIN = "has(budgets[0].spec.selector) && has(object.spec.template.metadata.labels)"


def dump(namespaces: int) -> Path:
    """Each StatefulSet has its own budget, and all of them share one label."""
    items: list[object] = []
    for index in range(COUNT):
        labels = {"app": f"db-{index}", "chart": "db"}
        metadata = {"name": f"db-{index}", "namespace": f"team-{index % namespaces}"}
        for version, kind, spec in (
            ("apps/v1", "StatefulSet", {"template": {"metadata": {"labels": labels}}}),
            ("policy/v1", "PodDisruptionBudget", {"selector": {"matchLabels": labels}}),
        ):
            items.append({"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec})
    for index in range(namespaces):
        own = {"name": f"team-{index}", "labels": {"tier": "prod"}}
        items.append({"apiVersion": "v1", "kind": "Namespace", "metadata": own})
    path = WORK / f"joins-{namespaces}.json"
    path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
    return path


def cost(rules: Path, cluster: Path) -> Cost:
    only = ["--only", "acme/databases", "--fail-on", "warning"]
    return median([UPCHECK, "check", "-q", *WHOLE, "--plugin", rules, *only, "--from", cluster])


def run() -> None:
    baseline = WORK / "no-join.yaml"
    baseline.write_text(RULES.read_text().replace(JOIN, NO_JOIN))
    print("| Namespaces | With the join | Reading the same objects |\n|---|---|---|")
    for namespaces in (1, 100):
        cluster = dump(namespaces)
        print(f"| {namespaces} | {cost(RULES, cluster)} | {cost(baseline, cluster)} |", flush=True)
    test = median([UPCHECK, "plugin", "test", RULES], runs=9)
    print(f"`plugin test` of that file: {test}")
