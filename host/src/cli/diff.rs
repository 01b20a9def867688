//! `upcheck diff`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use upcheck_core::report::CheckScope;
use upcheck_core::version::ServerVersion;
use upcheck_engine::{CheckOptions, ClusterSource, Engine};
use upcheck_input::files::FileRef;

use super::args::{PlanArgs, PluginArgs};
use super::exit::Exit;
use super::output::{TextOrJson, is_stdin, print};

#[derive(clap::Args)]
#[command(mut_arg("to", |arg| arg.help("The version to check both for [default: the next minor after the older one]")))]
pub struct Args {
    /// The first snapshot or dump, such as the canary or the earlier one
    a: PathBuf,
    /// The second, such as production or the later one
    b: PathBuf,
    #[command(flatten)]
    plan: PlanArgs,
    /// The Kubernetes version of both, for dumps
    #[arg(long, value_name = "VERSION")]
    current: Option<ServerVersion>,
    /// Confirm that both dumps contain every object of every kind
    #[arg(long)]
    assume_complete: bool,
    /// Exit with 1 if they differ, and with 3 if too little was read to know
    #[arg(long)]
    exit_code: bool,
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: TextOrJson,
    #[command(flatten)]
    plugins: PluginArgs,
}

pub async fn run(args: Args, verbose: bool) -> Result<Exit> {
    let readers = args.plan.planned.iter().chain([&args.a, &args.b]).filter(|path| is_stdin(path));
    ensure!(readers.count() < 2, "standard input can be read only once: save one input to a file");
    let (config, plugins) = args.plugins.load().await?;
    let engine =
        Engine::new(config, plugins, crate::builtin::SHIPPED, args.plan.inputs(&args.plugins)?)?;
    let [a, b] = [&args.a, &args.b].map(|path| {
        let (current, assume_complete) = (args.current.clone(), args.assume_complete);
        ClusterSource::Files { files: FileRef::paths([path]), current, assume_complete }.into()
    });
    let options = CheckOptions::new(CheckScope { to: args.plan.to, ..CheckScope::default() });
    let diff = engine.diff(&a, &b, &options).await?;
    print(&match args.output {
        TextOrJson::Text => crate::render::text::diff(&diff, verbose),
        TextOrJson::Json => crate::render::json::pretty(&diff)?,
    })?;
    let differ = diff.differences.iter().any(|difference| difference.certain);
    Ok(match (args.exit_code, differ, diff.unread.is_empty()) {
        (true, true, _) => Exit::Failure,
        (true, false, false) => Exit::Unknown,
        _ => Exit::Success,
    })
}
