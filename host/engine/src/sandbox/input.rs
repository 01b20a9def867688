//! What the sandbox gives to a plugin.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use jiff::Timestamp;
use upcheck_core::facts::{Answer, LookupKind};
use upcheck_core::manifest::Manifest;
use upcheck_input::snapshot::need_data::NeedData;

/// Everything that one run of a plugin can see.
pub(crate) struct PluginInput {
    pub manifest: Arc<Manifest>,
    /// The needs that the user granted.
    pub needs: BTreeMap<String, Arc<NeedData>>,
    pub context: String,
    pub now: Option<Timestamp>,
    pub lookups: Arc<dyn LookupProvider>,
}

/// Answers lookups, one answer for each key.
pub(crate) trait LookupProvider: Send + Sync {
    fn ask<'a>(&'a self, kind: LookupKind, keys: &'a [String]) -> BoxFuture<'a, Vec<Answer>>;
}
