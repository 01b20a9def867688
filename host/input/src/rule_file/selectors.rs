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

/// A selector with a misspelt key would select everything, and one with a wrong operator nothing.
pub fn parse(written: &Value) -> Result<LabelSelector> {
    let is_part = |key: &String| ["matchLabels", "matchExpressions"].contains(&&**key);
    let selector = LabelSelector::deserialize(written).ok().filter(|selector| {
        let mut operators = selector.match_expressions.iter().map(|it| &*it.operator);
        written.as_object().is_some_and(|it| it.keys().all(is_part))
            && operators.all(|it| ["In", "NotIn", "Exists", "DoesNotExist"].contains(&it))
    });
    selector.ok_or_else(|| {
        anyhow!("{written} is not a valid label selector: quote its values, and check its keys")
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
