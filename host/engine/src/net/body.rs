//! Reads the body of a response, within limits on its size and time.

use std::pin::pin;
use std::time::Duration;

use bytes::Bytes;
use http_body_util::BodyExt as _;
use hyper::body::Body;
use tokio::time::{Instant, timeout};
use upcheck_core::limits::{Size, exceeded};

/// A response that arrives slowly, or an upload, can take this many timeouts in total.
pub(crate) const TIMEOUTS_PER_TRANSFER: u32 = 10;

/// The largest size of a response, and the name of the setting that raises it.
pub(crate) type NamedLimit = (Size, &'static str);

pub(crate) struct BodyLimits {
    pub size: NamedLimit,
    /// The longest wait for the next part of the body.
    pub idle: Duration,
    /// The longest time from `started` to the end of the body.
    pub total: Duration,
    pub started: Instant,
}

pub(crate) enum BodyError<E> {
    TimedOut,
    /// The message says which setting to raise.
    TooLarge(String),
    Transport(E),
}

pub(crate) async fn read<B: Body<Data = Bytes>>(
    body: B,
    BodyLimits { size: (size, setting), idle, total, started }: BodyLimits,
) -> Result<Vec<u8>, BodyError<B::Error>> {
    let (mut body, mut bytes) = (pin!(body), Vec::new());
    while let Some(frame) = timeout(idle, body.frame()).await.map_err(|_| BodyError::TimedOut)? {
        let frame = frame.map_err(BodyError::Transport)?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
        if bytes.len() > size.bytes() {
            return Err(BodyError::TooLarge(format!("a response is {}", exceeded(setting, size))));
        }
        if started.elapsed() > total {
            return Err(BodyError::TimedOut);
        }
    }
    Ok(bytes)
}
