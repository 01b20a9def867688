//! Finds the objects in parsed documents: single objects, Lists, typed lists and arrays.

mod checks;
mod skipped;
mod untyped;

use std::collections::BTreeMap;

use anyhow::{Context as _, Result, bail, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use upcheck_core::limits::Limits;
use upcheck_core::list::Asked;
use upcheck_core::resource::split_api_version;

use super::header::Header;
use super::input::BorrowedInput;
use super::parse;
use super::parse::sink::{DocumentSink, FileLine, Purpose};
use crate::compressed::LineWriter;
use checks::{check_item, check_last_page, check_type};
use skipped::Skipped;
use untyped::Untyped;

/// How many lists of a file, and how many kinds in a list, are remembered.
const MOST_NOTED: usize = 1000;
/// Each level of nested lists is parsed again.
const DEEPEST_LIST: usize = 8;

/// kubectl prints the kind of a List last, so a dump that is cut off has none.
const NO_KIND: &str = "this list has no kind, so it looks like a cut-off file: save it again";

#[derive(Clone)]
pub struct TypeMeta {
    pub api_version: String,
    pub kind: String,
}

/// An object as it is in a file, before redaction.
pub struct RawObject<'a> {
    pub json: &'a str,
    pub api_version: &'a str,
    pub kind: &'a str,
    pub location: FileLine<'a>,
}

/// Takes the objects that were found.
pub trait ObjectSink {
    fn add(&mut self, raw: RawObject) -> Result<()>;

    /// Called at the end of each file. A sink that works behind the reader gives its error here.
    fn catch_up(&mut self) -> Result<()> {
        Ok(())
    }
}

impl<F: FnMut(RawObject) -> Result<()>> ObjectSink for F {
    fn add(&mut self, raw: RawObject) -> Result<()> {
        self(raw)
    }
}

/// Reads the files of one origin, one after another.
pub struct ObjectReader<'a> {
    sink: &'a mut dyn ObjectSink,
    pub(super) purpose: Purpose,
    /// The type of objects that have none, if the path of the file shows it.
    pub default: Option<TypeMeta>,
    pub file: FileSummary,
    has_objects: bool,
    /// The kinds of the items in the current document, each with its first line.
    item_kinds: BTreeMap<String, u64>,
    /// Items with no type, and their lines. kubectl prints the kind of a list after its items.
    untyped_items: (LineWriter, Vec<u64>),
    skipped_documents: Skipped,
    skipped_deletions: Skipped,
    skipped_lines: Skipped,
}

/// What the current file has held so far.
#[derive(Default)]
pub struct FileSummary {
    /// The type of the items of each typed list.
    pub lists: Vec<TypeMeta>,
    /// Whether the last list was only an array.
    pub is_bare_array: bool,
    /// Whether there was a document that is not empty.
    pub has_documents: bool,
    /// Whether there was an object or an empty list.
    pub has_objects: bool,
    /// Whether there was a document that is only text.
    pub has_text: bool,
    pub has_tool_output: bool,
    /// The first document that is there instead of objects: its line, and what it holds.
    pub unusable_document: Option<(u64, &'static str)>,
}

impl<'a> ObjectReader<'a> {
    pub fn new(purpose: Purpose, sink: &'a mut dyn ObjectSink) -> Self {
        Self {
            sink,
            purpose,
            default: None,
            file: FileSummary::default(),
            has_objects: false,
            item_kinds: BTreeMap::new(),
            untyped_items: Default::default(),
            skipped_documents: Skipped::default(),
            skipped_deletions: Skipped::default(),
            skipped_lines: Skipped::default(),
        }
    }

    pub(super) fn start_file(&mut self) {
        (self.file, self.item_kinds, self.untyped_items) = Default::default();
    }

    pub(super) fn read(&mut self, input: BorrowedInput, limits: &Limits) -> Result<()> {
        let name = input.name.clone();
        let parsed = parse::documents(input, self.purpose, limits, self);
        self.sink.catch_up()?;
        if let Some(lines) = parsed? {
            self.file.has_tool_output = true;
            self.skipped_lines.add(lines.count, FileLine { file: &name, line: lines.first });
        }
        Ok(())
    }

