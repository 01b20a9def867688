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
pub struct Container {
    #[collect(only_in = ["pods"])]
    pub name: String,
    image: String,
    image_pull_policy: String,
}

/// Those that name an image. Istio's injector replaces the image `auto`.
pub fn named<'a>(
    init: &'a [Container],
    main: &'a [Container],
) -> impl Iterator<Item = &'a Container> {
    init.iter().chain(main).filter(|container| !matches!(container.image(), "" | "auto"))
}

impl Containers {
    pub fn named(&self) -> impl Iterator<Item = &Container> {
        named(&self.init_containers, &self.containers)
    }

    /// The images that a node without them would pull.
    pub fn pulled(&self) -> impl Iterator<Item = &str> {
        self.named().filter(|container| container.is_pulled()).map(Container::image)
    }

    pub fn takes_cached(&self, image: &str) -> bool {
        self.named().filter(|container| container.image() == image).all(Container::takes_cached)
    }
}

impl Container {
    pub fn image(&self) -> &str {
        self.image.trim()
    }

    pub fn is_pulled(&self) -> bool {
        self.image_pull_policy != "Never"
    }

    /// Whether a node that has the image starts it without asking the registry.
    pub fn takes_cached(&self) -> bool {
        let ImageRef { tag, digest, .. } = ImageRef::parse(self.image());
        let is_latest = tag.map_or(digest.is_none(), |tag| tag == "latest");
        let policy = self.image_pull_policy.as_str();
        policy != "Always" && !(policy.is_empty() && is_latest)
    }
}
