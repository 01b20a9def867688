//! A plugin's settings: TOML in the config, and JSON for the plugin.

use std::collections::BTreeMap;

use serde::Deserialize;

pub type Settings = serde_json::Map<String, serde_json::Value>;

pub(super) fn by_plugin<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Settings>, D::Error> {
    let tables = BTreeMap::<String, toml::Table>::deserialize(deserializer)?;
    Ok(tables.into_iter().map(|(id, table)| (id, object(table))).collect())
}

fn object(table: toml::Table) -> Settings {
    table.into_iter().map(|(key, value)| (key, json(value))).collect()
}

/// JSON has no dates, so TOML's become strings.
fn json(value: toml::Value) -> serde_json::Value {
    match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Float(number) => number.into(),
        toml::Value::Boolean(flag) => flag.into(),
        toml::Value::Datetime(time) => time.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(json).collect(),
        toml::Value::Table(table) => object(table).into(),
    }
}
