//! `upcheck diff` shows what one cluster has that the other lacks.

use std::fs;

use serde_json::{Value, json};
use support::sample::{assert_printable, deployment, dump};
use support::{Run, Scratch, corpus, text};

const WHOLE: &str = "--assume-complete --current 1.29.4";

/// `TOPIC NAME: A | B` for each difference.
fn differences(run: &Run) -> Vec<String> {
    let diff: Value = serde_json::from_str(&run.stdout).unwrap();
    let line = |it: &Value| {
        let [a, b] = ["a", "b"].map(|side| it[side].as_str().unwrap_or("none"));
        format!("{} {}: {a} | {b}", text(&it["topic"]), text(&it["name"]))
    };
    diff["differences"].as_array().unwrap().iter().map(line).collect()
}

/// The healthy twin is the canary, and the broken one is production.
fn twins(incident: &str) -> Vec<String> {
    let (folder, scratch) = (corpus().join("incidents").join(incident), Scratch::new());
    scratch.write("canary.yaml", fs::read(folder.join("fixed/cluster.yaml")).unwrap());
    scratch.write("prod.yaml", fs::read(folder.join("broken/cluster.yaml")).unwrap());
    let mut command = scratch.command(&format!("diff canary.yaml prod.yaml {WHOLE} -o json"));
    let planned = folder.join("broken/planned.yaml");
    if planned.exists() {
        command.arg("--planned").arg(planned);
    }
    differences(&Run::of(command.arg("--exit-code"), "").expect(1))
}

#[track_caller]
fn assert_has(differences: &[String], start: &str, part: &str) {
    let is_it = |line: &String| line.starts_with(start) && line.contains(part);
    assert!(differences.iter().any(is_it), "{differences:#?}");
}

#[test]
#[ignore = "needs corpus"]
fn the_kyverno_twins_differ_in_stored_versions() {
    let all = twins("founding-kyverno-crds-drop-stored-version");
    assert_eq!(all.iter().filter(|line| line.starts_with("crds ")).count(), 3, "{all:#?}");
    let one = twins("founding-kyverno-policyexceptions-not-migrated");
    assert_eq!(one.len(), 2, "{one:#?}");
    for differences in [all, one] {
        assert_has(&differences, "findings crds/", "policyexceptions.kyverno.io: none | blocker: ");
        assert_has(&differences, "crds policyexceptions.kyverno.io: ", "| stores v2alpha1, ");
    }
}

#[test]
#[ignore = "needs corpus"]
fn the_kyverno_twins_differ_in_its_release() {
    let differences = twins("founding-kyverno-too-old-for-target");
    assert_has(&differences, "findings addons/", "none | warning: Kyverno 1.12.5");
    assert_has(
        &differences,
        "workloads Deployment kyverno/kyverno-admission-controller: ",
        "v1.13.6 | platform-kyverno-kyverno:v1.12.5",
    );
}

fn crd(stored: &str) -> String {
    format!(
        "{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, \
         metadata: {{name: things.example.com}}, status: {{storedVersions: [{stored}]}}, \
         spec: {{group: example.com, names: {{plural: things, kind: Thing}}, \
         versions: [{{name: v1, served: true, storage: true}}, {{name: v1beta1, served: false}}]}}}}"
    )
}

fn canary_and_prod() -> Scratch {
    let hook = "{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, \
        metadata: {name: gate}, webhooks: [{name: gate.example.com, rules: [{resources: [pods]}], \
        objectSelector: {matchExpressions: [{key: tier, operator: NotIn, values: [b, a]}]}}]}";
    let canary = [
        crd("v1"),
        deployment("keda", "keda-operator", "ghcr.io/kedacore/keda:2.15.1"),
        deployment("shop", "web", "canary.example.com/web:1"),
    ];
    let prod = [
        crd("v1beta1, v1"),
        deployment("keda", "keda-operator", "ghcr.io/kedacore/keda:2.13.0"),
        deployment("shop", "web", "prod.example.com/mirror/web:1"),
        hook.to_owned(),
    ];
    let scratch = Scratch::new();
    scratch.write("a.yaml", dump("1.29.4", &canary)).write("b.yaml", dump("1.28.1", &prod));
    scratch
}

