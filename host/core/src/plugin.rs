//! A plugin that has been loaded.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::manifest::{Manifest, Need, Occasion};

#[derive(Clone)]
pub struct Plugin {
    pub manifest: Arc<Manifest>,
    /// Its file: a component or, if it has `text_rules`, their text. A built-in plugin has none.
    pub component: Vec<u8>,
    /// The size of that file.
    pub size: usize,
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
    /// What the interpreter is given, as JSON.
    pub program: String,
    /// What each rule does, as lines for a reviewer.
    pub expressions: BTreeMap<String, Vec<String>>,
}

impl Plugin {
    /// With no component.
    pub fn new(manifest: Manifest, source: String) -> Self {
        Self {
            manifest: Arc::new(manifest),
            component: Vec::new(),
            size: 0,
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

    /// One that could not be loaded may have rules for any occasion, and so is never left out.
    pub fn runs_on(&self, occasion: Occasion) -> bool {
        self.unavailable.is_some() || self.manifest.has_rules_for(occasion)
    }

    pub fn granted(&self) -> impl Iterator<Item = &Need> {
        self.granted_by_name().map(|(_, need)| need)
    }

    pub fn granted_for(&self, occasion: Occasion) -> impl Iterator<Item = &Need> {
        let used = self.granted_by_name().filter(move |(it, _)| self.manifest.uses(it, occasion));
        used.map(|(_, need)| need)
    }

    fn granted_by_name(&self) -> impl Iterator<Item = (&String, &Need)> {
        self.manifest.needs.iter().filter(|(name, _)| !self.denied.contains(*name))
    }
}
