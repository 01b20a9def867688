//! Applies the limit `input-size` to a stream.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use upcheck_core::limits::{Limits, Size, exceeded};

/// Clones share one count of bytes, as the files of one archive or folder do.
#[derive(Clone)]
pub struct SizeLimit {
    used: Arc<AtomicU64>,
    limit: Size,
}

impl SizeLimit {
    pub fn new(limits: &Limits) -> Self {
        Self { used: Arc::default(), limit: limits.input_size }
    }

    /// The same limit, with its own count.
    pub fn separate(&self) -> Self {
        Self { used: Arc::default(), limit: self.limit }
    }

    /// The reader fails with [`io::ErrorKind::FileTooLarge`] when it exceeds the limit.
    pub fn apply<R: Read>(&self, source: R) -> impl Read + use<R> {
        Limited { source, size_limit: self.clone() }
    }

    pub fn is_exceeded(&self) -> bool {
        self.used.load(Ordering::Relaxed) > self.limit.0
    }
}

struct Limited<R> {
    source: R,
    size_limit: SizeLimit,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.size_limit.used.fetch_add(length as u64, Ordering::Relaxed);
        if self.size_limit.is_exceeded() {
            let over = exceeded("input-size", self.size_limit.limit);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is {over}")));
        }
        Ok(length)
    }
}
