//! The snapshot file: zstd-compressed JSON lines. `docs/snapshots.md` gives the format.

use std::io::{BufRead as _, Read as _, Write};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use upcheck_core::cluster::{ClusterInfo, Provenance};
use upcheck_core::coverage::{Query, State};
use upcheck_core::discovery::Discovery;
use upcheck_core::facts::{Answer, DISCOVERY, FactName, LookupKind, PLANNED};
use upcheck_core::fields::Fields;
use upcheck_core::filter::HashKey;
use upcheck_core::limits::{Size, exceeded};
use upcheck_core::selection::{Selection, WrittenField};
use upcheck_core::version::Target;

use crate::files::Input;
use crate::intake::{Intake, IntakeOptions};
use crate::need_set::NeedSet;
use crate::snapshot::pages::{Conflict, PageWriter, Pages, SortingWriter};
use crate::snapshot::{Listing, Records, Snapshot};

const FORMAT: &str = "upcheck.snapshot/v2";
/// The same lines, with whole objects and so with no `fields`.
const FIRST_FORMAT: &str = "upcheck.snapshot/v1";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct FirstLine {
    format: String,
    #[serde(default)]
    tool: String,
    #[serde(default)]
    cluster: ClusterInfo,
    lookups_target: Option<Target>,
    hash_key: Option<HashKey>,
}

/// A line that is not an object.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Record {
    Discovery(Discovery),
    /// Its objects follow, one to a line.
    Coverage(Coverage),
    /// Its entries follow, one to a line.
    Fact(Fact),
    Lookup {
        kind: LookupKind,
        key: String,
        answer: Answer,
    },
    /// The number of lines before it, which shows whether the file has lost any.
    End {
        lines: u64,
    },
}

#[derive(Serialize, Deserialize)]
struct Coverage {
    query: Query,
    #[serde(flatten)]
    state: State,
    namespaced: bool,
    /// Null for whole objects.
    fields: Option<Vec<WrittenField>>,
    objects: usize,
}

#[derive(Serialize, Deserialize)]
struct Fact {
    name: FactName,
    #[serde(flatten)]
    state: State,
    fields: Option<Vec<WrittenField>>,
    objects: usize,
}

pub fn write(snapshot: &Snapshot, out: impl Write) -> std::io::Result<()> {
    let mut out = Writer { out: zstd::Encoder::new(out, 3)?, lines: 0 };
    out.out.include_checksum(true)?;
    let (format, tool, nothing) =
        (FORMAT.to_owned(), upcheck_core::TOOL.to_owned(), &Pages::default());
    let (cluster, lookups_target) = (snapshot.cluster.clone(), snapshot.lookups_target.clone());
    let hash_key = Some(snapshot.hash_key);
    out.section(&FirstLine { format, tool, cluster, lookups_target, hash_key }, nothing)?;
    if let Some(discovery) = &snapshot.discovery {
        out.section(&Record::Discovery(discovery.clone()), nothing)?;
    }
    for Listing { query, namespaced, fields, records } in snapshot.listings.iter().cloned() {
        let (Records { state, pages }, fields) = (records, fields.written());
        let coverage = Coverage { query, state, namespaced, fields, objects: pages.objects() };
        out.section(&Record::Coverage(coverage), &pages)?;
    }
    for (name, Records { state, pages }) in snapshot.facts.clone() {
        if ![PLANNED, DISCOVERY].contains(&name) {
            let fields = snapshot.fact_fields.get(&name).and_then(Selection::written);
            let fact = Fact { name, state, fields, objects: pages.objects() };
            out.section(&Record::Fact(fact), &pages)?;
        }
    }
    for (kind, answers) in &snapshot.lookups {
        for (key, answer) in answers.clone() {
            out.section(&Record::Lookup { kind: *kind, key, answer }, nothing)?;
        }
    }
    out.section(&Record::End { lines: out.lines }, nothing)?;
    out.out.finish()?.flush()
}

struct Writer<W: Write> {
    out: zstd::Encoder<'static, W>,
    lines: u64,
}

impl<W: Write> Writer<W> {
    fn section(&mut self, head: &impl Serialize, objects: &Pages) -> std::io::Result<()> {
        self.lines += 1 + objects.objects() as u64;
        writeln!(self.out, "{}", serde_json::to_string(head)?)?;
        objects.iter().try_for_each(|page| self.out.write_all(page.as_bytes()))
    }
}

