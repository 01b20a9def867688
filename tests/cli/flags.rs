//! The plugin `features` against what real binaries were seen to accept and reject.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};
use support::{Scratch, corpus, text};

fn truth<const N: usize>(name: &str) -> Vec<[String; N]> {
    let table = fs::read_to_string(corpus().join("truth").join(name)).unwrap();
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    table.lines().skip(1).map(|line| cells(line).try_into().unwrap()).collect()
}

/// A kubelet's flags show only in the arguments of k3s. The others run as static pods.
fn running(name: &str, component: &str, argument: &str) -> Value {
    if component == "kubelet" {
        let arguments = json!(["agent", "--kubelet-arg", argument]).to_string();
        let metadata = json!({"name": name, "annotations": {"k3s.io/node-args": arguments}});
        return json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata});
    }
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {
            "namespace": "kube-system",
            "name": name,
            "annotations": {"kubernetes.io/config.mirror": "m"},
        },
        "spec": {"containers": [{"command": [component, argument]}]},
    })
}

type Setting = (String, String);

/// Which of these arguments of components get a blocker from one of `rules`, in one run.
fn blocked(version: &str, settings: &BTreeSet<Setting>, rules: &[&str]) -> BTreeSet<Setting> {
    let named: BTreeMap<String, &Setting> =
        settings.iter().enumerate().map(|(at, setting)| (format!("n{at}"), setting)).collect();
    let object = |(name, setting): (&String, &&Setting)| running(name, &setting.0, &setting.1);
    let items: Vec<Value> = named.iter().map(object).collect();
    let scratch = Scratch::new();
    scratch
        .write("c.json", json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
    let from = format!("--from c.json --assume-complete --current {version} --to current");
    let cluster = scratch.run(&format!("check {from} --only features -o json")).cluster();
    assert!(!cluster.vote("features").starts_with("unknown"), "{}", cluster.vote("features"));
    let findings = cluster.list("findings").iter();
    findings
        .filter(|finding| finding["severity"] == "blocker")
        .filter(|finding| rules.iter().any(|rule| finding["rule"] == *rule))
        .map(|finding| named[&text(&finding["subject"]["name"])].clone())
        .collect()
}

#[test]
#[ignore = "needs corpus"]
fn corpus_flags_block_exactly_where_real_binaries_reject_them() {
    // For each version, the flags that it accepts and those that it rejects.
    let mut versions: BTreeMap<String, [BTreeSet<Setting>; 2]> = BTreeMap::new();
    for [version, component, flag, _seen] in truth("flags.tsv") {
        versions.entry(version).or_default()[0].insert((component, flag));
    }
    for [accepted, rejected, component, flag] in truth("flags-removed.tsv") {
        versions.entry(accepted).or_default()[0].insert((component.clone(), flag.clone()));
        versions.entry(rejected).or_default()[1].insert((component, flag));
    }
    assert!(!versions.is_empty());
    for (version, [accepted, rejected]) in versions {
        let all = &accepted | &rejected;
        assert_eq!(blocked(&version, &all, &["flag-removed"]), rejected, "{version}");
    }
}

#[test]
#[ignore = "needs corpus"]
fn corpus_gates_pass_where_real_binaries_list_them_and_block_once_they_are_gone() {
    let rows = truth::<5>("feature-gates.tsv");
    let set = |gate: &str, value: &str| {
        ("kube-apiserver".to_owned(), format!("--feature-gates={gate}={value}"))
    };
    let versions: BTreeSet<&String> = rows.iter().map(|[version, ..]| version).collect();
    assert!(!versions.is_empty());
    for version in versions {
        let own = || rows.iter().filter(|row| row[0] == *version);
        // Locks were not recorded, but a gate's default is always accepted.
        let accepted: BTreeSet<_> = own().map(|[_, gate, _, value, _]| set(gate, value)).collect();
        // Only the metric lists every gate, so only there does an absence show a removal.
        let is_whole = own().any(|row| row[4] == "metrics");
        let listed: BTreeSet<&String> = own().map(|row| &row[1]).collect();
        let earlier = rows.iter().filter(|row| is_whole && row[0] < *version);
        let gone = earlier.filter(|row| !listed.contains(&row[1]));
        let rejected: BTreeSet<_> = gone.map(|row| set(&row[1], "true")).collect();
        let all = &accepted | &rejected;
        assert_eq!(blocked(version, &all, &["gate-removed", "gate-locked"]), rejected, "{version}");
    }
}
