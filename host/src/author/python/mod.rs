//! Builds a Python plugin with componentize-py, from only its own files and its pinned packages.

mod requirements;
mod sources;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context as _, Result, ensure};
use tracing::info;
use upcheck_input::{disk, package};
use walkdir::WalkDir;

use super::project::VENDOR;
use super::toolchain::run;
use sources::Sources;

const COMPONENTIZE_PY: &str = "0.25.1";
/// The version of CPython that componentize-py puts in a plugin.
const PYTHON: &str = "3.14";
/// The time zones of a plugin that pins no other version.
const TZDATA: &str = "2026.6";

const NO_PYTHON: &str =
    "Python is not installed: get python3 from https://www.python.org/downloads";

/// Leaves `out` alone if it was built from the same sources.
pub fn compile(project: &Path, out: &Path) -> Result<()> {
    let sources = Sources::read(project)?;
    let has_packages = requirements::check(&sources.text(requirements::FILE))?;
    let tools = format!("componentize-py-{COMPONENTIZE_PY}-tzdata-{TZDATA}");
    let digest = sources.digest(&tools);
    if fs::read(out).is_ok_and(|built| package::sources(&built).as_ref() == Some(&digest)) {
        info!("The sources have not changed since the last build");
        return Ok(());
    }
    let home = install_tools(&tools)?;
    info!("Compiling the sources {digest}");
    // The build sees a copy, so that it can read nothing that the digest leaves out.
    let staging = tempfile::tempdir()?;
    let (copy, packages) = (staging.path().join("project"), staging.path().join("packages"));
    sources.copy_to(&copy)?;
    if has_packages {
        install(&home, &packages, &["--requirement", requirements::FILE], &copy).with_context(
            || {
                format!(
                    "cannot install {}, in which each package needs a wheel",
                    requirements::FILE
                )
            },
        )?;
    }
    let built = staging.path().join("built.wasm");
    componentize(&home, &copy, &packages, &built)?;
    disk::write(out, &package::with_sources(&fs::read(built)?, &digest)?)
}

fn componentize(home: &Path, project: &Path, packages: &Path, out: &Path) -> Result<()> {
    let mut tool = Command::new(home.join("bin/componentize-py"));
    tool.current_dir(project).args(["-d", &format!("{VENDOR}/wit"), "-w", "plugin"]);
    tool.args(["componentize", "upcheck._entry", "-p", ".", "-p", &format!("{VENDOR}/sdk/python")]);
    // It searches this environment last. With none, it would search the packages of `python3`.
    tool.arg("-p").arg(packages).env("VIRTUAL_ENV", home.join("bundled"));
    let output = tool.env("RUST_BACKTRACE", "0").arg("-o").arg(out).output();
    let Output { status, stderr, .. } = output.context("cannot run componentize-py")?;
    // Its own traceback surrounds the one of the author's code.
    let log = String::from_utf8_lossy(&stderr);
    let own = log.split_once("AssertionError: ").map_or(&*log, |(_, rest)| rest);
    own.split("\nCaused by:").take(1).flat_map(str::lines).for_each(crate::progress::line);
    ensure!(status.success(), "plugin.py does not load: fix the error above, then build again");
    Ok(())
}

/// Installs componentize-py and the time zones in the cache, once.
fn install_tools(name: &str) -> Result<PathBuf> {
    let tools = disk::cache("tools")?;
    let lock = File::create(tools.join("lock"))?;
    lock.lock()?;
    let home = tools.join(name);
    let installed = home.join("installed");
    // The link to the interpreter breaks when that is removed.
    if !(installed.exists() && home.join("bin/python").exists()) {
        info!("Installing componentize-py {COMPONENTIZE_PY} into {}", home.display());
        run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&home), NO_PYTHON)?;
        run(pip_install(&home).arg(format!("componentize-py=={COMPONENTIZE_PY}")), NO_PYTHON)?;
        let bundled = home.join("bundled/lib/site-packages");
        install(&home, &bundled, &[&format!("tzdata=={TZDATA}")], &home)?;
        fs::write(installed, "")?;
    }
    Ok(home)
}

/// Unpacks the Python code of exactly these packages into `target`, the same on every machine.
fn install(home: &Path, target: &Path, packages: &[&str], folder: &Path) -> Result<()> {
    let mut pip = pip_install(home);
    pip.current_dir(folder).args(["--no-deps", "--no-compile", "--only-binary=:all:"]);
    // Some packages, such as PyYAML, have only native wheels, and work without their native part.
    pip.args(["--platform=manylinux2014_x86_64", "--platform=manylinux_2_28_x86_64"]);
    pip.args(["--implementation=cp", "--python-version", PYTHON]);
    run(pip.arg("--target").arg(target).args(packages), NO_PYTHON)?;
    for entry in WalkDir::new(target) {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|it| it == "so") {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

fn pip_install(home: &Path) -> Command {
    let mut pip = Command::new(home.join("bin/python"));
    // With -I, a file in the project cannot stand in for one of pip's modules.
    pip.args(["-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
    pip
}
