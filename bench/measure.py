"""Times commands, and makes the clusters that they read."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
WORK = TARGET / "bench"
UPCHECK = TARGET / "release/upcheck"
WHOLE = ["--assume-complete", "--current", "1.34.3"]


@dataclass
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.mebibytes:.0f} MiB"


def once(command: Command) -> Cost:
    """Wall time and peak resident memory. A command that fails has no figure."""
    peak = WORK / "peak"
    # A child that Python forks would start with Python's own peak.
    timed = ["time", "--format=%M", f"--output={peak}", *command]
    started = time.perf_counter()
    subprocess.run(timed, stdout=subprocess.DEVNULL, check=True)
    return Cost(time.perf_counter() - started, int(peak.read_text()) / 1024)


def median(command: Command, runs: int = 3) -> Cost:
    """After a run that warms the caches."""
    return middle([once(command) for _ in range(runs + 1)][1:])


def middle(costs: Sequence[Cost]) -> Cost:
    """The median time and the worst memory."""
    seconds = statistics.median(cost.seconds for cost in costs)
    return Cost(seconds, max(cost.mebibytes for cost in costs))


def row(work: str, ours: Cost, baseline: str, theirs: Cost) -> None:
    ratio = theirs.seconds / ours.seconds
    print(f"| {work} | {ours} | {baseline}: {theirs} | {ratio:.3g} |", flush=True)


def cluster(form: str, pods: int, nodes: int, releases: int = 0) -> Path:
    path = WORK / f"{pods}-{nodes}-{releases}.{form}"
    if not path.exists():
        partial = path.with_suffix(".partial")
        with partial.open("wb") as out:
            sizes = map(str, (pods, nodes, releases))
            generator = TARGET / "release/generate-cluster"
            subprocess.run([generator, form, *sizes], stdout=out, check=True)
        partial.rename(path)
    return path
