use std::collections::BTreeSet;

use serde_json::{Value, json};
use upcheck_core::manifest::Manifest;
use upcheck_rules::{Expression, Fault, Scope, value};

use super::read;
use crate::redact::Redactor;

/// The rule's own keys start at line 7.
fn rule(keys: &str) -> String {
    let keys = keys.replace('\n', "\n  ");
    format!("id: a/b\nversion: 1.0\nrules:\n- name: r\n  phase: nodes\n  summary: s\n  {keys}\n")
}

fn policy(rules: &str, more: &str) -> String {
    format!(
        "apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingAdmissionPolicy\n\
         metadata: {{name: p.example}}\nspec:\n  matchConstraints: {{resourceRules: [{rules}]}}\n  {more}\n"
    )
}

fn writes(groups: &str, resources: &str) -> String {
    format!(
        "{{apiGroups: [{groups}], apiVersions: ['*'], operations: [CREATE], resources: [{resources}]}}"
    )
}

/// `RESOURCE: FIELDS` of each need.
fn needs(text: &str) -> Vec<String> {
    let manifest = Manifest::parse(&read(text, "f").unwrap().manifest, "f").unwrap();
    let fields = |it: Option<Vec<String>>| it.map_or("all".to_owned(), |paths| paths.join(" "));
    manifest.needs.values().map(|it| format!("{it}: {}", fields(it.fields.described()))).collect()
}

#[test]
fn fields_follow_from_the_expressions() {
    for (require, expected) in [
        ("has(object.spec.a) && object.spec.a.b > 0", "spec.a.b"),
        ("has(object.spec.a)", "spec.a"),
        ("object.spec.c.all(c, c.?s.?p.orValue(false))", "spec.c.s.p"),
        ("size(object.spec.c) > 0 && object.spec.c[0].image == ''", "spec.c.image"),
        ("size(object.spec.m) > 1 && object.spec.m.a == ''", "spec.m"),
        ("object.spec.m.all(k, true) && object.spec.m.a == ''", "spec.m"),
        ("object.spec.m.all(k, object.spec.m[k].a == '')", "spec.m"),
        ("object.spec.m.all(k, v, v.a == '')", "spec.m"),
        ("object.spec.c.all(c, size(c) > 1 && c.a)", "spec.c"),
        ("'a.b' in object.metadata.labels", "metadata.labels.\"a.b\""),
        (
            "(object.spec.a + object.spec.b).filter(c, c.x).map(c, c.y).all(y, y.z)",
            "spec.a.x spec.a.y.z spec.b.x spec.b.y.z",
        ),
        ("[object.spec].all(s, s.a) && size(object.spec) > 1", "spec"),
        ("cel.bind(s, object.spec, s.a == s.b.c)", "spec.a spec.b.c"),
        ("object.spec.c.all(object, object.kind == 'X' && object.a)", "spec.c.a spec.c.kind"),
        ("{'k': object.spec}.k.a", "spec"),
        ("object.kind == 'Job' ? object.spec.a : object.spec.b", "spec.b"),
        ("object != null && object.spec.c.sortBy(c, c.a).last().value().b", "spec.c.a spec.c.b"),
        ("object == {}", "all"),
    ] {
        assert_eq!(
            needs(&rule(&format!("for: pods\nrequire: \"{require}\""))),
            [format!("pods: {expected}")]
        );
    }
}

#[test]
fn each_list_and_variable_reads_its_own_need() {
    let text = rule(
        "for: {resource: statefulsets.apps, labels: {a: b}}\nnamespaceSelector: tier=prod\n\
         with: {budgets: poddisruptionbudgets.policy, secrets: secrets}\n\
         variables: [{name: spec, expression: object.spec}]\n\
         require: budgets.exists(b, b.spec.a == variables.spec.b) && secrets.all(s, has(s.data))",
    );
    assert_eq!(
        needs(&text),
        [
            "namespaces: metadata.labels.tier",
            "poddisruptionbudgets.policy: spec.a",
            "secrets: ",
            "statefulsets.apps (with a=b): spec.b"
        ]
    );
}

