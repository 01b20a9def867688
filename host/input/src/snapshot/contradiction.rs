//! A list that came back empty is not complete if other objects show that it cannot be empty.

use serde_json::Value;
use upcheck_core::coverage::State;
use upcheck_core::resource::ResourceName;

use super::{Listing, Records, Snapshot};

struct Contradiction {
    /// The resource that cannot be empty.
    empty: &'static str,
    /// The resources whose objects can show that, and the fields that are needed.
    evidence: &'static [&'static str],
    fields: &'static [&'static str],
    shows: fn(&Value) -> bool,
    reason: &'static str,
    /// Most do not, because people who write a dump by hand leave many objects out.
    overrides_assume_complete: bool,
}

const OWNER: [&str; 3] =
    ["metadata.ownerReferences.apiVersion", "metadata.ownerReferences.kind", "status.phase"];

const CONTRADICTIONS: [Contradiction; 8] = [
    Contradiction {
        empty: "nodes",
        evidence: &["pods"],
        fields: &["spec.nodeName", "status.phase"],
        shows: |pod| is_running(pod) && pod["spec"]["nodeName"].is_string(),
        reason: "no node is listed, but pods are running on nodes",
        overrides_assume_complete: true,
    },
    Contradiction {
        empty: "namespaces",
        evidence: &["pods"],
        fields: &[],
        shows: |_| true,
        reason: "no namespace is listed, but there are pods",
        overrides_assume_complete: false,
    },
    Contradiction {
        empty: "pods",
        evidence: &["deployments.apps", "poddisruptionbudgets.policy", "statefulsets.apps"],
        fields: &["status.replicas", "status.currentHealthy"],
        shows: |it| {
            ["replicas", "currentHealthy"].iter().any(|n| it["status"][n].as_u64() > Some(0))
        },
        reason: "no pod is listed, but workloads say that they have some",
        overrides_assume_complete: false,
    },
    Contradiction {
        empty: "persistentvolumeclaims",
        evidence: &["pods"],
        fields: &["spec.volumes.persistentVolumeClaim.claimName", "status.phase"],
        shows: |pod| {
            let mut volumes = pod["spec"]["volumes"].as_array().into_iter().flatten();
            is_running(pod) && volumes.any(|it| it["persistentVolumeClaim"].is_object())
        },
        reason: "no claim is listed, but running pods mount some",
        overrides_assume_complete: false,
    },
    Contradiction {
        empty: "persistentvolumes",
        evidence: &["persistentvolumeclaims"],
        fields: &["status.phase"],
        shows: |claim| claim["status"]["phase"] == "Bound",
        reason: "no volume is listed, but claims are bound to some",
        overrides_assume_complete: false,
    },
    Contradiction {
        empty: "daemonsets.apps",
        evidence: &["pods"],
        fields: &OWNER,
        shows: |pod| runs_for(pod, "DaemonSet"),
        reason: "no DaemonSet is listed, but running pods belong to one",
        overrides_assume_complete: false,
    },
    Contradiction {
        empty: "replicasets.apps",
        evidence: &["pods"],
        fields: &OWNER,
        shows: |pod| runs_for(pod, "ReplicaSet"),
        reason: "no ReplicaSet is listed, but running pods belong to one",
        overrides_assume_complete: false,
    },
    Contradiction {
        empty: "statefulsets.apps",
        evidence: &["pods"],
        fields: &OWNER,
        shows: |pod| runs_for(pod, "StatefulSet"),
        reason: "no StatefulSet is listed, but running pods belong to one",
        overrides_assume_complete: false,
    },
];

fn runs_for(pod: &Value, kind: &str) -> bool {
    let mut owners = pod["metadata"]["ownerReferences"].as_array().into_iter().flatten();
    is_running(pod) && owners.any(|it| it["apiVersion"] == "apps/v1" && it["kind"] == kind)
}

fn is_running(pod: &Value) -> bool {
    pod["status"]["phase"] == "Running"
}

impl Contradiction {
    fn is_evidence(&self, resource: &ResourceName) -> bool {
        self.evidence.iter().any(|name| resource.is(name))
    }

    fn is_empty_list(&self, Listing { query, records, .. }: &Listing) -> bool {
        query.resource.is(self.empty)
            && query.scope.is_everything()
            && records.state.is_complete()
            && records.pages.objects() == 0
    }

    fn holds(&self, listings: &[Listing]) -> bool {
        let shows = |json: &str| {
            let object: Value = serde_json::from_str(json).unwrap_or_default();
            object["metadata"]["deletionTimestamp"].is_null() && (self.shows)(&object)
        };
        let evidence = listings.iter().filter(|it| self.is_evidence(&it.query.resource));
        let mut pages = evidence.flat_map(|listing| listing.records.pages.iter());
        listings.iter().any(|it| self.is_empty_list(it))
            && pages.any(|page| page.lines().any(shows))
    }
}

/// The fields of a resource that could contradict one of the lists that `is_wanted`.
pub fn evidence_fields(
    resource: &ResourceName,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &'static str> {
    let own =
        CONTRADICTIONS.iter().filter(move |it| it.is_evidence(resource) && is_wanted(it.empty));
    own.flat_map(|it| it.fields.iter().copied().chain(["metadata.deletionTimestamp"]))
}

impl Snapshot {
    pub fn fail_contradictions(&mut self) {
        for it in &CONTRADICTIONS {
            if (it.overrides_assume_complete || !self.cluster.assumed_complete)
                && it.holds(&self.listings)
            {
                for listing in self.listings.iter_mut().filter(|listing| it.is_empty_list(listing))
                {
                    listing.records = Records::none(State::Failed(it.reason.to_owned()));
                }
            }
        }
    }
}
