//! One HTTP client for each host, with its proxy and the authorities that the operator trusts for it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};
use reqwest::redirect::Policy;
use reqwest::{Client, Url};

use super::http::authority;
use super::tls::{self, Certificate, Trust};
use super::{Proxy, USER_AGENT};

pub fn read_certificates(path: &Path) -> Result<Vec<Certificate>> {
    let pem = fs::read(path)
        .with_context(|| format!("cannot read {}: check the path", path.display()))?;
    let certificates = tls::certificates(&pem);
    ensure!(!certificates.is_empty(), "{} holds no PEM certificate", path.display());
    Ok(certificates)
}

/// The authorities that Docker and Podman trust for `HOST[:PORT]`.
fn engine_certificates(authority: &str) -> Vec<Certificate> {
    let own = [".docker", ".config/containers"].map(|folder| Some(env::home_dir()?.join(folder)));
    let system = ["/etc/docker", "/etc/containers"].map(PathBuf::from);
    (own.into_iter().flatten().chain(system))
        .filter_map(|folder| fs::read_dir(folder.join("certs.d").join(authority)).ok())
        .flatten()
        .filter_map(|entry| Some(entry.ok()?.path()))
        .filter(|path| path.extension().is_some_and(|extension| extension == "crt"))
        .flat_map(|path| read_certificates(&path).unwrap_or_default())
        .collect()
}

/// It follows no redirect, so that each hop passes the caller's gate.
pub fn client(url: &Url, trusted: &[Certificate]) -> Result<Client, String> {
    let trust = Trust::SystemAnd([trusted, &engine_certificates(&authority(url))].concat());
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
