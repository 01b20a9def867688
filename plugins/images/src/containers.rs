//! The images that a pod's containers pull.

use common::Fields;
use upcheck_sdk::Deserialize;
use upcheck_sdk::k8s::ImageRef;

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Containers {
    init_containers: Vec<Container>,
    containers: Vec<Container>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Container {
    image: String,
    image_pull_policy: String,
}

impl Containers {
    fn all(&self) -> impl Iterator<Item = &Container> {
        self.init_containers.iter().chain(&self.containers)
    }

    /// The images that a node without them would pull. Istio's injector replaces the image `auto`.
    pub fn pulled(&self) -> impl Iterator<Item = &str> {
        let pulled = self.all().filter(|container| container.image_pull_policy != "Never");
        pulled
            .map(|container| container.image.trim())
            .filter(|image| !matches!(*image, "" | "auto"))
    }

    /// Whether a node that has the image starts it without asking the registry.
    pub fn takes_cached(&self, image: &str) -> bool {
        let ImageRef { tag, digest, .. } = ImageRef::parse(image);
        let is_latest = tag.map_or(digest.is_none(), |tag| tag == "latest");
        self.all().filter(|container| container.image == image).all(|container| {
            let policy = container.image_pull_policy.as_str();
            policy != "Always" && !(policy.is_empty() && is_latest)
        })
    }
}
