import time
from dataclasses import dataclass

from upcheck import (
    Cluster,
    Meta,
    NotApplicable,
    Object,
    ObjectRef,
    Report,
    Severity,
    Unanswered,
    Unknown,
    log,
    rule,
)


@dataclass
class Settings:
    images: list[str]
    fault: str = ""
    max_priority: int = 100
    hop: bool = False
    elsewhere: bool = False


@dataclass
class Spec:
    priority: int = 0
    node_name: str = ""


@dataclass
class Item(Object):
    metadata: Meta
    spec: Spec


@dataclass
class Image:
    exists: bool


def settings(cluster: Cluster) -> Settings:
    settings = cluster.settings(Settings)
    if settings.elsewhere:
        raise NotApplicable("not here")
    return settings


@rule
def crash(cluster: Cluster, report: Report) -> None:
    match settings(cluster).fault:
        case "":
            pass
        case "panic":
            raise RuntimeError("a planted bug")
        case "undeclared":
            cluster.read("pod", Item)
        case "missing":
            cluster.missing("hints", "they may hide a blocker")
            raise cluster.missing("hints", "this is not shown")
        case "missing-undeclared":
            raise cluster.missing("hint", "it is a typo")
        case "doubt":
            cluster.doubt("a planted doubt")
            report.info(None, "it went on")
        case other:
            raise Unknown(other)


@rule
def priority(cluster: Cluster, report: Report) -> None:
    most = settings(cluster).max_priority
    for pod in cluster.read("pods", Item):
        if pod.spec.priority > most:
            log(f"judging {pod.reference}")
            report.blocker(
                pod.metadata.workload or pod,
                f"priority {pod.spec.priority} is over {most}",
                key=pod.metadata.name,
                related=[pod],
                evidence=f"pod {pod.metadata.name}",
                remedy="Lower it.",
                phase="addons",
            )


@rule
def node_gone(cluster: Cluster, report: Report) -> None:
    settings(cluster)
    nodes = {node.metadata.name for node in cluster.list("nodes", Item)}
    for pod in cluster.read("pods", Item):
        name = pod.spec.node_name
        if name and name not in nodes:
            severity: Severity = "warning" if cluster.is_in_flux(pod.metadata) else "blocker"
            report.add(severity, ObjectRef("v1", "Node", None, name), "it is gone")


@rule
def hinted(cluster: Cluster, report: Report) -> None:
    settings(cluster)
    hints = cluster.known("hints", Item)
    if not hints.complete:
        report.unchecked("more hints", evidence=f"{len(hints.objects)} were read")
        report.manual_step("Read the other hints")


@rule
def planned_job(cluster: Cluster, report: Report) -> None:
    settings(cluster)
    for job in cluster.read("planned", Item).of_kind("batch", "Job"):
        at = job.reference.location
        report.info(job, f"it is in {at.file if at else ''}")


@rule
def image(cluster: Cluster, report: Report) -> None:
    images = settings(cluster).images
    for image, answer in zip(images, cluster.lookup("images", images, Image), strict=True):
        if isinstance(answer, Unanswered):
            report.warning(None, f"{image}: {answer.value}", key=image)
        elif not answer.exists:
            report.warning(None, f"{image}: missing", key=image)


@rule
def hop(cluster: Cluster, report: Report) -> None:
    if settings(cluster).hop:
        vendor = cluster.distribution or "none"
        now, taken = (int(it.timestamp()) if it else 0 for it in (cluster.now, cluster.taken_at))
        times = f"at {now}, taken at {taken}, clock at {int(time.time())}"
        report.info(None, f"{cluster.current} to {cluster.target} on {vendor} {times}")


@rule
def replaced(cluster: Cluster, report: Report) -> None:
    nodes = cluster.list("old-nodes")
    if cluster.before and nodes:
        report.blocker(None, f"{len(nodes)} ran {cluster.before.version}", pending=True)
