//! Makes plugin projects, from the SDKs and the WIT that the binary carries.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use upcheck_core::hash::sha256;
use upcheck_core::resource::is_dns_label;
use upcheck_input::disk;

/// Paths in the repository, and their content.
const KIT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/kit.rs"));
/// A project's own copy of its SDK and the WIT.
pub const VENDOR: &str = ".upcheck";
/// What the starter's files call the project.
const PLACEHOLDER: &str = "pod-check";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    Go,
    Python,
}

impl Language {
    const ALL: [Self; 3] = [Self::Rust, Self::Go, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Go => "go",
            Self::Python => "python",
        }
    }

    pub fn of(folder: &Path) -> Result<Self> {
        let marks = ["Cargo.toml", "go.mod", "plugin.py"].into_iter().zip(Self::ALL);
        let found = marks.filter(|(mark, _)| folder.join(mark).is_file()).map(|(_, it)| it).next();
        found.with_context(|| {
            format!(
                "{} has no Cargo.toml, go.mod or plugin.py: build any other language yourself, and \
                 use `upcheck plugin pack`",
                folder.display()
            )
        })
    }
}

fn below(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let folder = format!("{folder}/");
    KIT.iter().filter_map(move |(path, bytes)| Some((path.strip_prefix(&folder)?, *bytes)))
}

/// Makes the project beside its place, and moves it there whole. With no language, its rules are text.
pub fn create(folder: &Path, language: Option<Language>) -> Result<()> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    ensure!(
        is_dns_label(&name) && name.starts_with(|c: char| c.is_ascii_lowercase()),
        "`{name}` is not a valid plugin name: use lower-case letters, digits and hyphens, as in backup-age"
    );
    ensure!(!folder.exists(), "{} already exists: choose another name", folder.display());
    let parent = disk::folder_of(folder);
    let context = || format!("cannot create {}: check its parent folder", folder.display());
    let staging =
        tempfile::Builder::new().prefix(".upcheck").tempdir_in(parent).with_context(context)?;
    let project = staging.path().join(&*name);

    let cases = below("sdk/starter").filter(|(path, _)| path.starts_with("cases/"));
    let parts = language.map_or(vec!["text"], |language| vec!["compiled", language.name()]);
    for (path, bytes) in
        cases.chain(parts.iter().flat_map(|it| below(&format!("sdk/starter/{it}"))))
    {
        let path = path.strip_suffix(".in").unwrap_or(path).replace(PLACEHOLDER, &name);
        let text = String::from_utf8_lossy(bytes).replace(PLACEHOLDER, &name);
        put(&project.join(path), text.as_bytes())?;
    }
    if let Some(language) = language {
        put(&project.join(".gitignore"), b"/.upcheck/\n/*.wasm\n/target/\n__pycache__/\n")?;
        vendor(&project, language)?;
    }
    fs::rename(project, folder).with_context(context)
}

/// The rule file of a project: the one that is named for the folder, or else the only YAML file.
pub fn rule_file(folder: &Path) -> Result<PathBuf> {
    let context = || format!("cannot list {}: check the path", folder.display());
    let entries = fs::read_dir(folder).with_context(context)?.flatten().map(|entry| entry.path());
    let mut files = Vec::from_iter(entries.filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && (name.ends_with(".yaml") || name.ends_with(".yml"))
    }));
    let own = folder.canonicalize().with_context(context)?;
    if let Some(named) = files.iter().find(|file| file.file_stem() == own.file_name()) {
        return Ok(named.clone());
    }
    match (files.pop(), files.is_empty()) {
        (Some(only), true) => Ok(only),
        (Some(_), false) => {
            bail!(
                "{} has several YAML files: give the rule file instead of the folder",
                own.display()
            )
        }
        (None, _) => bail!(
            "{} has no rule file and no plugin.toml: run this in a plugin's folder, or start one \
             with `upcheck plugin new`",
            own.display()
        ),
    }
}

/// Brings the project's SDK to this binary's. An unchanged file is left alone, to spare a rebuild.
pub fn vendor(project: &Path, language: Language) -> Result<()> {
    let sdk = format!("sdk/{}/", language.name());
    let files = KIT.iter().filter(|(path, _)| path.starts_with("wit/") || path.starts_with(&sdk));
    let root = project.join(VENDOR);
    let listing = sha256(files.clone().map(|(path, _)| *path).collect::<String>().as_bytes());
    if fs::read_to_string(root.join("listing")).is_ok_and(|earlier| earlier != listing) {
        // It has files that this SDK lacks.
        let _ = fs::remove_dir_all(root.join("sdk"));
    }
    for (path, bytes) in files.copied().chain([("listing", listing.as_bytes())]) {
        if fs::read(root.join(path)).ok().as_deref() != Some(bytes) {
            put(&root.join(path), bytes)?;
        }
    }
    Ok(())
}

fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    disk::write(path, bytes)
}
