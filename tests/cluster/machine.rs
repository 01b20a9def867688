//! Faults of the machine itself lose nothing, and print no panic.

use std::fs;
use std::io::Write as _;
use std::os::unix::process::ExitStatusExt as _;
use std::process::{Command, Stdio};

use support::{Run, Scratch, binary};

const SAVE: &str = "snapshot --from c.json --assume-complete --current 1.33 --only skew";

/// With `pods` pods that do not compress.
fn scratch(pods: usize) -> Scratch {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(1));
    let pod = |n| {
        let noise = String::from_iter((0..2000).map(|_| rng.alphanumeric()));
        serde_json::json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": format!("p{n}"), "namespace": "kube-system", "uid": noise}})
    };
    scratch.write("c.json", serde_json::Value::from_iter((0..pods).map(pod)).to_string());
    scratch
}

/// Runs a script in a mount namespace of its own, where `upcheck` is the binary.
fn shell(scratch: &Scratch, script: &str) -> Run {
    let mut command = Command::new("unshare");
    scratch.isolate(&mut command);
    let script = format!("upcheck() {{ \"$0\" \"$@\"; }}\n{script}");
    Run::of(command.args(["--map-root-user", "--mount", "bash", "-ec", &script, binary()]), "")
        .never_says("panic")
}

#[test]
#[ignore = "needs namespace"]
fn a_full_disk_keeps_the_old_file_and_a_full_cache_only_costs_time() {
    let scratch = scratch(200);
    let full = "mkdir -p small; mount -t tmpfs -o size=64k none small; echo old > small/kept";
    shell(
        &scratch,
        &format!(
            "{full}; upcheck {SAVE} --out small/kept || echo exit $?; cat small/kept; ls -A small"
        ),
    )
    .says("No space left")
    .says("exit 2\nold\nkept\n");
    shell(&scratch, &format!("{full}; for _ in 1 2; do XDG_CACHE_HOME=$PWD/small upcheck --from c.json --only skew || echo exit $?; done"))
        .says("exit 3\nUNKNOWN");
    shell(&scratch, "upcheck demo > /dev/full").expect(2).says("cannot write to standard output");
    shell(&scratch, "upcheck demo 2> /dev/full").expect(0).says("BLOCKED");
}

#[test]
#[ignore = "needs namespace"]
fn a_read_only_home_changes_no_report() {
    let scratch = scratch(1);
    let check = "upcheck -q --from c.json --assume-complete --current 1.33 --only crds";
    let read_only = "mkdir home; mount -t tmpfs -o ro none home; unset XDG_CACHE_HOME; export HOME=$PWD/home TMPDIR=$PWD/home";
    assert_eq!(
        shell(&scratch, &format!("{read_only}; {check}")).expect(0).stdout,
        shell(&scratch, check).stdout
    );
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let scratch = scratch(1);
    for (args, code) in [
        ("--from c.json --only skew -o html", 3),
        ("rbac", 0),
        ("completions bash", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status =
            scratch.command(args).stdout(writer.try_clone().unwrap()).stderr(writer).status();
        assert_eq!(status.unwrap().code(), Some(code), "{args}");
    }
}

#[test]
fn ctrl_c_leaves_the_old_snapshot_or_the_whole_new_one_and_no_litter() {
    let scratch = scratch(5000);
    let interrupt = |mut child: std::process::Child| {
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let (stdin, output) = (child.stdin.take(), child.wait_with_output().unwrap());
        drop(stdin);
        assert!(!String::from_utf8_lossy(&output.stderr).contains("panic"));
        assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), 1);
        output.status
    };
    let start = |args: &str| {
        // A test that runs in the background would hand on an ignored SIGINT.
        let mut command = Command::new("env");
        scratch.isolate(&mut command);
        command
            .args(["--default-signal=INT", binary()])
            .args(args.split(' '))
            .args(["--out", "out/kept"]);
        command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    scratch.write("out/kept", "old");

    let mut reading = start(&SAVE.replace("c.json", "-"));
    reading
        .stdin
        .as_mut()
        .unwrap()
        .write_all(&scratch.read("c.json").as_bytes()[..1 << 20])
        .unwrap();
    assert_eq!(interrupt(reading).signal(), Some(2));
    assert_eq!(scratch.read("out/kept"), "old");

    let mut writing = start(SAVE);
    let has_begun = || {
        fs::read_dir(scratch.path("out"))
            .unwrap()
            .flatten()
            .any(|it| it.metadata().is_ok_and(|it| it.len() > 3))
    };
    while !has_begun() {
        assert!(writing.try_wait().unwrap().is_none() || has_begun());
        std::thread::yield_now();
    }
    interrupt(writing);
    scratch.run("--from out/kept --only crds").expect(3).says("UNKNOWN");
}
