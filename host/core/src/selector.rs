//! Label selectors in the string form that the API server takes.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Selector(BTreeSet<Term>);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Term {
    key: String,
    negated: bool,
    /// `None` asks only whether the label exists.
    values: Option<BTreeSet<String>>,
}

impl Selector {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|term| &*term.key)
    }

    /// The labels that each object which it selects has.
    pub fn required_keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|term| !term.negated).map(|term| &*term.key)
    }

    pub fn matches<'a>(&self, label: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.0.iter().all(|term| {
            let listed = |value| term.values.as_ref().is_none_or(|values| values.contains(value));
            label(&term.key).is_some_and(listed) != term.negated
        })
    }

    /// As the API's own objects hold a selector.
    pub fn as_object(&self) -> serde_json::Value {
        let terms = self.0.iter().map(|Term { key, negated, values }| {
            let operators = values.as_ref().map_or(["Exists", "DoesNotExist"], |_| ["In", "NotIn"]);
            let values = Vec::from_iter(values.iter().flatten());
            json!({"key": key, "operator": operators[usize::from(*negated)], "values": values})
        });
        json!({"matchExpressions": Vec::from_iter(terms)})
    }

    /// True only if everything that `other` selects is selected here too.
    pub fn contains(&self, other: &Self) -> bool {
        self.0.is_subset(&other.0)
    }
}

impl FromStr for Selector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let mut in_list = false;
        let terms = text.split(|c| {
            in_list = (in_list || c == '(') && c != ')';
            c == ',' && !in_list
        });
        terms.map(|term| parse_term(term.trim())).collect::<Option<_>>().map(Self).ok_or_else(
            || format!("`{text}` is not a label selector: write it as \"a=b,c in (d,e),!f\""),
        )
    }
}

fn parse_term(text: &str) -> Option<Term> {
    let (key, negated, values) = if let Some((head, list)) = text.split_once('(') {
        let (key, operator) = head.trim().rsplit_once(' ')?;
        let negated = ["in", "notin"].iter().position(|known| *known == operator)? == 1;
        (key, negated, Some(list.strip_suffix(')')?))
    } else if let Some((key, value)) = text.split_once("!=") {
        (key, true, Some(value))
    } else if let Some((key, value)) = text.split_once("==").or_else(|| text.split_once('=')) {
        (key, false, Some(value))
    } else {
        (text.strip_prefix('!').unwrap_or(text), text.starts_with('!'), None)
    };
    let key = key.trim().to_owned();
    let values: Option<BTreeSet<String>> =
        values.map(|list| list.split(',').map(|value| value.trim().to_owned()).collect());
    let legal =
        |word: &String| word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    (!key.is_empty() && legal(&key) && values.iter().flatten().all(legal)).then_some(Term {
        key,
        negated,
        values,
    })
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.0.iter().map(|Term { key, negated, values }| {
            let not = if *negated { "!" } else { "" };
            let Some(values) = values else { return format!("{not}{key}") };
            let list = values.iter().map(String::as_str).collect::<Vec<_>>().join(",");
            match (values.len(), negated) {
                (1, _) => format!("{key}{not}={list}"),
                (_, false) => format!("{key} in ({list})"),
                (_, true) => format!("{key} notin ({list})"),
            }
        });
        f.write_str(&terms.collect::<Vec<_>>().join(","))
    }
}

string_conversions!(Selector);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_operator_matches_and_round_trips() {
        for (text, expected) in [
            ("tier=web", true),
            ("tier == db", false),
            ("zone!=a", true),
            ("tier in (db, web),!zone", true),
            ("tier notin (db,web)", false),
            ("zone notin (a,b),tier", true),
            ("zone", false),
        ] {
            let selector: Selector = text.parse().unwrap();
            assert_eq!(
                selector.matches(|key| (key == "tier").then_some("web")),
                expected,
                "{text}"
            );
            assert_eq!(selector.to_string().parse(), Ok(selector));
        }
        for bad in ["=a", "a in b", "a,,b", "a within (b)", "a=b&c", "a in (b"] {
            assert!(bad.parse::<Selector>().is_err(), "{bad}");
        }
    }
}
