//! Writes the events of a YAML parser as JSON, one list item or document at a time.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, anyhow, bail, ensure};
use granit_parser::{Event, ScalarStyle};
use serde_json::Value;
use serde_json::value::RawValue;
use upcheck_core::limits::{Limits, exceeded};

use super::repeated_keys::{Boundary, RepeatedKeys};
use super::scalars::resolve;
use crate::files::parse::sink::{DocumentSink, FileLine, Purpose};

/// Fields that hold only strings, so that `on` or `1e3` in them is text, quoted or not.
const STRING_MAPS: [&str; 5] = ["labels", "annotations", "matchLabels", "nodeSelector", "selector"];
const STRING_FIELDS: [&str; 2] = ["name", "namespace"];

pub const TEMPLATE: &str = "If this is a template, render it first, as `helm template` does, or give its chart to --planned with --render";

/// Replaces `<<` until its mapping has ended. No real key starts with a NUL.
const MERGE_KEY: &str = "\0<<";

pub struct JsonWriter<'a> {
    file: &'a str,
    purpose: Purpose,
    limits: &'a Limits,
    sink: &'a mut dyn DocumentSink,
    document: Document,
    /// The template that Helm's last `# Source:` comment named, and that comment's line.
    source: Option<(String, u64)>,
    /// How many bytes anchors, aliases and merges have copied.
    aliased: usize,
}

#[derive(Default)]
struct Document {
    json: Vec<u8>,
    open: Vec<Collection>,
    anchors: HashMap<usize, Vec<u8>>,
    repeated_keys: RepeatedKeys,
    had_items: bool,
    /// Where the document starts, and the source that was named before it.
    start: Option<(u64, Option<(String, u64)>)>,
}

#[derive(Default)]
struct Collection {
    is_map: bool,
    start: usize,
    line: u64,
    anchor: usize,
    /// Keys and values both count.
    nodes: usize,
    /// What the last key says about the value that follows it.
    next: Expect,
    holds_strings: bool,
    /// Its elements go to the sink as they end.
    streams: bool,
    has_merge: bool,
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Expect {
    #[default]
    Anything,
    String,
    StringMap,
    Items,
}

impl<'a> JsonWriter<'a> {
    pub fn new(
        file: &'a str,
        purpose: Purpose,
        limits: &'a Limits,
        sink: &'a mut dyn DocumentSink,
    ) -> Self {
        let document = Document::default();
        Self { file, purpose, limits, sink, document, source: None, aliased: 0 }
    }

    pub fn event(&mut self, event: &Event, line: u64) -> Result<()> {
        match *event {
            Event::Comment { ref value, .. } => {
                if let Some(template) = value.trim().strip_prefix("Source: ") {
                    self.source = Some((template.to_owned(), line));
                }
            }
            Event::Scalar { ref value, ref style, anchor_id, ref tag, .. } => {
                let is_plain = matches!(style, ScalarStyle::Plain { .. })
                    && !tag.as_ref().is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                if self.awaits_key() {
                    if anchor_id != 0 {
                        self.document.anchors.insert(anchor_id, serde_json::to_vec(&value)?);
                        self.aliased += 1 + value.len();
                    }
                    return self.key(value, is_plain, line);
                }
                let (start, expect) = self.begin(line);
                let typed = is_plain.then(|| resolve(value)).flatten();
                // Go prints an empty list so.
                self.document.had_items |=
                    expect == Expect::Items && start > 0 && typed == Some(Value::Null);
                match typed.filter(|typed| typed.is_null() || expect != Expect::String) {
                    Some(typed) => serde_json::to_writer(&mut self.document.json, &typed)?,
                    None => serde_json::to_writer(&mut self.document.json, &value)?,
                }
                self.end(start, anchor_id, line)?;
            }
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, line)?,
            Event::MappingStart { anchor_id, .. } => self.open(true, anchor_id, line)?,
            Event::SequenceStart { anchor_id, .. } => self.open(false, anchor_id, line)?,
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => self.close()?,
            Event::DocumentEnd { .. } => self.end_document()?,
            _ => {}
        }
        Ok(())
    }

