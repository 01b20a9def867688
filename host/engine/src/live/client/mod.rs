//! Sends requests to an API server, with retries and timeouts. It can send only a GET, and the dry
//! run of a pod.

mod error;
mod exec;
mod login;
mod session;
mod transport;

use std::pin::pin;
use std::time::Duration;

use bytes::Bytes;
use http::{HeaderName, Method, Request, StatusCode, header};
use http_body_util::{BodyExt as _, Full};
use jiff::Timestamp;
use reqwest::Url;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use tower::ServiceExt as _;
use upcheck_core::limits::{Limits, Size, Timeout, exceeded};

use super::kubeconfig::ClientConfig;
use crate::net::body::{self, BodyError, BodyLimits, TIMEOUTS_PER_TRANSFER};
use crate::net::retry::{RetryPolicy, is_temporary, retry_after, with_retries};
use crate::net::{USER_AGENT, host_and_port};

pub(crate) use error::ApiError;
use error::Status;
use session::{Session, Sessions};

pub(crate) const JSON: &str = "application/json";

/// The number of requests at one time. More would be faster, but would add load to the server.
pub(crate) const CONCURRENCY: usize = 4;

const MAX_REDIRECTS: usize = 10;
/// An API server waits this long for webhooks before it answers.
const ADMISSION_TIME: Duration = Duration::from_secs(35);
const DRY_RUN: &str = "dryRun=All";

pub(crate) struct ApiClient {
    /// The server's URL, without a user or a trailing slash. It may have a path.
    base: String,
    sessions: Sessions,
    slots: Semaphore,
    timeout: Timeout,
    size_limit: Size,
}

pub(crate) struct ApiResponse {
    pub body: String,
    /// The server's clock.
    pub date: Option<Timestamp>,
}

struct ApiRequest<'a> {
    method: Method,
    path: &'a str,
    header: (HeaderName, &'a str),
    body: Bytes,
    timeout: Timeout,
}

impl ApiClient {
    pub(crate) async fn connect(config: ClientConfig, limits: &Limits) -> Result<Self, ApiError> {
        let (url, timeout) = (&config.url, limits.request_timeout);
        let path = url.path().trim_end_matches('/');
        Ok(Self {
            base: format!("{}://{}{path}", url.scheme(), host_and_port(url)),
            sessions: Sessions::start(config, timeout).await.map_err(ApiError::Permanent)?,
            slots: Semaphore::new(CONCURRENCY),
            timeout,
            size_limit: limits.document_size,
        })
    }

    pub(crate) async fn get(&self, path: &str, accept: &str) -> Result<ApiResponse, ApiError> {
        let request = self.request_for(path, accept);
        with_retries(|| self.attempt(&request), ApiError::policy).await
    }

    /// A GET whose answer goes on: gives `each` every line as it arrives, until the server ends the
    /// answer or is silent for `idle`. It is sent once, and takes none of the slots.
    pub(crate) async fn get_lines(
        &self,
        path: &str,
        accept: &str,
        idle: Duration,
        mut each: impl FnMut(&str) -> Result<(), ApiError>,
    ) -> Result<(), ApiError> {
        let (request, session) = (self.request_for(path, accept), self.sessions.current().await);
        let url = Url::parse(&format!("{}{path}", self.base)).map_err(cannot_send)?;
        let response = self.send(&session, &request, &url).await?;
        if response.status() != StatusCode::OK {
            let response = self.read_whole(response, &request).await?;
            return check_status(&session, &request, response).map(drop);
        }
        let (mut body, mut rest) = (pin!(response.into_body()), Vec::new());
        while let Ok(Some(frame)) = timeout(idle, body.frame()).await {
            let frame = frame.map_err(|it| transport::error(&*it, self.sessions.proxy.as_ref()))?;
            for part in frame.data_ref().iter().flat_map(|it| it.split_inclusive(|it| *it == b'\n'))
            {
                rest.extend_from_slice(part);
                if rest.len() > self.size_limit.bytes() {
                    let over = exceeded("document-size", self.size_limit);
                    return Err(ApiError::Permanent(format!("an object is {over}")));
                }
                if part.ends_with(b"\n") {
                    each(str::from_utf8(&rest).map_err(|_| ApiError::unexpected())?)?;
                    rest.clear();
                }
            }
        }
        // A server that knows no watch sends one list, and nothing more.
        if rest.is_empty() { Ok(()) } else { Err(ApiError::unexpected()) }
    }

    fn request_for<'a>(&self, path: &'a str, accept: &'a str) -> ApiRequest<'a> {
        let (header, timeout) = ((header::ACCEPT, accept), self.timeout);
        ApiRequest { method: Method::GET, path, header, body: Bytes::new(), timeout }
    }

    /// Runs a pod through admission. The server stores nothing.
    pub(crate) async fn create_pod_in_dry_run(
        &self,
        namespace: &str,
        pod: String,
    ) -> Result<(), ApiError> {
        let request = ApiRequest {
            method: Method::POST,
            path: &format!("/api/v1/namespaces/{namespace}/pods?{DRY_RUN}"),
            header: (header::CONTENT_TYPE, JSON),
            body: pod.into(),
            timeout: Timeout(self.timeout.0.saturating_add(ADMISSION_TIME)),
        };
        // Here a 500 is an answer: it means that a webhook failed.
        let policy = |error: &ApiError| match error.code() {
            Some(code) if code.is_server_error() => RetryPolicy { attempts: 1, delay: None },
            _ => error.policy(),
        };
        with_retries(|| self.attempt(&request), policy).await.map(drop)
    }

