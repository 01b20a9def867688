//! Admission policies give the same answers in upcheck as on a real API server.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use support::text;

use crate::control_plane::ControlPlane;

const POLICIES: &str = include_str!("../text-rules/policies/policies.yaml");
const OBJECTS: &str = include_str!("../text-rules/policies/cases/shared/objects.yaml");
const EXPRESSIONS: &str = include_str!("../../rules/src/expressions.txt");

fn name(kind: &Value, metadata: &Value) -> String {
    format!("{kind} {} {}", metadata["namespace"].as_str().unwrap_or_default(), metadata["name"])
}

/// Each line is a validation that warns if it is not true. The last always warns.
fn library_policy() -> String {
    let lines = EXPRESSIONS.lines().skip(1).chain(["false"]);
    let validations = lines.map(|line| json!({"expression": line}));
    let rule = json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["secrets"]});
    let object = |kind: &str, spec: Value| json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": "z"}, "spec": spec});
    let spec = json!({"matchConstraints": {"resourceRules": [rule]}, "validations": Vec::from_iter(validations)});
    let binding = json!({"policyName": "z", "validationActions": ["Warn"]});
    format!(
        "{}\n{}",
        object("ValidatingAdmissionPolicy", spec),
        object("ValidatingAdmissionPolicyBinding", binding)
    )
}

#[test]
#[ignore = "needs namespace, control-plane"]
fn upcheck_blocks_on_what_the_server_denies() {
    let plane = ControlPlane::start();
    plane.apply(OBJECTS);
    plane.apply(POLICIES);
    plane.apply(&library_policy());
    // The server takes in all policies at once, so the last one shows that the others apply.
    let warned = || plane.kubectl("create secret generic a --dry-run=server", "").expect(0).stderr;
    plane.wait("create secret generic a --dry-run=server --warnings-as-errors", false);
    assert!(
        warned().lines().all(|line| line.ends_with("failed expression: false")),
        "{}",
        warned()
    );
    // It reads parameters from a cache that fills later.
    plane.wait("-n shop patch deployment fine --dry-run=server -p {}", true);

    let objects: Value = serde_saphyr::from_str(OBJECTS).unwrap();
    let mut denied = BTreeSet::new();
    for object in objects["items"].as_array().unwrap() {
        let answer = plane.kubectl("create --dry-run=server -f -", &object.to_string()).expect(1);
        if answer.stderr.contains("denied request") {
            denied.insert(name(&object["kind"], &object["metadata"]));
        } else {
            answer.says("already exists");
        }
    }
    let run = plane
        .scratch
        .write("p.yaml", POLICIES)
        .run("--plugin p.yaml --only policy/replicas -o json");
    let cluster = run.expect(1).cluster();
    let blockers = cluster.list("findings").iter().filter(|it| text(&it["severity"]) == "blocker");
    assert_eq!(
        BTreeSet::from_iter(blockers.map(|it| name(&it["subject"]["kind"], &it["subject"]))),
        denied
    );
    assert_eq!(denied.len(), 7);
}
