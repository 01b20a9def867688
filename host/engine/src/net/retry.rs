//! Sends a request again after an error that may be temporary.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable as _};
use http::{HeaderMap, StatusCode, header};

const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_max_delay(Duration::from_secs(10))
    .without_max_times();

/// What to do after one kind of error.
pub(crate) struct RetryPolicy {
    /// The total number of attempts. With 1, the request is not sent again.
    pub attempts: u32,
    /// Replaces the exponential backoff.
    pub delay: Option<Duration>,
}

/// Calls `send` until it succeeds, or until the policy for its latest error allows no more attempts.
pub(crate) async fn with_retries<T, E, F: Future<Output = Result<T, E>>>(
    send: impl FnMut() -> F,
    policy: impl Fn(&E) -> RetryPolicy,
) -> Result<T, E> {
    let mut attempts = 0;
    let next_delay = |error: &E, backoff: Option<Duration>| {
        attempts += 1;
        let policy = policy(error);
        policy.delay.or(backoff).filter(|_| attempts < policy.attempts)
    };
    send.retry(BACKOFF).adjust(next_delay).await
}

/// Whether a server may give another answer to the same request later.
pub(crate) fn is_temporary(status: StatusCode) -> bool {
    status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error()
}

/// The header `Retry-After`, if it is a number of seconds.
pub(crate) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    headers.get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}
