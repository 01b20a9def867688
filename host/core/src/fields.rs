//! The fields that a need declares, and the projection of JSON onto them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The key under which a planned manifest carries its file and line.
pub const LOCATION: &str = "$location";

/// A tree of field names. It passes through arrays.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fields {
    All,
    Only(BTreeMap<String, Fields>),
}

impl Fields {
    /// What comes along with every object.
    pub fn identity() -> Self {
        let mut fields = Self::Only(BTreeMap::new());
        for key in ["apiVersion", "kind", LOCATION] {
            fields.add(&[key]);
        }
        for key in ["namespace", "name", "uid"] {
            fields.add(&["metadata", key]);
        }
        fields
    }

    /// Splits a TOML dotted key, such as `metadata.labels."app.kubernetes.io/name"`.
    pub fn parse_path(path: &str) -> Option<Vec<String>> {
        let mut value = toml::Value::Table(format!("{path} = 0").parse().ok()?);
        let mut keys = Vec::new();
        while let toml::Value::Table(table) = value {
            let [(key, inner)] = <[_; 1]>::try_from(Vec::from_iter(table)).ok()?;
            keys.push(key);
            value = inner;
        }
        Some(keys)
    }

    /// The dotted keys that [`parse_path`](Self::parse_path) reads; `None` for all fields.
    pub fn paths(&self) -> Option<Vec<String>> {
        let Self::Only(children) = self else { return None };
        let paths = children.iter().flat_map(|(key, fields)| {
            let key = Self::print_path(&[key]);
            match fields.paths() {
                Some(rests) => rests.iter().map(|rest| format!("{key}.{rest}")).collect(),
                None => vec![key],
            }
        });
        Some(paths.collect())
    }

    pub fn print_path(path: &[impl AsRef<str>]) -> String {
        let keys = path.iter().map(AsRef::as_ref).map(|key| {
            let is_bare = key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            // TOML's own writer may choose a multi-line string, which cannot be a key.
            let quoted = || serde_json::Value::from(key).to_string().replace('\x7f', "\\u007f");
            if is_bare && !key.is_empty() { key.to_owned() } else { quoted() }
        });
        Vec::from_iter(keys).join(".")
    }

    /// What is kept of the field at this path, if anything.
    pub fn at(&self, path: &[impl AsRef<str>]) -> Option<&Self> {
        match (self, path) {
            (Self::Only(children), [key, rest @ ..]) => children.get(key.as_ref())?.at(rest),
            _ => Some(self),
        }
    }

    pub fn add(&mut self, path: &[impl AsRef<str>]) {
        let Self::Only(children) = self else { return };
        match path.split_first() {
            None => *self = Self::All,
            Some((key, rest)) => children
                .entry(key.as_ref().to_owned())
                .or_insert_with(|| Self::Only(BTreeMap::new()))
                .add(rest),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::All, _) => {}
            (_, Self::All) => *self = Self::All,
            (Self::Only(own), Self::Only(theirs)) => {
                for (key, fields) in theirs {
                    own.entry(key.clone()).or_insert_with(|| fields.clone()).merge(fields);
                }
            }
        }
    }

    pub fn contains(&self, other: &Self) -> bool {
        let mut both = self.clone();
        both.merge(other);
        both == *self
    }

    /// Also keeps `keys` at every level that is kept in part.
    pub fn add_everywhere(&mut self, keys: &[&str]) {
        if let Self::Only(children) = self {
            children.values_mut().for_each(|child| child.add_everywhere(keys));
            children.extend(keys.iter().map(|key| ((*key).to_owned(), Self::All)));
        }
    }

    /// Also keeps `neighbour` wherever `key` is asked for by name.
    pub fn add_beside(&mut self, key: &str, neighbour: &str) {
        if let Self::Only(children) = self {
            children.values_mut().for_each(|child| child.add_beside(key, neighbour));
            if children.contains_key(key) {
                children.insert(neighbour.to_owned(), Self::All);
            }
        }
    }

    /// Whether the top-level `key` is asked for by name.
    pub fn names(&self, key: &str) -> bool {
        matches!(self, Self::Only(children) if children.contains_key(key))
    }

    pub fn is_metadata_only(&self) -> bool {
        let cheap = |key: &String| ["apiVersion", "kind", "metadata", LOCATION].contains(&&**key);
        matches!(self, Self::Only(children) if children.keys().all(cheap))
    }

    /// Appends these fields of `json` to `out`. What is left out is skipped without being built.
    pub fn project(&self, json: &str, out: &mut Vec<u8>) -> serde_json::Result<()> {
        if *self == Self::All {
            out.extend_from_slice(json.as_bytes());
            return Ok(());
        }
        Projection { fields: self, out }.deserialize(&mut serde_json::Deserializer::from_str(json))
    }
}

