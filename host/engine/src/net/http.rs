//! Sends requests only to allowed hosts, with retries, timeouts and size limits.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use bytes::Bytes;
use http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use reqwest::{Body, Client, Url};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use upcheck_core::config::Config;
use upcheck_core::hosts::{HostPattern, is_loopback};
use upcheck_core::limits::{Timeout, exceeded};
use upcheck_core::text::truncate;

use super::body::{self, BodyError, BodyLimits, NamedLimit, TIMEOUTS_PER_TRANSFER};
use super::retry::{RetryPolicy, is_temporary, retry_after, with_retries};
use super::tls::{Certificate, HandshakeError};
use super::{RequestError, connector, host_and_port, is_at};

const CONCURRENCY: usize = 8;
const ATTEMPTS: u32 = 3;
const MAX_RETRY_AFTER: Duration = Duration::from_secs(10);
const MAX_REDIRECTS: usize = 10;

/// The hosts that may be contacted. This also applies to redirects and token services.
pub(crate) enum AllowedHosts {
    Only(Vec<HostPattern>),
    Any,
}

pub(crate) struct HttpClient {
    allowed: AllowedHosts,
    plain: Vec<HostPattern>,
    revealed: Vec<HostPattern>,
    authorities: Vec<(HostPattern, Vec<Certificate>)>,
    timeout: Timeout,
    hosts: Mutex<BTreeMap<String, Arc<HostState>>>,
    slots: Semaphore,
}

struct HostState {
    client: Client,
    /// Set when every attempt of one request has failed. Later requests then fail at once.
    down: Mutex<Option<RequestError>>,
}

impl HostState {
    fn down(&self) -> MutexGuard<'_, Option<RequestError>> {
        self.down.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub(crate) struct HttpRequest {
    pub method: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Bytes,
    pub size_limit: NamedLimit,
}

pub(crate) struct HttpResponse {
    pub status: StatusCode,
    pub headers: HeaderMap,
    /// Empty unless the request succeeded.
    pub body: Vec<u8>,
    /// The URL after all redirects.
    pub url: Url,
}

/// Why one attempt to send a request failed.
enum AttemptError {
    Status {
        code: StatusCode,
        retry_after: Option<Duration>,
    },
    Unreachable(String),
    /// Another attempt would not help.
    Permanent(RequestError),
}

impl AttemptError {
    fn policy(&self) -> RetryPolicy {
        let (attempts, delay) = match self {
            Self::Status { retry_after, .. } => (ATTEMPTS, *retry_after),
            Self::Unreachable(_) => (ATTEMPTS, None),
            Self::Permanent(_) => (1, None),
        };
        RetryPolicy { attempts, delay: delay.map(|delay| delay.min(MAX_RETRY_AFTER)) }
    }

    fn of_transport(error: &reqwest::Error, host: &str) -> Self {
        Self::Permanent(match HandshakeError::find_in(error) {
            Some(HandshakeError::UnknownAuthority) => RequestError::BadCertificate(format!(
                "{host}: its certificate is from an unknown authority: set `ca-file` under [hosts] \
                 in upcheck.toml"
            )),
            Some(HandshakeError::BadCertificate(why)) => {
                RequestError::BadCertificate(format!("{host}: {}", truncate(&why, 200)))
            }
            Some(HandshakeError::NotTls) => RequestError::Failed(format!(
                "{host}: it does not use TLS: to allow that, set `plain-http = true` under [hosts] \
                 in upcheck.toml"
            )),
            None => {
                // Only the root cause is safe to show. The errors that wrap it quote the URL.
                let root = std::iter::successors(error.source(), |error| (*error).source()).last();
                let why = root.map_or("the request failed".to_owned(), ToString::to_string);
                return Self::Unreachable(truncate(&why, 200).into());
            }
        })
    }
}

impl HttpRequest {
    pub(crate) fn new(method: Method, url: Url, size_limit: NamedLimit) -> Self {
        Self { method, url, headers: HeaderMap::new(), body: Bytes::new(), size_limit }
    }

    pub(crate) fn with(mut self, name: HeaderName, value: &'static str) -> Self {
        self.headers.insert(name, HeaderValue::from_static(value));
        self
    }
}

impl HttpResponse {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    /// Returns `None` only if the host says that there is nothing at the URL.
    pub(crate) fn found(self) -> Result<Option<Self>, RequestError> {
        let message = format!("{} answered {}", host_and_port(&self.url), self.status);
        match self.status {
            status if status.is_success() => Ok(Some(self)),
            StatusCode::NOT_FOUND | StatusCode::GONE => Ok(None),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                Err(RequestError::Unauthorized(message))
            }
            _ => Err(RequestError::Failed(message)),
        }
    }

    pub(crate) fn success(self) -> Result<Self, RequestError> {
        let message = format!("{} answered {}", host_and_port(&self.url), self.status);
        self.found()?.ok_or(RequestError::Failed(message))
    }
}

impl HttpClient {
    pub(crate) fn new(allowed: AllowedHosts, config: &Config) -> Result<Self> {
        let mut authorities = Vec::new();
        for (host, settings) in &config.hosts {
            if let Some(file) = &settings.ca_file {
                authorities.push((host.clone(), connector::read_certificates(file)?));
            }
        }
        let plain = config.hosts.iter().filter(|(_, settings)| settings.plain_http);
        let revealed = config.hosts.iter().filter(|(_, settings)| settings.reveal_documents);
        Ok(Self {
            allowed,
            revealed: revealed.map(|(host, _)| host.clone()).collect(),
            plain: plain.map(|(host, _)| host.clone()).collect(),
            authorities,
            timeout: config.limits.request_timeout,
            hosts: Mutex::default(),
            slots: Semaphore::new(CONCURRENCY),
        })
    }

