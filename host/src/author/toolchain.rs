//! Runs each language's compiler. Their messages go to standard error as they are.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context as _, Result, bail, ensure};
use serde_json::Value;
use tracing::info;
use upcheck_input::disk;

use super::project::{Language, VENDOR, vendor};

const RUST_TARGET: &str = "wasm32-wasip2";
const COMPONENTIZE_PY: &str = "0.25.1";

const NO_RUST: &str = "Rust is not installed: get it from https://rustup.rs";
const NO_GO: &str = "Go is not installed: get it from https://go.dev/dl";
const NO_PYTHON: &str =
    "Python is not installed: get python3 from https://www.python.org/downloads";

/// The path of a component, or of a core module.
pub fn compile(project: &Path, language: Language) -> Result<PathBuf> {
    let project = &project.canonicalize()?;
    vendor(project, language)?;
    let out = project.join(VENDOR).join("compiled.wasm");
    match language {
        Language::Rust => return rust(project),
        Language::Go => go(project, &out)?,
        Language::Python => python(project, &out)?,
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

fn python(project: &Path, out: &Path) -> Result<()> {
    let mut tool = Command::new(componentize_py()?);
    tool.current_dir(project).args(["-d", &format!("{VENDOR}/wit"), "-w", "plugin"]);
    tool.args(["componentize", "upcheck._entry", "-p", ".", "-p", &format!("{VENDOR}/sdk/python")]);
    // It bundles packages from the environment that this names.
    if project.join(".venv").is_dir() {
        tool.env("VIRTUAL_ENV", project.join(".venv"));
    }
    let output = tool.env("RUST_BACKTRACE", "0").arg("-o").arg(out).output();
    let Output { status, stderr, .. } = output.context("cannot run componentize-py")?;
    // Its own traceback surrounds the one of the author's code.
    let log = String::from_utf8_lossy(&stderr);
    let own = log.split_once("AssertionError: ").map_or(&*log, |(_, rest)| rest);
    own.split("\nCaused by:").take(1).flat_map(str::lines).for_each(crate::progress::line);
    ensure!(status.success(), "plugin.py does not load: fix the error above, then build again");
    Ok(())
}

/// Installs it in the cache, once.
fn componentize_py() -> Result<PathBuf> {
    let tools = disk::cache("tools")?;
    let lock = File::create(tools.join("lock"))?;
    lock.lock()?;
    let home = tools.join(format!("componentize-py-{COMPONENTIZE_PY}"));
    let (python, installed) = (home.join("bin/python"), home.join("installed"));
    // The link to the interpreter breaks when that is removed.
    if !(installed.exists() && python.exists()) {
        info!("Installing componentize-py {COMPONENTIZE_PY} into {}", home.display());
        let mut venv = Command::new("python3");
        run(venv.args(["-m", "venv", "--clear"]).arg(&home), NO_PYTHON)?;
        let mut pip = Command::new(python);
        pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
        run(pip.arg(format!("componentize-py=={COMPONENTIZE_PY}")), NO_PYTHON)?;
        fs::write(installed, "")?;
    }
    Ok(home.join("bin/componentize-py"))
}

fn run(command: &mut Command, missing: &str) -> Result<Output> {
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
