//! Verifies a Sigstore bundle offline: its certificate, its entry in the transparency log, and
//! the identity that the certificate names.

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde_json::Value;
use sigstore_verify::trust_root::{self, SIGSTORE_PRODUCTION_TRUSTED_ROOT};
use sigstore_verify::types::{Bundle, Sha256Hash, SignatureContent};
use sigstore_verify::{Error, VerificationPolicy, Verifier};
use upcheck_core::reference::Digest;
use upcheck_core::signer::Identity;
use upcheck_core::text::truncate;

use super::crypto;

/// The most bytes of a bundle's own text that an error shows.
const MAX_QUOTED: usize = 300;

#[derive(Clone, PartialEq)]
pub struct Keyless {
    pub(super) identity: Identity,
    pub(super) issuer: String,
    /// Without one, the root of the public Sigstore is used.
    pub(super) root: Option<TrustedRoot>,
}

/// The certificate authorities, logs and timestamp authorities of one Sigstore.
#[derive(Clone, PartialEq)]
pub(super) struct TrustedRoot {
    /// On one line and with sorted keys, so that the layout of a file does not matter.
    pub json: String,
}

impl TrustedRoot {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let json = serde_json::from_str::<Value>(text).unwrap_or_default().to_string();
        verifier(&json)?;
        Ok(Self { json })
    }

    pub(super) fn fingerprint(&self) -> Digest {
        Digest::of(self.json.as_bytes())
    }
}

fn verifier(json: &str) -> Result<Verifier> {
    crypto::install();
    let root = trust_root::TrustedRoot::from_json(json).ok();
    let root = root.filter(|root| !root.certificate_authorities.is_empty()).context(
        "this is not a Sigstore trusted root with a certificate authority: give a \
         trusted_root.json, as `cosign trusted-root create` writes it",
    )?;
    Verifier::new(&root).map_err(|error| anyhow!("this trusted root cannot be used: {error}"))
}

impl Keyless {
    /// The in-toto statement that this identity has made about `digest`. An error says why the
    /// bundle is not one.
    pub(super) fn statement(&self, bundle: &[u8], digest: &Digest) -> Result<Vec<u8>> {
        let root = self.root.as_ref().map_or(SIGSTORE_PRODUCTION_TRUSTED_ROOT, |it| &it.json);
        let verifier = verifier(root)?;
        let bundle = Bundle::from_json(&String::from_utf8_lossy(bundle)).ok();
        let bundle = bundle.context("a signature is damaged: have its publisher sign it again")?;
        let SignatureContent::DsseEnvelope(envelope) = &bundle.content else {
            bail!("a signature was made for a file: have its publisher run `cosign sign`");
        };
        ensure!(
            bundle.signing_certificate().is_some(),
            "it is signed with a key: add it with --key"
        );

        // The library compares identities only exactly, so they are compared below.
        let subject = Sha256Hash::from_hex(digest.hex())?;
        let verified = verifier.verify(subject, &bundle, &VerificationPolicy::any_identity());
        let verified = verified.map_err(|error| {
            let fix = match error {
                Error::Certificate(_) | Error::TransparencyLog(_) | Error::Timestamp(_) => {
                    "if its Sigstore is private, or has newer keys, add it with --trusted-root"
                }
                _ => "have its publisher sign it again",
            };
            anyhow!("a signature is not valid: {}: {fix}", truncate(&error.to_string(), MAX_QUOTED))
        })?;
        let identity = verified.identity().map_or("", |it| it.as_str());
        let issuer = verified.issuer().unwrap_or_default();
        ensure!(
            self.identity.matches(identity) && self.issuer == issuer,
            "it is signed by {} (issuer {}): check the identity with its publisher",
            truncate(identity, MAX_QUOTED),
            truncate(issuer, MAX_QUOTED)
        );
        Ok(envelope.payload.as_bytes().to_vec())
    }
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;
    use std::{env, fs};

    use base64::prelude::{BASE64_STANDARD, Engine as _};

    use super::*;

    const ISSUER: &str = "https://token.actions.githubusercontent.com";
    const WORKFLOW: &str = "https://github.com/sigstore-conformance/\
        extremely-dangerous-public-oidc-beacon/.github/workflows/extremely-dangerous-oidc-beacon.yml";
    const PUBLIC: &str = "happy-path-intoto-in-dsse-v3";
    const REKOR_2: &str = "rekor2-dsse-happy-path";
    const PRIVATE: &str = "intoto-with-custom-trust-root";

    /// A valid bundle of Sigstore's conformance suite, and what it is valid for.
    #[derive(Clone)]
    struct Vector {
        signer: Keyless,
        bundle: Value,
        digest: Digest,
    }

