//! Requests to hosts other than the cluster: HTTP, and the OCI registry API on top of it.
//! The cluster's client shares the code for TLS, proxies, retries and reading a response.

mod auth;
pub(crate) mod body;
mod connector;
mod credentials;
mod error;
mod http;
mod oci;
mod proxy;
pub(crate) mod retry;
pub(crate) mod tls;
mod url;

pub(crate) use self::http::{AllowedHosts, HttpClient, HttpRequest};
pub(crate) use connector::USER_AGENT;
pub(crate) use error::RequestError;
pub(crate) use oci::{Access, Descriptor, OCI_MANIFEST, OciClient, OciManifest};
pub(crate) use proxy::Proxy;
pub(crate) use url::{host_and_port, is_at, user_of};
