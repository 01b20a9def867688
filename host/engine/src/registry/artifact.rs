//! The CNCF layout of a WebAssembly component in an OCI registry.

use anyhow::{Result, bail};
use serde_json::{Value, json};
use upcheck_core::manifest::Manifest;
use upcheck_core::reference::Digest;

use crate::net::{self, OCI_MANIFEST};

const CONFIG: &str = "application/vnd.wasm.config.v0+json";
const LAYER: &str = "application/wasm";

pub fn descriptor(media_type: &str, bytes: &[u8]) -> Value {
    json!({"mediaType": media_type, "digest": Digest::of(bytes), "size": bytes.len()})
}

/// The config and the OCI manifest. They hold no clock, so one file always has one digest.
pub fn describe(component: &[u8], manifest: &Manifest) -> (Vec<u8>, Vec<u8>) {
    let config = json!({
        "architecture": "wasm",
        "os": "wasip2",
        "created": "1970-01-01T00:00:00Z",
        "layerDigests": [Digest::of(component)],
        "component": {
            "imports": ["upcheck:plugin/snapshot@1.0.0", "upcheck:plugin/report@1.0.0"],
            "exports": ["upcheck:plugin/check@1.0.0"],
        },
    });
    let config = config.to_string().into_bytes();
    let mut layer = descriptor(LAYER, component);
    // `oras pull` takes the file's name from this.
    layer["annotations"] = json!({"org.opencontainers.image.title": manifest.file_name()});
    let described = json!({
        "schemaVersion": 2,
        "mediaType": OCI_MANIFEST,
        "config": descriptor(CONFIG, &config),
        "layers": [layer],
        "annotations": {
            "org.opencontainers.image.title": manifest.id,
            "org.opencontainers.image.description": manifest.description,
            "org.opencontainers.image.version": manifest.version,
        },
    });
    (config, described.to_string().into_bytes())
}

pub fn component_of(manifest: &net::Manifest) -> Result<&Digest> {
    let mut layers = manifest.layers.iter().filter(|layer| layer.media_type == LAYER);
    match (layers.next(), layers.next()) {
        (Some(layer), None) => Ok(&layer.digest),
        _ => bail!(
            "it is no plugin: that has one layer of type {LAYER}, as `upcheck plugin push` makes it"
        ),
    }
}
