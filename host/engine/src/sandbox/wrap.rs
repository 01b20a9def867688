//! Turns a WASI preview 1 module, which is what Go, Zig and C compilers make, into a component.

use anyhow::{Context as _, Result};
use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};

const WIT: &str = include_str!("../../../../wit/plugin.wit");

/// Returns any other input unchanged.
pub fn as_component(mut bytes: Vec<u8>) -> Result<Vec<u8>> {
    if !wasmparser::Parser::is_core_wasm(&bytes) {
        return Ok(bytes);
    }
    let mut resolve = wit_parser::Resolve::default();
    let package = resolve.push_str("plugin.wit", WIT)?;
    // The encoder finds an export only by its exact version. Later versions only add imports.
    if let Some(version) = interface_version(&bytes) {
        resolve.packages[package].name.version = Some(version);
    }
    let world = resolve.select_world(&[package], Some("plugin"))?;
    embed_component_metadata(&mut bytes, &resolve, world, StringEncoding::UTF8)?;
    let encode = || {
        ComponentEncoder::default()
            .validate(true)
            .module(&bytes)?
            .adapter(WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER)?
            .encode()
    };
    encode()
        .context("this core WebAssembly module does not implement the world `plugin` of plugin.wit")
}

/// The version of `plugin.wit` that a module was built for.
fn interface_version(module: &[u8]) -> Option<semver::Version> {
    let mut payloads = wasmparser::Parser::new(0).parse_all(module).map_while(Result::ok);
    let exports = payloads.find_map(|payload| match payload {
        wasmparser::Payload::ExportSection(exports) => Some(exports),
        _ => None,
    })?;
    exports.into_iter().map_while(Result::ok).find_map(|export| {
        export.name.strip_prefix("upcheck:plugin/check@")?.strip_suffix("#run")?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module with one page of memory, and a function that it exports under this name.
    fn module(export: &str) -> Vec<u8> {
        let name = |name: &str| [&[name.len() as u8], name.as_bytes()].concat();
        let section = |id: u8, content: &[u8]| [&[id, content.len() as u8], content].concat();
        let exports = [vec![2], name("memory"), vec![2, 0], name(export), vec![0, 0]].concat();
        let sections = [
            b"\0asm\x01\0\0\0".to_vec(),
            section(1, &[1, 0x60, 0, 1, 0x7f]), // The type `() -> i32`.
            section(3, &[1, 0]),
            section(5, &[1, 0, 1]),
            section(7, &exports),
            section(10, &[1, 4, 0, 0x41, 0, 0x0b]), // `i32.const 0`
        ];
        sections.concat()
    }

    #[test]
    fn a_module_for_any_version_of_the_interface_is_wrapped() {
        for version in ["1.0.0", "1.1.0"] {
            let component = as_component(module(&format!("upcheck:plugin/check@{version}#run")));
            assert!(wasmparser::Parser::is_component(&component.unwrap()));
        }
        assert!(as_component(module("run")).is_err());
    }
}
