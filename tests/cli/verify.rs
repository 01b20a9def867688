//! `upcheck verify` on files: which snapshot belongs to which cluster, fleets, formats and a team's rules.

use serde_json::{Value, json};
use support::{Run, Scratch, corpus};

const WHOLE: &str = "--current 1.35.0 --assume-complete";

/// Two nodes, and a Deployment with a pod on each. The first `upgraded` nodes run 1.35.
fn dump(uid: &str, upgraded: usize, crashing: usize) -> String {
    let mut items = vec![
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {
            "name": "kube-system", "uid": uid, "creationTimestamp": "2026-03-02T12:00:00Z",
        }}),
        json!({
            "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"namespace": "shop", "name": "web"},
            "spec": {"replicas": 2}, "status": {"readyReplicas": 2 - crashing},
        }),
    ];
    for number in 0..2 {
        let (name, version) =
            (format!("node-{number}"), if number < upgraded { "v1.35.0" } else { "v1.34.3" });
        let ready = if number < crashing { "False" } else { "True" };
        items.push(json!({
            "apiVersion": "v1", "kind": "Node", "metadata": {"name": name},
            "status": {"nodeInfo": {"kubeletVersion": version}},
        }));
        items.push(json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {
                "namespace": "shop", "name": format!("web-{number}"), "labels": {"pod-template-hash": "1"},
                "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web-1", "controller": true}],
            },
            "spec": {"nodeName": name},
            "status": {"conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": "2026-03-02T11:00:00Z"}]},
        }));
    }
    json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}

fn save(scratch: &Scratch, out: &str, version: &str, dump: &str) {
    scratch.write("dump.json", dump);
    scratch
        .run(&format!(
            "snapshot --from dump.json --current {version} --assume-complete --out {out}"
        ))
        .expect(0);
}

fn prepared() -> Scratch {
    let scratch = Scratch::new();
    save(&scratch, "before.snap", "1.34.3", &dump("prod", 0, 0));
    scratch
        .write("done.json", dump("prod", 2, 0))
        .write("half.json", dump("prod", 1, 0))
        .write("bad.json", dump("prod", 1, 1));
    scratch
}

fn verify(scratch: &Scratch, file: &str, more: &str) -> Run {
    scratch.run(format!("verify --before before.snap --from {file} {WHOLE} {more}").trim_end())
}

#[test]
fn the_exit_code_and_the_json_say_how_it_stands() {
    let scratch = prepared();
    for (file, code, state) in
        [("done.json", 0, "done"), ("half.json", 1, "not-done"), ("bad.json", 1, "regressed")]
    {
        let run = verify(&scratch, file, "-o json").expect(code);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!([&report["state"], &run.cluster().0["state"]], [state; 2]);
    }
    // A workload that is new and fails is a warning.
    scratch.write("new.json", dump("prod", 2, 1).replace("shop", "blog"));
    verify(&scratch, "new.json", "").expect(0);
    verify(&scratch, "new.json", "--fail-on warning").expect(1).says("NOT DONE");
    // This dump may lack any pod.
    let unsure =
        scratch.run("verify --before before.snap --from done.json --current 1.35.0 -o json");
    assert_eq!(unsure.expect(3).cluster().0["state"], "unknown");
    verify(&scratch, "done.json", "--to 1.36").expect(1).says("control plane 0 of 1, nodes 0 of 2");
}

