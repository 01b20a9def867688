//! Finds which cluster a dump comes from, its version, and the time of the dump.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use jiff::Timestamp;
use serde_json::Value;
use upcheck_core::cluster::{CLOCK_SLACK, ClusterInfo};
use upcheck_core::fields::Fields;
use upcheck_core::version::{KubeVersion, OpenShiftVersion, ServerVersion};

use super::metadata::DumpMetadata;
use crate::files::RawObject;

/// These cannot be deleted, so a cluster always has the same UIDs for them.
const PERMANENT_NAMESPACES: [&str; 3] = ["default", "kube-public", "kube-system"];
const CONTROL_PLANE: [&str; 2] =
    ["node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"];

#[derive(Default)]
pub struct ClusterIdentity {
    pub namespaces: BTreeSet<String>,
    /// The UIDs of objects that a cluster has only one of, and where each was first seen.
    uids: BTreeMap<String, BTreeMap<String, String>>,
    /// The times of the two objects that changed last, the newest first.
    newest: [Option<Timestamp>; 2],
    newest_object: Value,
    /// The newest time that is in the future, which a wrong clock can cause.
    future: Option<Timestamp>,
    /// From the API server's pods, or from OpenShift's operator for it.
    api_servers: Vec<ServerVersion>,
    control_plane_kubelets: Vec<ServerVersion>,
    /// The Kubernetes minor of OpenShift's last completed release, and of its desired release.
    openshift: Vec<ServerVersion>,
}

impl ClusterIdentity {
    pub fn observe(&mut self, raw: &RawObject) {
        match newest_timestamp(raw.json) {
            Some(time) if time > Timestamp::now() + CLOCK_SLACK => {
                self.future = self.future.max(Some(time));
            }
            time if time > self.newest[1] => {
                // A collector may save an object twice.
                let (object, [first, _]) = (select_fields(raw, &[]), self.newest);
                if object != self.newest_object {
                    self.newest[1] = first.min(time);
                }
                if time > first {
                    (self.newest[0], self.newest_object) = (time, object);
                }
            }
            _ => {}
        }
        let has = |text: &str| memchr::memmem::find(raw.json.as_bytes(), text.as_bytes()).is_some();
        match (raw.api_version, raw.kind) {
            ("v1", "Namespace") => {
                let metadata = &select_fields(raw, &[])["metadata"];
                let name = metadata["name"].as_str().unwrap_or_default();
                self.namespaces.insert(name.to_owned());
                if PERMANENT_NAMESPACES.contains(&name) {
                    self.add_uid(format!("Namespace {name}"), &metadata["uid"], raw);
                }
            }
            ("v1", "Pod") if has("\"kube-apiserver\"") => self.observe_pod(&select_fields(
                raw,
                &[
                    "metadata.annotations",
                    "spec.containers.name",
                    "spec.containers.image",
                    "spec.containers.command",
                    "spec.containers.args",
                ],
            )),
            ("v1", "Node") if CONTROL_PLANE.into_iter().any(has) => {
                let node = select_fields(raw, &["metadata.labels", "status.nodeInfo"]);
                let is_control_plane =
                    CONTROL_PLANE.iter().any(|key| node["metadata"]["labels"].get(key).is_some());
                let kubelet = version(&node["status"]["nodeInfo"]["kubeletVersion"]);
                self.control_plane_kubelets.extend(kubelet.filter(|_| is_control_plane));
            }
            ("config.openshift.io/v1", "ClusterOperator") => {
                let operator = select_fields(raw, &["status.versions"]);
                let operands = list(&operator["status"]["versions"])
                    .filter(|it| it["name"] == "kube-apiserver");
                self.api_servers.extend(operands.filter_map(|it| version(&it["version"])));
            }
            ("config.openshift.io/v1", "ClusterVersion") => {
                let object =
                    select_fields(raw, &["spec.clusterID", "status.history", "status.desired"]);
                self.add_uid("ClusterVersion".to_owned(), &object["spec"]["clusterID"], raw);
                let completed =
                    list(&object["status"]["history"]).find(|it| it["state"] == "Completed");
                let shipped = |release: &Value| {
                    let release: OpenShiftVersion = release["version"].as_str()?.parse().ok()?;
                    release.kubernetes.to_string().parse().ok()
                };
                self.openshift.extend(
                    completed.into_iter().chain([&object["status"]["desired"]]).filter_map(shipped),
                );
            }
            _ => {}
        }
    }

