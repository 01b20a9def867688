//! The fields that a need declares.

mod projection;
mod scanner;

use std::sync::{Arc, LazyLock};

/// The key under which a planned manifest carries its file and line.
pub const LOCATION: &str = "$location";

/// A tree of field names. It passes through arrays. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fields {
    All,
    Only(Children),
}

/// Sorted by key.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Children(Arc<Vec<(Arc<str>, Fields)>>);

impl Children {
    /// There are few, and most differ in length, so looking at each is fastest.
    pub fn get(&self, key: &[u8]) -> Option<&Fields> {
        self.0.iter().find(|(own, _)| own.as_bytes() == key).map(|(_, fields)| fields)
    }

    pub fn remove(&mut self, key: &str) {
        Arc::make_mut(&mut self.0).retain(|(own, _)| **own != *key);
    }

    fn entry(&mut self, key: &str, absent: impl FnOnce() -> Fields) -> &mut Fields {
        let all = Arc::make_mut(&mut self.0);
        let at = all.binary_search_by(|(own, _)| (**own).cmp(key)).unwrap_or_else(|at| {
            all.insert(at, (key.into(), absent()));
            at
        });
        &mut all[at].1
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut Fields> {
        Arc::make_mut(&mut self.0).iter_mut().map(|(_, fields)| fields)
    }
}

fn is_bare(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c))
}

impl Fields {
    fn none() -> Self {
        Self::Only(Children::default())
    }

    /// What comes along with every object.
    pub fn identity() -> Self {
        static IDENTITY: LazyLock<Fields> = LazyLock::new(|| {
            let mut fields = Fields::none();
            for key in ["apiVersion", "kind", LOCATION] {
                fields.add(&[key]);
            }
            for key in ["namespace", "name", "uid"] {
                fields.add(&["metadata", key]);
            }
            fields
        });
        IDENTITY.clone()
    }

    /// Splits a TOML dotted key, such as `metadata.labels."app.kubernetes.io/name"`.
    pub fn parse_path(path: &str) -> Option<Vec<String>> {
        if path.split('.').all(is_bare) {
            return Some(path.split('.').map(str::to_owned).collect());
        }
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
        let paths = children.0.iter().flat_map(|(key, fields)| {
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
            // TOML's own writer may choose a multi-line string, which cannot be a key.
            let quoted = || serde_json::Value::from(key).to_string().replace('\x7f', "\\u007f");
            if is_bare(key) { key.to_owned() } else { quoted() }
        });
        Vec::from_iter(keys).join(".")
    }

    /// What is kept of the field at this path, if anything.
    pub fn at(&self, path: &[impl AsRef<str>]) -> Option<&Self> {
        match (self, path) {
            (Self::Only(children), [key, rest @ ..]) => {
                children.get(key.as_ref().as_bytes())?.at(rest)
            }
            _ => Some(self),
        }
    }

    pub fn add(&mut self, path: &[impl AsRef<str>]) {
        let Self::Only(children) = self else { return };
        match path.split_first() {
            None => *self = Self::All,
            Some((key, rest)) => children.entry(key.as_ref(), Self::none).add(rest),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        if self.contains(other) {
            return;
        }
        match (&mut *self, other) {
            (Self::Only(own), Self::Only(theirs)) => {
                for (key, fields) in theirs.0.iter() {
                    own.entry(key, || fields.clone()).merge(fields);
                }
            }
            _ => *self = Self::All,
        }
    }

    pub fn contains(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::All, _) => true,
            (_, Self::All) => false,
            (Self::Only(own), Self::Only(theirs)) => theirs.0.iter().all(|(key, fields)| {
                own.get(key.as_bytes()).is_some_and(|own| own.contains(fields))
            }),
        }
    }

    /// Also keeps `keys` at every level that is kept in part.
    pub fn add_everywhere(&mut self, keys: &[&str]) {
        if let Self::Only(children) = self {
            children.values_mut().for_each(|child| child.add_everywhere(keys));
            keys.iter().for_each(|key| self.add(&[key]));
        }
    }

    /// Also keeps `neighbour` wherever `key` is asked for by name.
    pub fn add_beside(&mut self, key: &str, neighbour: &str) {
        if let Self::Only(children) = self {
            children.values_mut().for_each(|child| child.add_beside(key, neighbour));
        }
        if self.names(key) {
            self.add(&[neighbour]);
        }
    }

    /// Whether the top-level `key` is asked for by name.
    pub fn names(&self, key: &str) -> bool {
        matches!(self, Self::Only(children) if children.get(key.as_bytes()).is_some())
    }

    pub fn is_metadata_only(&self) -> bool {
        let cheap = |key: &str| ["apiVersion", "kind", "metadata", LOCATION].contains(&key);
        matches!(self, Self::Only(children) if children.0.iter().all(|(key, _)| cheap(key)))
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
            let mut fields = Fields::none();
            fields.add(&[key, key]);
            assert_eq!(Fields::parse_path(&fields.paths().unwrap()[0]).unwrap(), [key, key]);
        }
    }
}
