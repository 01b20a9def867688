//! `upcheck snapshot`.

use std::io::{self, IsTerminal as _};
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use tracing::{error, info, warn};
use upcheck_core::resource::ResourceName;
use upcheck_core::text::count;
use upcheck_core::version::Target;
use upcheck_engine::Engine;
use upcheck_engine::commands::snapshot::{Saved, SnapshotOptions};
use upcheck_input::disk::Destination;
use upcheck_input::snapshot_file;

use super::args::{OutsideArgs, PluginArgs};
use super::exit::Exit;
use super::output::is_stdin;
use super::source::SourceArgs;

#[derive(clap::Args)]
#[command(
    after_help = "Exit codes: 0 complete, 2 invalid arguments or input, 3 something that a plugin requires is missing."
)]
pub struct Args {
    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The version to record lookups and a rehearsal for. The saved objects work for any target [default: next]
    #[arg(long, value_name = "TARGET")]
    to: Option<Target>,
    /// Also save whole objects of this resource, as plural[.version][.group], for plugins not yet written
    #[arg(long, value_name = "RESOURCE", value_delimiter = ',')]
    include: Vec<ResourceName>,
    #[command(flatten)]
    source: SourceArgs,
    #[command(flatten)]
    outside: OutsideArgs,
    #[command(flatten)]
    plugins: PluginArgs,
}

pub async fn run(args: Args) -> Result<Exit> {
    let (mut config, plugins) = args.plugins.load().await?;
    upcheck_engine::plugins::require_available(&plugins)?;
    // It describes the whole cluster, and `--include` keeps free text.
    let file = (!is_stdin(&args.out))
        .then(|| Destination::private(&args.out)?.apart_from(&args.source.from))
        .transpose()?;
    ensure!(
        file.is_some() || !io::stdout().is_terminal(),
        "a snapshot is not text: give --out a file"
    );
    let fleet = args.source.fleet(args.plugins.probe, &mut config)?;
    let [cluster] = &fleet.clusters[..] else {
        bail!("a snapshot is of one cluster: name it with --cluster or --context");
    };
    let options = SnapshotOptions { include: args.include, to: args.to, probe: args.plugins.probe };
    let inputs = args.outside.add_to(args.plugins.inputs(), &fleet)?;
    let engine = Engine::new(config, plugins, crate::builtin::SHIPPED, inputs)?;
    let Saved { snapshot, gaps, is_incomplete } = engine.snapshot(cluster, &options).await?;
    if let Some((_, reason)) = snapshot.summary().discovery.and_then(|state| state.gap()) {
        error!("no snapshot was written: {reason}");
        return Ok(Exit::Unknown);
    }
    gaps.iter().for_each(|gap| warn!("{gap}"));
    let objects = snapshot.listings.iter().map(|listing| listing.records.pages.objects()).sum();
    match &file {
        Some(file) if objects == 0 && !gaps.is_empty() && file.would_replace() => {
            error!("no object was read, so {} stays as it was", args.out.display());
            return Ok(Exit::Unknown);
        }
        Some(file) => file.write(|out| snapshot_file::write(&snapshot, out))?,
        None => snapshot_file::write(&snapshot, io::stdout().lock())
            .context("cannot write the snapshot")?,
    }
    info!("Saved {} to {}", count(objects, "object"), args.out.display());
    Ok(if is_incomplete { Exit::Unknown } else { Exit::Success })
}
