//! Builds the HTTP client for one host, with its proxy and its trusted certificate authorities.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};
use reqwest::redirect::Policy;
use reqwest::{Client, Url};

use super::tls::{self, Certificate, TrustedRoots};
use super::{Proxy, host_and_port};

pub(crate) const USER_AGENT: &str = concat!("upcheck/", env!("CARGO_PKG_VERSION"));

pub(crate) fn read_certificates(path: &Path) -> Result<Vec<Certificate>> {
    let pem = fs::read(path)
        .with_context(|| format!("cannot read {}: check the path", path.display()))?;
    let certificates = tls::certificates(&pem);
    ensure!(!certificates.is_empty(), "{} holds no PEM certificate", path.display());
    Ok(certificates)
}

/// The authorities that Docker and Podman trust for `HOST[:PORT]`.
fn docker_certificates(host: &str) -> Vec<Certificate> {
    let own = [".docker", ".config/containers"].map(|folder| Some(env::home_dir()?.join(folder)));
    let system = ["/etc/docker", "/etc/containers"].map(PathBuf::from);
    (own.into_iter().flatten().chain(system))
        .filter_map(|folder| fs::read_dir(folder.join("certs.d").join(host)).ok())
        .flatten()
        .filter_map(|entry| Some(entry.ok()?.path()))
        .filter(|path| path.extension().is_some_and(|extension| extension == "crt"))
        .flat_map(|path| read_certificates(&path).unwrap_or_default())
        .collect()
}

/// The client follows no redirect, so that the caller can check that each host is allowed.
pub(crate) fn client(url: &Url, trusted: &[Certificate]) -> Result<Client, String> {
    let trust =
        TrustedRoots::SystemAnd([trusted, &docker_certificates(&host_and_port(url))].concat());
    let builder = Client::builder()
        .user_agent(USER_AGENT)
        .redirect(Policy::none())
        .tls_backend_preconfigured(tls::config(trust, None).map_err(|error| error.to_string())?);
    let builder = match Proxy::from_environment(url)? {
        Some(Proxy(proxy)) => reqwest::Proxy::all(proxy).map(|proxy| builder.proxy(proxy)),
        None => Ok(builder.no_proxy()),
    };
    builder.and_then(|builder| builder.build()).map_err(|error| error.without_url().to_string())
}
