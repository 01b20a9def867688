use serde::Deserialize;
use upcheck_sdk::Meta;

/// What a workload makes its pods from. `S` names the fields of the pod's spec that a rule reads.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct PodTemplate<S: Default> {
    pub metadata: Meta,
    pub spec: S,
}

/// Any built-in kind that holds a pod template. Declare the template's fields under
/// `spec.template`, or for a CronJob under `spec.jobTemplate.spec.template`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Workload<S: Default> {
    pub metadata: Meta,
    spec: Spec<S>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec<S: Default> {
    template: PodTemplate<S>,
    job_template: Option<Box<Workload<S>>>,
}

impl<S: Default> Workload<S> {
    /// The group and kind of each, for [`Objects::of_kind`](upcheck_sdk::Objects::of_kind).
    pub const KINDS: [(&'static str, &'static str); 7] = [
        ("apps", "Deployment"),
        ("apps", "StatefulSet"),
        ("apps", "DaemonSet"),
        ("apps", "ReplicaSet"),
        ("batch", "Job"),
        ("batch", "CronJob"),
        ("", "ReplicationController"),
    ];

    pub fn template(&self) -> &PodTemplate<S> {
        self.spec.job_template.as_ref().map_or(&self.spec.template, |job| job.template())
    }
}
