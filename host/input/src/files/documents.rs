//! Finds the objects in parsed documents: plain ones, Lists, typed lists and bare arrays.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;
use tracing::{debug, warn};
use upcheck_core::list::{Asked, Flaw, METADATA_ONLY, Paging};
use upcheck_core::resource::{is_custom_group, split_api_version};
use upcheck_core::text::count;

use super::strays::{self, Stray};
use crate::compressed::LineWriter;

/// How many skipped places `-v` lists, and how many of a file's lists are noted.
const MOST_NOTED: usize = 1000;

/// kubectl ends a List with its kind, so this is how a cut-off dump looks.
const NO_KIND: &str = "this list ends with no kind, as a cut-off file does: save it again";
/// Each level of a list within lists is parsed anew.
const DEEPEST_LIST: usize = 8;

/// Whose text it is, where that changes what it means.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// What a program printed of a cluster.
    Dump,
    /// What people wrote, or a tool rendered.
    Plan,
    /// The manifest in a Helm release, which Helm has read and applied already.
    Release,
}

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: u64,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// What the JSON and YAML readers feed. A list can be gigabytes, so its items come one at a time.
pub trait Sink {
    /// An element of a top-level array, or of a document's `items`.
    fn item(&mut self, json: &str, place: Place) -> Result<()>;

    /// The end of a document. If its items were given one at a time, `json` lacks them.
    fn document(&mut self, json: &str, had_items: bool, place: Place) -> Result<()>;

    fn purpose(&self) -> Purpose {
        Purpose::Dump
    }

    /// Whether what kubectl and Helm print around objects is left out.
    fn skips_chatter(&self) -> bool {
        false
    }

    /// So many lines were, from this one on.
    fn chatter(&mut self, _lines: u64, _first: Place) {}
}

#[derive(Clone)]
pub struct Type {
    pub api_version: String,
    pub kind: String,
}

/// An object as it stands in a file, not yet redacted.
pub struct Found<'a> {
    pub json: &'a str,
    pub api_version: &'a str,
    pub kind: &'a str,
    pub place: Place<'a>,
}

pub struct Documents<'a> {
    each: &'a mut dyn FnMut(Found) -> Result<()>,
    pub(super) purpose: Purpose,
    /// The kinds that this document's items have stated, each with its first line.
    item_kinds: BTreeMap<String, u64>,
    /// Items with no type, and their lines. kubectl prints a list's kind after its items.
    untyped: (LineWriter, Vec<u64>),
    /// The type of objects that state none, where a file's path tells it.
    pub default: Option<Type>,
    /// The item type of each typed list in this file.
    pub lists: Vec<Type>,
    /// Whether this file's last list was an array and no more.
    pub is_bare_array: bool,
    is_file_empty: bool,
    any_kubernetes: bool,
    /// Whether this file has had an object, or a list of none.
    pub any_in_file: bool,
    /// The first document of this file that stands in place of objects: its line, and what it holds.
    pub(super) suspect: Option<(u64, &'static str)>,
    /// Whether this file has had a document that is only text, and whether a line of warnings.
    pub(super) any_text: bool,
    pub(super) any_chatter: bool,
    /// Documents that are no Kubernetes objects, lines that are no documents, and patches.
    strays: Skipped,
    chatter: Skipped,
    deletions: Skipped,
}

#[derive(Default)]
struct Skipped {
    count: usize,
    places: Vec<String>,
}

impl Skipped {
    fn add(&mut self, count: usize, place: Place) {
        self.count += count;
        self.places.extend((self.places.len() < MOST_NOTED).then(|| place.to_string()));
    }

    fn report(&self, noun: &str, about: &str) {
        if let Some((first, rest)) = self.places.split_first() {
            warn!("skipped {} {about}, first {first}", count(self.count, noun));
            rest.iter().for_each(|place| debug!("skipped {place}"));
        }
    }
}

impl<'a> Documents<'a> {
    pub fn new(purpose: Purpose, each: &'a mut dyn FnMut(Found) -> Result<()>) -> Self {
        Self {
            each,
            purpose,
            item_kinds: BTreeMap::new(),
            suspect: None,
            any_text: false,
            any_chatter: false,
            untyped: Default::default(),
            default: None,
            lists: Vec::new(),
            is_bare_array: false,
            is_file_empty: true,
            any_kubernetes: false,
            any_in_file: false,
            strays: Skipped::default(),
            chatter: Skipped::default(),
            deletions: Skipped::default(),
        }
    }

