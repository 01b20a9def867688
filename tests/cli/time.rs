//! The time that rules take as now, and how the report shows it.

use support::{Run, Scratch};

/// On a dump of nodes that were created at these times.
fn check(created: [&str; 2], flags: &str) -> Run {
    let scratch = Scratch::new();
    let node = |(time, name)| {
        let metadata = format!("{{name: {name}, creationTimestamp: '{time}T00:00:00Z'}}");
        format!("---\n{{apiVersion: v1, kind: Node, metadata: {metadata}}}\n")
    };
    scratch.write("c.yaml", String::from_iter(created.into_iter().zip(["a", "b"]).map(node)));
    let plugin = "--from c.yaml --current 1.33.0 --plugin p.wasm --only test/p";
    scratch.plugin("p", "surroundings", "").run(&format!("{plugin} {flags}"))
}

const NEW_YEAR: [&str; 2] = ["2026-01-01"; 2];

#[test]
fn at_sets_the_clock_and_shows_in_the_report() {
    let at = "--at 2026-01-02T01:00+01:00";
    check(NEW_YEAR, at).expect(0).says("now=1767312000").says("--at 2026-01-02T00:00:00Z");
    let cluster = check(NEW_YEAR, &format!("{at} -o json")).cluster().0;
    assert_eq!([&cluster["scope"]["at"], &cluster["checkedAsOf"]], ["2026-01-02T00:00:00Z"; 2]);
    assert_eq!(cluster["takenAt"], "2026-01-01T00:00:00Z");
    check(NEW_YEAR, "--at now").expect(0).never_says("now=1767225600");
    check(NEW_YEAR, "--at friday").expect(2).says("write it as 2026-03-31");
}

#[test]
fn at_moves_the_time_that_every_released_sdk_reads() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", crate::CLUSTER).plugin("p", "context", "");
    let run = scratch.run("--from c.yaml --plugin p.wasm --only test/p --at 2027-01-01 -o json");
    let message = support::text(&run.cluster().list("findings")[0]["message"]);
    assert!(message.contains(r#""takenAt":"2027-01-01T00:00:00Z""#), "{message}");
    assert!(message.contains(r#""collectedAt":"2026-01-01T00:00:00Z""#), "{message}");
}

#[test]
fn without_at_the_report_says_which_time_of_the_data_was_used() {
    check(NEW_YEAR, "").expect(0).says("now=1767225600").says("as of the date of the data");
    check(["2025-06-01", "2026-01-01"], "")
        .says("now=1767225600")
        .says("checked as of 2026-01-01 00:00 UTC");
}
