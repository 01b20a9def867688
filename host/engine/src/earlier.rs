//! The snapshots from before an upgrade, and which of them belongs to a cluster.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};
use jiff::SignedDuration;
use tracing::warn;
use upcheck_core::cluster::Provenance;
use upcheck_core::limits::Limits;
use upcheck_core::text::join_some;
use upcheck_input::files::{FileRef, is_snapshot};
use upcheck_input::snapshot::Snapshot;

use crate::engine::Engine;
use crate::source::ClusterSource;

/// How far the clocks of one cluster's API servers may differ.
const CLOCKS_APART: SignedDuration = SignedDuration::from_mins(1);

pub struct Earlier {
    path: PathBuf,
    snapshot: Arc<Snapshot>,
}

impl Engine {
    /// Each path is a snapshot, a dump, or a folder of snapshots. `assume_complete` is for dumps.
    pub async fn read_earlier(
        &self,
        paths: &[PathBuf],
        assume_complete: bool,
    ) -> Result<Vec<Earlier>> {
        let (needs, limits, mut all) =
            (self.plugins.earlier_needs(), &self.config.limits, Vec::new());
        for path in paths {
            let saved = snapshots_at(path, limits);
            let assume_complete = assume_complete && saved.is_empty();
            for path in if saved.is_empty() { vec![path.clone()] } else { saved } {
                let files = vec![FileRef::Path(path.clone())];
                let source = ClusterSource::Files { files, current: None, assume_complete };
                let read = source.read(&needs, &self.intake, &self.config).await;
                let (mut snapshot, _) = read.context("--before")?;
                snapshot.fail_contradictions();
                all.push(Earlier { path, snapshot: Arc::new(snapshot) });
            }
        }
        Ok(all)
    }
}

/// The file if it is a snapshot, or the snapshots that are directly in the folder. One that is named
/// as a snapshot counts as one, so that damage to it is an error.
fn snapshots_at(path: &Path, limits: &Limits) -> Vec<PathBuf> {
    let mut files = match path.read_dir() {
        Ok(entries) => Vec::from_iter(entries.flatten().map(|entry| entry.path())),
        Err(_) => vec![path.to_owned()],
    };
    let is_hidden = |file: &Path| {
        file != path && file.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
    };
    files.retain(|file| {
        file.is_file()
            && !is_hidden(file)
            && (file.extension().is_some_and(|it| it == "snap")
                || FileRef::Path(file.clone())
                    .open(limits)
                    .is_ok_and(|input| is_snapshot(&input.head)))
    });
    files.sort();
    files
}

impl Earlier {
    fn is_named(&self, name: &str) -> bool {
        self.snapshot.cluster.name == name || self.path.file_stem().is_some_and(|it| it == name)
    }
}

/// Gives the snapshot its own from among these. Names count only where no uid tells.
pub(crate) fn attach(all: &[Earlier], now: &mut Snapshot, is_fleet: bool) -> Result<()> {
    if all.is_empty() {
        return Ok(());
    }
    let (name, is_lone) = (now.cluster.name.clone(), all.len() == 1 && !is_fleet);
    let having =
        |answer| all.iter().filter(|it| it.snapshot.is_same_cluster(now) == answer).collect();
    let (mut sure, mut unsure): (Vec<_>, Vec<_>) = (having(Some(true)), having(None));
    unsure.retain(|it| is_lone || it.is_named(&name));
    // Clusters that were restored from one backup share their uid.
    if sure.len() > 1 && sure.iter().any(|it| it.is_named(&name)) {
        sure.retain(|it| it.is_named(&name));
    }
    let was_reached = now.summary().was_reached();
    let own = match (&sure[..], &unsure[..]) {
        ([own], _) => own,
        ([], [own]) => {
            if was_reached {
                warn!(
                    "nothing shows that {} is of {name}: one of them lacks the namespace kube-system",
                    own.path.display()
                );
            }
            own
        }
        _ if !was_reached => return Ok(()),
        ([], []) if is_lone => bail!(
            "{} is of another cluster than {name}, by its uid: give --before a snapshot of the same one",
            all[0].path.display()
        ),
        ([], []) => bail!("--before has no snapshot of {name}: add one"),
        ([], several) | (several, _) => bail!(
            "--before has several snapshots of {name}: keep one of {}",
            join_some(several.iter().map(|it| it.path.display().to_string()), 3)
        ),
    };
    // A dump's time is only that of its newest timestamp.
    let time = |it: &Snapshot| it.cluster.taken_at.filter(|_| it.provenance != Provenance::Dump);
    ensure!(
        time(&own.snapshot)
            .zip(time(now))
            .is_none_or(|(before, now)| before.duration_since(now) <= CLOCKS_APART),
        "{} is newer than the data that it is compared with: give --before the older one",
        own.path.display()
    );
    now.set_before(own.snapshot.clone());
    Ok(())
}
