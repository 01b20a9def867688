//! ECDSA on the curve P-521, which Go has and ring lacks.

use std::sync::Arc;

use p521::ecdsa::signature::Signer as _;
use p521::ecdsa::signature::hazmat::PrehashVerifier as _;
use p521::ecdsa::{Signature, SigningKey, VerifyingKey};
use ring::digest;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{
    AlgorithmIdentifier, InvalidSignature, PrivateKeyDer, SignatureVerificationAlgorithm, alg_id,
};
use rustls::{SignatureAlgorithm, SignatureScheme, sign};

const SCHEME: SignatureScheme = SignatureScheme::ECDSA_NISTP521_SHA512;

/// TLS uses only the first. An authority may sign with any.
static ALGORITHMS: [&dyn SignatureVerificationAlgorithm; 3] = [
    &P521Verifier(&digest::SHA512, alg_id::ECDSA_SHA512),
    &P521Verifier(&digest::SHA384, alg_id::ECDSA_SHA384),
    &P521Verifier(&digest::SHA256, alg_id::ECDSA_SHA256),
];

/// Call this only once. It leaks memory, because rustls needs static lists.
pub(crate) fn add_to(mut provider: CryptoProvider) -> CryptoProvider {
    let known = &mut provider.signature_verification_algorithms;
    known.all = [known.all, &ALGORITHMS].concat().leak();
    known.mapping = [known.mapping, &[(SCHEME, &ALGORITHMS[..1])]].concat().leak();
    provider
}

#[derive(Debug)]
struct P521Verifier(&'static digest::Algorithm, AlgorithmIdentifier);

impl SignatureVerificationAlgorithm for P521Verifier {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        // Leading zeros keep the value, and give the hash the length that the library needs.
        let (hash, mut padded) = (digest::digest(self.0, message), [0; digest::SHA512_OUTPUT_LEN]);
        padded[digest::SHA512_OUTPUT_LEN - hash.as_ref().len()..].copy_from_slice(hash.as_ref());
        VerifyingKey::from_sec1_bytes(key)
            .and_then(|key| key.verify_prehash(&padded, &Signature::from_der(signature)?))
            .map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ECDSA_P521
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.1
    }
}

/// `None` for any other kind of key.
pub(crate) fn signing_key(key: &PrivateKeyDer) -> Option<Arc<dyn sign::SigningKey>> {
    Some(Arc::new(P521Key(p521::SecretKey::from_der(key.secret_der()).ok()?.into())))
}

#[derive(Debug, Clone)]
struct P521Key(SigningKey);

impl sign::SigningKey for P521Key {
    fn choose_scheme(&self, offered: &[SignatureScheme]) -> Option<Box<dyn sign::Signer>> {
        offered.contains(&SCHEME).then(|| Box::new(self.clone()) as _)
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        SignatureAlgorithm::ECDSA
    }
}

impl sign::Signer for P521Key {
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, rustls::Error> {
        let signature: Signature = (self.0.try_sign(message))
            .map_err(|_| rustls::Error::General("the client key cannot sign".to_owned()))?;
        Ok(signature.to_der().as_bytes().to_vec())
    }

    fn scheme(&self) -> SignatureScheme {
        SCHEME
    }
}
