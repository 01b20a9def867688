//! The one access check: a plugin reads only what it declared and the operator granted.

use std::collections::BTreeSet;
use std::sync::Arc;

use upcheck_core::manifest::NeedSource;
use upcheck_core::text::{suggest, truncate};
use upcheck_input::snapshot::need_data::NeedData;

use super::View;

pub struct AccessCheck {
    pub view: View,
    pub opened: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReadKind {
    Open,
    Lookup,
}

pub enum Refusal {
    /// The plugin's code and manifest disagree, so its vote is not to be trusted.
    NotDeclared(String),
    NotGranted(String),
}

impl AccessCheck {
    pub fn admit(&mut self, name: &str, kind: ReadKind) -> Result<Arc<NeedData>, Refusal> {
        let needs = &self.view.manifest.needs;
        let Some(need) = needs.get(name) else {
            let name = truncate(name, 100);
            let hint = suggest(&name, needs.keys().map(String::as_str));
            return Err(Refusal::NotDeclared(format!(
                "its manifest declares no need `{name}`: {hint}"
            )));
        };
        match (matches!(need.source, NeedSource::Lookup(_)), kind) {
            (true, ReadKind::Open) => {
                return Err(Refusal::NotDeclared(format!(
                    "`{name}` is a lookup, and cannot be opened"
                )));
            }
            (false, ReadKind::Lookup) => {
                return Err(Refusal::NotDeclared(format!("`{name}` is not a lookup")));
            }
            _ => {}
        }
        self.opened.insert(name.to_owned());
        let granted = self.view.needs.get(name).cloned();
        granted.ok_or_else(|| Refusal::NotGranted(format!("the operator has not granted `{name}`")))
    }
}