    /// Takes an object that the caller built from other data.
    pub fn add(&mut self, json: &str, location: FileLine) -> Result<()> {
        self.default = None;
        let added = self.nested(json, None, location, 0);
        self.sink.catch_up().and(added)
    }

    /// Whether there has been an object, or an empty list in any file.
    pub fn has_objects(&self) -> bool {
        self.has_objects
    }

    /// Prints notes about what was skipped.
    pub fn finish(self) {
        self.skipped_documents.report("document", "with no apiVersion and kind");
        self.skipped_deletions.report("document", "with `$patch: delete`");
        self.skipped_lines.report("line", "of warnings or notes");
    }

    fn list(&mut self, api_version: &str, kind: &str) {
        (self.has_objects, self.file.has_objects) = (true, true);
        if !kind.is_empty() && self.file.lists.len() < MOST_NOTED {
            self.file
                .lists
                .push(TypeMeta { api_version: api_version.to_owned(), kind: kind.to_owned() });
        }
    }

    /// An object, or a list of them that is `depth` lists deep.
    fn object(
        &mut self,
        json: &str,
        own: (&str, &str),
        location: FileLine,
        depth: usize,
    ) -> Result<()> {
        #[derive(Deserialize)]
        struct Nested<'a> {
            #[serde(borrow)]
            items: Option<Vec<&'a RawValue>>,
            spec: Option<IgnoredAny>,
            #[serde(default)]
            metadata: BTreeMap<String, IgnoredAny>,
        }

        let (api_version, kind) = own;
        check_type(api_version, kind).with_context(|| location.to_string())?;
        (self.has_objects, self.file.has_objects) = (true, true);
        // The kind of an ordinary object can end in `List` too.
        if kind.ends_with("List")
            && let Ok(Nested { items, spec, metadata }) = serde_json::from_str(json)
            && (items.is_some() || spec.is_none() && !metadata.contains_key("name"))
        {
            check_last_page(json, location)?;
            ensure!(
                items.is_some() || json.contains("\"items\"") || self.purpose != Purpose::Dump,
                "{location}: this list has no `items`, so it looks like a cut-off file: save it again"
            );
            let mut items = items.into_iter().flatten();
            return items
                .try_for_each(|item| self.nested(item.get(), Some(own), location, depth + 1));
        }
        // The path of the file says which kind it must hold.
        if let Some(TypeMeta { api_version, kind: own }) = &self.default {
            let group = split_api_version(api_version).0;
            let asked = Asked { group, kind: own, metadata_only: false };
            asked.check_item(kind).with_context(|| location.to_string())?;
        }
        self.sink
            .add(RawObject { json, api_version, kind, location })
            .with_context(|| location.to_string())
    }

    /// An item of a list of this type, or of an array.
    fn nested(
        &mut self,
        json: &str,
        list: Option<(&str, &str)>,
        location: FileLine,
        depth: usize,
    ) -> Result<()> {
        ensure!(
            depth <= DEEPEST_LIST,
            "{location}: these lists are nested too deeply: save them one by one"
        );
        let header = Header::of(json);
        match (header.type_meta(), list) {
            (Some(own), _) => {
                list.map_or(Ok(()), |list| check_item(self.purpose, list, own.1, location))?;
                self.object(json, own, location, depth)
            }
            (None, Some((_, "List"))) => {
                bail!("{location}: this item of a List has no apiVersion or kind: add them")
            }
            (None, Some(list @ (api_version, kind))) => {
                header
                    .kind
                    .iter()
                    .try_for_each(|own| check_item(self.purpose, list, own, location))?;
                ensure!(
                    header.has_metadata,
                    "{location}: this item of a {kind} is not a complete object: save the list again"
                );
                let kind = kind.strip_suffix("List").unwrap_or(kind);
                self.object(json, (api_version, kind), location, depth)
            }
            (None, None) if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(json) => {
                items.iter().try_for_each(|item| self.nested(item.get(), None, location, depth + 1))
            }
            (None, None) => self.without_type(json, &header, location, true),
        }
    }

