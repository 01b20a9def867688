//! The connections to one API server: direct or through a proxy, with TLS and gzip.

use std::error::Error;
use std::time::Duration;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use http::{Request, Response, Uri};
use http_body_util::Full;
use hyper::body::Incoming;
use hyper_rustls::{FixedServerNameResolver, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::legacy::connect::{Connect, HttpConnector};
use hyper_util::client::legacy::{self, Client};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::pki_types::ServerName;
use tower::util::BoxCloneSyncService;
use tower_http::decompression::{Decompression, DecompressionBody};
use upcheck_input::redact::quotable;

use super::ApiError;
use crate::live::kubeconfig::ClientConfig;
use crate::net::tls::{self, ClientCertificate, HandshakeError};
use crate::net::{Proxy, host_and_port, user_of};

/// Shared among all addresses of a host, so that one that does not answer leaves time for the next.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

pub(crate) type Answer = Response<DecompressionBody<Incoming>>;
pub(crate) type Transport = BoxCloneSyncService<Request<Full<Bytes>>, Answer, legacy::Error>;

/// `NO_PROXY` does not override `proxy-url`.
pub(crate) fn proxy_for(config: &ClientConfig) -> Result<Option<Proxy>, String> {
    match config.cluster.proxy_url.get() {
        Some(url) => Proxy::parse(url, "the kubeconfig's `proxy-url`").map(Some),
        None if config.is_direct => Ok(None),
        None => Proxy::from_environment(&config.url),
    }
}

pub(crate) fn new(
    config: &ClientConfig,
    proxy: Option<&Proxy>,
    certificate: Option<ClientCertificate>,
) -> Result<Transport, String> {
    let tls = tls::config(config.trust.clone(), certificate).map_err(|error| error.to_string())?;
    let secure = || HttpsConnectorBuilder::new().with_tls_config(tls.clone()).https_or_http();
    let to_server = match config.cluster.tls_server_name.get() {
        Some(name) => secure().with_server_name_resolver(FixedServerNameResolver::new(
            ServerName::try_from(name.to_owned())
                .map_err(|_| "the kubeconfig's `tls-server-name` is not a valid host name")?,
        )),
        None => secure(),
    };
    let to_server = to_server.enable_http1();
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    tcp.set_connect_timeout(Some(CONNECT_TIMEOUT));

    let Some(Proxy(url)) = proxy else { return Ok(over(to_server.wrap_connector(tcp), config)) };
    let address: Uri = format!("{}://{}", url.scheme(), host_and_port(url))
        .parse()
        .map_err(|_| "the proxy's URL has no valid host")?;
    if url.scheme().starts_with("socks") {
        let mut socks = SocksV5::new(address, tcp);
        if let Some((user, password)) = user_of(url) {
            socks = socks.with_auth(user, password);
        }
        return Ok(over(to_server.wrap_connector(socks), config));
    }
    let mut tunnel = Tunnel::new(address, secure().enable_http1().wrap_connector(tcp));
    if let Some((user, password)) = user_of(url) {
        let value = format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}")));
        tunnel = tunnel.with_auth(value.try_into().map_err(|_| "the proxy's user is not valid")?);
    }
    Ok(over(to_server.wrap_connector(tunnel), config))
}

fn over(
    connector: impl Connect + Clone + Send + Sync + 'static,
    config: &ClientConfig,
) -> Transport {
    let client: Client<_, Full<Bytes>> =
        Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector);
    Transport::new(
        Decompression::new(client).gzip(config.cluster.disable_compression != Some(true)),
    )
}

pub(crate) fn error(error: &(dyn Error + 'static), proxy: Option<&Proxy>) -> ApiError {
    let through = proxy.map(|Proxy(url)| format!(" (through the proxy {})", host_and_port(url)));
    let through = through.unwrap_or_default();
    let why = match HandshakeError::find_in(error) {
        Some(HandshakeError::UnknownAuthority) => {
            "its certificate is from an unknown authority: check the kubeconfig's \
             `certificate-authority`"
                .to_owned()
        }
        Some(HandshakeError::NotTls) => {
            "it does not use TLS: check the kubeconfig's `server`".to_owned()
        }
        Some(HandshakeError::BadCertificate(why)) => quotable(&why),
        None => {
            let root = std::iter::successors(Some(error), |error| (*error).source()).last();
            let root = quotable(&root.unwrap_or(error).to_string());
            return ApiError::Transport(format!("{root}{through}"));
        }
    };
    ApiError::Permanent(format!("{why}{through}"))
}
