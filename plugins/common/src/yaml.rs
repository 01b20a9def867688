//! YAML that is embedded in an object, such as a ConfigMap's entry.

use serde_json::Value;
use serde_saphyr::{DuplicateKeyPolicy, NonFiniteFloatPolicy, budget, options};

/// A ConfigMap holds at most 1 MiB. This limits what its aliases can add.
const MOST_SCALAR_BYTES: usize = 2 << 20;

/// The first document, in the form of [`normalize`]. `None` if the text is not valid. The cause is
/// left out, because it would quote the text.
pub fn parse(text: &str) -> Option<Value> {
    let options = options! {
        budget: budget! { max_total_scalar_bytes: MOST_SCALAR_BYTES },
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        // These keep the text of a scalar. Only its field says whether `on` is a boolean.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        underscored_numbers_as_strings: true,
        non_finite_float_policy: NonFiniteFloatPolicy::AsString,
        with_snippet: false,
    };
    let documents: Vec<Value> = serde_saphyr::from_str_multiple_with_options(text, options).ok()?;
    Some(normalize(documents.into_iter().next().unwrap_or_default()))
}

/// Turns every scalar into a string, and drops the null values of mappings.
pub fn normalize(value: Value) -> Value {
    match value {
        Value::Bool(_) | Value::Number(_) => value.to_string().into(),
        Value::Array(items) => items.into_iter().map(normalize).collect(),
        Value::Object(map) => {
            let entries = map.into_iter().filter(|(_, value)| !value.is_null());
            entries.map(|(key, value)| (key, normalize(value))).collect()
        }
        Value::Null | Value::String(_) => value,
    }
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
        let parsed = parse("a: &a {x: '1.10', y: no}\nb: {y: '', <<: *a}\nc:\n---\nd: 1");
        assert_eq!(
            parsed.unwrap(),
            json!({"a": {"x": "1.10", "y": "no"}, "b": {"x": "1.10", "y": ""}})
        );
        assert_eq!(parse("a: [1"), None);
        // Without quotes this is a number, as it is in a planned manifest.
        assert_eq!(parse("a: 1.10").unwrap(), json!({"a": "1.1"}));
    }

    #[test]
    fn the_last_of_two_keys_wins_and_booleans_are_those_of_yaml_1_1() {
        let parsed = parse("a: off\na: y\nb: N\nc: True\nd: 0755\n1: on").unwrap();
        let read = ["a", "b", "c", "d", "1"].map(|key| boolean(&parsed[key]));
        assert_eq!(read, [Some(true), Some(false), Some(true), None, Some(true)]);
        assert_eq!(parsed["d"], "0755");
    }

    #[test]
    fn aliases_cannot_fill_the_memory() {
        let level = |n: u32| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}, *a{0}]\n", n - 1);
        assert_eq!(
            parse(&("a0: &a0 x\n".to_owned() + &(1..30).map(level).collect::<String>())),
            None
        );
        let long = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(50));
        assert_eq!(parse(&long), None);
    }
}
