//! Compiles every plugin in `plugins/` to a component, for `plugins.rs` to embed, and lists the
//! files that `author` embeds.

use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGET: &str = "wasm32-wasip2";

/// What a plugin project is made from.
const KIT: [&str; 6] = [
    "wit/plugin.wit",
    "sdk/starter",
    "sdk/rust/Cargo.toml",
    "sdk/rust/src",
    "sdk/go",
    "sdk/python/upcheck",
];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let host = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = host.parent().ok_or("the host is not inside the workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in ["plugins", "Cargo.toml", "Cargo.lock"].iter().chain(&KIT) {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    let mut kit = String::from("&[\n");
    KIT.iter().try_for_each(|path| list(root, path, &mut kit))?;
    fs::write(out.join("kit.rs"), kit + "]")?;
    require_target()?;

    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("plugins"))? {
        let entry = entry?;
        if entry.path().join("plugin.toml").is_file() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();

    // OUT_DIR is target/PROFILE/build/PACKAGE/out. One folder beside the profiles serves them all,
    // and has its own lock, which the outer cargo does not hold.
    let target_dir = out.ancestors().nth(4).unwrap_or(&out).join("builtin-plugins");
    compile(root, &target_dir, &names)?;

    let mut table = String::from("&[\n");
    for name in &names {
        let file = format!("upcheck_plugin_{}.wasm", name.replace('-', "_"));
        let component = out.join(&file);
        fs::copy(target_dir.join(TARGET).join("plugin").join(&file), &component)
            .map_err(|error| format!("plugins/{name} did not produce {file}: {error}"))?;
        let manifest = root.join("plugins").join(name).join("plugin.toml");
        writeln!(table, "(include_bytes!({component:?}), include_str!({manifest:?})),")?;
    }
    Ok(fs::write(out.join("builtin.rs"), table + "]")?)
}

fn list(root: &Path, relative: &str, table: &mut String) -> Result<()> {
    let path = root.join(relative);
    if path.is_file() {
        return Ok(writeln!(table, "({relative:?}, include_bytes!({path:?})),")?);
    }
    let names =
        fs::read_dir(path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.retain(|name| {
        !(name.starts_with('.') || name == "__pycache__" || name.ends_with("_test.go"))
    });
    names.sort();
    names.iter().try_for_each(|name| list(root, &format!("{relative}/{name}"), table))
}

fn require_target() -> Result<()> {
    let output = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if Path::new(String::from_utf8(output.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("the built-in plugins need the Wasm target: run `rustup target add {TARGET}`")
        .into())
}

fn compile(root: &Path, target_dir: &Path, names: &[String]) -> Result<()> {
    if names.is_empty() {
        return Ok(());
    }
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", "--quiet", "--profile", "plugin", "--target", TARGET]);
    cargo.arg("--target-dir").arg(target_dir);
    for name in names {
        cargo.args(["--package", &format!("upcheck-plugin-{name}")]);
    }
    // The host's flags, and clippy as its compiler, are not meant for the plugins.
    for variable in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"] {
        cargo.env_remove(variable);
    }
    let output = cargo.env("CARGO_BUILD_BUILD_DIR", target_dir).output()?;
    if output.status.success() {
        return Ok(());
    }
    let log = String::from_utf8_lossy(&output.stderr);
    Err(format!("a built-in plugin does not compile:\n{log}").into())
}