    /// Takes items that were parsed elsewhere. Their lines are counted from this one.
    pub fn items(&mut self, items: &[(String, u64)], line: u64) -> Result<()> {
        let Document { open, start, .. } = &self.document;
        ensure!(
            matches!(&open[..], [_, list] if list.streams),
            "{}:{line}: these `items` are inside another value: indent them, or close its quotes",
            self.file
        );
        let source = start.as_ref().and_then(|(_, source)| source.as_ref());
        let mut items = items.iter();
        items
            .try_for_each(|(json, at)| self.sink.item(json, location(self.file, source, line + at)))
    }

    /// Whether there was an anchor or a merge.
    pub fn has_anchors(&self) -> bool {
        self.aliased > 0
    }

    fn end_document(&mut self) -> Result<()> {
        let Document { mut json, repeated_keys, had_items, start, .. } =
            std::mem::take(&mut self.document);
        let Some((line, source)) = start else { return Ok(()) };
        let has_repeat = repeated_keys.finish(self.purpose).map_err(|(key, line)| {
            anyhow!(
                "{}:{line}: a second `{key}` in one document: put `---` between objects, and check \
                 that each is complete",
                self.file
            )
        })?;
        if has_repeat {
            json = serde_json::to_vec(&serde_json::from_slice::<Entries>(&json)?)?;
        }
        self.sink.document(
            str::from_utf8(&json)?,
            had_items,
            location(self.file, source.as_ref(), line),
        )
    }

    /// Gives the sink the object before the boundary, and continues with the appended object.
    fn split_at(&mut self, Boundary { offset, line, .. }: Boundary) -> Result<()> {
        let Document { json, open, had_items, start, .. } = &mut self.document;
        let (Some((first, source)), [top]) = (start, &mut open[..]) else { return Ok(()) };
        ensure!(!top.has_merge, "{}:{line}: put `---` between objects", self.file);
        let object = format!("{}}}", str::from_utf8(&json[..offset])?);
        let location = location(self.file, source.as_ref(), std::mem::replace(first, line));
        self.sink.document(&object, std::mem::take(had_items), location)?;
        json.drain(1..json.len().min(offset + 1));
        Ok(())
    }

    fn awaits_key(&self) -> bool {
        self.document.open.last().is_some_and(|parent| parent.is_map && parent.nodes % 2 == 0)
    }

    fn key(&mut self, key: &str, is_plain: bool, line: u64) -> Result<()> {
        let (is_top, is_merge) = (self.document.open.len() == 1, is_plain && key == "<<");
        let Document { json, repeated_keys, .. } = &mut self.document;
        if is_top {
            let boundary = repeated_keys.key(key, json.len(), line, self.purpose);
            boundary.map_or(Ok(()), |boundary| self.split_at(boundary))?;
        }
        let Document { json, open, .. } = &mut self.document;
        let Some(parent) = open.last_mut() else { return Ok(()) };
        if json.len() > parent.start + 1 {
            json.push(b',');
        }
        if is_merge {
            serde_json::to_writer(&mut *json, &format!("{MERGE_KEY}{:09}", parent.nodes))?;
        } else {
            serde_json::to_writer(&mut *json, key)?;
        }
        json.push(b':');
        parent.nodes += 1;
        parent.has_merge |= is_merge;
        parent.next = match key {
            "items" if is_top => Expect::Items,
            _ if parent.holds_strings || STRING_FIELDS.contains(&key) => Expect::String,
            _ if STRING_MAPS.contains(&key) => Expect::StringMap,
            _ => Expect::Anything,
        };
        Ok(())
    }

    /// Starts a value; returns its offset and what is expected of it.
    fn begin(&mut self, line: u64) -> (usize, Expect) {
        let Document { json, open, start, .. } = &mut self.document;
        let Some(parent) = open.last_mut() else {
            *start = Some((line, self.source.clone()));
            return (0, Expect::Items);
        };
        if !parent.is_map && parent.nodes > 0 && !parent.streams {
            json.push(b',');
        }
        parent.nodes += 1;
        (json.len(), parent.next)
    }

