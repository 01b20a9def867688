//! `upcheck plugin`.

mod author;
mod share;

use anyhow::Result;
use serde_json::json;
use tracing::warn;

use super::args::{PluginArgs, PluginSource, load_config};
use super::exit::Exit;
use super::output::{TextOrJson, print};
use crate::render::plugin::{describe, summary, table};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Author(author::Command),
    /// Show what a plugin reads and which rules it has, without running it
    Inspect {
        /// A plugin file, a reference in a registry, or the id of a built-in or locked plugin
        #[arg(value_name = "FILE|REF|ID")]
        plugin: String,
        #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
        output: TextOrJson,
        #[command(flatten)]
        config: share::ConfigArg,
    },
    /// List the plugins that `check` would run
    List {
        /// The list's format
        #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
        output: TextOrJson,
        #[command(flatten)]
        plugins: PluginArgs,
    },
    #[command(flatten)]
    Share(share::Command),
}

pub async fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Author(command) => return author::run(command).await,
        Command::Share(command) => return share::run(command).await,
        Command::List { output, plugins } => {
            let (_, plugins) = plugins.load().await?;
            plugins.iter().flat_map(|plugin| &plugin.unavailable).for_each(|why| warn!("{why}"));
            print(&match output {
                TextOrJson::Text => table(&plugins),
                TextOrJson::Json => {
                    format!("{:#}\n", json!(Vec::from_iter(plugins.iter().map(describe))))
                }
            })?;
        }
        Command::Inspect { plugin: name, output, config } => {
            let config = load_config(config.path.as_deref())?;
            let builtin = crate::builtin::plugins()?.into_iter().find(|plugin| plugin.id() == name);
            let plugin = match upcheck_engine::plugins::locked(&name, &config).await?.or(builtin) {
                Some(plugin) if !std::path::Path::new(&name).is_file() => plugin,
                _ => PluginSource::of(name.as_ref())?.load(&config).await?.0,
            };
            upcheck_engine::plugins::require_available(std::slice::from_ref(&plugin))?;
            print(&match output {
                TextOrJson::Text => summary(&plugin),
                TextOrJson::Json => format!("{:#}\n", describe(&plugin)),
            })?;
        }
    }
    Ok(Exit::Success)
}