    /// Only a static pod in `kube-system` is the cluster's own API server.
    fn observe_pod(&mut self, pod: &Value) {
        let metadata = &pod["metadata"];
        if metadata["namespace"] == "kube-system"
            && metadata["annotations"].get("kubernetes.io/config.mirror").is_some()
        {
            let servers =
                list(&pod["spec"]["containers"]).filter(|it| it["name"] == "kube-apiserver");
            let version = |it: &Value| {
                let tag = it["image"].as_str()?.split('@').next()?.rsplit(':').next()?;
                let words = list(&it["command"]).chain(list(&it["args"])).filter_map(Value::as_str);
                let mut words = words.flat_map(|word| word.split(['=', ',']));
                let emulated = words
                    .find(|word| *word == "--emulated-version")
                    .and_then(|_| words.find(|word| *word != "kube")?.parse::<KubeVersion>().ok());
                tag.parse::<ServerVersion>().ok()?.emulating(emulated.map(|it| it.minor))
            };
            self.api_servers.extend(servers.filter_map(version));
        }
    }

    fn add_uid(&mut self, what: String, uid: &Value, raw: &RawObject) {
        if let Some(uid) = uid.as_str() {
            let uids = self.uids.entry(what).or_default();
            uids.entry(uid.to_owned()).or_insert_with(|| raw.location.to_string());
        }
    }

    pub fn finish(&self, metadata: &DumpMetadata) -> Result<ClusterInfo> {
        const FIX: &str =
            "pass only the files of one cluster to --from, or compare two with `upcheck diff`";
        for (what, uids) in &self.uids {
            if let [a, b, ..] = Vec::from_iter(uids.values())[..] {
                bail!(
                    "these are dumps of two clusters: {what} has one identity at {a} and another at {b}: {FIX}"
                );
            }
        }
        if let Some([(a, first), (b, second)]) =
            metadata.versions.windows(2).find(|pair| pair[0].0 != pair[1].0)
        {
            bail!(
                "these are dumps of two clusters, or of two times: {first} says {a} and {second} says {b}: {FIX}"
            );
        }
        let uid = self.uids.get("Namespace kube-system").and_then(|uids| uids.keys().next());
        let recorded = metadata.versions.first().map(|(version, _)| version);
        Ok(ClusterInfo {
            uid: uid.cloned(),
            version: recorded.or_else(|| self.shown_version()).cloned(),
            taken_at: self.newest[0].or(self.future),
            confirmed_at: self.newest[1],
            ..ClusterInfo::default()
        })
    }

    /// During an upgrade, this is the oldest version. Kubelets can be older than the API server,
    /// so only those of OpenShift's control plane are used.
    fn shown_version(&self) -> Option<&ServerVersion> {
        let is_shipped = |it: &&ServerVersion| {
            self.openshift.iter().any(|own| own.version.minor == it.version.minor)
        };
        oldest(self.api_servers.iter().filter(|it| self.openshift.is_empty() || is_shipped(it)))
            .or_else(|| oldest(self.control_plane_kubelets.iter().filter(is_shipped)))
            .or_else(|| oldest(self.openshift.iter()))
    }
}

fn oldest<'a>(versions: impl Iterator<Item = &'a ServerVersion>) -> Option<&'a ServerVersion> {
    versions.min_by_key(|it| (it.version.minor, it.version.patch, it.to_string()))
}

/// An object's identity and these paths.
fn select_fields(raw: &RawObject, paths: &[&str]) -> Value {
    let (mut fields, mut kept) = (Fields::identity(), Vec::new());
    paths.iter().for_each(|path| fields.add(&Vec::from_iter(path.split('.'))));
    fields
        .project(raw.json, &mut kept)
        .and_then(|()| serde_json::from_slice(&kept))
        .unwrap_or_default()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn version(value: &Value) -> Option<ServerVersion> {
    value.as_str()?.parse().ok()
}

/// The newest time at which something happened to an object. Deadlines and expiries, which are in
/// the future, have other keys.
fn newest_timestamp(json: &str) -> Option<Timestamp> {
    const KEYS: [(&str, &str); 7] = [
        ("\"creation", "Timestamp\""),
        ("\"last", "Timestamp\""),
        ("\"lastHeartbeat", "Time\""),
        ("\"lastTransition", "Time\""),
        ("\"lastUpdate", "Time\""),
        ("\"event", "Time\""),
        ("\"renew", "Time\""),
    ];
    let times = memchr::memmem::find_iter(json.as_bytes(), "Time").filter_map(|at| {
        let (before, after) = json.split_at(at);
        let rest = KEYS
            .iter()
            .find_map(|(head, tail)| after.strip_prefix(tail).filter(|_| before.ends_with(head)))?;
        let text = rest.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
        text.split('"').next()?.parse().ok()
    });
    times.max()
}
