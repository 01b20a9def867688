//! Disruption budgets: which pods each selects, and whose eviction it refuses.

pub mod operator;
pub mod status;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use common::{Fields, needs};
use serde::Deserialize;
use upcheck_sdk::k8s::{Condition, IntOrPercent, LabelSelector};
use upcheck_sdk::{Cluster, Meta, ObjectRef, Result, Subject};

use crate::model::World;
use crate::model::owner::Owner;
use crate::model::pod::Phase;
use operator::{Lift, Lifter};
use status::Status;

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Raw {
    #[collect(creationTimestamp, deletionTimestamp, not_in = ["planned"])]
    metadata: Meta,
    spec: Spec,
    #[collect(not_in = ["planned"])]
    status: Recorded,
}

needs!(["budgets", "planned"] => Raw);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Spec {
    selector: Option<LabelSelector>,
    pub min_available: Option<IntOrPercent>,
    pub max_unavailable: Option<IntOrPercent>,
    unhealthy_pod_eviction_policy: String,
}

/// The status that the disruption controller last wrote.
#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Recorded {
    current_healthy: i64,
    desired_healthy: i64,
    expected_pods: i64,
    #[collect(type, status, reason, message, lastTransitionTime)]
    conditions: Vec<Condition>,
}

pub struct Budget {
    pub reference: ObjectRef,
    pub spec: Spec,
    recorded: Recorded,
    pub in_flux: bool,
    /// Whether the cluster has a budget of this name, and whether `--planned` does.
    pub live: bool,
    pub planned: bool,
    pub classes: Vec<usize>,
    /// The entry of the operators' table that knows it.
    pub operator: Option<usize>,
}

/// What one budget does to the pods that no other selects.
pub struct Verdict {
    pub budget: usize,
    pub now: Status,
    /// Once rollouts and maintenance are over, and the planned manifests are applied.
    pub settled: Status,
    pub refused_now: Vec<usize>,
    pub refused_for_good: Vec<usize>,
    pub lift: Option<Lift>,
}

pub struct Budgets {
    pub all: Vec<Budget>,
    pub verdicts: Vec<Verdict>,
    /// Running pods that several budgets select, by those budgets.
    pub overlaps: BTreeMap<Vec<usize>, Vec<usize>>,
}

impl Budgets {
    pub fn of(cluster: &Cluster) -> Result<(Rc<World>, Rc<Self>)> {
        let world = World::of(cluster)?;
        let budgets = cluster.memo(|cluster| Self::judge(cluster, &world));
        Ok((world, budgets))
    }

    fn judge(cluster: &Cluster, world: &World) -> Self {
        let all = read(cluster, world);
        let mut selecting = vec![Vec::new(); world.classes.len()];
        for (id, budget) in all.iter().enumerate() {
            budget.classes.iter().for_each(|class| selecting[*class].push(id));
        }
        let mut overlaps = BTreeMap::<_, Vec<_>>::new();
        for (class, budgets) in world.classes.iter().zip(&selecting).filter(|(_, by)| by.len() > 1)
        {
            let held =
                |pod: &&usize| world.is_evicted(**pod) && world.pods[**pod].phase == Phase::Running;
            overlaps.entry(budgets.clone()).or_default().extend(class.pods.iter().filter(held));
        }
        overlaps.retain(|_, pods| !pods.is_empty());

        let sizes = status::workload_sizes(world);
        let lifter = Lifter::new(cluster, world);
        let judge = |(id, budget): (usize, &Budget)| {
            let own: Vec<_> =
                budget.classes.iter().copied().filter(|c| selecting[*c].len() == 1).collect();
            let evicted: Vec<_> =
                world.pods_of(&own).filter(|pod| world.is_evicted(*pod)).collect();
            if evicted.is_empty() || !world.complete {
                return None;
            }
            let (now, settled) = status::compute(cluster, world, budget, &sizes)?;
            let (mut refused_now, mut refused_for_good) = (Vec::new(), Vec::new());
            for id in evicted {
                let pod = &world.pods[id];
                let running = pod.phase == Phase::Running;
                if running && budget.refuses(world, &now, pod.ready) {
                    refused_now.push(id);
                }
                let leaves = match &world.class(id).owner {
                    Owner::Scaled(scale) => scale.planned == 0,
                    Owner::Gone => settled.failure.is_none(),
                    Owner::Custom { .. } => settled.failure.is_none() && settled.possible <= 0,
                    _ => false,
                } || world.class(id).spec.runs_to_completion;
                // Whatever stays and is not stuck will be ready by then.
                let lasts = !leaves && (running || !pod.stuck);
                if lasts && budget.refuses(world, &settled, !pod.stuck) {
                    refused_for_good.push(id);
                }
            }
            let held = if refused_for_good.is_empty() { &refused_now } else { &refused_for_good };
            let lift = budget.operator.filter(|_| !held.is_empty()).map(|it| lifter.lift(it, held));
            Some(Verdict { budget: id, now, settled, refused_now, refused_for_good, lift })
        };
        let verdicts = all.iter().enumerate().filter_map(judge).collect();
        Self { all, verdicts, overlaps }
    }
}

