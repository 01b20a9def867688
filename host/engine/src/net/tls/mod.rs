//! TLS for the cluster and for registries: the trusted roots, and the client certificate.

mod p521;
mod verifier;

use std::error::Error;
use std::io;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject as _;
use rustls::pki_types::{PrivateKeyDer, SignatureVerificationAlgorithm};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{CertificateError, ClientConfig, InconsistentKeys};

pub(crate) use verifier::{Certificate, TrustedRoots};
use verifier::{PROVIDER, Verifier};

/// Signatures of plugins are verified with these too.
pub(crate) fn signature_algorithms() -> &'static [&'static dyn SignatureVerificationAlgorithm] {
    PROVIDER.signature_verification_algorithms.all
}

/// The certificates in PEM text. Other content is ignored.
pub(crate) fn certificates(pem: &[u8]) -> Vec<Certificate> {
    Certificate::pem_slice_iter(pem).filter_map(Result::ok).collect()
}

/// A client's certificate and key.
#[derive(Clone)]
pub(crate) struct ClientCertificate(Arc<CertifiedKey>);

impl ClientCertificate {
    pub(crate) fn from_pem(certificate: &[u8], key: &[u8]) -> Result<Self, &'static str> {
        let chain = certificates(certificate);
        if chain.is_empty() {
            return Err("the client certificate is not in PEM");
        }
        let key = PrivateKeyDer::from_pem_slice(key)
            .map_err(|_| "the client key is not in PEM, or has a passphrase")?;
        let key = (PROVIDER.key_provider.load_private_key(key.clone_key()).ok())
            .or_else(|| p521::signing_key(&key))
            .ok_or("the client key must be ECDSA, Ed25519, or RSA of 2048 to 4096 bits")?;
        let pair = CertifiedKey::new(chain, key);
        // If rustls cannot parse the certificate, as with X.509 version 1, the server decides.
        if pair.keys_match() == Err(InconsistentKeys::KeyMismatch.into()) {
            return Err("the client key does not match the client certificate");
        }
        Ok(Self(Arc::new(pair)))
    }
}

pub(crate) fn config(
    trust: TrustedRoots,
    certificate: Option<ClientCertificate>,
) -> Result<ClientConfig, rustls::Error> {
    let builder = ClientConfig::builder_with_provider(PROVIDER.clone())
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier::new(trust)));
    Ok(match certificate {
        Some(ClientCertificate(pair)) => {
            builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(pair)))
        }
        None => builder.with_no_client_auth(),
    })
}

/// A reason for a failed handshake that another attempt would not change.
pub(crate) enum HandshakeError {
    UnknownAuthority,
    NotTls,
    /// A sentence about the server's certificate.
    BadCertificate(String),
}

impl HandshakeError {
    pub(crate) fn find_in(error: &(dyn Error + 'static)) -> Option<Self> {
        // An io::Error does not give what it wraps as its source.
        fn cause<'a>(error: &&'a (dyn Error + 'static)) -> Option<&'a (dyn Error + 'static)> {
            match error.downcast_ref::<io::Error>().and_then(io::Error::get_ref) {
                Some(wrapped) => Some(wrapped),
                None => (*error).source(),
            }
        }
        match std::iter::successors(Some(error), cause).find_map(|error| error.downcast_ref())? {
            rustls::Error::InvalidMessage(_) => Some(Self::NotTls),
            rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer) => {
                Some(Self::UnknownAuthority)
            }
            // The server uses a CA certificate, which is accepted only if it is a trusted root.
            rustls::Error::InvalidCertificate(CertificateError::Other(other))
                if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) =>
            {
                Some(Self::UnknownAuthority)
            }
            rustls::Error::InvalidCertificate(error) => {
                Some(Self::BadCertificate(format!("its certificate is not valid: {error}")))
            }
            _ => None,
        }
    }
}
