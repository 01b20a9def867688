//! The only access check: a plugin can read only needs that it declares and that the user granted.

use std::collections::BTreeSet;
use std::sync::Arc;

use reqwest::Url;
use upcheck_core::manifest::NeedSource;
use upcheck_core::text::{suggest, truncate};
use upcheck_input::snapshot::need_data::NeedData;

use super::input::PluginInput;
use crate::net::{host_and_port, is_at};

pub(crate) struct AccessCheck {
    pub input: PluginInput,
    pub opened: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ReadKind {
    Open,
    Lookup,
    /// The plugin only names the need.
    Missing,
}

pub(crate) enum AccessError {
    /// The plugin's code and manifest disagree, so its vote cannot be trusted.
    NotDeclared(String),
    NotGranted(String),
}

impl AccessCheck {
    pub(crate) fn check(
        &mut self,
        name: &str,
        kind: ReadKind,
    ) -> Result<Arc<NeedData>, AccessError> {
        let needs = &self.input.manifest.needs;
        let Some(need) = needs.get(name) else {
            let name = truncate(name, 100);
            let hint = suggest(&name, needs.keys().map(String::as_str));
            return Err(AccessError::NotDeclared(format!(
                "its manifest declares no need `{name}`: {hint}"
            )));
        };
        match (matches!(need.source, NeedSource::Lookup(_)), kind) {
            (true, ReadKind::Open) => {
                return Err(AccessError::NotDeclared(format!(
                    "`{name}` is a lookup, not a resource or a fact"
                )));
            }
            (false, ReadKind::Lookup) => {
                return Err(AccessError::NotDeclared(format!("`{name}` is not a lookup")));
            }
            _ => {}
        }
        self.opened.insert(name.to_owned());
        let granted = self.input.needs.get(name).cloned();
        granted.ok_or_else(|| AccessError::NotGranted(format!("the user has not granted `{name}`")))
    }

    /// A need that names its hosts can ask only those.
    pub(crate) fn check_key(&self, name: &str, key: &str) -> Result<(), AccessError> {
        let (hosts, url) = (&self.input.manifest.needs[name].hosts, Url::parse(key).ok());
        if hosts.is_empty() || url.iter().any(|url| hosts.iter().any(|host| is_at(host, url))) {
            return Ok(());
        }
        Err(AccessError::NotDeclared(match url.filter(Url::has_host) {
            Some(url) => {
                let host = host_and_port(&url);
                format!(
                    "it asked {}, which is not among the `hosts` of `{name}`",
                    truncate(&host, 300)
                )
            }
            None => format!("a key of `{name}` is not a URL: write it as https://HOST/PATH"),
        }))
    }
}
