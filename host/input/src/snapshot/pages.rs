//! Stored objects: compact JSON, one to a line. Only a [`Redacted`] object can be stored.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::finder::key_of;
use crate::compressed::{LineWriter, Lines};
use crate::intake::{Malformed, Redacted};

/// How much is held uncompressed while out-of-order objects are sorted.
const SORT_WINDOW_BYTES: usize = 64 << 20;

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Pages {
    lines: Lines,
    starts: Arc<OnceLock<Vec<String>>>,
}

impl Pages {
    fn new(lines: Lines) -> Self {
        Self { lines, starts: Arc::default() }
    }

    /// The pages that can have a key with this start. The objects must be in key order.
    pub(super) fn with_prefix(&self, prefix: &str) -> Range<usize> {
        // The key of each page's first object, from the second page on.
        let starts = self.starts.get_or_init(|| {
            let later = (1..self.lines.pages()).filter_map(|index| self.page(index));
            later.map(|page| key_of(page.lines().next().unwrap_or_default())).collect()
        });
        let first = starts.partition_point(|start| **start <= *prefix);
        first..first + 1 + starts[first..].partition_point(|start| start.starts_with(prefix))
    }

    pub fn objects(&self) -> usize {
        self.lines.count()
    }

    /// One page's lines.
    pub(crate) fn page(&self, index: usize) -> Option<String> {
        self.lines.page(index)
    }

    pub fn iter(&self) -> impl Iterator<Item = String> {
        self.lines.iter()
    }

    /// The same objects, which must be in key order, after these changes.
    pub fn changed(&self, Changes(mut changes): Changes) -> Self {
        let mut out = LineWriter::default();
        for page in self.iter() {
            for json in page.lines() {
                let (key, mut is_replaced) = (key_of(json), false);
                while let Some(change) = changes.first_entry().filter(|it| *it.key() <= key) {
                    is_replaced = *change.key() == key;
                    change.remove().iter().for_each(|json| out.push(json));
                }
                if !is_replaced {
                    out.push(json);
                }
            }
        }
        changes.values().flatten().for_each(|json| out.push(json));
        Self::new(out.finish())
    }

    /// Rewrites each object, or drops it. What `edit` returns must hold nothing new from the cluster.
    pub(crate) fn filter_map<E>(
        &self,
        mut edit: impl FnMut(&str) -> Result<Option<String>, E>,
    ) -> Result<Self, E> {
        let mut kept = LineWriter::default();
        for page in self.iter() {
            for json in page.lines() {
                edit(json)?.iter().for_each(|json| kept.push(json));
            }
        }
        Ok(Self::new(kept.finish()))
    }
}

/// What became of some objects: by key, the latest copy, or `None` for one that was deleted.
#[derive(Default)]
pub struct Changes(BTreeMap<String, Option<String>>);

