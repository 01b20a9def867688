//! Runs a plugin's cases through the real pipeline. `docs/plugins.md` gives their format.

mod case;
mod expectation;
mod missing_fields;
mod optional_needs;
mod results;
mod run;

use std::path::Path;

use anyhow::Result;
use upcheck_core::limits::Limits;
use upcheck_core::plugin::Plugin;
use upcheck_native::Shipped;

pub use case::{Case, CaseFolder};
pub use results::{Problems, Results, untested_rules};
pub use run::{CaseRun, CaseRunner};

/// Runs every case in `folder`, and checks that the cases test every rule.
pub async fn run(
    folder: &Path,
    plugin: Plugin,
    shipped: Shipped,
    limits: Limits,
) -> Result<Results> {
    let cases = CaseFolder::open(folder)?.load_all(&limits)?;
    let runner = CaseRunner::new(plugin, shipped, limits)?;
    let mut results = Results::of(&runner, &cases).await?;
    results.failures.extend(untested_rules(runner.manifest(), &[&results]));
    Ok(results)
}
