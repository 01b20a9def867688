//! Which plugins a command uses: the built-in ones, the config's, the lockfile's, and those on the
//! command line.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};
use upcheck_core::config::Config;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::lock::Locked;
use upcheck_core::manifest::Manifest;
use upcheck_core::plugin::Plugin;
use upcheck_core::reference::Digest;
use upcheck_core::text::suggest;
use upcheck_input::rule_file::{self, RuleFile};
use upcheck_input::{disk, package};

use crate::facts;
use crate::registry::{RegistryClient, lockfile};

/// `file` names the text in errors.
pub fn parse_manifest(text: &str, file: &str) -> Result<Manifest> {
    let manifest = Manifest::parse(text, file)?;
    facts::check_names(&manifest).with_context(|| file.to_owned())?;
    Ok(manifest)
}

/// A component, or a rule file.
pub fn from_bytes(component: Vec<u8>, source: String) -> Result<Plugin> {
    let (manifest, text_rules) = if package::is_wasm(&component) || source.ends_with(".wasm") {
        let manifest =
            package::manifest(&component).and_then(|text| parse_manifest(text, "its manifest"));
        (manifest.with_context(|| source.clone())?, None)
    } else {
        let text = disk::decode(&component[..])
            .with_context(|| format!("{source} is neither a component nor text in UTF-8"))?;
        let RuleFile { manifest, rules, runs_without_cluster } = rule_file::read(&text, &source)?;
        (
            Manifest { runs_without_cluster, ..parse_manifest(&manifest, &source)? },
            Some(Arc::new(rules)),
        )
    };
    Ok(Plugin {
        digest: Digest::of(&component).to_string(),
        size: component.len(),
        component,
        text_rules,
        ..Plugin::new(manifest, source)
    })
}

pub fn from_file(path: &Path, limits: &Limits) -> Result<Plugin> {
    from_bytes(read_component(path, limits)?, path.display().to_string())
}

/// The plugin of this id in the lockfile.
pub async fn locked(id: &str, config: &Config) -> Result<Option<Plugin>> {
    Ok(match lockfile::read(&config.lockfile())?.get(id) {
        Some(locked) => Some(from_lock(locked, &RegistryClient::new(config)?, true).await),
        None => None,
    })
}

/// It is fetched only if `is_wanted`.
async fn from_lock(locked: &Locked, client: &RegistryClient<'_>, is_wanted: bool) -> Plugin {
    let load = async {
        ensure!(is_wanted, "it was left out");
        let mut plugin =
            from_bytes(client.pull_locked(locked).await?.component, locked.pinned().to_string())?;
        ensure!(plugin.id() == locked.id, "its digest belongs to `{}`: add it again", plugin.id());
        let (granted, needs) = (locked.granted()?, plugin.manifest.needs.iter());
        plugin.denied = needs
            .filter(|(_, need)| !need.is_within(&granted))
            .map(|(name, _)| name.clone())
            .collect();
        Ok(plugin)
    };
    let plugin = load.await.unwrap_or_else(|error: anyhow::Error| {
        let manifest = Manifest {
            id: locked.id.clone(),
            version: locked.version.clone(),
            ..Manifest::default()
        };
        let unavailable = Some(format!("cannot load {}: {error:#}", locked.reference));
        Plugin { unavailable, ..Plugin::new(manifest, locked.pinned().to_string()) }
    });
    Plugin { replaces: locked.replaces.clone(), ..plugin }
}

/// For commands that have no vote in which to say so.
pub fn require_available(plugins: &[Plugin]) -> Result<()> {
    match plugins.iter().find_map(|plugin| Some((plugin.id(), plugin.unavailable.as_ref()?))) {
        Some((id, why)) => bail!("{why}. To go on without it, pass --skip {id}"),
        None => Ok(()),
    }
}

pub fn read_component(path: &Path, limits: &Limits) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), limits.plugin_file_size);
    File::open(path)
        .and_then(|file| file.take(limit.0.saturating_add(1)).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read the plugin {}: check the path", path.display()))?;
    ensure!(
        bytes.len() <= limit.bytes(),
        "{} is {}",
        path.display(),
        exceeded("plugin-file-size", limit)
    );
    Ok(bytes)
}

pub struct Choice<'a> {
    pub builtin: Vec<Plugin>,
    /// Those of `--plugin`.
    pub named: Vec<Plugin>,
    pub only: &'a [String],
    pub skip: &'a [String],
}