    /// After a 401, this logs in again if that is possible, and repeats the request.
    async fn attempt(&self, request: &ApiRequest<'_>) -> Result<ApiResponse, ApiError> {
        loop {
            let session = self.sessions.current().await;
            match self.follow_redirects(&session, request).await {
                Err(error)
                    if error.code() == Some(StatusCode::UNAUTHORIZED)
                        && self.sessions.renew(&session).await => {}
                result => return result,
            }
        }
    }

    async fn follow_redirects(
        &self,
        session: &Session,
        request: &ApiRequest<'_>,
    ) -> Result<ApiResponse, ApiError> {
        let _slot = self.slots.acquire().await;
        let mut url = Url::parse(&format!("{}{}", self.base, request.path)).map_err(cannot_send)?;
        for _ in 0..=MAX_REDIRECTS {
            let response =
                self.read_whole(self.send(session, request, &url).await?, request).await?;
            let location = text_of(&response, header::LOCATION)
                .filter(|_| response.status().is_redirection())
                .and_then(|location| url.join(location).ok());
            let Some(next) = location else { return check_status(session, request, response) };
            check_redirect(&request.method, &url, &next).map_err(ApiError::Permanent)?;
            url = next;
        }
        Err(ApiError::Permanent("the server redirects too many times".to_owned()))
    }

    async fn send(
        &self,
        session: &Session,
        request: &ApiRequest<'_>,
        url: &Url,
    ) -> Result<transport::Answer, ApiError> {
        let mut outgoing = Request::builder()
            .method(&request.method)
            .uri(url.as_str())
            // The API server pretty-prints for some agents, which doubles what it sends.
            .header(header::USER_AGENT, USER_AGENT)
            .header(&request.header.0, request.header.1)
            .body(Full::new(request.body.clone()))
            .map_err(cannot_send)?;
        outgoing.headers_mut().extend(session.login.headers.clone());
        let sent = timeout(request.timeout.0, session.transport.clone().oneshot(outgoing)).await;
        let response = sent.map_err(|_| ApiError::TimedOut(self.timeout))?;
        response.map_err(|it| transport::error(&it, self.sessions.proxy.as_ref()))
    }

    async fn read_whole(
        &self,
        response: transport::Answer,
        request: &ApiRequest<'_>,
    ) -> Result<http::Response<Vec<u8>>, ApiError> {
        let limits = BodyLimits {
            size: (self.size_limit, "document-size"),
            idle: self.timeout.0,
            total: request.timeout.0.saturating_mul(TIMEOUTS_PER_TRANSFER),
            started: Instant::now(),
        };
        let ((head, body), proxy) = (response.into_parts(), self.sessions.proxy.as_ref());
        let body = body::read(body, limits).await.map_err(|error| match error {
            BodyError::TimedOut => ApiError::TimedOut(self.timeout),
            BodyError::TooLarge(why) => ApiError::Permanent(why),
            BodyError::Transport(error) => transport::error(&*error, proxy),
        })?;
        Ok(http::Response::from_parts(head, body))
    }
}

/// Every request has the user's credentials, so a redirect must stay on the server's host. It can
/// change the port only with TLS, where the certificate shows that the server is the same.
fn check_redirect(method: &Method, from: &Url, to: &Url) -> Result<(), String> {
    if to.origin() != from.origin() && (to.host() != from.host() || to.scheme() != "https") {
        return Err(format!(
            "the server redirects to {}://{}, and upcheck sends no credentials there: if that is \
             the API server, set it as the kubeconfig's `server`",
            to.scheme(),
            host_and_port(to)
        ));
    }
    if method != Method::GET && to.query() != Some(DRY_RUN) {
        return Err("the server redirects a dry run to a request that is not a dry run".to_owned());
    }
    Ok(())
}

/// For a GET, only the status 200 means that the answer is complete.
fn check_status(
    session: &Session,
    request: &ApiRequest,
    response: http::Response<Vec<u8>>,
) -> Result<ApiResponse, ApiError> {
    let code = response.status();
    if code == StatusCode::UNAUTHORIZED && session.is_unencrypted {
        let why =
            "it needs credentials, which are not sent over plain HTTP: use an https:// `server`";
        return Err(ApiError::Permanent(why.to_owned()));
    }
    if !(code == StatusCode::OK || request.method == Method::POST && code.is_success()) {
        let mut status: Status = serde_json::from_slice(response.body()).unwrap_or_default();
        status.message = session.login.redact(&status.message);
        let retry_after = retry_after(response.headers()).filter(|_| is_temporary(code));
        return Err(ApiError::Status { code, status, retry_after });
    }
    session.note_accepted();
    let dates = jiff::fmt::rfc2822::DateTimeParser::new();
    Ok(ApiResponse {
        date: text_of(&response, header::DATE).and_then(|date| dates.parse_timestamp(date).ok()),
        body: String::from_utf8(response.into_body()).map_err(|_| ApiError::unexpected())?,
    })
}

fn text_of<T>(response: &http::Response<T>, name: HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}

fn cannot_send(error: impl std::fmt::Display) -> ApiError {
    ApiError::Permanent(format!("the request cannot be sent: {error}"))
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
