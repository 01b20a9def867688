//! Makes a target's seeds and dictionary from the repository's own files.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use upcheck_core::limits::Limits;
use upcheck_core::resource::usual_plural;
use upcheck_input::package;

use crate::Target;
use crate::readers::{NEXT_FILE, SECRET, input, tar};

const MOST_SEEDS: usize = 400;
const LONGEST_SEED: usize = 8192;
const LONGEST_WORD: usize = 48;

/// A file, one of its YAML documents, or a code block of the documentation.
pub struct Sample<'a> {
    /// The file's ending, or the block's language.
    kind: &'a str,
    text: &'a str,
}

/// Reads the files that standard input lists. Writes `folder/*` and `folder.dict`.
pub fn write(target: &Target, folder: &Path) -> Result<()> {
    let (mut literals, mut made) = (BTreeSet::from([SECRET.to_owned()]), BTreeSet::new());
    let paths = io::stdin().lines().collect::<io::Result<Vec<_>>>()?;
    for source in target.sources {
        ensure!(paths.iter().any(|path| path.starts_with(source)), "no file matches {source}");
    }
    for path in paths {
        let mut text = String::new();
        let file = fs::read(&path).ok().and_then(|bytes| input(&bytes, &Limits::default()));
        if file.is_none_or(|mut file| file.reader.read_to_string(&mut text).is_err()) {
            continue;
        }
        if target.sources.iter().any(|source| path.starts_with(source)) {
            literals.extend(literals_in(&text));
        }
        let samples: Vec<(&str, &str)> = match path.rsplit('.').next().unwrap_or_default() {
            "md" => {
                text.split("```").skip(1).step_by(2).flat_map(|it| it.split_once('\n')).collect()
            }
            "yaml" => text.split("\n---\n").map(|text| ("yaml", text)).collect(),
            kind => vec![(kind, &text)],
        };
        made.extend(
            samples.into_iter().flat_map(|(kind, text)| (target.seeds)(&Sample { kind, text })),
        );
    }

    let words = literals.iter().filter(|word| (2..=LONGEST_WORD).contains(&word.len()));
    let escaped = |word: &String| String::from_iter(word.bytes().map(|b| format!("\\x{b:02x}")));
    let dictionary = String::from_iter(words.map(|word| format!("\"{}\"\n", escaped(word))));
    fs::write(folder.with_extension("dict"), dictionary)?;

    made.retain(|seed| seed.len() <= LONGEST_SEED);
    let step = made.len().div_ceil(MOST_SEEDS).max(1);
    let seeds = made.into_iter().step_by(step).chain(literals.into_iter().map(String::into_bytes));
    for (index, seed) in seeds.enumerate() {
        fs::write(folder.join(index.to_string()), seed)?;
    }
    Ok(())
}

/// Rust's string literals and `json!` objects, if they are on one line.
fn literals_in(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    for mut line in source.lines() {
        let object = line.find("json!({").zip(line.rfind("})"));
        found.extend(object.and_then(|(start, end)| line.get(start + 6..=end)).map(str::to_owned));
        while let Some(start) = line.find('"') {
            let mut strings = serde_json::Deserializer::from_str(&line[start..]).into_iter();
            let raw = line[start + 1..].split_once("\"#").filter(|_| line[..start].ends_with("r#"));
            let (literal, rest) = match (raw, strings.next()) {
                (Some((raw, rest)), _) => (raw.to_owned(), rest),
                (_, Some(Ok(literal))) => (literal, &line[start + strings.byte_offset()..]),
                _ => break,
            };
            found.push(literal);
            line = rest;
        }
    }
    found
}

impl Sample<'_> {
    fn text_if(&self, is_wanted: bool) -> Vec<Vec<u8>> {
        Vec::from_iter(is_wanted.then(|| self.text.into()))
    }

    /// The Kubernetes objects at any depth of a YAML sample, such as a plugin's test case.
    fn objects(&self) -> Vec<Value> {
        let limits = &Limits::default();
        let file = (self.kind == "yaml").then(|| input(self.text.as_bytes(), limits)).flatten();
        let entries = file.and_then(|file| file.entries(limits).ok()).unwrap_or_default();
        let mut pending: Vec<Value> =
            entries.iter().flat_map(|it| serde_json::from_str(&it.0)).collect();
        let mut objects = Vec::new();
        while let Some(value) = pending.pop() {
            match value {
                _ if value["kind"].is_string() && value["metadata"].is_object() => {
                    objects.push(value)
                }
                Value::Array(items) => pending.extend(items),
                Value::Object(map) => pending.extend(map.into_values()),
                _ => {}
            }
        }
        objects
    }
}

