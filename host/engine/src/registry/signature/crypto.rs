//! Gives the Sigstore crates the algorithms that upcheck already has for TLS.

use ring::digest;
use rustls::pki_types::alg_id;
use sigstore_verify::crypto::{
    CryptoProvider, Error, HashContext, Result, SigningScheme, install_default_provider,
};
use sigstore_verify::types::HashAlgorithm;

use crate::net::tls::signature_algorithms;

/// Call this before any function of those crates that hashes or verifies. They panic without it.
pub(super) fn install() {
    // It fails only if it is installed already.
    let _ = install_default_provider(&Provider);
}

#[derive(Debug)]
struct Provider;

impl CryptoProvider for Provider {
    fn hash(&self, algorithm: HashAlgorithm) -> Result<Box<dyn HashContext>> {
        Ok(Box::new(Hash(digest::Context::new(match algorithm {
            HashAlgorithm::Sha2256 => &digest::SHA256,
            HashAlgorithm::Sha2384 => &digest::SHA384,
            HashAlgorithm::Sha2512 => &digest::SHA512,
            other => return Err(Error::UnsupportedAlgorithm(other.to_string())),
        }))))
    }

    fn verify_raw(
        &self,
        scheme: SigningScheme,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<()> {
        let unsupported = || Error::UnsupportedAlgorithm(scheme.name().to_owned());
        let ids = match scheme {
            SigningScheme::EcdsaP256Sha256 => (alg_id::ECDSA_P256, alg_id::ECDSA_SHA256),
            SigningScheme::EcdsaP256Sha384 => (alg_id::ECDSA_P256, alg_id::ECDSA_SHA384),
            SigningScheme::EcdsaP384Sha256 => (alg_id::ECDSA_P384, alg_id::ECDSA_SHA256),
            SigningScheme::EcdsaP384Sha384 => (alg_id::ECDSA_P384, alg_id::ECDSA_SHA384),
            SigningScheme::EcdsaP521Sha512 => (alg_id::ECDSA_P521, alg_id::ECDSA_SHA512),
            SigningScheme::Ed25519 => (alg_id::ED25519, alg_id::ED25519),
            SigningScheme::RsaPssSha256 => (alg_id::RSA_ENCRYPTION, alg_id::RSA_PSS_SHA256),
            SigningScheme::RsaPssSha384 => (alg_id::RSA_ENCRYPTION, alg_id::RSA_PSS_SHA384),
            SigningScheme::RsaPssSha512 => (alg_id::RSA_ENCRYPTION, alg_id::RSA_PSS_SHA512),
            SigningScheme::RsaPkcs1Sha256 => (alg_id::RSA_ENCRYPTION, alg_id::RSA_PKCS1_SHA256),
            SigningScheme::RsaPkcs1Sha384 => (alg_id::RSA_ENCRYPTION, alg_id::RSA_PKCS1_SHA384),
            SigningScheme::RsaPkcs1Sha512 => (alg_id::RSA_ENCRYPTION, alg_id::RSA_PKCS1_SHA512),
            _ => return Err(unsupported()),
        };
        let algorithm = (signature_algorithms().iter())
            .find(|it| (it.public_key_alg_id(), it.signature_alg_id()) == ids)
            .ok_or_else(unsupported)?;
        (algorithm.verify_signature(key, message, signature))
            .map_err(|_| Error::SignatureInvalid { scheme })
    }

    /// Only signatures of files need this. cosign signs an image with a DSSE envelope.
    fn verify_prehashed(&self, scheme: SigningScheme, _: &[u8], _: &[u8], _: &[u8]) -> Result<()> {
        Err(Error::UnsupportedAlgorithm(format!("{} of a digest", scheme.name())))
    }
}

struct Hash(digest::Context);

impl HashContext for Hash {
    fn update(&mut self, data: &[u8]) {
        self.0.update(data);
    }

    fn finalize(self: Box<Self>) -> Vec<u8> {
        self.0.finish().as_ref().to_vec()
    }
}
