//! Whether Pod Security admission would refuse a running pod today.
//!
//! It leaves out the checks on AppArmor, SELinux, sysctls, `procMount` and rare volume types, so it
//! can miss a refusal. https://github.com/kubernetes/pod-security-admission/tree/v0.37.0/policy

use std::collections::HashMap;

use serde_json::Value;
use upcheck_sdk::Version;

use crate::data::Releases;
use crate::model::ClusterState;

const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
const ENFORCE_VERSION: &str = "pod-security.kubernetes.io/enforce-version";
const BASELINE_CAPABILITIES: &str = "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD \
    NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT";

/// A spec, a level and a release.
type CacheKey<'a> = (usize, &'a str, (u32, u32));

pub struct Checker<'a> {
    state: &'a ClusterState,
    known: HashMap<CacheKey<'a>, Option<&'static str>>,
}

impl<'a> Checker<'a> {
    pub fn new(state: &'a ClusterState) -> Self {
        Self { state, known: HashMap::new() }
    }

    pub fn refusal(&mut self, pod: usize) -> Option<String> {
        let (state, class) = (self.state, self.state.class(pod));
        let labels = state.namespaces.as_ref()?.get(&class.namespace)?;
        let level = labels.get(ENFORCE).filter(|level| *level != "privileged")?;
        let restricted = level != "baseline";
        let pinned = labels.get(ENFORCE_VERSION).and_then(|version| Version::parse(version));
        let version = pinned.filter(|it| it.is_before(state.target)).unwrap_or(state.target);
        let refused = |what| format!("Pod Security's level {level} refuses {what}");

        if let Some(kind) =
            state.pods[pod].restricted_volume.filter(|it| restricted || *it == "hostPath")
        {
            return Some(refused(format!("its {kind} volume")));
        }
        let fault =
            self.known.entry((class.spec.id, level, version.release())).or_insert_with(|| {
                let spec = serde_json::from_str(&class.spec.text).ok()?;
                baseline(&spec, &state.releases, version).or_else(|| {
                    restricted.then(|| restrictions(&spec, &state.releases, version))?
                })
            });
        fault.map(|what| refused(what.into()))
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn containers(spec: &Value) -> impl Iterator<Item = &Value> {
    items(&spec["containers"]).chain(items(&spec["initContainers"]))
}

fn contexts(spec: &Value) -> impl Iterator<Item = &Value> {
    containers(spec).map(|container| &container["securityContext"])
}

fn added(spec: &Value) -> impl Iterator<Item = &str> {
    contexts(spec).flat_map(|it| items(&it["capabilities"]["add"])).filter_map(Value::as_str)
}

fn first(checks: &[(bool, &'static str)]) -> Option<&'static str> {
    checks.iter().find(|(fails, _)| *fails).map(|(_, what)| *what)
}

fn baseline(spec: &Value, releases: &Releases, version: Version) -> Option<&'static str> {
    let names_host = |container: &Value| {
        let probes = ["livenessProbe", "readinessProbe", "startupProbe"].map(|it| &container[it]);
        let mut hosts =
            probes.into_iter().flat_map(|it| [&it["httpGet"]["host"], &it["tcpSocket"]["host"]]);
        hosts.any(|host| host.as_str().is_some_and(|host| !host.is_empty()))
    };
    let mut ports = containers(spec).flat_map(|container| items(&container["ports"]));
    let mut all_contexts = contexts(spec).chain([&spec["securityContext"]]);
    first(&[
        (
            ["hostNetwork", "hostPID", "hostIPC"].iter().any(|it| spec[it] == true),
            "host namespaces",
        ),
        (contexts(spec).any(|it| it["privileged"] == true), "a privileged container"),
        (ports.any(|port| port["hostPort"].as_u64().is_some_and(|port| port > 0)), "a host port"),
        (
            added(spec).any(|it| !BASELINE_CAPABILITIES.split(' ').any(|ok| ok == it)),
            "an added capability",
        ),
        (all_contexts.any(|it| it["seccompProfile"]["type"] == "Unconfined"), "unconfined seccomp"),
        (
            releases.pod_security_refuses_probe_hosts.is_in(version)
                && containers(spec).any(names_host),
            "a probe that sets a host",
        ),
    ])
}

fn restrictions(spec: &Value, releases: &Releases, version: Version) -> Option<&'static str> {
    let pod = &spec["securityContext"];
    let linux = spec["os"]["name"] != "windows";
    // Root in a user namespace is not the host's.
    let host_users = spec["hostUsers"] != false;
    let recent = releases.pod_security_restricts_user_and_capabilities.is_in(version);
    let any = |fails: &dyn Fn(&Value) -> bool| contexts(spec).any(fails);
    let may_be_root =
        |it: &Value| !it["runAsNonRoot"].as_bool().unwrap_or(pod["runAsNonRoot"] == true);
    let keeps_some = |it: &Value| !items(&it["capabilities"]["drop"]).any(|name| name == "ALL");
    first(&[
        (linux && any(&|it| it["allowPrivilegeEscalation"] != false), "privilege escalation"),
        (
            host_users && (pod["runAsNonRoot"] == false || any(&may_be_root)),
            "a pod without runAsNonRoot",
        ),
        (
            recent && host_users && (pod["runAsUser"] == 0 || any(&|it| it["runAsUser"] == 0)),
            "user 0",
        ),
        (
            linux
                && pod["seccompProfile"]["type"].is_null()
                && any(&|it| it["seccompProfile"]["type"].is_null()),
            "a pod without a seccomp profile",
        ),
        (
            linux && recent && (any(&keeps_some) || added(spec).any(|it| it != "NET_BIND_SERVICE")),
            "a container that does not drop all capabilities",
        ),
    ])
}
