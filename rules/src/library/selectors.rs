//! `selects(selector, labels)`.

use cel::common::types::{CelBool, CelOptional, DYN_TYPE, Kind};
use cel::common::value::{CowVal, Val};
use cel::{Env, ExecutionError};
use upcheck_sdk::k8s::{LabelSelector, Labels, Requirement};

use super::{Args, Declared, Outcome};
use crate::value::{field, items, text};

pub fn register(env: &mut Env) -> Declared {
    env.add_overload("selects", "selects", vec![DYN_TYPE, DYN_TYPE], selects)
}

fn present<'b, 'v>(value: &'b (dyn Val + 'v)) -> Option<&'b (dyn Val + 'v)> {
    let inner = value.downcast_ref::<CelOptional>().map_or(Some(value), CelOptional::option);
    inner.filter(|it| it.get_type().kind() != Kind::NullType)
}

/// As in Kubernetes, an absent selector selects nothing, and an empty one everything.
fn selects<'b, 'v>(args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let invalid = |what| ExecutionError::function_error("selects", what);
    let labels = present(&*args[1]).map_or(Some(Labels::default()), |it| labels(it));
    let labels = labels.ok_or_else(|| invalid("the second argument is not a map of labels"))?;
    let selector = present(&*args[0]).map(|it| {
        selector(it).ok_or_else(|| invalid("the first argument is not a label selector"))
    });
    let is_selected = selector.transpose()?.is_some_and(|it| it.matches(&labels));
    Ok(CowVal::owned(CelBool::from(is_selected)))
}

pub fn labels(map: &dyn Val) -> Option<Labels> {
    let label = |key| Some((text(key)?.to_owned(), text(field(map, text(key)?)?)?.to_owned()));
    (map.get_type().kind() == Kind::Map).then(|| items(map).map(label).collect())?
}

/// A `LabelSelector`, or a plain map of labels as a Service has.
pub fn selector(map: &dyn Val) -> Option<LabelSelector> {
    if let Some(match_labels) = labels(map) {
        return Some(LabelSelector { match_labels, match_expressions: Vec::new() });
    }
    let is_part = |key| matches!(text(key), Some("matchLabels" | "matchExpressions"));
    if map.get_type().kind() != Kind::Map || !items(map).all(is_part) {
        return None;
    }
    let owned = |value: &dyn Val| text(value).map(str::to_owned);
    let requirement = |it| {
        let values = field(it, "values").into_iter().flat_map(items).map(|it| owned(it));
        Some(Requirement {
            key: owned(field(it, "key")?)?,
            operator: owned(field(it, "operator")?)?,
            values: values.collect::<Option<_>>()?,
        })
    };
    let requirements = field(map, "matchExpressions").into_iter().flat_map(items).map(requirement);
    Some(LabelSelector {
        match_labels: field(map, "matchLabels").map_or(Some(Labels::default()), labels)?,
        match_expressions: requirements.collect::<Option<_>>()?,
    })
}