impl Budget {
    /// The Eviction API's answer for a running pod that only this budget selects.
    fn refuses(&self, world: &World, status: &Status, ready: bool) -> bool {
        let intact = status.healthy >= status.desired
            && status.desired > 0
            && world.releases.unready_pods_spend_no_budget.is_in(world.target);
        let free = !ready && (intact || self.spec.unhealthy_pod_eviction_policy == "AlwaysAllow");
        !free && status.allowed() == 0
    }

    /// `minAvailable: 66%`.
    pub fn rule(&self) -> String {
        match (self.spec.max_unavailable, self.spec.min_available) {
            (Some(most), _) => format!("maxUnavailable: {most}"),
            (_, Some(least)) => format!("minAvailable: {least}"),
            _ => "neither minAvailable nor maxUnavailable".into(),
        }
    }
}

/// The live budgets, with the planned ones laid over them.
fn read(cluster: &Cluster, world: &World) -> Vec<Budget> {
    let live = cluster.read::<Raw>("budgets").into_iter().flatten();
    let planned = cluster.read::<Raw>("planned").into_iter();
    let planned = planned.flat_map(|all| all.of_kind("policy", "PodDisruptionBudget"));
    let mut budgets: Vec<Budget> = Vec::new();
    let mut ids = HashMap::new();
    for (object, planned) in live.map(|it| (it, false)).chain(planned.map(|it| (it, true))) {
        let reference = object.reference();
        let Raw { metadata, spec, status } = object.into_inner();
        let empty_is_all = reference.version() != "v1beta1"
            && world.releases.empty_selector_guards_all.is_in(world.target);
        let selector = spec.selector.as_ref().filter(|it| empty_is_all || !it.is_empty());
        let budget = Budget {
            classes: selector.map(|it| world.select(&metadata.namespace, it)).unwrap_or_default(),
            operator: selector.and_then(|it| operator::find(world, &metadata.name, it)),
            in_flux: cluster.is_in_flux(&metadata),
            live: !planned,
            planned,
            recorded: status,
            reference,
            spec,
        };
        let id = *ids.entry((metadata.namespace, metadata.name)).or_insert(budgets.len());
        match budgets.get_mut(id) {
            // A manifest has no status, and what was recorded holds for the same rule and pods.
            Some(live) if live.rule() == budget.rule() && live.classes == budget.classes => {
                *live = Budget {
                    recorded: std::mem::take(&mut live.recorded),
                    live: live.live,
                    ..budget
                };
            }
            Some(live) => *live = Budget { live: live.live, ..budget },
            None => budgets.push(budget),
        }
    }
    budgets
}
