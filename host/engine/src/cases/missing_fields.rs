//! Runs a case again with whole objects, and finds the fields that its rules read and do not declare.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::{Value, json};
use upcheck_core::fields::Fields;
use upcheck_core::policy::Policy;
use upcheck_core::report::ClusterReport;
use upcheck_core::text::join;
use upcheck_input::snapshot::need_data::NeedData;

use super::run::CaseRun;

/// Each field that is named takes about ten more runs of the plugin.
const MOST_NAMED: usize = 5;

/// The name of a need, and the keys down to one of its fields.
type Field = (String, Vec<String>);

/// `report` is the case's result with only the declared fields.
pub async fn problem(whole: &CaseRun<'_>, report: &ClusterReport) -> Result<Option<String>> {
    let (expected, outcome) = whole.check().await?;
    let expected = json!(expected);
    if json!(report) == expected {
        return Ok(None);
    }
    let fields = needed(whole, fields_of(whole, &outcome.opened)?, &expected).await?;
    let name = |(need, path): &Field| format!("`{}` to [needs.{need}]", Fields::print_path(path));
    let fix = match fields.is_empty() {
        true => "a need's `fields` lack or filter one that the rules read".to_owned(),
        false => format!("add {}", join(fields.iter().map(name))),
    };
    Ok(Some(format!("whole objects give another result: {fix}")))
}

/// Those of `candidates` without which the result is not `expected`, found by bisection.
async fn needed(
    whole: &CaseRun<'_>,
    mut candidates: Vec<Field>,
    expected: &Value,
) -> Result<Vec<Field>> {
    let is_enough = async |some: &[Field], found: &[Field]| {
        anyhow::Ok(result_with(whole, some.iter().chain(found)).await? == *expected)
    };
    let mut found = Vec::new();
    if !is_enough(&candidates, &found).await? {
        return Ok(found);
    }
    while found.len() < MOST_NAMED && !is_enough(&[], &found).await? {
        // The last field of the shortest list that is enough is a needed one.
        let (mut too_few, mut enough) = (0, candidates.len());
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            match is_enough(&candidates[..middle], &found).await? {
                true => enough = middle,
                false => too_few = middle,
            }
        }
        candidates.truncate(enough);
        let Some(field) = candidates.pop() else { break };
        found.push(field);
    }
    found.sort();
    Ok(found)
}

/// The case's result if these fields were declared too.
async fn result_with(
    whole: &CaseRun<'_>,
    added: impl Iterator<Item = &Field> + Clone,
) -> Result<Value> {
    let mut data = whole.data.clone();
    for (name, slot) in &mut data {
        let mut need = whole.plugin().manifest.needs[name].clone();
        for (_, path) in added.clone().filter(|(own, _)| own == name) {
            need.fields.add(&Vec::from_iter(path.iter().map(String::as_str)));
        }
        let state = slot.state.clone();
        *slot = NeedData::new(&need, &whole.snapshot);
        slot.state = state;
    }
    Ok(json!(whole.check_with(data, &Policy::default()).await?.0))
}

/// Every innermost field that the objects of these needs have.
fn fields_of(whole: &CaseRun<'_>, needs: &BTreeSet<String>) -> Result<Vec<Field>> {
    let mut fields = Vec::new();
    for (name, data) in whole.data.iter().filter(|(name, _)| needs.contains(*name)) {
        let (mut paths, mut position) = (BTreeSet::new(), 0);
        while let Some(page) = data.next_page(&mut position)? {
            add_paths(&serde_json::from_str(&page)?, &[], &mut paths);
        }
        // In this order, a field comes right after one that it holds.
        let mut paths = Vec::from_iter(paths.into_iter().rev());
        paths.dedup_by(|path, inner| inner.starts_with(path));
        fields.extend(paths.into_iter().map(|path| (name.clone(), path)));
    }
    Ok(fields)
}

fn add_paths(value: &Value, path: &[String], paths: &mut BTreeSet<Vec<String>>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| add_paths(item, path, paths)),
        Value::Object(map) => {
            for (key, inner) in map {
                let path = [path, std::slice::from_ref(key)].concat();
                add_paths(inner, &path, paths);
                paths.insert(path);
            }
        }
        _ => {}
    }
}
