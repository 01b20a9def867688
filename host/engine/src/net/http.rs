//! Requests to allowed hosts only, with retries, time-outs and size caps.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use bytes::Bytes;
use http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use reqwest::{Client, Url};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};
use upcheck_core::config::Config;
use upcheck_core::hosts::{HostPattern, is_loopback};
use upcheck_core::limits::{Size, Timeout, exceeded};
use upcheck_core::text::truncate;

use super::tls::{Certificate, Refusal};
use super::{Failure, dial};

const CONCURRENCY: usize = 8;
const ATTEMPTS: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);
const REDIRECTS: usize = 10;
/// A response that keeps trickling in, or an upload, is given this many time-outs in all.
const TIMEOUTS_PER_TRANSFER: u32 = 10;

/// Which hosts may be contacted, redirects and token services included.
#[derive(Clone)]
pub enum Reach {
    Only(Vec<HostPattern>),
    Anywhere,
}

pub struct Http {
    reach: Reach,
    plain: Vec<HostPattern>,
    authorities: Vec<(HostPattern, Vec<Certificate>)>,
    timeout: Timeout,
    hosts: Mutex<BTreeMap<String, Arc<Host>>>,
    slots: Semaphore,
}

struct Host {
    client: Client,
    /// Once a host has used up a request's attempts, a thousand more requests do not wait for it.
    down: Mutex<Option<String>>,
}

