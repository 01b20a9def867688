//! The fact `helm-releases`: picks the revisions that matter from Helm's records, and decodes them.
//!
//! A record holds the chart's values and every rendered Secret. Only what [`decode`] returns
//! leaves this module, and no error quotes a record.

mod manifest;
pub(crate) mod templates;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Read as _};
use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use upcheck_core::coverage::State;
use upcheck_core::fields::Fields;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::text::join_some;

use crate::deep_json;
use crate::intake::Intake;
use crate::snapshot::Records;
use crate::snapshot::pages::PageWriter;

const DEPLOYED: &str = "deployed";

/// The records seen so far, of which each release keeps at most two.
#[derive(Default)]
pub struct Releases {
    /// By namespace, name and kind of storage.
    releases: BTreeMap<(String, String, &'static str), Revisions>,
    /// Records without the labels that name their release and revision.
    unlabelled: Vec<String>,
}

#[derive(Default)]
struct Revisions {
    newest: Option<Revision>,
    deployed: Option<Revision>,
}

#[derive(Clone)]
struct Revision {
    number: u64,
    record: String,
    /// JSON, which is much smaller than a `Value`. `None` while only its metadata has been seen.
    decoded: Option<Result<Arc<str>, String>>,
}

#[derive(Deserialize)]
struct Record<'a> {
    metadata: Metadata,
    #[serde(borrow)]
    data: Option<&'a serde_json::value::RawValue>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Metadata {
    namespace: String,
    name: String,
    labels: Option<BTreeMap<String, Value>>,
}

impl Releases {
    /// Takes any Secret or ConfigMap. With `metadata_only`, it is noted for [`Self::undecoded`].
    pub fn offer(&mut self, kind: &'static str, json: &str, metadata_only: bool, limits: &Limits) {
        let Ok(Record { metadata, data }) = serde_json::from_str(json) else { return };
        let Metadata { namespace, name: record, labels } = metadata;
        let label = |key: &str| labels.as_ref()?.get(key)?.as_str();
        if label("owner") != Some("helm") {
            return;
        }
        let (Some(release), Some(Ok(number))) = (label("name"), label("version").map(str::parse))
        else {
            // Anyone can use this label. The object is a record only if it has Helm's name too.
            let is_record = record.starts_with("sh.helm.release.");
            return self.unlabelled.extend(
                is_record.then(|| format!("{kind} {namespace}/{record} (it lacks Helm's labels)")),
            );
        };

        let kept = self.releases.entry((namespace, release.to_owned(), kind)).or_default();
        let slots = [
            Some(&mut kept.newest),
            (label("status") == Some(DEPLOYED)).then_some(&mut kept.deployed),
        ];
        let mut revision = None;
        for slot in slots
            .into_iter()
            .flatten()
            .filter(|slot| slot.as_ref().is_none_or(|kept| kept.number <= number))
        {
            let mut offered = revision
                .get_or_insert_with(|| {
                    let decoded =
                        (!metadata_only).then(|| decode(kind, data.map(|data| data.get()), limits));
                    let decoded = decoded.map(|it| it.map(|entry| entry.to_string().into()));
                    Revision { number, record: record.clone(), decoded }
                })
                .clone();
            if let Some(earlier) =
                slot.as_ref().filter(|kept| kept.number == number && kept.decoded.is_some())
                && offered.decoded.is_some()
                && earlier.decoded != offered.decoded
            {
                offered.decoded = Some(Err("it appears twice, with different content".to_owned()));
            }
            *slot = Some(offered);
        }
    }

    /// The namespace, release and revision of each record that matters and is not decoded yet.
    pub fn undecoded(&self, kind: &str) -> Vec<(String, String, u64)> {
        let of_kind = self.releases.iter().filter(|((_, _, storage), _)| *storage == kind);
        let records = of_kind.flat_map(|((namespace, release, _), kept)| {
            let pending = kept.revisions().filter(|(revision, _)| revision.decoded.is_none());
            pending.map(|(revision, _)| (namespace.clone(), release.clone(), revision.number))
        });
        records.collect()
    }

    pub fn merge(&mut self, other: Self) {
        self.releases.extend(other.releases);
        self.unlabelled.extend(other.unlabelled);
    }

