//! Checks a server's certificate. As in Go, a certificate that is a trusted root needs no issuer.

use std::sync::{Arc, LazyLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WebPkiServerVerifier, verify_server_name};
use rustls::crypto::{CryptoProvider, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use webpki::{EndEntityCert, KeyUsage};

use super::p521;

pub(crate) type Certificate = CertificateDer<'static>;

/// Uses ring, because the other provider of rustls needs a C++ toolchain.
#[allow(deprecated)]
pub(crate) static PROVIDER: LazyLock<Arc<CryptoProvider>> =
    LazyLock::new(|| Arc::new(p521::add_to(rustls::crypto::ring::default_provider())));

#[derive(Debug, Clone)]
pub(crate) enum TrustedRoots {
    Only(Vec<Certificate>),
    SystemAnd(Vec<Certificate>),
    /// A kubeconfig's `insecure-skip-tls-verify`.
    Insecure,
}

#[derive(Debug)]
pub(crate) struct Verifier {
    trust: TrustedRoots,
    /// `None` if there are no roots, as in a minimal container.
    chains: Option<Arc<dyn ServerCertVerifier>>,
}

impl Verifier {
    pub(crate) fn new(trust: TrustedRoots) -> Self {
        let only = |own: &[Certificate]| {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(own.iter().cloned());
            let builder =
                WebPkiServerVerifier::builder_with_provider(roots.into(), PROVIDER.clone());
            Some(builder.build().ok()? as Arc<dyn ServerCertVerifier>)
        };
        let chains = match &trust {
            TrustedRoots::Only(own) => only(own),
            TrustedRoots::SystemAnd(own) => {
                rustls_platform_verifier::Verifier::new_with_extra_roots(
                    own.clone(),
                    PROVIDER.clone(),
                )
                .map_or_else(|_| only(own), |verifier| Some(Arc::new(verifier)))
            }
            TrustedRoots::Insecure => None,
        };
        Self { trust, chains }
    }
}

/// Checks the name and the dates of a certificate that needs no issuer.
fn verify_alone(leaf: &CertificateDer, name: &ServerName, now: UnixTime) -> Result<(), Error> {
    verify_server_name(&ParsedCertificate::try_from(leaf)?, name)?;
    let leaf = EndEntityCert::try_from(leaf).map_err(|_| CertificateError::BadEncoding)?;
    // webpki checks the dates before it looks for the issuer.
    match leaf.verify_for_usage(&[], &[], &[], now, KeyUsage::server_auth(), None, None) {
        Ok(_) | Err(webpki::Error::UnknownIssuer | webpki::Error::CaUsedAsEndEntity) => Ok(()),
        Err(webpki::Error::CertExpired { time, not_after }) => {
            Err(CertificateError::ExpiredContext { time, not_after }.into())
        }
        Err(webpki::Error::CertNotValidYet { time, not_before }) => {
            Err(CertificateError::NotValidYetContext { time, not_before }.into())
        }
        Err(error) => Err(CertificateError::Other(rustls::OtherError(Arc::new(error))).into()),
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        leaf: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let chained =
            self.chains.as_ref().map_or(Err(CertificateError::UnknownIssuer.into()), |it| {
                it.verify_server_cert(leaf, intermediates, name, ocsp, now)
            });
        chained.or_else(|error| {
            let is_in = |trusted: &[Certificate]| trusted.iter().any(|it| it[..] == leaf[..]);
            let is_trusted = match &self.trust {
                TrustedRoots::Insecure => return Ok(ServerCertVerified::assertion()),
                TrustedRoots::Only(own) => is_in(own),
                TrustedRoots::SystemAnd(own) => {
                    is_in(own) || is_in(&rustls_native_certs::load_native_certs().certs)
                }
            };
            if !is_trusted {
                return Err(error);
            }
            verify_alone(leaf, name, now).map(|()| ServerCertVerified::assertion())
        })
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if let TrustedRoots::Insecure = self.trust {
            return Ok(HandshakeSignatureValid::assertion());
        }
        verify_tls12_signature(message, leaf, signed, &PROVIDER.signature_verification_algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if let TrustedRoots::Insecure = self.trust {
            return Ok(HandshakeSignatureValid::assertion());
        }
        verify_tls13_signature(message, leaf, signed, &PROVIDER.signature_verification_algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        PROVIDER.signature_verification_algorithms.supported_schemes()
    }
}
