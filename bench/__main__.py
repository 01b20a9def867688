"""Runs the named benchmarks, or all of them. `scripts/bench` sets up what they need."""

import sys

import files
import growth
import joins
import live
import rehearsal
import sdks
import waiting
from measure import WORK

BENCHMARKS = {
    "files": files.run,
    "demo": files.demo,
    "live": live.run,
    "growth": growth.run,
    "waiting": waiting.run,
    "rehearsal": rehearsal.run,
    "sdks": sdks.run,
    "joins": joins.run,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"no benchmark is named {unknown.pop()}: use one of {', '.join(BENCHMARKS)}")
WORK.mkdir(parents=True, exist_ok=True)
for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
