//! Everything that upcheck says to a host other than the cluster: HTTP, and OCI registries on top.
//! The cluster's client shares its TLS and its choice of proxy.

mod auth;
mod dial;
mod http;
mod oci;
mod proxy;
pub mod tls;

use std::fmt;

pub use self::http::{Cap, Http, Reach, Request, authority};
pub use oci::{Descriptor, Manifest, OCI_MANIFEST, Registries};
pub use proxy::{Proxy, user_of};

pub const USER_AGENT: &str = concat!("upcheck/", env!("CARGO_PKG_VERSION"));

/// Never holds a credential, a URL's query or a response's body.
#[derive(Debug, Clone)]
pub enum Failure {
    /// The first host is not allowed, so nothing was sent.
    NotAllowed(String),
    /// The host wants other credentials.
    Refused(String),
    Failed(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAllowed(host) => write!(f, "{host} is not allowed: pass --allow-host {host}"),
            Self::Refused(reason) | Self::Failed(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Failure {}
