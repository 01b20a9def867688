//! The parts of a URL.

use percent_encoding::percent_decode_str;
use reqwest::Url;
use upcheck_core::hosts::HostPattern;

pub(crate) fn is_at(host: &HostPattern, url: &Url) -> bool {
    let address = url.host_str().zip(url.port_or_known_default());
    address.is_some_and(|(name, port)| host.matches(name, port))
}

/// `HOST[:PORT]`. The other parts of a URL are not safe to show.
pub(crate) fn host_and_port(url: &Url) -> String {
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    format!("{}{port}", url.host_str().unwrap_or_default())
}

/// The user name and password in a URL.
pub(crate) fn user_of(url: &Url) -> Option<(String, String)> {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    (!url.username().is_empty() || url.password().is_some())
        .then(|| (decode(url.username()), decode(url.password().unwrap_or_default())))
}
