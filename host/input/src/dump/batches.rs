//! Cuts and redacts a dump's objects on the other processors, while the reader goes on.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use upcheck_core::coverage::Query;
use upcheck_core::fields::Fields;

use crate::files::RawObject;
use crate::intake::{Intake, IntakeOptions, Malformed};
use crate::snapshot::pages::Written;
use crate::workers::Jobs;

const BATCH_BYTES: usize = 256 << 10;

/// What one listing keeps of the objects of its kind.
pub struct Wanted {
    /// Its number among the listings.
    pub listing: usize,
    pub kind: String,
    pub query: Query,
    pub fields: Fields,
}

pub struct Taken {
    pub listing: usize,
    pub api_version: String,
    pub has_namespace: bool,
    /// `None` if it is outside the listing's scope.
    pub object: Option<Written>,
}

pub struct Batches {
    intake: Arc<Intake>,
    open: Batch,
    jobs: Jobs<Vec<Result<Taken>>>,
}

#[derive(Default)]
struct Batch {
    json: String,
    items: Vec<Item>,
}

struct Item {
    wanted: Arc<Wanted>,
    span: Range<usize>,
    api_version: String,
    location: String,
}

impl Batches {
    pub fn new(intake: &Intake) -> Self {
        Self { intake: Arc::new(intake.clone()), open: Batch::default(), jobs: Jobs::default() }
    }

    /// Returns some of the objects that were added before, in their order.
    pub fn add(&mut self, raw: &RawObject, wanted: Arc<Wanted>) -> Vec<Result<Taken>> {
        let Batch { json, items } = &mut self.open;
        let (api_version, location) = (raw.api_version.to_owned(), raw.location.to_string());
        items.push(Item {
            wanted,
            span: json.len()..json.len() + raw.json.len(),
            api_version,
            location,
        });
        json.push_str(raw.json);
        if json.len() >= BATCH_BYTES {
            let (batch, intake) = (std::mem::take(&mut self.open), self.intake.clone());
            self.jobs.start(move || batch.take(&intake));
        }
        self.jobs.is_full().then(|| self.jobs.finish_next()).flatten().unwrap_or_default()
    }

    /// Returns the rest of them.
    pub fn finish(&mut self) -> Vec<Result<Taken>> {
        let last = std::mem::take(&mut self.open).take(&self.intake);
        std::iter::from_fn(|| self.jobs.finish_next()).flatten().chain(last).collect()
    }
}

impl Batch {
    fn take(self, intake: &Intake) -> Vec<Result<Taken>> {
        let take = |Item { wanted, span, api_version, location }| {
            Wanted::take(&wanted, &self.json[span], api_version, intake).context(location)
        };
        self.items.into_iter().map(take).collect()
    }
}

impl Wanted {
    fn take(&self, json: &str, api_version: String, intake: &Intake) -> Result<Taken, Malformed> {
        let Self { listing, kind, query, fields } = self;
        let keep_configmap_data = query.keeps_configmap_data();
        let options =
            IntakeOptions { fields, api_version: &api_version, kind, keep_configmap_data };
        let object = intake.take(json, &options)?;
        let namespace = object.metadata("namespace");
        let is_in_scope = query.scope.admits(namespace, object.name()?, |key| object.label(key));
        Ok(Taken {
            listing: *listing,
            api_version,
            has_namespace: namespace.is_some(),
            object: is_in_scope.then(|| Written::of(&object)).transpose()?,
        })
    }
}
