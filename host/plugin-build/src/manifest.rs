//! Completes a built-in plugin's `plugin.toml`, so that the host gets an ordinary manifest.
//!
//! Two things are added: the needs of the files that `include` names, and the fields of the types
//! that read each need. The macro `needs!` writes those fields into a custom section of the plugin.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result, bail, ensure};
use serde::de::DeserializeOwned;
use toml::{Table, Value};
use wasmparser::{Parser, Payload};

const SECTION: &str = "upcheck.fields";

/// `read` takes a path from the root of the repository.
pub fn complete(
    path: &str,
    component: &[u8],
    read: impl Fn(&str) -> Result<String>,
) -> Result<String> {
    let mut manifest: Table = read(path)?.parse()?;
    let included: Vec<String> = take(&mut manifest, "include")?;
    let mut needs: Needs = take(&mut manifest, "needs")?;
    for path in included {
        let shared = read(&path).and_then(|text| needs_of(&text)).context(path)?;
        for (name, need) in shared {
            merge(needs.entry(name).or_default(), need);
        }
    }
    for (name, derived) in needs_of(&section(component)?)? {
        let Some(need) = needs.get_mut(&name) else {
            bail!("`needs!` names `{name}`, but there is no [needs.{name}]");
        };
        merge(need, derived);
    }
    for (name, need) in &needs {
        // The host would take this for a need of whole objects, with any secret in them.
        let holds_objects =
            need.contains_key("resource") || need.get("fact") == Some(&"planned".into());
        ensure!(
            !holds_objects || need.contains_key("fields"),
            "[needs.{name}] has no fields: name the type that reads it in `needs!`, or write `fields`"
        );
    }
    manifest.insert("needs".to_owned(), needs.into());
    Ok(toml::to_string(&manifest)?)
}

type Needs = BTreeMap<String, Table>;

fn take<T: DeserializeOwned + Default>(table: &mut Table, key: &str) -> Result<T> {
    let value = table.remove(key).map(Value::try_into).transpose();
    Ok(value.with_context(|| format!("`{key}` is not valid"))?.unwrap_or_default())
}

fn needs_of(text: &str) -> Result<Needs> {
    take(&mut text.parse()?, "needs")
}

/// Adds the fields of `other` to `need`. Of any other key, `need` keeps its own value.
fn merge(need: &mut Table, other: Table) {
    for (key, value) in other {
        let Some(fields) = value.as_array().filter(|_| key == "fields") else {
            need.entry(key).or_insert(value);
            continue;
        };
        if let Value::Array(own) = need.entry(key).or_insert(Value::Array(Vec::new())) {
            for field in fields.iter().map(shortened) {
                if !own.contains(field) {
                    own.push(field.clone());
                }
            }
        }
    }
}

/// In the section every field is a table. In a manifest, a field with no filter is only its path.
fn shortened(field: &Value) -> &Value {
    let unfiltered = field.as_table().filter(|table| table.len() == 1);
    unfiltered.and_then(|table| table.get("field")).unwrap_or(field)
}

fn section(component: &[u8]) -> Result<String> {
    let mut text = String::new();
    for payload in Parser::new(0).parse_all(component) {
        if let Payload::CustomSection(section) = payload?
            && section.name() == SECTION
        {
            text += str::from_utf8(section.data())?;
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Component, CustomSection, Module, ModuleSection};

    use super::*;

    const SHARED: &str = "needs.nodes = { resource = 'nodes', fields = ['a'], optional = true }";

    fn completed(manifest: &str, derived: &str) -> Result<Table> {
        let mut module = Module::new();
        module.section(&CustomSection { name: SECTION.into(), data: derived.as_bytes().into() });
        let mut component = Component::new();
        component.section(&ModuleSection(&module));
        let read = |path: &str| Ok(if path == "shared" { SHARED } else { manifest }.to_owned());
        Ok(complete("own", &component.finish(), read)?.parse()?)
    }

    #[test]
    fn written_shared_and_derived_fields_add_up() {
        let manifest =
            "id = 'p'\ninclude = ['shared']\nneeds.nodes = { fields = ['b'], optional = false }";
        let derived =
            "needs.nodes.fields = [{ field = 'a' }, { field = 'c' }, { field = 'd', hash = true }]";
        let expected = toml::toml! {
            id = "p"
            [needs.nodes]
            resource = "nodes"
            fields = ["b", "a", "c", { field = "d", hash = true }]
            optional = false
        };
        assert_eq!(completed(manifest, derived).unwrap(), expected);
    }

    #[test]
    fn a_need_without_fields_and_fields_without_a_need_are_refused() {
        for (manifest, derived, expected) in [
            ("needs.pods.resource = 'pods'", "", "[needs.pods] has no fields"),
            ("needs.plan.fact = 'planned'", "", "[needs.plan] has no fields"),
            ("", "needs.pods.fields = [{ field = 'a' }]", "there is no [needs.pods]"),
        ] {
            let error = completed(manifest, derived).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
