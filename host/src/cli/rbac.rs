//! `upcheck rbac`.

use std::collections::BTreeSet;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser as _};
use tracing::error;
use upcheck_engine::facts::provider::Provider;
use upcheck_engine::{Engine, Inputs};

use super::args::PluginArgs;
use super::exit::Exit;
use super::output::print;
use super::source::SourceArgs;
use crate::render::provider_role;
use crate::render::rbac::{Options, render};

#[derive(clap::Args)]
pub struct Args {
    /// Leave out Secrets. The `helm` plugin then votes unknown until you accept that gap
    #[arg(long)]
    no_secrets: bool,
    /// Cover every kind that the clusters serve, except Secrets, so that a new plugin needs no new role
    #[arg(long)]
    wide: bool,
    /// Print instead the least permissions that --provider needs there
    #[arg(long, value_name = "PROVIDER", conflicts_with_all = ["wide", "no_secrets"], ignore_case = true,
        value_parser = PossibleValuesParser::new(["eks", "gke", "aks"]).try_map(|it| serde_json::from_value::<Provider>(it.to_lowercase().into())))]
    provider: Option<Provider>,
    #[command(flatten)]
    source: SourceArgs,
    #[command(flatten)]
    plugins: PluginArgs,
}

pub async fn run(args: Args) -> Result<Exit> {
    if let Some(provider) = args.provider {
        return print(&provider_role::render(provider)).map(|()| Exit::Success);
    }
    let (mut config, plugins) = args.plugins.load().await?;
    upcheck_engine::plugins::require_available(&plugins)?;
    let (served, is_complete) = if args.wide {
        let fleet = args.source.fleet(false, &mut config)?;
        Engine::new(config, Vec::new(), crate::builtin::SHIPPED, Inputs::default())?
            .served_resources(&fleet)
            .await?
    } else {
        (BTreeSet::new(), true)
    };
    // A role without them would pass for the wide one.
    if args.wide && served.is_empty() {
        error!("no role was printed: --wide needs a cluster that answers");
        return Ok(Exit::Unknown);
    }
    let options =
        Options { probe: args.plugins.probe, secrets: !args.no_secrets && !args.wide, served };
    print(&render(&plugins, &options))?;
    Ok(if is_complete { Exit::Success } else { Exit::Unknown })
}
