//! Requests to an API server, with back-off and time-outs: GET, and the dry run of a pod. It can
//! send nothing else.

mod exec;
mod failure;
mod login;
mod session;
mod transport;

use std::time::Duration;

use bytes::Bytes;
use http::{HeaderName, Method, Request, StatusCode, header};
use http_body_util::{BodyExt as _, Full};
use jiff::Timestamp;
use reqwest::Url;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};
use tower::ServiceExt as _;
use upcheck_core::limits::{Limits, Size, Timeout, exceeded};

use super::kubeconfig::ClientConfig;
use crate::net::{USER_AGENT, authority};

pub use failure::Failure;
use failure::Status;
use session::{Session, Sessions};

pub const JSON: &str = "application/json";

const FIRST_BACKOFF: Duration = Duration::from_millis(200);
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);
/// An API server that sheds load asks for up to 32 seconds.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);
const REDIRECTS: usize = 10;
/// A response that keeps trickling in is given this many time-outs in all.
const TIMEOUTS_PER_RESPONSE: u32 = 10;
/// An API server waits this long for webhooks before it answers.
const ADMISSION_TIME: Duration = Duration::from_secs(35);
const DRY_RUN: &str = "dryRun=All";

pub struct Client {
    /// The server's URL, with no user and no last slash. It may have a path.
    base: String,
    sessions: Sessions,
    slots: Semaphore,
    timeout: Timeout,
    size_limit: Size,
}

pub struct Response {
    pub body: String,
    /// The server's clock.
    pub date: Option<Timestamp>,
}

/// One request, however often it is sent.
struct Call<'a> {
    method: Method,
    path: &'a str,
    header: (HeaderName, &'a str),
    body: Bytes,
    patience: Timeout,
}

impl Client {
    pub async fn connect(config: ClientConfig, limits: &Limits) -> Result<Self, Failure> {
        let (url, timeout) = (&config.url, limits.request_timeout);
        let path = url.path().trim_end_matches('/');
        Ok(Self {
            base: format!("{}://{}{path}", url.scheme(), authority(url)),
            sessions: Sessions::start(config, timeout).await.map_err(Failure::Final)?,
            slots: Semaphore::new(super::CONCURRENCY),
            timeout,
            size_limit: limits.document_size,
        })
    }

    pub async fn get(&self, path: &str, accept: &str) -> Result<Response, Failure> {
        let call = Call {
            method: Method::GET,
            path,
            header: (header::ACCEPT, accept),
            body: Bytes::new(),
            patience: self.timeout,
        };
        self.send(&call, Failure::attempts).await
    }

    /// Runs a pod through admission. The server stores nothing.
    pub async fn create_pod_in_dry_run(&self, namespace: &str, pod: String) -> Result<(), Failure> {
        let call = Call {
            method: Method::POST,
            path: &format!("/api/v1/namespaces/{namespace}/pods?{DRY_RUN}"),
            header: (header::CONTENT_TYPE, JSON),
            body: pod.into(),
            patience: Timeout(self.timeout.0.saturating_add(ADMISSION_TIME)),
        };
        // Here a 500 is an answer: it is how a failed webhook shows.
        let attempts = |failure: &Failure| match failure.code() {
            Some(code) if code.is_server_error() => 1,
            _ => failure.attempts(),
        };
        self.send(&call, attempts).await.map(drop)
    }

    async fn send(
        &self,
        call: &Call<'_>,
        attempts: impl Fn(&Failure) -> u32,
    ) -> Result<Response, Failure> {
        let (mut attempt, mut backoff) = (1, FIRST_BACKOFF);
        loop {
            let session = self.sessions.current().await;
            match self.follow(&session, call).await {
                Err(failure)
                    if failure.code() == Some(StatusCode::UNAUTHORIZED)
                        && self.sessions.renew(&session).await => {}
                Err(failure) if attempt < attempts(&failure) => {
                    sleep(failure.retry_after().unwrap_or(backoff).min(LONGEST_RETRY_AFTER)).await;
                    (attempt, backoff) = (attempt + 1, LONGEST_BACKOFF.min(backoff * 2));
                }
                result => return result,
            }
        }
    }

    /// One attempt, with its redirects.
    async fn follow(&self, session: &Session, call: &Call<'_>) -> Result<Response, Failure> {
        let _slot = self.slots.acquire().await;
        let mut url = Url::parse(&format!("{}{}", self.base, call.path)).map_err(unsendable)?;
        for _ in 0..=REDIRECTS {
            let response = self.exchange(session, call, &url).await?;
            let location = text_of(&response, header::LOCATION)
                .filter(|_| response.status().is_redirection())
                .and_then(|location| url.join(location).ok());
            let Some(next) = location else { return judge(session, call, response) };
            check_redirect(&call.method, &url, &next).map_err(Failure::Final)?;
            url = next;
        }
        Err(Failure::Final("the server redirects without end".to_owned()))
    }

