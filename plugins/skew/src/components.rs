//! Finds this cluster's own control plane and kube-proxy, and the images that they run.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::{Fields, Flags, MIRROR_ANNOTATION, PhaseStatus, PodTemplate, is_static_pod, needs};
use upcheck_sdk::k8s::ImageRef;
use upcheck_sdk::{
    Cluster, Deserialize, Meta, Object, ObjectRef, Report, Result, Subject, Version,
};

use crate::policy;

const CONTROL_PLANE: [&str; 3] = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"];
const EMULATED_VERSION: &[&str] = &["--emulated-version=*"];
const KUBE_PROXY: &str = "kube-proxy";
const ARCHITECTURES: [&str; 5] = ["amd64", "arm", "arm64", "ppc64le", "s390x"];
const IMAGES_SHOWN: usize = 5;

#[derive(Deserialize, Fields)]
struct Pod {
    #[collect(ownerReferences, deletionTimestamp, labels["tier"], annotations[MIRROR_ANNOTATION])]
    metadata: Meta,
    #[serde(default)]
    spec: PodSpec,
    #[serde(default)]
    status: PhaseStatus,
}

needs!(["system-pods"] => Pod);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct PodSpec {
    #[collect(only_in = ["system-pods"])]
    node_name: String,
    containers: Vec<Container>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Container {
    name: String,
    image: String,
    #[collect(flags = EMULATED_VERSION, only_in = ["system-pods"])]
    command: Vec<String>,
    #[collect(flags = EMULATED_VERSION, only_in = ["system-pods"])]
    args: Vec<String>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct DaemonSet {
    spec: DaemonSetSpec,
    status: DaemonSetStatus,
}

needs!(["system-daemonsets"] => DaemonSet);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct DaemonSetSpec {
    template: PodTemplate<PodSpec>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct DaemonSetStatus {
    observed_generation: Option<u64>,
    desired_number_scheduled: u64,
}

impl PodSpec {
    fn emulated(&self) -> Option<Version> {
        let words = self.containers.iter().flat_map(|it| it.command.iter().chain(&it.args));
        Flags::parse(words.map(String::as_str)).emulated_version()
    }

    /// The container's name finds a component in a renamed or all-in-one image, as RKE2's is.
    fn container_of(&self, component: &str) -> Option<&Container> {
        let runs = |container: &&Container| {
            let name = ImageRef::parse(&container.image).name();
            let architecture = name.strip_prefix(component).and_then(|rest| rest.strip_prefix('-'));
            container.name == component
                || name == component
                || architecture.is_some_and(|suffix| ARCHITECTURES.contains(&suffix))
        };
        self.containers.iter().find(runs)
    }

    fn image_of(&self, component: &str) -> Option<Image> {
        self.container_of(component).map(|container| Image(container.image.clone()))
    }
}

impl Pod {
    fn is_over(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
            || matches!(self.status.phase.as_str(), "Succeeded" | "Failed")
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Image(pub String);

impl Image {
    pub fn release(&self) -> Option<Version> {
        policy::release(ImageRef::parse(&self.0).tag?)
    }

    /// The release, with its patch.
    pub fn version(&self) -> Option<Version> {
        self.release().and(Version::parse(ImageRef::parse(&self.0).tag?))
    }
}

pub struct StaticPod {
    pub pod: ObjectRef,
    pub node: String,
    pub component: &'static str,
    pub image: Image,
    /// The older release that it behaves as, by `--emulated-version`.
    pub emulated: Option<Version>,
}

/// A DaemonSet of kube-proxy. Its pods may lag behind its template.
#[derive(Default)]
pub struct ProxySet {
    pub template: Option<Image>,
    /// The name of the template's container that has that image.
    pub container: String,
    /// How many pods run each image.
    pub running: BTreeMap<Image, usize>,
    /// It selects no node, which is how kube-proxy is often switched off.
    pub idle: bool,
}

impl ProxySet {
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let pending = self.template.iter().filter(|image| !self.running.contains_key(image));
        self.running.keys().chain(pending)
    }
}

/// Whatever could be read. The SDK has made the vote unknown if that is not everything.
#[derive(Default)]
pub struct Components {
    pub control_plane: Vec<StaticPod>,
    pub static_proxies: Vec<StaticPod>,
    pub proxy_sets: BTreeMap<ObjectRef, ProxySet>,
}

impl Components {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.memo(|cluster| {
            let mut found = Self::default();
            for pod in cluster.read::<Pod>("system-pods").into_iter().flatten() {
                if !pod.is_over() {
                    found.add_pod(&pod);
                }
            }
            for set in cluster.read::<DaemonSet>("system-daemonsets").into_iter().flatten() {
                if let Some(container) = set.spec.template.spec.container_of(KUBE_PROXY) {
                    let proxies = found.proxy_set(&set.reference().name);
                    proxies.template = Some(Image(container.image.clone()));
                    proxies.container.clone_from(&container.name);
                    proxies.idle = proxies.running.is_empty()
                        && set.status.observed_generation.is_some()
                        && set.status.desired_number_scheduled == 0;
                }
            }
            found
        })
    }

    fn add_pod(&mut self, pod: &Object<Pod>) {
        if is_static_pod(&pod.metadata) {
            let running = |component| {
                let image = pod.spec.image_of(component)?;
                let node = pod.spec.node_name.clone();
                Some(StaticPod {
                    pod: pod.reference(),
                    node,
                    component,
                    image,
                    emulated: pod.spec.emulated(),
                })
            };
            self.control_plane.extend(CONTROL_PLANE.into_iter().filter_map(running));
            self.static_proxies.extend(running(KUBE_PROXY));
        } else if let Some(owner) = pod.metadata.controller()
            && owner.kind == "DaemonSet"
            && let Some(image) = pod.spec.image_of(KUBE_PROXY)
        {
            *self.proxy_set(&owner.name).running.entry(image).or_default() += 1;
        }
    }

    fn proxy_set(&mut self, name: &str) -> &mut ProxySet {
        let set = ObjectRef::new("apps/v1", "DaemonSet", Some("kube-system"), name);
        self.proxy_sets.entry(set).or_default()
    }
}

pub fn image_not_versioned(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let found = Components::of(cluster);
    let pods = found.control_plane.iter().chain(&found.static_proxies);
    let pods = pods.map(|pod| (pod.component, &pod.image));
    let sets = found.proxy_sets.values().filter(|set| !set.idle);
    let sets = sets.flat_map(ProxySet::images).map(|image| (KUBE_PROXY, image));

    let mut unversioned: BTreeMap<&str, BTreeSet<&Image>> = BTreeMap::new();
    for (component, image) in pods.chain(sets).filter(|(_, image)| image.release().is_none()) {
        unversioned.entry(component).or_default().insert(image);
    }
    if !unversioned.is_empty() {
        let lines = unversioned.iter().flat_map(|(component, images)| {
            images.iter().map(move |image| format!("{component} runs {}", image.0))
        });
        report.unchecked("the skew of images with no version").evidence_up_to(IMAGES_SHOWN, lines);
    }
    Ok(())
}
