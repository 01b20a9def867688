//! ValidatingAdmissionPolicies as a plugin, with the bindings and parameters that are beside them.

use anyhow::{Error, Result, bail};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use upcheck_core::resource::{ResourceName, split_api_version, usual_plural};
use upcheck_core::text::{join_some, suggest};
use upcheck_rules::Names;
use upcheck_rules::program::{Check, FailurePolicy, Params, Rule, Severity, Source};

use super::draft::Draft;
use super::matching::{self, Match};
use super::place::File;
use super::selectors;

const POLICY: &str = "ValidatingAdmissionPolicy";
const BINDING: &str = "ValidatingAdmissionPolicyBinding";
const GROUP: &str = "admissionregistration.k8s.io";
const KINDS: [&str; 6] = [
    POLICY,
    BINDING,
    "MutatingAdmissionPolicy",
    "MutatingAdmissionPolicyBinding",
    "MutatingWebhookConfiguration",
    "ValidatingWebhookConfiguration",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Policy {
    param_kind: Option<ParamKind>,
    match_constraints: Match,
    #[serde(default)]
    failure_policy: FailurePolicy,
    #[serde(default)]
    match_conditions: Vec<Named>,
    #[serde(default)]
    variables: Vec<Named>,
    #[serde(default)]
    validations: Vec<Validation>,
    #[serde(default)]
    audit_annotations: Vec<AuditAnnotation>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AuditAnnotation {
    value_expression: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ParamKind {
    api_version: String,
    kind: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Named {
    name: String,
    expression: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Validation {
    expression: String,
    message: Option<String>,
    message_expression: Option<String>,
    #[serde(rename = "reason")]
    _reason: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Binding {
    policy_name: String,
    param_ref: Option<ParamRef>,
    match_resources: Option<Match>,
    validation_actions: Vec<Action>,
}

#[derive(PartialEq, Deserialize)]
enum Action {
    Deny,
    Warn,
    Audit,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ParamRef {
    name: Option<String>,
    namespace: Option<String>,
    selector: Option<Value>,
    parameter_not_found_action: Option<String>,
}

fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap_or_default()
}

fn error(file: File, object: &Value, message: impl std::fmt::Display) -> Error {
    let (kind, name) = (object["kind"].as_str().unwrap_or_default(), name(object));
    file.error(
        file.find(0, &format!("name:{name}"), "name:".len()),
        format_args!("{kind} {name}: {message}"),
    )
}

/// To Kubernetes, a key with no value is absent.
fn without_nulls(json: &Value) -> Value {
    match json {
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        Value::Object(map) => {
            let present = map.iter().filter(|(_, value)| !value.is_null());
            present.map(|(key, value)| (key.clone(), without_nulls(value))).collect()
        }
        other => other.clone(),
    }
}

fn spec<T: DeserializeOwned>(file: File, object: &Value) -> Result<T> {
    T::deserialize(without_nulls(&object["spec"]))
        .map_err(|why| error(file, object, format_args!("spec: {why}")))
}

/// A policy's name may hold dots, and a rule's may not.
fn label(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "-").trim_matches('-').to_ascii_lowercase()
}

/// A policy has no place for a plugin's id, version and phase but its annotations.
fn annotation<'a>(policy: &'a Value, key: &str) -> Option<&'a str> {
    policy["metadata"]["annotations"][format!("upcheck/{key}")].as_str()
}

/// The objects of the file. What is meant as a rule must not pass for a parameter that nothing uses.
fn objects(file: File, documents: Vec<Value>) -> Result<Vec<Value>> {
    let unlisted = |it: Value| match it["items"].as_array() {
        Some(items) if name(&it).is_empty() => items.clone(),
        _ => vec![it],
    };
    let objects = Vec::from_iter(documents.into_iter().flat_map(unlisted));
    for object in &objects {
        let (Some(api_version), Some(kind)) =
            (object["apiVersion"].as_str(), object["kind"].as_str())
        else {
            bail!(
                "{} has a document with no apiVersion or kind: keep policies and upcheck's own rules in separate files",
                file.name
            )
        };
        if split_api_version(api_version).0 == GROUP && !KINDS.contains(&kind) {
            return Err(error(
                file,
                object,
                format_args!("there is no such kind: {}", suggest(kind, KINDS)),
            ));
        }
    }
    Ok(objects)
}

pub fn read(documents: Vec<Value>, draft: &mut Draft) -> Result<()> {
    let file = draft.file;
    let objects = objects(file, documents)?;
    let of_kind = |kind: &'static str| objects.iter().filter(move |it| it["kind"] == kind);
    let Some(first) = of_kind(POLICY).next() else {
        bail!("{} holds Kubernetes objects, but no {POLICY}: only those can be a plugin", file.name)
    };
    let mut bindings = Vec::new();
    for object in of_kind(BINDING) {
        let binding: Binding = spec(file, object)?;
        if !of_kind(POLICY).any(|it| name(it) == binding.policy_name) {
            let message = format!("the file has no policy `{}`: add it", binding.policy_name);
            return Err(error(file, object, message));
        }
        if binding.validation_actions.is_empty() {
            return Err(error(
                file,
                object,
                "`validationActions` is empty: give Deny, Warn or Audit",
            ));
        }
        bindings.push((object, binding));
    }
    draft.head = json!({
        "id": annotation(first, "id").map_or(format!("policy/{}", label(name(first))), str::to_owned),
        "version": annotation(first, "version").unwrap_or("0.0.0"),
        "description": format!("Objects pass {}", join_some(of_kind(POLICY).map(name), 2)),
        "settings": {},
    });
    for object in of_kind(POLICY) {
        let policy: Policy = spec(file, object)?;
        let base = policy.rule(object, draft)?;
        let own = Vec::from_iter(bindings.iter().filter(|it| it.1.policy_name == name(object)));
        let mut rules = Vec::new();
        if own.is_empty() {
            let all = Vec::from_iter(policy.candidates(&objects).cloned());
            let params = match all.is_empty() {
                true if policy.param_kind.is_some() => Params::Missing,
                true => Params::None,
                false => Params::Objects {
                    in_file: all,
                    in_cluster: None,
                    same_namespace: false,
                    is_required: false,
                },
            };
            rules.push(
                policy
                    .bound(Rule { params, ..base.clone() }, &Match::default(), draft)
                    .map_err(|why| error(file, object, why))?,
            );
        }
        for (written, binding) in &own {
            let denies = binding.validation_actions.contains(&Action::Deny);
            let rule = policy.params(binding, &objects, draft).and_then(|params| {
                let rule = Rule {
                    key: (own.len() > 1).then(|| name(written).to_owned()),
                    severity: if denies { Severity::Blocker } else { Severity::Warning },
                    params,
                    ..base.clone()
                };
                policy.bound(
                    rule,
                    binding.match_resources.as_ref().unwrap_or(&Match::default()),
                    draft,
                )
            });
            rules.push(rule.map_err(|why| error(file, written, why))?);
        }
        let about = json!({
            "phase": annotation(object, "phase").unwrap_or("control-plane"),
            "summary": format!("The policy {} would not admit an object", name(object)),
            "remedy": "Change the object so that it passes the policy.",
        });
        rules.into_iter().for_each(|rule| draft.add(rule, about.clone()));
    }
    Ok(())
}

impl Policy {
    /// What all its bindings share.
    fn rule(&self, object: &Value, draft: &mut Draft) -> Result<Rule> {
        let mut rule = Rule {
            name: label(name(object)),
            failure_policy: Some(self.failure_policy),
            ..Rule::default()
        };
        if rule.name.is_empty() || draft.has_rule(&rule.name) {
            return Err(error(draft.file, object, "give each policy a name of its own"));
        }
        if self.validations.is_empty() && self.audit_annotations.is_empty() {
            return Err(error(draft.file, object, "it has no `validations`, so it denies nothing"));
        }
        if self.match_constraints.resource_rules.is_empty() {
            return Err(error(
                draft.file,
                object,
                "it matches nothing: give matchConstraints.resourceRules",
            ));
        }
        let always = ["object", "oldObject", "request", "namespaceObject", "authorizer"];
        let all = always.into_iter().chain(self.param_kind.as_ref().map(|_| "params"));
        let mut names = Names::from_iter(all.map(|name| (name.to_owned(), None)));
        for Named { name, expression } in &self.variables {
            rule.add_variable(name, draft.expression(expression, 0, &names)?, &mut names);
        }
        let mut check = |text: &String| draft.expression(text, 0, &names);
        for condition in &self.match_conditions {
            rule.conditions.push(check(&condition.expression)?);
        }
        for Validation { expression, message, message_expression, .. } in &self.validations {
            rule.checks.push(Check {
                require: check(expression)?,
                message: message.clone(),
                message_expression: message_expression.as_ref().map(&mut check).transpose()?,
            });
        }
        // Its value does not matter, but its failure counts as that of a validation.
        for AuditAnnotation { value_expression } in &self.audit_annotations {
            let require = format!("[{}\n] != []", check(value_expression)?);
            rule.checks.push(Check {
                require: check(&require)?,
                message: None,
                message_expression: None,
            });
        }
        Ok(rule)
    }

    fn bound(&self, mut rule: Rule, binding: &Match, draft: &mut Draft) -> Result<Rule> {
        for it in [&self.match_constraints, binding] {
            it.check_resources()?;
            it.object_selector.iter().try_for_each(|it| selectors::parse(it).map(drop))?;
            if let Some(written) = &it.namespace_selector
                && !selectors::parse(written)?.is_empty()
            {
                rule.namespace_selectors.push(written.clone());
            }
        }
        matching::add_subjects(&mut rule, &self.match_constraints, binding, draft);
        Ok(rule)
    }

    /// The objects of the file that could be its parameters.
    fn candidates<'a>(&self, objects: &'a [Value]) -> impl Iterator<Item = &'a Value> {
        objects.iter().filter(|object| {
            let is_own = |it: &ParamKind| {
                object["apiVersion"] == it.api_version && object["kind"] == it.kind
            };
            self.param_kind.as_ref().is_some_and(is_own)
        })
    }

    /// Those in the file, or else those in the cluster.
    fn params(&self, binding: &Binding, objects: &[Value], draft: &mut Draft) -> Result<Params> {
        let (Some(kind), Some(reference)) = (&self.param_kind, &binding.param_ref) else {
            return Ok(Params::None);
        };
        let ParamRef { name: wanted, namespace, selector: written, parameter_not_found_action } =
            reference;
        let selector = written.as_ref().map(selectors::parse).transpose()?.unwrap_or_default();
        let is_named = |object: &&Value| {
            let metadata = &object["metadata"];
            wanted.as_ref().is_none_or(|it| it == name(object))
                && namespace
                    .as_ref()
                    .is_none_or(|it| metadata.get("namespace").is_none_or(|own| own == it))
                && selector
                    .matches(&Deserialize::deserialize(&metadata["labels"]).unwrap_or_default())
        };
        let in_file = Vec::from_iter(self.candidates(objects).filter(is_named).cloned());
        let in_cluster = in_file.is_empty().then(|| {
            let (group, version) = split_api_version(&kind.api_version);
            let resource = ResourceName::new(group, &usual_plural(&kind.kind));
            let mut need =
                json!({"resource": ResourceName { version: Some(version.to_owned()), ..resource }});
            wanted.iter().for_each(|it| need["names"] = json!([it]));
            namespace.iter().for_each(|it| need["namespace"] = json!(it));
            Box::new(Source { selectors: Vec::from_iter(written.clone()), ..draft.source(need) })
        });
        let is_required = parameter_not_found_action.as_deref() != Some("Allow");
        Ok(Params::Objects {
            in_file,
            in_cluster,
            same_namespace: namespace.is_none(),
            is_required,
        })
    }
}