    impl Vector {
        fn open(name: &str) -> Self {
            let folder =
                PathBuf::from(env::var_os("UPCHECK_CORPUS").unwrap()).join("real/sigstore");
            let read = |file: &str| fs::read_to_string(folder.join(name).join(file));
            let root = read("trusted_root.json").ok().map(|it| TrustedRoot::parse(&it).unwrap());
            let identity = format!("{WORKFLOW}@refs/heads/main").parse().unwrap();
            Self {
                signer: Keyless { identity, issuer: ISSUER.to_owned(), root },
                bundle: serde_json::from_str(&read("bundle.sigstore.json").unwrap()).unwrap(),
                digest: Digest::of(read("artifact").or(read("../a.txt")).unwrap().as_bytes()),
            }
        }

        /// The error after this change, or "valid".
        fn with(&self, change: impl FnOnce(&mut Self)) -> String {
            let mut it = self.clone();
            change(&mut it);
            let result = it.signer.statement(it.bundle.to_string().as_bytes(), &it.digest);
            result.map_or_else(|error| error.to_string(), |_| "valid".to_owned())
        }
    }

    #[test]
    #[ignore = "needs corpus"]
    fn a_real_bundle_counts_only_for_its_identity_issuer_digest_and_root() {
        for (name, other) in [(PUBLIC, REKOR_2), (REKOR_2, PUBLIC), (PRIVATE, PUBLIC)] {
            let vector = Vector::open(name);
            let by = |end: &str| {
                vector.with(|it| it.signer.identity = format!("{WORKFLOW}{end}").parse().unwrap())
            };
            assert_eq!([by("@refs/heads/main"), by("@refs/heads/*")], ["valid"; 2], "{name}");
            let other_issuer = vector.with(|it| it.signer.issuer.push_str(".example"));
            for error in [by("@refs/heads/mai"), by("@refs/tags/*"), other_issuer] {
                assert!(error.starts_with(&format!("it is signed by {WORKFLOW}")), "{error}");
            }
            let error = vector.with(|it| it.digest = Digest::of(b"other"));
            assert!(error.contains("does not match"), "{name}: {error}");
            let error = vector.with(|it| it.signer.root = Vector::open(other).signer.root);
            assert!(error.contains("--trusted-root"), "{name}: {error}");
        }
        assert!(Vector::open("happy-path-v0.3").with(|_| ()).contains("made for a file"));
    }

    #[test]
    #[ignore = "needs corpus"]
    fn a_real_bundle_with_any_part_changed_or_removed_is_refused() {
        let entry = |part: &str| format!("/verificationMaterial/tlogEntries/0/{part}");
        let common = [
            "/dsseEnvelope/payload".to_owned(),
            "/dsseEnvelope/signatures/0/sig".to_owned(),
            "/verificationMaterial/certificate/rawBytes".to_owned(),
            entry("canonicalizedBody"),
            entry("logId/keyId"),
            entry("inclusionProof/hashes/0"),
        ];
        let timestamp =
            "/verificationMaterial/timestampVerificationData/rfc3161Timestamps/0/signedTimestamp";
        for (name, time) in [
            (PUBLIC, entry("inclusionPromise/signedEntryTimestamp")),
            (REKOR_2, timestamp.to_owned()),
        ] {
            let vector = Vector::open(name);
            for part in common.iter().chain([&time]) {
                let result = vector.with(|it| {
                    let value = it.bundle.pointer_mut(part).unwrap();
                    let mut bytes = BASE64_STANDARD.decode(value.as_str().unwrap()).unwrap();
                    *bytes.last_mut().unwrap() ^= 1;
                    *value = BASE64_STANDARD.encode(bytes).into();
                });
                assert!(result.starts_with("a signature is"), "{name} {part}: {result}");
            }
            let unlogged = vector.with(|it| {
                it.bundle["verificationMaterial"]["tlogEntries"] = Value::Array(Vec::new());
            });
            assert!(unlogged.starts_with("a signature is not valid"), "{name}: {unlogged}");
        }
    }

    #[test]
    fn a_trusted_root_needs_an_authority() {
        assert!(TrustedRoot::parse(SIGSTORE_PRODUCTION_TRUSTED_ROOT).is_ok());
        for bad in ["", "-----BEGIN CERTIFICATE-----", "{}", r#"{"mediaType": "a"}"#] {
            let error = TrustedRoot::parse(bad).err().unwrap().to_string();
            assert!(error.contains("not a Sigstore trusted root"), "{error}");
        }
    }
}
