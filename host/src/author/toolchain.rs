//! Runs each language's compiler. Their messages go to standard error as they are.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context as _, Result, bail, ensure};
use serde_json::Value;

use super::project::{Language, VENDOR, vendor};

const RUST_TARGET: &str = "wasm32-wasip2";

const NO_RUST: &str = "Rust is not installed: get it from https://rustup.rs";
const NO_GO: &str = "Go is not installed: get it from https://go.dev/dl";

/// The path of a component, or of a core module.
pub fn compile(project: &Path, language: Language) -> Result<PathBuf> {
    let project = &project.canonicalize()?;
    vendor(project, language)?;
    let out = project.join(VENDOR).join("compiled.wasm");
    match language {
        Language::Rust => return rust(project),
        Language::Go => go(project, &out)?,
        Language::Python => super::python::compile(project, &out)?,
    }
    Ok(out)
}

fn rust(project: &Path) -> Result<PathBuf> {
    let mut rustc = Command::new("rustc");
    rustc.current_dir(project).args(["--print", "target-libdir", "--target", RUST_TARGET]);
    let folder = run(&mut rustc, NO_RUST)?.stdout;
    ensure!(
        Path::new(String::from_utf8_lossy(&folder).trim()).is_dir(),
        "Rust's Wasm target is not installed: run `rustup target add {RUST_TARGET}`"
    );
    let mut cargo = Command::new("cargo");
    cargo.current_dir(project).args(["build", "--release", "--target", RUST_TARGET]);
    let messages = run(cargo.arg("--message-format=json-render-diagnostics"), NO_RUST)?.stdout;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<Value>().flatten();
    let files = messages.flat_map(|message| message["filenames"].as_array().cloned()).flatten();
    let components = files
        .filter_map(|file| file.as_str().filter(|it| it.ends_with(".wasm")).map(PathBuf::from));
    components
        .last()
        .context("cargo made no .wasm file: set `crate-type = [\"cdylib\"]` under [lib]")
}

fn go(project: &Path, out: &Path) -> Result<()> {
    let mut go = Command::new("go");
    go.current_dir(project).env("GOOS", "wasip1").env("GOARCH", "wasm");
    go.args(["build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false"]);
    run(go.arg("-ldflags=-s -w").arg("-o").arg(out).arg("."), NO_GO).map(drop)
}

pub(super) fn run(command: &mut Command, missing: &str) -> Result<Output> {
    let program =
        Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string();
    crate::progress::clear();
    match command.stdin(Stdio::null()).stderr(io::stderr()).output() {
        Ok(output) if output.status.success() => Ok(output),
        Ok(_) => bail!("{program} failed: fix the error above, then build again"),
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("{missing}"),
        Err(error) => bail!("cannot run {program}: {error}"),
    }
}
