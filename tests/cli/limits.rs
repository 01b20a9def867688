//! Each limit on input refuses an endless or exploding one by name, within little memory and
//! processor time. Those on plugins are in `sandbox.rs`, and those on servers in `lookups.rs`.

use std::io::Write as _;
use std::process::{Command, Stdio};
use std::thread;

use support::{Scratch, binary};

const LIMITS: &str =
    "[limits]\ninput-size = '16MiB'\ndocument-size = '2MiB'\nyaml-alias-size = '4MiB'";

/// Pipes `head` and then `body` without end. The kernel kills a run that passes its caps.
#[track_caller]
fn assert_refused(flags: &str, head: &[u8], body: &[u8], setting: &str) {
    let scratch = Scratch::new();
    scratch.write("upcheck.toml", LIMITS).plugin("p", "fine", "needs.pods.resource = 'pods'");
    scratch
        .write("c.yaml", crate::CLUSTER)
        .run("--plugin p.wasm --only test/p --from c.yaml")
        .expect(3);

    let mut command = Command::new("sh");
    scratch.isolate(&mut command);
    let capped = format!(
        "ulimit -d 600000 && ulimit -t 120 && exec \"$0\" --plugin p.wasm --only test/p {flags}"
    );
    // Each thread's stack counts as data.
    command
        .args(["-c", &capped, binary()])
        .env("TOKIO_WORKER_THREADS", "2")
        .env("RAYON_NUM_THREADS", "2");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, head) = (child.stdin.take().unwrap(), head.to_vec());
    let body = body.repeat(1 + (1 << 16) / body.len().max(1));
    thread::spawn(move || {
        let _ = stdin.write_all(&head);
        while !body.is_empty() && stdin.write_all(&body).is_ok() {}
    });
    let output = child.wait_with_output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && error.contains(&format!("raise `{setting}`")),
        "{}: {error}",
        output.status
    );
}

const POD: &str = r#"{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"},"spec":"#;

#[test]
fn input_size() {
    let spaces = [&b"[]"[..], &[b' '; 1 << 20]].concat();
    let spaces = zstd::encode_all(&spaces[..], 1).unwrap();
    assert_refused("--from -", &zstd::encode_all(&b"{}"[..], 1).unwrap(), &spaces, "input-size");

    let entry = |name: &str, content: &[u8]| {
        let mut header = tar::Header::new_ustar();
        header.set_path(name).unwrap();
        header.set_size(content.len() as u64);
        header.set_cksum();
        let mut entry = [header.as_bytes(), content].concat();
        entry.resize(entry.len().next_multiple_of(512), 0);
        entry
    };
    assert_refused("--from -", b"", &entry("a.log", &[b'a'; 4096]), "input-size");
    let packed = [zstd::encode_all(&b"{}"[..], 1).unwrap(), spaces].concat();
    let archive = [entry("a.json.zst", &packed).repeat(100), vec![0; 1024]].concat();
    assert_refused("--from -", &archive, b"", "input-size");
}

#[test]
fn document_size() {
    for (head, body) in [
        (&*format!("{POD}\""), "x"),
        (&format!("{POD}["), "0,"),
        (&format!("{POD}0"), ",\"a\":0"),
        ("a: ", "x"),
        ("a: |\n", "  a line of one scalar\n"),
        ("a:\n", "- an item of a list that is not streamed\n"),
        ("{\"format\":\"upcheck.snapshot/v1\"}\n", "x"),
    ] {
        assert_refused("--from -", head.as_bytes(), body.as_bytes(), "document-size");
    }
    assert_refused("--from c.yaml --planned -", b"a: ", b"x", "document-size");
}

#[test]
fn nesting_depth() {
    assert_refused("--from -", b"a: ", b"[\n ", "nesting-depth");
    assert_refused(
        "--from -",
        b"a:\n",
        format!("{}a\n", "- ".repeat(5000)).as_bytes(),
        "nesting-depth",
    );
    let deep = format!("{POD}{}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    assert_refused("--from -", deep.as_bytes(), b"", "nesting-depth");
}

#[test]
fn yaml_alias_size() {
    let level = |n: usize| format!("---\na: &a [{}]\nb: [{}]\n", "x,".repeat(n), "*a,".repeat(n));
    assert_refused("--from -", b"", level(300).as_bytes(), "yaml-alias-size");
}

#[test]
fn merges_that_double_are_refused_within_the_default_limit() {
    let level =
        |n: u32| format!("a{n}: &a{n} {{<<: [*a{0}, *a{0}], k{n}: [*a{0}, *a{0}]}}\n", n - 1);
    let merges = "a0: &a0 {a: 1}\n".to_owned() + &String::from_iter((1..40).map(level));
    assert_refused("--config /dev/null --from -", merges.as_bytes(), b"", "yaml-alias-size");
}

#[test]
fn plugin_file_size() {
    assert_refused("--from c.yaml --plugin /dev/stdin", b"", b"x", "plugin-file-size");
}
