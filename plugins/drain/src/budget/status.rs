//! The disruption controller's arithmetic, for the pods as they are and as they will settle.

use std::collections::{BTreeMap, HashMap};

use upcheck_sdk::k8s::{Condition, IntOrPercent};
use upcheck_sdk::{Cluster, ObjectRef};

use super::pdb::Budget;
use crate::model::ClusterState;
use crate::model::owner::Owner;

#[derive(Clone, Default)]
pub struct Status {
    pub expected: i64,
    pub desired: i64,
    pub healthy: i64,
    /// How many pods would be healthy if none were broken.
    pub possible: i64,
    /// Why the controller cannot count the pods, and so allows nothing.
    pub failure: Option<String>,
}

impl Status {
    pub fn allowed(&self) -> i64 {
        let counted = self.failure.is_none() && self.expected > 0;
        if counted { (self.healthy - self.desired).max(0) } else { 0 }
    }
}

/// The pods of one workload that a budget selects.
struct WorkloadPods<'a> {
    owner: &'a Owner,
    all: i64,
    live: i64,
    ready: i64,
    stuck: i64,
    deleting: i64,
}

/// The number of live pods of each workload.
pub fn workload_sizes(state: &ClusterState) -> HashMap<&ObjectRef, i64> {
    let mut sizes = HashMap::new();
    for class in &state.classes {
        let live = class.pods.iter().filter(|pod| state.pods[**pod].is_live());
        *sizes.entry(&class.workload).or_default() += live.count() as i64;
    }
    sizes
}

fn by_workload<'a>(
    state: &'a ClusterState,
    budget: &Budget,
) -> BTreeMap<(&'a ObjectRef, bool), WorkloadPods<'a>> {
    let mut by_workload = BTreeMap::new();
    for class in budget.classes.iter().map(|class| &state.classes[*class]) {
        let new =
            WorkloadPods { owner: &class.owner, all: 0, live: 0, ready: 0, stuck: 0, deleting: 0 };
        // A pod whose ReplicaSet is gone goes by its Deployment's name, but does not count as its.
        let group = by_workload.entry((&class.workload, class.owner == Owner::Gone)).or_insert(new);
        for pod in class.pods.iter().map(|pod| &state.pods[*pod]) {
            group.all += 1;
            group.live += i64::from(pod.is_live());
            group.ready += i64::from(pod.ready && !pod.deleting);
            group.stuck += i64::from(pod.is_live() && pod.stuck);
            group.deleting += i64::from(pod.deleting);
        }
    }
    by_workload
}

/// The status now, and once settled. `None` if it rests on an owner that could not be read.
pub fn compute(
    cluster: &Cluster,
    state: &ClusterState,
    budget: &Budget,
    sizes: &HashMap<&ObjectRef, i64>,
) -> Option<(Status, Status)> {
    let Budget { spec, recorded, .. } = budget;
    let by_scale = spec.max_unavailable.is_some()
        || matches!(spec.min_available, Some(IntOrPercent::Percent(_)));
    let condition = Condition::find(&recorded.conditions, "DisruptionAllowed");
    let closed = condition.filter(|condition| !condition.is_true());
    let just_closed = closed.is_some_and(|it| state.clock.is_recent(it.last_transition_time));
    let sync_failed = closed.filter(|condition| condition.reason == "SyncFailed");
    let by_workload = by_workload(state, budget);
    let is_changing = state.in_maintenance
        || just_closed
        || by_workload.values().any(|it| it.deleting > 0 || it.live > it.ready + it.stuck);

    let (mut now, mut settled) = (Status::default(), Status::default());
    let (mut custom, mut may_lack_scale, mut size_unknown) = (false, false, false);
    for ((workload, _), group) in &by_workload {
        let mut size = group.live;
        let mut missing = 0;
        let mut failure = None;
        match group.owner {
            Owner::Unread(need) => {
                let of = &budget.reference;
                cluster.missing(
                    need,
                    format!("they are needed to find the owners of the pods of {of}"),
                );
                return None;
            }
            Owner::Scaled(scale) => {
                now.expected += scale.replicas;
                settled.expected += scale.planned;
                // Of a workload that is only partly selected, the rest may be about to join.
                if sizes[workload] == group.live || is_changing {
                    size = scale.planned;
                    if closed.is_some() && !is_changing {
                        missing = (scale.replicas - group.live).max(0);
                    }
                }
            }
            Owner::Custom { defined } => {
                may_lack_scale |= !defined;
                (custom, size_unknown) = (true, true);
                now.expected += group.live;
                settled.expected += group.live;
                failure = sync_failed.map(|it| (it.message.clone(), !just_closed));
            }
            Owner::Unscalable => {
                size_unknown = true;
                // A running Job may be deleted when it ends, as a chart's hook is.
                let left_behind = group.all > group.live + group.deleting && !just_closed;
                let lasts = left_behind || (group.live > 0 && workload.kind != "Job");
                failure = Some((format!("{workload} has no scale subresource"), lasts));
            }
            // The garbage collector is about to delete such pods, unless it has long failed to.
            Owner::Gone => {
                let lasts = sync_failed.is_some() && !just_closed && group.deleting < group.all;
                failure = Some((format!("the owner of pods of {workload} is gone"), lasts));
            }
            Owner::None => {
                size_unknown = true;
                if !state.releases.budgets_skip_pods_without_controller.is_in(state.target) {
                    failure = Some((format!("{workload} has no controller"), group.deleting == 0));
                }
            }
        }
        if let Some((why, lasts)) = failure.filter(|_| by_scale) {
            settled.failure = settled.failure.or(lasts.then(|| why.clone()));
            now.failure.get_or_insert(why);
        }
        now.healthy += group.ready;
        settled.possible += size;
        settled.healthy += (size - group.stuck - missing).max(group.ready.min(size));
    }
    // Only the controller has read the scale of a custom resource.
    let counted = recorded.expected_pods > 0 || (condition.is_some() && sync_failed.is_none());
    let is_shown = settled.failure.is_some() || (counted && sync_failed.is_none());
    if may_lack_scale && by_scale && !is_shown {
        cluster.missing("crds", "they are needed to check whether a budget can count its pods");
    }
    if custom && by_scale && counted {
        let absent = recorded.expected_pods - now.expected;
        now.expected += absent;
        settled.expected += absent;
        settled.possible += absent;
        settled.healthy += if is_changing { absent.max(0) } else { 0 };
    }

    for status in [&mut now, &mut settled] {
        status.desired = match (spec.max_unavailable, spec.min_available) {
            (Some(most), _) => (status.expected - most.rounded_up(status.expected)).max(0),
            (_, Some(least)) => least.rounded_up(status.expected),
            _ => 0,
        };
        if !by_scale {
            let selected = by_workload.values().map(|group| group.all).sum();
            status.expected = if spec.min_available.is_some() { selected } else { 0 };
        }
        if status.failure.is_some() {
            (status.healthy, status.desired) = (recorded.current_healthy, recorded.desired_healthy);
        }
    }
    // Nothing says how many pods such an owner wants, so one may be away for the moment.
    if size_unknown && !by_scale && (state.in_maintenance || just_closed) {
        settled.possible += 1;
        settled.healthy += 1;
    }
    Some((now, settled))
}
