//! `upcheck explain`.

use anyhow::{Result, bail};
use upcheck_core::plugin::Plugin;
use upcheck_core::text::suggest;

use super::args::PluginArgs;
use super::exit::Exit;
use super::output::print;
use crate::render::{explain, text};

#[derive(clap::Args)]
pub struct Args {
    /// A plugin, or one of its rules, as a report names it
    #[arg(value_name = "PLUGIN[/RULE]")]
    topic: String,
    #[command(flatten)]
    plugins: PluginArgs,
}

pub async fn run(args: &Args) -> Result<Exit> {
    let (_, plugins) = args.plugins.load().await?;
    print(&text::prose(&page(&args.topic, &plugins)?))?;
    Ok(Exit::Success)
}

fn page(topic: &str, plugins: &[Plugin]) -> Result<String> {
    let find =
        |id: &str| plugins.iter().map(|plugin| &plugin.manifest).find(|manifest| manifest.id == id);
    if let Some(manifest) = find(topic) {
        let rules = manifest
            .rules
            .iter()
            .map(|(name, rule)| format!("- {topic}/{name}: {}\n", rule.summary));
        return Ok(format!("{}\n{}", explain::plugin(manifest), rules.collect::<String>()));
    }
    let Some((manifest, name)) =
        topic.rsplit_once('/').and_then(|(id, rule)| Some((find(id)?, rule)))
    else {
        bail!("no plugin is named `{topic}`: {}", suggest(topic, plugins.iter().map(Plugin::id)));
    };
    let Some(rule) = manifest.rules.get(name) else {
        bail!(
            "`{}` has no rule `{name}`: {}",
            manifest.id,
            suggest(name, manifest.rules.keys().map(String::as_str))
        );
    };
    Ok(explain::rule(manifest, name, rule))
}