    /// `storage` is how completely Secrets and ConfigMaps were read.
    pub fn finish(self, storage: State, intake: &Intake) -> Records {
        let (mut pages, mut unread) = (PageWriter::default(), self.unlabelled);
        for ((namespace, release, kind), kept) in &self.releases {
            for (Revision { number, record, decoded }, newest) in kept.revisions() {
                let decoded =
                    decoded.clone().unwrap_or_else(|| Err("it could not be fetched".to_owned()));
                let entry = decoded.and_then(|json| {
                    let mut entry: Value = deep_json::parse(&*json).expect("JSON that we wrote");
                    let own = json!({
                        "apiVersion": "v1",
                        "kind": kind,
                        "metadata": {"namespace": namespace, "name": record},
                        "release": release,
                        "revision": number,
                        "newest": newest,
                    });
                    own.as_object()
                        .into_iter()
                        .flatten()
                        .for_each(|(key, value)| entry[key] = value.clone());
                    intake
                        .take_entry(&entry.to_string(), &Fields::All)
                        .map_err(|why| why.to_string())
                });
                match entry {
                    Ok(entry) => pages.push(&entry),
                    Err(why) => unread.push(format!("{kind} {namespace}/{record} ({why})")),
                }
            }
        }
        unread.sort();
        unread.dedup();
        let pages = pages.finish();
        let state = match storage.gap() {
            None if unread.is_empty() => State::Complete,
            None => {
                State::Partial(format!("cannot decode the Helm record in {}", join_some(unread, 3)))
            }
            Some(_) if pages.objects() > 0 => storage.with_some_objects(),
            Some(_) => storage,
        };
        Records { state, pages }
    }
}

impl Revisions {
    /// Each revision once, the older first, and whether it is the newest.
    fn revisions(&self) -> impl Iterator<Item = (&Revision, bool)> {
        let newest = self.newest.as_ref().map(|revision| revision.number);
        let older = self.deployed.iter().filter(move |deployed| Some(deployed.number) != newest);
        older
            .map(|revision| (revision, false))
            .chain(self.newest.iter().map(|revision| (revision, true)))
    }
}

#[derive(Deserialize)]
struct Release {
    info: Info,
    chart: Option<Chart>,
    manifest: Option<String>,
}

#[derive(Deserialize)]
struct Info {
    status: String,
    last_deployed: Option<String>,
}

#[derive(Default, Deserialize)]
struct Chart {
    metadata: Option<ChartMetadata>,
    templates: Option<Vec<templates::Template>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ChartMetadata {
    name: Option<String>,
    version: Option<String>,
    app_version: Option<String>,
    kube_version: Option<String>,
}

/// A record is JSON, usually in gzip, in base64; a Secret's data adds a second base64.
fn decode(kind: &str, data: Option<&str>, limits: &Limits) -> Result<Value, String> {
    #[derive(Deserialize)]
    struct Data<'a> {
        #[serde(borrow)]
        release: Cow<'a, str>,
    }

    let Data { release } =
        data.and_then(|data| serde_json::from_str(data).ok()).ok_or("it has no data")?;
    let mut bytes = STANDARD.decode(release.trim_ascii()).map_err(|_| "it is not base64")?;
    if kind == "Secret" {
        bytes = STANDARD.decode(bytes.trim_ascii()).map_err(|_| "it is not base64")?;
    }
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let limit = limits.document_size;
        let mut gzip =
            flate2::read::GzDecoder::new(Cursor::new(std::mem::take(&mut bytes))).take(limit.0);
        if gzip.read_to_end(&mut bytes).map_err(|_| "its gzip is damaged")? >= limit.bytes() {
            return Err(format!("it is {}", exceeded("document-size", limit)));
        }
    }
    let Release { info, chart, manifest } =
        serde_json::from_slice(&bytes).map_err(|_| "it is not a release")?;
    let mut objects = manifest::identities(&manifest.unwrap_or_default(), limits)
        .map_err(|error| format!("{error:#}"))?;
    let chart = chart.unwrap_or_default();
    templates::name_values(&mut objects, &chart.templates.unwrap_or_default());
    Ok(json!({
        "status": info.status,
        "lastDeployed": info.last_deployed.and_then(|time| time.parse::<jiff::Timestamp>().ok()),
        "chart": chart.metadata.unwrap_or_default(),
        "objects": objects,
    }))
}
