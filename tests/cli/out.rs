//! What `--out` does to what is already at its path.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt as _, symlink};
use std::process::Command;

use support::{Run, Scratch, binary};

use crate::{CLUSTER, WHOLE};

fn scratch() -> (Scratch, String) {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).plugin("p", "fine", "needs.pods.resource = 'pods'");
    (scratch, format!("{WHOLE} --plugin p.wasm --only test/p"))
}

#[test]
fn a_file_keeps_its_mode_but_no_snapshot_is_left_for_anyone_to_read() {
    let (scratch, flags) = scratch();
    for (command, before, after) in [
        ("check", 0o600, 0o600),
        ("check", 0o666, 0o666),
        ("snapshot", 0o660, 0o660),
        ("snapshot", 0o644, 0o600),
    ] {
        let path = scratch.write("out", "old").path("out");
        fs::set_permissions(&path, Permissions::from_mode(before)).unwrap();
        scratch.run(&format!("{command} {flags} --out out")).expect(0);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, after, "{command}");
    }
}

#[test]
fn a_stream_a_pipe_and_a_link_are_written_through() {
    let (scratch, flags) = scratch();
    symlink("target", scratch.path("link")).unwrap();
    for (script, expected) in [
        ("{ echo first; $U --out /dev/stdout; echo last; } > log", "first READY last"),
        ("echo first > log; $U --out /dev/fd/3 3>> log", "first READY"),
        ("mkfifo pipe; cat pipe > log & $U --out pipe && wait && test -p pipe", "READY"),
        ("$U --out link && test -L link && cp target log", "READY"),
        ("$U --out /dev/null > log", ""),
    ] {
        let mut shell = Command::new("sh");
        scratch.isolate(&mut shell);
        Run::of(shell.args(["-c", script]).env("U", format!("{} {flags}", binary())), "").expect(0);
        let log = scratch.read("log");
        let words = log.split_whitespace().filter(|it| ["first", "READY", "last"].contains(it));
        assert_eq!(Vec::from_iter(words).join(" "), expected, "{script}");
    }
}
