//! Releases, put together from the records of their revisions.

use std::collections::BTreeMap;
use std::rc::Rc;

use upcheck_sdk::{Cluster, Deserialize, Error, Meta, ObjectRef, Result, Subject, command};

pub struct Releases {
    /// Without those that are uninstalled.
    pub installed: Vec<Release>,
    pub complete: bool,
}

/// At least one revision, oldest first.
pub struct Release(Vec<Revision>);

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Revision {
    /// `Secret` or `ConfigMap`.
    pub kind: String,
    pub metadata: Meta,
    pub release: String,
    pub revision: u64,
    pub status: String,
    pub last_deployed: Option<String>,
    pub chart: Chart,
    pub objects: Vec<Rendered>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Chart {
    pub name: String,
    pub version: String,
    pub kube_version: String,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Rendered {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
}

impl Releases {
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        let releases = cluster.memo(Self::read);
        if releases.complete && releases.installed.is_empty() {
            return Err(Error::not_applicable("no Helm release is installed"));
        }
        Ok(releases)
    }

    fn read(cluster: &Cluster) -> Self {
        let known = cluster.known::<Revision>("releases");
        // Each storage driver sees only its own records, so one name may be two releases.
        let mut histories: BTreeMap<_, Vec<Revision>> = BTreeMap::new();
        for revision in known.objects {
            let Revision { metadata, release, kind, .. } = &*revision;
            let key = (metadata.namespace.clone(), release.clone(), kind.clone());
            histories.entry(key).or_default().push(revision.into_inner());
        }
        let releases = histories.into_values().map(|mut history| {
            history.sort_by_key(|revision| revision.revision);
            Release(history)
        });
        let installed = releases.filter(|release| release.newest().status != "uninstalled");
        Self { installed: installed.collect(), complete: known.complete }
    }
}

impl Release {
    pub fn newest(&self) -> &Revision {
        &self.0[self.0.len() - 1]
    }

    pub fn deployed(&self) -> Option<&Revision> {
        self.0.iter().rfind(|revision| revision.status == "deployed")
    }

    /// The revision that `helm upgrade` compares against, as in Helm's `prepareUpgrade`.
    pub fn compared(&self) -> Option<&Revision> {
        let newest = self.newest();
        self.deployed().or(matches!(&*newest.status, "failed" | "superseded").then_some(newest))
    }

    /// A Helm command for this release, in backticks. `rest` follows the release's name.
    pub fn command(&self, verb: &'static str, rest: &'static str) -> String {
        let Revision { kind, metadata, release, .. } = self.newest();
        let driver = if kind == "ConfigMap" { "HELM_DRIVER=configmap " } else { "" };
        let template = format!("{driver}helm {verb} {{}} {rest} --namespace {{}}");
        command!(template, release, metadata.namespace)
    }

    /// The command that deletes the records after a revision, in backticks. It changes no workload.
    pub fn delete_records_after(&self, revision: u64) -> String {
        let Revision { kind, metadata, release, .. } = self.newest();
        let (kind, namespace) = (kind.to_lowercase(), &metadata.namespace);
        let selector = format!("owner=helm,name={release},version>{revision}");
        command!("kubectl delete {} --namespace {} --selector {}", kind, namespace, selector)
    }

    /// Tells apart releases of one name under two drivers.
    pub fn key(&self) -> &str {
        &self.newest().kind
    }
}

/// A release is no object. Its records are, but their names change with each revision, and a
/// finding's id must not.
impl Subject for Release {
    fn reference(&self) -> ObjectRef {
        let Revision { metadata, release, .. } = self.newest();
        ObjectRef::new("helm.sh/v1", "Release", Some(&metadata.namespace), release)
    }
}

impl Revision {
    pub fn is_pending(&self) -> bool {
        self.status.starts_with("pending-")
    }

    /// `revision 9 (deployed) of chart ledger 1.4.0`.
    pub fn describe(&self) -> String {
        let Self { revision, status, chart: Chart { name, version, .. }, .. } = self;
        let of_chart = if name.is_empty() { "" } else { "of chart" };
        format!("revision {revision} ({status}) {of_chart} {name} {version}").trim_end().to_owned()
    }
}

/// The record that stores it.
impl Subject for Revision {
    fn reference(&self) -> ObjectRef {
        ObjectRef::new("v1", &self.kind, Some(&self.metadata.namespace), &self.metadata.name)
    }
}
