//! What a need takes of each object: some fields whole, and others through a filter.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::fields::Fields;
use crate::filter::{Filter, HashKey};
use crate::hash::sha256;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Selection {
    whole: Fields,
    filtered: BTreeSet<Filtered>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Filtered {
    /// The keys down to the field's map, and the field's own.
    parent: Vec<String>,
    key: String,
    filter: Filter,
    /// Where a snapshot keeps the result, so that several filters of one field lie side by side.
    stored_key: String,
}

/// An entry of `fields`, in a manifest, a lockfile or a snapshot.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a field, or a table of `field` and its filter")]
pub enum WrittenField {
    Whole(String),
    Filtered(Box<WrittenFilter>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenFilter {
    field: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phrases: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hash: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    except: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forms: Vec<String>,
}

impl From<Fields> for Selection {
    fn from(whole: Fields) -> Self {
        Self { whole, filtered: BTreeSet::new() }
    }
}

impl Selection {
    pub const ALL: Self = Self { whole: Fields::All, filtered: BTreeSet::new() };

    /// `None` is every field.
    pub fn parse(written: Option<&[WrittenField]>) -> Result<Self, String> {
        let Some(written) = written else { return Ok(Self::ALL) };
        let mut selection = Self::from(Fields::identity());
        for field in written {
            match field {
                WrittenField::Whole(path) => selection.whole.add(&parse_path(path)?),
                WrittenField::Filtered(it) => drop(selection.filtered.insert(it.parse()?)),
            }
        }
        Ok(selection)
    }

    /// The reverse of [`parse`](Self::parse), without an object's identity.
    pub fn written(&self) -> Option<Vec<WrittenField>> {
        let identity = Fields::identity().paths()?;
        let whole = self.whole.paths()?.into_iter().filter(|path| !identity.contains(path));
        let filtered = self.filtered.iter().map(|it| WrittenField::Filtered(it.written().into()));
        Some(whole.map(WrittenField::Whole).chain(filtered).collect())
    }

    /// The same for people.
    pub fn described(&self) -> Option<Vec<String>> {
        let whole = self.written()?.into_iter().filter_map(|field| match field {
            WrittenField::Whole(path) => Some(path),
            WrittenField::Filtered(_) => None,
        });
        let filtered = self.filtered.iter().map(|it| format!("{} ({})", it.name(), it.filter));
        Some(whole.chain(filtered).collect())
    }

    /// A plugin gets one value for a field, so one need cannot ask for it in two ways.
    pub fn check_distinct(&self) -> Result<(), String> {
        for own in &self.filtered {
            let overlaps = |other: &Filtered| other != own && other.path().starts_with(&own.path());
            if self.whole.at(&own.path()).is_some() || self.filtered.iter().any(overlaps) {
                return Err(format!("`{}` is both filtered and part of another field", own.name()));
            }
        }
        Ok(())
    }

    pub fn add(&mut self, path: &[&str]) {
        self.whole.add(path);
    }

    pub fn merge(&mut self, other: &Self) {
        self.whole.merge(&other.whole);
        self.filtered.extend(other.filtered.iter().cloned());
        self.filtered.retain(|it| self.whole.at(&it.path()) != Some(&Fields::All));
    }

    pub fn has_hashes(&self) -> bool {
        self.filtered.iter().any(|it| matches!(it.filter, Filter::Hash { .. }))
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.whole.contains(&other.whole) && other.filtered.iter().all(|it| self.yields(it))
    }

    fn yields(&self, filtered: &Filtered) -> bool {
        self.filtered.contains(filtered) || self.whole.at(&filtered.path()) == Some(&Fields::All)
    }

    /// The names of the fields of `other` that this does not contain.
    pub fn lacks(&self, other: &Self) -> Vec<String> {
        let Some(whole) = other.whole.paths() else { return vec!["whole objects".to_owned()] };
        let is_kept = |path: &String| {
            Fields::parse_path(path).is_some_and(|path| self.whole.at(&path) == Some(&Fields::All))
        };
        let filtered = other.filtered.iter().filter(|it| !self.yields(it)).map(Filtered::name);
        whole.into_iter().filter(|path| !is_kept(path)).chain(filtered).collect()
    }

    /// What it is made from: whole values, or the results that a snapshot has kept.
    pub fn source(&self) -> Fields {
        let mut fields = self.stored();
        self.filtered.iter().for_each(|it| fields.add(&it.path()));
        fields
    }

    fn stored(&self) -> Fields {
        let mut fields = self.whole.clone();
        for Filtered { parent, stored_key, .. } in &self.filtered {
            fields.add(&Vec::from_iter(parent.iter().chain([stored_key])));
        }
        fields
    }

    /// Cuts objects down to what a plugin sees.
    pub fn for_plugin(&self, key: HashKey) -> Cutter<'_> {
        Cutter { filtered: &self.filtered, key, source: self.source(), stored: None }
    }

    /// Cuts objects down to what a snapshot keeps.
    pub fn for_storage(&self, key: HashKey) -> Cutter<'_> {
        let (mut source, mut stored) = (self.source(), self.stored());
        // A snapshot is redacted again as it is opened, and a value is checked by its name.
        [&mut source, &mut stored]
            .into_iter()
            .for_each(|fields| fields.add_beside("value", "name"));
        Cutter { filtered: &self.filtered, key, source, stored: Some(stored) }
    }
}

pub struct Cutter<'a> {
    filtered: &'a BTreeSet<Filtered>,
    key: HashKey,
    source: Fields,
    stored: Option<Fields>,
}

