//! Signatures by a cosign key, as cosign 2 and cosign 3 store them. No transparency log is used.

use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use rustls::pki_types::pem::PemObject as _;
use rustls::pki_types::{SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer};
use serde_json::Value;
use upcheck_core::reference::{Digest, Repository};
use upcheck_core::text::command;
use webpki::RawPublicKeyEntity;

use super::fetcher::Fetcher;
use crate::net::Descriptor;

const SIMPLE_SIGNING: &str = "application/vnd.dev.cosign.simplesigning.v1+json";
const SIGNATURE_ANNOTATION: &str = "dev.cosignproject.cosign/signature";
const BUNDLE: &str = "application/vnd.dev.sigstore.bundle";
const STATEMENT: &str = "application/vnd.in-toto+json";
/// Distinguishes a signature from an attestation by the same key, such as that of a failed scan.
const SIGNING_PREDICATE: &str = "https://sigstore.dev/cosign/sign/v1";
/// Anyone who can push to the repository can attach any number of artifacts to a plugin.
const MAX_CANDIDATES: usize = 100;
const ALGORITHMS: [&dyn SignatureVerificationAlgorithm; 4] = [
    webpki::ring::ECDSA_P256_SHA256,
    webpki::ring::ECDSA_P384_SHA256,
    webpki::ring::ECDSA_P384_SHA384,
    webpki::ring::RSA_PKCS1_2048_8192_SHA256,
];

#[derive(Clone, PartialEq)]
pub struct PublicKey(SubjectPublicKeyInfoDer<'static>);

impl PublicKey {
    pub fn parse(pem: &str) -> Result<Self> {
        let key = SubjectPublicKeyInfoDer::from_pem_slice(pem.as_bytes()).ok();
        let key = key.filter(|key| RawPublicKeyEntity::try_from(key).is_ok());
        let key =
            key.context("this is not a public key in PEM: give cosign.pub, not cosign.key")?;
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

    pub(crate) fn pem(&self) -> String {
        let text = BASE64_STANDARD.encode(&self.0);
        let lines: Vec<_> = text.as_bytes().chunks(64).map(String::from_utf8_lossy).collect();
        format!("-----BEGIN PUBLIC KEY-----\n{}\n-----END PUBLIC KEY-----\n", lines.join("\n"))
    }

    pub fn fingerprint(&self) -> Digest {
        Digest::of(&self.0)
    }

    fn has_signed(&self, message: &[u8], signature: &str) -> bool {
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
pub(crate) async fn verify(
    fetcher: &Fetcher,
    repo: &Repository,
    digest: &Digest,
    key: &PublicKey,
    known: &[Digest],
) -> Result<Digest> {
    let topic = format!("{digest} signed by {}", key.fingerprint());
    let known = Vec::from_iter(known.iter().cloned().chain(fetcher.cache.hint(&topic)));
    let signature_digest = search(fetcher, repo, digest, key, &known).await?;
    fetcher.cache.put_hint(&topic, &signature_digest);
    Ok(signature_digest)
}

async fn search(
    fetcher: &Fetcher,
    repo: &Repository,
    digest: &Digest,
    key: &PublicKey,
    known: &[Digest],
) -> Result<Digest> {
    for known in known.iter().take(MAX_CANDIDATES) {
        if holds_signature(fetcher, repo, known, digest, key).await.unwrap_or(false) {
            return Ok(known.clone());
        }
    }
    let mut candidates = Vec::new();
    if let Ok(oci) = fetcher.oci() {
        candidates.extend(fetcher.resolve(repo, &format!("{}.sig", digest.as_tag())).await?);
        candidates.extend(oci.referrers(repo, digest).await?.into_iter().map(|it| it.digest));
    }
    let mut last_error = None;
    for candidate in candidates.iter().take(MAX_CANDIDATES) {
        match holds_signature(fetcher, repo, candidate, digest, key).await {
            Ok(true) => return Ok(candidate.clone()),
            Ok(false) => {}
            Err(error) => last_error = Some(error),
        }
    }
    if let Some(error) = last_error {
        return Err(error.context("its signatures cannot be read"));
    }
    if candidates.is_empty() && known.is_empty() {
        let sign = command("cosign sign --key cosign.key {}@{}", &[repo, digest]);
        bail!("it is not signed: have its publisher run {sign}");
    }
    bail!(
        "{digest} is not signed with the key {}: check the key with its publisher",
        key.fingerprint()
    )
}

async fn holds_signature(
    fetcher: &Fetcher,
    repo: &Repository,
    signature_digest: &Digest,
    digest: &Digest,
    key: &PublicKey,
) -> Result<bool> {
    for layer in fetcher.manifest(repo, signature_digest).await?.layers.iter().take(MAX_CANDIDATES)
    {
        let is_bundle = layer.media_type.starts_with(BUNDLE);
        if is_bundle || layer.media_type == SIMPLE_SIGNING {
            let bytes =
                fetcher.blob(repo, &layer.digest, fetcher.limits.registry_response()).await?;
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
fn in_payload(layer: &Descriptor, payload: &[u8], key: &PublicKey) -> Option<String> {
    key.has_signed(payload, layer.annotations.get(SIGNATURE_ANNOTATION)?).then_some(())?;
    let payload: Value = serde_json::from_slice(payload).ok()?;
    Some(payload["critical"]["image"]["docker-manifest-digest"].as_str()?.to_owned())
}

/// The same in cosign 3's format: an in-toto statement in a DSSE envelope.
fn in_bundle(bundle: &[u8], key: &PublicKey) -> Option<String> {
    let bundle: Value = serde_json::from_slice(bundle).ok()?;
    let envelope = Some(&bundle["dsseEnvelope"]).filter(|it| it["payloadType"] == STATEMENT)?;
    let payload = BASE64_STANDARD.decode(envelope["payload"].as_str()?).ok()?;
    let head = format!("DSSEv1 {} {STATEMENT} {} ", STATEMENT.len(), payload.len());
    let message = [head.as_bytes(), &payload].concat();
    let mut signatures =
        envelope["signatures"].as_array()?.iter().filter_map(|it| it["sig"].as_str());
    signatures.find(|signature| key.has_signed(&message, signature))?;
    let statement: Value = serde_json::from_slice(&payload).ok()?;
    (statement["predicateType"] == SIGNING_PREDICATE).then_some(())?;
    Some(format!("sha256:{}", statement["subject"][0]["digest"]["sha256"].as_str()?))
}
