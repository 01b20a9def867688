//! `upcheck plugin new`, `build`, `pack` and `test`.

use std::io::Write as _;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use tracing::info;
use upcheck_core::manifest::Manifest;
use upcheck_core::text::{self, count, printable};
use upcheck_engine::cases;
use upcheck_engine::plugins::{self, read_component};
use upcheck_engine::sandbox::{Sandbox, wrap};
use upcheck_input::disk::{self, Destination, read_text};
use upcheck_input::package;

use crate::author::{self, Language};
use crate::cli::args::load_config;
use crate::cli::exit::Exit;
use crate::cli::output::print;

const MANIFEST: &str = "plugin.toml";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create a plugin project with a small rule and its cases
    New {
        /// The folder to create
        name: PathBuf,
        /// Write the rules in this language, and not as text
        #[arg(long, value_name = "LANGUAGE", value_enum)]
        lang: Option<Language>,
    },
    /// Compile and pack a plugin written in Rust, Go or Python
    Build {
        /// The folder with plugin.toml
        #[arg(default_value = ".")]
        folder: PathBuf,
        /// The plugin file to write [default: NAME.wasm in the folder]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Run a plugin's cases in the sandbox, after building it if it is compiled
    Test {
        /// The folder with cases/ and the rule file or plugin.toml, or the rule file itself
        #[arg(default_value = ".")]
        folder: PathBuf,
        /// Test this plugin file, and build nothing
        #[arg(long, value_name = "FILE")]
        plugin: Option<PathBuf>,
    },
    /// Make a plugin from a component in any language, by adding its manifest
    Pack {
        /// A component, or a WASI preview 1 module, that implements the world `plugin`
        component: PathBuf,
        #[arg(long, value_name = "FILE", default_value = MANIFEST)]
        manifest: PathBuf,
        /// The plugin file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

pub async fn run(command: Command) -> Result<Exit> {
    match command {
        Command::New { name, lang } => {
            author::create(&name, lang)?;
            let (name, enter) = (name.display(), text::command("cd {}", &[&name.display()]));
            info!("Created {name}. Next: {enter}, then `upcheck plugin test`");
        }
        Command::Build { folder, out } => match rule_file(&folder)? {
            Some(file) => check_rule_file(&file, out.as_deref())?,
            None => drop(build(&folder, out)?),
        },
        Command::Pack { component, manifest, out } => pack(&component, &manifest, &out)?,
        Command::Test { folder, plugin } => return test(&folder, plugin).await,
    }
    Ok(Exit::Success)
}

/// `None` for a project that is compiled.
fn rule_file(project: &Path) -> Result<Option<PathBuf>> {
    if project.is_file() {
        return Ok(Some(project.to_owned()));
    }
    (!project.join(MANIFEST).exists()).then(|| author::rule_file(project)).transpose()
}

/// So that one script can build every kind of plugin.
fn check_rule_file(file: &Path, out: Option<&Path>) -> Result<()> {
    let plugin = plugins::from_file(file, &load_config(None)?.limits)?;
    out.map_or(Ok(()), |out| disk::write(out, &plugin.component))?;
    info!("{} is valid, and is the plugin: it needs no build", out.unwrap_or(file).display());
    Ok(())
}

fn read_manifest(path: &Path) -> Result<(String, Manifest)> {
    ensure!(
        path.exists(),
        "there is no {}: run this in a plugin's folder, or start one with `upcheck plugin new`",
        path.display()
    );
    let text = read_text(path)?;
    let manifest = plugins::parse_manifest(&text, &path.display().to_string())?;
    Ok((text, manifest))
}

fn build(folder: &Path, out: Option<PathBuf>) -> Result<PathBuf> {
    let manifest = folder.join(MANIFEST);
    let (_, parsed) = read_manifest(&manifest)?;
    let out = out.unwrap_or_else(|| folder.join(parsed.file_name("wasm")));
    let language = Language::of(folder)?;
    info!("Building {}", parsed.id);
    pack(&author::compile(folder, language)?, &manifest, &out)?;
    Ok(out)
}

fn pack(component: &Path, manifest: &Path, out: &Path) -> Result<()> {
    let limits = load_config(None)?.limits;
    let (text, manifest) = read_manifest(manifest)?;
    let destination = Destination::new(out)?;
    let bytes = read_component(component, &limits)?;
    let sandbox = Sandbox::new(limits);
    // Compiling shows now, and not on the night of an upgrade, that the host can load it.
    let packed = (wrap::as_component(bytes).and_then(|bytes| package::pack(&bytes, &text)))
        .and_then(|packed| sandbox.compile("the plugin", &packed).map(|_| packed))
        .with_context(|| component.display().to_string())?;
    destination.write(|file| file.write_all(&packed))?;
    info!("Packed {} {} into {}", manifest.id, manifest.version, out.display());
    Ok(())
}

async fn test(folder: &Path, file: Option<PathBuf>) -> Result<Exit> {
    let limits = load_config(None)?.limits;
    let file = match file {
        Some(file) => file,
        None => rule_file(folder)?.map_or_else(|| build(folder, None), Ok)?,
    };
    let folder = if folder.is_file() { disk::folder_of(folder) } else { folder };
    let plugin = plugins::from_file(&file, &limits)?;
    let cases::Results { cases, failures, warnings, .. } =
        cases::run(&folder.join("cases"), plugin, crate::builtin::SHIPPED, limits).await?;
    let mut text = String::new();
    for (label, entries) in [("WARNING", &warnings), ("FAILED", &failures)] {
        for (title, problems) in entries {
            text += &format!("{label} {}\n", printable(title));
            text.extend(problems.iter().map(|problem| format!("  {}\n", printable(problem))));
        }
    }
    text += &format!("{}, {}", count(cases, "case"), count(failures.len(), "failure"));
    if !warnings.is_empty() {
        text += &format!(", {}", count(warnings.len(), "warning"));
    }
    print(&(text + "\n"))?;
    Ok(if failures.is_empty() { Exit::Success } else { Exit::Failure })
}