impl Changes {
    pub fn add(&mut self, object: &Redacted, is_deleted: bool) -> Result<(), Malformed> {
        self.0.insert(object.key()?, (!is_deleted).then(|| object.json()));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Keeps objects in the order given.
#[derive(Default)]
pub(crate) struct PageWriter(LineWriter);

impl PageWriter {
    pub fn push(&mut self, object: &Redacted) {
        self.0.push(&object.json());
    }

    pub fn finish(self) -> Pages {
        Pages::new(self.0.finish())
    }
}

/// Puts objects in key order and keeps the latest of each, so that no result depends on the order
/// of the input. An API server's lists are in that order already, so they need no sorting.
#[derive(Default)]
pub struct SortingWriter {
    writer: LineWriter,
    index: Vec<Entry>,
}

struct Entry {
    key: Box<str>,
    page: usize,
    span: Range<usize>,
}

/// An object that is ready to be stored.
pub(crate) struct Written {
    key: String,
    json: String,
}

impl Written {
    pub(crate) fn of(object: &Redacted) -> Result<Self, Malformed> {
        Ok(Self { key: object.key()?, json: object.json() })
    }
}

/// The key of an object that came twice with different content, where neither copy is newer.
#[derive(Debug, PartialEq, Eq)]
pub struct Conflict(pub String);

impl SortingWriter {
    pub fn push(&mut self, object: &Redacted) -> Result<(), Malformed> {
        self.push_written(&Written::of(object)?);
        Ok(())
    }

    pub(crate) fn push_written(&mut self, Written { key, json }: &Written) {
        self.push_line(key, json);
    }

    fn push_line(&mut self, key: &str, json: &str) {
        let (page, start) = self.writer.position();
        self.index.push(Entry { key: key.into(), page, span: start..start + json.len() });
        self.writer.push(json);
    }

    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    pub fn finish(self) -> Result<Pages, Conflict> {
        self.finish_within(SORT_WINDOW_BYTES)
    }

    fn finish_within(self, window_bytes: usize) -> Result<Pages, Conflict> {
        let (unsorted, mut index) = (self.writer.finish(), self.index);
        if index.is_sorted_by(|a, b| a.key < b.key) {
            return Ok(Pages::new(unsorted));
        }
        index.sort_by(|a, b| a.key.cmp(&b.key));

        let mut sorted = LineWriter::default();
        let mut copies: Option<Copies> = None;
        let mut rest = &index[..];
        while !rest.is_empty() {
            let mut bytes = 0;
            let fits = |entry: &&Entry| {
                let fits = bytes < window_bytes;
                bytes += entry.span.len();
                fits
            };
            let window = rest.split_off(..rest.iter().take_while(fits).count()).unwrap_or_default();
            for (entry, json) in window.iter().zip(gather(&unsorted, window)) {
                match &mut copies {
                    Some(copies) if *copies.key == *entry.key => copies.add(json)?,
                    _ => {
                        let next = Copies { key: &entry.key, latest: json, has_conflict: false };
                        copies.replace(next).map_or(Ok(()), |done| done.write(&mut sorted))?;
                    }
                }
            }
        }
        copies.map_or(Ok(()), |done| done.write(&mut sorted))?;
        Ok(Pages::new(sorted.finish()))
    }
}

/// The objects that have the same key. A collector may save an object twice, some moments apart.
struct Copies<'a> {
    key: &'a str,
    latest: String,
    has_conflict: bool,
}

impl Copies<'_> {
    fn add(&mut self, json: String) -> Result<(), Conflict> {
        #[derive(Deserialize, Default)]
        struct Object {
            metadata: Metadata,
        }
        #[derive(Deserialize, Default)]
        #[serde(rename_all = "camelCase")]
        struct Metadata {
            uid: Option<String>,
            resource_version: Option<String>,
        }

        if json == self.latest {
            return Ok(());
        }
        let [(uid, old), (other_uid, new)] = [&self.latest, &json].map(|json| {
            let Object { metadata } = serde_json::from_str(json).unwrap_or_default();
            (metadata.uid, metadata.resource_version.and_then(|text| text.parse::<u128>().ok()))
        });
        match old.zip(new).filter(|_| uid == other_uid).map(|(old, new)| new.cmp(&old)) {
            None => return Err(Conflict(self.key.to_owned())),
            Some(Ordering::Greater) => (self.latest, self.has_conflict) = (json, false),
            Some(Ordering::Equal) => self.has_conflict = true,
            Some(Ordering::Less) => {}
        }
        Ok(())
    }

    fn write(self, out: &mut LineWriter) -> Result<(), Conflict> {
        out.push(&self.latest);
        if self.has_conflict { Err(Conflict(self.key.to_owned())) } else { Ok(()) }
    }
}

