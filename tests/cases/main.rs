//! Runs the cases of the built-in plugins. `plugins/drain/cases/budgets.yaml` is the test
//! `drain/budgets`, and `cargo test --test cases drain/budgets` runs it.
//!
//! A plugin is compiled, with the quick profile, when its first test starts. If
//! `UPCHECK_TEST_OPTIMIZED` is set, the tests use the components that upcheck embeds instead.

mod catalogue;
mod hostile_names;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock, OnceLock};

use anyhow::{Context as _, Result, anyhow, ensure};
use libtest_mimic::{Arguments, Trial};
use tokio::runtime::Runtime;
use upcheck_core::limits::Limits;
use upcheck_engine::cases::{CaseFolder, CaseRunner, Problems, Results, untested_rules};
use upcheck_engine::plugins;
use upcheck_native::{Code, Shipped};
use upcheck_plugin_build::{BuiltPlugin, Profile, build, build_folder, interpreter, names, root};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

fn main() -> Result<ExitCode> {
    let catalogue = || catalogue::check().map_err(|error| format!("{error:#}").into());
    let mut trials = vec![Trial::test("notes::every_note_has_a_rule_or_a_step", catalogue)];
    for name in names()? {
        let suite = Arc::new(Suite::new(&name)?);
        for file in suite.folder.files.clone() {
            let name = format!("{name}/{}", Path::new(&file).with_extension("").display());
            trials.push(trial(name, &suite, move |suite| suite.check_file(&file)));
        }
        let rules = format!("{name}::every_rule_fires_and_has_a_near_miss");
        trials.push(trial(rules, &suite, Suite::check_rules));
        let hostile = format!("{name}::no_hostile_name_escapes_from_a_command_or_starts_a_line");
        trials.push(trial(hostile, &suite, Suite::check_hostile_names));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(
    name: String,
    suite: &Arc<Suite>,
    test: impl FnOnce(&Suite) -> Result<()> + Send + 'static,
) -> Trial {
    let suite = suite.clone();
    Trial::test(name, move || test(&suite).map_err(|error| format!("{error:#}").into()))
}

/// What the tests of one plugin share, so that it is compiled once and each case runs once.
struct Suite {
    name: String,
    folder: CaseFolder,
    runner: OnceLock<Result<CaseRunner>>,
    /// By the name of the file.
    results: BTreeMap<String, OnceLock<Result<Results>>>,
}

impl Suite {
    fn new(name: &str) -> Result<Self> {
        let folder = CaseFolder::open(&root().join("plugins").join(name).join("cases"))?;
        let results = folder.files.iter().map(|file| (file.clone(), OnceLock::new())).collect();
        Ok(Self { name: name.to_owned(), folder, runner: OnceLock::new(), results })
    }

    /// A warning of `upcheck plugin test` is a failure here.
    fn check_file(&self, file: &str) -> Result<()> {
        let Results { cases, failures, warnings, .. } = self.results(file)?;
        ensure!(*cases > 0, "{file} has no case");
        ensure_none(failures.iter().chain(warnings))
    }

    fn check_rules(&self) -> Result<()> {
        let results = self.folder.files.iter().map(|file| self.results(file));
        let results = results.collect::<Result<Vec<_>>>()?;
        ensure_none(untested_rules(self.runner()?.manifest(), &results).iter())
    }

    fn check_hostile_names(&self) -> Result<()> {
        let cases = self.folder.load_all(&Limits::default())?;
        RUNTIME.block_on(hostile_names::check(self.runner()?, cases));
        Ok(())
    }

    fn results(&self, file: &str) -> Result<&Results> {
        once(&self.results[file], || {
            let cases = self.folder.load(file, &Limits::default())?;
            RUNTIME.block_on(Results::of(self.runner()?, &cases))
        })
    }

    fn runner(&self) -> Result<&CaseRunner> {
        once(&self.runner, || {
            static INTERPRETER: OnceLock<Result<Vec<u8>>> = OnceLock::new();
            let plugin = plugins::from_bytes(file(&self.name)?, self.name.clone())?;
            let interpreter = match plugin.text_rules {
                Some(_) => once(&INTERPRETER, || interpreter(&folder()?))?.as_slice(),
                None => &[],
            };
            let shipped = Shipped { interpreter: Code::Wasm(interpreter), plugins: &[] };
            CaseRunner::new(plugin, shipped, Limits::default())
        })
    }
}

fn folder() -> Result<PathBuf> {
    Ok(build_folder(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().context("no target folder")?))
}

/// The plugin as `--plugin` takes it.
fn file(name: &str) -> Result<Vec<u8>> {
    static EMBEDDED: OnceLock<Result<Vec<BuiltPlugin>>> = OnceLock::new();
    let folder = folder()?;
    let plugins = match env::var_os("UPCHECK_TEST_OPTIMIZED") {
        // This is the same call as in host/builtin/build.rs, so Cargo finds nothing to compile again.
        Some(_) => once(&EMBEDDED, || build(&names()?, Profile::Optimized, &folder))?,
        None => &build(&[name.to_owned()], Profile::Quick, &folder)?,
    };
    let plugin = plugins.iter().find(|plugin| plugin.name == name).context("it was not built")?;
    Ok(plugin.file.clone())
}

/// Calls `make` only the first time. Every caller gets its error.
fn once<T>(cell: &OnceLock<Result<T>>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(|error| anyhow!("{error:#}"))
}

fn ensure_none<'a>(problems: impl Iterator<Item = &'a Problems>) -> Result<()> {
    let describe = |(title, lines): &Problems| format!("{title}\n  {}\n", lines.join("\n  "));
    let text: String = problems.map(describe).collect();
    ensure!(text.is_empty(), "{text}");
    Ok(())
}
