//! Makes a snapshot from files that other tools wrote.

mod batches;
mod file_reader;
mod identity;
mod layout;
mod listings;
mod metadata;
mod origin_reader;

use anyhow::{Result, ensure};
use upcheck_core::cluster::{ClusterInfo, Provenance};

use crate::files::{ObjectSink, Origin, RawObject};
use crate::intake::Intake;
use crate::need_set::NeedSet;
use crate::snapshot::Snapshot;
use crate::snapshot_file;

use identity::ClusterIdentity;
use listings::Listings;
use metadata::DumpMetadata;
use origin_reader::OriginReader;

struct Objects<'a> {
    listings: Listings<'a>,
    identity: ClusterIdentity,
}

impl ObjectSink for Objects<'_> {
    fn add(&mut self, raw: RawObject) -> Result<()> {
        self.identity.observe(&raw);
        self.listings.add(&raw);
        Ok(())
    }

    fn catch_up(&mut self) -> Result<()> {
        self.listings.catch_up()
    }
}

pub fn read(
    origins: Vec<Origin>,
    assume_complete: bool,
    needs: &NeedSet,
    intake: &Intake,
) -> Result<Snapshot> {
    let mut objects =
        Objects { listings: Listings::new(needs, intake), identity: ClusterIdentity::default() };
    let mut metadata = DumpMetadata::default();
    let is_alone = origins.len() == 1;
    for origin in origins {
        let (name, limits) = (origin.name(), &intake.limits);
        let mut reader = OriginReader::new(&mut objects, &mut metadata, limits);
        reader.read_all(origin)?;
        if let Some(snapshot) = reader.snapshots.pop() {
            ensure!(
                is_alone && !reader.has_objects() && reader.snapshots.is_empty(),
                "{} is a snapshot of a whole cluster: pass only that file to --from, or remove it \
                 from the dump",
                snapshot.name
            );
            return snapshot_file::read(snapshot.into_input(limits)?, needs, intake);
        }
        reader.finish(&name)?;
    }
    let Objects { listings, identity } = objects;
    let cluster = identity.finish(&metadata)?;
    let (has_layout, dump_has_errors) = (metadata.has_layout, metadata.has_errors());
    let coverage = metadata.into_coverage(identity.namespaces, assume_complete);
    let (listings, facts) = listings.finish(&coverage);
    Ok(Snapshot {
        cluster: ClusterInfo { assumed_complete: assume_complete, dump_has_errors, ..cluster },
        discovery: coverage.discovery,
        listings,
        facts,
        provenance: Provenance::Dump,
        has_layout,
        ..Snapshot::default()
    })
}
