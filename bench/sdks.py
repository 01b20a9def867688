"""The starter in each language: its size, its start, and its cost on 150,000 pods."""

import re
import subprocess
import tempfile

from measure import UPCHECK, WHOLE, WORK, Command, cluster, median, once


def run() -> None:
    small, large = cluster("json", 20, 3), cluster("json", 150_000, 5000)
    print("| Language | File | Cold start | Warm start | 150,000 pods |\n|---|---|---|---|---|")
    for language in ("text", "rust", "go", "python"):
        project = WORK / f"starter-{language}"
        if not project.exists():
            flags = [] if language == "text" else ["--lang", language]
            subprocess.run([UPCHECK, "plugin", "new", project, *flags], check=True)
        subprocess.run([UPCHECK, "-q", "plugin", "build", project], check=True)
        plugin = project / f"{project.name}.{'yaml' if language == 'text' else 'wasm'}"
        only = f"local/{project.name}"
        check: Command = [UPCHECK, "check", *WHOLE, "--plugin", plugin, "--only", only]

        with tempfile.TemporaryDirectory() as empty:
            cold = once(["env", f"XDG_CACHE_HOME={empty}", *check, "-q", "--from", small])
        warm = median([*check, "-q", "--from", small], runs=9)
        log = subprocess.run([*check, "-v", "--from", large], capture_output=True, check=True)
        own = re.findall(f"{only}: (.* MiB)", log.stderr.decode())[0]
        size = plugin.stat().st_size / 2**20
        print(
            f"| {language} | {size:.1f} MiB | {cold.seconds:.2g} s | {warm.seconds:.2g} s | {own} |"
        )
