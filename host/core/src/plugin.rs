//! A plugin that has been loaded.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::manifest::{Manifest, Need};

#[derive(Clone)]
pub struct Plugin {
    pub manifest: Arc<Manifest>,
    /// Its file: a component or, if it has `text_rules`, their text.
    pub component: Vec<u8>,
    pub text_rules: Option<Arc<TextRules>>,
    pub digest: String,
    /// `builtin`, a file's path, or a reference with its digest.
    pub source: String,
    /// The id of a plugin that it runs instead of.
    pub replaces: Option<String>,
    /// The needs that the lockfile does not grant.
    pub denied: BTreeSet<String>,
    /// Why a locked plugin cannot run. It then has only an id and a version, and votes unknown.
    pub unavailable: Option<String>,
}

/// What a rule file becomes.
pub struct TextRules {
    /// What the interpreter is given.
    pub program: serde_json::Value,
    /// What each rule does, as lines for a reviewer.
    pub expressions: BTreeMap<String, Vec<String>>,
}

impl Plugin {
    /// With no component.
    pub fn new(manifest: Manifest, source: String) -> Self {
        Self {
            manifest: Arc::new(manifest),
            component: Vec::new(),
            text_rules: None,
            digest: String::new(),
            source,
            replaces: None,
            denied: BTreeSet::new(),
            unavailable: None,
        }
    }

    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    pub fn granted(&self) -> impl Iterator<Item = &Need> {
        let needs = self.manifest.needs.iter();
        needs.filter(|(name, _)| !self.denied.contains(*name)).map(|(_, need)| need)
    }
}
