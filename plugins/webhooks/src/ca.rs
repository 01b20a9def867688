//! Whether a webhook's `caBundle` can still verify a server.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use upcheck_sdk::Timestamp;
use x509_cert::Certificate;
use x509_cert::der::Decode;

#[derive(Debug, PartialEq, Eq)]
pub enum Trust {
    /// With no bundle, the API server trusts its system's roots.
    SystemRoots,
    /// When the longest-lived certificate expires.
    Until(Timestamp),
    /// Such as the placeholder that a CA injector never replaced.
    NoCertificate,
    /// Masked by the tool that wrote a dump, or a certificate that only a more lenient parser reads.
    Unreadable,
}

pub fn trust(bundle: &str) -> Trust {
    if bundle.is_empty() {
        return Trust::SystemRoots;
    }
    let Some(bytes) = decode(bundle) else { return Trust::Unreadable };
    let text = String::from_utf8_lossy(&bytes);
    // OpenShift's Insights archives overwrite each byte with an `x`.
    if !text.is_empty() && text.bytes().all(|byte| byte == b'x') {
        return Trust::Unreadable;
    }
    let blocks = text.split("-----BEGIN CERTIFICATE-----").skip(1);
    let bodies = blocks.filter_map(|block| Some(block.split_once("-----END CERTIFICATE-----")?.0));
    match bodies.map(expiry).collect::<Option<Vec<_>>>() {
        Some(ends) => ends.into_iter().max().map_or(Trust::NoCertificate, Trust::Until),
        None => Trust::Unreadable,
    }
}

fn expiry(body: &str) -> Option<Timestamp> {
    let certificate = Certificate::from_der(&decode(body)?).ok()?;
    let since_epoch = certificate.tbs_certificate().validity().not_after.to_unix_duration();
    // "Never" is written as the last second of 9999, which is past the last Timestamp.
    let second = i64::try_from(since_epoch.as_secs()).ok()?;
    Some(Timestamp::from_second(second).unwrap_or(Timestamp::MAX))
}

fn decode(base64: &str) -> Option<Vec<u8>> {
    STANDARD.decode(base64.split_ascii_whitespace().collect::<String>()).ok()
}
