//! Why a request to a host other than the cluster failed.

/// It never holds a credential, the query of a URL or the body of a response.
#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum RequestError {
    /// The host of the first URL is not allowed, so nothing was sent.
    #[error("{0} is not allowed: pass --allow-host {0}")]
    HostNotAllowed(String),
    /// The host wants other credentials.
    #[error("{0}")]
    Unauthorized(String),
    /// The host uses TLS, but its certificate is not trusted or not valid.
    #[error("{0}")]
    BadCertificate(String),
    #[error("{0}")]
    Failed(String),
}