/// The JSON of each entry, decompressing each page once.
fn gather(pages: &Lines, entries: &[Entry]) -> Vec<String> {
    let mut by_page: Vec<usize> = (0..entries.len()).collect();
    by_page.sort_by_key(|&slot| entries[slot].page);
    let mut found = vec![String::new(); entries.len()];
    for slots in by_page.chunk_by(|&a, &b| entries[a].page == entries[b].page) {
        let text = pages.page(entries[slots[0]].page).unwrap_or_default();
        for &slot in slots {
            found[slot] = text[entries[slot].span.clone()].to_owned();
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_order_with_repeats_gives_the_same_pages() {
        let object = |n: usize| format!(r#"{{"n":{n},"pad":"{}"}}"#, "x".repeat(4000 + n));
        let mut numbers: Vec<usize> = (0..600).chain(0..50).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut numbers);
        let mut writer = SortingWriter::default();
        for n in numbers {
            writer.push_line(&format!("{n:04}"), &object(n));
        }
        let pages = writer.finish_within(100_000).unwrap();
        assert!(pages.iter().count() > 1);
        let text: String = pages.iter().collect();
        assert!(text.lines().eq((0..600).map(object)));
    }

    #[test]
    fn the_later_copy_of_one_object_wins_in_any_order() {
        let copy = |uid: &str, version: u8| {
            format!(r#"{{"metadata":{{"uid":"{uid}","resourceVersion":"{version}"}}}}"#)
        };
        let finish = |copies: [String; 2]| {
            let mut writer = SortingWriter::default();
            copies.iter().for_each(|json| writer.push_line("web", json));
            writer.finish().map(|pages| String::from_iter(pages.iter()))
        };
        assert_eq!(finish([copy("a", 9), copy("a", 10)]), Ok(copy("a", 10) + "\n"));
        assert_eq!(finish([copy("a", 10), copy("a", 9)]), Ok(copy("a", 10) + "\n"));
        assert!(finish([copy("a", 9), copy("b", 10)]).is_err());
        assert!(finish([copy("a", 9), copy("a", 9) + " "]).is_err());
    }

    #[test]
    fn changes_add_replace_and_delete_in_key_order() {
        let object = |name: &str, n: u8| format!(r#"{{"metadata":{{"name":"{name}"}},"n":{n}}}"#);
        let mut writer = SortingWriter::default();
        ["b", "d", "f"].iter().for_each(|name| writer.push_line(name, &object(name, 0)));
        let changes =
            [("a", true), ("b", true), ("c", false), ("d", false), ("e", true), ("g", true)];
        let changes =
            changes.map(|(name, stays)| (name.to_owned(), stays.then(|| object(name, 1))));
        let text =
            String::from_iter(writer.finish().unwrap().changed(Changes(changes.into())).iter());
        let expected = [("a", 1), ("b", 1), ("e", 1), ("f", 0), ("g", 1)];
        assert!(text.lines().eq(expected.map(|(name, n)| object(name, n))), "{text}");
    }

    #[test]
    fn the_pages_of_a_namespace_hold_all_its_objects() {
        let namespaces = ["a", "a-b", "ab", "b", "c"];
        let mut writer = SortingWriter::default();
        for (namespace, name) in namespaces.iter().flat_map(|it| (0..30).map(move |n| (it, n))) {
            let metadata = format!(r#"{{"name":"{name}","namespace":"{namespace}"}}"#);
            let json = format!(r#"{{"metadata":{metadata},"pad":"{}"}}"#, "x".repeat(20_000));
            writer.push_line(&format!("{namespace}/{name}"), &json);
        }
        let pages = writer.finish().unwrap();
        for namespace in namespaces {
            let range = pages.with_prefix(&format!("{namespace}/"));
            assert!(range.len() < pages.iter().count() / 2);
            let text = String::from_iter(range.filter_map(|index| pages.page(index)));
            assert_eq!(text.matches(&format!(r#""namespace":"{namespace}""#)).count(), 30);
        }
    }

    #[test]
    fn one_key_with_two_contents_is_a_conflict() {
        let mut writer = SortingWriter::default();
        writer.push_line("shop/web", "{}");
        writer.push_line("shop/web", r#"{"a":1}"#);
        assert_eq!(writer.finish().err(), Some(Conflict("shop/web".into())));
    }
}