    /// Ends the value that began at the offset `start`, on `line`.
    fn end(&mut self, start: usize, anchor: usize, line: u64) -> Result<()> {
        let Document { json, open, anchors, start: document, .. } = &mut self.document;
        if json.len() > self.limits.document_size.bytes() {
            let over = exceeded("document-size", self.limits.document_size);
            bail!("{}:{line}: this object is {over}", self.file);
        }
        if anchor != 0 {
            anchors.insert(anchor, json[start..].to_vec());
            self.aliased += json.len() - start;
        }
        if open.last().is_some_and(|parent| parent.streams) {
            let source = document.as_ref().and_then(|(_, source)| source.as_ref());
            self.sink.item(str::from_utf8(&json[start..])?, location(self.file, source, line))?;
            json.truncate(start);
        }
        if self.aliased > self.limits.yaml_alias_size.bytes() {
            let over = exceeded("yaml-alias-size", self.limits.yaml_alias_size);
            bail!("{}:{line}: the text that anchors and aliases expand to is {over}", self.file);
        }
        Ok(())
    }

    fn alias(&mut self, anchor: usize, line: u64) -> Result<()> {
        let Some(json) = self.document.anchors.get(&anchor).cloned() else {
            bail!("{}:{line}: this alias is inside the value that it refers to", self.file);
        };
        self.aliased += json.len();
        if self.awaits_key() {
            let key = serde_json::from_slice::<String>(&json);
            let key = key.map_err(|_| anyhow!("{}:{line}: a key must be text", self.file))?;
            return self.key(&key, false, line);
        }
        let (start, _) = self.begin(line);
        self.document.json.extend(json);
        self.end(start, 0, line)
    }

    fn open(&mut self, is_map: bool, anchor: usize, line: u64) -> Result<()> {
        ensure!(!self.awaits_key(), "{}:{line}: a key must be text. {TEMPLATE}", self.file);
        let (start, expect) = self.begin(line);
        let streams = !is_map && expect == Expect::Items;
        self.document.had_items |= streams;
        self.document.json.push(if is_map { b'{' } else { b'[' });
        let holds_strings = expect == Expect::StringMap;
        let collection = Collection {
            is_map,
            start,
            line,
            anchor,
            holds_strings,
            streams,
            ..Default::default()
        };
        self.document.open.push(collection);
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some(Collection { is_map, start, line, anchor, has_merge, .. }) =
            self.document.open.pop()
        else {
            return Ok(());
        };
        let json = &mut self.document.json;
        json.push(if is_map { b'}' } else { b']' });
        if has_merge {
            let Some(merged) = merge(&json[start..]) else {
                bail!("{}:{line}: `<<` takes a mapping or a list of mappings", self.file);
            };
            // Merges within merges copy the same text again and again.
            self.aliased += merged.len();
            json.truncate(start);
            json.extend(merged);
        }
        self.end(start, anchor, line)
    }
}

/// Within Helm's output, a line is counted from its `# Source:` comment.
fn location<'a>(file: &'a str, source: Option<&'a (String, u64)>, line: u64) -> FileLine<'a> {
    match source {
        Some((template, comment)) => {
            FileLine { file: template, line: line.saturating_sub(*comment).max(1) }
        }
        None => FileLine { file, line },
    }
}

/// A mapping whose values stay text. If a key repeats, the last value is kept.
type Entries<'a> = BTreeMap<String, &'a RawValue>;

/// A mapping's own keys win over merged ones, and earlier merged ones over later.
fn merge(json: &[u8]) -> Option<Vec<u8>> {
    let entries = serde_json::from_slice::<Entries>(json).ok()?.into_iter();
    let (merges, mut merged): (Entries, Entries) =
        entries.partition(|(key, _)| key.starts_with(MERGE_KEY));
    for value in merges.into_values() {
        let sources = match value.get().starts_with('[') {
            true => serde_json::from_str::<Vec<Entries>>(value.get()).ok()?,
            false => vec![serde_json::from_str(value.get()).ok()?],
        };
        for (key, value) in sources.into_iter().flatten() {
            merged.entry(key).or_insert(value);
        }
    }
    serde_json::to_vec(&merged).ok()
}
