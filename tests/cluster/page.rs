//! The HTML page in headless Chromium, which dials out and so gets only loopback.

use std::fs;
use std::os::unix::fs::MetadataExt as _;
use std::process::Command;

use support::sample::{CHECK, fleet, hostile};
use support::{Run, Scratch, assert_in_namespace};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --enable-logging=stderr --dump-dom";

/// The document once its script has run, without that script.
fn browse(scratch: &Scratch, hash: &str) -> String {
    assert_in_namespace();
    let mut command = Command::new("chromium");
    scratch.isolate(&mut command);
    let profile = tempfile::tempdir_in(scratch.path("")).unwrap();
    command.args(FLAGS.split_whitespace());
    command.arg(format!("--user-data-dir={}", profile.path().display()));
    // As root it does not start with its sandbox.
    if fs::metadata(profile.path()).unwrap().uid() == 0 {
        command.arg("--no-sandbox");
    }
    command.arg(format!("file://{}#{hash}", scratch.path("page.html").display()));
    // The console would have any exception, and anything that the page's policy refused.
    let run = Run::of(&mut command, "").expect(0).never_says(":CONSOLE");
    run.stdout.rsplit_once("<script>").expect("the page has a script").0.to_owned()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// The start tags that begin so, and are not hidden.
fn shown<'a>(page: &'a str, start: &str) -> Vec<&'a str> {
    let tags = page.split(start).skip(1).map(|rest| rest.split_once('>').unwrap().0);
    tags.filter(|tag| !tag.contains(" hidden=")).collect()
}

#[test]
#[ignore = "needs namespace, chromium"]
fn each_filter_narrows_the_findings() {
    let scratch = fleet();
    scratch.run(&format!("{CHECK} -o html --out page.html")).expect(1);
    for (hash, expected) in [
        ("", &["old skew", "old addons", "waived skew"][..]),
        ("severity=blocker", &["old skew", "waived skew"]),
        ("namespace=certs", &["old addons"]),
        ("cluster=old&plugin=skew", &["old skew"]),
        ("namespace=elsewhere", &[]),
    ] {
        let page = browse(&scratch, hash);
        let facets = |tag: &&str| {
            ["cluster", "plugin"].map(|it| between(tag, &format!("{it}=\""), "\"")).join(" ")
        };
        assert_eq!(Vec::from_iter(shown(&page, "<li data-").iter().map(facets)), expected);
        assert_eq!(shown(&page, "<details").len(), expected.len(), "{hash}");
        let counter = format!("{} of 3 shown", expected.len());
        assert_eq!(between(&page, "<output>", "</output>"), counter);
        // No filter hides what makes it a record.
        for part in ["<h2>Not checked", "the node is being replaced", "sha256:"] {
            assert!(page.contains(part), "{part}");
        }
    }
}

#[test]
#[ignore = "needs namespace, chromium"]
fn hostile_text_makes_no_element_and_can_be_filtered_by() {
    let scratch = hostile();
    scratch.run("report hostile.json -o html --out page.html").expect(1);
    let link = scratch.read("page.html");
    let page = browse(&scratch, &format!("cluster=old{}", between(&link, "#cluster=old", "\"")));
    assert!(between(&page, "<title>", "</title>").starts_with("upcheck: blocked: 4 clusters"));
    assert_eq!(between(&page, "<output>", "</output>"), "2 of 3 shown");
    assert!(page.contains("&lt;script&gt;document.title='run'&lt;/script&gt;&lt;img src=x&gt;"));
    // Quotes enclose the attributes, in which older releases do not escape `<`.
    let tags = page.split("=\"").map(|part| part.split_once('"').map_or(part, |(_, rest)| rest));
    let tags = String::from_iter(tags);
    for tag in ["<img", "<script", "<i>"] {
        assert!(!tags.contains(tag), "{tag}");
    }
}
