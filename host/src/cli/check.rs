//! `upcheck check` and `upcheck plan`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser as _};
use jiff::Timestamp;
use upcheck_core::finding::Phase;
use upcheck_core::limits::Timeout;
use upcheck_core::manifest::Occasion;
use upcheck_core::report::merge::as_one;
use upcheck_core::report::{CheckScope, Report};
use upcheck_core::time;
use upcheck_engine::commands::fleet::Fleet;
use upcheck_engine::{CheckOptions, ClusterSource, Engine};
use upcheck_input::reports;

use super::args::{OutsideArgs, PlanArgs, PluginArgs};
use super::counting::{CountingArgs, HEADING};
use super::exit::Exit;
use super::output::{OutputArgs, check_one_stdin};
use super::source::{FleetArgs, LIVE, SourceArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,
    /// The time of the upgrade, for freezes and expiries: now, 2026-03-31 or 2026-03-31T22:00+02:00
    /// [default: the time of the data]
    #[arg(long, value_name = "TIME", value_parser = time_or_now)]
    at: Option<Timestamp>,
    /// Check only the planned manifests
    #[arg(long, conflicts_with_all = LIVE, conflicts_with_all = ["from", "current", "assume_complete", "probe", "shard", "provider", "provider_from"])]
    no_cluster: bool,
    /// Count only the findings of this phase and earlier ones
    #[arg(long, value_name = "PHASE", help_heading = HEADING, value_parser = PossibleValuesParser::new(Phase::STEPS.map(Phase::name))
        .try_map(|word| Phase::STEPS.into_iter().find(|phase| phase.name() == word).ok_or("no such phase")))]
    phase: Option<Phase>,
    /// Count only the findings and gaps that are not in this JSON report
    #[arg(long, value_name = "REPORT", help_heading = HEADING)]
    baseline: Option<PathBuf>,
    /// Check again until the cluster is ready, for at most this long
    #[arg(long, value_name = "DURATION", help_heading = HEADING, conflicts_with_all = ["from", "no_cluster"])]
    wait: Option<Timeout>,
    #[command(flatten)]
    counting: CountingArgs,
    #[command(flatten)]
    source: SourceArgs,
    #[command(flatten)]
    fleet: FleetArgs,
    #[command(flatten)]
    outside: OutsideArgs,
    #[command(flatten)]
    plugins: PluginArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn time_or_now(text: &str) -> Result<Timestamp, &'static str> {
    match text {
        "now" => Ok(Timestamp::constant(Timestamp::now().as_second(), 0)),
        _ => time::parse(text),
    }
}

pub async fn run(args: Args, is_plan: bool, verbose: bool) -> Result<Exit> {
    let Args { plan, no_cluster, baseline, counting, source, plugins: chosen, .. } = args;
    let inputs = || source.from.iter().chain(&plan.planned).chain(&baseline);
    check_one_stdin(inputs())?;
    let output = args.output.open(inputs())?;
    let (mut config, plugins) = chosen.load().await?;
    ensure!(
        plugins.iter().any(|plugin| plugin.runs_on(Occasion::Check)),
        "these plugins have rules only for `upcheck verify`: run that, or choose others"
    );
    let scope = CheckScope {
        to: plan.to.clone(),
        at: args.at,
        phase: args.phase,
        baseline: baseline.as_ref().map(|path| path.display().to_string()),
        plan: is_plan,
        no_cluster,
        render: plan.render,
        ..counting.scope(&chosen, &source, &config)
    };
    let mut fleet = if no_cluster {
        ensure!(
            !plan.planned.is_empty() || !config.settings.is_empty(),
            "--no-cluster checks only manifests: give them with --planned"
        );
        ensure!(
            plan.to.as_ref().is_some_and(|to| to.resolve(None).is_some()),
            "--no-cluster needs a version: add --to 1.N"
        );
        Fleet::from(ClusterSource::NoCluster)
    } else {
        source.fleet(chosen.probe, &mut config)?
    };

    let inputs = args.outside.add_to(plan.inputs(&chosen)?, &fleet)?;
    let shard = args.fleet.apply(&mut fleet, &mut config)?;
    let baseline = baseline.map(|path| as_one(reports::load(&[path], &config.limits)?));
    let options = CheckOptions { baseline: baseline.transpose()?, ..counting.options(scope) };
    let engine = Engine::new(config, plugins, crate::builtin::SHIPPED, inputs)?;
    let report = Report { shard, ..engine.check_fleet(&fleet, &options, args.wait).await? };
    output.write(&report, verbose)?;
    Ok(report.verdict.into())
}
