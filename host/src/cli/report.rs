//! `upcheck report`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use tracing::warn;
use upcheck_core::report::merge::merge;
use upcheck_input::reports;

use super::args::load_config;
use super::exit::Exit;
use super::output::OutputArgs;

#[derive(clap::Args)]
pub struct Args {
    /// JSON reports: files, folders of them, or -. One file may hold several, as a Job's logs do
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args, verbose: bool) -> Result<Exit> {
    let output = args.output.open(&args.files)?;
    let reports = reports::load(&args.files, &load_config(None)?.limits)?;
    let dates = BTreeSet::from_iter(reports.iter().map(|(_, report)| report.as_of));
    let merged = merge(reports)?;
    if let Some(first) = dates.first().filter(|_| dates.len() > 1) {
        warn!("these reports date from {first} to {}", merged.as_of);
    }
    output.write(&merged, verbose)?;
    Ok(merged.verdict.into())
}
