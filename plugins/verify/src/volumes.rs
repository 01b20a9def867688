//! Volumes that are lost, or that do not attach.

use common::{Fields, PhaseStatus, needs};
use upcheck_sdk::{Cluster, Deserialize, Meta, ObjectRef, Report, Result, Timestamp, command};

use crate::nodes::Nodes;
use crate::trouble::{Degree, Fault, compare};

/// A claim or a volume.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Volume {
    status: PhaseStatus,
}

needs!(["claims", "claims-before", "volumes", "volumes-before"] => Volume);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Attachment {
    #[collect(creationTimestamp, deletionTimestamp)]
    pub metadata: Meta,
    pub spec: AttachmentSpec,
    status: AttachmentStatus,
}

needs!(["attachments"] => Attachment);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct AttachmentSpec {
    pub node_name: String,
    source: Source,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Source {
    persistent_volume_name: Option<String>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct AttachmentStatus {
    attached: bool,
    attach_error: Option<AttachError>,
}

/// Its message is the driver's free text, which is not collected.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct AttachError {
    time: Option<Timestamp>,
}

impl Attachment {
    pub fn volume(&self) -> Option<ObjectRef> {
        Some(ObjectRef::new(
            "v1",
            "PersistentVolume",
            None,
            self.spec.source.persistent_volume_name.as_ref()?,
        ))
    }
}

pub fn volume_lost(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for (need, phase, message) in [
        ("claims", "Lost", "the claim has lost its volume"),
        ("volumes", "Failed", "the volume has failed"),
    ] {
        compare(cluster, report, need, Degree::Lasting, |it: &Volume| {
            (it.status.phase == phase)
                .then(|| Fault { is_final: true, ..Fault::error(message, None) })
        })?;
    }
    // The pod that waits for it is the regression. This names the cause.
    let clock = Nodes::of(cluster)?.clock;
    for attachment in cluster.known::<Attachment>("attachments").objects {
        let Attachment { metadata, spec, status } = &*attachment;
        let failed_at = status.attach_error.as_ref().filter(|_| !status.attached).map(|it| it.time);
        let since = failed_at.map(|time| metadata.creation_timestamp.or(time));
        if let Some((volume, since)) = attachment.volume().zip(since)
            && !clock.is_within(since, clock.settling)
        {
            let describe = command!("kubectl describe volumeattachment {}", metadata.name);
            report
                .warning(&volume, format!("the volume does not attach to {}", spec.node_name))
                .key("attach")
                .remedy(format!("Read the driver's error with {describe}."));
        }
    }
    Ok(())
}
