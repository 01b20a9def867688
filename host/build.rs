//! Lists the files that `author` embeds.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What a plugin project is made from.
const KIT: [&str; 6] = [
    "wit/plugin.wit",
    "sdk/starter",
    "sdk/rust/Cargo.toml",
    "sdk/rust/src",
    "sdk/go",
    "sdk/python/upcheck",
];

fn main() -> io::Result<()> {
    let folder = |variable| env::var(variable).map(PathBuf::from).map_err(io::Error::other);
    let (root, mut kit) = (folder("CARGO_MANIFEST_DIR")?.join(".."), String::from("&[\n"));
    for path in KIT {
        println!("cargo::rerun-if-changed={}", root.join(path).display());
        list(&root, path, &mut kit)?;
    }
    fs::write(folder("OUT_DIR")?.join("kit.rs"), kit + "]")
}

fn list(root: &Path, relative: &str, table: &mut String) -> io::Result<()> {
    let path = root.join(relative);
    if path.is_file() {
        *table += &format!("({relative:?}, include_bytes!({path:?})),\n");
        return Ok(());
    }
    let names =
        fs::read_dir(path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| {
        !(name.starts_with('.') || name == "__pycache__" || name.ends_with("_test.go"))
    });
    names.sort();
    names.iter().try_for_each(|name| list(root, &format!("{relative}/{name}"), table))
}
