//! Compiles the built-in plugins, which are the folders of `plugins/`, and completes their manifests.

mod manifest;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};
use wasm_encoder::{ComponentSection as _, CustomSection};

const TARGET: &str = "wasm32-wasip2";
const MANIFEST: &str = "plugin.toml";
/// The folder of `plugins/` that holds shared code, and is not a plugin.
const COMMON: &str = "common";

/// A Cargo profile of the workspace.
#[derive(Clone, Copy)]
pub enum Profile {
    /// For the plugins that upcheck embeds.
    Optimized,
    /// For tests. It compiles much faster.
    Quick,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Optimized => "plugin",
            Self::Quick => "plugin-quick",
        }
    }
}

/// A compiled plugin.
pub struct BuiltPlugin {
    pub name: String,
    /// The component, without its manifest.
    pub component: Vec<u8>,
    /// The complete manifest.
    pub manifest: String,
}

impl BuiltPlugin {
    /// The component with its manifest, as `--plugin` takes it.
    pub fn packed(&self) -> Vec<u8> {
        let mut packed = self.component.clone();
        CustomSection { name: "upcheck.manifest".into(), data: self.manifest.as_bytes().into() }
            .append_to_component(&mut packed);
        packed
    }
}

/// The names of the built-in plugins, sorted.
pub fn names() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in folders()? {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if name != COMMON {
            ensure!(folder.join(MANIFEST).is_file(), "plugins/{name} has no {MANIFEST}");
            names.push(name.into_owned());
        }
    }
    Ok(names)
}

/// The files and folders that the plugins are built from. Their cases are not among them.
///
/// `plugins/` itself is left out, because Cargo would watch all that is below it. A new plugin is a
/// new package, so it changes `Cargo.lock`.
pub fn inputs() -> Result<Vec<PathBuf>> {
    let shared = [
        "Cargo.toml",
        "Cargo.lock",
        "wit/plugin.wit",
        "sdk/rust/Cargo.toml",
        "sdk/rust/src",
        "rules",
    ];
    let mut inputs = Vec::from(shared.map(|path| root().join(path)));
    for folder in folders()? {
        inputs.extend(entries(&folder)?.into_iter().filter(|path| !path.ends_with("cases")));
    }
    Ok(inputs)
}

/// Where the plugins are built, given the target folder of the workspace. It has a Cargo lock of its
/// own, so a build script can use it.
pub fn build_folder(target: &Path) -> PathBuf {
    target.join("builtin-plugins")
}

/// Compiles these plugins in `target_dir`, which is a [`build_folder`].
pub fn build(names: &[String], profile: Profile, target_dir: &Path) -> Result<Vec<BuiltPlugin>> {
    compile(
        &Vec::from_iter(names.iter().map(|it| format!("upcheck-plugin-{it}"))),
        profile,
        target_dir,
    )?;
    let load = |name: &String| {
        let file = format!("upcheck_plugin_{}.wasm", name.replace('-', "_"));
        let component = fs::read(target_dir.join(TARGET).join(profile.name()).join(&file))
            .with_context(|| format!("plugins/{name} did not produce {file}"))?;
        let path = format!("plugins/{name}/{MANIFEST}");
        let read = |path: &str| Ok(fs::read_to_string(root().join(path))?);
        let manifest = manifest::complete(&path, &component, read).context(path)?;
        Ok(BuiltPlugin { name: name.clone(), component, manifest })
    };
    names.iter().map(load).collect()
}

/// Compiles the component that runs rule files. It is built apart, so that its dependencies' features
/// stay out of the plugins.
pub fn interpreter(target_dir: &Path) -> Result<Vec<u8>> {
    compile(&["upcheck-interpreter".to_owned()], Profile::Optimized, target_dir)?;
    let folder = target_dir.join(TARGET).join(Profile::Optimized.name());
    Ok(fs::read(folder.join("upcheck_interpreter.wasm"))?)
}

/// The root of the repository.
pub fn root() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(2).unwrap_or(package)
}

fn folders() -> Result<Vec<PathBuf>> {
    Ok(entries(&root().join("plugins"))?.into_iter().filter(|path| path.is_dir()).collect())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The program that Cargo names in `variable`, or else the one on the `PATH`.
fn program(variable: &str, name: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or_else(|| name.into()))
}

fn require_target() -> Result<()> {
    let output = program("RUSTC", "rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    ensure!(
        Path::new(String::from_utf8(output.stdout)?.trim()).is_dir(),
        "the built-in plugins need the Wasm target: run `rustup target add {TARGET}`"
    );
    Ok(())
}

fn compile(packages: &[String], profile: Profile, target_dir: &Path) -> Result<()> {
    require_target()?;
    if packages.is_empty() {
        return Ok(());
    }
    let mut cargo = program("CARGO", "cargo");
    cargo.current_dir(root()).args(["build", "--quiet", "--target", TARGET]);
    cargo.args(["--profile", profile.name(), "--target-dir"]).arg(target_dir);
    for package in packages {
        cargo.args(["--package", package]);
    }
    // The host's flags, and clippy as its compiler, are not meant for the plugins.
    for variable in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"] {
        cargo.env_remove(variable);
    }
    let output = cargo.env("CARGO_BUILD_BUILD_DIR", target_dir).output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "a built-in plugin does not compile:\n{log}");
    Ok(())
}
