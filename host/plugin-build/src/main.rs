//! `cargo run -p upcheck-plugin-build -- [NAME...]` compiles built-in plugins with the quick profile.
//! It writes each plugin and its complete manifest to `target/builtin-plugins`, and prints the paths.

use std::{env, fs};

use anyhow::Result;
use upcheck_plugin_build::{Profile, build, build_folder, names, root};

fn main() -> Result<()> {
    let given: Vec<String> = env::args().skip(1).collect();
    let names = if given.is_empty() { names()? } else { given };
    let folder = build_folder(&root().join("target"));
    for plugin in build(&names, Profile::Quick, &folder)? {
        for (extension, content) in
            [("wasm", &*plugin.packed()), ("toml", plugin.manifest.as_bytes())]
        {
            let path = folder.join(&plugin.name).with_extension(extension);
            fs::write(&path, content)?;
            println!("{}", path.display());
        }
    }
    Ok(())
}
