//! Limits the total size of a plugin's memories and tables. A component can have several.

use std::fmt::Display;

use upcheck_core::limits::{Size, exceeded};
use wasmtime::{ResourceLimiter, Result};

/// The trap for a plugin that exceeds a limit.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct LimitReached(String);

impl LimitReached {
    pub(crate) fn trap(what: &str, setting: &str, limit: impl Display) -> wasmtime::Error {
        wasmtime::Error::new(Self(format!("{what} {}", exceeded(setting, limit))))
    }
}

pub(crate) struct Limiter {
    limit: Size,
    pub used: usize,
}

impl Limiter {
    pub(crate) fn new(limit: Size) -> Self {
        Self { limit, used: 0 }
    }

    /// Traps at the limit. If the growth only failed, the plugin would crash with an unclear message.
    fn grow(&mut self, from: usize, to: usize, max: Option<usize>, unit: usize) -> Result<bool> {
        // wasmtime refuses to grow beyond the plugin's own maximum, so that uses no memory.
        if max.is_some_and(|max| to > max) {
            return Ok(false);
        }
        let total = self.used.saturating_add(to.saturating_sub(from).saturating_mul(unit));
        if total > self.limit.bytes() {
            return Err(LimitReached::trap("its memory is", "plugin-memory", self.limit));
        }
        self.used = total;
        Ok(true)
    }
}

impl ResourceLimiter for Limiter {
    fn memory_growing(&mut self, from: usize, to: usize, max: Option<usize>) -> Result<bool> {
        self.grow(from, to, max, 1)
    }

    fn table_growing(&mut self, from: usize, to: usize, max: Option<usize>) -> Result<bool> {
        self.grow(from, to, max, size_of::<usize>())
    }

    // Each memory reserves gigabytes of address space, however little of it is used.
    fn memories(&self) -> usize {
        32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_growth_past_the_guests_own_maximum_is_refused_and_not_counted() {
        let mut limiter = Limiter::new(Size(100));
        assert!(!limiter.memory_growing(0, 90, Some(80)).unwrap());
        assert!(!limiter.table_growing(0, 1000, Some(1)).unwrap());
        assert!(limiter.memory_growing(0, 80, Some(80)).unwrap());
        assert!(limiter.memory_growing(0, 21, None).is_err());
    }
}
