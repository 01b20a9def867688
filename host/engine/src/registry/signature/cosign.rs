//! Finds a plugin's signature where cosign 2 and cosign 3 store it, and reads their formats.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::Value;
use sigstore_verify::types::dsse::pae;
use upcheck_core::reference::{Digest, Repository};
use upcheck_core::text::command;

use super::key::PublicKey;
use super::{Signature, Signer};
use crate::net::Descriptor;
use crate::registry::fetcher::Fetcher;

const SIMPLE_SIGNING: &str = "application/vnd.dev.cosign.simplesigning.v1+json";
const SIGNATURE_ANNOTATION: &str = "dev.cosignproject.cosign/signature";
const BUNDLE: &str = "application/vnd.dev.sigstore.bundle";
const STATEMENT: &str = "application/vnd.in-toto+json";
/// Distinguishes a signature from an attestation by the same signer, such as that of a failed scan.
const SIGNING_PREDICATE: &str = "https://sigstore.dev/cosign/sign/v1";
/// Anyone who can push to the repository can attach any number of artifacts to a plugin.
const MAX_CANDIDATES: usize = 100;
const MAX_REFUSALS: usize = 3;
const CHECK_THE_KEY: &str = "check the key with its publisher";

/// Finds `signer`'s signature of `digest`. The manifests in `known` are tried first.
pub(crate) async fn verify(
    fetcher: &Fetcher,
    repo: &Repository,
    digest: &Digest,
    signer: Signer,
    known: &[Digest],
) -> Result<Signature> {
    let topic = format!("{digest} signed by {}", signer.fingerprint());
    let known = Vec::from_iter(known.iter().cloned().chain(fetcher.cache.hint(&topic)));
    let search = Search { fetcher, repo, digest, signer: &signer, refusals: BTreeSet::new() };
    let holder = search.run(&known).await?;
    fetcher.cache.put_hint(&topic, &holder);
    Ok(Signature { signer, holder })
}

struct Search<'a> {
    fetcher: &'a Fetcher,
    repo: &'a Repository,
    digest: &'a Digest,
    signer: &'a Signer,
    /// Why the signatures that were found do not count.
    refusals: BTreeSet<String>,
}

impl Search<'_> {
    async fn run(mut self, known: &[Digest]) -> Result<Digest> {
        for known in known.iter().take(MAX_CANDIDATES) {
            if self.is_in(known).await.unwrap_or(false) {
                return Ok(known.clone());
            }
        }
        // A place that cannot be read does not hide a signature in another.
        let (mut candidates, mut unread) = (Vec::new(), None);
        for found in self.fetcher.attachments(self.repo, self.digest).await {
            match found {
                Ok(digests) => candidates.extend(digests),
                Err(error) => unread = Some(error),
            }
        }
        for candidate in candidates.iter().take(MAX_CANDIDATES) {
            match self.is_in(candidate).await {
                Ok(true) => return Ok(candidate.clone()),
                Ok(false) => {}
                Err(error) => unread = Some(error),
            }
        }
        let Self { repo, digest, signer, refusals, .. } = self;
        if let Some(error) = unread {
            return Err(error.context("its signatures cannot be read"));
        }
        let shown = Vec::from_iter(refusals.into_iter().take(MAX_REFUSALS));
        ensure!(shown.is_empty(), "{digest} is not signed {signer}: {}", shown.join("; "));
        let sign = match signer {
            Signer::Key(_) => command("cosign sign --key cosign.key {}@{}", &[repo, digest]),
            Signer::Keyless(_) => command("cosign sign {}@{}", &[repo, digest]),
        };
        bail!("it is not signed: have its publisher run {sign}")
    }

    /// Whether this manifest holds the signature.
    async fn is_in(&mut self, holder: &Digest) -> Result<bool> {
        let Self { fetcher, repo, digest, signer, .. } = *self;
        for layer in fetcher.manifest(repo, holder).await?.layers.iter().take(MAX_CANDIDATES) {
            let is_bundle = layer.media_type.starts_with(BUNDLE);
            if is_bundle || layer.media_type == SIMPLE_SIGNING {
                let size_limit = fetcher.limits.registry_response();
                let bytes = fetcher.blob(repo, &layer.digest, size_limit).await?;
                let checked = match is_bundle {
                    true => check_bundle(&bytes, signer, digest),
                    false => check_payload(layer, &bytes, signer, digest),
                };
                match checked {
                    Ok(()) => return Ok(true),
                    Err(why) => drop(self.refusals.insert(why.to_string())),
                }
            }
        }
        Ok(false)
    }
}

/// cosign 2's format: a payload, with its signature in an annotation.
fn check_payload(layer: &Descriptor, bytes: &[u8], signer: &Signer, digest: &Digest) -> Result<()> {
    let Signer::Key(key) = signer else {
        bail!("a signature is in cosign 2's format: a keyless one must be made with cosign 3");
    };
    let signature = layer.annotations.get(SIGNATURE_ANNOTATION);
    ensure!(signature.is_some_and(|signature| key.has_signed(bytes, signature)), CHECK_THE_KEY);
    let payload: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let signed = &payload["critical"]["image"]["docker-manifest-digest"];
    (*signed == digest.to_string()).then_some(()).ok_or_else(of_another_digest)
}

/// cosign 3's format: an in-toto statement in a DSSE envelope.
fn check_bundle(bundle: &[u8], signer: &Signer, digest: &Digest) -> Result<()> {
    let statement = match signer {
        Signer::Key(key) => statement_by(key, bundle).context(CHECK_THE_KEY)?,
        Signer::Keyless(keyless) => keyless.statement(bundle, digest)?,
    };
    let statement: Value = serde_json::from_slice(&statement).unwrap_or_default();
    ensure!(
        statement["predicateType"] == SIGNING_PREDICATE,
        "an attestation is not a signature: have its publisher run `cosign sign`"
    );
    let signed = &statement["subject"][0]["digest"]["sha256"];
    (signed == digest.hex()).then_some(()).ok_or_else(of_another_digest)
}

fn statement_by(key: &PublicKey, bundle: &[u8]) -> Option<Vec<u8>> {
    let bundle: Value = serde_json::from_slice(bundle).ok()?;
    let envelope = Some(&bundle["dsseEnvelope"]).filter(|it| it["payloadType"] == STATEMENT)?;
    let payload = BASE64_STANDARD.decode(envelope["payload"].as_str()?).ok()?;
    let message = pae(STATEMENT, &payload);
    let mut signatures =
        envelope["signatures"].as_array()?.iter().filter_map(|it| it["sig"].as_str());
    signatures.any(|signature| key.has_signed(&message, signature)).then_some(payload)
}

fn of_another_digest() -> anyhow::Error {
    anyhow!("a signature is of another digest: have its publisher sign this one")
}
