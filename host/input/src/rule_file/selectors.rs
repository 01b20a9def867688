//! Label selectors, in the forms that a rule file may give them.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use serde::Deserialize as _;
use serde_json::Value;
use upcheck_core::selector::Selector;
use upcheck_rules::LabelSelector;

/// A selector as kubectl takes it, as the API holds it, or as a map of labels.
pub fn any_form(written: &Value) -> Result<Selector> {
    let text = match (written.as_str(), BTreeMap::deserialize(written)) {
        (Some(text), _) => text.to_owned(),
        (_, Ok(match_labels)) => text(&LabelSelector { match_labels, ..Default::default() }),
        _ => text(&parse(written)?),
    };
    text.parse().map_err(|why: String| anyhow!(why))
}

/// With a misspelt key or operator, a selector would match everything or nothing.
pub fn parse(written: &Value) -> Result<LabelSelector> {
    let has_only = |map: &Value, known: &[&str]| {
        map.as_object().is_some_and(|it| it.keys().all(|key| known.contains(&&**key)))
    };
    let mut terms = written["matchExpressions"].as_array().into_iter().flatten();
    let is_spelt_right = has_only(written, &["matchLabels", "matchExpressions"])
        && terms.all(|it| has_only(it, &["key", "operator", "values"]));
    let selector = LabelSelector::deserialize(written).ok().filter(|selector| {
        is_spelt_right
            && selector.match_expressions.iter().all(|it| {
                let operators =
                    if it.values.is_empty() { ["Exists", "DoesNotExist"] } else { ["In", "NotIn"] };
                !it.key.is_empty() && operators.contains(&&*it.operator)
            })
    });
    selector.ok_or_else(|| {
        anyhow!("{written} is not a valid label selector: check its keys and operators, and quote its values")
    })
}

/// As kubectl takes it.
pub fn text(LabelSelector { match_labels, match_expressions }: &LabelSelector) -> String {
    let others = match_expressions.iter().map(|it| match (&*it.operator, &it.values[..]) {
        ("Exists", _) => it.key.clone(),
        ("DoesNotExist", _) => format!("!{}", it.key),
        ("In", [only]) => format!("{}={only}", it.key),
        (operator, values) => {
            format!("{} {} ({})", it.key, operator.to_lowercase(), values.join(","))
        }
    });
    let equal = match_labels.iter().map(|(key, value)| format!("{key}={value}"));
    Vec::from_iter(equal.chain(others)).join(",")
}
