//! What goes into a Python plugin. Each build that succeeds takes a minute, so there is only one.

use std::fs;

use support::Scratch;

use crate::project::upcheck;

/// The starter's rule, which here also needs a package, a data file and a time zone.
const SOURCE: &str = r#"
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

import yaml
from upcheck import rule

TEXT = Path(__file__).with_name("data.yaml").read_text()

@rule
def pod_pending(cluster, report):
    data = yaml.safe_load(TEXT)
    assert data["zone"] in available_timezones()
    assert datetime(2026, 7, 1, tzinfo=ZoneInfo(data["zone"])).utcoffset() == timedelta(hours=2)
    for pod in cluster.read("pods"):
        if pod.get("status", {}).get("phase") == data["phase"]:
            report.warning(pod, "it has not started", remedy="kubectl -n shop describe pod web")
"#;

#[test]
#[ignore = "needs python3"]
fn only_pinned_packages_are_used_and_unchanged_sources_are_not_built_again() {
    let scratch = Scratch::new();
    let run = |args: &str| upcheck(&scratch, "p", args);
    upcheck(&scratch, "", "plugin new p --lang python").expect(0);
    // The builder's Python has pip, and so has the environment in which the compiler runs.
    scratch.write("p/plugin.py", "import pip");
    run("plugin build").expect(2).says("No module named 'pip'").says("in requirements.txt");

    scratch
        .write("p/plugin.py", SOURCE)
        .write("p/data.yaml", "{zone: Europe/Berlin, phase: Pending}");
    scratch.write("p/requirements.txt", "PyYAML>=6");
    run("plugin build").expect(2).says("requirements.txt:1: pin each package");
    scratch.write("p/requirements.txt", "PyYAML==6.0.3");
    run("plugin test").expect(0).says("Compiling the sources sha256:");
    run("plugin inspect p.wasm").expect(0).says("its sources are sha256:");

    let first = fs::read(scratch.path("p/p.wasm")).unwrap();
    scratch.write("p/cases/more.yaml", "{name: no pods, expect: {vote: ready}}");
    run("plugin test").expect(0).says("have not changed");
    assert!(first == fs::read(scratch.path("p/p.wasm")).unwrap());
}
