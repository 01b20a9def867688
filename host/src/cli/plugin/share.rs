//! `upcheck plugin push`, `add`, `update`, `remove`, `export` and `import`.

use std::io::Write as _;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use tracing::{error, info};
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::plugin::Plugin;
use upcheck_core::reference::Reference;
use upcheck_core::text::count;
use upcheck_engine::install::{Candidate, Installer, Update};
use upcheck_engine::plugins;
use upcheck_engine::registry::{PublicKey, RegistryClient, bundle};
use upcheck_input::disk::Destination;

use crate::builtin;
use crate::cli::approval;
use crate::cli::args::load_config;
use crate::cli::exit::Exit;
use crate::cli::output::{print, print_line};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Publish a plugin to an OCI registry, and print its reference with the digest
    Push {
        file: PathBuf,
        /// REGISTRY/PATH[:TAG]. The default tag is the plugin's version
        #[arg(value_name = "REF", value_parser = Reference::explicit)]
        reference: Reference,
        /// Move the tag if it exists
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Approve a plugin from a registry, and pin it in upcheck.lock
    Add {
        #[arg(value_name = "REF", value_parser = Reference::explicit)]
        reference: Reference,
        /// The cosign public key that must have signed it, now and in every update
        #[arg(long, value_name = "FILE")]
        key: Option<PathBuf>,
        /// Run it instead of this built-in plugin
        #[arg(long, value_name = "PLUGIN")]
        replaces: Option<String>,
        /// Approve what it asks to read
        #[arg(short, long)]
        yes: bool,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Move locked plugins to their newest release, or to where their tag points now
    Update {
        /// [default: all]
        #[arg(value_name = "PLUGIN")]
        ids: Vec<String>,
        /// Approve any wider access, and an older version
        #[arg(short, long)]
        yes: bool,
        /// Only show what would change
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Take a plugin out of upcheck.lock
    Remove {
        #[arg(value_name = "PLUGIN")]
        id: String,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Write the locked plugins and their signatures to one OCI-layout archive
    Export {
        #[arg(long, value_name = "FILE", required_unless_present = "file")]
        out: Option<PathBuf>,
        /// The same as --out
        #[arg(conflicts_with = "out")]
        file: Option<PathBuf>,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Cache the plugins of an archive, and add any that are not in upcheck.lock. Needs no network
    Import {
        file: PathBuf,
        /// The cosign public key that must have signed each
        #[arg(long, value_name = "FILE")]
        key: Option<PathBuf>,
        /// Let one of them run instead of this plugin
        #[arg(long, value_name = "PLUGIN")]
        replaces: Vec<String>,
        /// Approve what they ask to read
        #[arg(short, long)]
        yes: bool,
        #[command(flatten)]
        config: ConfigArg,
    },
}

#[derive(clap::Args)]
pub struct ConfigArg {
    /// The config file. upcheck.lock is kept in the same folder [default: upcheck.toml]
    #[arg(long = "config", id = "config", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

pub async fn run(command: Command) -> Result<Exit> {
    let (Command::Push { config, .. }
    | Command::Add { config, .. }
    | Command::Update { config, .. }
    | Command::Remove { config, .. }
    | Command::Export { config, .. }
    | Command::Import { config, .. }) = &command;
    let config = &load_config(config.path.as_deref())?;
    let installer = Installer { config, builtin: builtin::plugins()? };
    let read_key = |file: Option<PathBuf>| file.as_deref().map(PublicKey::read).transpose();
    match command {
        Command::Push { file, reference, force, .. } => {
            push(&file, reference, force, config).await?
        }
        Command::Add { reference, key, replaces, yes, .. } => {
            let fetched = installer.fetch(&reference, read_key(key)?, replaces).await;
            (fetched.and_then(|candidate| install(&installer, candidate, yes)))
                .with_context(|| reference.to_string())?;
        }
        Command::Update { ids, yes, dry_run, .. } => {
            // One plugin that cannot be updated does not hold back the others.
            let (client, mut exit) = (RegistryClient::new(config)?, Exit::Success);
            for old in installer.locked(&ids)? {
                let found = installer.find_update(&client, &old).await;
                if let Err(error) = found.and_then(|it| update(&installer, &old, it, yes, dry_run))
                {
                    error!("{} stays at {}: {error:#}", old.id, old.version);
                    exit = Exit::Unusable;
                }
            }
            return Ok(exit);
        }
        Command::Remove { id, .. } => {
            installer.remove(&id)?;
            info!("Removed {id}");
        }
        Command::Export { out, file, .. } => {
            let (plugins, out) = (installer.locked(&[])?.len(), out.or(file).unwrap_or_default());
            let destination = Destination::new(&out)?;
            let archive = installer.export().await?;
            destination.write(|file| file.write_all(&archive))?;
            info!("Wrote {} to {}", count(plugins, "plugin"), out.display());
        }
        Command::Import { file, key, replaces, yes, .. } => {
            let key = read_key(key)?;
            let bundle::Contents { lock, signatures } = bundle::unpack(&file, &config.limits)?;
            for locked in lock.plugins {
                let context = format!("{}: {}", file.display(), locked.id);
                let found = installer.import(locked, key.clone(), &signatures, &replaces).await;
                let install = |candidate| install(&installer, candidate, yes);
                found.and_then(|candidate| candidate.map_or(Ok(()), install)).context(context)?;
            }
        }
    }
    Ok(Exit::Success)
}

async fn push(file: &Path, mut reference: Reference, force: bool, config: &Config) -> Result<()> {
    let Plugin { manifest, component, .. } = plugins::from_file(file, &config.limits)?;
    if reference.tag.is_none() && reference.digest.is_none() {
        let tagged = format!("{reference}:{}", manifest.version).parse().ok();
        reference =
            tagged.context("the plugin's version cannot be a tag: give one, as in NAME:1.2.0")?;
    }
    let pushed = RegistryClient::new(config)?.push(&component, &manifest, &reference, force).await;
    print(&format!("{reference}@{}\n", pushed.with_context(|| reference.to_string())?))
}

fn install(installer: &Installer, candidate: Candidate, yes: bool) -> Result<()> {
    let Candidate { plugin, locked, earlier } = &candidate;
    let key = locked.key.as_deref().map(PublicKey::parse).transpose()?;
    let mut terms = crate::render::plugin::terms(plugin, key.as_ref());
    terms
        .extend(earlier.iter().map(|it| format!("It replaces {} {}.\n", it.reference, it.version)));
    approval::ask(&terms, &format!("Let {} read this?", locked.id), yes)?;
    installer.lock(candidate)
}

fn update(
    installer: &Installer,
    old: &Locked,
    found: Update,
    yes: bool,
    dry_run: bool,
) -> Result<()> {
    let Locked { id, version, .. } = old;
    let (candidate, added, removed, is_older) = match found {
        Update::Pinned => {
            return print_line(&format!("{id} was added by its digest, so it is not updated"));
        }
        Update::UpToDate => return print_line(&format!("{id} {version} is up to date")),
        Update::Available { candidate, added, removed, is_older } => {
            (candidate, added, removed, is_older)
        }
    };
    let new = &candidate.locked;
    print_line(&format!("{id} {version} to {}: {}", new.version, new.pinned()))?;
    added
        .iter()
        .try_for_each(|need| print_line(&format!("  + {}", crate::render::plugin::need(need))))?;
    removed
        .iter()
        .try_for_each(|need| print_line(&format!("  - {}", crate::render::plugin::need(need))))?;
    if dry_run {
        return Ok(());
    }
    if is_older {
        approval::ask("", &format!("Move {id} back to an older version?"), yes)
            .context("that is an older version")?;
    }
    if !added.is_empty() {
        approval::ask("", &format!("Let {id} also read what is marked +?"), yes)?;
    }
    installer.lock(*candidate)
}
