//! What `kubeadm config images list` prints.

use common::kubeadm::{Defaults, Document, Release};
use upcheck_sdk::Result;

use crate::install::Install;
use crate::tag::Build;

const OLD_REPOSITORY: &str = "k8s.gcr.io";
const REPOSITORY: &str = "registry.k8s.io";
/// The last minor whose `kubeadm upgrade` replaces the old default repository in `kubeadm-config`.
const REPOSITORY_MOVED_THROUGH: u32 = 25;
/// The last minor that has `useHyperKubeImage`.
const HYPERKUBE_THROUGH: u32 = 21;

#[derive(PartialEq, Eq)]
pub struct Needed {
    pub component: &'static str,
    pub image: String,
    /// The tag is one of kubeadm's own, and not the Kubernetes version or the user's.
    is_built_in: bool,
    /// Why the tag may be another, if it may.
    pub doubt: Option<String>,
}

/// Between two releases of the table that disagree, this has the images of both.
pub fn images(install: &Install, build: &Build) -> Result<Vec<Needed>> {
    let Some(Defaults { earlier, later }) = Defaults::of(build.version)? else {
        let repository = install.repository().unwrap_or(REPOSITORY);
        return Ok(core(install, build, repository));
    };
    let mut images = list(install, build, &earlier);
    let others = later.map(|later| list(install, build, &later));
    let unconfirmed = format!("this tag is not confirmed for kubeadm {}", build.version);
    for needed in images.iter_mut().filter(|needed| needed.is_built_in) {
        if !others.as_ref().is_some_and(|others| others.contains(needed)) {
            needed.doubt = Some(unconfirmed.clone());
        }
    }
    for other in others.into_iter().flatten().filter(|other| other.is_built_in) {
        if !images.contains(&other) {
            images.push(Needed { doubt: Some(unconfirmed.clone()), ..other });
        }
    }
    Ok(images)
}

fn list(install: &Install, build: &Build, release: &Release) -> Vec<Needed> {
    let config = &install.config;
    let is_moved = install.is_stored && release.version.minor <= REPOSITORY_MOVED_THROUGH;
    let repository = match install.repository() {
        Some(OLD_REPOSITORY) if is_moved => &release.repository,
        own => own.unwrap_or(&release.repository),
    };
    let own_repository = |at| field(config, at, "imageRepository").unwrap_or(repository);
    let mut images = core(install, build, repository);
    let mut add = |component, name: String, pinned: Option<&str>, built_in: &str| {
        let image = format!("{name}:{}", pinned.unwrap_or(built_in));
        images.push(Needed { component, image, is_built_in: pinned.is_none(), doubt: None });
    };

    if !install.is_disabled("dns", "coredns") && config.get("dns.type") != Some("kube-dns") {
        let repository = own_repository("dns");
        let path = &release.coredns_paths[usize::from(repository != release.repository)];
        let pinned = field(config, "dns", "imageTag");
        add("coredns", format!("{repository}/{path}"), pinned, &release.coredns);
    }
    add("pause", format!("{repository}/pause"), None, &release.pause);
    if !config.has("etcd.external") {
        let pinned = field(config, "etcd.local", "imageTag");
        add("etcd", format!("{}/etcd", own_repository("etcd.local")), pinned, &release.etcd);
    }
    images
}

fn field<'a>(config: &'a Document, at: &str, name: &str) -> Option<&'a str> {
    config.get(&format!("{at}.{name}")).filter(|value| !value.is_empty())
}

/// The images whose tag is the Kubernetes version.
fn core(install: &Install, build: &Build, repository: &str) -> Vec<Needed> {
    let mut names = vec!["kube-apiserver", "kube-controller-manager", "kube-scheduler"];
    names.extend((!install.is_disabled("proxy", "kube-proxy")).then_some("kube-proxy"));
    if install.config.is_true("useHyperKubeImage") && build.version.minor <= HYPERKUBE_THROUGH {
        names = vec!["hyperkube"];
    }
    let vendors = install.configured().filter(|own| own.is_vendors() && !build.is_vendors());
    let doubt =
        vendors.map(|own| format!("the tag may need a vendor's suffix, as {} has", own.tag));
    let needed = |component| Needed {
        component,
        image: format!("{repository}/{component}:{}", build.tag),
        is_built_in: false,
        doubt: doubt.clone(),
    };
    names.into_iter().map(needed).collect()
}
