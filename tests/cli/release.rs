use std::fs;
use std::process::Command;

use support::archive;
use support::{Run, Scratch, repository};

#[test]
fn the_archive_runs_outside_the_checkout() {
    let scratch = Scratch::new();
    let folder = archive::unpack(&scratch);
    for (file, text) in [
        ("completions/upcheck.bash", "complete -F"),
        ("completions/_upcheck", "#compdef upcheck"),
        ("completions/upcheck.fish", "complete -c upcheck"),
        ("upcheck.1", ".TH "),
        ("LICENSE", "Apache License"),
        ("README.md", "# upcheck"),
    ] {
        assert!(fs::read_to_string(folder.join(file)).unwrap().contains(text), "{file}");
    }
    for name in ["upcheck", "kubectl-upcheck"] {
        let mut command = Command::new(folder.join(name));
        scratch.isolate(&mut command);
        Run::of(command.arg("demo"), "").expect(0).says("BLOCKED");
    }
}

#[test]
fn a_missing_binary_is_a_wrong_call() {
    let mut release = Command::new(repository().join("scripts/release"));
    Run::of(release.args(["--binary", "missing"]), "").expect(2).says("usage");
}
