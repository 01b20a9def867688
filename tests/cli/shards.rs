//! `--shard`, and `upcheck report` on what it saves.

use std::fs;

use support::fleet::{BUDGET, table, waiver};
use support::{Run, Scratch, repository};

use crate::api_server::{ApiServer, dead_url};
use crate::fleet::{PODS, save, with_servers, with_uid};

/// Three ready clusters, and the report of each of their two shards.
fn split() -> (Scratch, [String; 2]) {
    let url = ApiServer::start(|_| None).url;
    let scratch = with_servers("fine", &[("a", &url), ("b", &url), ("c", &url)]);
    let shards =
        ["--shard 0/2", "--shard 1/2"].map(|flags| shard(&scratch, flags).expect(0).stdout);
    (scratch, shards)
}

fn shard(scratch: &Scratch, flags: &str) -> Run {
    scratch.run(&format!("{PODS} --all-contexts -o json {flags}"))
}

fn merge(scratch: &Scratch, input: &str) -> Run {
    Run::of(&mut scratch.command("report - -o json"), input)
}

#[test]
fn shards_merge_to_the_bytes_of_the_whole() {
    let scratch = Scratch::new();
    let dumps = [("a", BUDGET.into()), ("b", BUDGET.into()), ("c", String::new())];
    let waivers = waiver("rule = 'drain/*'; cluster = 'a'") + &waiver("rule = 'drain/no-room'");
    let gone = table("clusters", "snapshot = 'gone.snap'");
    scratch.write("upcheck.toml", save(&scratch, &dumps) + &gone + &waivers);
    let check = "--only drain --as-of 2026-02-01 -o json";
    let whole = scratch.run(check).expect(1);
    assert_eq!(whole.verdicts(), "a ready, b blocked, c ready, gone unknown");
    assert_eq!(whole.standings(), ["used", "not-tried"]);
    // The last of five is empty.
    for count in [1, 2, 5] {
        let part = |index| scratch.run(&format!("{check} --shard {index}/{count}")).stdout;
        let shards: String = (0..count).rev().map(part).collect();
        assert_eq!(shards.lines().count(), count);
        assert_eq!(merge(&scratch, &shards).expect(1).stdout, whole.stdout);
    }
}

#[test]
fn reports_are_found_in_logs_folders_and_arrays() {
    let (scratch, [first, second]) = split();
    let pretty = |json: &str| format!("{:#}\n", json.parse::<serde_json::Value>().unwrap());
    for input in [
        format!("Reading a\n{first}note: {{\nb: ready\n{second}\n"),
        format!("[pod/upcheck-1-0/upcheck] {first}2026-01-01T10:00:00Z {second}"),
        format!("[{},{}]", first.trim(), second.trim()),
        format!("\u{feff}{}{}", pretty(&first), pretty(&second)).replace('\n', "\r\n"),
    ] {
        assert_eq!(merge(&scratch, &input).expect(0).verdicts(), "a ready, b ready, c ready");
    }
    scratch.write("out/0.json", first).write("out/1.json", second);
    scratch.run("report out").expect(0).says("3 clusters: 3 ready");
}

#[test]
fn a_missing_shard_makes_its_clusters_unknown() {
    let (scratch, [first, _]) = split();
    let run = merge(&scratch, &first).expect(3).says("the report of shard 1/2 is missing");
    assert_eq!(run.verdicts(), "a ready, b unknown, c ready");
    scratch.write("out/0.json", first).write("out/1.json", "");
    scratch.run("report out").expect(3).says("out/1.json holds no report");

    // Without shards, nothing says which cluster an empty file stood for.
    scratch.write("out/0.json", shard(&scratch, "").stdout);
    scratch.run("report out/0.json").expect(0);
    scratch.run("report out").expect(2).says("out/1.json holds no report");
}

#[test]
fn a_cluster_named_twice_is_refused() {
    let (scratch, [first, second]) = split();
    merge(&scratch, &format!("{first}{second}{first}"))
        .expect(2)
        .says("the cluster `a` is in both stdin:1 and stdin:3: leave one out");

    let report = |name, uid| {
        let scratch = with_servers("fine", &[(name, &with_uid(uid).url)]);
        scratch.run(&format!("{PODS} -o json")).stdout
    };
    merge(&scratch, &(report("a", "1") + &report("a", "2"))).expect(2).says("their uids differ");
    merge(&scratch, &(report("a", "1") + &report("b", "2"))).expect(0);
}

#[test]
fn reports_of_different_questions_are_refused() {
    let (scratch, [first, _]) = split();
    let with = |flags: &str| merge(&scratch, &format!("{first}{}", shard(&scratch, flags).stdout));
    for flags in ["--to 1.35", "--phase nodes", "--fail-on warning", "--skip drain"] {
        with(&format!("--shard 1/2 {flags}")).expect(2).says(flags).says("the same flags");
    }
    with("--shard 1/3").expect(2).says("not shards of the same fleet");
    with("").expect(2).says("not shards of the same fleet");
    with("--shard 1/2 --parallel 1").expect(0);
    with("--shard 1/2 --as-of 2999-01-01").expect(0).says("these reports date from");

    let other = shard(&scratch, "--shard 1/2").stdout;
    let other = other.replace("\"plugin\": \"test/p\"", "\"plugin\": \"test/q\"");
    merge(&scratch, &format!("{first}{other}")).expect(2).says("ran test/p, test/q");
    let smaller = with_servers("fine", &[("a", &dead_url()), ("b", &dead_url())]);
    merge(&scratch, &(first + &shard(&smaller, "--shard 1/2").stdout))
        .expect(2)
        .says("the same fleet");
}

#[test]
fn a_damaged_report_is_refused_with_its_line() {
    let (scratch, [first, second]) = split();
    for (damaged, message) in [
        (second[..second.len() / 2].to_owned(), "this report is cut off"),
        (second[1..].to_owned(), "this report is cut off"),
        (second.replace("report/v1", "report/v2"), "this report has a newer format"),
        (
            second.replace("\"votes\"", "\"v\""),
            "this report does not fit its schema (missing field `votes`)",
        ),
        ("{\"kind\": \"Pod\"}".to_owned(), "this is not a report"),
    ] {
        merge(&scratch, &format!("{first}\n{damaged}"))
            .expect(2)
            .says(&format!("stdin:3: {message}"));
    }
    let pretty = shard(&scratch, "--as-of 2026-02-01").stdout;
    merge(&scratch, &pretty.replace("2026-02-01", "1 Feb"))
        .expect(2)
        .says("stdin:4: this report does not fit its schema (the value that ends at column 17)");
    merge(&scratch, &pretty.replace("2026-02-01\",", "2026-02-01\",,")).says("stdin:4: this");
    let grown = second.replace("\"votes\"", "\"later\": 1, \"votes\"");
    merge(&scratch, &(first + &grown)).expect(0);
    let released = fs::read_to_string(repository().join("tests/compat/0.1/report.json")).unwrap();
    assert_eq!(merge(&scratch, &released).expect(0).verdicts(), "example.yaml ready");
}

#[test]
fn a_shard_needs_a_fleet_and_an_index_within_it() {
    let (scratch, _) = split();
    scratch.run(&format!("{PODS} --shard 0/2")).expect(2).says("--shard splits a fleet");
    shard(&scratch, "--shard 2/2").expect(2).says("with I from 0");
    shard(&scratch, "--shard 3/4").expect(3).says("this shard has no cluster");
}