    pub(crate) fn allows(&self, url: &Url) -> bool {
        match &self.allowed {
            AllowedHosts::Only(hosts) => hosts.iter().any(|host| is_at(host, url)),
            AllowedHosts::Any => true,
        }
    }

    pub(crate) fn may_be_plain(&self, url: &Url) -> bool {
        url.host_str().is_some_and(is_loopback) || self.plain.iter().any(|host| is_at(host, url))
    }

    /// Whether the user wants documents from here without redaction.
    pub(crate) fn reveals(&self, url: &Url) -> bool {
        self.revealed.iter().any(|host| is_at(host, url))
    }

    /// Follows redirects. Every status is a response, except a 429 or 5xx after the last attempt.
    pub(crate) async fn send(
        &self,
        mut request: HttpRequest,
    ) -> Result<HttpResponse, RequestError> {
        let first = host_and_port(&request.url);
        if !self.allows(&request.url) {
            return Err(RequestError::HostNotAllowed(first));
        }
        let failed = |why: &str| Err(RequestError::Failed(format!("{first} {why}")));
        for _ in 0..MAX_REDIRECTS {
            let response = self.send_with_retries(&request).await?;
            let location = response.header("location").filter(|_| response.status.is_redirection());
            let Some(next) = location.and_then(|next| request.url.join(next).ok()) else {
                return Ok(response);
            };
            if !self.allows(&next) {
                let not_allowed = RequestError::HostNotAllowed(host_and_port(&next));
                return failed(&format!("redirects, and {not_allowed}"));
            }
            if next.origin() != request.url.origin() {
                request.headers.remove(header::AUTHORIZATION);
                if request.method == Method::POST && !request.body.is_empty() {
                    return failed("redirects a login to another host");
                }
            }
            request.url = next;
        }
        failed("redirects too many times")
    }

    async fn send_with_retries(&self, request: &HttpRequest) -> Result<HttpResponse, RequestError> {
        let (url, name) = (&request.url, host_and_port(&request.url));
        if url.scheme() != "https" && !(url.scheme() == "http" && self.may_be_plain(url)) {
            return Err(RequestError::Failed(format!(
                "{name} is not reached over TLS: to allow that, set `plain-http = true` under \
                 [hosts.\"{name}\"] in upcheck.toml"
            )));
        }
        let host = self.host(url).map_err(|why| RequestError::Failed(format!("{name}: {why}")))?;
        let _slot = self.slots.acquire().await;
        let result = with_retries(|| self.attempt(&host, request), AttemptError::policy).await;
        result.map_err(|error| {
            let (reason, is_down) = match error {
                // A 500 may be only about this one object.
                AttemptError::Status { code, .. } => {
                    (format!("{name} answered {code}"), code != StatusCode::INTERNAL_SERVER_ERROR)
                }
                AttemptError::Unreachable(why) => (format!("cannot reach {name}: {why}"), true),
                AttemptError::Permanent(error) => return error,
            };
            let error = RequestError::Failed(reason);
            if is_down { host.down().insert(error).clone() } else { error }
        })
    }

    async fn attempt(
        &self,
        host: &HostState,
        request: &HttpRequest,
    ) -> Result<HttpResponse, AttemptError> {
        if let Some(error) = host.down().clone() {
            return Err(AttemptError::Permanent(error));
        }
        let HttpRequest { method, url, headers, body, size_limit } = request.clone();
        let name = host_and_port(&url);
        let timed_out = || {
            let over = exceeded("request-timeout", self.timeout);
            AttemptError::Unreachable(format!("the wait for its response is {over}"))
        };
        let (idle, started) = (self.timeout.0, Instant::now());
        let total = idle.saturating_mul(TIMEOUTS_PER_TRANSFER);
        let wait = if method == Method::PUT { total } else { idle };
        let mut builder = host.client.request(method.clone(), url.clone()).headers(headers);
        if method == Method::PUT || method == Method::POST {
            builder = builder.header(header::CONTENT_LENGTH, body.len()).body(body);
        }
        let sent = timeout(wait, builder.send()).await.map_err(|_| timed_out())?;
        let response = sent.map_err(|error| AttemptError::of_transport(&error, &name))?;

        let (status, headers) = (response.status(), response.headers().clone());
        if is_temporary(status) {
            return Err(AttemptError::Status { code: status, retry_after: retry_after(&headers) });
        }
        if !status.is_success() {
            return Ok(HttpResponse { status, headers, body: Vec::new(), url });
        }
        let limits = BodyLimits { size: size_limit, idle, total, started };
        let body = body::read(Body::from(response), limits).await.map_err(|error| match error {
            BodyError::TimedOut => timed_out(),
            BodyError::TooLarge(why) => {
                AttemptError::Permanent(RequestError::Failed(format!("{name}: {why}")))
            }
            BodyError::Transport(error) => AttemptError::of_transport(&error, &name),
        })?;
        Ok(HttpResponse { status, headers, body, url })
    }

    fn host(&self, url: &Url) -> Result<Arc<HostState>, String> {
        let mut hosts = self.hosts.lock().unwrap_or_else(PoisonError::into_inner);
        let origin = url.origin().ascii_serialization();
        if let Some(host) = hosts.get(&origin) {
            return Ok(host.clone());
        }
        let matching = self.authorities.iter().filter(|(host, _)| is_at(host, url));
        let trusted: Vec<Certificate> = matching.flat_map(|(_, trusted)| trusted.clone()).collect();
        let client = connector::client(url, &trusted)?;
        Ok(hosts
            .entry(origin)
            .or_insert(Arc::new(HostState { client, down: Mutex::default() }))
            .clone())
    }
}
