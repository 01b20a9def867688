//! The built-in plugins, which `build.rs` compiles from `plugins/`.

use anyhow::Result;
use upcheck_core::plugin::Plugin;
use upcheck_engine::plugins;
use upcheck_input::package;

/// Each plugin's component and manifest.
const PARTS: &[(&[u8], &str)] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// The component that runs rule files.
pub const INTERPRETER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/interpreter.wasm"));

pub fn plugins() -> Result<Vec<Plugin>> {
    let load = |(component, manifest): &(&[u8], &str)| {
        plugins::from_bytes(package::pack(component, manifest)?, "builtin".to_owned())
    };
    PARTS.iter().map(load).collect()
}
