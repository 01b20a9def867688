//! The OCI distribution API. The usual client crates follow redirects and token realms to any
//! host, and read responses of any size; this one goes through [`Http`].

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use docker_credential::DockerCredential;
use http::{HeaderValue, Method, StatusCode, header};
use reqwest::Url;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::OnceCell;
use upcheck_core::hosts::DOCKER_HUB_API;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::reference::{Digest, Repository};

use super::http::Response;
use super::{Cap, Failure, Http, Request, auth};

pub const OCI_MANIFEST: &str = "application/vnd.oci.image.manifest.v1+json";
const MANIFEST_TYPES: &str = "application/vnd.oci.image.index.v1+json, \
    application/vnd.oci.image.manifest.v1+json, \
    application/vnd.docker.distribution.manifest.list.v2+json, \
    application/vnd.docker.distribution.manifest.v2+json";

/// An image manifest or an index of them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub config: Option<Descriptor>,
    pub layers: Vec<Descriptor>,
    pub manifests: Option<Vec<Descriptor>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Descriptor {
    #[serde(default)]
    pub media_type: String,
    pub digest: Digest,
    pub platform: Option<serde_json::Value>,
    #[serde(default)]
    pub annotations: BTreeMap<String, String>,
}

pub struct Registries {
    pub http: Http,
    pub limits: Limits,
    sessions: Mutex<BTreeMap<String, Arc<Session>>>,
}

/// What has been learnt about one registry.
#[derive(Default)]
struct Session {
    base: OnceCell<Result<Url, Failure>>,
    credential: OnceCell<Result<Option<DockerCredential>, Failure>>,
    /// By scope.
    authorizations: Mutex<BTreeMap<String, HeaderValue>>,
}

