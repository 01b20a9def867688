//! Signatures by a cosign key, as cosign 2 and cosign 3 store them. No transparency log is asked.

use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use rustls::pki_types::pem::PemObject as _;
use rustls::pki_types::{SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer};
use serde_json::Value;
use upcheck_core::reference::{Digest, Repository};
use upcheck_core::text::command;
use webpki::RawPublicKeyEntity;

use super::RegistryClient;
use crate::net::Descriptor;

const SIMPLE_SIGNING: &str = "application/vnd.dev.cosign.simplesigning.v1+json";
const SIGNATURE_ANNOTATION: &str = "dev.cosignproject.cosign/signature";
const BUNDLE: &str = "application/vnd.dev.sigstore.bundle";
const STATEMENT: &str = "application/vnd.in-toto+json";
/// Tells a signature from an attestation, such as a failed scan's, by the same key.
const SIGNING_PREDICATE: &str = "https://sigstore.dev/cosign/sign/v1";
/// Anyone who may push can attach things to a plugin.
const MOST_CANDIDATES: usize = 100;
const ALGORITHMS: [&dyn SignatureVerificationAlgorithm; 4] = [
    webpki::ring::ECDSA_P256_SHA256,
    webpki::ring::ECDSA_P384_SHA256,
    webpki::ring::ECDSA_P384_SHA384,
    webpki::ring::RSA_PKCS1_2048_8192_SHA256,
];

#[derive(Clone, PartialEq)]
pub struct Key(SubjectPublicKeyInfoDer<'static>);

impl Key {
    pub fn parse(pem: &str) -> Result<Self> {
        let key = SubjectPublicKeyInfoDer::from_pem_slice(pem.as_bytes()).ok();
        let key = key.filter(|key| RawPublicKeyEntity::try_from(key).is_ok());
        let key = key.context("this is no public key in PEM: give cosign.pub, not cosign.key")?;
        let is_usable = ALGORITHMS
            .iter()
            .any(|algorithm| memchr::memmem::find(&key, &algorithm.public_key_alg_id()).is_some());
        ensure!(is_usable, "this type of key is not supported: use ECDSA P-256 or P-384, or RSA");
        Ok(Self(key))
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&upcheck_input::disk::read_text(path)?)
            .with_context(|| path.display().to_string())
    }

    pub fn pem(&self) -> String {
        let text = BASE64_STANDARD.encode(&self.0);
        let lines: Vec<_> = text.as_bytes().chunks(64).map(String::from_utf8_lossy).collect();
        format!("-----BEGIN PUBLIC KEY-----\n{}\n-----END PUBLIC KEY-----\n", lines.join("\n"))
    }

    pub fn fingerprint(&self) -> Digest {
        Digest::of(&self.0)
    }

    fn signed(&self, message: &[u8], signature: &str) -> bool {
        let (Ok(key), Ok(signature)) =
            (RawPublicKeyEntity::try_from(&self.0), BASE64_STANDARD.decode(signature))
        else {
            return false;
        };
        ALGORITHMS
            .iter()
            .any(|algorithm| key.verify_signature(*algorithm, message, &signature).is_ok())
    }
}

/// The manifest that holds `key`'s signature of `digest`. `known` are tried first, from the cache.
pub async fn verify(
    client: &RegistryClient<'_>,
    repo: &Repository,
    digest: &Digest,
    key: &Key,
    known: &[Digest],
) -> Result<Digest> {
    let question = format!("{digest} signed by {}", key.fingerprint());
    let known = Vec::from_iter(known.iter().cloned().chain(client.store.hint(&question)));
    let holder = search(client, repo, digest, key, &known).await?;
    client.store.put_hint(&question, &holder);
    Ok(holder)
}

async fn search(
    client: &RegistryClient<'_>,
    repo: &Repository,
    digest: &Digest,
    key: &Key,
    known: &[Digest],
) -> Result<Digest> {
    for known in known.iter().take(MOST_CANDIDATES) {
        if holds_signature(client, repo, known, digest, key).await.unwrap_or(false) {
            return Ok(known.clone());
        }
    }
    let mut candidates = Vec::new();
    if let Ok(registries) = client.registries() {
        candidates.extend(client.resolve(repo, &format!("{}.sig", digest.as_tag())).await?);
        candidates
            .extend(registries.referrers(repo, digest).await?.into_iter().map(|it| it.digest));
    }
    let mut failure = None;
    for candidate in candidates.iter().take(MOST_CANDIDATES) {
        match holds_signature(client, repo, candidate, digest, key).await {
            Ok(true) => return Ok(candidate.clone()),
            Ok(false) => {}
            Err(error) => failure = Some(error),
        }
    }
    if let Some(error) = failure {
        return Err(error.context("its signatures cannot be read"));
    }
    if candidates.is_empty() && known.is_empty() {
        let sign = command("cosign sign --key cosign.key {}@{}", &[repo, digest]);
        bail!("it is not signed: have its publisher run {sign}");
    }
    bail!(
        "no signature of {digest} is by the key {}: check the key with its publisher",
        key.fingerprint()
    )
}

async fn holds_signature(
    client: &RegistryClient<'_>,
    repo: &Repository,
    holder: &Digest,
    digest: &Digest,
    key: &Key,
) -> Result<bool> {
    for layer in client.manifest(repo, holder).await?.layers.iter().take(MOST_CANDIDATES) {
        let is_bundle = layer.media_type.starts_with(BUNDLE);
        if is_bundle || layer.media_type == SIMPLE_SIGNING {
            let bytes =
                client.blob(repo, &layer.digest, client.config.limits.registry_response()).await?;
            let signed =
                if is_bundle { in_bundle(&bytes, key) } else { in_payload(layer, &bytes, key) };
            if signed.as_deref() == Some(&digest.to_string()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The digest that the key has signed, in cosign 2's format.
fn in_payload(layer: &Descriptor, payload: &[u8], key: &Key) -> Option<String> {
    key.signed(payload, layer.annotations.get(SIGNATURE_ANNOTATION)?).then_some(())?;
    let payload: Value = serde_json::from_slice(payload).ok()?;
    Some(payload["critical"]["image"]["docker-manifest-digest"].as_str()?.to_owned())
}

/// The same in cosign 3's: an in-toto statement in a DSSE envelope.
fn in_bundle(bundle: &[u8], key: &Key) -> Option<String> {
    let bundle: Value = serde_json::from_slice(bundle).ok()?;
    let envelope = Some(&bundle["dsseEnvelope"]).filter(|it| it["payloadType"] == STATEMENT)?;
    let payload = BASE64_STANDARD.decode(envelope["payload"].as_str()?).ok()?;
    let head = format!("DSSEv1 {} {STATEMENT} {} ", STATEMENT.len(), payload.len());
    let message = [head.as_bytes(), &payload].concat();
    let mut signatures =
        envelope["signatures"].as_array()?.iter().filter_map(|it| it["sig"].as_str());
    signatures.find(|signature| key.signed(&message, signature))?;
    let statement: Value = serde_json::from_slice(&payload).ok()?;
    (statement["predicateType"] == SIGNING_PREDICATE).then_some(())?;
    Some(format!("sha256:{}", statement["subject"][0]["digest"]["sha256"].as_str()?))
}
