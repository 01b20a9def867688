//! Karpenter's NodeClaims and NodePools.

use std::collections::HashMap;
use std::rc::Rc;

use common::{Fields, needs};
use serde::Deserialize;
use upcheck_sdk::k8s::IntOrPercent;
use upcheck_sdk::{Cluster, Meta};

/// A NodeClaim or a NodePool.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct ClaimOrPool {
    pub metadata: Meta,
    spec: Spec,
    #[collect(only_in = ["node-claims"])]
    status: Status,
}

needs!(["node-claims", "node-pools"] => ClaimOrPool);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    #[collect(only_in = ["node-claims"])]
    termination_grace_period: Option<String>,
    #[collect(only_in = ["node-pools"])]
    disruption: Disruption,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Disruption {
    budgets: Vec<Budget>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Budget {
    nodes: Option<IntOrPercent>,
    schedule: Option<String>,
    reasons: Vec<String>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    node_name: String,
}

impl ClaimOrPool {
    /// Whether a budget of this pool never lets Karpenter replace a drifted node.
    pub fn stops_drift(&self) -> bool {
        self.spec.disruption.budgets.iter().any(|budget| {
            budget.nodes.is_some_and(|nodes| nodes.rounded_up(1) == 0)
                && budget.schedule.is_none()
                && (budget.reasons.is_empty() || budget.reasons.iter().any(|it| it == "Drifted"))
        })
    }
}

/// The `terminationGracePeriod` of each node. Its claim decides, since a later change to the pool
/// reaches only new nodes.
pub struct Claims {
    periods: HashMap<String, Option<String>>,
    complete: bool,
}

impl Claims {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.memo(|cluster| {
            let known = cluster.known::<ClaimOrPool>("node-claims");
            let claims = known.objects.into_iter().map(|claim| claim.into_inner());
            let periods = claims.map(|it| (it.status.node_name, it.spec.termination_grace_period));
            Self { periods: periods.collect(), complete: known.complete }
        })
    }

    /// Whether the node may have a claim that could not be read.
    pub fn is_unread(&self, node: &str) -> bool {
        !self.complete && !self.periods.contains_key(node)
    }

    pub fn grace_period(&self, node: &str) -> Option<&str> {
        self.periods.get(node)?.as_deref()
    }
}
