//! A publisher's public key.

use anyhow::{Context as _, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use rustls::pki_types::SubjectPublicKeyInfoDer;
use rustls::pki_types::pem::PemObject as _;
use sigstore_verify::crypto::{SigningScheme, verify_signature};
use sigstore_verify::types::{DerPublicKey, SignatureBytes};
use upcheck_core::reference::Digest;
use webpki::RawPublicKeyEntity;

use super::crypto;
use crate::net::tls::signature_algorithms;

#[derive(Clone, PartialEq)]
pub struct PublicKey(SubjectPublicKeyInfoDer<'static>);

impl PublicKey {
    pub(super) fn parse(pem: &str) -> Result<Self> {
        let key = SubjectPublicKeyInfoDer::from_pem_slice(pem.as_bytes()).ok();
        let key = key.filter(|key| RawPublicKeyEntity::try_from(key).is_ok());
        let key =
            key.context("this is not a public key in PEM: give cosign.pub, not cosign.key")?;
        let is_usable = (signature_algorithms().iter())
            .any(|algorithm| memchr::memmem::find(&key, &algorithm.public_key_alg_id()).is_some());
        ensure!(
            is_usable,
            "this type of key is not supported: use ECDSA P-256, P-384 or P-521, Ed25519, or RSA"
        );
        Ok(Self(key))
    }

    pub(super) fn pem(&self) -> String {
        let text = BASE64_STANDARD.encode(&self.0);
        let lines: Vec<_> = text.as_bytes().chunks(64).map(String::from_utf8_lossy).collect();
        format!("-----BEGIN PUBLIC KEY-----\n{}\n-----END PUBLIC KEY-----\n", lines.join("\n"))
    }

    pub(super) fn fingerprint(&self) -> Digest {
        Digest::of(&self.0)
    }

    /// A signature does not say which hash or padding it has, so each that fits the key is tried.
    pub(super) fn has_signed(&self, message: &[u8], signature: &str) -> bool {
        let (Ok(key), Ok(signature)) =
            (RawPublicKeyEntity::try_from(&self.0), BASE64_STANDARD.decode(signature))
        else {
            return false;
        };
        (signature_algorithms().iter())
            .any(|algorithm| key.verify_signature(*algorithm, message, &signature).is_ok())
            || self.has_signed_prehashed(message, signature)
    }

    /// Ed25519ph, which TLS does not have. cosign can use it with an Ed25519 key.
    fn has_signed_prehashed(&self, message: &[u8], signature: Vec<u8>) -> bool {
        crypto::install();
        let (key, signature) = (DerPublicKey::from_bytes(&self.0), SignatureBytes::new(signature));
        verify_signature(&key, message, &signature, SigningScheme::Ed25519Ph).is_ok()
    }
}
