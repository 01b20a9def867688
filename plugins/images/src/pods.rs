//! The images of the cluster's pods, read once for all rules.

use std::collections::BTreeMap;
use std::rc::Rc;

use common::{Fields, MIRROR_ANNOTATION, needs};
use upcheck_sdk::{
    Cluster, Deserialize, Error, Meta, Object, ObjectRef, Objects, Result, SignedDuration, Subject,
};

use crate::containers::{Container, named};
use crate::remote::Remote;

/// Below the host's default limit on lookups, with room for the other rules.
pub const MOST_IMAGES: usize = 15_000;
/// The kubelet tries again, and a pull that fails for less than this may yet succeed.
const RETRYING: SignedDuration = SignedDuration::from_mins(10);
/// How containerd and CRI-O say that no node will get the image.
const DEFINITE: [&str; 4] = [": not found", "manifest unknown", "Schema 1", "v1+prettyjws"];
const THROTTLED: [&str; 3] = ["Too Many Requests", "toomanyrequests", "pull QPS exceeded"];
const PHRASES: [&str; 7] =
    [DEFINITE[0], DEFINITE[1], DEFINITE[2], DEFINITE[3], THROTTLED[0], THROTTLED[1], THROTTLED[2]];
/// Providers build the images of their own pods into the node's image.
const SYSTEM_NAMESPACES: [&str; 4] = ["kube-", "gke-", "gmp-", "openshift-"];
const SYSTEM_IMAGES: [&str; 3] = ["mcr.microsoft.com/", "gke.gcr.io/", "rancher/"];

pub struct Running {
    pub images: BTreeMap<String, Usage>,
    pub complete: bool,
}

#[derive(Default)]
pub struct Usage {
    /// Static pods are left out: they stay on their node. Sorted, each once.
    pub uses: Vec<Use>,
    pub failures: Vec<Failure>,
    /// Some running pod may pull it, so its registry is asked.
    pub is_asked: bool,
    /// The registry's answer.
    pub exists: Option<bool>,
}

/// A workload that runs an image on a node.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    pub workload: Rc<ObjectRef>,
    pub node: String,
    pub is_pulled: bool,
    pub takes_cached: bool,
    pub is_system: bool,
    /// containerd 1 records none for a Schema 1 image.
    pub has_no_digest: bool,
}

/// A pod that has waited for an image for some time.
pub struct Failure {
    pub pod: ObjectRef,
    pub workload: ObjectRef,
    pub node: String,
    pub is_definite: bool,
    pub is_throttled: bool,
}

impl Usage {
    pub fn pulled(&self) -> impl Iterator<Item = &Use> {
        self.uses.iter().filter(|usage| usage.is_pulled)
    }
}

impl Running {
    /// Fails as not applicable with no cluster.
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        cluster.try_memo(|cluster| {
            let mut running = Self::read(cluster);
            if cluster.is_absent() {
                return Err(Error::not_applicable("there is no image to check"));
            }
            let asked = running.images.iter_mut().filter(|(_, usage)| usage.is_asked);
            let (images, usages): (Vec<_>, Vec<_>) =
                asked.take(MOST_IMAGES).map(|(image, usage)| (image.as_str(), usage)).unzip();
            for (usage, exists) in
                usages.into_iter().zip(Remote::of(cluster)?.exist(cluster, &images))
            {
                usage.exists = exists;
            }
            Ok(running)
        })
    }

    fn read(cluster: &Cluster) -> Self {
        let mut running = Self { images: BTreeMap::new(), complete: false };
        let mut pods = cluster.read::<Pod>("pods");
        let mut workload = Rc::default();
        for pod in pods.iter_mut().flatten() {
            // Replicas come one after another, and share it.
            let own = pod.metadata.workload().unwrap_or_else(|| pod.reference());
            if own != *workload {
                workload = Rc::new(own);
            }
            running.add(cluster, &pod, &workload);
        }
        for Usage { uses, .. } in running.images.values_mut() {
            uses.sort();
            uses.dedup();
        }
        running.complete = pods.and_then(Objects::finish).is_ok();
        running
    }

    fn add(&mut self, cluster: &Cluster, pod: &Object<Pod>, workload: &Rc<ObjectRef>) {
        let Pod { metadata, spec, status } = &**pod;
        let is_static = metadata.annotation(MIRROR_ANNOTATION).is_some();
        let age = metadata.creation_timestamp.zip(cluster.taken_at());
        let is_young = age.is_some_and(|(created, now)| now.duration_since(created) <= RETRYING);
        for container in named(&spec.init_containers, &spec.containers) {
            let (image, state) = (container.image(), status.of(&container.name));
            let waiting = state.map(|state| &state.state.waiting).filter(|it| it.is_for_image());
            if let Some(waiting) = waiting {
                let is_definite = waiting.says(&DEFINITE);
                if metadata.deletion_timestamp.is_none() && (is_definite || !is_young) {
                    self.images.entry(image.to_owned()).or_default().failures.push(Failure {
                        pod: pod.reference(),
                        workload: ObjectRef::clone(workload),
                        node: spec.node_name.clone(),
                        is_definite,
                        is_throttled: waiting.says(&THROTTLED),
                    });
                }
            } else if status.phase == "Running" {
                let usage = self.images.entry(image.to_owned()).or_default();
                // A static pod's image still shows whether the control plane's registry is allowed.
                usage.is_asked |= container.is_pulled();
                let is_system =
                    SYSTEM_NAMESPACES.iter().any(|it| metadata.namespace.starts_with(it))
                        || SYSTEM_IMAGES.iter().any(|it| image.starts_with(it));
                usage.uses.extend((!is_static).then(|| Use {
                    workload: workload.clone(),
                    node: spec.node_name.clone(),
                    is_pulled: container.is_pulled(),
                    takes_cached: container.takes_cached(),
                    is_system,
                    has_no_digest: !is_system
                        && state.is_some_and(|it| it.image_id.starts_with("sha256:")),
                }));
            }
        }
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Pod {
    #[collect(ownerReferences, labels["pod-template-hash"], annotations[MIRROR_ANNOTATION])]
    #[collect(creationTimestamp, deletionTimestamp)]
    metadata: Meta,
    spec: Spec,
    status: Status,
}

needs!(["pods"] => Pod);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    node_name: String,
    init_containers: Vec<Container>,
    containers: Vec<Container>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    phase: String,
    init_container_statuses: Vec<ContainerStatus>,
    container_statuses: Vec<ContainerStatus>,
}

impl Status {
    fn of(&self, container: &str) -> Option<&ContainerStatus> {
        let mut all = self.init_container_statuses.iter().chain(&self.container_statuses);
        all.find(|status| status.name == container)
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ContainerStatus {
    name: String,
    /// Only its form matters: `REPOSITORY@sha256:…` or a bare `sha256:…`.
    #[serde(rename = "imageID")]
    #[collect(phrases = ["@", "sha256:"])]
    image_id: String,
    state: State,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct State {
    waiting: Waiting,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Waiting {
    reason: String,
    #[collect(phrases = PHRASES)]
    message: String,
}

impl Waiting {
    fn is_for_image(&self) -> bool {
        matches!(self.reason.as_str(), "ErrImagePull" | "ImagePullBackOff")
    }

    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }
}
