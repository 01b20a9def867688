//! WASI without files, sockets or environment variables. The clock stands at the time of the upgrade,
//! and random numbers have a fixed seed. All of WASI is linked, because most languages import it all.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use jiff::Timestamp;
use rand::SeedableRng as _;
use rand::rngs::StdRng;
use tokio::io::AsyncWrite;
use wasmtime_wasi::cli::{IsTerminal, StdoutStream};
use wasmtime_wasi::p2::{OutputStream, Pollable, StreamResult};
use wasmtime_wasi::{HostWallClock, WasiCtx, async_trait};

/// How much of the end of a plugin's standard output and error is kept.
const TAIL_BYTES: usize = 64 << 10;

pub(crate) fn context(now: Option<Timestamp>, output: &CapturedOutput) -> WasiCtx {
    let since_epoch = now.and_then(|now| now.as_duration().try_into().ok()).unwrap_or_default();
    WasiCtx::builder()
        .stdout(output.clone())
        .stderr(output.clone())
        .wall_clock(FixedClock(since_epoch))
        .secure_random(StdRng::seed_from_u64(1))
        .insecure_random(StdRng::seed_from_u64(2))
        .insecure_random_seed(3)
        .max_random_size(1 << 20)
        .allow_tcp(false)
        .allow_udp(false)
        .allow_ip_name_lookup(false)
        .build()
}

struct FixedClock(Duration);

impl HostWallClock for FixedClock {
    fn resolution(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn now(&self) -> Duration {
        self.0
    }
}

/// Standard output and standard error. Writing never fails, because a failed write makes `println!` panic.
#[derive(Clone, Default)]
pub(crate) struct CapturedOutput(Arc<Mutex<Tail>>);

#[derive(Default)]
struct Tail {
    bytes: Vec<u8>,
    /// How many bytes were written, including those that are no longer kept.
    written: usize,
}

impl CapturedOutput {
    fn tail(&self) -> MutexGuard<'_, Tail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn append(&self, bytes: &[u8]) {
        let Tail { bytes: kept, written } = &mut *self.tail();
        *written += bytes.len();
        kept.extend_from_slice(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..]);
        if kept.len() > 2 * TAIL_BYTES {
            kept.drain(..kept.len() - TAIL_BYTES);
        }
    }

    pub(crate) fn position(&self) -> usize {
        self.tail().written
    }

    /// Each line that is not blank, after the position at which it starts.
    pub(crate) fn lines(&self) -> Vec<(usize, String)> {
        let tail = self.tail();
        let (mut position, mut lines) = (tail.written - tail.bytes.len(), Vec::new());
        for line in tail.bytes.split(|byte| *byte == b'\n') {
            lines.push((position, String::from_utf8_lossy(line).trim_end().to_owned()));
            position += line.len() + 1;
        }
        lines.retain(|(_, line)| !line.is_empty());
        lines
    }

    /// The location and message of a panic, or else the last line.
    pub(crate) fn crash_message(&self) -> Option<String> {
        let mut lines = Vec::from_iter(self.lines().into_iter().map(|(_, line)| line));
        lines.retain(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
        let panic = lines.iter().rposition(|line| line.contains("panicked at "));
        let text = lines[panic.or(lines.len().checked_sub(1))?..].join(" ");
        let from = text.find("panicked at ").unwrap_or(0);
        Some(text[from..].to_owned())
    }
}

impl IsTerminal for CapturedOutput {
    fn is_terminal(&self) -> bool {
        false
    }
}

impl StdoutStream for CapturedOutput {
    fn async_stream(&self) -> Box<dyn AsyncWrite + Send + Sync> {
        Box::new(self.clone())
    }

    fn p2_stream(&self) -> Box<dyn OutputStream> {
        Box::new(self.clone())
    }
}

#[async_trait]
impl Pollable for CapturedOutput {
    async fn ready(&mut self) {}
}

impl OutputStream for CapturedOutput {
    fn write(&mut self, bytes: Bytes) -> StreamResult<()> {
        self.append(&bytes);
        Ok(())
    }

    fn flush(&mut self) -> StreamResult<()> {
        Ok(())
    }

    fn check_write(&mut self) -> StreamResult<usize> {
        Ok(TAIL_BYTES)
    }
}

impl AsyncWrite for CapturedOutput {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.append(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