pub fn read(input: Input, needs: &NeedSet, intake: &Intake) -> Result<Snapshot> {
    let mut lines =
        LineReader { input, text: String::new(), number: 0, limit: intake.limits.document_size };
    read_records(&mut lines, needs, intake)
        .with_context(|| format!("{}:{}", lines.input.name, lines.number))
}

fn read_records(lines: &mut LineReader, needs: &NeedSet, intake: &Intake) -> Result<Snapshot> {
    let header: serde_json::Value = lines.parse()?;
    ensure!(
        header["format"] == FORMAT || header["format"] == FIRST_FORMAT,
        "this upcheck reads {FORMAT}: upgrade it to open this snapshot"
    );
    let FirstLine { cluster, lookups_target, hash_key, .. } =
        serde_json::from_value(header).map_err(|_| damaged())?;
    let mut snapshot = Snapshot {
        cluster,
        lookups_target,
        hash_key: hash_key.unwrap_or(intake.hash_key),
        provenance: Provenance::Saved,
        ..Snapshot::default()
    };
    let kept = |fields: Option<Vec<WrittenField>>| {
        Selection::parse(fields.as_deref()).map_err(|_| damaged())
    };
    loop {
        match lines.parse()? {
            Record::Discovery(discovery) => snapshot.discovery = Some(discovery),
            Record::Coverage(Coverage { query, state, namespaced, fields, objects }) => {
                let pages = read_objects(
                    lines,
                    objects,
                    &query,
                    needs.fields_for(&query).as_ref(),
                    intake,
                )?;
                let records = Records { state, pages };
                snapshot.listings.push(Listing {
                    query,
                    namespaced,
                    fields: kept(fields)?,
                    records,
                });
            }
            Record::Fact(Fact { name, state, fields, objects }) => {
                if fields.is_some() {
                    snapshot.fact_fields.insert(name.clone(), kept(fields)?);
                }
                let mut pages = PageWriter::default();
                for _ in 0..objects {
                    lines.parse::<IgnoredAny>()?;
                    pages.push(&intake.take_entry(&lines.text, &Fields::All)?);
                }
                snapshot.facts.insert(name, Records { state, pages: pages.finish() });
            }
            Record::Lookup { kind, key, answer } => {
                snapshot.lookups.entry(kind).or_default().insert(key, answer);
            }
            Record::End { lines: count } if count == lines.number - 1 => break,
            Record::End { .. } => return Err(damaged()),
        }
    }
    // Reading to the end also checks zstd's checksum.
    ensure!(
        !lines.advance()?,
        "there is more data after the end of the snapshot: use one snapshot at a time"
    );
    Ok(snapshot)
}

/// Objects are redacted again, because redaction may have become stricter since they were saved.
fn read_objects(
    lines: &mut LineReader,
    count: usize,
    query: &Query,
    fields: Option<&Fields>,
    intake: &Intake,
) -> Result<Pages> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Type {
        api_version: String,
        kind: String,
    }

    let mut objects = SortingWriter::default();
    for _ in 0..count {
        let Some(fields) = fields else {
            lines.advance()?;
            continue;
        };
        let Type { api_version, kind } = &lines.parse()?;
        let options = IntakeOptions {
            fields,
            api_version,
            kind,
            keep_configmap_data: query.keeps_configmap_data(),
        };
        let object = intake.take_without_digest(&lines.text, &options)?;
        objects.push(&object)?;
    }
    objects.finish().map_err(|Conflict(_)| damaged())
}

fn damaged() -> anyhow::Error {
    anyhow!("the snapshot is damaged or cut off: copy it again, or take a new one")
}

struct LineReader {
    input: Input,
    text: String,
    number: u64,
    limit: Size,
}

impl LineReader {
    fn advance(&mut self) -> Result<bool> {
        self.text.clear();
        self.number += 1;
        let read = (&mut self.input.reader).take(self.limit.0).read_line(&mut self.text);
        let length = read.map_err(|error| anyhow!(error).context(damaged()))?;
        if length >= self.limit.bytes() {
            bail!("this object is {}", exceeded("document-size", self.limit));
        }
        Ok(length > 0)
    }

    fn parse<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.advance()?;
        serde_json::from_str(&self.text).map_err(|_| damaged())
    }
}
