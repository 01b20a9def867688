use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use support::{Run, Scratch, binary, cache, repository};

pub struct Language {
    pub name: &'static str,
    pub source: &'static str,
    /// Where the message for a missing compiler points.
    pub compiler: &'static str,
}

/// Keeps the developer's environment, which is how compilers find their packages.
pub fn with_toolchains(mut command: Command, folder: &Path, name: &str) -> Command {
    command.current_dir(folder).env("XDG_CACHE_HOME", cache("cache"));
    command.env("CARGO_TARGET_DIR", cache(name));
    command
}

pub fn upcheck(scratch: &Scratch, folder: &str, args: &str) -> Run {
    let mut command = with_toolchains(Command::new(binary()), &scratch.path(folder), "projects");
    Run::of(command.args(args.split_whitespace()), "")
}

pub fn starter(language: &Language) {
    let scratch = Scratch::new();
    upcheck(&scratch, "", &format!("plugin new pending --lang {}", language.name)).expect(0);
    let path = format!("pending/{}", language.source);
    let source = scratch.read(&path);
    assert!(source.lines().count() < 30);
    let mut bare = scratch.command("plugin build pending");
    let bare = bare.env("PATH", "/nowhere").env("XDG_CACHE_HOME", scratch.path("empty"));
    Run::of(bare, "").expect(2).says(language.compiler);

    upcheck(&scratch, "pending", "plugin build").expect(0);
    upcheck(&scratch, "", "plugin test pending --plugin pending/pending.wasm").expect(0);
    // The plugin that is kept from a release is its Rust starter, so all three must find the same.
    let compat = repository().join("tests/compat/0.1");
    let findings = |plugin: &Path| {
        let mut command = scratch.command("check -o json --only local/pending --from");
        let run = Run::of(command.arg(compat.join("cluster.snap")).arg("--plugin").arg(plugin), "");
        let cluster = run.expect(0).cluster();
        assert_eq!(cluster.vote("local/pending"), "ready: ");
        let mut findings = cluster.list("findings").to_vec();
        findings.iter_mut().for_each(|finding| finding["remedy"] = Value::Null);
        Value::from(findings)
    };
    let own: Value = findings(&scratch.path("pending/pending.wasm"));
    assert_eq!(own, findings(&compat.join("pending.wasm")));
    assert_ne!(own, json!([]));

    scratch.write(&path, source.replace("\"Pending\"", "\"pending\""));
    upcheck(&scratch, "pending", "plugin test")
        .expect(1)
        .says("missing:    warning pod-pending")
        .says("it fires in no case");
}

pub fn conformance(language: &Language) {
    let scratch = Scratch::new();
    // Go refuses this word as the name of a module.
    upcheck(&scratch, "", &format!("plugin new go --lang {}", language.name)).expect(0);
    let shared = repository().join("sdk/conformance");
    let own = format!("{}/{}", language.name, language.source);
    for (from, to) in [
        ("plugin.toml", "plugin.toml"),
        ("cases/all.yaml", "cases/pods.yaml"),
        (&own, language.source),
    ] {
        scratch.write(&format!("go/{to}"), fs::read(shared.join(from)).unwrap());
    }
    upcheck(&scratch, "go", "plugin test").expect(0);

    scratch
        .write("c.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {priority: 500}}");
    let check =
        "-v --from c.yaml --assume-complete --plugin go/conformance.wasm --only test/conformance";
    scratch.run(check).expect(1).says("judging Pod a").says(" MiB");
    scratch.write(
        "upcheck.toml",
        "settings.'test/conformance' = {fault = 'panic', max-priority = 500}",
    );
    scratch.run(check).expect(3).says("a planted bug").says(&format!("{}:", language.source));
}
