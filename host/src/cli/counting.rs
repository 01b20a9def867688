//! The flags that say what counts, in a check and in a verification.

use clap::builder::{PossibleValuesParser, TypedValueParser as _};
use jiff::Timestamp;
use upcheck_core::config::Config;
use upcheck_core::finding::FailOn;
use upcheck_core::limits::Timeout;
use upcheck_core::report::CheckScope;
use upcheck_core::time;
use upcheck_engine::CheckOptions;

use super::args::PluginArgs;
use super::source::SourceArgs;

pub const HEADING: &str = "What counts toward the verdict";

#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct CountingArgs {
    /// The lowest severity that blocks the upgrade [default: blocker]
    #[arg(long, value_name = "SEVERITY", value_parser = PossibleValuesParser::new(["blocker", "warning"])
        .map(|word| if word == "warning" { FailOn::Warning } else { FailOn::Blocker }))]
    fail_on: Option<FailOn>,
    /// Refuse a snapshot or dump that is older than this, as in 12h or 2d
    #[arg(long, value_name = "DURATION")]
    max_age: Option<Timeout>,
    /// The time to use for waivers, --max-age and the report's date [default: now]
    #[arg(long, value_name = "TIME", value_parser = time::parse)]
    as_of: Option<Timestamp>,
}

impl CountingArgs {
    pub fn scope(&self, plugins: &PluginArgs, source: &SourceArgs, config: &Config) -> CheckScope {
        CheckScope {
            only: plugins.only.clone(),
            skip: plugins.skip.clone(),
            selector: source.selector.as_ref().map(ToString::to_string),
            fail_on: self.fail_on.unwrap_or(config.fail_on),
            ..CheckScope::default()
        }
    }

    pub fn options(&self, scope: CheckScope) -> CheckOptions {
        let now = self.as_of.unwrap_or_else(Timestamp::now);
        CheckOptions { now, max_age: self.max_age, ..CheckOptions::new(scope) }
    }
}
