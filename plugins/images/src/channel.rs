//! The release channel: a text file, such as `stable-1.34.txt`, that holds one version.

use common::kubeadm::Document;
use upcheck_sdk::{Cluster, Result};

use crate::remote::{Remote, shown};
use crate::tag::Build;

/// Where kubeadm resolves a `kubernetesVersion` such as `stable-1.34`.
const UPSTREAM: &str = "https://dl.k8s.io/release";

pub struct Channel {
    /// Fit to be shown.
    pub url: String,
    pub content: Content,
}

pub enum Content {
    Unread,
    Missing,
    NoVersion,
    Announces(Build),
}

impl Channel {
    /// `None` if neither the settings nor the configuration name a channel.
    pub fn read(cluster: &Cluster, remote: &Remote, config: &Document) -> Result<Option<Self>> {
        let is_label = |own: &&str| own.starts_with("stable") || own.starts_with("latest");
        let label = config.get("kubernetesVersion").filter(is_label);
        let Some(place) = remote.settings.channel.as_deref().or(label.and(Some(UPSTREAM))) else {
            return Ok(None);
        };
        // With a label that names no minor, kubeadm falls back on its own once that is passed.
        let label = match label.filter(|label| label.contains('.')) {
            Some(label) => label.to_owned(),
            None => format!("stable-{}", cluster.target()?.without_patch()),
        };
        let url = if shown(place).ends_with(".txt") {
            place.to_owned()
        } else {
            format!("{}/{label}.txt", place.trim_end_matches('/'))
        };
        let content = match remote.text(cluster, &url) {
            None => Content::Unread,
            Some(file) if !file.exists => Content::Missing,
            Some(file) => Build::parse(&file.text).map_or(Content::NoVersion, Content::Announces),
        };
        Ok(Some(Self { url: shown(&url), content }))
    }

    pub fn announced(&self) -> Option<&Build> {
        match &self.content {
            Content::Announces(build) => Some(build),
            _ => None,
        }
    }
}
