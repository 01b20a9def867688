//! Planned changes to ClusterVersion: plain manifests, and those inside ACM's policies.

use common::policy::{
    ConfigurationPolicy, POLICY_GROUP, PolicyGenTemplate, PolicySpec, RAN_GROUP,
    is_cluster_version, is_placeholder, is_templated, scalar_text,
};
use serde_json::Value;
use upcheck_sdk::{Cluster, Deserialize, Error, ObjectRef, Report, Result, Subject};

use crate::health::is_malformed;
use crate::text::wrong_version;

/// What one manifest or one policy sets, all at once. A field that it leaves alone is empty.
#[derive(Clone, Default)]
pub struct Step {
    pub source: ObjectRef,
    /// The policy's name. Unlike a plain manifest, a policy may be meant for another cluster.
    pub policy: Option<String>,
    pub channel: String,
    pub version: String,
    pub image: String,
}

impl Step {
    fn set(&mut self, object: &Value) {
        let (spec, update) = (&object["spec"], &object["spec"]["desiredUpdate"]);
        for (field, value) in [
            (&mut self.channel, &spec["channel"]),
            (&mut self.version, &update["version"]),
            (&mut self.image, &update["image"]),
        ] {
            if let Some(text) = scalar_text(value) {
                *field = text;
            }
        }
    }

    fn in_policy(source: ObjectRef, name: String, policy: &PolicySpec) -> Option<Self> {
        let all = policy.configurations().flat_map(|template| template.wanted());
        let objects = Vec::from_iter(all.filter(|object| is_cluster_version(object)));
        let mut step = Self { source, policy: Some(name), ..Self::default() };
        objects.iter().for_each(|object| step.set(object));
        (!policy.disabled && !objects.is_empty()).then_some(step)
    }
}

pub fn steps(cluster: &Cluster) -> Result<Vec<Step>> {
    Result::clone(&cluster.memo(read))
}

fn read(cluster: &Cluster) -> Result<Vec<Step>> {
    #[derive(Deserialize)]
    struct Policy {
        #[serde(default)]
        spec: PolicySpec,
    }

    let mut steps = Vec::new();
    for object in cluster.read::<Value>("planned")?.of_kind("config.openshift.io", "ClusterVersion")
    {
        let mut step = Step { source: object.reference(), ..Step::default() };
        step.set(&object);
        steps.push(step);
    }
    for policy in cluster.read::<Policy>("planned")?.of_kind(POLICY_GROUP, "Policy") {
        steps.extend(Step::in_policy(policy.reference(), policy.reference().name, &policy.spec));
    }
    let planned = cluster.read::<ConfigurationPolicy>("planned")?;
    for policy in planned.of_kind(POLICY_GROUP, "ConfigurationPolicy") {
        let spec = PolicySpec::of(policy.spec.clone());
        steps.extend(Step::in_policy(policy.reference(), policy.reference().name, &spec));
    }
    let planned = cluster.read::<PolicyGenTemplate>("planned")?;
    for template in planned.of_kind(RAN_GROUP, "PolicyGenTemplate") {
        for (name, policy) in template.policies() {
            steps.extend(Step::in_policy(template.reference(), name, &policy));
        }
    }
    Ok(steps)
}

/// The steps, for a rule that has nothing to check without them.
pub fn some_steps(cluster: &Cluster) -> Result<Vec<Step>> {
    Some(steps(cluster)?)
        .filter(|steps| !steps.is_empty())
        .ok_or_else(|| Error::not_applicable("no change to ClusterVersion is planned"))
}

pub fn planned_version_invalid(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for Step { source, policy, version, .. } in some_steps(cluster)? {
        // In a policy, a placeholder does harm only once it is enforced, which acm checks.
        let is_deferred = policy.is_some() && (is_templated(&version) || is_placeholder(&version));
        if is_malformed(&version) && !is_deferred {
            report
                .blocker(&source, "the planned update is not a full version, so it will be ignored")
                .evidence(wrong_version(&version))
                .key(policy.unwrap_or_default());
        }
    }
    Ok(())
}
