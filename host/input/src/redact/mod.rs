//! Removes secrets from an object, at any depth. `docs/snapshots.md` lists the rules.
//!
//! Redacting twice changes nothing, so a saved snapshot can pass through again.

mod annotations;
mod blocks;
mod expressions;
mod names;
mod text;
mod value_names;

use std::collections::BTreeSet;

use serde_json::{Map, Value};
use upcheck_core::text::truncate;

use names::{ends_as_credential, has_word, mentions_credential};
pub use text::scrub;

pub use upcheck_core::filter::MARKER;

/// Text from another program, without credentials and shortened, for use in a message.
pub fn quotable(text: &str) -> String {
    truncate(scrub(text).as_deref().unwrap_or(text), 300).into_owned()
}

#[derive(Clone)]
pub struct Redactor {
    pub reveal_env: BTreeSet<String>,
}

impl Redactor {
    /// Also drops every null field, so that plugins see only one form of a missing value.
    pub fn object(&self, object: &mut Map<String, Value>, keep_configmap_data: bool) {
        let keep = keep_configmap_data && !is_helm_record(object);
        let data = keep.then(|| object.remove("data")).flatten();
        self.map(object);
        if let Some(mut data) = data.filter(|data| !data.is_null()) {
            self.value("data", &mut data);
            object.insert("data".to_owned(), data);
        }
    }

    fn map(&self, map: &mut Map<String, Value>) {
        let text_of = |key: &str| map.get(key).and_then(Value::as_str);
        let holds_data = matches!(text_of("kind"), Some("Secret" | "ConfigMap"));
        let is_k3s_chart = matches!(text_of("kind"), Some("HelmChart" | "HelmChartConfig"));
        let is_chart_config = text_of("kind") == Some("HelmChartConfig");
        // `{name: db-password, value: …}`, as in arguments and parameters.
        let is_named_credential = map.contains_key("value")
            && text_of("name")
                .is_some_and(|name| mentions_credential(name) && !self.reveal_env.contains(name));

        expressions::redact(map);
        map.retain(|key, value| match (key.as_str(), &*value) {
            (_, Value::Null) | ("stringData", _) => false,
            ("data" | "binaryData", _) => !holds_data,
            // Helm values. A selector's `values` is a list.
            ("values", value) => value.is_array(),
            (key, _) => {
                !matches!(key, "valuesObject" | "valuesContent" | "valuesInline" | "valuesYaml")
            }
        });
        for (key, value) in map {
            match (key.as_str(), value) {
                ("value", Value::String(text)) if is_named_credential => hide_unless_switch(text),
                ("spec", Value::Object(spec)) if is_k3s_chart => {
                    spec.remove("set");
                    if is_chart_config {
                        value_names::add(spec);
                    }
                    self.map(spec);
                }
                (key, value) => self.value(key, value),
            }
        }
    }

    /// Redacts the value of `key`.
    fn value(&self, key: &str, value: &mut Value) {
        match (key, &mut *value) {
            (_, Value::Null | Value::Bool(_)) => {}
            (_, Value::Number(_)) if ends_as_credential(key) => *value = MARKER.into(),
            (_, Value::Number(_)) => {}
            // A Kustomize patch can set any field of any object.
            ("patch", Value::String(text)) => hide_unless_switch(text),
            // A login before the host. A digest has no slash after its `@`.
            ("image", Value::String(text))
                if text.rsplit_once('@').is_some_and(|(_, it)| it.contains('/')) =>
            {
                MARKER.clone_into(text)
            }
            (_, Value::String(text)) if ends_as_credential(key) => hide_unless_switch(text),
            (_, Value::String(text)) => scrub_in_place(text),
            // Selectors must still match, and a schema names fields without holding them.
            ("labels" | "matchLabels" | "nodeSelector" | "selector", Value::Object(map))
                if map.values().all(|value| value.is_string() || value.is_null()) =>
            {
                map.retain(|_, value| !value.is_null());
            }
            // An extended resource can have any name, such as `example.com/token`.
            ("limits" | "requests", Value::Object(map)) if map.iter().all(is_amount) => {}
            ("openAPIV3Schema", _) => self.schema(value),
            ("annotations", Value::Object(annotations)) => {
                annotations.retain(|_, value| !value.is_null());
                for (key, value) in annotations {
                    match value {
                        Value::String(text) => {
                            annotations::redact(key, text, &|json| self.value("", json))
                        }
                        _ => hide_all(value),
                    }
                }
            }
            ("managedFields", Value::Array(entries)) => {
                for entry in entries.iter_mut().filter_map(Value::as_object_mut) {
                    entry.retain(|key, value| {
                        matches!(&**key, "manager" | "operation" | "apiVersion" | "time")
                            && value.is_string()
                    });
                }
            }
            // Argo's `--set` values, and the variables that Flux substitutes.
            ("helm", Value::Object(helm)) => {
                helm.remove("parameters");
                self.map(helm);
            }
            // Each driver reads its own attributes, and some take a login or a share link here.
            ("volumeAttributes", Value::Object(attributes)) => {
                if let Some(Value::String(server)) = attributes.get_mut("server")
                    && server.contains(['@', '/', '?'])
                {
                    MARKER.clone_into(server);
                }
                self.map(attributes);
            }
            ("substitute", _) => hide_all(value),
            _ => {
                if has_word(key, &["env", "envs", "environment"]) {
                    hide_values(value, '=', &self.reveal_env);
                } else if has_word(key, &["header", "headers"]) {
                    hide_headers(value);
                }
                self.children(key, value);
            }
        }
    }

