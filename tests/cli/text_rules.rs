//! Plugins that are written as text: a team's rules, and admission policies.

use std::fs;

use serde_json::{Value, json};
use support::{Run, SECRETS, Scratch, assert_no_secret, corpus, repository, text};

use crate::{CLUSTER, WHOLE};

const DATABASES: &str = include_str!("../text-rules/databases/databases.yaml");
const POSTGRES: &str = "{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, \
                        metadata: {name: a, namespace: shop}, spec: {instances: 1, other: unread}}";

#[test]
fn the_cases_of_each_sample_pass() {
    let scratch = Scratch::new();
    for sample in fs::read_dir(repository().join("tests/text-rules")).unwrap() {
        let mut command = scratch.command("plugin test");
        Run::of(command.arg(sample.unwrap().path()), "").expect(0).says(" cases, 0 failures");
    }
}

#[test]
fn a_new_project_is_text_and_runs_with_no_tool() {
    let scratch = Scratch::new();
    let run = |args: &str| Run::of(scratch.command(args).env("PATH", ""), "");
    run("plugin new mine").expect(0);
    run("plugin test mine").expect(0).says("2 cases, 0 failures");
    run("plugin build mine").expect(0).says("needs no build");
    scratch.write("mine/mine.yaml", scratch.read("mine/mine.yaml").replace("!=", "=="));
    run("plugin test mine/mine.yaml").expect(1).says("fires in its near miss");
}

#[test]
fn it_is_a_plugin_like_any_other() {
    let scratch = Scratch::new();
    scratch.write("d.yaml", DATABASES).write("c.yaml", POSTGRES);
    let only = "--plugin d.yaml --only acme/databases";
    scratch.run(&format!("{WHOLE} {only}")).expect(1).says("Set spec.instances to 2");
    scratch.run(&format!("rbac {only}")).expect(0).says("postgresql.cnpg.io").never_says("secrets");
    scratch.run("explain acme/databases/no-budget --plugin d.yaml").expect(0).says("Add a Pod");
    let run = scratch.run("plugin inspect d.yaml").expect(0);
    run.says("clusters.postgresql.cnpg.io: spec.instances\n").says("when: target.minor >= 34");

    scratch.run(&format!("snapshot {WHOLE} {only} --out s")).expect(0);
    assert!(!scratch.read_snapshot("s").contains("unread"));
    scratch.run(&format!("--from s {only}")).expect(1);
    scratch.run("--plugin example.com/d.yaml").expect(2).says("cannot read the plugin");
}

#[test]
fn a_file_as_windows_saves_it_is_the_same_plugin() {
    let scratch = Scratch::new();
    let windows = format!("\u{feff}{}", DATABASES.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let read = |bytes: &[u8]| {
        let run = scratch.write("d.yaml", bytes).run("plugin inspect d.yaml -o json").expect(0);
        let plugin: Value = serde_json::from_str(&run.stdout).unwrap();
        [plugin["needs"].clone(), plugin["expressions"].clone()]
    };
    for variant in [windows.as_bytes(), &utf16, format!("---\n{DATABASES}---\n").as_bytes()] {
        assert_eq!(read(variant), read(DATABASES.as_bytes()));
    }
}

fn policy(resources: &str, expression: &str) -> String {
    let rule = json!({"apiGroups": ["*"], "apiVersions": ["*"], "operations": ["*"], "resources": [resources]});
    let policy = json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingAdmissionPolicy",
        "metadata": {"name": "p"},
        "spec": {"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": expression}]},
    });
    policy.to_string()
}

#[test]
fn a_policy_is_unknown_where_it_needs_what_upcheck_lacks() {
    let scratch = Scratch::new();
    let check = |cluster: &str, resources: &str, expression: &str| {
        scratch.write("c.yaml", cluster).write("p.yaml", policy(resources, expression));
        scratch.run(&format!("{WHOLE} -v --plugin p.yaml --only policy/p"))
    };
    let env =
        "object.spec.template.spec.containers.all(c, c.env.all(e, e.?value.orValue('') == ''))";
    for (resources, expression, reason) in [
        ("deployments", env, "'value' is redacted"),
        ("secrets", "size(object.data) == 0", "'data' is redacted"),
        ("secrets", "request.userInfo.username == 'a'", "only a real request has 'userInfo'"),
        ("secrets", "authorizer.path('/').check('get').allowed()", "what a user may do"),
    ] {
        assert_no_secret(&check(SECRETS, resources, expression).expect(3).says(reason).all());
    }
    scratch.write("p.yaml", policy("secrets/status", "false"));
    scratch.run(&format!("{WHOLE} --plugin p.yaml --only policy/p -o json")).says("not-applicable");
    check(CLUSTER, "*", "true").expect(3).says("only built-in resources were checked");
    check(CLUSTER, "*", "object.metadata.name != 'db'").expect(1).says("shop/db");
}

#[test]
fn a_policy_for_every_group_is_unknown_where_a_crd_shares_its_plural() {
    let scratch = Scratch::new();
    let check = |crd: &str| {
        let crd = format!(
            "{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {{name: {crd}}}}}"
        );
        scratch.write("c.yaml", crd).write("p.yaml", policy("services", "false"));
        scratch.run(&format!("{WHOLE} --plugin p.yaml --only policy/p"))
    };
    check("services.a.example").expect(3).says("services.a.example was not checked");
    check("routes.a.example").expect(0);
    for (kind, code) in [("Service", 3), ("Route", 0)] {
        let manifest = format!("{{apiVersion: a.example/v1, kind: {kind}, metadata: {{name: a}}}}");
        let args = "--no-cluster --to 1.34 --planned d.yaml --plugin p.yaml --only policy/p";
        scratch.write("d.yaml", manifest).run(args).expect(code);
    }
}

