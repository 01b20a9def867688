//! Compiles every folder of `plugins/` and the interpreter to components, and those to machine code.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, anyhow};
use upcheck_core::reference::Digest;
use upcheck_input::disk;
use upcheck_input::rule_file::{self, RuleFile};
use upcheck_plugin_build::{BuiltPlugin, Profile, build_folder, inputs, interpreter, names};
use wasmtime::Engine;

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    inputs()?.iter().for_each(|input| println!("cargo::rerun-if-changed={}", input.display()));
    let (out, target) = (PathBuf::from(env::var("OUT_DIR")?), env::var("TARGET")?);
    // OUT_DIR is target/[TRIPLE/]PROFILE/build/PACKAGE/out. All builds share one build of the plugins.
    let top = out.ancestors().skip(4).find(|it| !it.ends_with(&target));
    let folder = build_folder(top.unwrap_or(&out));
    let embedder = Embedder {
        compiler: upcheck_native::compiler_for(&target),
        kept: folder.join("machine-code").join(&target),
        out: out.clone(),
    };
    if embedder.compiler.is_none() {
        println!(
            "cargo::warning=this machine cannot compile the plugins for {target}, so upcheck will compile them on its first run"
        );
    }

    let (mut plugins, mut shipped) = (String::new(), String::new());
    for BuiltPlugin { name, file, manifest } in
        upcheck_plugin_build::build(&names()?, Profile::Optimized, &folder)?
    {
        let (digest, size) = (Digest::of(&file).to_string(), file.len());
        let (manifest, rules) = match manifest {
            Some(manifest) => {
                writeln!(shipped, "({digest:?}, {}),", embedder.embed(&name, &file)?)?;
                (manifest, "None".to_owned())
            }
            None => read_rules(&name, &file)?,
        };
        writeln!(
            plugins,
            "Builtin {{ digest: {digest:?}, size: {size}, manifest: {manifest:?}, rules: {rules} }},"
        )?;
    }
    let interpreter = embedder.embed("interpreter", &interpreter(&folder)?)?;
    let shipped = format!("Shipped {{ interpreter: {interpreter}, plugins: &[{shipped}] }}");
    fs::write(out.join("plugins.rs"), format!("&[{plugins}]"))?;
    Ok(fs::write(out.join("shipped.rs"), shipped)?)
}

/// The manifest of a rule file, and the rest as a Rust expression.
fn read_rules(name: &str, file: &[u8]) -> Result<(String, String)> {
    let RuleFile { manifest, rules, runs_without_cluster } =
        rule_file::read(&disk::decode(file)?, &format!("plugins/{name}/rules.yaml"))?;
    let (program, expressions) = (rules.program, serde_json::to_string(&rules.expressions)?);
    let rules = format!(
        "Some(Rules {{ program: {program:?}, expressions: {expressions:?}, \
         runs_without_cluster: {runs_without_cluster} }})"
    );
    Ok((manifest, rules))
}

struct Embedder {
    compiler: Option<Engine>,
    /// It has a folder for each component, with the code of its last build.
    kept: PathBuf,
    out: PathBuf,
}

impl Embedder {
    /// A Rust expression for the component's `Code`.
    fn embed(&self, name: &str, component: &[u8]) -> Result<String> {
        let path = self.out.join(name);
        let Some(compiler) = &self.compiler else {
            fs::write(&path, component)?;
            return Ok(format!("upcheck_native::Code::Wasm(include_bytes!({path:?}))"));
        };
        let mut key = DefaultHasher::new();
        (component, compiler.precompile_compatibility_hash()).hash(&mut key);
        let folder = self.kept.join(name);
        let kept = folder.join(format!("{:016x}", key.finish()));
        if !kept.exists() {
            let code =
                compiler.precompile_component(component).map_err(|it| anyhow!("{name}: {it:#}"))?;
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir_all(&folder)?;
            disk::write(&kept, &code)?;
        }
        fs::copy(kept, &path)?;
        Ok(format!("upcheck_native::include_machine_code!({path:?})"))
    }
}