#[test]
fn each_topic_is_compared_and_a_mirror_is_no_difference() {
    let diff = format!("diff a.yaml b.yaml {WHOLE} --only addons");
    let scratch = canary_and_prod();
    assert_eq!(
        differences(&scratch.run(&format!("{diff} -o json")).expect(0)),
        [
            "findings addons/release-untested: Deployment keda/keda-operator: none | warning: \
             KEDA 2.13.0 is meant for Kubernetes 1.27 to 1.29, and may not work on 1.30",
            "crds things.example.com: stores v1; serves v1 | stores v1beta1, v1; serves v1",
            "webhooks validating gate.example.com: none | failurePolicy Fail, for pods; \
             objectSelector tier notin (a, b)",
            "nodes kubeletVersion: v1.29.4 | v1.28.1",
            "workloads Deployment keda/keda-operator: keda:2.15.1 | keda:2.13.0",
        ]
    );
    (scratch.run(&format!("{diff} --exit-code")).expect(1))
        .says("A is a.yaml, B is b.yaml: 5 differences\n\nFindings, for 1.30\n")
        .says("  kubeletVersion\n    A  v1.29.4\n    B  v1.28.1\n");
}

#[test]
fn before_and_after_are_judged_for_one_target() {
    let scratch = canary_and_prod();
    for (name, version) in [("before", "1.29.4"), ("after", "1.30.2")] {
        let save =
            format!("snapshot --from b.yaml --assume-complete --current {version} --out {name}");
        scratch.run(&save).expect(0);
    }
    for pair in ["before after", "after before"] {
        let run = scratch.run(&format!("diff {pair} --only addons -o json")).expect(0);
        let differences = differences(&run.says(r#""target": "1.30""#));
        assert_eq!(differences.len(), 1, "{differences:#?}");
        assert_has(&differences, "version API server: ", "1.30.2");
    }
    let same = scratch.run("diff after after --only addons --to 1.32 --exit-code -o json");
    same.expect(0).says(r#""target": "1.32""#);
}

#[test]
fn what_was_not_read_is_not_called_absent() {
    let scratch = Scratch::new();
    scratch.write("a.yaml", dump("1.29.4", &[])).write("b.yaml", dump("1.29.4", &[crd("v1")]));
    let diff = "diff a.yaml b.yaml --current 1.29.4 --only skew --exit-code";
    (scratch.run(diff).expect(3))
        .says("0 differences, and 1 possible")
        .says("A  none in what was read")
        .says("--assume-complete");
    let json: Value =
        serde_json::from_str(&scratch.run(&format!("{diff} -o json")).expect(3).stdout).unwrap();
    assert_eq!(json["differences"][0]["certain"], false);
    assert_eq!(json["unread"][0]["side"], json!("a.yaml"));
    scratch.run(&format!("{diff} --assume-complete")).expect(1).says("A  none\n");
}

#[test]
fn hostile_names_stay_text() {
    let scratch = Scratch::new();
    let odd = deployment("shop", r#""a\e[2J\nb""#, "IMAGE").replace("'IMAGE'", r#""x\n\u202ey""#);
    scratch.write("a.yaml", dump("1.29.4", &[])).write("b.yaml", dump("1.29.4", &[odd]));
    let diff = format!("diff a.yaml b.yaml {WHOLE} --only skew");
    let run = scratch.run(&diff).expect(0).says(r"shop/a\u{1b}[2J\nb").says(r"B  x\n\u{202e}y");
    assert_printable(&run.all());
    assert_printable(&scratch.run(&format!("{diff} -o json")).expect(0).all());
}

#[test]
fn a_wrong_call_is_refused() {
    let scratch = canary_and_prod();
    scratch.run("diff a.yaml missing.yaml --only skew").expect(2).says("missing.yaml");
    scratch.run("diff - -").expect(2).says("only once");
}
