//! Seccomp profiles that only an annotation asks for.

use std::collections::{BTreeMap, BTreeSet};

use common::{Fields, PodTemplate, Workload, needs};
use upcheck_sdk::{Cluster, Deserialize, Error, ObjectRef, Report, Result, Subject, Version};

/// Up to the release before, the API server copies the annotations into each new pod's fields.
const IGNORED_FROM: Version = Version::new(1, 27);
const POD_ANNOTATION: &str = "seccomp.security.alpha.kubernetes.io/pod";
const CONTAINER_ANNOTATION: &str = "container.seccomp.security.alpha.kubernetes.io/";
const WORKLOADS: [&str; 5] = ["deployments", "statefulsets", "daemonsets", "jobs", "cronjobs"];

needs!(WORKLOADS => Workload<PodSpec, PodMeta>);
needs!(["planned"] => Workload<PodSpec, PodMeta>);
needs!(["planned"] => PodTemplate<PodSpec, PodMeta>);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct PodMeta {
    #[collect(keys = ["*seccomp.security.alpha.kubernetes.io/*"])]
    annotations: BTreeMap<String, String>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct PodSpec {
    security_context: SecurityContext,
    init_containers: Vec<Container>,
    containers: Vec<Container>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Container {
    name: String,
    security_context: SecurityContext,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct SecurityContext {
    seccomp_profile: Option<Profile>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Profile {
    r#type: String,
    localhost_profile: String,
}

impl Profile {
    fn as_annotation(&self) -> String {
        match self.r#type.as_str() {
            "RuntimeDefault" => "runtime/default".to_owned(),
            "Localhost" => format!("localhost/{}", self.localhost_profile),
            _ => "unconfined".to_owned(),
        }
    }
}

pub fn seccomp_annotation_ignored(cluster: &Cluster, report: &mut Report) -> Result<()> {
    if cluster.target()?.is_before(IGNORED_FROM) {
        return Err(Error::not_applicable("the target still reads seccomp annotations"));
    }
    let mut planned = BTreeSet::new();
    for pod in cluster.read::<PodTemplate<PodSpec, PodMeta>>("planned")?.of_kind("", "Pod") {
        planned.insert(identity(pod.reference()));
        check(report, &pod, &pod);
    }
    for (group, kind) in Workload::<PodSpec>::KINDS {
        for workload in cluster.read::<Workload<PodSpec, PodMeta>>("planned")?.of_kind(group, kind)
        {
            planned.insert(identity(workload.reference()));
            check(report, &workload, workload.template());
        }
    }
    if !cluster.current().is_ok_and(|current| current.is_before(IGNORED_FROM)) {
        let nothing = || Error::not_applicable("no workloads are planned");
        return planned.first().map(drop).ok_or_else(nothing);
    }
    for need in WORKLOADS {
        for workload in cluster.read::<Workload<PodSpec, PodMeta>>(need).into_iter().flatten() {
            let from_cron_job =
                workload.metadata.controller().is_some_and(|by| by.kind == "CronJob");
            if !from_cron_job && !planned.contains(&identity(workload.reference())) {
                check(report, &workload, workload.template());
            }
        }
    }
    Ok(())
}

fn identity(object: ObjectRef) -> (String, Option<String>, String) {
    (object.kind, object.namespace, object.name)
}

fn check(report: &mut Report, subject: &impl Subject, template: &PodTemplate<PodSpec, PodMeta>) {
    let PodTemplate { metadata, spec } = template;
    let inherited = spec.security_context.seccomp_profile.as_ref().map(Profile::as_annotation);
    let mut lost = BTreeSet::new();
    for container in spec.init_containers.iter().chain(&spec.containers) {
        let own = format!("{CONTAINER_ANNOTATION}{}", container.name);
        let keys = [Some(own.as_str()), inherited.is_none().then_some(POD_ANNOTATION)];
        let asked =
            keys.into_iter().flatten().find_map(|key| Some((key, metadata.annotations.get(key)?)));
        if container.security_context.seccomp_profile.is_none()
            && let Some((key, value)) = asked
        {
            let profile = if value == "docker/default" { "runtime/default" } else { value };
            if profile != inherited.as_deref().unwrap_or("unconfined") {
                lost.insert(format!("{key}: {value}"));
            }
        }
    }
    if !lost.is_empty() {
        let message = format!(
            "from {IGNORED_FROM}, new pods do not get the seccomp profile that is annotated"
        );
        report.warning(subject, message).all_evidence(lost);
    }
}