#[test]
fn every_format_gives_the_state_also_from_a_saved_report() {
    let scratch = prepared();
    verify(&scratch, "bad.json", "-o json --out report.json").expect(1);
    for (format, words) in [
        ("text", "REGRESSED  bad.json, 1.34.3 to 1.35: nodes 1 of 2, 1 regression"),
        ("text --group-by owner", "No owner: 1 regression, 1 not done"),
        ("markdown", "| nodes | workers | 1 of 2 |"),
        ("html", "<title>upcheck: regressed: "),
        ("sarif", r#""state": "regressed""#),
        ("junit", r#"<property name="state" value="regressed"/>"#),
        ("prometheus", r#"upcheck_upgrade_state{cluster="bad.json",state="regressed"} 1"#),
    ] {
        let page =
            verify(&scratch, "bad.json", &format!("-o {format}")).expect(1).says(words).stdout;
        assert_eq!(scratch.run(&format!("report report.json -o {format}")).expect(1).stdout, page);
    }
}

#[test]
fn the_wrong_snapshot_is_refused() {
    let scratch = prepared();
    scratch.write("other.json", dump("staging", 2, 0));
    verify(&scratch, "other.json", "").expect(2).says("before.snap is of another cluster");
    scratch.run(&format!("verify --from done.json {WHOLE}")).expect(2).says("pass --before");
    scratch
        .run(&format!("verify --before half.json --from done.json {WHOLE}"))
        .expect(2)
        .says("pass --to");
    verify(&scratch, "done.json", "--only drain")
        .expect(2)
        .says("no plugin with a rule for `verify`");

    save(&scratch, "later.snap", "1.35.0", &dump("prod", 2, 0).replace("02T12", "03T12"));
    scratch.run("verify --before before.snap --from later.snap").expect(0);
    scratch.run("verify --before later.snap --from before.snap").expect(2).says("is newer than");
}

#[test]
fn a_fleet_finds_each_clusters_snapshot_by_its_uid() {
    let scratch = Scratch::new();
    scratch.write("before/README.md", "Taken on Monday.");
    save(&scratch, "before/1.snap", "1.34.3", &dump("b", 0, 0));
    save(&scratch, "before/2.snap", "1.34.3", &dump("a", 0, 1));
    let mut config = String::new();
    for name in ["a", "b", "c"] {
        save(&scratch, &format!("{name}.snap"), "1.35.0", &dump(name, 2, 1));
        config += &format!("[[clusters]]\nsnapshot = '{name}.snap'\n");
    }
    scratch.write("upcheck.toml", config);
    let run = scratch.run("verify --before before").expect(1);
    run.says("3 clusters: 1 regressed, 1 unknown, 1 done").says("--before has no snapshot of c");
    scratch
        .run("verify --before before --cluster a --wait 1h")
        .expect(0)
        .says("It was already broken");
}

#[test]
fn a_waiver_counts_in_its_own_command_and_is_not_called_unused_in_the_other() {
    let scratch = prepared();
    let waiver = |rule| {
        format!("[[waivers]]\nrule = '{rule}'\nreason = 'r'\nowner = 'o'\nexpires = '2999-01-01'\n")
    };
    scratch.write("upcheck.toml", waiver("verify/canary-fails") + &waiver("drain/no-room"));
    verify(&scratch, "bad.json", "")
        .expect(1)
        .says("NOT DONE")
        .says("accepted by o")
        .never_says("matches nothing");
    let check = scratch.run("--from before.snap");
    check.says("drain/no-room, of o, matches nothing").never_says("canary-fails");
}

const TEAM: &str = "
id: acme/after
version: 1.0.0
rules:
- name: still-there
  phase: verify
  for: {resource: deployments.apps, before: true}
  with: {present: {resource: deployments.apps, sameNamespace: true}}
  require: present.exists(it, it.metadata.name == object.metadata.name)
  summary: A Deployment is gone
- name: labelled
  phase: verify
  pending: true
  for: nodes
  require: object.status.nodeInfo.kubeletVersion != 'v1.34.3'
  summary: A node is old
";

#[test]
fn a_teams_rule_reads_the_earlier_snapshot() {
    let scratch = prepared();
    scratch
        .write("team.yaml", TEAM)
        .write("renamed.json", dump("prod", 2, 0).replace(r#""name":"web""#, r#""name":"www""#));
    let only = "--plugin team.yaml --only acme/after";
    verify(&scratch, "done.json", only).expect(0);
    verify(&scratch, "half.json", only).expect(1).says("NOT DONE").says("Node node-1");
    verify(&scratch, "renamed.json", only).expect(1).says("REGRESSED").says("Deployment shop/web");
    scratch
        .run(&format!("verify --to 1.35 --from done.json {WHOLE} {only}"))
        .expect(3)
        .says("Pass --before FILE");
    scratch.run("--from before.snap --plugin team.yaml -o json").never_says("acme/after");
    scratch
        .run(&format!("--from before.snap {only}"))
        .expect(2)
        .says("rules only for `upcheck verify`");
    scratch.write("team.yaml", TEAM.replacen("phase: verify", "phase: nodes", 1));
    verify(&scratch, "done.json", only)
        .expect(2)
        .says("team.yaml:5:9: `before` and `pending` need `phase: verify`");
}

#[test]
#[ignore = "needs corpus, python3, zstd"]
fn a_busy_cluster_is_followed_from_a_snapshot_of_any_release() {
    let (scratch, busy) = (Scratch::new(), corpus().join("busy"));
    let variant = |name| {
        Run::of(std::process::Command::new(busy.join("busy.py")).arg(name), "").expect(0).stdout
    };
    save(&scratch, "before.snap", "1.34.3", &variant("healthy"));
    scratch.write("0.1.snap", std::fs::read(busy.join("released-0.1.snap")).unwrap());
    for (name, code, words) in [
        ("upgraded", 0, "DONE  "),
        ("half-upgraded", 1, "NOT DONE  "),
        ("canary-fails", 1, "Deployment batch/worker"),
        ("network-down", 1, "DaemonSet kube-system/aws-node"),
    ] {
        scratch.write("now.json", variant(name));
        for before in ["before.snap", "0.1.snap"] {
            scratch
                .run(&format!("verify --before {before} --from now.json {WHOLE}"))
                .expect(code)
                .says(words);
        }
    }
}
