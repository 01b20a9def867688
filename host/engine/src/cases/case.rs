//! One case, as it is written under a plugin's `cases/`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, ensure};
use cap_std::fs::Dir;
use futures_util::future::BoxFuture;
use jiff::Timestamp;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use upcheck_core::config::NodeUpgrade;
use upcheck_core::config::settings::Settings;
use upcheck_core::context::Hop;
use upcheck_core::facts::{Answer, Answers, FactName, LookupKind};
use upcheck_core::limits::Limits;
use upcheck_core::report::CheckScope;
use upcheck_core::time;
use upcheck_core::version::{KubeVersion, ServerVersion, Target};
use upcheck_input::files::{FileRef, Input};
use upcheck_input::snapshot::Snapshot;

use super::expectation::Expectation;
use crate::check::verified_target;
use crate::inputs::Inputs;
use crate::sandbox::LookupProvider;
use crate::source::ClusterSource;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Case {
    #[serde(rename = "name")]
    pub title: String,
    current: Option<ServerVersion>,
    target: Option<Target>,
    /// Runs the rules of the phase `verify`. A case with `before` always does.
    #[serde(default)]
    verify: bool,
    pub before: Option<Before>,
    pub plan_start: Option<KubeVersion>,
    pub plan_end: Option<KubeVersion>,
    pub now: Option<Timestamp>,
    pub started: Option<Timestamp>,
    #[serde(default, deserialize_with = "planned_time")]
    pub at: Option<Timestamp>,
    #[serde(default)]
    from: Vec<String>,
    snapshot: Option<String>,
    /// The content of the file `snapshot`.
    #[serde(skip)]
    saved: Vec<u8>,
    #[serde(default)]
    cluster: Vec<Value>,
    #[serde(default)]
    planned: Vec<Value>,
    #[serde(default)]
    pub no_cluster: bool,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub node_upgrades: Vec<NodeUpgrade>,
    #[serde(default)]
    pub partial: Vec<String>,
    #[serde(default)]
    pub forbidden: Vec<String>,
    #[serde(default)]
    facts: BTreeMap<FactName, Vec<Value>>,
    /// Answers by kind of lookup and key. A kind that is left out is not allowed.
    #[serde(default)]
    lookups: BTreeMap<LookupKind, BTreeMap<String, Value>>,
    pub expect: Expectation,
    #[serde(default)]
    pub near_miss: BTreeSet<String>,
}

/// The cluster before its upgrade. It starts from the case's `from`, as the case's own cluster does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Before {
    current: Option<ServerVersion>,
    pub now: Option<Timestamp>,
    #[serde(default)]
    cluster: Vec<Value>,
}

impl Before {
    pub(super) fn source(&self) -> ClusterSource {
        let (files, current) = (vec![list("before", &self.cluster)], self.current.clone());
        ClusterSource::Files { files, current, assume_complete: true }
    }
}

fn list(name: &str, items: &[Value]) -> FileRef {
    FileRef::memory(name, json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string())
}

/// A later object replaces an earlier one, so that a case states only what it changes.
fn lay_over(shared: &[Value], own: &mut Vec<Value>) {
    let objects = shared.iter().cloned().chain(own.drain(..)).map(|object| {
        let metadata = &object["metadata"];
        (json!([object["kind"], metadata["namespace"], metadata["name"]]).to_string(), object)
    });
    *own = BTreeMap::from_iter(objects).into_values().collect();
}

fn planned_time<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Timestamp>, D::Error> {
    let time = time::parse(&String::deserialize(value)?);
    time.map(Some).map_err(|why| D::Error::custom(format!("`at`: {why}")))
}

/// A folder of cases. A case cannot read a file outside it.
pub struct CaseFolder {
    path: PathBuf,
    dir: Dir,
    /// The names of the YAML files directly in the folder.
    pub files: BTreeSet<String>,
}

impl CaseFolder {
    pub fn open(path: &Path) -> Result<Self> {
        let context = || format!("cannot list {}: a plugin's cases go there", path.display());
        let dir =
            Dir::open_ambient_dir(path, cap_std::ambient_authority()).with_context(context)?;
        let mut files = BTreeSet::new();
        for entry in dir.entries().with_context(context)? {
            files.insert(entry.with_context(context)?.file_name().to_string_lossy().into_owned());
        }
        files.retain(|name| name.ends_with(".yaml") || name.ends_with(".yml"));
        Ok(Self { path: path.to_owned(), dir, files })
    }