/// The chosen plugins, sorted by id.
pub async fn select(
    Choice { builtin, mut named, only, skip }: Choice<'_>,
    config: &Config,
) -> Result<Vec<Plugin>> {
    let is_wanted = |id: &str| {
        let among = |ids: &[String]| ids.iter().any(|other| other == id);
        (only.is_empty() || among(only)) && !among(skip)
    };
    let mut added = configured(config)?;
    let lock = lockfile::read(&config.lockfile())?;
    if !lock.plugins.is_empty() {
        let client = RegistryClient::new(config)?;
        for locked in &lock.plugins {
            added.push(from_lock(locked, &client, is_wanted(&locked.id)).await);
        }
    }
    named.iter_mut().for_each(|plugin| stand_in(plugin, &mut added));
    let mut plugins = combine(builtin, added.into_iter().chain(named))?;
    plugins.sort_by(|a, b| a.id().cmp(b.id()));

    check_config(&plugins, config).with_context(|| config.path.display().to_string())?;
    for (flag, ids) in [("--only", only), ("--skip", skip)] {
        ids.iter().try_for_each(|id| position(&plugins, id).map(drop)).context(flag)?;
    }
    plugins.retain(|plugin| is_wanted(plugin.id()));
    ensure!(!plugins.is_empty(), "--only and --skip leave no plugin to run");
    Ok(plugins)
}

/// Lets a plugin on the command line run instead of another build that is installed.
fn stand_in(plugin: &mut Plugin, installed: &mut Vec<Plugin>) {
    let is_other_build = |it: &Plugin| it.id() == plugin.id() && it.digest != plugin.digest;
    if let Some(old) = installed.iter().position(is_other_build).map(|at| installed.remove(at)) {
        tracing::warn!(
            "{} runs instead of {}, with all that it asks to read",
            plugin.source,
            old.source
        );
        plugin.replaces = old.replaces;
    }
}

/// Whether a plugin could be locked beside all the others.
pub fn check_conflicts(plugin: &Plugin, builtin: &[Plugin], config: &Config) -> Result<()> {
    let lock = lockfile::read(&config.lockfile())?;
    if let Some(replaced) = &plugin.replaces
        && let Some(rival) =
            (lock.plugins.iter()).find(|it| it.id != plugin.id() && it.replaces == plugin.replaces)
    {
        bail!(
            "`{0}` already runs instead of `{replaced}`: first run `upcheck plugin remove {0}`",
            rival.id
        );
    }
    combine(builtin.to_vec(), configured(config)?.into_iter().chain([plugin.clone()])).map(drop)
}

fn configured(config: &Config) -> Result<Vec<Plugin>> {
    let entries = config.plugins.iter();
    entries
        .map(|entry| {
            Ok(Plugin {
                replaces: entry.replaces.clone(),
                ..from_file(&entry.file, &config.limits)?
            })
        })
        .collect()
}

/// The built-in plugins with these, each id once.
fn combine(mut plugins: Vec<Plugin>, added: impl Iterator<Item = Plugin>) -> Result<Vec<Plugin>> {
    let builtin_ids: Vec<String> = plugins.iter().map(|plugin| plugin.id().to_owned()).collect();
    for plugin in added {
        let (id, source) = (plugin.id(), &plugin.source);
        if let Some(replaced) = &plugin.replaces {
            plugins.remove(
                position(&plugins, replaced).with_context(|| format!("{source}: replaces"))?,
            );
        }
        // `drain/x` must mean the rule x of drain, wherever a plugin or a rule can be named.
        if let Some((owner, _)) =
            id.split_once('/').filter(|(owner, _)| builtin_ids.iter().any(|id| id == owner))
        {
            bail!("{source}: the owner `{owner}` is a built-in plugin's id: choose another");
        }
        match plugins.iter_mut().find(|other| other.id() == id) {
            // A second way to the same file does not widen what the lockfile grants.
            Some(other) if other.digest == plugin.digest => other.denied.extend(plugin.denied),
            Some(other) => bail!(
                "{source} and {} are both the plugin `{id}`: change one id, or replace one \
                 with the other, using `replaces = \"{id}\"` under [[plugins]] in upcheck.toml or \
                 `plugin add --replaces {id}`",
                other.source
            ),
            None => plugins.push(plugin),
        }
    }
    Ok(plugins)
}

fn position(plugins: &[Plugin], id: &str) -> Result<usize> {
    let hint =
        || format!("no plugin is named `{id}`: {}", suggest(id, plugins.iter().map(Plugin::id)));
    plugins.iter().position(|plugin| plugin.id() == id).with_context(hint)
}

/// A misspelt setting would otherwise be ignored in silence.
fn check_config(plugins: &[Plugin], config: &Config) -> Result<()> {
    config
        .advisory
        .iter()
        .try_for_each(|id| position(plugins, id).map(drop))
        .context("advisory")?;
    for (id, settings) in
        config.settings.iter().chain(config.clusters.iter().flat_map(|it| &it.settings))
    {
        let plugin = &plugins[position(plugins, id).context("[settings]")?];
        let Some(known) = &plugin.manifest.settings else { continue };
        if let Some(key) = settings.keys().find(|key| !known.contains_key(*key)) {
            bail!(
                "`{id}` has no setting `{key}`: {}",
                suggest(key, known.keys().map(String::as_str))
            );
        }
    }
    Ok(())
}
