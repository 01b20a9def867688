//! Drains every node in turn, each time from the cluster as it is, and notes what is left Pending.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;

use upcheck_sdk::k8s::upgrader::{Manager, Upgraders};
use upcheck_sdk::{Cluster, ObjectRef, Result};

use super::fleet::{Fleet, MASTER, Relabelling};
use super::stage::{Deadlock, ENOUGH, Stage, Stranded, pool};
use crate::budget::Budgets;
use crate::data::Change;
use crate::model::World;
use crate::model::owner::Owner;

#[derive(Default)]
pub struct Rehearsal {
    /// Workloads that no node admits after kubeadm's changes to the control plane.
    pub relabelled: BTreeMap<ObjectRef, Vec<usize>>,
    /// Workloads that name nodes, all of which are replaced.
    pub outlived: BTreeMap<ObjectRef, Vec<usize>>,
    /// Workloads that have no place even if nothing else needs one.
    pub homeless: BTreeMap<ObjectRef, Stranded>,
    /// Pods that only their own node admits, by that node.
    pub confined: BTreeMap<usize, Vec<usize>>,
    /// Pods that would fit alone, but not with the others of their node.
    pub crowded_out: Vec<usize>,
    pub deadlocks: Vec<Deadlock>,
}

impl Rehearsal {
    pub fn of(cluster: &Cluster) -> Result<(Rc<World>, Rc<Self>)> {
        let (world, budgets) = Budgets::of(cluster)?;
        let result = cluster.try_memo(|cluster| Self::run(cluster, &world, &budgets))?;
        Ok((world, result))
    }

    fn run(cluster: &Cluster, world: &World, budgets: &Budgets) -> Result<Self> {
        let mut result = Self::default();
        if !world.complete {
            return Ok(result);
        }
        let change = relabelling(cluster, world)?;
        let mut stage = Stage::new(world, Fleet::new(world, change));
        result.find_lost_places(cluster, &stage, change);
        result.drain_all(&mut stage, budgets);
        for (id, verdict) in budgets.verdicts.iter().enumerate() {
            result.deadlocks.extend(stage.deadlock(cluster, budgets, id, verdict));
        }
        Ok(result)
    }

    fn find_lost_places(&mut self, cluster: &Cluster, stage: &Stage, change: Relabelling) {
        let (world, fleet) = (stage.world, &stage.scheduler.fleet);
        let before =
            change.adds_control_plane_taint.then(|| Fleet::new(world, Relabelling::default()));
        // AKS images the same machine anew, and others may reuse a name.
        let renamed = |node: usize| {
            let upgrade = &world.nodes[node].upgrade;
            !upgrade.in_place
                && matches!(upgrade.manager, Manager::Eks | Manager::Gke | Manager::Karpenter)
        };
        for (class, pods) in world.evicted() {
            if !class.is_replaced() || class.spec.runs_to_completion {
                continue;
            }
            let places = fleet.admitted(&class.spec);
            let lost = if places.is_empty() {
                let had_one =
                    before.as_ref().is_some_and(|it| !it.admitted(&class.spec).is_empty());
                had_one.then_some(&mut self.relabelled)
            } else {
                let fixed = matches!(&class.owner, Owner::Scaled(scale) if !scale.operated);
                let outlived = class.spec.names_its_nodes() && places.iter().all(renamed);
                if outlived && let Owner::Unread(need) = class.owner {
                    cluster.missing(need, format!("{} selects nodes by name", class.workload));
                }
                (fixed && outlived).then_some(&mut self.outlived)
            };
            if let Some(lost) = lost {
                lost.entry(class.workload.clone()).or_default().extend(pods);
            }
        }
    }

    fn drain_all(&mut self, stage: &mut Stage, budgets: &Budgets) {
        let world = stage.world;
        let per_node = budgets.all.iter().filter(|budget| {
            budget.operator.is_some_and(|operator| world.settings.operators[operator].per_node)
        });
        let per_node: HashSet<_> = per_node.flat_map(|budget| &budget.classes).collect();
        let mut nodes: Vec<_> =
            (0..world.nodes.len()).filter(|it| world.nodes[*it].is_drained()).collect();
        nodes.sort_by_key(|node| pool(world, *node));
        let pools = nodes.chunk_by(|a, b| pool(world, *a) == pool(world, *b));

        for batch in pools.flat_map(|pool| pool.chunks(world.settings.nodes_at_once.get())) {
            let evicted = stage.leaving(batch);
            let mut wanted = evicted.clone();
            wanted.retain(|pod| {
                let (class, workload) = (world.class(*pod), &world.class(*pod).workload);
                class.is_replaced()
                    && !per_node.contains(&world.pods[*pod].class)
                    && self.homeless.get(workload).is_none_or(|it| it.drains < ENOUGH)
                    && !self.relabelled.contains_key(workload)
                    && !self.outlived.contains_key(workload)
            });
            let mut pending = stage.scheduler.strands(batch, &evicted, &wanted);
            pending.retain(|pod| !stage.is_meant_to_wait(*pod));
            for workload in
                BTreeSet::from_iter(pending.iter().map(|pod| &world.class(*pod).workload))
            {
                let is_own = |pod: &usize| world.class(*pod).workload == *workload;
                let own: Vec<_> = wanted.iter().copied().filter(is_own).collect();
                let mut alone = stage.scheduler.strands(batch, &evicted, &own);
                alone.retain(|pod| !stage.is_meant_to_wait(*pod));
                let Some(first) = alone.first() else {
                    self.crowded_out.extend(pending.iter().copied().filter(is_own));
                    continue;
                };
                let places = stage.scheduler.fleet.admitted(&world.class(*first).spec);
                if let Some(node) =
                    world.pods[*first].node.filter(|it| places.len() == 1 && places.contains(*it))
                {
                    self.confined.entry(node).or_default().extend(alone);
                    continue;
                }
                let stranded = self.homeless.entry(workload.clone()).or_default();
                if stranded.drains == 0 {
                    stranded.why = stage.scheduler.explain(batch, &evicted, &own);
                }
                stranded.drains += 1;
                stranded.pods.extend(alone);
            }
        }
    }
}

fn relabelling(cluster: &Cluster, world: &World) -> Result<Relabelling> {
    let has_master = world.nodes.iter().any(|node| {
        node.labels.contains_key(MASTER) || node.taints.iter().any(|taint| taint.key == MASTER)
    });
    if !has_master {
        return Ok(Relabelling::default());
    }
    let current = cluster.current()?;
    let crosses = |change: &Change| change.is_in(world.target) && !change.is_in(current);
    let change = Relabelling {
        adds_control_plane_taint: crosses(&world.releases.kubeadm_adds_control_plane_taint),
        removes_master_taint: crosses(&world.releases.kubeadm_removes_master_taint),
    };
    let changes = change.adds_control_plane_taint || change.removes_master_taint;
    Ok(if changes && Upgraders::detect(cluster).is_kubeadm()? {
        change
    } else {
        Relabelling::default()
    })
}
