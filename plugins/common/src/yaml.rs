//! YAML that is embedded in an object, such as a ConfigMap's entry.

use std::collections::HashMap;

use granit_parser::{Event, Parser, ScalarStyle};
use serde_json::{Map, Value};

/// A ConfigMap holds at most 1 MiB, so aliases that expand to more than this are not meant well.
const MOST_ALIASED_BYTES: usize = 1 << 20;

/// The first document, with every scalar as a string and no null in a mapping. `None` if it is not
/// valid; the cause is withheld because it would quote the text.
pub fn parse(text: &str) -> Option<Value> {
    // Each open collection: its anchor, whether it is a mapping, and its nodes so far.
    let mut open: Vec<(usize, bool, Vec<Value>)> = Vec::new();
    let mut anchors: HashMap<usize, Value> = HashMap::new();
    let mut aliased = 0;
    for event in Parser::new_from_str(text) {
        let (anchor, node) = match event.ok()?.0 {
            Event::MappingStart { anchor_id, .. } => {
                open.push((anchor_id, true, Vec::new()));
                continue;
            }
            Event::SequenceStart { anchor_id, .. } => {
                open.push((anchor_id, false, Vec::new()));
                continue;
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let (anchor, is_mapping, nodes) = open.pop()?;
                (anchor, if is_mapping { mapping(nodes)? } else { nodes.into() })
            }
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_null = matches!(style, ScalarStyle::Plain { .. })
                    && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                (anchor_id, if is_null { Value::Null } else { value.into() })
            }
            Event::Alias { anchor_id, .. } => {
                let node = anchors.get(&anchor_id)?;
                aliased += node.to_string().len();
                (0, (aliased <= MOST_ALIASED_BYTES).then(|| node.clone())?)
            }
            _ => continue,
        };
        if anchor != 0 {
            anchors.insert(anchor, node.clone());
        }
        match open.last_mut() {
            Some((_, _, nodes)) => nodes.push(node),
            None => return Some(node),
        }
    }
    Some(Value::Null)
}

fn mapping(nodes: Vec<Value>) -> Option<Value> {
    let (mut own, mut merged) = (Map::new(), Vec::new());
    let mut nodes = nodes.into_iter();
    while let (Some(key), Some(value)) = (nodes.next(), nodes.next()) {
        match (key.as_str()?, value) {
            (_, Value::Null) => {}
            ("<<", Value::Array(mappings)) => merged.extend(mappings),
            ("<<", value) => merged.push(value),
            (key, value) => drop(own.insert(key.to_owned(), value)),
        }
    }
    for mapping in &merged {
        for (key, value) in mapping.as_object()? {
            own.entry(key).or_insert_with(|| value.clone());
        }
    }
    Some(own.into())
}

/// A boolean of YAML 1.1, which is what Kubernetes reads.
pub fn boolean(value: &Value) -> Option<bool> {
    match value.as_str()?.to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn scalars_stay_text_and_merges_yield_to_own_keys() {
        let parsed = parse("a: &a {x: 1.10, y: no}\nb: {y: '', <<: *a}\nc:\n---\nd: 1");
        assert_eq!(
            parsed.unwrap(),
            json!({"a": {"x": "1.10", "y": "no"}, "b": {"x": "1.10", "y": ""}})
        );
        assert_eq!(parse("a: [1"), None);
    }

    #[test]
    fn aliases_cannot_fill_the_memory() {
        let level = |n: u32| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}, *a{0}]\n", n - 1);
        assert_eq!(
            parse(&("a0: &a0 x\n".to_owned() + &(1..30).map(level).collect::<String>())),
            None
        );
    }
}
