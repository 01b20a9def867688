//! Disruption budgets: which pods each selects, and whose eviction it refuses.

pub mod operator;
pub mod pdb;
pub mod status;

use std::collections::BTreeMap;
use std::rc::Rc;

use upcheck_sdk::{Cluster, Result};

use crate::model::World;
use crate::model::owner::Owner;
use crate::model::raw_pod::Phase;
use operator::{Lift, Lifter};
use pdb::Budget;
use status::Status;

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
        let all = pdb::read(cluster, world);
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
}
