//! Narrows a selector to the few classes that it could match.

use std::hash::{DefaultHasher, Hash, Hasher};

use upcheck_sdk::k8s::LabelSelector;

use super::pod::Class;

/// Sorted hashes of each class's scope, and of its labels in that scope. A collision only adds a
/// candidate.
pub struct LabelIndex(Vec<(u64, usize)>);

fn hash(scope: &str, key: &str, value: Option<&str>) -> u64 {
    let mut hasher = DefaultHasher::new();
    (scope, key, value).hash(&mut hasher);
    hasher.finish()
}

impl LabelIndex {
    pub fn new(classes: &[Class], scope: fn(&Class) -> &str) -> Self {
        let mut entries = Vec::new();
        for (id, class) in classes.iter().enumerate() {
            entries.push((hash(scope(class), "", None), id));
            for (key, value) in &class.labels {
                entries.push((hash(scope(class), key, None), id));
                entries.push((hash(scope(class), key, Some(value)), id));
            }
        }
        entries.sort_unstable();
        Self(entries)
    }

    pub fn candidates(&self, scope: &str, selector: &LabelSelector) -> Vec<usize> {
        let with = |key: &str, value: Option<&str>| {
            let wanted = hash(scope, key, value);
            let rest = &self.0[self.0.partition_point(|(hash, _)| *hash < wanted)..];
            &rest[..rest.partition_point(|(hash, _)| *hash == wanted)]
        };
        let labels = selector.match_labels.iter().map(|(key, value)| vec![with(key, Some(value))]);
        let terms = selector.match_expressions.iter().filter_map(|term| match &*term.operator {
            "In" => Some(term.values.iter().map(|value| with(&term.key, Some(value))).collect()),
            "Exists" => Some(vec![with(&term.key, None)]),
            _ => None,
        });
        let narrowest = (labels.chain(terms))
            .min_by_key(|runs| runs.iter().map(|run| run.len()).sum::<usize>())
            .unwrap_or_else(|| vec![with("", None)]);
        let mut found: Vec<_> = narrowest.into_iter().flatten().map(|(_, id)| *id).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}
