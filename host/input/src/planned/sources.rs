//! The files of `--planned` that a tool must render first: Kustomize folders, charts and the like.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Component, Path, PathBuf};

use serde_json::Value;
use upcheck_core::cluster::UnreadManifests;
use upcheck_core::limits::Limits;
use upcheck_core::text::{command, printable_name};

use super::render_it;
use crate::files::{Member, Name, Sort};

const KUSTOMIZATIONS: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// What to do with a file.
#[derive(PartialEq)]
pub enum Use {
    Read,
    /// It is part of a source, whose gap also stands for whatever is wrong with it.
    ReadIfPossible,
    /// The same, unless it holds `{{`.
    Template,
    Skip,
}

#[derive(Default)]
pub struct Sources {
    /// By their folders.
    charts: BTreeMap<PathBuf, UnreadManifests>,
    kustomizations: BTreeMap<PathBuf, UnreadManifests>,
    /// Parts of objects, which would pass for whole ones.
    patches: BTreeSet<PathBuf>,
    others: Vec<UnreadManifests>,
}

impl Sources {
    /// Takes a file that marks a source, and gives back any other.
    pub fn offer<'a>(&mut self, member: Member<'a>, limits: &Limits) -> Option<Member<'a>> {
        let (name, path) = (member.name.clone(), absolute(Path::new(&member.name)));
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let root = path.parent().unwrap_or(&path).to_owned();
        let folder = Path::new(&name).parent().filter(|it| *it != Path::new(""));
        let mut folder = folder.unwrap_or(Path::new(".")).display().to_string();
        // Helm takes a packaged chart as it is. Other tools need their files on disk.
        let (mut archive, is_chart) = (member.archive().map(str::to_owned), file == "Chart.yaml");
        if is_chart
            && member.path.matches('/').count() == 2
            && archive.as_deref().is_some_and(is_package)
        {
            folder = archive.take().unwrap_or(folder);
        }
        let source = |name: &str, what: &str, template: &str| {
            let within = archive.as_ref().and_then(|it| name.strip_prefix(it));
            let within = within.map(|path| format!(".{path}"));
            let remedy = render_it(&command(template, &[&within.as_deref().unwrap_or(name)]));
            UnreadManifests {
                name: name.to_owned(),
                is_failure: false,
                reason: format!("{} is {what}, which was not rendered", printable_name(name)),
                remedy: within.map_or("", |_| "Unpack the archive. ").to_owned() + &remedy,
            }
        };
        if is_chart {
            self.charts
                .insert(root, source(&folder, "a Helm chart", "helm template {} --include-crds"));
        } else if KUSTOMIZATIONS.contains(&&*file) {
            // One that does not parse is a gap all the same.
            for (json, _) in member.entries(limits).unwrap_or_default() {
                let patches = patches(&serde_json::from_str(&json).unwrap_or_default());
                self.patches.extend(patches.iter().map(|patch| absolute(&root.join(patch))));
            }
            let gap = source(&folder, "a Kustomize folder", "kubectl kustomize {}");
            self.kustomizations.insert(root, gap);
        } else if file.starts_with("helmfile.y") || root.ends_with("helmfile.d") {
            self.others.push(source(
                &name,
                "a helmfile",
                "helmfile --file {} template --include-crds",
            ));
        } else if Name::new(&name).ending() == "jsonnet" {
            self.others.push(source(&name, "Jsonnet", "jsonnet {}"));
        } else {
            return Some(member);
        }
        None
    }

    /// Once every file has been offered.
    pub fn use_of(&self, member: &Member) -> Use {
        if member.is_stdin() {
            return Use::Read;
        }
        let path = absolute(Path::new(&member.name));
        let within_chart = self.chart_of(&path).and_then(|chart| path.strip_prefix(chart).ok());
        let is_in_kustomization = path.ancestors().any(|it| self.kustomizations.contains_key(it));
        match within_chart {
            _ if self.patches.contains(&path) => Use::Skip,
            // A chart's values decide whether those of its subcharts are installed.
            Some(inner) if inner.starts_with("crds") && member.sort == Sort::Manifest => {
                Use::ReadIfPossible
            }
            Some(inner) if inner.starts_with("templates") && member.sort == Sort::Manifest => {
                Use::Template
            }
            Some(inner) if !member.is_alone() || inner.starts_with("charts") => Use::Skip,
            Some(_) if member.file_name().is_values() => Use::Skip,
            Some(_) => Use::ReadIfPossible,
            None if is_in_kustomization => Use::ReadIfPossible,
            None => Use::Read,
        }
    }

    /// The outermost one.
    fn chart_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.ancestors().filter(|folder| self.charts.contains_key(*folder)).last()
    }

    pub fn finish(self) -> Vec<UnreadManifests> {
        // A subchart is rendered with its parent.
        let is_subchart = |folder: &Path| {
            let is_charts = |it: &&Path| it.ends_with("charts");
            folder
                .ancestors()
                .filter(is_charts)
                .filter_map(Path::parent)
                .any(|it| self.charts.contains_key(it))
        };
        let charts = self.charts.iter().filter(|(folder, _)| !is_subchart(folder));
        charts
            .chain(&self.kustomizations)
            .map(|(_, gap)| gap)
            .chain(&self.others)
            .cloned()
            .collect()
    }
}

fn is_package(archive: &str) -> bool {
    [".tgz", ".tar.gz"].iter().any(|ending| archive.ends_with(ending))
        && Path::new(archive).is_file()
}

/// The files that a kustomization applies to its objects, or makes data of.
fn patches(kustomization: &Value) -> Vec<String> {
    let list = |value: &'_ Value, key: &str| value[key].as_array().cloned().unwrap_or_default();
    let keys =
        ["patches", "patchesStrategicMerge", "patchesJson6902", "replacements", "transformers"];
    let generators = ["configMapGenerator", "secretGenerator"].map(|key| list(kustomization, key));
    let data = generators.iter().flatten().flat_map(|generator| list(generator, "files"));
    let path = |entry: Value| {
        let path = entry.as_str().or(entry["path"].as_str())?;
        // A generator's file is written as `KEY=PATH`.
        Some(path.split_once('=').map_or(path, |(_, path)| path).to_owned())
    };
    keys.iter().flat_map(|key| list(kustomization, key)).chain(data).filter_map(path).collect()
}

/// It may lead into an archive, so the disk cannot be asked.
fn absolute(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            Component::ParentDir => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}