    /// Skips a document that is clearly not a Kubernetes object. Refuses an object that lacks its type.
    fn without_type(
        &mut self,
        json: &str,
        header: &Header,
        location: FileLine,
        is_item: bool,
    ) -> Result<()> {
        if let Some(TypeMeta { api_version, kind }) = self.default.clone() {
            ensure!(header.has_metadata, "{location}: this is not a valid {kind}");
            return self.object(json, (&api_version, &kind), location, 0);
        }
        match header {
            Header { is_internal_list: true, .. } => bail!(
                "{location}: an old kubectl printed this in its internal format, with `Items` and no \
                 kinds: save it again with a current kubectl, or use `upcheck snapshot`"
            ),
            Header { kind: Some(_), has_metadata: true, .. } => {
                bail!("{location}: this object has no apiVersion: add it")
            }
            Header { api_version: Some(_), has_metadata: true, .. } => {
                bail!(
                    "{location}: this object has no kind: add it, or check that the file is complete"
                )
            }
            Header { api_version: Some(_), has_items: true, .. } => bail!("{location}: {NO_KIND}"),
            _ => self.skipped_documents.add(1, location),
        }
        match Untyped::of(json, self.purpose) {
            Untyped::Settings => {}
            // An array of strings is usually the settings of some program.
            Untyped::Text => self.file.has_text |= !is_item,
            Untyped::Unusable(why) => {
                self.file.unusable_document.get_or_insert((location.line, why));
            }
        }
        Ok(())
    }
}

impl DocumentSink for ObjectReader<'_> {
    fn item(&mut self, json: &str, location: FileLine) -> Result<()> {
        if let Some((api_version, kind)) = Header::of(json).type_meta() {
            if self.item_kinds.len() < MOST_NOTED && !self.item_kinds.contains_key(kind) {
                self.item_kinds.insert(kind.to_owned(), location.line);
            }
            return self.object(json, (api_version, kind), location, 0);
        }
        // JSON has raw line breaks only between its tokens.
        self.untyped_items.0.push(&json.replace(['\n', '\r'], " "));
        self.untyped_items.1.push(location.line);
        Ok(())
    }

    fn document(&mut self, json: &str, had_items: bool, location: FileLine) -> Result<()> {
        self.file.has_documents |= had_items || json != "null";
        let header = Header::of(json);
        let list = header.type_meta().filter(|(_, kind)| kind.ends_with("List"));
        for (kind, line) in std::mem::take(&mut self.item_kinds) {
            list.map_or(Ok(()), |list| {
                check_item(self.purpose, list, &kind, FileLine { line, ..location })
            })?;
        }
        let (untyped, lines) = std::mem::take(&mut self.untyped_items);
        let mut lines = lines.into_iter();
        // An object may have `items` of its own.
        for page in
            untyped.finish().iter().filter(|_| list.is_some() || header.type_meta().is_none())
        {
            for (item, line) in page.lines().zip(&mut lines) {
                self.nested(item, list, FileLine { line, ..location }, 0)?;
            }
        }
        if had_items {
            self.file.is_bare_array = !json.starts_with('{');
            check_last_page(json, location)?;
        }
        match header.type_meta() {
            Some(_) if had_items && let Some((api_version, kind)) = list => {
                check_type(api_version, kind).with_context(|| location.to_string())?;
                self.list(api_version, kind.strip_suffix("List").unwrap_or(kind))
            }
            Some(_) if is_deletion(json) => self.skipped_deletions.add(1, location),
            Some(own) => self.object(json, own, location, 0)?,
            None if had_items && header.api_version.is_some() => bail!("{location}: {NO_KIND}"),
            None if had_items
                && let Some(TypeMeta { api_version, kind }) = self.default.clone() =>
            {
                self.list(&api_version, &kind);
            }
            None if had_items || json == "null" => {}
            // If a snapshot were read as a dump, its record of missing data would be lost.
            None if json.contains("\"upcheck.snapshot/") => {
                bail!(
                    "{location}: this is a snapshot: pass only that file to --from, and do not edit it"
                )
            }
            None => self.without_type(json, &header, location, false)?,
        }
        Ok(())
    }
}

/// A Kustomize patch that deletes an object.
fn is_deletion(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Patch {
        #[serde(rename = "$patch")]
        action: String,
    }
    json.contains("\"$patch\"")
        && serde_json::from_str(json).is_ok_and(|Patch { action }| action == "delete")
}
