//! Tells a document that has nothing to do with Kubernetes from one that stands in place of objects.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::documents::Purpose;
use super::sniff;

/// The keys of what a proxy or a gateway answers with. One of the first five says what went wrong.
const ERROR_KEYS: [&str; 8] =
    ["error", "errors", "error_description", "message", "detail", "code", "status", "reason"];

pub const TEXT: &str = "holds text, and no YAML or JSON object";

pub enum Stray {
    /// A chart's values, or another program's settings.
    Settings,
    /// Harmless between objects, as a script's headings are. Alone, it is a command's failure.
    Text,
    /// With what it holds.
    Suspect(&'static str),
}

/// For a document, or an item of an array, that states no type.
pub fn judge(json: &str, purpose: Purpose) -> Stray {
    let text = |json: &str| serde_json::from_str::<String>(json).ok();
    let Ok(map) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json) else {
        let failure = text(json).as_deref().and_then(sniff::failure);
        return failure.filter(|why| *why != sniff::EMPTY).map_or(Stray::Text, Stray::Suspect);
    };
    let has = |wanted: &str| map.keys().any(|key| key.eq_ignore_ascii_case(wanted));
    let is_sentence = |value: &&RawValue| text(value.get()).is_some_and(|it| it.contains(' '));
    let is_error_key = |key: &String| ERROR_KEYS.contains(&&*key.to_lowercase());
    // A dump holds what commands printed. People write plans, among settings of any shape.
    let may_be_output = purpose == Purpose::Dump || sniff::failure(json).is_some();
    if has("metadata") && ["apiVersion", "kind", "spec", "data"].into_iter().any(has) {
        Stray::Suspect("holds an object with no `apiVersion` and `kind`")
    } else if ["Name", "Labels", "Annotations"].iter().all(|key| map.contains_key(*key)) {
        Stray::Suspect(
            "holds what `kubectl describe` prints, where `get -o yaml` would give objects",
        )
    } else if ["\"apiVersion\":", "\"kind\":", "\"metadata\":"].iter().all(|it| json.contains(it)) {
        Stray::Suspect("holds objects within another structure, and not as a list")
    } else if map.keys().all(is_error_key) && ERROR_KEYS[..5].iter().any(|key| has(key)) {
        Stray::Suspect(sniff::ERROR)
    // `sh: kubectl is a directory`, or a sentence with a colon in it.
    } else if may_be_output
        && (map.len() == 1 && map.values().all(is_sentence)
            || map.keys().any(|it| it.contains(' ')))
    {
        Stray::Text
    } else {
        Stray::Settings
    }
}

/// Whether a whole file that does not parse shows no trace of an object, not even of a cut-off or
/// unrendered one.
pub fn has_no_trace(file: &[u8]) -> bool {
    let traces = ["apiVersion", "kind", "metadata", "items", "{{", "\0"];
    traces.iter().all(|trace| memchr::memmem::find(file, trace.as_bytes()).is_none())
}

/// Whether it is an editor's or a bot's JSON with comments, which is whole and does not parse.
pub fn is_commented_json(file: &[u8]) -> bool {
    let file = file.trim_ascii();
    matches!(file, [b'{' | b'[' | b'/', .., b'}' | b']'])
}
