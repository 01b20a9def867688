//! TLS for the cluster and for registries: whom to trust, and which certificate to show.

mod p521;
mod verifier;

use std::error::Error;
use std::io;
use std::sync::{Arc, LazyLock};

use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject as _;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{CertificateError, ClientConfig, InconsistentKeys};

pub use verifier::Trust;
use verifier::Verifier;

pub type Certificate = CertificateDer<'static>;

/// ring, because the other provider takes a C++ toolchain.
#[allow(deprecated)]
static PROVIDER: LazyLock<Arc<CryptoProvider>> =
    LazyLock::new(|| Arc::new(p521::add_to(rustls::crypto::ring::default_provider())));

/// The certificates in PEM text, whatever else it holds.
pub fn certificates(pem: &[u8]) -> Vec<Certificate> {
    Certificate::pem_slice_iter(pem).filter_map(Result::ok).collect()
}

/// A client's certificate and key.
#[derive(Clone)]
pub struct Identity(Arc<CertifiedKey>);

impl Identity {
    pub fn from_pem(certificate: &[u8], key: &[u8]) -> Result<Self, &'static str> {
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
        // A certificate that rustls cannot parse, as of X.509 version 1, is the server's to judge.
        if pair.keys_match() == Err(InconsistentKeys::KeyMismatch.into()) {
            return Err("the client key is not the client certificate's");
        }
        Ok(Self(Arc::new(pair)))
    }
}

pub fn config(trust: Trust, identity: Option<Identity>) -> Result<ClientConfig, rustls::Error> {
    let builder = ClientConfig::builder_with_provider(PROVIDER.clone())
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier::new(trust)));
    Ok(match identity {
        Some(Identity(pair)) => {
            builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(pair)))
        }
        None => builder.with_no_client_auth(),
    })
}

/// Why a handshake failed for good.
pub enum Refusal {
    UnknownAuthority,
    NotTls,
    /// A sentence about the server's certificate.
    Certificate(String),
}

impl Refusal {
    pub fn behind(error: &(dyn Error + 'static)) -> Option<Self> {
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
            // It is marked as an authority, so it is trusted only if it is named itself.
            rustls::Error::InvalidCertificate(CertificateError::Other(other))
                if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) =>
            {
                Some(Self::UnknownAuthority)
            }
            rustls::Error::InvalidCertificate(error) => {
                Some(Self::Certificate(format!("its certificate is not valid: {error}")))
            }
            _ => None,
        }
    }
}
