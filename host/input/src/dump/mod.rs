//! Makes a snapshot of files that something else wrote.

mod bins;
mod identity;
mod layout;
mod ledger;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use tracing::{debug, info, warn};
use upcheck_core::cluster::{ClusterInfo, Provenance};
use upcheck_core::limits::Limits;
use upcheck_core::text::count;

use crate::files::{Documents, Found, Member, Name, Origin, Purpose, Sort, Unread, no_objects};
use crate::intake::Intake;
use crate::need_set::NeedSet;
use crate::snapshot::Snapshot;
use crate::snapshot_file;

use bins::Bins;
pub(crate) use bins::Crd;
use identity::Identity;
use layout::Layout;
use ledger::Ledger;

pub fn read(
    origins: Vec<Origin>,
    assume_complete: bool,
    needs: &NeedSet,
    intake: &Intake,
) -> Result<Snapshot> {
    let (mut bins, mut identity) = (Bins::new(needs, intake), Identity::default());
    let mut ledger = Ledger::default();
    let is_alone = origins.len() == 1;
    for origin in origins {
        let mut each = |found: Found| {
            identity.observe(&found);
            bins.add(&found)
        };
        let (name, limits) = (origin.name(), &intake.limits);
        let mut reader = Reader {
            documents: Documents::new(Purpose::Dump, &mut each),
            ledger: &mut ledger,
            limits,
            roots: BTreeMap::new(),
            held: Vec::new(),
            passed_over: 0,
            unread: Vec::new(),
            stems: BTreeSet::new(),
            snapshots: Vec::new(),
        };
        origin.members(limits, &mut |member| reader.offer(member))?;
        reader.read_held()?;
        if let Some(snapshot) = reader.snapshots.pop() {
            if !is_alone || reader.documents.any_kubernetes() || !reader.snapshots.is_empty() {
                bail!(
                    "{} is a snapshot, and so a whole cluster: give it to --from alone, or move it away",
                    snapshot.name
                );
            }
            return snapshot_file::read(snapshot.into_input(limits)?, needs, intake);
        }
        reader.finish(&name)?;
    }
    let cluster = identity.finish(&ledger)?;
    let (has_layout, dump_has_errors) = (ledger.has_layout, ledger.has_errors());
    let ledger = ledger.settle(identity.namespaces, assume_complete);
    let (listings, facts) = bins.finish(&ledger);
    Ok(Snapshot {
        cluster: ClusterInfo { assumed_complete: assume_complete, dump_has_errors, ..cluster },
        discovery: ledger.discovery,
        listings,
        facts,
        provenance: Provenance::Dump,
        has_layout,
        ..Snapshot::default()
    })
}

/// Reads each file of one origin as its layout says.
struct Reader<'a> {
    documents: Documents<'a>,
    ledger: &'a mut Ledger,
    limits: &'a Limits,
    /// The folders that have shown their layout.
    roots: BTreeMap<String, Layout>,
    /// In an archive, the file that shows the layout may come last.
    held: Vec<Member<'static>>,
    passed_over: usize,
    unread: Vec<Unread>,
    /// The names, without their endings, of the files outside a layout that gave objects.
    stems: BTreeSet<String>,
    snapshots: Vec<Member<'static>>,
}

impl Reader<'_> {
    fn offer(&mut self, member: Member) -> Result<()> {
        let is_data = member.file_name().is_yaml_or_json();
        if is_data
            && self.place_of(&member.path).is_none()
            && let Some((root, layout)) = Layout::shown_by(&member.path)
        {
            self.found(layout);
            self.roots.insert(root.to_owned(), layout);
        }
        if self.place_of(&member.path).is_some() {
            return self.read(member);
        }
        self.held.push(if is_data { member } else { member.sniff()? }.hold()?);
        Ok(())
    }

    fn read_held(&mut self) -> Result<()> {
        std::mem::take(&mut self.held).into_iter().try_for_each(|member| self.read(member))
    }

    fn found(&mut self, layout: Layout) {
        info!("Found {layout}");
        self.ledger.has_layout = true;
    }

    /// The layout that a file is part of, and its path within that.
    fn place_of(&self, path: &str) -> Option<(Layout, String)> {
        let mut roots = self.roots.iter().rev();
        roots.find_map(|(root, layout)| Some((*layout, path.strip_prefix(root)?.to_owned())))
    }

    fn read(&mut self, mut member: Member) -> Result<()> {
        let (place, name) = (self.place_of(&member.path), member.file_name());
        // Below the top of a layout, a file's place alone says what it is.
        match &place {
            Some((_, path)) if !path.contains('/') => {}
            Some(_) if !name.is_yaml_or_json() => {
                self.passed_over += usize::from(member.sort == Sort::Archive);
                debug!("skipped {}", member.name);
                return Ok(());
            }
            Some(_) if member.sort == Sort::Unknown => member.sort = Sort::Manifest,
            _ => {}
        }
        let member = member.sniff()?;
        match (member.sort, place) {
            (Sort::Archive, _) => return self.read_archive(member),
            (Sort::Snapshot, _) => self.snapshots.push(member.hold()?),
            (_, Some((layout, path))) if name.is_yaml_or_json() => {
                layout.read(&path, member, self)?
            }
            _ => {
                layout::read_loose(member, self)?;
                self.stems.extend(self.documents.any_in_file.then(|| name.stem().to_owned()));
            }
        }
        Ok(())
    }

    /// An archive within the origin has layouts of its own.
    fn read_archive(&mut self, archive: Member) -> Result<()> {
        let outer = (std::mem::take(&mut self.roots), std::mem::take(&mut self.held));
        archive.unpack(self.limits, &mut |member| self.offer(member))?;
        self.read_held()?;
        (self.roots, self.held) = outer;
        Ok(())
    }

    /// Says what was skipped, and files what may have held objects.
    fn finish(mut self, origin: &str) -> Result<()> {
        // People save a table for the eye beside the objects themselves.
        self.unread.retain(|Unread { file, .. }| {
            let name = Name::new(file);
            !(name.may_be_an_export() && self.stems.contains(name.stem()))
        });
        ensure!(self.documents.any_kubernetes(), no_objects(origin, self.unread.first()));
        self.documents.finish();
        if self.passed_over > 0 {
            let files = count(self.passed_over, "file");
            warn!("skipped {files} where such a dump keeps no objects; -v lists them");
        }
        for unread in self.unread {
            warn!("{unread}");
            self.ledger.unread.insert(unread.to_string());
        }
        Ok(())
    }
}
