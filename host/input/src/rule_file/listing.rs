//! What each rule does, as lines for a reviewer. They come from the program, which is what runs.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use upcheck_core::text::join;
use upcheck_rules::program::{Params, Program, Rule, Source};

use super::selectors;
use crate::redact::Redactor;

pub fn of(program: &Program, needs: &BTreeMap<String, Value>) -> BTreeMap<String, Vec<String>> {
    let mut listing: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for rule in &program.rules {
        let lines = lines(rule, needs).into_iter();
        let lines = lines.map(|(key, text)| format!("{key}: {}", one_line(&text)));
        listing.entry(rule.name.clone()).or_default().extend(lines);
    }
    listing
}

/// A line break ends a comment, so it must stay visible after one.
fn one_line(text: &str) -> String {
    let separator = if text.contains("//") { "\n" } else { " " };
    Vec::from_iter(text.trim().lines().map(str::trim)).join(separator)
}

fn lines(rule: &Rule, needs: &BTreeMap<String, Value>) -> Vec<(String, String)> {
    // A policy has each resource twice: in the cluster, and planned.
    let is_repeated = |it: &Source| it.is_planned && it.request.is_some();
    let sources = |all: &[Source]| {
        join(all.iter().filter(|it| !is_repeated(it)).map(|it| source(it, &needs[&it.need])))
    };
    let mut lines = Vec::new();
    let mut add = |key: &str, text: &dyn ToString| lines.push((key.to_owned(), text.to_string()));
    rule.key.iter().for_each(|key| add("binding", key));
    add("for", &if rule.is_about_cluster() { "cluster".into() } else { sources(&rule.subjects) });
    rule.namespace_selectors.iter().for_each(|it| add("namespaceSelector", &selector(it)));
    for (name, it) in &rule.with {
        let scope = if it.same_namespace { " in the same namespace" } else { "" };
        add(&format!("with {name}"), &(sources(&it.sources) + scope));
    }
    match &rule.params {
        Params::Settings(defaults) if !defaults.is_empty() => {
            add("params", &shown(json!(defaults)))
        }
        Params::Objects { in_file, in_cluster, .. } => {
            in_file.iter().for_each(|it| add("params", &shown(it.clone())));
            in_cluster.iter().for_each(|it| add("params", &source(it, &needs[&it.need])));
        }
        _ => {}
    }
    rule.variables.iter().for_each(|(name, text)| add(&format!("variables.{name}"), text));
    rule.conditions.iter().for_each(|text| add("when", text));
    for check in &rule.checks {
        add("require", &check.require);
        check.message_expression.iter().for_each(|text| add("messageExpression", text));
    }
    rule.remedy_expression.iter().for_each(|text| add("remedyExpression", text));
    rule.failure_policy.iter().for_each(|it| add("failurePolicy", &word(json!(it))));
    if rule.is_pending {
        add("pending", &true);
    }
    match &rule.severity_expression {
        Some(text) => add("severityExpression", text),
        None => add("severity", &word(json!(rule.severity))),
    }
    lines
}

fn word(json: Value) -> String {
    json.as_str().map_or(json.to_string(), str::to_owned)
}

fn selector(json: &Value) -> String {
    selectors::parse(json).map_or_else(|_| word(json.clone()), |it| selectors::text(&it))
}

/// Parameters may hold a credential, and a listing may end up in a log.
fn shown(mut params: Value) -> Value {
    let keeps_data = params["kind"] == "ConfigMap";
    if let Some(map) = params.as_object_mut() {
        Redactor { reveal_env: BTreeSet::new() }.object(map, keeps_data);
    }
    params
}

fn source(source: &Source, need: &Value) -> String {
    let mut words = vec![word(need.get("resource").unwrap_or(&need["fact"]).clone())];
    words.extend(source.kinds.iter().map(|(group, kinds)| {
        format!("{}.{group}", kinds.first().map_or("", String::as_str))
            .trim_end_matches('.')
            .to_owned()
    }));
    let namespace = need["namespace"].as_str().or(source.namespace.as_deref());
    words.extend(namespace.map(|it| format!("in {it}")));
    let names = need["names"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let names = BTreeSet::from_iter(names.chain(source.names.iter().map(String::as_str)));
    words.extend((!names.is_empty()).then(|| format!("named {}", join(names))));
    let except = &source.except_names;
    words.extend((!except.is_empty()).then(|| format!("but not {}", join(except))));
    let selectors = need.get("labels").into_iter().chain(&source.selectors);
    words.extend(selectors.map(|it| format!("with {}", selector(it))));
    words.extend((need["before"] == true).then(|| "before the upgrade".to_owned()));
    words.join(" ")
}