impl Session {
    fn authorizations(&self) -> impl std::ops::DerefMut<Target = BTreeMap<String, HeaderValue>> {
        self.authorizations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Registries {
    pub fn new(http: Http, limits: Limits) -> Self {
        Self { http, limits, sessions: Mutex::default() }
    }

    /// Registries do not count this against a pull quota.
    pub async fn has_manifest(&self, repo: &Repository, version: &str) -> Result<bool, Failure> {
        Ok(self.ask_for_manifest(Method::HEAD, repo, version).await?.is_some())
    }

    /// A manifest's bytes. `version` is a tag, or a digest, which they are checked against.
    pub async fn manifest(
        &self,
        repo: &Repository,
        version: &str,
    ) -> Result<Option<Vec<u8>>, Failure> {
        let response = self.ask_for_manifest(Method::GET, repo, version).await?;
        response.map(|response| verified(repo, response.body, version)).transpose()
    }

    pub async fn blob(
        &self,
        repo: &Repository,
        digest: &Digest,
        cap: Cap,
    ) -> Result<Option<Vec<u8>>, Failure> {
        let request = self.request(Method::GET, repo, &format!("blobs/{digest}")).await?;
        let response = self.send(repo, Request { cap, ..request }).await?.found()?;
        response.map(|response| verified(repo, response.body, &digest.to_string())).transpose()
    }

    pub async fn tags(&self, repo: &Repository) -> Result<Vec<String>, Failure> {
        #[derive(Deserialize)]
        struct Page {
            tags: Option<Vec<String>>,
        }
        let pages: Option<Vec<Page>> = self.pages(repo, "tags/list?n=1000").await?;
        let pages = pages.ok_or_else(|| Failure::Failed(format!("{repo} does not exist")))?;
        Ok(pages.into_iter().flat_map(|page| page.tags).flatten().collect())
    }

    /// What is attached to a manifest. A registry without that API keeps the list under a tag.
    pub async fn referrers(
        &self,
        repo: &Repository,
        digest: &Digest,
    ) -> Result<Vec<Descriptor>, Failure> {
        let mut pages =
            self.pages::<Manifest>(repo, &format!("referrers/{digest}")).await.ok().flatten();
        if pages.as_ref().is_none_or(|pages| {
            pages.iter().all(|page| page.manifests.iter().flatten().next().is_none())
        }) {
            let index = self.manifest(repo, &digest.as_tag()).await?;
            pages = index
                .and_then(|index| serde_json::from_slice(&index).ok())
                .map(|index| vec![index]);
        }
        Ok(pages.into_iter().flatten().flat_map(|page| page.manifests).flatten().collect())
    }

    /// All pages together are held to the cap on one response.
    async fn pages<T: DeserializeOwned>(
        &self,
        repo: &Repository,
        path: &str,
    ) -> Result<Option<Vec<T>>, Failure> {
        /// What a page counts for at least, so that an endless run of empty ones ends.
        const PAGE_BYTES: usize = 4096;
        let mut request = self.request(Method::GET, repo, path).await?;
        let (mut pages, mut bytes, (cap, setting)) = (Vec::new(), 0, request.cap);
        loop {
            let response = self.send(repo, request.clone()).await?;
            let response =
                if pages.is_empty() { response.found()? } else { Some(response.success()?) };
            let Some(response) = response else { return Ok(None) };
            pages.push(
                serde_json::from_slice(&response.body).map_err(|_| no_registry(&repo.registry))?,
            );
            bytes += response.body.len().max(PAGE_BYTES);
            if bytes > cap.bytes() {
                return Err(Failure::Failed(format!(
                    "a list of {repo} is {}",
                    exceeded(setting, cap)
                )));
            }
            let mut links = response.header("link").into_iter().flat_map(|links| links.split('<'));
            let next = links
                .find_map(|link| link.split_once('>').filter(|(_, rest)| rest.contains("next")));
            let Some((next, _)) = next else { return Ok(Some(pages)) };
            request.url = response.url.join(next).map_err(|_| no_registry(&repo.registry))?;
        }
    }

    pub async fn push_blob(&self, repo: &Repository, bytes: &[u8]) -> Result<(), Failure> {
        let start = self.request(Method::POST, repo, "blobs/uploads/").await?;
        let started = self.send(repo, start.clone()).await?.success()?;
        let url = started.header("location").and_then(|location| started.url.join(location).ok());
        let mut url = url.ok_or_else(|| no_registry(&repo.registry))?;
        url.query_pairs_mut().append_pair("digest", &Digest::of(bytes).to_string());
        let upload = Request { method: Method::PUT, url, body: bytes.to_vec().into(), ..start };
        self.send(repo, upload.with(header::CONTENT_TYPE, "application/octet-stream"))
            .await?
            .success()
            .map(drop)
    }

    pub async fn push_manifest(
        &self,
        repo: &Repository,
        tag: &str,
        bytes: Vec<u8>,
    ) -> Result<(), Failure> {
        let request = self.request(Method::PUT, repo, &format!("manifests/{tag}")).await?;
        let request =
            Request { body: bytes.into(), ..request }.with(header::CONTENT_TYPE, OCI_MANIFEST);
        self.send(repo, request).await?.success().map(drop)
    }

    async fn ask_for_manifest(
        &self,
        method: Method,
        repo: &Repository,
        version: &str,
    ) -> Result<Option<Response>, Failure> {
        let request = self.request(method, repo, &format!("manifests/{version}")).await?;
        let response =
            self.send(repo, request.with(header::ACCEPT, MANIFEST_TYPES)).await?.found()?;
        // A login page answers 200 to everything.
        let is_page =
            |it: &Response| it.header("content-type").is_some_and(|it| it.contains("html"));
        match response {
            Some(response) if is_page(&response) => Err(no_registry(&repo.registry)),
            response => Ok(response),
        }
    }

    async fn request(
        &self,
        method: Method,
        repo: &Repository,
        path: &str,
    ) -> Result<Request, Failure> {
        let session = self.session(&repo.registry);
        let base = session.base.get_or_init(|| self.greet(&repo.registry)).await.clone()?;
        let url = base.join(&format!("{}/{path}", repo.path));
        let url = url.map_err(|_| no_registry(&repo.registry))?;
        Ok(Request::new(method, url, self.limits.registry_response()))
    }

    /// Finds the scheme, and makes sure that a 404 from this host is a registry's.
    async fn greet(&self, registry: &str) -> Result<Url, Failure> {
        let host = if registry == "docker.io" { DOCKER_HUB_API } else { registry };
        let ping = async |scheme: &str| {
            let url = Url::parse(&format!("{scheme}://{host}/v2/"));
            let url = url.map_err(|_| no_registry(registry))?;
            let request = Request::new(Method::GET, url.clone(), self.limits.registry_response());
            let response = self.http.send(request).await?;
            match response.status {
                StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Ok(url),
                _ => response.found()?.map(|_| url).ok_or_else(|| no_registry(registry)),
            }
        };
        let plain = Url::parse(&format!("http://{host}/"));
        let may_be_plain = plain.is_ok_and(|url| self.http.may_be_plain(&url));
        if !may_be_plain {
            return ping("https").await;
        }
        // The ping carries no credential, and a TLS server turns a plain one away at once.
        match ping("http").await {
            Err(Failure::Failed(plain)) => ping("https").await.map_err(|failure| match failure {
                Failure::Failed(why) if why.contains("certificate") => Failure::Failed(why),
                _ => Failure::Failed(plain),
            }),
            result => result,
        }
    }

    /// Meets a challenge once, which also renews a token that has expired.
    async fn send(&self, repo: &Repository, mut request: Request) -> Result<Response, Failure> {
        let Repository { registry, path } = repo;
        let session = self.session(registry);
        // An upload's address or a next page may be on another host, which gets no credential.
        if !matches!(session.base.get(), Some(Ok(base)) if base.origin() == request.url.origin()) {
            return self.http.send(request).await;
        }
        let reads = [Method::GET, Method::HEAD].contains(&request.method);
        let scope = format!("repository:{path}:{}", if reads { "pull" } else { "pull,push" });
        let known = session.authorizations().get(&scope).cloned();
        request.headers.extend(known.map(|value| (header::AUTHORIZATION, value)));
        let mut response = self.http.send(request.clone()).await?;
        // Nor does one that was only redirected to.
        if response.status != StatusCode::UNAUTHORIZED
            || response.url.origin() != request.url.origin()
        {
            return Ok(response);
        }

        let found =
            session.credential.get_or_init(|| auth::credential(registry, &self.limits)).await;
        // A broken helper is no reason not to try a public repository.
        let credential = found.as_ref().ok().and_then(Option::as_ref);
        match auth::answer(&self.http, &response, &scope, credential, &self.limits).await {
            Ok(Some(value)) => {
                session.authorizations().insert(scope, value.clone());
                request.headers.insert(header::AUTHORIZATION, value);
                response = self.http.send(request).await?;
            }
            Ok(None) | Err(Failure::Refused(_)) => {}
            Err(failure) => return Err(failure),
        }
        match (response.status, found) {
            (StatusCode::UNAUTHORIZED, Err(failure)) => Err(failure.clone()),
            (StatusCode::UNAUTHORIZED, Ok(credential)) => {
                let whom =
                    if credential.is_some() { "these credentials" } else { "anonymous users" };
                Err(Failure::Refused(format!(
                    "{repo} is closed to {whom}, or does not exist (401): run `docker login {registry}`"
                )))
            }
            _ => Ok(response),
        }
    }

    fn session(&self, registry: &str) -> Arc<Session> {
        let mut sessions = self.sessions.lock().unwrap_or_else(PoisonError::into_inner);
        sessions.entry(registry.to_owned()).or_default().clone()
    }
}

fn verified(repo: &Repository, bytes: Vec<u8>, version: &str) -> Result<Vec<u8>, Failure> {
    if version.parse().is_ok_and(|digest: Digest| !digest.fits(&bytes)) {
        return Err(Failure::Failed(format!("{repo} sent other bytes than those of {version}")));
    }
    Ok(bytes)
}

fn no_registry(registry: &str) -> Failure {
    Failure::Failed(format!("{registry} does not answer as an OCI registry does"))
}
