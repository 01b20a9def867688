//! `upcheck verify`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use upcheck_core::limits::Timeout;
use upcheck_core::report::{CheckScope, Report};
use upcheck_core::version::Target;
use upcheck_engine::{CheckOptions, Engine};

use super::args::PluginArgs;
use super::counting::CountingArgs;
use super::exit::Exit;
use super::output::{OutputArgs, check_one_stdin};
use super::source::{FleetArgs, SourceArgs};

#[derive(clap::Args)]
#[command(
    after_help = "Exit codes: 0 done and nothing is worse, 1 regressed or not done, 2 invalid arguments or input, 3 unknown."
)]
pub struct Args {
    /// The snapshot from before the upgrade. For a fleet, give one for each cluster, or their folder
    #[arg(long, value_name = "PATH", num_args = 1..)]
    before: Vec<PathBuf>,
    /// The version that the upgrade goes to [default: the minor after that of --before]
    #[arg(long, value_name = "TARGET")]
    to: Option<Target>,
    /// Follow the upgrade until it is done or has regressed, for at most this long
    #[arg(long, value_name = "DURATION", conflicts_with = "from")]
    wait: Option<Timeout>,
    #[command(flatten)]
    counting: CountingArgs,
    #[command(flatten)]
    source: SourceArgs,
    #[command(flatten)]
    fleet: FleetArgs,
    #[command(flatten)]
    plugins: PluginArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub async fn run(args: Args, verbose: bool) -> Result<Exit> {
    let Args { before, to, wait, counting, source, plugins: chosen, .. } = args;
    check_one_stdin(before.iter().chain(&source.from))?;
    let output = args.output.open(before.iter().chain(&source.from))?;
    let (mut config, plugins) = chosen.load().await?;
    let scope = CheckScope { to, verify: true, ..counting.scope(&chosen, &source, &config) };
    let assume_complete = source.assume_complete;
    let mut fleet = source.fleet(chosen.probe, &mut config)?;
    let shard = args.fleet.apply(&mut fleet, &mut config)?;
    ensure!(
        !before.is_empty()
            || scope.to.is_some()
            || fleet.clusters.iter().all(|it| it.entry.target.is_some()),
        "nothing says which upgrade to verify: pass --before SNAPSHOT, or --to VERSION"
    );

    let engine = Engine::for_verifying(config, plugins, crate::builtin::SHIPPED, chosen.inputs())?;
    let before = engine.read_earlier(&before, assume_complete).await?;
    let options = CheckOptions { before, ..counting.options(scope) };
    let report = match wait {
        Some(wait) => engine.follow_fleet(&fleet, &options, wait).await?,
        None => engine.check_fleet(&fleet, &options, None).await?,
    };
    let report = Report { shard, ..report };
    output.write(&report, verbose)?;
    Ok(report.verdict.into())
}