#[test]
fn a_list_that_is_only_joined_is_read_only_with_the_objects_of_its_rules() {
    let only_with = |text: &str| {
        let manifest = Manifest::parse(&read(text, "f").unwrap().manifest, "f").unwrap();
        Vec::from_iter(manifest.needs["nodes"].only_with.iter().map(ToString::to_string))
    };
    let joined =
        |subject: &str| format!("for: {subject}\nwith: {{n: nodes}}\nrequire: size(n) > 0");
    let two = |other: &str| {
        let other = other.replace('\n', "\n  ");
        rule(&joined("pods")) + &format!("- name: r2\n  phase: nodes\n  summary: s\n  {other}\n")
    };
    assert_eq!(only_with(&rule(&joined("pods"))), ["pods"]);
    assert_eq!(only_with(&two(&joined("services"))), ["pods", "services"]);
    for other in [
        &joined("cluster"),
        &joined("planned"),
        &joined("nodes"),
        "for: nodes\nrequire: 'true'",
        "for: pods\nrequire: size(upgraders) > 0",
    ] {
        assert_eq!(only_with(&two(other)), [""; 0], "{other}");
    }
}

#[test]
fn a_policy_reads_the_resources_that_it_matches() {
    let resources = |rules: &str| {
        let all = needs(&policy(rules, "variables:\n  validations: [{expression: 'true'}]"));
        all.concat().replace("planned: ", "").replace(": ", " ").trim().to_owned()
    };
    assert_eq!(
        resources(&writes("'*'", "pods, pods/exec")),
        "customresourcedefinitions.apiextensions.k8s.io pods"
    );
    assert_eq!(resources(&writes("batch", "'*'")), "cronjobs.batch jobs.batch");
    assert_eq!(resources(&writes("'', apps, a.io", "pods, things")), "pods pods.a.io things.a.io");
    assert_eq!(resources(&writes("apps", "deployments").replace("['*']", "[v1beta1]")), "");
}

