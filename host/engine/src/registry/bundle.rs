//! A bundle: a tar of an OCI image layout, with the `upcheck.lock` of its plugins beside the index.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read as _};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde_json::{Value, json};
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::lock::{self, Lock};
use upcheck_core::reference::Digest;

use super::RegistryClient;
use super::artifact::descriptor;
use super::cache::BlobCache;
use crate::net::OCI_MANIFEST;

const BLOBS: &str = "blobs/sha256/";
const NAME_ANNOTATION: &str = "org.opencontainers.image.ref.name";
/// A plugin is verified with at most two signers: the lockfile's, and that of `[[trust]]`.
const SIGNATURE_SUFFIXES: [&str; 2] = [".sig", ".trust.sig"];

pub struct Contents {
    pub lock: Lock,
    /// The manifests that the index lists as signatures.
    pub signatures: Vec<Digest>,
}

pub(crate) async fn export(client: &RegistryClient<'_>, lock: &Lock) -> Result<Vec<u8>> {
    let (mut files, mut index, mut exported) = (BTreeMap::new(), Vec::new(), Lock::default());
    let mut add = |bytes: Vec<u8>| {
        files.insert(format!("blobs/{}", Digest::of(&bytes)).replace(':', "/"), bytes)
    };
    for locked in &lock.plugins {
        let repo = &locked.reference.repository;
        let gather = async {
            let signed = client.pull_locked(locked).await?.signed;
            let signatures = signed.iter().map(|it| &it.holder).zip(SIGNATURE_SUFFIXES);
            for (digest, suffix) in [(&locked.digest, "")].into_iter().chain(signatures) {
                let manifest = client.fetcher.manifest(repo, digest).await?;
                for part in manifest.config.iter().chain(&manifest.layers) {
                    let size_limit = (client.config.limits.plugin_file_size, "plugin-file-size");
                    add(client.fetcher.blob(repo, &part.digest, size_limit).await?);
                }
                let bytes = client.fetcher.manifest_bytes(repo, digest).await?;
                let mut entry = descriptor(OCI_MANIFEST, &bytes);
                entry["annotations"] =
                    json!({NAME_ANNOTATION: format!("{}{suffix}", locked.id.replace('/', "_"))});
                index.push(entry);
                add(bytes);
            }
            let mut locked = locked.clone();
            if let Some(signature) = signed.first() {
                signature.record_in(&mut locked);
            }
            anyhow::Ok(locked)
        };
        exported.put(gather.await.with_context(|| locked.reference.to_string())?);
    }
    let index = json!({"schemaVersion": 2, "manifests": index});
    let layout = json!({"imageLayoutVersion": "1.0.0"});
    let head = [
        ("oci-layout", layout.to_string()),
        ("index.json", index.to_string()),
        (lock::FILE, exported.render()?),
    ];

    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in
        head.map(|(name, text)| (name.to_owned(), text.into_bytes())).into_iter().chain(files)
    {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, name, &bytes[..])?;
    }
    Ok(archive.into_inner()?)
}

/// Puts its blobs in the cache, under their own digests, and returns what it says about them.
pub fn unpack(path: &Path, limits: &Limits) -> Result<Contents> {
    let mut signatures = Vec::new();
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot open {name}: check the path"))?;
    // tar's errors quote the file's bytes.
    let damaged = || {
        format!(
            "{name} is not a complete bundle: copy it again, or make it with `upcheck plugin export`"
        )
    };
    let (mut archive, mut lock) = (tar::Archive::new(BufReader::new(file)), None);
    for entry in archive.entries().ok().with_context(damaged)? {
        let mut entry = entry.ok().with_context(damaged)?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).trim_start_matches("./").to_owned();
        let limit = limits.plugin_file_size;
        ensure!(
            entry.size() <= limit.0,
            "a file in {name} is {}",
            exceeded("plugin-file-size", limit)
        );
        let mut bytes = Vec::new();
        let length = entry.read_to_end(&mut bytes).ok().with_context(damaged)?;
        ensure!(length as u64 == entry.size(), damaged());
        if path == lock::FILE {
            lock = Some(Lock::parse(&String::from_utf8_lossy(&bytes), &format!("{name}: {path}"))?);
        } else if path == "index.json" {
            let index: Value = serde_json::from_slice(&bytes).ok().with_context(damaged)?;
            let signature = |entry: &Value| {
                entry["annotations"][NAME_ANNOTATION].as_str().filter(|it| it.ends_with(".sig"))?;
                entry["digest"].as_str()?.parse().ok()
            };
            signatures =
                index["manifests"].as_array().into_iter().flatten().filter_map(signature).collect();
        } else if let Some(hex) = path.strip_prefix(BLOBS).filter(|hex| !hex.is_empty()) {
            ensure!(Digest::of(&bytes).to_string() == format!("sha256:{hex}"), damaged());
            BlobCache::save(&bytes)?;
        }
    }
    Ok(Contents { lock: lock.with_context(damaged)?, signatures })
}