    async fn exchange(
        &self,
        session: &Session,
        call: &Call<'_>,
        url: &Url,
    ) -> Result<http::Response<Vec<u8>>, Failure> {
        let mut request = Request::builder()
            .method(&call.method)
            .uri(url.as_str())
            // The API server pretty-prints for some agents, which doubles what it sends.
            .header(header::USER_AGENT, USER_AGENT)
            .header(&call.header.0, call.header.1)
            .body(Full::new(call.body.clone()))
            .map_err(unsendable)?;
        request.headers_mut().extend(session.login.headers.clone());

        let stalled = |_| Failure::Stalled(self.timeout);
        let (started, proxy) = (Instant::now(), self.sessions.proxy.as_ref());
        let sending = session.transport.clone().oneshot(request);
        let response = timeout(call.patience.0, sending).await.map_err(stalled)?;
        let (head, stream) = response.map_err(|it| transport::failure(&it, proxy))?.into_parts();

        let (mut stream, mut body) = (std::pin::pin!(stream), Vec::new());
        while let Some(frame) = timeout(self.timeout.0, stream.frame()).await.map_err(stalled)? {
            let frame = frame.map_err(|error| transport::failure(&*error, proxy))?;
            body.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
            if body.len() > self.size_limit.bytes() {
                let over = exceeded("document-size", self.size_limit);
                return Err(Failure::Final(format!("a response is {over}")));
            }
            if started.elapsed() / TIMEOUTS_PER_RESPONSE > call.patience.0 {
                return Err(Failure::Stalled(self.timeout));
            }
        }
        Ok(http::Response::from_parts(head, body))
    }
}

/// Every request carries the user's credentials, so none may leave the server's host. It may change
/// port only under TLS, where the certificate shows that the server is the same.
fn check_redirect(method: &Method, from: &Url, to: &Url) -> Result<(), String> {
    if to.origin() != from.origin() && (to.host() != from.host() || to.scheme() != "https") {
        return Err(format!(
            "the server redirects to {}://{}, which is sent no credentials: if that is the API \
             server, make it the kubeconfig's `server`",
            to.scheme(),
            authority(to)
        ));
    }
    if method != Method::GET && to.query() != Some(DRY_RUN) {
        return Err("the server redirects a dry run to a request that is none".to_owned());
    }
    Ok(())
}

/// Only 200 says that a GET has its whole answer.
fn judge(
    session: &Session,
    call: &Call,
    response: http::Response<Vec<u8>>,
) -> Result<Response, Failure> {
    let code = response.status();
    if code == StatusCode::UNAUTHORIZED && session.is_exposed {
        let why =
            "it wants credentials, which are not sent in plain HTTP: use an https:// `server`";
        return Err(Failure::Final(why.to_owned()));
    }
    if !(code == StatusCode::OK || call.method == Method::POST && code.is_success()) {
        let mut status: Status = serde_json::from_slice(response.body()).unwrap_or_default();
        status.message = session.login.conceal(&status.message);
        let is_busy = code == StatusCode::TOO_MANY_REQUESTS || code.is_server_error();
        let seconds = text_of(&response, header::RETRY_AFTER).and_then(|text| text.parse().ok());
        let retry_after = seconds.filter(|_| is_busy).map(Duration::from_secs);
        return Err(Failure::Refused { code, status, retry_after });
    }
    session.note_accepted();
    let dates = jiff::fmt::rfc2822::DateTimeParser::new();
    Ok(Response {
        date: text_of(&response, header::DATE).and_then(|date| dates.parse_timestamp(date).ok()),
        body: String::from_utf8(response.into_body()).map_err(|_| Failure::unexpected())?,
    })
}

fn text_of<T>(response: &http::Response<T>, name: HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}

fn unsendable(error: impl std::fmt::Display) -> Failure {
    Failure::Final(format!("the request cannot be sent: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redirect_keeps_its_host_its_tls_and_its_dry_run() {
        let from: Url = "https://api.test/pods?dryRun=All".parse().unwrap();
        for (method, to, is_followed) in [
            (Method::GET, "/other", true),
            (Method::GET, "https://api.test:6443/", true),
            (Method::GET, "http://api.test/", false),
            (Method::GET, "https://a.api.test/", false),
            (Method::POST, "/front/pods?dryRun=All", true),
            (Method::POST, "/front/pods", false),
        ] {
            let checked = check_redirect(&method, &from, &from.join(to).unwrap());
            assert_eq!(checked.is_ok(), is_followed, "{method} {to}");
        }
    }
}