#[test]
fn a_policy_judges_planned_manifests_with_or_without_a_cluster() {
    let scratch = Scratch::new();
    scratch
        .write("c.yaml", CLUSTER)
        .write("p.yaml", policy("deployments", "object.spec.replicas > 1"));
    for source in [WHOLE, "--no-cluster --to 1.34"] {
        // The API server would fill in an absent number, so it would not fail.
        for (spec, code) in [("replicas: 1", 1), ("replicas: 2", 0), ("", 3)] {
            let manifest = format!(
                "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: a}}, spec: {{{spec}}}}}"
            );
            let args = format!("{source} --planned d.yaml --plugin p.yaml --only policy/p");
            scratch.write("d.yaml", manifest).run(&args).expect(code);
        }
    }
}

#[test]
fn a_binding_takes_its_parameters_from_the_file_or_the_cluster() {
    let mut policy: Value =
        serde_json::from_str(&policy("pods", "object.metadata.name in params.items")).unwrap();
    policy["spec"]["paramKind"] = json!({"apiVersion": "a.example/v1", "kind": "AllowList"});
    let binding = |name: &str, operation: &str| {
        let rule = json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": [operation], "resources": ["pods"]});
        let spec = json!({
            "policyName": "p",
            "validationActions": ["Deny"],
            "matchResources": {"resourceRules": [rule]},
            "paramRef": {"name": "a", "parameterNotFoundAction": "Deny"},
        });
        json!({"apiVersion": policy["apiVersion"], "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": name}, "spec": spec})
    };
    // The first binding matches no object, and must not speak for the second.
    let bound = format!(
        "---\n{policy}\n---\n{}\n---\n{}\n",
        binding("a", "DELETE"),
        binding("b", "CREATE")
    );
    let allowing = |name: &str| {
        format!(
            "{bound}---\n{{apiVersion: a.example/v1, kind: AllowList, metadata: {{name: a}}, items: [{name}]}}"
        )
    };
    let scratch = Scratch::new();
    scratch.write("pod.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: web}}");
    scratch.write("c.yaml", "{apiVersion: v1, kind: Node, metadata: {name: a}}");
    let (live, planned) = ("--from pod.yaml --assume-complete", "--planned pod.yaml --to 1.34");
    for (file, source, vote) in [
        (allowing("web"), live.to_owned(), "ready: "),
        (allowing("db"), live.to_owned(), "not-ready: "),
        (bound.clone(), live.to_owned(), "not-ready: "),
        (bound.clone(), format!("{planned} {WHOLE}"), "unknown: the rule p cannot judge Pod web"),
        (
            bound.clone(),
            format!("{planned} --no-cluster"),
            "unknown: its parameters are in the cluster",
        ),
    ] {
        let run = scratch
            .write("p.yaml", file)
            .run(&format!("{source} --plugin p.yaml --only policy/p -o json"));
        let got = run.cluster().vote("policy/p");
        assert!(got.starts_with(vote), "{source}: {got}");
    }
}

#[test]
#[ignore = "needs corpus"]
fn public_policies_get_no_wrong_answer() {
    let file = fs::read(corpus().join("real/admission-policies/cases.json")).unwrap();
    let (scratch, mut right, mut redacted) = (Scratch::new(), 0, 0);
    for entry in serde_json::from_slice::<Vec<Value>>(&file).unwrap() {
        let (policy, cases) = (&entry["policy"], entry["cases"].as_array().unwrap());
        let rule = text(&policy["metadata"]["name"]).replace('.', "-");
        for cases in cases.chunk_by(|a, b| a["params"] == b["params"]) {
            let written = cases.iter().map(|case| {
                let expect = match case["expected"] == "pass" {
                    true => json!({"vote": "ready"}),
                    false => json!({"vote": "not-ready", "findings": [{"rule": rule, "severity": "blocker"}]}),
                };
                format!("---\n{}\n", json!({"name": "case", "cluster": [case["object"]], "expect": expect}))
            });
            scratch.write("p.yaml", format!("---\n{policy}\n---\n{}\n", cases[0]["params"]));
            let run = scratch.write("cases/a.yaml", String::from_iter(written)).run("plugin test");
            assert!(run.code < 2, "{}", run.all());
            let failed =
                Vec::from_iter(run.stdout.split("FAILED ").filter(|it| it.contains(": case\n")));
            for failure in &failed {
                let is_redacted =
                    failure.contains("got unknown") && failure.contains("is redacted");
                assert!(is_redacted && !failure.contains("whole objects"), "{rule}: {failure}");
            }
            (right, redacted) = (right + cases.len() - failed.len(), redacted + failed.len());
        }
    }
    println!("{right} cases are right, and {redacted} are unknown through redaction");
    assert!(right > 20 * redacted);
}

#[test]
fn an_expression_that_runs_on_meets_the_time_limit() {
    let scratch = Scratch::new();
    let endless =
        "lists.range(9999).all(a, lists.range(9999).all(b, lists.range(9999).all(c, true)))";
    scratch.write("c.yaml", CLUSTER).write("p.yaml", policy("pods", endless));
    let run = scratch.run(&format!("{WHOLE} --plugin p.yaml --only policy/p --plugin-timeout 1s"));
    run.expect(3).says("timed out");
}
