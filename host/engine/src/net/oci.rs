//! A client for the OCI distribution API. The usual crates follow redirects and token services to
//! any host, and read responses of any size. This one uses [`HttpClient`], which limits both.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use http::{HeaderValue, Method, StatusCode, header};
use reqwest::Url;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::OnceCell;
use upcheck_core::hosts::DOCKER_HUB_API;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::reference::{Digest, Repository};

use super::body::NamedLimit;
use super::credentials::{self, Credential};
use super::http::HttpResponse;
use super::{HttpClient, HttpRequest, RequestError, auth};

pub(crate) const OCI_MANIFEST: &str = "application/vnd.oci.image.manifest.v1+json";
const MANIFEST_TYPES: &str = "application/vnd.oci.image.index.v1+json, \
    application/vnd.oci.image.manifest.v1+json, \
    application/vnd.docker.distribution.manifest.list.v2+json, \
    application/vnd.docker.distribution.manifest.v2+json";

/// An image manifest or an index of them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct OciManifest {
    pub config: Option<Descriptor>,
    pub layers: Vec<Descriptor>,
    pub manifests: Option<Vec<Descriptor>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Descriptor {
    #[serde(default)]
    pub media_type: String,
    pub digest: Digest,
    pub platform: Option<serde_json::Value>,
    #[serde(default)]
    pub annotations: BTreeMap<String, String>,
}

/// What a token is asked for.
#[derive(Clone, Copy)]
pub(crate) enum Access {
    Pull,
    Push,
}

pub(crate) struct OciClient {
    pub http: HttpClient,
    pub limits: Limits,
    registries: Mutex<BTreeMap<String, Arc<RegistryState>>>,
}

/// What is known about one registry.
#[derive(Default)]
struct RegistryState {
    base: OnceCell<Result<Url, RequestError>>,
    credential: OnceCell<Result<Option<Credential>, RequestError>>,
    /// By scope.
    authorizations: Mutex<BTreeMap<String, HeaderValue>>,
}