    pub(super) fn start_file(&mut self) {
        (self.untyped, self.lists, self.any_in_file) = Default::default();
        (self.item_kinds, self.suspect, self.any_text, self.any_chatter) = Default::default();
        self.is_file_empty = true;
    }

    pub fn is_file_empty(&self) -> bool {
        self.is_file_empty
    }

    /// Takes an object that was made of something else.
    pub fn add(&mut self, json: &str, place: Place) -> Result<()> {
        self.default = None;
        self.nested(json, None, place, 0)
    }

    /// Whether there has been an object, or a list of none.
    pub fn any_kubernetes(&self) -> bool {
        self.any_kubernetes
    }

    /// Says what was skipped.
    pub fn finish(self) {
        self.strays.report("document", "with no apiVersion and kind");
        self.deletions.report("document", "with `$patch: delete`");
        self.chatter.report("line", "of warnings or notes");
    }

    fn list(&mut self, api_version: &str, kind: &str) {
        (self.any_kubernetes, self.any_in_file) = (true, true);
        if !kind.is_empty() && self.lists.len() < MOST_NOTED {
            self.lists.push(Type { api_version: api_version.to_owned(), kind: kind.to_owned() });
        }
    }

    /// An object, or a list of them that is `depth` lists deep.
    fn object(&mut self, json: &str, own: (&str, &str), place: Place, depth: usize) -> Result<()> {
        #[derive(Deserialize)]
        struct Nested<'a> {
            #[serde(borrow)]
            items: Option<Vec<&'a RawValue>>,
            spec: Option<IgnoredAny>,
            #[serde(default)]
            metadata: BTreeMap<String, IgnoredAny>,
        }

