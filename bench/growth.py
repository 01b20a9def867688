"""Clusters that are hard for the drain simulation, each at two sizes that are ten times apart."""

import json
from collections.abc import Callable, Iterator

from measure import UPCHECK, WHOLE, WORK, Cost, median

READY = [{"type": "Ready", "status": "True"}]
HOST = "kubernetes.io/hostname"
REPLICAS = 3


def node(number: int) -> object:
    status = {
        "allocatable": {"cpu": "32", "memory": "64Gi", "pods": "110"},
        "conditions": READY,
        "nodeInfo": {"kubeletVersion": "v1.34.3"},
    }
    metadata = {"name": f"n{number}", "labels": {HOST: f"n{number}"}}
    return {"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": status}


def app(name: str, namespace: str, avoids: object, nodes: list[int]) -> Iterator[object]:
    term = {"labelSelector": avoids, "namespaceSelector": {}, "topologyKey": HOST}
    affinity = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    kind = {"apiVersion": "apps/v1", "kind": "ReplicaSet"}
    own = {"name": name, "namespace": namespace, "uid": name}
    yield {**kind, "metadata": own, "spec": {"replicas": len(nodes)}}
    owners = [{**kind, "name": name, "uid": name, "controller": True}]
    for number in nodes:
        metadata = {"name": f"{name}-{number}", "namespace": namespace, "labels": {"app": name}}
        yield {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {**metadata, "ownerReferences": owners},
            "spec": {"nodeName": f"n{number}", "affinity": affinity, "containers": [{"name": "c"}]},
            "status": {"phase": "Running", "conditions": READY},
        }


def exclusive(apps: int) -> Iterator[object]:
    """Each app has its own nodes, and keeps all other apps off them."""
    yield from map(node, range(apps * REPLICAS))
    for number in range(apps):
        others = [
            {"key": "app", "operator": "Exists"},
            {"key": "app", "operator": "NotIn", "values": [f"a{number}"]},
        ]
        nodes = [number * REPLICAS + replica for replica in range(REPLICAS)]
        yield from app(f"a{number}", "apps", {"matchExpressions": others}, nodes)


def everywhere(apps: int) -> Iterator[object]:
    """Each app avoids itself in all namespaces. A namespace has 10 apps, and a node 30 pods."""
    count = apps // 10
    yield from map(node, range(count))
    for number in range(apps):
        nodes = [(number * REPLICAS + replica) % count for replica in range(REPLICAS)]
        itself = {"matchLabels": {"app": f"a{number}"}}
        yield from app(f"a{number}", f"team-{number // 10}", itself, nodes)


def cost(shape: Callable[[int], Iterator[object]], apps: int) -> Cost:
    path = WORK / f"{shape.__name__}-{apps}.json"
    path.write_text(json.dumps(list(shape(apps))))
    return median([UPCHECK, "-q", *WHOLE, "--only", "drain", "--from", path], runs=5)


def run() -> None:
    for work, shape, apps in [
        ("Mutually exclusive apps", exclusive, 100),
        ("Mutually exclusive apps", exclusive, 1000),
        ("Apps with `namespaceSelector: {}`", everywhere, 500),
        ("Apps with `namespaceSelector: {}`", everywhere, 5000),
    ]:
        small, large = cost(shape, apps), cost(shape, 10 * apps)
        ratio = large.seconds / small.seconds
        print(f"| {work} | {apps:,}: {small} | {10 * apps:,}: {large} | {ratio:.3g} |", flush=True)