pub fn yaml(sample: &Sample) -> Vec<Vec<u8>> {
    sample.text_if(sample.kind == "yaml" && sample.text.len() < 500)
}

pub fn toml(sample: &Sample) -> Vec<Vec<u8>> {
    // Most of a plugin's manifest is the prose of its rules.
    let text = sample.text.split("\nexplanation").next().unwrap_or_default();
    Sample { text, ..*sample }.text_if(matches!(sample.kind, "toml" | "lock"))
}

pub fn snapshots(sample: &Sample) -> Vec<Vec<u8>> {
    // Each section by itself, between the first line and a last one.
    let Some((header, rest)) = sample.text.split_once('\n').filter(|_| sample.kind == "snap")
    else {
        return Vec::new();
    };
    let starts = ["{\"coverage\"", "{\"fact\"", "{\"lookup\"", "{\"discovery\"", "{\"end\""];
    let lines: Vec<&str> = rest.lines().collect();
    let sections = lines.chunk_by(|_, next| !starts.iter().any(|start| next.starts_with(start)));
    let end = |lines: &[&str]| json!({"end": {"lines": lines.len() + 1}});
    sections
        .map(|lines| format!("{header}\n{}\n{}\n", lines.join("\n"), end(lines)).into())
        .collect()
}

pub fn reports(sample: &Sample) -> Vec<Vec<u8>> {
    let report = serde_json::from_str::<Value>(sample.text).ok();
    let Some(mut report) = report.filter(|report| report["schema"] == "upcheck.report/v1") else {
        return Vec::new();
    };
    for list in ["votes", "findings"] {
        report["clusters"][0][list].as_array_mut().into_iter().for_each(|list| list.truncate(1));
    }
    let shard = |index: usize, name: &str| {
        let mut shard = report.clone();
        shard["clusters"][0]["name"] = name.into();
        shard["shard"] =
            json!({"index": index, "count": 3, "fleet": "f", "clusters": ["a", "b", "c"]});
        format!("[pod/{name}] {{\"schema\":\"upcheck.report/v1\",{}\n", {
            shard.as_object_mut().map(|shard| shard.remove("schema"));
            shard.to_string().split_off(1)
        })
    };
    vec![format!("{report:#}").into(), (shard(0, "a") + &shard(1, "b")).into()]
}

pub fn packages(sample: &Sample) -> Vec<Vec<u8>> {
    const EMPTY_COMPONENT: &[u8] = b"\0asm\x0d\0\x01\0";
    let first_line = sample.text.lines().next().filter(|_| sample.kind == "toml");
    Vec::from_iter(first_line.and_then(|line| package::pack(EMPTY_COMPONENT, line).ok()))
}

pub fn objects(sample: &Sample) -> Vec<Vec<u8>> {
    let objects = sample.objects();
    let list =
        json!({"apiVersion": "v1", "items": objects[..objects.len().min(2)], "kind": "List"});
    objects.iter().map(Value::to_string).chain([format!("{list:#}")]).map(Vec::from).collect()
}

pub fn projections(sample: &Sample) -> Vec<Vec<u8>> {
    let paths = "metadata.labels.\"a.b/c\"\nspec.containers.image\nstatus.conditions.type";
    sample.objects().iter().map(|object| format!("{paths}\n\n{object}").into()).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    drain(flate2::read::GzEncoder::new(bytes, flate2::Compression::fast()))
}

fn drain(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).expect("compression into memory");
    bytes
}

/// Each sample's first object in one of the supported formats, and short samples as they are.
pub fn files(sample: &Sample) -> Vec<Vec<u8>> {
    let Some(text) = sample.objects().first().map(Value::to_string) else { return Vec::new() };
    let bytes = text.as_bytes();
    let wrapped = match bytes.len() % 16 {
        0 => gzip(bytes),
        1 => zstd::encode_all(bytes, 1).unwrap_or_default(),
        2 => drain(liblzma::read::XzEncoder::new(bytes, 0)),
        3 => drain(bzip2::read::BzEncoder::new(bytes, bzip2::Compression::fast())),
        4 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        5 => tar([("a/b.json.gz", &*gzip(bytes))]).unwrap_or_default(),
        6 => tar([(&*format!("{}b.json", "a/".repeat(60)), bytes)]).unwrap_or_default(),
        7 => format!("Warning: a\n{text}\n==== START logs for a\nb\n==== END logs for a\n").into(),
        8 => format!("LAST DEPLOYED: a\n---\n{text}\nNOTES:\nb\n").into(),
        9 => format!("apiVersion: v1\nitems:\n- &a {text}\n- <<: *a\n  b: |\n    c\nkind: List")
            .into(),
        _ => text.into(),
    };
    [yaml(sample), vec![wrapped]].concat()
}

