//! A plugin in an OCI registry. A component has the CNCF's layout, and a rule file one like it.

use anyhow::{Result, bail};
use serde_json::{Value, json};
use upcheck_core::manifest::Manifest;
use upcheck_core::reference::Digest;
use upcheck_input::package;
use wasmparser::{Parser, Payload};

use crate::net::{OCI_MANIFEST, OciManifest};

const CONFIG: &str = "application/vnd.wasm.config.v0+json";
const LAYER: &str = "application/wasm";
const TEXT_CONFIG: &str = "application/vnd.upcheck.rules.config.v1+json";
const TEXT_LAYER: &str = "application/vnd.upcheck.rules.v1+yaml";

pub(crate) fn descriptor(media_type: &str, bytes: &[u8]) -> Value {
    json!({"mediaType": media_type, "digest": Digest::of(bytes), "size": bytes.len()})
}

/// The config and the OCI manifest. They have no real timestamp, so a file always gets the same digest.
pub(crate) fn describe(component: &[u8], manifest: &Manifest) -> (Vec<u8>, Vec<u8>) {
    let wasm_config = || {
        json!({
            "architecture": "wasm",
            "os": "wasip2",
            "created": "1970-01-01T00:00:00Z",
            "layerDigests": [Digest::of(component)],
            "component": interfaces(component),
        })
    };
    let (config_type, config, layer_type, extension) = match package::is_wasm(component) {
        true => (CONFIG, wasm_config(), LAYER, "wasm"),
        false => (TEXT_CONFIG, json!({}), TEXT_LAYER, "yaml"),
    };
    let config = config.to_string().into_bytes();
    let mut layer = descriptor(layer_type, component);
    // `oras pull` takes the file's name from this.
    layer["annotations"] = json!({"org.opencontainers.image.title": manifest.file_name(extension)});
    let described = json!({
        "schemaVersion": 2,
        "mediaType": OCI_MANIFEST,
        "config": descriptor(config_type, &config),
        "layers": [layer],
        "annotations": {
            "org.opencontainers.image.title": manifest.id,
            "org.opencontainers.image.description": manifest.description,
            "org.opencontainers.image.version": manifest.version,
        },
    });
    (config, described.to_string().into_bytes())
}

/// The interfaces that a component imports and exports, with their versions.
fn interfaces(component: &[u8]) -> Value {
    let (mut imports, mut exports, mut depth) = (Vec::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(component).map_while(Result::ok) {
        match payload {
            Payload::Version { .. } => depth += 1,
            Payload::End(_) => depth -= 1,
            Payload::ComponentImportSection(section) if depth == 1 => {
                imports.extend(section.into_iter().map_while(Result::ok).map(|it| it.name.name));
            }
            Payload::ComponentExportSection(section) if depth == 1 => {
                exports.extend(section.into_iter().map_while(Result::ok).map(|it| it.name.name));
            }
            _ => {}
        }
    }
    json!({"imports": imports, "exports": exports})
}

pub(crate) fn component_of(manifest: &OciManifest) -> Result<&Digest> {
    let mut layers =
        manifest.layers.iter().filter(|layer| [LAYER, TEXT_LAYER].contains(&&*layer.media_type));
    match (layers.next(), layers.next()) {
        (Some(layer), None) => Ok(&layer.digest),
        _ => bail!(
            "it is not a plugin: a plugin has one layer of type {LAYER} or {TEXT_LAYER}: push it with `upcheck plugin push`"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_config_names_the_interfaces_that_the_component_was_built_for() {
        let found = interfaces(include_bytes!("../../../../tests/compat/0.1/pending.wasm"));
        let imports = found["imports"].as_array().unwrap().iter().filter_map(Value::as_str);
        let (wasi, own): (Vec<_>, Vec<_>) = imports.partition(|name| name.starts_with("wasi:"));
        assert!(wasi.iter().any(|name| name.starts_with("wasi:cli/stderr@0.2.")), "{wasi:?}");
        assert_eq!(own, ["upcheck:plugin/snapshot@1.0.0", "upcheck:plugin/report@1.0.0"]);
        assert_eq!(found["exports"], json!(["upcheck:plugin/check@1.0.0"]));
    }
}