/// The most that a response may hold, and the setting that raises it.
pub type Cap = (Size, &'static str);

#[derive(Clone)]
pub struct Request {
    pub method: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Bytes,
    pub cap: Cap,
}

pub struct Response {
    pub status: StatusCode,
    pub headers: HeaderMap,
    /// Empty unless the request succeeded.
    pub body: Vec<u8>,
    /// After redirects.
    pub url: Url,
}

enum Setback {
    Passing(String),
    Lasting(String),
}

impl Request {
    pub fn new(method: Method, url: Url, cap: Cap) -> Self {
        Self { method, url, headers: HeaderMap::new(), body: Bytes::new(), cap }
    }

    pub fn with(mut self, name: HeaderName, value: &'static str) -> Self {
        self.headers.insert(name, HeaderValue::from_static(value));
        self
    }
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    /// `None` only for a definite "not found".
    pub fn found(self) -> Result<Option<Self>, Failure> {
        let said = format!("{} answered {}", authority(&self.url), self.status);
        match self.status {
            status if status.is_success() => Ok(Some(self)),
            StatusCode::NOT_FOUND | StatusCode::GONE => Ok(None),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Err(Failure::Refused(said)),
            _ => Err(Failure::Failed(said)),
        }
    }

    pub fn success(self) -> Result<Self, Failure> {
        let said = format!("{} answered {}", authority(&self.url), self.status);
        self.found()?.ok_or(Failure::Failed(said))
    }
}

impl Http {
    pub fn new(reach: Reach, config: &Config) -> Result<Self> {
        let mut authorities = Vec::new();
        for (host, settings) in &config.hosts {
            if let Some(file) = &settings.ca_file {
                authorities.push((host.clone(), dial::read_certificates(file)?));
            }
        }
        let plain = config.hosts.iter().filter(|(_, settings)| settings.plain_http);
        Ok(Self {
            reach,
            plain: plain.map(|(host, _)| host.clone()).collect(),
            authorities,
            timeout: config.limits.request_timeout,
            hosts: Mutex::default(),
            slots: Semaphore::new(CONCURRENCY),
        })
    }

    pub fn allows(&self, url: &Url) -> bool {
        match &self.reach {
            Reach::Only(hosts) => hosts.iter().any(|host| matches(host, url)),
            Reach::Anywhere => true,
        }
    }

    pub fn may_be_plain(&self, url: &Url) -> bool {
        url.host_str().is_some_and(is_loopback) || self.plain.iter().any(|host| matches(host, url))
    }

    /// Any status is a response, but for one that still says "later" after every attempt.
    pub async fn send(&self, request: Request) -> Result<Response, Failure> {
        if !self.allows(&request.url) {
            return Err(Failure::NotAllowed(authority(&request.url)));
        }
        let first = authority(&request.url);
        let mut request = request;
        for _ in 0..REDIRECTS {
            let response = self.persist(&request).await.map_err(Failure::Failed)?;
            let location = response.header("location").filter(|_| response.status.is_redirection());
            let Some(next) = location.and_then(|next| request.url.join(next).ok()) else {
                return Ok(response);
            };
            if !self.allows(&next) {
                let refusal = Failure::NotAllowed(authority(&next));
                return Err(Failure::Failed(format!("{first} redirects, and {refusal}")));
            }
            if next.origin() != request.url.origin() {
                request.headers.remove(header::AUTHORIZATION);
                if request.method == Method::POST && !request.body.is_empty() {
                    return Err(Failure::Failed(format!("{first} redirects a login elsewhere")));
                }
            }
            request.url = next;
        }
        Err(Failure::Failed(format!("{first} redirects without end")))
    }

    async fn persist(&self, request: &Request) -> Result<Response, String> {
        let (url, name) = (&request.url, authority(&request.url));
        if url.scheme() != "https" && !(url.scheme() == "http" && self.may_be_plain(url)) {
            return Err(format!(
                "{name} is not reached over TLS: to allow that, set `plain-http = true` under \
                 [hosts.\"{name}\"] in upcheck.toml"
            ));
        }
        let host = self.host(url).map_err(|why| format!("{name}: {why}"))?;
        let down = || host.down.lock().unwrap_or_else(PoisonError::into_inner);
        let _slot = self.slots.acquire().await;
        let (mut attempt, mut backoff) = (1, FIRST_BACKOFF);
        loop {
            if let Some(reason) = down().clone() {
                return Err(reason);
            }
            let (reason, wait, is_down) = match self.once(&host.client, request).await {
                Ok(response) if is_busy(response.status) => {
                    let seconds = response.header("retry-after").and_then(|text| text.parse().ok());
                    let wait = seconds.map_or(backoff, Duration::from_secs);
                    // A 500 may be about this one object.
                    let is_down = response.status != StatusCode::INTERNAL_SERVER_ERROR;
                    (format!("{name} answered {}", response.status), wait, is_down)
                }
                Ok(response) => return Ok(response),
                Err(Setback::Passing(why)) => {
                    (format!("cannot reach {name}: {why}"), backoff, true)
                }
                Err(Setback::Lasting(why)) => return Err(format!("{name}: {why}")),
            };
            if attempt == ATTEMPTS {
                return Err(if is_down { down().insert(reason).clone() } else { reason });
            }
            sleep(wait.min(LONGEST_BACKOFF)).await;
            (attempt, backoff) = (attempt + 1, backoff * 2);
        }
    }

    async fn once(&self, client: &Client, request: &Request) -> Result<Response, Setback> {
        let Request { method, url, headers, body, cap: (cap, setting) } = request.clone();
        let stalled = || {
            Setback::Passing(format!(
                "its silence is {}",
                exceeded("request-timeout", self.timeout)
            ))
        };
        let (started, whole) =
            (Instant::now(), self.timeout.0.saturating_mul(TIMEOUTS_PER_TRANSFER));
        let patience = if method == Method::PUT { whole } else { self.timeout.0 };
        let mut builder = client.request(method.clone(), url.clone()).headers(headers);
        if method == Method::PUT || method == Method::POST {
            builder = builder.header(header::CONTENT_LENGTH, body.len()).body(body);
        }
        let sent = timeout(patience, builder.send()).await.map_err(|_| stalled())?;
        let mut response = sent.map_err(|error| setback(&error))?;

        let (status, mut body) = (response.status(), Vec::new());
        while status.is_success() {
            let chunk = timeout(self.timeout.0, response.chunk()).await.map_err(|_| stalled())?;
            let Some(chunk) = chunk.map_err(|error| setback(&error))? else { break };
            body.extend_from_slice(&chunk);
            if body.len() > cap.bytes() {
                return Err(Setback::Lasting(format!("a response is {}", exceeded(setting, cap))));
            }
            if started.elapsed() > whole {
                return Err(stalled());
            }
        }
        Ok(Response { status, headers: response.headers().clone(), body, url })
    }

    fn host(&self, url: &Url) -> Result<Arc<Host>, String> {
        let mut hosts = self.hosts.lock().unwrap_or_else(PoisonError::into_inner);
        let origin = url.origin().ascii_serialization();
        if let Some(host) = hosts.get(&origin) {
            return Ok(host.clone());
        }
        let own = self.authorities.iter().filter(|(host, _)| matches(host, url));
        let trusted: Vec<Certificate> = own.flat_map(|(_, trusted)| trusted.clone()).collect();
        let client = dial::client(url, &trusted)?;
        Ok(hosts.entry(origin).or_insert(Arc::new(Host { client, down: Mutex::default() })).clone())
    }
}

/// `HOST[:PORT]`: all of a URL that is safe to show.
pub fn authority(url: &Url) -> String {
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    format!("{}{port}", url.host_str().unwrap_or_default())
}

fn matches(host: &HostPattern, url: &Url) -> bool {
    let address = url.host_str().zip(url.port_or_known_default());
    address.is_some_and(|(name, port)| host.matches(name, port))
}

fn is_busy(status: StatusCode) -> bool {
    status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error()
}

/// Only the root cause: the errors above it quote the URL.
fn cause(error: &reqwest::Error) -> String {
    let root = std::iter::successors(error.source(), |error| (*error).source()).last();
    root.map_or("the request failed".to_owned(), |root| truncate(&root.to_string(), 200).into())
}

fn setback(error: &reqwest::Error) -> Setback {
    Setback::Lasting(match Refusal::behind(error) {
        Some(Refusal::UnknownAuthority) => {
            "its certificate is from an unknown authority: name that as `ca-file` under [hosts] in \
             upcheck.toml"
                .to_owned()
        }
        Some(Refusal::NotTls) => {
            "it does not speak TLS: to do without, set `plain-http = true` under [hosts] in \
             upcheck.toml"
                .to_owned()
        }
        Some(Refusal::Certificate(why)) => truncate(&why, 200).into(),
        None => return Setback::Passing(cause(error)),
    })
}
