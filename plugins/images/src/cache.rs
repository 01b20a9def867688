//! Pods that run from a node's cache of images, which the next node will not have.

mod retired;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::Containerd2;
use upcheck_sdk::k8s::upgrader::{NodeKind, Upgraders};
use upcheck_sdk::text::{count, list};
use upcheck_sdk::{
    Cluster, Error, Finding, Object, ObjectRef, Phase, Report, Result, Severity, command,
};

use crate::nodes::Node;
use crate::pods::{Failure, Running, Usage, Use};
use crate::remote::Remote;
use crate::settings::completed;
use retired::{Retired, State};

const SHOWN: usize = 5;

pub fn image_withdrawn(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (running, remote, rows) = (running(cluster)?, Remote::of(cluster)?, Retired::all()?);
    let mut frozen: BTreeMap<&str, (&Retired, Vec<&str>)> = BTreeMap::new();
    for (image, usage) in &running.images {
        // A registry's answer is better than the table, and `running-image-gone` reports it.
        if usage.exists.is_some() || remote.settings.pulled_from(image) != completed(image) {
            continue;
        }
        if let Some(row) = Retired::find(&rows, State::Frozen, image) {
            frozen.entry(&row.image).or_insert((row, Vec::new())).1.push(image);
        }
        let Some(row) = Retired::find(&rows, State::Withdrawn, image) else { continue };
        let pulling = Pulling::of(cluster, image, usage.pulled());
        if pulling.uses.is_empty() || !failures(cluster, usage, &pulling).is_empty() {
            continue;
        }
        let message = format!(
            "{image} was withdrawn from its registry, so these pods cannot start on a node that \
             has not cached it"
        );
        if let Some(finding) = pulling.report(report, Severity::Warning, message) {
            advise(finding, row);
        }
    }
    for (registry, (row, images)) in frozen {
        let message = format!(
            "{} from {}, which is frozen and only redirects",
            count(images.len(), "image comes", "images come"),
            registry.trim_end_matches('/')
        );
        advise(
            report.general(Severity::Info, message).key(registry).evidence_up_to(SHOWN, images),
            row,
        );
    }
    Ok(())
}

pub fn image_pull_failing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (running, rows) = (running(cluster)?, Retired::all()?);
    for (image, usage) in running.images.iter().filter(|(_, usage)| !usage.failures.is_empty()) {
        let pulling = Pulling::of(cluster, image, usage.pulled());
        let failures = failures(cluster, usage, &pulling);
        if failures.is_empty() {
            continue;
        }
        let nodes = BTreeSet::from_iter(failures.iter().map(|failure| &failure.node));
        // One node can have a fault of its own, and a rate limit passes.
        let is_certain = failures.iter().any(|failure| failure.is_definite)
            || Retired::find(&rows, State::Withdrawn, image).is_some()
            || (nodes.len() > 1 && !failures.iter().any(|failure| failure.is_throttled));
        let message = format!(
            "{image} cannot be pulled on {}, so the pods that run it from a node's cache may not \
             start again",
            list(&nodes)
        );
        let severity = pulling.severity(cluster, is_certain);
        if let Some(finding) = pulling.report(report, severity, message) {
            finding.all_related(failures.iter().take(SHOWN).map(|failure| &failure.pod));
            let pod = &failures[0].pod;
            finding.remedy(format!(
                "Read the error with {}. Push the image again, repair the pull secret, or change \
                 the workload's image.",
                command!("kubectl -n {} describe pod {}", pod.namespace_or_default(), pod.name)
            ));
        }
    }
    Ok(())
}

pub fn image_schema_1(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (running, rows) = (running(cluster)?, Retired::all()?);
    let containerd = Containerd2::at(cluster.target()?)?;
    for (image, usage) in &running.images {
        let row = Retired::find(&rows, State::Schema1, image);
        let suspects = usage.pulled().filter(|it| row.is_some() || it.has_no_digest);
        let mut suspects = suspects.peekable();
        if suspects.peek().is_none() {
            continue;
        }
        let (nodes, upgraders) = (Machines::of(cluster), Upgraders::detect(cluster));
        if row.is_some() && !nodes.complete {
            cluster
                .missing("nodes", "their runtime decides whether a Schema 1 image can be pulled");
        }
        let gets_containerd_2 = |it: &&Use| {
            nodes.by_name.get(&it.node).is_some_and(|node| {
                containerd.arrives_on(upgraders.node(&it.node), node.os_image(), node.runtime())
            })
        };
        let pulling = Pulling::of(cluster, image, suspects.filter(gets_containerd_2));
        if !failures(cluster, usage, &pulling).is_empty() {
            continue;
        }
        let is = if row.is_some() { "is" } else { "may be" };
        let message = format!(
            "{image} {is} a Docker Schema 1 image, which containerd 2 on the upgraded nodes cannot pull"
        );
        let severity = pulling.severity(cluster, row.is_some());
        let Some(finding) = pulling.report(report, severity, message) else { continue };
        match row {
            Some(row) => advise(finding, row),
            None => finding.evidence(
                "containerd recorded no registry digest for it, as for a Schema 1 image or one that \
                 was loaded onto the node",
            ).remedy(format!(
                "If {} shows `\"schemaVersion\": 1`, build the image again, or use a newer tag.",
                command!("crane manifest {}", image)
            )),
        };
    }
    Ok(())
}