        let (api_version, kind) = own;
        check_type(api_version, kind).with_context(|| place.to_string())?;
        (self.any_kubernetes, self.any_in_file) = (true, true);
        // An object's own kind may end so too.
        if kind.ends_with("List")
            && let Ok(Nested { items, spec, metadata }) = serde_json::from_str(json)
            && (items.is_some() || spec.is_none() && !metadata.contains_key("name"))
        {
            check_end(json, place)?;
            ensure!(
                items.is_some() || json.contains("\"items\"") || self.purpose != Purpose::Dump,
                "{place}: this list has no `items`, as a cut-off file may not: save it again"
            );
            let mut items = items.into_iter().flatten();
            return items.try_for_each(|item| self.nested(item.get(), Some(own), place, depth + 1));
        }
        // The file's path has named a kind.
        if let Some(Type { api_version, kind: own }) = &self.default {
            let group = split_api_version(api_version).0;
            let asked = Asked { group, kind: own, metadata_only: false };
            asked.check_item(kind).with_context(|| place.to_string())?;
        }
        (self.each)(Found { json, api_version, kind, place }).with_context(|| place.to_string())
    }

    /// An item of a list of this type, or of an array.
    fn nested(
        &mut self,
        json: &str,
        list: Option<(&str, &str)>,
        place: Place,
        depth: usize,
    ) -> Result<()> {
        ensure!(
            depth <= DEEPEST_LIST,
            "{place}: these lists are nested too deeply: save them one by one"
        );
        let header = Header::of(json);
        match (header.complete(), list) {
            (Some(own), _) => {
                list.map_or(Ok(()), |list| self.check_item(list, own.1, place))?;
                self.object(json, own, place, depth)
            }
            (None, Some((_, "List"))) => {
                bail!("{place}: this item of a List lacks apiVersion or kind: add them")
            }
            (None, Some(list @ (api_version, kind))) => {
                header.kind.iter().try_for_each(|own| self.check_item(list, own, place))?;
                ensure!(
                    header.has_metadata,
                    "{place}: this item of a {kind} is no whole object: save the list again"
                );
                let kind = kind.strip_suffix("List").unwrap_or(kind);
                self.object(json, (api_version, kind), place, depth)
            }
            (None, None) if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(json) => {
                items.iter().try_for_each(|item| self.nested(item.get(), None, place, depth + 1))
            }
            (None, None) => self.stray(json, &header, place, true),
        }
    }

    /// A typed list holds one kind. A plain `List` holds any, and so does any list that Helm has applied.
    fn check_item(
        &self,
        (api_version, list): (&str, &str),
        kind: &str,
        place: Place,
    ) -> Result<()> {
        let group = split_api_version(api_version).0;
        let own = list.strip_suffix("List").unwrap_or(list);
        let asked = Asked { group, kind, metadata_only: false };
        // A CRD chooses its list's kind freely.
        let is_custom = is_custom_group(group) && asked.check_list(Some(api_version), list).is_ok();
        match (Asked { kind: own, ..asked }).check_item(kind) {
            Err(flaw) if !own.is_empty() && !is_custom && self.purpose != Purpose::Release => {
                bail!(
                    "{place}: this is no {list}, as {flaw}: save it again, or make its kind `List`"
                )
            }
            _ => Ok(()),
        }
    }

    /// Skips what is plainly no Kubernetes object, and refuses one that has lost its type.
    fn stray(&mut self, json: &str, header: &Header, place: Place, is_item: bool) -> Result<()> {
        if let Some(Type { api_version, kind }) = self.default.clone() {
            ensure!(header.has_metadata, "{place}: this is no {kind}");
            return self.object(json, (&api_version, &kind), place, 0);
        }
        match header {
            Header { is_internal_list: true, .. } => bail!(
                "{place}: an old kubectl printed this in its internal format, with `Items` and no \
                 kinds: save it again with a current kubectl, or use `upcheck snapshot`"
            ),
            Header { kind: Some(_), has_metadata: true, .. } => {
                bail!("{place}: this object has no apiVersion: add it")
            }
            Header { api_version: Some(_), has_metadata: true, .. } => {
                bail!("{place}: this object has no kind: add it, or check that the file is whole")
            }
            Header { api_version: Some(_), has_items: true, .. } => bail!("{place}: {NO_KIND}"),
            _ => self.strays.add(1, place),
        }
        match strays::judge(json, self.purpose) {
            Stray::Settings => {}
            // An array of words is somebody's settings.
            Stray::Text => self.any_text |= !is_item,
            Stray::Suspect(what) => self.suspect = self.suspect.or(Some((place.line, what))),
        }
        Ok(())
    }
}

impl Sink for Documents<'_> {
    fn item(&mut self, json: &str, place: Place) -> Result<()> {
        if let Some((api_version, kind)) = Header::of(json).complete() {
            if self.item_kinds.len() < MOST_NOTED && !self.item_kinds.contains_key(kind) {
                self.item_kinds.insert(kind.to_owned(), place.line);
            }
            return self.object(json, (api_version, kind), place, 0);
        }
        // JSON has raw line breaks only between its tokens.
        self.untyped.0.push(&json.replace(['\n', '\r'], " "));
        self.untyped.1.push(place.line);
        Ok(())
    }

    fn document(&mut self, json: &str, had_items: bool, place: Place) -> Result<()> {
        self.is_file_empty &= !had_items && json == "null";
        let header = Header::of(json);
        let list = header.complete().filter(|(_, kind)| kind.ends_with("List"));
        for (kind, line) in std::mem::take(&mut self.item_kinds) {
            list.map_or(Ok(()), |list| self.check_item(list, &kind, Place { line, ..place }))?;
        }
        let (untyped, lines) = std::mem::take(&mut self.untyped);
        let mut lines = lines.into_iter();
        // An object may have `items` of its own.
        for page in
            untyped.finish().iter().filter(|_| list.is_some() || header.complete().is_none())
        {
            for (item, line) in page.lines().zip(&mut lines) {
                self.nested(item, list, Place { line, ..place }, 0)?;
            }
        }
        if had_items {
            self.is_bare_array = !json.starts_with('{');
            check_end(json, place)?;
        }
        match header.complete() {
            Some(_) if had_items && let Some((api_version, kind)) = list => {
                check_type(api_version, kind).with_context(|| place.to_string())?;
                self.list(api_version, kind.strip_suffix("List").unwrap_or(kind))
            }
            Some(_) if is_deletion(json) => self.deletions.add(1, place),
            Some(own) => self.object(json, own, place, 0)?,
            None if had_items && header.api_version.is_some() => bail!("{place}: {NO_KIND}"),
            None if had_items && let Some(Type { api_version, kind }) = self.default.clone() => {
                self.list(&api_version, &kind);
            }
            None if had_items || json == "null" => {}
            // Read as a dump, a snapshot would lose the record of what it lacks.
            None if json.contains("\"upcheck.snapshot/") => {
                bail!("{place}: this is a snapshot: give --from that file alone, as it was written")
            }
            None => self.stray(json, &header, place, false)?,
        }
        Ok(())
    }

    fn purpose(&self) -> Purpose {
        self.purpose
    }

    fn skips_chatter(&self) -> bool {
        self.purpose != Purpose::Release
    }

    fn chatter(&mut self, lines: u64, first: Place) {
        self.any_chatter = true;
        self.chatter.add(lines as usize, first);
    }
}

