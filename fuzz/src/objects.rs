//! The steps that change one object: decoding, redaction and the selection of fields.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Map, Value, json};
use upcheck_core::coverage::State;
use upcheck_core::fields::Fields;
use upcheck_input::helm::Releases;
use upcheck_input::redact::{Redactor, scrub};

use crate::limits;
use crate::readers::intake;

/// The input is taken as a record, as the release in one, and as the manifest in that. The
/// release's values never come out.
pub fn helm(data: &[u8]) -> Option<()> {
    const VALUE: &str = "a value that no input holds";
    let text = String::from_utf8_lossy(data);
    let release = json!({"info": {"status": "deployed"}, "config": {"a": VALUE}, "manifest": text});
    let mut releases = Releases::default();
    for line in text.lines() {
        releases.offer("Secret", line, false, &limits());
    }
    for (name, release) in [("a", data), ("b", release.to_string().as_bytes())] {
        let labels = json!({"owner": "helm", "name": name, "version": "1", "status": "deployed"});
        let record = json!({
            "metadata": {"name": name, "labels": labels},
            "data": {"release": BASE64_STANDARD.encode(release)},
        });
        releases.offer("ConfigMap", &record.to_string(), false, &limits());
    }
    let records = releases.finish(State::Complete, &intake());
    let out = format!("{:?}{}", records.state, String::from_iter(records.pages.iter()));
    assert!(!out.contains(VALUE) || text.contains(VALUE), "{out}");
    Some(())
}

/// Redacting twice equals redacting once, for an object or else for one that holds the text.
pub fn redact(data: &[u8]) -> Option<()> {
    let text = str::from_utf8(data).ok()?;
    if let Some(once) = scrub(text) {
        assert!(scrub(&once).is_none_or(|twice| twice == once), "{once:?}");
    }
    let object = serde_json::from_str::<Map<String, Value>>(text).unwrap_or_else(|_| {
        let lines = Vec::from_iter(text.lines());
        Map::from_iter([
            ("annotations".to_owned(), json!({"a": text})),
            ("args".to_owned(), json!(lines)),
            ("env".to_owned(), json!(lines)),
            ("headers".to_owned(), json!(lines)),
        ])
    });
    let redactor = Redactor { reveal_env: BTreeSet::from(["LOG_LEVEL".to_owned()]) };
    for keep_configmap_data in [false, true] {
        let mut once = object.clone();
        redactor.object(&mut once, keep_configmap_data);
        let mut twice = once.clone();
        redactor.object(&mut twice, keep_configmap_data);
        assert_eq!(Value::from(twice).to_string(), Value::from(once).to_string());
    }
    Some(())
}

/// The input is paths, one to a line, an empty line and JSON. Paths print as they parse, and the
/// streaming projection agrees with a plain one.
pub fn fields(data: &[u8]) -> Option<()> {
    fn parse<'a>(paths: impl Iterator<Item = &'a str>) -> Option<Fields> {
        let mut fields = Fields::identity();
        for path in paths {
            fields.add(&Fields::parse_path(path)?);
        }
        Some(fields)
    }

    fn project(fields: &Fields, value: Value) -> Value {
        match (fields, value) {
            (Fields::Only(children), Value::Object(map)) => (map.into_iter())
                .filter_map(|(key, value)| {
                    Some((key.clone(), project(children.get(key.as_bytes())?, value)))
                })
                .collect(),
            (Fields::Only(_), Value::Array(items)) => {
                items.into_iter().map(|item| project(fields, item)).collect()
            }
            (_, value) => value,
        }
    }

    /// serde_json's reading of a float may be off in the last place.
    fn rounded(json: &[u8]) -> Option<Value> {
        fn round(value: &mut Value) {
            match value {
                Value::Number(number) if number.is_f64() => *value = 0.5.into(),
                Value::Array(items) => items.iter_mut().for_each(round),
                Value::Object(map) => map.values_mut().for_each(round),
                _ => {}
            }
        }
        let mut value = serde_json::from_slice(json).ok()?;
        round(&mut value);
        Some(value)
    }

    let (paths, json) = str::from_utf8(data).ok()?.split_once("\n\n")?;
    let fields = parse(paths.lines())?;
    if let Some(printed) = fields.paths() {
        assert_eq!(parse(printed.iter().map(String::as_str)).as_ref(), Some(&fields));
    }
    let mut out = Vec::new();
    let result = fields.project(json, &mut out);
    let expected = project(&fields, rounded(json.as_bytes())?);
    result.unwrap();
    assert_eq!(rounded(&out), Some(expected));
    Some(())
}