#[test]
fn a_mistake_is_refused_with_its_place() {
    let pods = writes("''", "pods");
    let valid = policy(&pods, "validations: [{expression: 'true'}]");
    let binding = "apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingAdmissionPolicyBinding\n\
                   metadata: {name: b}\nspec: {policyName: p.example, validationActions: []}";
    for (text, expected) in [
        (
            rule("for: pods\nrequire: objct.a"),
            "f:8:12: nothing is named `objct` here: did you mean `object`?",
        ),
        (rule("for: pods\nrequire: true || nosuch(1)"), "f:8:20: there is no function `nosuch`"),
        (
            rule("for: pods\nrequire: |\n  'é' == 'x' &&\n    object.a.nosuch()"),
            "f:10:16: there is no function",
        ),
        (rule("for: pods\nrequire: 'object.a == ''b'' && c'"), "f:8:34: nothing is named `c`"),
        (
            rule("for: pods\nrequire: target.minr > 1"),
            "f:8:19: `target` has no `minr`: did you mean `minor`?",
        ),
        (
            rule("for: pods\nrequire: 'true'\nseverity: info\nseverityExpression: object.a"),
            "give either `severity` or `severityExpression`",
        ),
        (rule("for: pods\nrequire: params.a"), "`params` has no `a`"),
        (
            rule("for: pods\nrequire: object.a.quantity()"),
            "`quantity` is called as quantity(string)",
        ),
        (rule("for: pods\nrequire: object.a.matches('(')"), "f:8:21: the pattern is not valid"),
        (rule("for: pods\nrequire: object.a >= "), "f:8:23: this is not valid CEL"),
        (rule("for: pods\nrequire: !has(object.a)"), "f:8:12: YAML reads a leading ! as a tag"),
        (rule("for: pods\nrequire: object.a ? true : false"), "double quotes"),
        (rule("for: pods\nrequire: template.spec.a"), "nothing is named `template`"),
        (rule("for: cluster\nrequire: object.a"), "nothing is named `object`"),
        (
            rule("for: deployments\nrequire: 'true'"),
            "f:7:8: there is no resource `deployments`: did you mean `deployments.apps`?",
        ),
        (rule("for: Pod\nrequire: 'true'"), "did you mean `pods`?"),
        (rule("for: workload\nrequire: 'true'"), "did you mean `workloads`?"),
        (rule("for: pods\nrequires: 'true'"), "f:8:3: unknown field `requires`"),
        (rule("for: pods\nrequire: 'true'\nwith: {object: nodes}"), "cannot name a list"),
        (
            rule("for: pods\nrequire: 'true'\nnamespaceSelector: a b"),
            "f:9:22: `a b` is not a label selector",
        ),
        (rule(&format!("for: pods\nrequire: {}true{}", "(".repeat(500), ")".repeat(500))), "f:8:"),
        (rule(&format!("for: pods\nrequire: object{}", ".a".repeat(5000))), "f:8:"),
        (rule(&format!("for: pods\nrequire: 1{}", " + 1".repeat(4000))), "f:8:"),
        (policy(&pods, "validations: [{expression: 'true || x'}]"), "f:6:39: nothing is named `x`"),
        (policy(&pods, "validation: []"), "unknown field `validation`"),
        ("apiVersion: v1\nkind: Pod".to_owned(), "no ValidatingAdmissionPolicy"),
        (rule("for: pods\nrequire:\n  !has(object.a) && true"), "f:9:5: YAML reads a leading !"),
        (rule("for: pods\nrequire: !has(object.a) || true"), "f:8:12: YAML reads a leading !"),
        (rule("for: {resource: pods, labels: !a }\nrequire: 'true'"), "YAML reads a leading !"),
        (
            rule("for: nodes\nrequire: 'true'\nwith: {a: {resource: pods, sameNamespace: true}}"),
            "two resources that have",
        ),
        (
            rule(
                "for: pods\nrequire: 'true'\nnamespaceSelector: {matchExpressions: [{key: a, operator: In, value: [b]}]}",
            ),
            "not a valid label selector",
        ),
        (
            policy(&pods.replace("CREATE", "create"), ""),
            "f:3:18: ValidatingAdmissionPolicy p.example: spec: unknown variant `create`",
        ),
        (
            policy(&writes("''", "deployments"), "validations: [{expression: 'true'}]"),
            "did you mean `deployments.apps`?",
        ),
        (policy("", "validations: [{expression: 'false'}]"), "it matches nothing"),
        (policy(&writes("", "pods"), "validations: [{expression: 'false'}]"), "an empty list"),
        (valid.clone() + "---\n" + &rule("for: pods\nrequire: 'false'"), "separate files"),
        (
            valid.clone() + "---\n" + &valid.replace("Policy", "Polcy"),
            "did you mean `ValidatingAdmissionPolicy`?",
        ),
        (valid.clone() + "---\n" + binding, "`validationActions` is empty"),
        ("# nothing".to_owned(), "f is empty"),
    ] {
        let error = read(&text, "f").err().unwrap_or_else(|| panic!("{text}")).to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn whatever_redaction_changes_is_unknown_to_an_expression() {
    let applied = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {}}).to_string();
    for (object, path) in [
        (json!({"kind": "Secret", "data": "x"}), "data"),
        (json!({"kind": "Secret", "stringData": "x"}), "stringData"),
        (json!({"kind": "ConfigMap", "binaryData": "x"}), "binaryData"),
        (json!({"items": [{"kind": "ConfigMap", "data": "x"}]}), "items[0].?data"),
        (json!({"spec": {"values": "x"}}), "spec.?values"),
        (json!({"spec": {"valuesContent": "x"}}), "spec.?valuesContent"),
        (json!({"helm": {"parameters": "x"}}), "helm.?parameters"),
        (json!({"kind": "HelmChart", "spec": {"set": "x"}}), "spec.?set"),
        (json!({"managedFields": [{"fieldsV1": "x"}]}), "managedFields[0].?fieldsV1"),
        (json!({"env": [{"name": "A", "value": "x"}]}), "env[0].?value"),
        (json!({"password": 5}), "password"),
        (json!({"annotations": {"a": r#"{"values": {"a": 1}}"#}}), "annotations.?a"),
        (json!({"annotations": {"applied": applied}}), "annotations.?applied"),
    ] {
        let Value::Object(mut object) = object else { unreachable!() };
        let whole = object.clone();
        Redactor { reveal_env: BTreeSet::new() }.object(&mut object, false);
        assert_ne!(object, whole, "{path}");
        let mut scope = Scope::default();
        scope.set("object", value::redacted(&object.into(), false));
        let names = [("object".to_owned(), None)].into();
        let tree = Expression::check(&format!("object.?{path}.orValue('') == 'x'"), &names);
        let test = Expression::new(tree.unwrap(), &[]);
        assert!(matches!(scope.test(&test), Err(Fault::Unknown(_))), "{path}");
    }
}
