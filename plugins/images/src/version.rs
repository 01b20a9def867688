//! The version that kubeadm will install: the channel that announces it, and the kubelet's skew.

use upcheck_sdk::{Cluster, Report, Result, Severity, Version};

use crate::channel::{Channel, Content};
use crate::install::Install;
use crate::kubeadm;
use crate::remote::Remote;

pub fn channel_unusable(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for install in Install::known(cluster)?.iter() {
        let Some(Channel { url, content }) = &install.channel else { continue };
        let target = cluster.target()?;
        let fault = match content {
            Content::Missing => "does not exist".to_owned(),
            Content::NoVersion => "does not contain a version".to_owned(),
            Content::Announces(build) if build.version.is_before(target) => {
                format!("announces {}, which is older than the target {target}", build.version)
            }
            Content::Announces(_) | Content::Unread => continue,
        };
        install.report(report, Severity::Blocker, "channel", format!("{url} {fault}"));
    }
    Ok(())
}

pub fn channel_images_missing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let remote = Remote::of(cluster)?;
    for install in Install::known(cluster)?.iter() {
        let (Some(channel), Some(build)) = (&install.channel, install.announced()) else {
            continue;
        };
        // The target's own images have a rule of their own.
        if install.build(cluster, cluster.target()?).as_ref() == Some(build) {
            continue;
        }
        let needed = kubeadm::images(install, build)?;
        let images = Vec::from_iter(needed.iter().map(|needed| needed.image.as_str()));
        let answers = needed.iter().zip(remote.exist(cluster, &images));
        let missing = Vec::from_iter(answers.filter(|(_, exists)| *exists == Some(false)));
        if missing.is_empty() {
            continue;
        }
        let is_sure = missing.iter().any(|(needed, _)| needed.doubt.is_none());
        let severity = if is_sure { Severity::Blocker } else { Severity::Warning };
        let message = format!(
            "{} announces {}, whose images cannot all be pulled",
            channel.url, build.version
        );
        let finding = install.report(report, severity, "channel", message);
        for (needed, _) in missing {
            let doubt = needed.doubt.as_ref().map(|why| format!("; {why}")).unwrap_or_default();
            finding.evidence(format!("{} does not exist{doubt}", remote.name(&needed.image)));
        }
    }
    Ok(())
}

pub fn kubelet_newer(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let kubelet = Remote::of(cluster)?.settings.kubelet_version;
    // This needs no lookup, so an unread configuration counts even where no host is allowed.
    if kubelet.is_some() {
        Install::all(cluster)?;
    }
    for install in Install::known(cluster)?.iter() {
        let Some(kubelet) = kubelet else { continue };
        let (version, origin) = control_plane_version(cluster, install)?;
        if version.release() < kubelet.release() {
            let message =
                format!("kubeadm refuses kubelet {kubelet} with a control plane of {version}");
            install.report(report, Severity::Blocker, "kubelet", message).evidence(origin);
        }
    }
    Ok(())
}

/// The version that kubeadm resolves, and evidence of where that comes from.
fn control_plane_version(cluster: &Cluster, install: &Install) -> Result<(Version, String)> {
    let planned = install.configured().filter(|_| cluster.is_absent());
    Ok(match (planned, install.channel.as_ref().zip(install.announced())) {
        (Some(own), _) => (own.version, format!("kubernetesVersion: {}", own.tag)),
        (None, Some((channel, own))) => {
            (own.version, format!("{} announces {}", channel.url, own.tag))
        }
        (None, None) => (cluster.target()?, "the control plane's version is the target".to_owned()),
    })
}