fn record(release: &[u8]) -> Value {
    let labels = json!({"owner": "helm", "name": "a", "version": "2", "status": "deployed"});
    json!({
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": "sh.helm.release.v1.a.v2", "namespace": "a", "labels": labels},
        "data": {"release": BASE64_STANDARD.encode(BASE64_STANDARD.encode(release))},
    })
}

fn release(object: &Value) -> Vec<u8> {
    let release = json!({
        "info": {"status": "deployed", "last_deployed": "2024-01-02T03:04:05.6+01:00"},
        "chart": {"metadata": {"name": "a", "version": "1.0.0", "kubeVersion": ">=1.22"}},
        "manifest": format!("---\n# Source: a/b.yaml\n{object}"),
    });
    release.to_string().into()
}

pub fn releases(sample: &Sample) -> Vec<Vec<u8>> {
    let Some(release) = sample.objects().first().map(release) else { return Vec::new() };
    vec![record(&release).to_string().into(), gzip(&release), release]
}

/// Each sample's first object in one of the layouts, beside the files that describe such a dump.
pub fn dumps(sample: &Sample) -> Vec<Vec<u8>> {
    let Some(object) = sample.objects().into_iter().next() else { return Vec::new() };
    let (api_version, kind) = (
        object["apiVersion"].as_str().unwrap_or("v1"),
        object["kind"].as_str().unwrap_or_default(),
    );
    let group = api_version.split_once('/').map_or("core", |(group, _)| group);
    let plural = usual_plural(kind);
    let list = |kind: &str, items: &[&Value]| json!({"apiVersion": api_version, "kind": format!("{kind}List"), "items": items});
    let own = list(kind, &[&object]);
    let files: &[(&str, Value)] = match object.to_string().len() % 6 {
        0 => &[
            ("b/cluster-info/cluster_version.json", json!({"info": {"gitVersion": "v1.30.2"}})),
            (&format!("b/cluster-resources/{plural}/a.json"), own),
            (
                "b/cluster-resources/namespaces.json",
                list("Namespace", &[&json!({"metadata": {"name": "a"}})]),
            ),
            ("b/cluster-resources/pods-errors.json", json!({"a": "pods is forbidden"})),
        ],
        1 => &[
            (
                &format!("b/cluster-resources/custom-resources/{plural}.{group}/a.json"),
                json!([object]),
            ),
            (
                "b/cluster-resources/groups.json",
                json!([{"name": group, "versions": [{"version": "v1"}], "preferredVersion": {"version": "v1"}}]),
            ),
            (
                "b/cluster-resources/resources.json",
                json!([{"groupVersion": api_version, "resources": [{"name": plural, "kind": kind, "namespaced": true}]}]),
            ),
        ],
        2 => &[
            (&format!("m/namespaces/a/{group}/{plural}.yaml"), own.clone()),
            (&format!("m/cluster-scoped-resources/{group}/{plural}.yaml"), own),
        ],
        3 => &[
            (&format!("config/{}/a.json", kind.to_lowercase()), object),
            (
                "insights-operator/gathers.json",
                json!({"status_reports": [{"name": "clusterconfig/pdbs", "errors": ["a"]}]}),
            ),
            (
                "conditional/alerts/a/api_request_counts.json",
                json!([{"resource": "a.v1.b", "removed_in_release": "1.25", "total_request_count": 1}]),
            ),
        ],
        4 => &[
            ("d/nodes.json", own),
            ("d/a/replication-controllers.json", list("ReplicationController", &[])),
        ],
        _ => &[("a.json", record(&release(&object))), ("b.json", object)],
    };
    vec![
        String::from_iter(files.iter().map(|(path, json)| format!("{NEXT_FILE}{path}\n{json}")))
            .into(),
    ]
}
