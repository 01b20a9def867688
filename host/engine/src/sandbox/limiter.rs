//! Bounds the sum of a plugin's memories and tables: a component may have several.

use upcheck_core::limits::Size;
use wasmtime::{ResourceLimiter, Result};

use super::LimitReached;

pub struct Limiter {
    limit: Size,
    pub used: usize,
}

impl Limiter {
    pub fn new(limit: Size) -> Self {
        Self { limit, used: 0 }
    }

    /// Traps, because a guest that is only refused would hide the cause behind its own crash.
    fn grow(&mut self, from: usize, to: usize, most: Option<usize>, unit: usize) -> Result<bool> {
        // wasmtime refuses what passes the guest's own maximum, so that takes no memory.
        if most.is_some_and(|most| to > most) {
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
    fn memory_growing(&mut self, from: usize, to: usize, most: Option<usize>) -> Result<bool> {
        self.grow(from, to, most, 1)
    }

    fn table_growing(&mut self, from: usize, to: usize, most: Option<usize>) -> Result<bool> {
        self.grow(from, to, most, size_of::<usize>())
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
