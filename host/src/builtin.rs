//! The built-in plugins.

use std::sync::Arc;

use anyhow::Result;
pub use upcheck_builtin::SHIPPED;
use upcheck_builtin::{Builtin, PLUGINS};
use upcheck_core::plugin::{Plugin, TextRules};
use upcheck_engine::plugins::parse_manifest;
use upcheck_input::workers::Jobs;

const SOURCE: &str = "builtin";

pub fn plugins() -> Result<Vec<Plugin>> {
    let mut jobs = Jobs::default();
    PLUGINS.iter().for_each(|builtin| jobs.start(|| plugin(builtin)));
    std::iter::from_fn(|| jobs.finish_next()).collect()
}

fn plugin(Builtin { digest, size, manifest, rules }: &Builtin) -> Result<Plugin> {
    let (mut manifest, mut text_rules) = (parse_manifest(manifest, SOURCE)?, None);
    if let Some(rules) = rules {
        manifest.runs_without_cluster = rules.runs_without_cluster;
        let expressions = serde_json::from_str(rules.expressions)?;
        text_rules = Some(Arc::new(TextRules { program: rules.program.to_owned(), expressions }));
    }
    let (digest, size) = ((*digest).to_owned(), *size);
    Ok(Plugin { digest, size, text_rules, ..Plugin::new(manifest, SOURCE.to_owned()) })
}