    fn children(&self, key: &str, value: &mut Value) {
        match value {
            Value::Object(map) => self.map(map),
            Value::Array(items) => {
                let (mut credential_follows, mut pair_follows) = (false, false);
                for item in items {
                    match item {
                        Value::String(text) if credential_follows && !text.starts_with("--") => {
                            hide_unless_switch(text)
                        }
                        Value::Number(_) if credential_follows => hide_all(item),
                        Value::String(text) if pair_follows => {
                            if let Some(span) = text::second_of_pair(text, 0..text.len()) {
                                text.replace_range(span, MARKER);
                            }
                            scrub_in_place(text);
                        }
                        Value::Object(map) => self.map(map),
                        _ => self.value(key, item),
                    }
                    credential_follows = item.as_str().is_some_and(text::is_credential_flag);
                    pair_follows = item.as_str().is_some_and(text::is_pair_flag);
                }
            }
            _ => {}
        }
    }

    fn schema(&self, value: &mut Value) {
        match value {
            Value::Object(map) => {
                map.retain(|_, value| !value.is_null());
                for (key, value) in map {
                    if let Some(default) = value.get_mut("default") {
                        self.value(key, default);
                    }
                    self.schema(value);
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.schema(item)),
            _ => {}
        }
    }
}

fn is_amount((resource, amount): (&String, &Value)) -> bool {
    let text = amount.as_str().map_or_else(|| amount.to_string(), str::to_owned);
    let is_short_number = text.len() <= 8 && text.starts_with(|c: char| c.is_ascii_digit());
    is_short_number && (resource.contains('/') || !mentions_credential(resource))
}

fn is_helm_record(object: &Map<String, Value>) -> bool {
    let Some(metadata) = object.get("metadata") else { return false };
    metadata["labels"]["owner"] == "helm"
        || metadata["labels"]["OWNER"] == "TILLER"
        || metadata["name"].as_str().is_some_and(|name| name.starts_with("sh.helm.release."))
}

/// Hides the values of a list of `{name, value}`, a list of `NAME=value`, or a map. In the first,
/// `true` and `false` stay.
fn hide_values(container: &mut Value, separator: char, revealed: &BTreeSet<String>) {
    match container {
        Value::Array(items) => {
            for item in items {
                match item {
                    Value::Object(pair) => {
                        let name = pair.get("name").and_then(Value::as_str);
                        let value = pair.get("value").and_then(Value::as_str);
                        let is_switch = matches!(value, Some("true" | "false")) && pair.len() == 2;
                        if !is_switch && !name.is_some_and(|name| revealed.contains(name)) {
                            pair.iter_mut()
                                .filter(|(key, _)| matches!(key.as_str(), "value" | "values"))
                                .for_each(|(_, value)| hide_all(value));
                        }
                    }
                    Value::String(text) => {
                        if let Some((name, _)) =
                            text.split_once(separator).filter(|(name, _)| !revealed.contains(*name))
                        {
                            *text = format!("{name}{separator}{MARKER}");
                        }
                    }
                    _ => {}
                }
            }
        }
        Value::Object(map) => {
            for (_, value) in map.iter_mut().filter(|(name, _)| !revealed.contains(*name)) {
                match value {
                    Value::Array(_) | Value::Object(_) => hide_values(value, separator, revealed),
                    _ => hide_all(value),
                }
            }
        }
        _ => {}
    }
}

fn hide_headers(headers: &mut Value) {
    match headers {
        // `{Authorization: [value]}`, as Go writes headers.
        Value::Object(map) => map.values_mut().for_each(|value| match value {
            Value::Array(items) if items.iter().any(Value::is_object) => hide_headers(value),
            _ => hide_all(value),
        }),
        _ => hide_values(headers, ':', &BTreeSet::new()),
    }
}

fn hide_all(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|_, value| !value.is_null());
            map.values_mut().for_each(hide_all);
        }
        Value::Array(items) => items.iter_mut().for_each(hide_all),
        Value::String(_) | Value::Number(_) => *value = MARKER.into(),
        Value::Null | Value::Bool(_) => {}
    }
}

fn hide_unless_switch(text: &mut String) {
    if !matches!(text.as_str(), "" | "true" | "false") {
        MARKER.clone_into(text);
    }
}

fn scrub_in_place(text: &mut String) {
    if let Some(scrubbed) = scrub(text) {
        *text = scrubbed;
    }
}

#[cfg(test)]
mod tests;