/// Refuses what has the type of an object, and is none.
fn check_type(api_version: &str, kind: &str) -> Result<()> {
    let group = split_api_version(api_version).0;
    let is_plain = |text: &str, marks: &[u8]| {
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(&byte))
    };
    ensure!(
        (api_version, kind) != ("v1", "Status"),
        "this is an API server's error, not an object: mend its cause, and save it again"
    );
    ensure!(
        is_plain(api_version, b"./-_") && is_plain(kind, b"./-_"),
        "its apiVersion or kind is a placeholder or encrypted: render or decrypt it first"
    );
    if group == "meta.k8s.io" && (kind == "Table" || kind.starts_with(METADATA_ONLY)) {
        bail!("{}: save it as `kubectl get -o yaml` does", Flaw::OnlyMetadata);
    }
    Ok(())
}

fn check_end(list: &str, place: Place) -> Result<()> {
    #[derive(Deserialize, Default)]
    struct List {
        metadata: Paging,
    }
    let List { metadata } = serde_json::from_str(list).unwrap_or_default();
    metadata
        .check_last()
        .map_err(|flaw| anyhow!("{place}: {flaw}: save all of it, as `kubectl get` does"))
}

/// Whether this text, which may be cut off, starts with a JSON object or list that states its type.
pub(super) fn starts_as_object(text: &str) -> bool {
    let header = Header::of(text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()));
    header.api_version.is_some() && header.kind.map_or(header.has_items, |kind| kind != "Config")
}

/// A Kustomize patch that takes an object out.
fn is_deletion(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Patch {
        #[serde(rename = "$patch")]
        action: String,
    }
    json.contains("\"$patch\"")
        && serde_json::from_str(json).is_ok_and(|Patch { action }| action == "delete")
}

#[derive(Default)]
struct Header {
    is_internal_list: bool,
    api_version: Option<String>,
    kind: Option<String>,
    has_metadata: bool,
    has_items: bool,
}

impl Header {
    /// Reads no further than it must: the type usually comes first.
    fn of(json: &str) -> Self {
        let mut header = Self::default();
        // Stopping early, and JSON that is no object, both end in an error that means nothing here.
        let _ = de::Deserializer::deserialize_map(
            &mut serde_json::Deserializer::from_str(json),
            &mut header,
        );
        header
    }

    fn complete(&self) -> Option<(&str, &str)> {
        self.api_version.as_deref().zip(self.kind.as_deref())
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut has_link = false;
        while self.complete().is_none() {
            let Some(key) = map.next_key::<Cow<str>>()? else { break };
            let slot = match &*key {
                "apiVersion" => &mut self.api_version,
                "kind" => &mut self.kind,
                other => {
                    self.has_metadata |= other == "metadata";
                    self.has_items |= other == "items";
                    has_link |= other == "selfLink";
                    self.is_internal_list |= has_link && other == "Items";
                    map.next_value::<IgnoredAny>()?;
                    continue;
                }
            };
            let text = serde_json::from_str::<String>(map.next_value::<&RawValue>()?.get());
            *slot = text.ok().filter(|text| !text.is_empty());
        }
        Ok(())
    }
}
