//! What users stored with each release still opens. `tests/compat/README.md` lists the files.

use std::fs;

use serde_json::Value;
use support::{Run, Scratch, repository};

/// Every key of `old` is in `new`, with the same value.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_within(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

const RELEASES: [&str; 2] = ["0.1", "0.2"];
const CHECK: &str = "check --from cluster.snap --only local/pending --as-of 2026-12-25 -o json";

/// A copy of the files, but for the lockfile, which is `kept.lock`.
fn released(version: &str) -> Scratch {
    let scratch = Scratch::new();
    for entry in fs::read_dir(repository().join("tests/compat").join(version)).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().to_str().unwrap().replace("upcheck.lock", "kept.lock");
        scratch.write(&name, fs::read(entry.path()).unwrap());
    }
    scratch
}

#[test]
fn a_released_plugin_gives_its_released_report_on_a_released_snapshot() {
    for scratch in RELEASES.map(released) {
        let run = scratch.run(&format!("{CHECK} --plugin pending.wasm")).expect(0);
        let mut old: Value = serde_json::from_str(&scratch.read("report.json")).unwrap();
        old.as_object_mut().unwrap().remove("tool");
        assert!(is_within(&old, &serde_json::from_str(&run.stdout).unwrap()), "{}", run.stdout);
    }
}

#[test]
fn a_released_bundle_serves_a_released_lockfile() {
    for scratch in RELEASES.map(released) {
        let run =
            |args: &str| Run::of(scratch.command(args).env_remove("XDG_CACHE_HOME"), "").expect(0);
        scratch.write("upcheck.lock", scratch.read("kept.lock"));
        run("plugin import plugins.tar").says("Cached local/pending 0.1.0");
        let old: Value = serde_json::from_str(&scratch.read("report.json")).unwrap();
        let new = run(CHECK).cluster().0;
        assert!(is_within(&old["clusters"][0]["findings"], &new["findings"]), "{new}");
    }
}

#[test]
fn a_released_rule_file_runs_from_its_bundle() {
    let scratch = released("0.2");
    let run =
        |args: &str| Run::of(scratch.command(args).env_remove("XDG_CACHE_HOME"), "").expect(0);
    scratch.write("upcheck.lock", scratch.read("kept.lock"));
    run("plugin import plugins.tar");
    run("check --from cluster.snap --only local/text").says("Pod blog/café").says("Pod shop/web");
}

#[test]
fn a_released_report_is_rendered_and_serves_as_a_baseline() {
    for scratch in RELEASES.map(released) {
        scratch.run("report report.json").expect(0).says("local/pending");
        let strict = format!("{CHECK} --plugin pending.wasm --fail-on warning");
        scratch.run(&strict).expect(1);
        scratch.run(&format!("{strict} --baseline report.json")).expect(0);
    }
}
