//! What Argo CD and Flux no longer manage to apply.

use common::{Fields, Goal, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::{Cluster, Deserialize, Meta, Report, Result, Timestamp};

use crate::clock::Clock;
use crate::nodes::Nodes;
use crate::trouble::{Degree, Fault, compare, reason};

const FLUX: [&str; 4] = ["kustomizations", "helm-releases", "git-repositories", "oci-repositories"];
/// What an Application calls the cluster that Argo CD runs in.
const OWN_SERVER: &str = "kubernetes.default.svc";
const OWN_NAME: &str = "in-cluster";

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Application {
    #[collect(deletionTimestamp)]
    metadata: Meta,
    spec: ApplicationSpec,
    status: ApplicationStatus,
}

needs!(["applications", "applications-before"] => Application);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ApplicationSpec {
    destination: Destination,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Destination {
    server: String,
    name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct ApplicationStatus {
    health: Health,
    #[collect(type, lastTransitionTime)]
    conditions: Vec<Condition>,
    operation_state: Operation,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Health {
    status: String,
    /// Since Argo CD 2.14.
    last_transition_time: Option<Timestamp>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Operation {
    phase: String,
    finished_at: Option<Timestamp>,
}

impl Application {
    fn fault(&self) -> Option<Fault> {
        let Destination { server, name } = &self.spec.destination;
        let is_here = (server.is_empty() || server.contains(OWN_SERVER))
            && (name.is_empty() || name == OWN_NAME);
        if !is_here || self.metadata.deletion_timestamp.is_some() {
            return None;
        }
        let ApplicationStatus { health, conditions, operation_state } = &self.status;
        if let Some(error) = conditions.iter().find(|it| it.kind.ends_with("Error")) {
            return Some(Fault::error(
                format!("Argo CD reports a {}", error.kind),
                error.last_transition_time,
            ));
        }
        if matches!(&*operation_state.phase, "Failed" | "Error") {
            return Some(Fault::error("its last sync has failed", operation_state.finished_at));
        }
        // While it is Progressing, its workloads say more.
        matches!(&*health.status, "Degraded" | "Missing").then(|| {
            Fault::error(format!("its health is {}", health.status), health.last_transition_time)
        })
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Flux {
    #[collect(deletionTimestamp)]
    metadata: Meta,
    spec: FluxSpec,
    status: FluxStatus,
}

needs!(FLUX => Flux);
needs!(["kustomizations-before", "helm-releases-before", "git-repositories-before", "oci-repositories-before"] => Flux);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct FluxSpec {
    suspend: bool,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct FluxStatus {
    #[collect(type, status, reason, lastTransitionTime)]
    conditions: Vec<Condition>,
}

impl Flux {
    /// Each attempt resets the time of `Ready`. So once the upgrade `is_over`, a retry that fails has lasted.
    fn fault(&self, clock: Clock, is_over: bool) -> Option<Fault> {
        if self.spec.suspend || self.metadata.deletion_timestamp.is_some() {
            return None;
        }
        let find = |kind| Condition::find(&self.status.conditions, kind);
        let is_retrying = find("Reconciling")
            .is_some_and(|it| it.is_true() && it.reason == "ProgressingWithRetry");
        let ready = find("Ready").filter(|it| !it.is_true())?;
        let is_hung =
            clock.age(ready.last_transition_time).is_some_and(|age| age >= clock.maintenance());
        if ready.status != "False" && !is_retrying && !is_hung {
            return None;
        }
        let has_lasted = find("Stalled").is_some_and(Condition::is_true) || is_over && is_retrying;
        let fault = Fault::error(
            format!("it is not ready{}", reason(&ready.reason)),
            ready.last_transition_time,
        );
        Some(Fault { is_final: has_lasted, ..fault })
    }
}

pub fn delivery_failing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (nodes, goal) = (Nodes::of(cluster)?, Goal::of(cluster)?);
    let is_over = nodes.has_lasted(None)
        && nodes.all().filter_map(|it| it.version()).all(|it| goal.is_reached(it));
    let of_argo = compare(cluster, report, "applications", Degree::Lasting, Application::fault);
    let of_flux = FLUX.map(|need| {
        compare(cluster, report, need, Degree::Lasting, |it: &Flux| it.fault(nodes.clock, is_over))
    });
    of_flux.into_iter().fold(of_argo, Result::and)
}
