//! Decides what a document with no `apiVersion` and `kind` is.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::files::parse::sink::Purpose;
use crate::files::tool_output::FailedExport;

/// The keys in an error from a proxy or a gateway. One of the first five says what went wrong.
const ERROR_KEYS: [&str; 8] =
    ["error", "errors", "error_description", "message", "detail", "code", "status", "reason"];

pub enum Untyped {
    /// A chart's values, or the settings of another program.
    Settings,
    /// Between objects it is harmless, like the headings that a script prints. If a file has
    /// nothing else, a command failed.
    Text,
    /// Something that is there instead of objects. The words follow the file's name in a message.
    Unusable(&'static str),
}

impl Untyped {
    /// For a document, or an item of an array, that has no type.
    pub fn of(json: &str, purpose: Purpose) -> Self {
        let text = |json: &str| serde_json::from_str::<String>(json).ok();
        let Ok(map) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json) else {
            return match text(json).as_deref().and_then(FailedExport::of) {
                None | Some(FailedExport::Empty) => Self::Text,
                Some(failure) => Self::Unusable(failure.reason()),
            };
        };
        let has = |wanted: &str| map.keys().any(|key| key.eq_ignore_ascii_case(wanted));
        let is_sentence = |value: &&RawValue| text(value.get()).is_some_and(|it| it.contains(' '));
        let is_error_key = |key: &String| ERROR_KEYS.contains(&&*key.to_lowercase());
        // A dump holds what commands printed. Planned files can be next to settings of any shape.
        let may_be_output = purpose == Purpose::Dump || FailedExport::of(json).is_some();
        if has("metadata") && ["apiVersion", "kind", "spec", "data"].into_iter().any(has) {
            Self::Unusable("holds an object with no `apiVersion` and `kind`")
        } else if ["Name", "Labels", "Annotations"].iter().all(|key| map.contains_key(*key)) {
            Self::Unusable(
                "holds the output of `kubectl describe` instead of `kubectl get -o yaml`",
            )
        } else if ["\"apiVersion\":", "\"kind\":", "\"metadata\":"]
            .iter()
            .all(|it| json.contains(it))
        {
            Self::Unusable("holds objects inside a structure that is not a list")
        } else if map.keys().all(is_error_key) && ERROR_KEYS[..5].iter().any(|key| has(key)) {
            Self::Unusable(FailedExport::ErrorMessage.reason())
        // `sh: kubectl is a directory`, or a sentence with a colon in it.
        } else if may_be_output
            && (map.len() == 1 && map.values().all(is_sentence)
                || map.keys().any(|it| it.contains(' ')))
        {
            Self::Text
        } else {
            Self::Settings
        }
    }
}
