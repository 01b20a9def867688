//! `plan`, `diff` and the CI recipes, on a live cluster.

use std::fs;

use support::{archive, repository};

use crate::healthy;

const HOOK: &str = "
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: gate}
webhooks:
- name: gate.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: default, name: gone}}
  rules: [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}]
";

#[test]
#[ignore = "needs namespace, control-plane"]
fn a_plan_has_its_hops_and_a_diff_shows_what_changed() {
    let (plane, minor) = healthy();
    let run = |args: &str| plane.scratch.run(args);
    (run(&format!("plan --to 1.{}", minor + 2)).expect(0))
        .says(&format!(". Upgrade the nodes to 1.{}", minor + 2))
        .never_says("Must fix");

    run("snapshot --context admin --out before.snap").expect(0);
    plane.apply(HOOK);
    run("snapshot --context admin --out after.snap").expect(0);
    run("diff before.snap before.snap --exit-code").expect(0).says("0 differences\n");
    (run("diff before.snap after.snap --exit-code").expect(1))
        .says("ValidatingWebhookConfiguration gate\n    A  none\n    B  blocker: ")
        .says("validating gate.example.com\n    A  none\n    B  failurePolicy Fail, for pods\n");
}

#[test]
#[ignore = "needs namespace, control-plane"]
fn the_commands_of_the_ci_recipes_run() {
    let (plane, _) = healthy();
    let job = "{apiVersion: batch/v1beta1, kind: CronJob, metadata: {namespace: shop, name: job}}";
    plane.scratch.write("manifests/job.yaml", job);
    let page = fs::read_to_string(repository().join("docs/ci.md")).unwrap();
    let commands = page
        .lines()
        .filter_map(|line| line.trim_start_matches([' ', '-']).strip_prefix("upcheck "));
    for command in commands {
        let args = command.split(['|', '>']).next().unwrap();
        plane.scratch.run(args).expect(1);
    }
    assert!(plane.scratch.read("upcheck.xml").contains("CronJob shop/job (manifests/job.yaml:1)"));

    let args = page.lines().find_map(|line| line.trim().strip_prefix("args: ")).unwrap();
    archive::publish(&plane.scratch);
    let action = archive::Action::run(&plane.scratch, &[("args", args)]);
    assert!(action.report("sarif").contains(r#""uri": "manifests/job.yaml""#));
    action.run.expect(1);
}
