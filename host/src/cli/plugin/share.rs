//! `upcheck plugin push`, `add`, `update`, `remove`, `export` and `import`.

use std::io::Write as _;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use tracing::{error, info};
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::plugin::Plugin;
use upcheck_core::reference::Reference;
use upcheck_core::signer::{Identity, WrittenSigner};
use upcheck_core::text::{count, printable};
use upcheck_engine::install::{Candidate, Installer, Step, Update};
use upcheck_engine::plugins;
use upcheck_engine::registry::{RegistryClient, Signer, bundle};
use upcheck_input::disk::Destination;

use crate::builtin;
use crate::cli::approval;
use crate::cli::args::load_config;
use crate::cli::exit::Exit;
use crate::cli::output::{print, print_line};
use crate::render::access;
use crate::render::plugin::{rule_changes, terms};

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
        /// REGISTRY/PATH[:TAG|@DIGEST]. The default tag is `latest`, or else the highest release
        #[arg(value_name = "REF", value_parser = Reference::explicit)]
        reference: Reference,
        #[command(flatten)]
        signer: SignerArgs,
        /// Run it instead of this built-in plugin
        #[arg(long, value_name = "PLUGIN")]
        replaces: Option<String>,
        /// Approve what it asks to read
        #[arg(short, long)]
        yes: bool,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Move locked plugins to the newest release of their major version, or to where their tag points now
    Update {
        /// [default: all]
        #[arg(value_name = "PLUGIN")]
        ids: Vec<String>,
        /// Approve any wider access, and an older version
        #[arg(short, long)]
        yes: bool,
        /// Also move to a newer major version
        #[arg(long)]
        major: bool,
        /// Only show what would change, and exit 1 if anything would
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
        #[command(flatten)]
        signer: SignerArgs,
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

#[derive(clap::Args)]
pub struct SignerArgs {
    /// Require a signature by this cosign public key, now and in every update
    #[arg(long, value_name = "FILE", conflicts_with_all = ["identity", "issuer", "trusted_root"])]
    key: Option<PathBuf>,
    /// Require a keyless signature by this URL or email address. `*` stands for any text
    #[arg(long, value_name = "NAME", requires = "issuer")]
    identity: Option<Identity>,
    /// The OIDC issuer of that identity, such as https://token.actions.githubusercontent.com
    #[arg(long, value_name = "URL", requires = "identity")]
    issuer: Option<String>,
    /// The trusted_root.json to verify it with [default: that of the public Sigstore]
    #[arg(long, value_name = "FILE", requires = "identity")]
    trusted_root: Option<PathBuf>,
}

impl SignerArgs {
    fn read(self) -> Result<Option<Signer>> {
        let written =
            WrittenSigner::from_parts(self.key, self.identity, self.issuer, self.trusted_root);
        written.map_err(|why| anyhow!(why))?.as_ref().map(Signer::read).transpose()
    }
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
    match command {
        Command::Push { file, reference, force, .. } => {
            push(&file, reference, force, config).await?
        }
        Command::Add { reference, signer, replaces, yes, .. } => {
            let fetched = installer.fetch(&reference, signer.read()?, replaces).await;
            (fetched.and_then(|candidate| install(&installer, candidate, yes)))
                .with_context(|| reference.to_string())?;
        }
        Command::Update { ids, yes, major, dry_run, .. } => {
            // One plugin that cannot be updated does not hold back the others.
            let (client, mut is_pending, mut has_failed) =
                (RegistryClient::new(config)?, false, false);
            for old in installer.locked(&ids)? {
                let done = installer.find_update(&client, &old, major).await.and_then(|found| {
                    show_update(&old, &found)?;
                    is_pending |= dry_run && matches!(found.step, Step::Available { .. });
                    if dry_run { Ok(()) } else { apply_update(&installer, found.step, yes) }
                });
                if let Err(error) = done {
                    error!("{} stays at {}: {error:#}", old.id, old.version);
                    has_failed = true;
                }
            }
            return Ok(match (has_failed, is_pending) {
                (true, _) => Exit::Unusable,
                (false, true) => Exit::Failure,
                (false, false) => Exit::Success,
            });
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
        Command::Import { file, signer, replaces, yes, .. } => {
            let signer = signer.read()?;
            let bundle::Contents { lock, signatures } = bundle::unpack(&file, &config.limits)?;
            for locked in lock.plugins {
                let context = format!("{}: {}", file.display(), locked.id);
                let found = installer.import(locked, signer.clone(), &signatures, &replaces).await;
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
    let signer = Signer::of_locked(locked)?;
    let mut terms = terms(plugin, signer.as_ref());
    if let Some(earlier) = earlier {
        let mut line = format!("It replaces {} {}", earlier.reference, earlier.version);
        if let Ok(Some(other)) = Signer::of_locked(earlier)
            && Some(&other) != signer.as_ref()
        {
            line += &format!(", which was signed {other}");
        }
        terms += &format!("{}.\n", printable(&line));
    }
    approval::ask(&terms, &format!("Let {} read this?", locked.id), yes)?;
    installer.lock(candidate)
}

fn show_update(old: &Locked, Update { step, newer_major }: &Update) -> Result<()> {
    let Locked { id, version, .. } = old;
    let mut lines = match step {
        Step::Pinned => vec![format!("{id} was added by its digest, so it is not updated")],
        Step::UpToDate if newer_major.is_some() => vec![format!("{id} stays at {version}")],
        Step::UpToDate => vec![format!("{id} {version} is up to date")],
        Step::Available { candidate, earlier, .. } => {
            let new = &candidate.locked;
            let head = format!("{id} {version} to {}: {}", new.version, new.pinned());
            let rules = rule_changes(earlier.as_deref(), &candidate.plugin);
            [vec![head], access::changes(&old.granted()?, &new.granted()?), rules].concat()
        }
    };
    lines.extend(
        newer_major
            .iter()
            .map(|newer| format!("{newer} is a newer major version: to move to it, pass --major")),
    );
    let indent = |index| if index == 0 { "" } else { "  " };
    lines
        .iter()
        .enumerate()
        .try_for_each(|(index, line)| print_line(&format!("{}{line}", indent(index))))
}

fn apply_update(installer: &Installer, step: Step, yes: bool) -> Result<()> {
    let Step::Available { candidate, is_wider, is_older, .. } = step else { return Ok(()) };
    let id = &candidate.locked.id;
    if is_older {
        approval::ask("", &format!("Move {id} back to an older version?"), yes)
            .context("that is an older version")?;
    }
    if is_wider {
        approval::ask("", &format!("Let {id} also read what is marked +?"), yes)?;
    }
    installer.lock(*candidate)
}