struct Projection<'a> {
    fields: &'a Fields,
    out: &'a mut Vec<u8>,
}

impl<'de> DeserializeSeed<'de> for Projection<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.fields {
            Fields::All => {
                self.out
                    .extend_from_slice(<&RawValue>::deserialize(deserializer)?.get().as_bytes());
                Ok(())
            }
            Fields::Only(children) => deserializer.deserialize_any(ShardIndex {
                fields: self.fields,
                children,
                out: self.out,
            }),
        }
    }
}

/// Writes a value of which only some fields are kept.
struct ShardIndex<'a> {
    fields: &'a Fields,
    children: &'a BTreeMap<String, Fields>,
    out: &'a mut Vec<u8>,
}

fn write<E: de::Error>(out: &mut Vec<u8>, value: impl Serialize) -> Result<(), E> {
    serde_json::to_writer(out, &value).map_err(E::custom)
}

/// Replaces a trailing comma, if any, with the closing bracket.
fn close(out: &mut Vec<u8>, bracket: u8) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}

impl<'de> Visitor<'de> for ShardIndex<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        self.out.push(b'{');
        while let Some(wanted) = map.next_key_seed(Lookup(self.children))? {
            let Some((key, fields)) = wanted else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            write(self.out, key)?;
            self.out.push(b':');
            map.next_value_seed(Projection { fields, out: self.out })?;
            self.out.push(b',');
        }
        close(self.out, b'}');
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<(), A::Error> {
        self.out.push(b'[');
        while seq.next_element_seed(Projection { fields: self.fields, out: self.out })?.is_some() {
            self.out.push(b',');
        }
        close(self.out, b']');
        Ok(())
    }

    // A scalar where the path expects more stays, so that the plugin sees the mismatch.
    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        write(self.out, value)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        write(self.out, value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        write(self.out, value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        write(self.out, value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        write(self.out, value)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        write(self.out, ())
    }
}

/// Finds a key among the wanted ones without allocating.
struct Lookup<'a>(&'a BTreeMap<String, Fields>);

impl<'de, 'a> DeserializeSeed<'de> for Lookup<'a> {
    type Value = Option<(&'a String, &'a Fields)>;

    fn deserialize<D: de::Deserializer<'de>>(
        self,
        deserializer: D,
    ) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'a> Visitor<'_> for Lookup<'a> {
    type Value = Option<(&'a String, &'a Fields)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Self::Value, E> {
        Ok(self.0.get_key_value(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn project(paths: &[&str], object: &Value) -> Value {
        let mut fields = Fields::identity();
        paths.iter().for_each(|path| fields.add(&Fields::parse_path(path).unwrap()));
        let mut out = Vec::new();
        fields.project(&object.to_string(), &mut out).unwrap();
        serde_json::from_slice(&out).unwrap()
    }

    #[test]
    fn paths_pass_through_arrays_and_name_dotted_keys() {
        let pod = json!({
            "kind": "Pod",
            "metadata": {"name": "a", "labels": {"app.io/name": "x", "other": "y"}},
            "spec": {"containers": [{"image": "i", "args": ["a"]}, {}], "volumes": [], "os": 3},
            "status": {"phase": "Running"},
        });
        let paths = [
            "spec.containers.image",
            r#"metadata.labels."app.io/name""#,
            "spec.volumes.a",
            "spec.os.b",
        ];
        assert_eq!(
            project(&paths, &pod),
            json!({
                "kind": "Pod",
                "metadata": {"name": "a", "labels": {"app.io/name": "x"}},
                "spec": {"containers": [{"image": "i"}, {}], "volumes": [], "os": 3},
            })
        );
        for paths in [["spec", "spec.os"], ["spec.os", "spec"]] {
            assert_eq!(project(&paths, &pod)["spec"], pod["spec"]);
        }
    }

    #[test]
    fn only_one_dotted_key_is_a_path() {
        for bad in ["", "a..b", "a[0].b", "a.*", "a = 1\nb", "labels.app.io/name"] {
            assert_eq!(Fields::parse_path(bad), None, "{bad}");
        }
    }

    #[test]
    fn any_key_is_printed_as_a_path_that_parses() {
        for key in ["", "a.b/c", "a\nb", "'a\"", "\\\x7f\0é"] {
            let mut fields = Fields::Only(BTreeMap::new());
            fields.add(&[key, key]);
            assert_eq!(Fields::parse_path(&fields.paths().unwrap()[0]).unwrap(), [key, key]);
        }
    }
}