pub fn image_never_pulled(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for (image, usage) in &running(cluster)?.images {
        let local = usage.uses.iter().filter(|it| !it.is_pulled && !it.is_system);
        let replaced = local.filter(|it| !Upgraders::detect(cluster).node(&it.node).in_place);
        let message = format!(
            "{image} is never pulled, so these pods start on a new node only if something loads \
             the image there"
        );
        Pulling::of(cluster, image, replaced).report(report, Severity::Warning, message);
    }
    Ok(())
}

/// The failures to pull an image that also concern the pods that run it. Another workload may only
/// lack the credentials, and the image may never have been built for another platform.
fn failures<'a>(cluster: &Cluster, usage: &'a Usage, pulling: &Pulling) -> Vec<&'a Failure> {
    if usage.failures.is_empty() {
        return Vec::new();
    }
    let (workloads, nodes) = (pulling.workloads(), Machines::of(cluster));
    let platform = |node: &String| nodes.by_name.get(node)?.platform();
    let running = BTreeSet::from_iter(usage.uses.iter().filter_map(|it| platform(&it.node)));
    let concerns = |it: &&Failure| {
        (it.is_definite || workloads.contains(&it.workload))
            && platform(&it.node).is_none_or(|own| running.is_empty() || running.contains(&own))
    };
    usage.failures.iter().filter(concerns).collect()
}

fn running(cluster: &Cluster) -> Result<Rc<Running>> {
    let running = Running::of(cluster)?;
    // Only a pod on a node that is replaced can be a blocker.
    if !running.complete && Upgraders::detect(cluster).nodes().any(|(_, node)| !node.in_place) {
        cluster.missing("pods", "their images must be pulled again on the new nodes");
    }
    if running.images.is_empty() {
        return Err(Error::not_applicable("there is no image to check"));
    }
    Ok(running)
}

fn advise<'a>(finding: &'a mut Finding, row: &Retired) -> &'a mut Finding {
    finding.evidence(format!("source: {}", row.source)).remedy(format!("Use {}.", row.instead))
}

struct Machines {
    by_name: BTreeMap<String, Node>,
    complete: bool,
}

impl Machines {
    fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.memo(|cluster| {
            let known = cluster.known::<Node>("nodes");
            let nodes = known.objects.into_iter().map(Object::into_inner);
            let by_name = nodes.map(|node| (node.name().to_owned(), node)).collect();
            Self { by_name, complete: known.complete }
        })
    }
}

/// The pods for which the upgrade makes a node pull their image.
struct Pulling<'a> {
    image: &'a str,
    uses: Vec<&'a Use>,
    /// Some are on a node that is replaced, so no cache is left for them.
    is_certain: bool,
    phase: Phase,
}

impl<'a> Pulling<'a> {
    fn of(cluster: &Cluster, image: &'a str, uses: impl Iterator<Item = &'a Use>) -> Self {
        let mut pulling = Self { image, uses: Vec::new(), is_certain: false, phase: Phase::Nodes };
        let mut is_everywhere = None;
        for usage in uses {
            let upgraders = Upgraders::detect(cluster);
            let node = upgraders.node(&usage.node);
            let is_evicted = node.drains && usage.workload.kind != "DaemonSet";
            let mut is_cached = || {
                let nodes = Machines::of(cluster);
                *is_everywhere.get_or_insert_with(|| {
                    nodes.complete && nodes.by_name.values().all(|node| node.has_cached(image))
                })
            };
            let pulls = !node.in_place || (is_evicted && !(usage.takes_cached && is_cached()));
            if pulls && node.kind != NodeKind::Virtual {
                pulling.uses.push(usage);
                pulling.is_certain |= !node.in_place;
                pulling.phase = pulling.phase.min(node.phase());
            }
        }
        pulling
    }

    fn workloads(&self) -> BTreeSet<&'a ObjectRef> {
        self.uses.iter().map(|usage| &*usage.workload).collect()
    }

    fn severity(&self, cluster: &Cluster, pull_fails: bool) -> Severity {
        if pull_fails && !Machines::of(cluster).complete {
            cluster.missing("nodes", "they show whether a cached image is lost in the upgrade");
        }
        if pull_fails && self.is_certain { Severity::Blocker } else { Severity::Warning }
    }

    /// `None` if there is no such pod.
    fn report<'r>(
        &self,
        report: &'r mut Report,
        severity: Severity,
        message: String,
    ) -> Option<&'r mut Finding> {
        let workloads = Vec::from_iter(self.workloads());
        let (first, others) = workloads.split_first()?;
        let finding = report.add(severity, first, message).key(self.image).phase(self.phase);
        let more =
            (!others.is_empty()).then(|| format!("workloads that run it: {}", workloads.len()));
        Some(finding.all_evidence(more).all_related(others.iter().take(SHOWN)))
    }
}
