//! What the user supplies beside the cluster.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use tracing::warn;
use upcheck_core::facts::{Answers, FactName};
use upcheck_core::manifest::Need;
use upcheck_input::custom_facts;
use upcheck_input::files::FileRef;
use upcheck_input::intake::Intake;
use upcheck_input::need_set::NeedSet;
use upcheck_input::planned::Planned;
use upcheck_input::snapshot::{Records, Snapshot};

#[derive(Default)]
pub struct Inputs {
    /// What is about to be applied, and the namespace of manifests that name none.
    pub planned: Vec<FileRef>,
    pub namespace: Option<String>,
    /// The user's own facts.
    pub facts: Vec<(FactName, FileRef)>,
    /// Answers that stand in for hosts, as a snapshot's do.
    pub lookups: Answers,
}

/// [`Inputs`], read once for any number of clusters.
pub struct LoadedInputs {
    planned: Planned,
    namespace: Option<String>,
    facts: BTreeMap<FactName, Records>,
    lookups: Answers,
}

impl LoadedInputs {
    pub fn read(inputs: Inputs, needs: &NeedSet, intake: &Intake) -> Result<Self> {
        let Inputs { planned, namespace, facts: files, lookups } = inputs;
        let planned = Planned::read(FileRef::open_all(&planned, &intake.limits)?, needs, intake)?;
        let mut facts = BTreeMap::new();
        for (name, file) in files {
            ensure!(!facts.contains_key(&name), "--fact {name} is given twice: join its files");
            if !needs.has_fact(&name) {
                warn!("--fact: no selected plugin reads {name}");
            }
            facts.insert(name, custom_facts::read(file.open(&intake.limits)?, intake)?);
        }
        Ok(Self { planned, namespace, facts, lookups })
    }

    /// What the planned manifests are compared with.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        self.planned.needs()
    }

    pub fn add_to(&self, snapshot: &mut Snapshot) -> Result<()> {
        self.planned.add_to(snapshot, self.namespace.as_deref())?;
        snapshot.fact_fields.retain(|name, _| !self.facts.contains_key(name));
        snapshot.facts.extend(self.facts.clone());
        snapshot.lookups.extend(self.lookups.clone());
        Ok(())
    }
}