impl RegistryState {
    fn authorizations(&self) -> impl std::ops::DerefMut<Target = BTreeMap<String, HeaderValue>> {
        self.authorizations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl OciClient {
    pub(crate) fn new(http: HttpClient, limits: Limits) -> Self {
        Self { http, limits, registries: Mutex::default() }
    }

    /// Registries do not count this against a pull quota.
    pub(crate) async fn has_manifest(
        &self,
        repo: &Repository,
        version: &str,
    ) -> Result<bool, RequestError> {
        let response = self.request_manifest(Method::HEAD, repo, version, Access::Pull).await?;
        Ok(response.found()?.is_some())
    }

    /// The bytes of a manifest. `version` is a tag or a digest. A digest is verified.
    pub(crate) async fn manifest(
        &self,
        repo: &Repository,
        version: &str,
    ) -> Result<Option<Vec<u8>>, RequestError> {
        let response = self.request_manifest(Method::GET, repo, version, Access::Pull).await?;
        response.found()?.map(|response| verified(repo, response.body, version)).transpose()
    }

    /// The manifest under a tag that often does not exist. Some registries answer 403 for that.
    pub(crate) async fn optional_tag(
        &self,
        repo: &Repository,
        tag: &str,
        access: Access,
    ) -> Result<Option<Vec<u8>>, RequestError> {
        let response = self.request_manifest(Method::GET, repo, tag, access).await?;
        if response.status == StatusCode::FORBIDDEN {
            return Ok(None);
        }
        Ok(response.found()?.map(|response| response.body))
    }

    pub(crate) async fn blob(
        &self,
        repo: &Repository,
        digest: &Digest,
        size_limit: NamedLimit,
    ) -> Result<Option<Vec<u8>>, RequestError> {
        let request = self.request(Method::GET, repo, &format!("blobs/{digest}")).await?;
        let response =
            self.send(repo, Access::Pull, HttpRequest { size_limit, ..request }).await?.found()?;
        response.map(|response| verified(repo, response.body, &digest.to_string())).transpose()
    }

    pub(crate) async fn tags(&self, repo: &Repository) -> Result<Vec<String>, RequestError> {
        #[derive(Deserialize)]
        struct TagList {
            tags: Option<Vec<String>>,
        }
        let pages: Option<Vec<TagList>> =
            self.pages(repo, "tags/list?n=1000", HttpResponse::found).await?;
        let pages = pages.ok_or_else(|| RequestError::Failed(format!("{repo} does not exist")))?;
        Ok(pages.into_iter().flat_map(|page| page.tags).flatten().collect())
    }

    /// The artifacts that are attached to a manifest. Without the referrers API, a tag lists them.
    pub(crate) async fn referrers(
        &self,
        repo: &Repository,
        digest: &Digest,
    ) -> Result<Vec<Descriptor>, RequestError> {
        // A registry that does not know the path may refuse it with any 4xx.
        let if_served = |response: HttpResponse| match response.status.is_client_error() {
            true => Ok(None),
            false => response.found(),
        };
        let pages = self.pages(repo, &format!("referrers/{digest}"), if_served).await;
        let listed = pages.map(|pages: Option<Vec<OciManifest>>| {
            Vec::from_iter(pages.into_iter().flatten().flat_map(|page| page.manifests).flatten())
        });
        if listed.as_ref().is_ok_and(|listed| !listed.is_empty()) {
            return listed;
        }
        let index = self.optional_tag(repo, &digest.as_tag(), Access::Pull).await?;
        let index = index.and_then(|index| serde_json::from_slice::<OciManifest>(&index).ok());
        index.and_then(|index| index.manifests).map_or(listed, Ok)
    }

    /// The size limit of one response applies to all pages together. `found` says whether the first
    /// response is a page.
    async fn pages<T: DeserializeOwned>(
        &self,
        repo: &Repository,
        path: &str,
        found: fn(HttpResponse) -> Result<Option<HttpResponse>, RequestError>,
    ) -> Result<Option<Vec<T>>, RequestError> {
        /// Each page counts as at least this size, so that empty pages also reach the limit.
        const PAGE_BYTES: usize = 4096;
        let mut request = self.request(Method::GET, repo, path).await?;
        let (mut pages, mut bytes, (size_limit, setting)) = (Vec::new(), 0, request.size_limit);
        loop {
            let response = self.send(repo, Access::Pull, request.clone()).await?;
            let response =
                if pages.is_empty() { found(response)? } else { Some(response.success()?) };
            let Some(response) = response else { return Ok(None) };
            pages.push(
                serde_json::from_slice(&response.body)
                    .map_err(|_| not_a_registry(&repo.registry))?,
            );
            bytes += response.body.len().max(PAGE_BYTES);
            if bytes > size_limit.bytes() {
                return Err(RequestError::Failed(format!(
                    "a list of {repo} is {}",
                    exceeded(setting, size_limit)
                )));
            }
            let mut links = response.header("link").into_iter().flat_map(|links| links.split('<'));
            let next = links
                .find_map(|link| link.split_once('>').filter(|(_, rest)| rest.contains("next")));
            let Some((next, _)) = next else { return Ok(Some(pages)) };
            request.url = response.url.join(next).map_err(|_| not_a_registry(&repo.registry))?;
        }
    }

    pub(crate) async fn push_blob(
        &self,
        repo: &Repository,
        bytes: &[u8],
    ) -> Result<(), RequestError> {
        let start = self.request(Method::POST, repo, "blobs/uploads/").await?;
        let started = self.send(repo, Access::Push, start.clone()).await?.success()?;
        let url = started.header("location").and_then(|location| started.url.join(location).ok());
        let mut url = url.ok_or_else(|| not_a_registry(&repo.registry))?;
        url.query_pairs_mut().append_pair("digest", &Digest::of(bytes).to_string());
        let upload = HttpRequest { method: Method::PUT, url, body: bytes.to_vec().into(), ..start };
        self.send(repo, Access::Push, upload.with(header::CONTENT_TYPE, "application/octet-stream"))
            .await?
            .success()
            .map(drop)
    }

    pub(crate) async fn push_manifest(
        &self,
        repo: &Repository,
        tag: &str,
        bytes: Vec<u8>,
    ) -> Result<(), RequestError> {
        let request = self.request(Method::PUT, repo, &format!("manifests/{tag}")).await?;
        let request =
            HttpRequest { body: bytes.into(), ..request }.with(header::CONTENT_TYPE, OCI_MANIFEST);
        self.send(repo, Access::Push, request).await?.success().map(drop)
    }

    async fn request_manifest(
        &self,
        method: Method,
        repo: &Repository,
        version: &str,
        access: Access,
    ) -> Result<HttpResponse, RequestError> {
        let request = self.request(method, repo, &format!("manifests/{version}")).await?;
        let response =
            self.send(repo, access, request.with(header::ACCEPT, MANIFEST_TYPES)).await?;
        // A login page answers 200 to everything.
        let is_html = response.header("content-type").is_some_and(|it| it.contains("html"));
        if response.status.is_success() && is_html {
            return Err(not_a_registry(&repo.registry));
        }
        Ok(response)
    }

    async fn request(
        &self,
        method: Method,
        repo: &Repository,
        path: &str,
    ) -> Result<HttpRequest, RequestError> {
        let state = self.state(&repo.registry);
        let base = state.base.get_or_init(|| self.base_url(&repo.registry)).await.clone()?;
        let url = base.join(&format!("{}/{path}", repo.path));
        let url = url.map_err(|_| not_a_registry(&repo.registry))?;
        Ok(HttpRequest::new(method, url, self.limits.registry_response()))
    }

    /// Finds the scheme, and checks that the host is a registry, so that its 404 can be trusted.
    async fn base_url(&self, registry: &str) -> Result<Url, RequestError> {
        let host = if registry == "docker.io" { DOCKER_HUB_API } else { registry };
        let ping = async |scheme: &str| {
            let url = Url::parse(&format!("{scheme}://{host}/v2/"));
            let url = url.map_err(|_| not_a_registry(registry))?;
            let request =
                HttpRequest::new(Method::GET, url.clone(), self.limits.registry_response());
            let response = self.http.send(request).await?;
            match response.status {
                StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Ok(url),
                _ => response.found()?.map(|_| url).ok_or_else(|| not_a_registry(registry)),
            }
        };
        let plain = Url::parse(&format!("http://{host}/"));
        let may_be_plain = plain.is_ok_and(|url| self.http.may_be_plain(&url));
        if !may_be_plain {
            return ping("https").await;
        }
        // The ping has no credential, and a TLS server rejects plain HTTP at once.
        match ping("http").await {
            Err(plain @ (RequestError::Failed(_) | RequestError::BadCertificate(_))) => {
                ping("https").await.map_err(|error| match error {
                    RequestError::BadCertificate(_) => error,
                    _ => plain,
                })
            }
            result => result,
        }
    }

    /// Answers one authentication challenge. That also renews a token that has expired.
    async fn send(
        &self,
        repo: &Repository,
        access: Access,
        mut request: HttpRequest,
    ) -> Result<HttpResponse, RequestError> {
        let Repository { registry, path } = repo;
        let state = self.state(registry);
        // An upload's address or a next page may be on another host, which gets no credential.
        if !matches!(state.base.get(), Some(Ok(base)) if base.origin() == request.url.origin()) {
            return self.http.send(request).await;
        }
        let scope = match access {
            Access::Pull => format!("repository:{path}:pull"),
            Access::Push => format!("repository:{path}:pull,push"),
        };
        let known = state.authorizations().get(&scope).cloned();
        request.headers.extend(known.map(|value| (header::AUTHORIZATION, value)));
        let mut response = self.follow(&request).await?;
        if response.status != StatusCode::UNAUTHORIZED
            || response.url.origin() != request.url.origin()
        {
            return Ok(response);
        }

        let found =
            state.credential.get_or_init(|| credentials::find(registry, &self.limits)).await;
        // The repository may be public, so try even if the credential helper failed.
        let credential = found.as_ref().ok().and_then(Option::as_ref);
        match auth::authorization(&self.http, &response, Some(&scope), credential, &self.limits)
            .await
        {
            Ok(Some(value)) => {
                state.authorizations().insert(scope, value.clone());
                request.headers.insert(header::AUTHORIZATION, value);
                response = self.follow(&request).await?;
            }
            Ok(None) | Err(RequestError::Unauthorized(_)) => {}
            Err(error) => return Err(error),
        }
        match (response.status, found) {
            (StatusCode::UNAUTHORIZED, Err(error)) => Err(error.clone()),
            (StatusCode::UNAUTHORIZED, Ok(credential)) => {
                let whom =
                    if credential.is_some() { "these credentials" } else { "anonymous users" };
                Err(RequestError::Unauthorized(format!(
                    "{repo} does not allow {whom}, or does not exist (401): run `docker login {registry}`"
                )))
            }
            _ => Ok(response),
        }
    }

    /// If a read is redirected to another registry, answers its challenge as an anonymous user. The
    /// first registry chose that host, so it gets no credential.
    async fn follow(&self, request: &HttpRequest) -> Result<HttpResponse, RequestError> {
        let response = self.http.send(request.clone()).await?;
        if response.status != StatusCode::UNAUTHORIZED
            || response.url.origin() == request.url.origin()
            || !request.method.is_safe()
        {
            return Ok(response);
        }
        let Some(value) =
            auth::authorization(&self.http, &response, None, None, &self.limits).await?
        else {
            return Ok(response);
        };
        let mut redirected = HttpRequest { url: response.url, ..request.clone() };
        redirected.headers.insert(header::AUTHORIZATION, value);
        self.http.send(redirected).await
    }

    fn state(&self, registry: &str) -> Arc<RegistryState> {
        let mut registries = self.registries.lock().unwrap_or_else(PoisonError::into_inner);
        registries.entry(registry.to_owned()).or_default().clone()
    }
}

fn verified(repo: &Repository, bytes: Vec<u8>, version: &str) -> Result<Vec<u8>, RequestError> {
    if version.parse().is_ok_and(|digest: Digest| !digest.fits(&bytes)) {
        return Err(RequestError::Failed(format!(
            "{repo} sent content that does not match {version}"
        )));
    }
    Ok(bytes)
}

fn not_a_registry(registry: &str) -> RequestError {
    RequestError::Failed(format!("{registry} does not answer like an OCI registry"))
}
