//! Printed fixes, pasted into a real shell with the real kubectl.

use std::process::Command;

use serde_json::json;
use support::{Run, text};

use crate::control_plane::ControlPlane;

#[test]
#[ignore = "needs namespace, control-plane"]
fn the_printed_fix_of_a_budget_patches_that_budget_whatever_its_name() {
    let plane = ControlPlane::start();
    let names = ["web$(touch HIT)", "--all", "-it's; touch HIT", "a`touch HIT`\n::error::é"];
    plane.apply("{apiVersion: v1, kind: Node, metadata: {name: a}}");
    plane.apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}");
    for (name, app) in names.iter().zip(["a", "b", "c", "d"]) {
        let labels = json!({"app": app});
        let spec = json!({"minAvailable": 1, "selector": {"matchLabels": labels}});
        let budget = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": name}, "spec": spec});
        let spec = json!({"nodeName": "a", "containers": [{"name": "c", "image": "none"}]});
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": app, "labels": labels}, "spec": spec});
        plane.kubectl("create -f -", &format!("{budget}{pod}")).expect(0);
        let status =
            r#"{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}"#;
        plane.kubectl(&format!("patch pod {app} --subresource status -p {status}"), "").expect(0);
    }

    let cluster = plane.scratch.run("--only drain -o json").expect(1).cluster();
    let blockers = cluster.list("findings").iter().filter(|it| it["severity"] == "blocker");
    let fixes = Vec::from_iter(blockers.map(|finding| text(&finding["remedy"])));
    assert_eq!(fixes.len(), names.len());
    let page = plane.scratch.run("--only drain").never_says("`touch").stdout;
    assert!(!page.lines().any(|line| line.trim_start().starts_with("::")), "{page}");
    for fix in fixes {
        let command = fix.split('`').nth(1).unwrap();
        assert!(page.contains(command), "{page}");
        let mut shell = Command::new("sh");
        plane.scratch.isolate(&mut shell);
        let script = format!("kubectl() {{ command \"$KUBECTL\" \"$@\"; }}; {command}");
        let shell = shell.env("KUBECTL", "kubectl").args(["-c", &script]);
        Run::of(shell, "").expect(0).says("patched");
    }
    assert!(!plane.scratch.path("HIT").exists());
    plane.scratch.run("--only drain").expect(0);
}