impl Cutter<'_> {
    /// Appends what is left of `json` to `out`.
    pub fn cut(&self, json: &str, out: &mut Vec<u8>) -> serde_json::Result<()> {
        if self.filtered.is_empty() {
            return self.source.project(json, out);
        }
        let mut source = Vec::new();
        self.source.project(json, &mut source)?;
        let mut reader = serde_json::Deserializer::from_slice(&source);
        reader.disable_recursion_limit();
        let mut object = Value::deserialize(&mut reader)?;
        for Filtered { parent, key, filter, stored_key } in self.filtered {
            each_map(&mut object, parent, &mut |map| {
                let made = |map: &Map<_, _>| Some(filter.apply(map.get(key)?, &self.key));
                let result = map.remove(stored_key).or_else(|| made(map));
                let place = if self.stored.is_some() { stored_key } else { key };
                map.extend(result.map(|result| (place.clone(), result)));
            });
        }
        match &self.stored {
            Some(stored) => stored.project(&object.to_string(), out),
            None => serde_json::to_writer(out, &object),
        }
    }
}

fn each_map(value: &mut Value, path: &[String], visit: &mut impl FnMut(&mut Map<String, Value>)) {
    match (value, path) {
        (Value::Array(items), _) => items.iter_mut().for_each(|item| each_map(item, path, visit)),
        (Value::Object(map), []) => visit(map),
        (Value::Object(map), [key, rest @ ..]) => {
            map.get_mut(key).into_iter().for_each(|inner| each_map(inner, rest, visit));
        }
        _ => {}
    }
}

fn parse_path(path: &str) -> Result<Vec<String>, String> {
    Fields::parse_path(path).ok_or_else(|| {
        format!(
            "`{path}` is not a field: write a dotted path with no list index, and quote keys that have special characters, as in \
             'metadata.labels.\"app.kubernetes.io/name\"'"
        )
    })
}

impl WrittenFilter {
    fn parse(&self) -> Result<Filtered, String> {
        let Self { field, flags, keys, phrases, hash, except, forms } = self.clone();
        if phrases.iter().flatten().any(|phrase| phrase.is_empty() || phrase.starts_with('*')) {
            return Err(format!("`{field}`: start each phrase with text, not with `*`"));
        }
        let filter = match (flags, keys, phrases, hash, except.is_empty() && forms.is_empty()) {
            (Some(flags), None, None, false, true) => Filter::Flags(flags),
            (None, Some(keys), None, false, true) => Filter::Keys(keys),
            (None, None, Some(phrases), false, true) => Filter::Phrases(phrases),
            (None, None, phrases, true, _) => Filter::Hash {
                except: except.iter().map(|path| parse_path(path)).collect::<Result<_, _>>()?,
                phrases: phrases.unwrap_or_default(),
                forms,
            },
            _ => {
                return Err(format!(
                    "`{field}`: give one of `flags`, `keys`, `phrases` and `hash`; only `hash` \
                     takes `except` and `forms`"
                ));
            }
        };
        let mut parent = parse_path(&field)?;
        let key = parent.pop().unwrap_or_default();
        let digest = sha256(serde_json::json!(filter).to_string().as_bytes());
        Ok(Filtered { stored_key: format!("{key}#{}", &digest[..12]), parent, key, filter })
    }
}

impl Filtered {
    fn path(&self) -> Vec<&String> {
        self.parent.iter().chain([&self.key]).collect()
    }

    fn name(&self) -> String {
        Fields::print_path(&self.path())
    }

    fn written(&self) -> WrittenFilter {
        let bare = WrittenFilter { field: self.name(), ..WrittenFilter::default() };
        match self.filter.clone() {
            Filter::Flags(flags) => WrittenFilter { flags: Some(flags), ..bare },
            Filter::Keys(keys) => WrittenFilter { keys: Some(keys), ..bare },
            Filter::Phrases(phrases) => WrittenFilter { phrases: Some(phrases), ..bare },
            Filter::Hash { except, phrases, forms } => WrittenFilter {
                forms,
                hash: true,
                except: except.iter().map(|path| Fields::print_path(path)).collect(),
                phrases: Some(phrases).filter(|phrases| !phrases.is_empty()),
                ..bare
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn selection(fields: Value) -> Selection {
        Selection::parse(Some(&Vec::deserialize(fields).unwrap())).unwrap()
    }

    fn cut(cutter: Cutter, json: &str) -> String {
        let mut out = Vec::new();
        cutter.cut(json, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn each_need_gets_from_their_stored_union_what_it_gets_from_the_object() {
        let object =
            json!({"data": {"a": "one two SECRET", "b": "SECRET", "c": "plain"}}).to_string();
        let needs = [
            json!([{"field": "data.a", "phrases": ["one"]}]),
            json!([{"field": "data.a", "phrases": ["two"]}, "data.c"]),
            json!([{"field": "data", "hash": true, "except": ["c"]}]),
            json!([{"field": "data.c", "phrases": ["pl"]}]),
        ]
        .map(selection);
        let (mut union, key) = (selection(json!([])), HashKey::default());
        needs.iter().for_each(|need| union.merge(need));
        let stored = cut(union.for_storage(key), &object);
        assert!(!stored.contains("SECRET"), "{stored}");
        assert_eq!(cut(union.for_storage(key), &stored), stored);

        let reopened = Selection::parse(union.written().as_deref()).unwrap();
        for need in needs {
            assert!(reopened.contains(&need));
            assert_eq!(cut(need.for_plugin(key), &stored), cut(need.for_plugin(key), &object));
        }
        let wider = selection(json!(["data.a", "data.c", {"field": "data.b", "phrases": ["x"]}]));
        assert!(!reopened.contains(&wider));
        assert_eq!(reopened.lacks(&wider), ["data.a", "data.b"]);
    }
}