    pub fn load_all(&self, limits: &Limits) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for name in &self.files {
            cases.extend(self.load(name, limits)?);
        }
        Ok(cases)
    }

    /// The cases in one of the files.
    pub fn load(&self, name: &str, limits: &Limits) -> Result<Vec<Case>> {
        let open = |name: &str| {
            let path = self.path.join(name).display().to_string();
            let file = self.dir.open(name).with_context(|| format!("cannot open {path}"))?;
            Input::new(path, file, limits)
        };
        let mut cases = Vec::new();
        let input = open(name)?;
        let file = input.name.clone();
        for (json, line) in input.entries(limits)? {
            let document: Value = serde_json::from_str(&json)?;
            let mut case =
                Case::deserialize(document).map_err(|error| anyhow!("{file}:{line}: {error}"))?;
            case.title = format!("{file}:{line}: {}", case.title);
            if let Some(name) = &case.snapshot {
                ensure!(
                    case.from.is_empty() && case.cluster.is_empty() && !case.no_cluster,
                    "{}: a snapshot is a whole cluster: leave out `from`, `cluster` and `no-cluster`",
                    case.title
                );
                let path = self.path.join(name);
                let context = || format!("{}: cannot read {}", case.title, path.display());
                case.saved = self.dir.read(name).with_context(context)?;
            }
            let mut shared = Vec::new();
            for name in &case.from {
                open(name).with_context(|| case.title.clone())?.objects(limits, &mut |found| {
                    let mut object: Value = serde_json::from_str(found.json)?;
                    (object["apiVersion"], object["kind"]) =
                        (found.api_version.into(), found.kind.into());
                    shared.push(object);
                    Ok(())
                })?;
            }
            lay_over(&shared, &mut case.cluster);
            case.before.iter_mut().for_each(|before| lay_over(&shared, &mut before.cluster));
            cases.push(case);
        }
        Ok(cases)
    }
}

impl Case {
    pub(super) fn scope(&self) -> CheckScope {
        let (no_cluster, at, verify) =
            (self.no_cluster, self.at, self.verify || self.before.is_some());
        CheckScope { no_cluster, at, verify, ..CheckScope::default() }
    }

    pub(super) fn target(&self, snapshot: &Snapshot) -> Result<Target> {
        match self.scope().verify {
            true => {
                verified_target(self.target.clone(), snapshot).context("give the case a `target`")
            }
            false => Ok(self.target.clone().unwrap_or_default()),
        }
    }

    pub(super) fn inputs(&self) -> (ClusterSource, Inputs) {
        let file = match &self.snapshot {
            Some(name) => FileRef::memory(name, &self.saved),
            None => list("cluster", &self.cluster),
        };
        let source = match self.no_cluster {
            true => ClusterSource::NoCluster,
            false => ClusterSource::Files {
                files: vec![file],
                current: self.current.clone(),
                assume_complete: true,
            },
        };
        let facts = self.facts.iter().map(|(name, entries)| {
            (name.clone(), FileRef::memory(name.as_str(), json!(entries).to_string()))
        });
        let (planned, facts) = (vec![list("planned", &self.planned)], facts.collect());
        (source, Inputs { planned, facts, ..Inputs::default() })
    }

    /// With `plan-start` or `plan-end`, the case is one hop of a plan.
    pub(super) fn hop(
        &self,
        current: Option<KubeVersion>,
        target: Option<KubeVersion>,
    ) -> Option<Hop> {
        self.plan_start.or(self.plan_end)?;
        let (start, end) = (self.plan_start.or(current)?, self.plan_end.or(target)?);
        let hops = |to: KubeVersion| usize::from(to.minor.saturating_sub(start.minor)).max(1);
        let index = self.plan_start.map_or(0, |_| current.map_or(1, hops));
        Some(Hop { index, count: hops(end).max(index + 1), start, end })
    }

    pub fn objects_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let before = self.before.iter_mut().flat_map(|before| &mut before.cluster);
        let others = before.chain(&mut self.planned).chain(self.facts.values_mut().flatten());
        self.cluster.iter_mut().chain(others)
    }

    /// The answers to the lookups that the case allows, as a snapshot would have recorded them.
    pub fn answers(&self) -> Answers {
        let allowed = |answers: &BTreeMap<String, Value>| {
            let given = answers.iter().filter(|(_, json)| !json.is_null());
            given.map(|(key, json)| (key.clone(), Answer::Found(json.clone()))).collect()
        };
        self.lookups.iter().map(|(kind, answers)| (*kind, allowed(answers))).collect()
    }

    /// The answers in a case replace those in its snapshot.
    pub(super) fn lookups(&self, recorded: Arc<dyn LookupProvider>) -> Arc<dyn LookupProvider> {
        if self.lookups.is_empty() { recorded } else { Arc::new(CaseLookups(self.lookups.clone())) }
    }
}

struct CaseLookups(BTreeMap<LookupKind, BTreeMap<String, Value>>);

impl LookupProvider for CaseLookups {
    fn ask<'a>(&'a self, kind: LookupKind, keys: &'a [String]) -> BoxFuture<'a, Vec<Answer>> {
        let given = |key| self.0.get(&kind).map(|answers| answers.get(key).or(answers.get("*")));
        let answer = |key: &'a String| match given(key.as_str()) {
            Some(Some(Value::Null)) => Answer::NotAllowed,
            Some(Some(json)) => Answer::Found(json.clone()),
            Some(None) => Answer::Failed(format!("the case has no answer for {key}")),
            None => Answer::NotAllowed,
        };
        Box::pin(std::future::ready(keys.iter().map(answer).collect()))
    }
}
